//! The market's own instructions.

use market_tests::{GAMES, Player};
use trine_harness::{Pubkey, days};
use trine_rules::market::{Ask, Game, Kind, Traits, Wants};

use super::Market;
use crate::dice::Dice;
use crate::subject::{Call, Move, send};

const MOST_PRICE: u64 = 20_000_000;

/// Accepts far more than the NFT that it is made from.
fn loosely(seen: &Traits, dice: &mut Dice) -> Wants {
    let mut wants = match seen {
        Traits::Dragon { .. } => Wants::Dragon { dragon: Default::default() },
        Traits::Egg { .. } => Wants::Egg { egg: Default::default() },
        Traits::Counter { .. } => Wants::Counter { counter: Default::default() },
        Traits::Card { .. } => Wants::Card { card: Default::default() },
    };
    match (&mut wants, seen) {
        _ if dice.one_in(2) => {}
        (Wants::Dragon { dragon: wants }, Traits::Dragon { dragon }) => {
            (wants.main, wants.max_breedings) = (Some(dragon.main), Some(dice.between(0..=1)));
        }
        (Wants::Egg { egg: wants }, Traits::Egg { egg }) => wants.quality = Some(egg.quality),
        (Wants::Counter { counter }, _) => counter.rested_by = Some(0),
        (Wants::Card { card: wants }, Traits::Card { card }) => wants.sign = Some(card.sign),
        _ => {}
    }
    wants
}

impl Market {
    pub fn list(&self, dice: &mut Dice) -> Option<Move> {
        let (mint, seller) = self.held(dice, |kind| kind != Kind::Card)?;
        let other = dice.among(&[Kind::Dragon, Kind::Egg, Kind::Counter, Kind::Card]);
        let kind = if dice.careless() { other } else { self.kind_of(mint) };
        let price = dice.amount(MOST_PRICE);
        let min_proceeds = if dice.careless() { price } else { 0 };
        send(seller.ask(mint, Ask { kind, price, min_proceeds }))
    }

    pub fn reprice(&self, dice: &mut Dice) -> Option<Move> {
        let (address, listing) = dice.pick(&self.listings, |it| !it.state.sold)?;
        send(self.mostly(listing.seller, dice).reprice(address, dice.amount(MOST_PRICE)))
    }

    pub fn delist(&self, dice: &mut Dice) -> Option<Move> {
        // A sold listing is tried often: it must never reach an NFT that is in escrow again.
        let sold = dice.one_in(4);
        let (address, listing) = dice.pick(&self.listings, |it| it.state.sold == sold)?;
        send(self.mostly(listing.seller, dice).delist(address))
    }

    pub fn buy(&self, dice: &mut Dice) -> Option<Move> {
        let (address, listing) = dice.pick(&self.listings, |it| !it.state.sold)?;
        let wants = Wants::as_seen(&self.world.traits(listing.mint)?);
        send(self.shopper(listing.state.kind, dice).buy_if(address, dice.limit(), wants))
    }

    pub fn claim_proceeds(&self, dice: &mut Dice) -> Option<Move> {
        let (address, listing) = dice.pick(&self.listings, |it| it.state.sold)?;
        let seller = self.mostly(listing.seller, dice);
        send(self.with_till(seller, listing.state.kind.game()).claim_proceeds(address))
    }

    pub fn make_offer(&self, dice: &mut Dice) -> Option<Move> {
        let (mint, _) = dice.pick(&self.stage.owners, |_| true)?;
        let seen = self.world.traits(mint)?;
        let (mint, wants) = if dice.one_in(2) {
            (Some(mint), Wants::as_seen(&seen))
        } else {
            (None, loosely(&seen, dice))
        };
        let lifetime = if dice.careless() {
            dice.among(&[0, days(90) + 1])
        } else {
            dice.among(&[60, days(1), days(30), days(90)])
        };
        let (buyer, price) = (self.shopper(seen.kind(), dice), dice.amount(MOST_PRICE));
        send(buyer.make_offer(dice.between(0..=9), mint, price, self.stage.now() + lifetime, wants))
    }

    pub fn cancel_offer(&self, dice: &mut Dice) -> Option<Move> {
        let by = if dice.one_in(4) { i64::MAX } else { self.stage.now() };
        let (address, offer) =
            dice.pick(&self.offers, |it| !it.state.filled && it.state.expires_at <= by)?;
        let buyer = self.mostly(offer.buyer, dice);
        send(self.with_till(buyer, offer.state.wants.kind().game()).cancel(address))
    }

    pub fn accept_offer(&self, dice: &mut Dice) -> Option<Move> {
        let (mint, seller) = self.held(dice, |kind| kind != Kind::Card)?;
        let (offer, kind) = (self.offer_near(mint, dice)?, self.kind_of(mint));
        let min_proceeds = if dice.careless() { dice.amount(MOST_PRICE) } else { 0 };
        send(self.with_till(seller, kind.game()).accept(offer, mint, min_proceeds))
    }

    pub fn accept_card_offer(&self, dice: &mut Dice) -> Option<Move> {
        let (mint, seller) = self.held(dice, |kind| kind == Kind::Card)?;
        let offer = self.offer_near(mint, dice)?;
        let price = self.offers[&offer].state.price - u64::from(dice.careless());
        let calls = [seller.list_card(mint, price), seller.accept_for_card(offer, mint)];
        let instructions = calls.map(|call| call.instruction).into();
        send(Call { wallet: seller.wallet.clone(), instructions })
    }

    pub fn claim_nft(&self, dice: &mut Dice) -> Option<Move> {
        let (address, offer) = dice.pick(&self.offers, |it| it.state.filled)?;
        // An offer on one NFT names its mint before it is filled, and that may be in escrow.
        self.stage.owners.get(&offer.mint)?;
        send(self.mostly(offer.buyer, dice).claim_nft(address, offer.mint))
    }

    pub fn withdraw_fees(&self, dice: &mut Dice) -> Option<Move> {
        let game = dice.among(&GAMES);
        let to = self.with_till(self.anyone(dice), game).key();
        let withdrawal =
            self.world.withdraw_fees(game, to, dice.amount(self.world.books(game).fees));
        send(self.stage.as_authority(withdrawal))
    }

    pub fn claim_royalties(&self, dice: &mut Dice) -> Option<Move> {
        let recipient = self.mostly(self.dragons_config().branding.royalty_recipient, dice);
        send(self.with_till(recipient, Game::Modragon).claim_royalties(Game::Modragon))
    }

    /// Mostly an open offer of the NFT's kind that is not for another NFT. Its traits may not fit,
    /// and it may have expired this second.
    fn offer_near(&self, mint: Pubkey, dice: &mut Dice) -> Option<Pubkey> {
        let kind = self.kind_of(mint);
        let found = dice.pick(&self.offers, |it| {
            let for_it = it.mint == mint || it.mint == Pubkey::default();
            let standing = !it.state.filled && self.stage.now() <= it.state.expires_at;
            standing && it.state.wants.kind() == kind && for_it
        });
        Some(found?.0)
    }

    fn shopper(&self, kind: Kind, dice: &mut Dice) -> &Player {
        self.with_till(self.anyone(dice), kind.game())
    }

    /// Opens the player's account for a currency if they have closed it.
    pub(super) fn with_till<'a>(&self, player: &'a Player, game: Game) -> &'a Player {
        self.stage.open(self.world.stall(game).currency_mint, player.key());
        player
    }
}
