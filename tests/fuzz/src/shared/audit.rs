//! The checks that need no knowledge of a game's books.

use trine_common::Branding;
use trine_harness::{Account, Pubkey, Sent};

use crate::mirror::{Change, Table};
use crate::stage::Stage;
use crate::subject::{Accepted, Kind, Subject};

/// A gap between two figures, such as a vault and its books, that ordinary play leaves as it is.
#[derive(Default)]
pub struct Margin(Option<i128>);

impl Margin {
    /// Panics if the gap has narrowed, or has widened when nothing could widen it.
    #[track_caller]
    pub fn keep(&mut self, what: &str, gap: i128, may_widen: bool) {
        let change = gap - self.0.replace(gap).unwrap_or(gap);
        assert!(change == 0 || (change > 0 && may_widen), "{what} changed by {change}");
    }

    /// Starts again from the next gap.
    pub fn forget(&mut self) {
        self.0 = None;
    }
}

/// A refused transaction costs its sender the fee, and changes nothing else.
pub fn check_refusal(stage: &Stage, changes: &[Change], signer: Pubkey, sent: &Sent) {
    for Change { address, before, .. } in changes {
        let charged = before.clone().map(|it| Account { lamports: it.lamports - sent.fee, ..it });
        let only_the_fee =
            *address == signer && charged.as_ref() == stage.mirror.accounts.get(address);
        assert!(only_the_fee, "a refused transaction changed {address}");
    }
}

#[derive(Default)]
pub struct Audit {
    claims: Table<Vec<(&'static str, u64)>>,
    branding: Option<Branding>,
}

impl Audit {
    pub fn check<G: Subject>(&mut self, game: &mut G, changes: &[Change], last: &Accepted) {
        let owners = nft_owners(game);
        check_new_owners(game.stage(), &owners, last);
        game.stage_mut().owners = owners;
        check_payees(game.stage(), changes, last);
        let branding = game.stage().office.branding;
        let kept = self.branding.replace(branding).is_none_or(|before| before == branding);
        assert!(kept || last.is(&["apply_settings"]), "the branding changed with no delay");
        assert!(branding.royalty_bps <= 1_000, "the royalty is above its bound");
        for &wallet in game.stage().wallets.keys() {
            let claims = game.claims(wallet);
            if wallet != last.signer && last.kind != Kind::Raid {
                let earlier = self.claims.get(&wallet).into_iter().flatten();
                for ((what, before), (_, after)) in earlier.zip(&claims) {
                    assert!(after >= before, "a wallet that did not sign lost {what}");
                }
            }
            self.claims.insert(wallet, claims);
        }
    }
}

/// Whose each NFT is. It must be in one token account, and that must be the game's exactly when
/// the game says so.
fn nft_owners<G: Subject>(game: &G) -> Table<Pubkey> {
    let (stage, nfts) = (game.stage(), Table::from_iter(game.nfts()));
    let (mirror, escrow, mut owners) = (&stage.mirror, stage.game().config, Table::new());
    for (address, holding) in mirror.holdings.iter().filter(|(_, holding)| holding.amount > 0) {
        let Some(held_for) = nfts.get(&holding.mint) else {
            let fixture = stage.vaults.contains(address) || holding.mint == stage.game().collection;
            assert!(holding.owner != escrow || fixture, "an escrow holds an NFT with no record");
            continue;
        };
        let in_escrow = holding.owner == escrow;
        assert!(in_escrow == held_for.is_some(), "an NFT is not where the game says that it is");
        let other = owners.insert(holding.mint, held_for.unwrap_or(holding.owner));
        assert!(other.is_none() && holding.amount == 1, "an NFT is in two places");
    }
    for (mint, held_for) in nfts {
        let exists = owners.contains_key(&mint);
        assert!(mirror.supplies[&mint] == u64::from(exists), "an NFT is nowhere");
        assert!(exists || held_for.is_none(), "the game says that it holds a burned NFT");
    }
    owners
}

fn check_new_owners(stage: &Stage, owners: &Table<Pubkey>, last: &Accepted) {
    for (mint, before) in &stage.owners {
        let fair = match owners.get(mint) {
            Some(after) if after == before => true,
            Some(after) if last.kind == Kind::Purchase => *after == last.signer,
            Some(_) if last.kind == Kind::Sale => *before == last.signer,
            Some(_) => last.kind == Kind::Outside,
            None => *before == last.signer && stage.mirror.supplies[mint] == 0,
        };
        assert!(fair, "{} took an NFT from its owner", last.action);
    }
}

/// The game moves tokens only between its vaults and the signer. The studio names its own payee,
/// and a signer may pay from an account of which it is the delegate.
fn check_payees(stage: &Stage, changes: &[Change], last: &Accepted) {
    if matches!(last.kind, Kind::Outside | Kind::Studio) {
        return;
    }
    let not_vaults = changes.iter().filter(|change| !stage.vaults.contains(&change.address));
    let not_lent = not_vaults.filter(|it| !it.charged.is_some_and(|it| it.is_lent_to(last.signer)));
    for holding in not_lent.filter_map(|change| change.paid) {
        let party = holding.owner == last.signer || holding.owner == stage.game().config;
        assert!(
            stage.is_nft(holding.mint) || party,
            "{} paid a wallet that did not sign",
            last.action
        );
    }
}
