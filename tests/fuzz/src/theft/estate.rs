//! What a pass had before a thief's transaction, against what it has after.

use anchor_lang::{AccountDeserialize, system_program};
use anchor_spl::token_2022::spl_token_2022::state::Account as TokenState;
use anchor_spl::token_interface::TokenAccount;
use pass_tests::{GAMES, PROGRAM, SessionKey};
use trine_common::seeds;
use trine_harness::{Account, Pubkey};

use super::Victim;
use crate::mirror::Table;
use crate::stage::Stage;

pub struct Estate {
    lamports: u64,
    token_accounts: Table<Account>,
    /// In the pass, or held for it by a game.
    nfts: Vec<Pubkey>,
    /// Every pass's keys, and every session but the thief's.
    records: Table<Vec<u8>>,
    /// What the other players' token accounts hold.
    neighbours: Table<u64>,
}

impl Estate {
    pub fn of(stage: &Stage, session: &SessionKey) -> Self {
        let (pass, mirror) = (session.pass.address, &stage.mirror);
        let held = mirror.holdings.iter().filter(|(_, it)| stage.wallets.contains_key(&it.owner));
        let (own, others): (Vec<_>, Vec<_>) = held.partition(|(_, it)| it.owner == pass);
        let copy = |address: &Pubkey| (*address, mirror.accounts[address].clone());
        Self {
            lamports: stage.chain.lamports(pass),
            token_accounts: own.into_iter().map(|(address, _)| copy(address)).collect(),
            nfts: stage.owners.iter().filter(|it| *it.1 == pass).map(|it| *it.0).collect(),
            records: records(stage, session),
            neighbours: others.into_iter().map(|(address, it)| (*address, it.amount)).collect(),
        }
    }

    /// Panics unless all that the pass has lost fits what is left of its caps, and takes it off them.
    pub fn check_losses(&self, stage: &Stage, victim: &mut Victim) {
        let (pass, mirror) = (victim.session.pass.address, &stage.mirror);
        let after = &mirror.accounts[&pass];
        assert!(after.owner == system_program::ID && after.data.is_empty(), "the pass was taken");
        assert!(self.records == records(stage, &victim.session), "a session changed a pass's keys");
        let left = victim.lamports_left.checked_sub(self.lamports.saturating_sub(after.lamports));
        victim.lamports_left = left.expect("a session lost more SOL than its cap");

        for (address, before) in &self.token_accounts {
            let after = mirror.accounts.get(address).expect("a session closed a token account");
            let (was, is) = (token_state(before), token_state(after));
            let kept = is == TokenState { amount: is.amount, ..was };
            assert!(kept, "a session changed who controls a token account");
            assert!(after.lamports >= before.lamports, "a session took a token account's SOL");
            let lost = was.amount.saturating_sub(is.amount);
            if lost == 0 {
                continue;
            }
            if self.nfts.contains(&was.mint) {
                let escrows = games().map(|game| seeds::escrow(&game, &was.mint));
                let escrowed = escrows.iter().any(|escrow| mirror.tokens_in(*escrow) == 1);
                assert!(escrowed, "a session lost an NFT");
            } else {
                let left = victim.tokens_left.entry(was.mint).or_default();
                *left = left.checked_sub(lost).expect("a session lost more tokens than its cap");
            }
        }
        for mint in &self.nfts {
            // The market's worlds do not follow an NFT into a game.
            let owner = stage.owner_of(*mint);
            let in_a_game = || games().iter().any(|game| seeds::config(game) == owner);
            assert!(owner == pass || in_a_game(), "a session lost an NFT that a game held");
        }
        let robbed = self.neighbours.iter().any(|(address, had)| mirror.tokens_in(*address) < *had);
        assert!(!robbed, "a session took another player's tokens");
    }
}

fn games() -> [Pubkey; 3] {
    GAMES.map(|(_, program, _)| program)
}

fn records(stage: &Stage, session: &SessionKey) -> Table<Vec<u8>> {
    let all = stage.mirror.accounts.iter().filter(|(_, account)| account.owner == PROGRAM.id);
    let others = all.filter(|(address, _)| **address != session.account);
    others.map(|(address, account)| (*address, account.data.clone())).collect()
}

fn token_state(account: &Account) -> TokenState {
    *TokenAccount::try_deserialize(&mut &account.data[..]).expect("a token account")
}
