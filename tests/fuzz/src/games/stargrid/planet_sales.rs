//! The sale of planets, and its vault.

use stargrid::{Cell, PlanetOffer};
use stargrid_tests::address;
use trine_rules::stargrid::{Element, PlanetTerms};

use super::StarGrid;
use super::map::any_hex;
use crate::dice::Dice;
use crate::play::Play;
use crate::subject::{Accepted, Move, send};

const DEAREST: u64 = 50_000_000;

impl StarGrid {
    pub fn list_planet(&self, dice: &mut Dice) -> Option<Move> {
        let (_, cell) = dice.pick(&self.cells, |cell| cell.planet.is_some())?;
        send(self.mostly(cell.owner, dice)?.list_planet(cell.hex, dice.amount(DEAREST)))
    }

    pub fn delist_planet(&self, dice: &mut Dice) -> Option<Move> {
        let (_, cell) = dice.pick(&self.cells, |cell| cell.listed)?;
        send(self.mostly(cell.owner, dice)?.delist_planet(cell.hex))
    }

    pub fn buy_planet(&self, dice: &mut Dice) -> Option<Move> {
        let (_, cell) = dice.pick(&self.cells, |cell| cell.listed)?;
        let (buyer, _) = self.someone(dice, |state| !state.in_combat)?;
        send(buyer.buy_planet(cell.hex, dice.limit(), dice.between(0..=5_000_000)))
    }

    pub fn offer_for_planet(&self, dice: &mut Dice) -> Option<Move> {
        let (buyer, _) = self.someone(dice, |_| true)?;
        let terms = PlanetTerms {
            price: dice.amount(DEAREST),
            expires_at: self.stage.now() + dice.between(0..=3_000_000),
            min_land: dice.between(0..=6_000_000),
            element: dice.one_in(3).then(|| dice.among(&Element::ALL)),
            hex: dice.one_in(6).then(|| any_hex(dice)),
        };
        send(buyer.offer_for_planet(dice.between(0..=2), terms))
    }

    pub fn cancel_planet_offer(&self, dice: &mut Dice) -> Option<Move> {
        let (address, offer) = dice.pick(&self.planet_offers, |_| true)?;
        send(self.mostly(offer.buyer, dice)?.cancel_planet_offer(address))
    }

    pub fn accept_planet_offer(&self, dice: &mut Dice) -> Option<Move> {
        let now = self.stage.now();
        let (address, PlanetOffer { buyer, terms, .. }) =
            dice.pick(&self.planet_offers, |offer| now < offer.terms.expires_at)?;
        let (_, cell) = dice.pick(&self.cells, |Cell { owner, hex, planet, .. }| {
            owner != buyer && planet.is_some_and(|it| terms.ensure_met(*hex, &it, now).is_ok())
        })?;
        let least = terms.price.saturating_add(dice.careless().into());
        send(self.mostly(cell.owner, dice)?.accept_planet_offer(address, cell.hex, least))
    }

    pub fn claim_planet_proceeds(&self, dice: &mut Dice) -> Option<Move> {
        let (_, player) = dice.pick(&self.players, |player| player.proceeds > 0)?;
        send(self.pilot(player.wallet).claim_planet_proceeds())
    }

    pub fn withdraw_planet_fees(&self, dice: &mut Dice) -> Option<Move> {
        let fees = self.books.planet_market.funds.fees;
        dice.provided(fees > 0)?;
        let call =
            self.world.withdraw_planet_fees(self.stage.anyone(dice).key(), dice.amount(fees));
        send(self.stage.as_authority(call))
    }

    pub fn check_planet_sales(&mut self, last: &Accepted) {
        let funds = self.books.planet_market.funds;
        let offered: u64 = self.planet_offers.values().map(|offer| offer.terms.price).sum();
        let credited: u64 = self.players.values().map(|player| player.proceeds).sum();
        let listed = (funds.offered, funds.credited) == (offered, credited);
        assert!(listed, "the offers and proceeds do not add up");
        let holds = self.stage.mirror.tokens_in(address::planet_vault());
        let owes = offered + credited + funds.fees;
        assert!(holds >= owes, "a vault holds {holds} and owes {owes}");
        let given = last.is(&["give_to_vault"]);
        self.memory.planet_surplus.keep("a vault's surplus", (holds - owes).into(), given);

        // A planet changes hands only in a sale, which ends its listing.
        for (address, cell) in self.cells.iter().filter(|(_, cell)| cell.planet.is_some()) {
            if self.memory.owners.insert(*address, cell.owner).is_some_and(|it| it != cell.owner) {
                let sold = last.is(&["buy_planet", "accept_planet_offer"]);
                assert!(sold && !cell.listed, "a planet changed hands unsold, or stays listed");
            }
        }
        for (address, player) in &self.players {
            let count = player.state.planets_founded;
            let before = self.memory.planet_counts.insert(*address, count).unwrap_or(0);
            assert!(count >= before, "a player's next planet became cheaper");
        }
    }
}

pub fn take_money_back(play: &mut Play<StarGrid>) {
    let currency = play.game.world.planet_currency();
    for (address, offer) in play.game.planet_offers.clone() {
        play.game.stage.open(currency.address, offer.buyer);
        play.must("cancel_planet_offer", play.game.pilot(offer.buyer).cancel_planet_offer(address));
    }
    for player in play.game.players.clone().into_values().filter(|it| it.proceeds > 0) {
        play.game.stage.open(currency.address, player.wallet);
        let due = currency.balance(player.wallet) + player.proceeds;
        play.must("claim_planet_proceeds", play.game.pilot(player.wallet).claim_planet_proceeds());
        assert!(currency.balance(player.wallet) == due, "a seller did not get their proceeds");
    }
}
