//! What must hold after every step. The arithmetic is written again here, apart from the rules'.

use market::{FeesWithdrawn, Listing, Offer, RoyaltiesClaimed, Sold};
use trine_harness::Pubkey;
use trine_rules::market::{Game, Kind as Nft, Sale, Traits};
use trine_rules::stargrid::Role;

use super::Market;
use crate::mirror::Table;
use crate::shared::Margin;
use crate::subject::{Accepted, Kind};

#[derive(Default)]
pub struct Memory {
    /// Each of these is by game.
    surplus: [Margin; 3],
    fees: [u64; 3],
    royalties: [u64; 3],
    /// As they were before the last step.
    listings: Table<Listing>,
    offers: Table<Offer>,
}

fn divide(price: u64, royalty_bps: u16) -> Sale {
    let fee = price.div_ceil(20);
    let royalty = (u128::from(price) * u128::from(royalty_bps) / 10_000) as u64;
    Sale { price, fee, royalty, proceeds: price - fee - royalty }
}

pub fn proceeds(listing: &Listing) -> u64 {
    divide(listing.state.price, listing.state.royalty_bps).proceeds
}

impl Market {
    pub(super) fn check_sales(&mut self, last: &Accepted) {
        for sold in last.sent.events::<Sold>() {
            let (Sold { mint, kind, sale, .. }, now) = (&sold, self.stage.now());
            assert!(sold.buyer != sold.seller, "a wallet traded with itself");
            assert!(Some(sold.traits) == self.world.traits(*mint), "a sale misread its NFT");
            assert!(sold.traits.kind() == *kind, "an NFT was sold as another kind");
            let is_open = self.egg_closes_at(*mint).is_none_or(|closes_at| now < closes_at);
            assert!(is_open, "an egg was sold when its result could be known");
            if let Traits::Counter { counter } = sold.traits {
                assert!(counter.role != Role::Drawing, "a Counter was sold during its draw");
            }
            let agreed = match sold.offer {
                Some(offer) => self.agreed_by_offer(&self.memory.offers[&offer], &sold),
                None => self.agreed_by_listing(&sold),
            };
            assert!(*sale == agreed, "a sale was not on the terms of its order");
            if *kind != Nft::Card {
                self.memory.fees[kind.game() as usize] += sale.fee;
                self.memory.royalties[kind.game() as usize] += sale.royalty;
            }
        }
    }

    fn agreed_by_listing(&self, sold: &Sold) -> Sale {
        let state = self.memory.listings[&market::seeds::listing(&sold.mint, &sold.seller)].state;
        assert!(!state.sold && state.kind == sold.kind, "a listing that was over was bought");
        divide(state.price, state.royalty_bps)
    }

    fn agreed_by_offer(&self, offer: &Offer, sold: &Sold) -> Sale {
        let (state, now) = (offer.state, self.stage.now());
        assert!(!state.filled && now < state.expires_at, "an offer that was over was accepted");
        let for_it = offer.mint == sold.mint || offer.mint == Pubkey::default();
        let as_wanted = for_it && state.wants.check(&sold.traits, now).is_ok();
        assert!(as_wanted && offer.buyer == sold.buyer, "an offer got what it did not ask for");
        let is_dragons = sold.kind.game() == Game::Modragon;
        divide(state.price, if is_dragons { self.dragons_config().branding.royalty_bps } else { 0 })
    }

    pub(super) fn check_books(&mut self, last: &Accepted) {
        let memory = &mut self.memory;
        for FeesWithdrawn { game, amount, .. } in last.sent.events() {
            memory.fees[game as usize] -= amount;
        }
        for RoyaltiesClaimed { game, amount, .. } in last.sent.events() {
            memory.royalties[game as usize] -= amount;
        }
        for stall in self.stalls.values() {
            let (game, at, books) = (stall.game, stall.game as usize, stall.books);
            let sold = self.listings.values().filter(|it| it.state.sold);
            let owed: u64 = sold.filter(|it| it.state.kind.game() == game).map(proceeds).sum();
            let open = self.offers.values().map(|it| it.state).filter(|it| !it.filled);
            let held: u64 =
                open.filter(|it| it.wants.kind().game() == game).map(|it| it.price).sum();
            assert!(books.proceeds == owed, "the books' proceeds are not the sold listings'");
            assert!(books.offers == held, "the books' offers are not the open ones");
            assert!(books.fees == memory.fees[at], "the books' fees are not the sales'");
            assert!(books.royalties == memory.royalties[at], "the royalties are not the sales'");

            let total = owed + held + books.fees + books.royalties;
            let surplus = i128::from(self.stage.mirror.tokens_in(stall.vault)) - i128::from(total);
            assert!(surplus >= 0, "a vault holds less than it owes");
            memory.surplus[at].keep("a vault's surplus", surplus, last.kind == Kind::Outside);
        }
    }

    pub(super) fn remember(&mut self) {
        self.memory.listings.clone_from(&self.listings);
        self.memory.offers.clone_from(&self.offers);
    }
}
