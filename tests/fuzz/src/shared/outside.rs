//! What wallets do with their tokens and NFTs behind the game's back.

use anchor_spl::token_2022::spl_token_2022::instruction as token;
use trine_harness::{Pubkey, TestMint, Wallet, nft};

use crate::dice::Dice;
use crate::mirror::Holding;
use crate::stage::Stage;
use crate::subject::{Call, Move, Subject, send};

/// A player's token account that `fits`.
struct Pocket<'a> {
    address: Pubkey,
    wallet: &'a Wallet,
    mint: TestMint,
    amount: u64,
}

impl<'a> Pocket<'a> {
    fn pick(stage: &'a Stage, dice: &mut Dice, fits: impl Fn(&Holding) -> bool) -> Option<Self> {
        let holdings = stage.mirror.holdings.iter().map(|(address, holding)| (*address, holding));
        let theirs = |it: &Holding| stage.wallets.contains_key(&it.owner);
        let (address, it) = dice.choose(holdings.filter(|(_, it)| fits(it) && theirs(it)))?;
        let (wallet, mint) = (&stage.wallets[&it.owner], stage.chain.mint(it.mint));
        Some(Self { address, wallet, mint, amount: it.amount })
    }

    fn with_nft(stage: &'a Stage, dice: &mut Dice) -> Option<Self> {
        Self::pick(stage, dice, |it| it.amount == 1 && stage.is_nft(it.mint))
    }

    fn with_currency(stage: &'a Stage, dice: &mut Dice) -> Option<Self> {
        Self::pick(stage, dice, |it| it.amount > 0 && stage.is_currency(it.mint))
    }

    /// Mostly a small part, so that the wallet can play on.
    fn part(&self, dice: &mut Dice) -> u64 {
        if dice.one_in(40) { self.amount } else { dice.amount(self.amount / 20) }
    }

    fn pay(&self, account: Pubkey, amount: u64) -> Option<Move> {
        let transfer = self.mint.transfer_instruction(self.wallet.key(), account, amount);
        send(Call::new(self.wallet, transfer))
    }

    fn pay_anyone(&self, stage: &Stage, dice: &mut Dice, amount: u64) -> Option<Move> {
        let other = stage.anyone(dice).key();
        stage.open(self.mint.address, other);
        self.pay(self.mint.account(other), amount)
    }

    fn burn(&self, amount: u64) -> Option<Move> {
        let Self { address, wallet, mint, .. } = self;
        let burn = token::burn(&mint.program, address, &mint.address, &wallet.key(), &[], amount);
        send(Call::new(wallet, burn.expect("a token program")))
    }
}

pub fn transfer_nft<G: Subject>(game: &G, dice: &mut Dice) -> Option<Move> {
    Pocket::with_nft(game.stage(), dice)?.pay_anyone(game.stage(), dice, 1)
}

/// Through Metaplex, or through the Token program alone, which leaves the metadata behind.
pub fn burn_nft<G: Subject>(game: &G, dice: &mut Dice) -> Option<Move> {
    let pocket = Pocket::with_nft(game.stage(), dice)?;
    if dice.one_in(2) {
        return pocket.burn(1);
    }
    send(Call::new(pocket.wallet, nft::burn_instruction(pocket.wallet, pocket.mint.address)))
}

pub fn transfer_tokens<G: Subject>(game: &G, dice: &mut Dice) -> Option<Move> {
    let pocket = Pocket::with_currency(game.stage(), dice)?;
    let amount = pocket.part(dice);
    pocket.pay_anyone(game.stage(), dice, amount)
}

pub fn burn_tokens<G: Subject>(game: &G, dice: &mut Dice) -> Option<Move> {
    let pocket = Pocket::with_currency(game.stage(), dice)?;
    pocket.burn(pocket.part(dice))
}

pub fn give_to_vault<G: Subject>(game: &G, dice: &mut Dice) -> Option<Move> {
    let (stage, vault) = (game.stage(), dice.among(&game.stage().vaults));
    let pocket = Pocket::pick(stage, dice, |it| it.mint == stage.mirror.holdings[&vault].mint)?;
    pocket.pay(vault, pocket.part(dice))
}

pub fn close_token_account<G: Subject>(game: &G, dice: &mut Dice) -> Option<Move> {
    let Pocket { address, wallet, mint, .. } =
        Pocket::pick(game.stage(), dice, |it| it.amount == 0)?;
    let close = token::close_account(&mint.program, &address, &wallet.key(), &wallet.key(), &[]);
    send(Call::new(wallet, close.expect("a token program")))
}
