//! Who else has a say over a token account: its delegate, and its mint's freeze authority.

use anchor_spl::metadata::mpl_token_metadata::instructions as metaplex;
use anchor_spl::token_2022::spl_token_2022::instruction as token;
use anchor_spl::token_interface::Mint;
use trine_common::seeds;
use trine_harness::{Pubkey, nft};

use crate::dice::Dice;
use crate::mirror::Holding;
use crate::stage::Stage;
use crate::subject::{Call, Move, Subject, send};

/// The players' accounts for the game's currencies and NFTs, but for those that the game locks.
pub fn pockets(stage: &Stage) -> impl Iterator<Item = (Pubkey, Holding)> {
    let theirs = |it: &Holding| stage.wallets.contains_key(&it.owner);
    let of_the_game = |it: &Holding| stage.is_nft(it.mint) || stage.is_currency(it.mint);
    let lent_to_game = |it: &Holding| it.is_lent_to(stage.game().config);
    let locked = move |it: &Holding| it.frozen && lent_to_game(it) && stage.is_nft(it.mint);
    let holdings = stage.mirror.holdings.iter().map(|(address, holding)| (*address, *holding));
    holdings.filter(move |(_, it)| theirs(it) && of_the_game(it) && !locked(it))
}

pub fn vaults(stage: &Stage) -> impl Iterator<Item = (Pubkey, Holding)> {
    stage.vaults.iter().map(|vault| (*vault, stage.mirror.holdings[vault]))
}

/// The studio issues the outside currencies, and can freeze a player's account or a vault.
pub fn freeze<G: Subject>(game: &G, dice: &mut Dice) -> Option<Move> {
    let (stage, studio) = (game.stage(), game.stage().chain.studio());
    let (address, Holding { mint, .. }) = match dice.one_in(8) {
        true => dice.choose(vaults(stage)),
        false => dice.choose(pockets(stage).filter(|(_, it)| stage.is_currency(it.mint))),
    }?;
    stage.chain.get::<Mint>(mint).freeze_authority.contains(&studio.key()).then_some(())?;
    let program = &stage.mirror.accounts[&address].owner;
    let freeze = token::freeze_account(program, &address, &mint, &studio.key(), &[]);
    send(Call::new(&studio, freeze.expect("a token program")))
}

pub fn thaw<G: Subject>(game: &G, dice: &mut Dice) -> Option<Move> {
    let stage = game.stage();
    let frozen = pockets(stage).chain(vaults(stage)).filter(|(_, it)| it.frozen);
    send(thawing(stage, dice.choose(frozen)?))
}

/// Outside the game's steps, since issuers and delegates outlast its studio.
pub fn thaw_all(stage: &Stage, accounts: impl Iterator<Item = (Pubkey, Holding)>) {
    for frozen in accounts.filter(|(_, it)| it.frozen) {
        let Call { wallet, instructions } = thawing(stage, frozen);
        wallet.send(&instructions).ok();
    }
}

/// By the studio for a currency, and by its delegate for an NFT.
fn thawing(stage: &Stage, (token_account, holding): (Pubkey, Holding)) -> Call {
    let (mint, token_program) = (holding.mint, stage.mirror.accounts[&token_account].owner);
    if let Some((delegate, _)) = holding.delegation.filter(|_| stage.is_nft(mint)) {
        let edition = nft::edition_address(mint);
        let thaw = metaplex::ThawDelegatedAccount {
            delegate,
            token_account,
            edition,
            mint,
            token_program,
        };
        return Call::new(&stage.wallets[&delegate], thaw.instruction());
    }
    let studio = stage.chain.studio();
    let thaw = token::thaw_account(&token_program, &token_account, &mint, &studio.key(), &[]);
    Call::new(&studio, thaw.expect("a token program"))
}

/// Now and then the delegate is the game, whose signature nobody may borrow to spend the tokens.
pub fn approve<G: Subject>(game: &G, dice: &mut Dice) -> Option<Move> {
    let stage = game.stage();
    let (address, it) = dice.choose(pockets(stage).filter(|(_, it)| it.amount > 0))?;
    let delegate = if dice.one_in(5) { stage.game().config } else { stage.anyone(dice).key() };
    let (program, amount) = (&stage.mirror.accounts[&address].owner, it.amount.div_ceil(20));
    let approval = token::approve(program, &address, &delegate, &it.owner, &[], amount);
    send(Call::new(&stage.wallets[&it.owner], approval.expect("a token program")))
}

/// It also tries the NFT's escrow, where the delegate has no say.
pub fn move_as_delegate<G: Subject>(game: &G, dice: &mut Dice) -> Option<Move> {
    let stage = game.stage();
    let (address, it) = dice.choose(pockets(stage).filter(|(_, it)| it.delegation.is_some()))?;
    let ((delegate, amount), mint) = (it.delegation?, stage.chain.mint(it.mint));
    let from = if it.amount == 0 { seeds::escrow(&stage.game().id, &it.mint) } else { address };
    let wallet = stage.wallets.get(&delegate)?;
    stage.open(it.mint, delegate);
    let (to, program, decimals) = (mint.account(delegate), &mint.program, mint.decimals);
    let transfer =
        token::transfer_checked(program, &from, &it.mint, &to, &delegate, &[], amount, decimals);
    send(Call::new(wallet, transfer.expect("a token program")))
}

/// As an outside market or a staking site freezes an NFT in its holder's wallet.
pub fn freeze_as_delegate<G: Subject>(game: &G, dice: &mut Dice) -> Option<Move> {
    let stage = game.stage();
    let held = pockets(stage).filter(|(_, it)| it.amount == 1 && stage.is_nft(it.mint));
    let (token_account, Holding { mint, owner, .. }) = dice.choose(held)?;
    let (token_program, edition) = (anchor_spl::token::ID, nft::edition_address(mint));
    let approval = token::approve(&token_program, &token_account, &owner, &owner, &[], 1).ok()?;
    let freeze = metaplex::FreezeDelegatedAccount {
        delegate: owner,
        token_account,
        edition,
        mint,
        token_program,
    };
    let instructions = vec![approval, freeze.instruction()];
    send(Call { wallet: stage.wallets[&owner].clone(), instructions })
}
