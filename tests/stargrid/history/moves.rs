//! The random moves of a history. The model follows each one that the chain accepts.

use rand::Rng;
use rand::seq::IndexedRandom;
use stargrid::{AttackStarted, Trust};
use trine_beacon::{Binding, Evidence, Receipt};
use trine_harness::{Oracle, Sent};

use super::{History, PLAYERS, Pending};
use crate::scenes::*;

/// Refusals that random play runs into. Any other is a fault.
const ORDINARY: [Refusal; 23] = [
    Refusal::SellerJustLeft,
    Refusal::ActionNotReady,
    Refusal::Allied,
    Refusal::AlreadyApproved,
    Refusal::AlreadyMarked,
    Refusal::AtPeace,
    Refusal::CellOccupied,
    Refusal::CounterResting,
    Refusal::InCombat,
    Refusal::NoAccess,
    Refusal::NoPoints,
    Refusal::NotApproved,
    Refusal::NotIdle,
    Refusal::NotRaider,
    Refusal::NotYourPlanet,
    Refusal::NothingToWithdraw,
    Refusal::PathTooCostly,
    Refusal::ShortOfBridged,
    Refusal::ShortOfNative,
    Refusal::Truce,
    Refusal::TrustInUse,
    Refusal::WalletResting,
    Refusal::WrongElement,
];

fn attempt(call: Call) -> Option<Sent> {
    let sent = call.send();
    let ordinary = ORDINARY.iter().any(|&refusal| sent.code() == Some(refusal.into()));
    assert!(sent.result.is_ok() || ordinary, "{sent}");
    sent.result.is_ok().then_some(sent)
}

/// A small board, so that players meet.
fn board() -> Vec<Hex> {
    (0..9).map(|cell| at(cell % 3, cell / 3)).collect()
}

impl History {
    pub(super) fn play_one_move(&mut self) {
        let who = self.rng.random_range(0..PLAYERS);
        let (pilot, element) =
            (self.pilots[who].clone(), Element::ALL[self.rng.random_range(0..2)]);
        match self.rng.random_range(0..100) {
            0..12 if !self.pending.is_empty() => self.settle_attack(0),
            0..18 => self.change_trust(who),
            18..22 => {
                if attempt(pilot.withdraw(element)).is_some() {
                    self.model.withdraw(who, element);
                }
            }
            22..28 => self.settle(who),
            28..32 => self.buy_planet(who),
            _ if pilot.state().session.is_none() => self.log_in(who, element),
            32..44 => {
                let Prepayment { fuel, periods } = self.some_prepayment(pilot.state().plan.element);
                if attempt(pilot.prepay(Prepayment { fuel, periods }, NO_LIMIT)).is_some() {
                    self.model.prepay(who, [fuel.bridged, fuel.native], periods);
                }
            }
            44..50 => {
                let hex = *self
                    .model
                    .planets
                    .keys()
                    .copied()
                    .collect::<Vec<_>>()
                    .choose(&mut self.rng)
                    .unwrap();
                if attempt(pilot.choose_planet(hex)).is_some() {
                    self.model.choose(who, hex);
                }
            }
            50..56 => {
                let exit =
                    if self.rng.random() { pilot.log_out() } else { self.world.evict(pilot.key()) };
                if attempt(exit).is_some() {
                    self.model.log_out(who);
                }
            }
            56..68 => self.attack(who),
            _ => self.roam(who),
        }
    }

    /// Mostly about a Driver's fill, and now and then enough to lift everyone's price.
    fn some_prepayment(&mut self, element: Element) -> Prepayment {
        let mut amount = |of: fn(Fuel) -> u64| {
            let en = if self.rng.random_ratio(1, 12) { 250_000 } else { 150 };
            self.rng
                .random_range(of(self.world.fuel(element, 10))..of(self.world.fuel(element, en)))
        };
        let fuel =
            Fuel { bridged: amount(|fuel| fuel.bridged), native: amount(|fuel| fuel.native) };
        Prepayment { fuel, periods: self.rng.random_range(1..=7) }
    }

    fn change_trust(&mut self, who: usize) {
        let other = (who + self.rng.random_range(1..PLAYERS)) % PLAYERS;
        let approved = self.rng.random_ratio(2, 5);
        let (pilot, theirs) = (&self.pilots[who], self.pilots[other].key());
        if attempt(pilot.set_trust(theirs, approved)).is_some() {
            return self.model.trust(who, other, approved);
        }
        let record = self.world.chain.find::<Trust>(address::trust(pilot.key(), theirs));
        let is_payer = record.is_some_and(|record| record.rent_payer == pilot.key());
        if is_payer && attempt(pilot.decline_trust(theirs)).is_some() {
            self.model.decline(who, other);
        }
    }

    /// From a listing or by an offer, which is cancelled if its planet cannot be sold just now.
    fn buy_planet(&mut self, who: usize) {
        let others = self.model.planets.iter().filter(|(_, planet)| planet.owner != who);
        let others = Vec::from_iter(others.map(|(hex, planet)| (*hex, planet.owner)));
        let Some(&(hex, owner)) = others.choose(&mut self.rng) else { return };
        let (buyer, seller) = (&self.pilots[who], &self.pilots[owner]);
        let price = self.rng.random_range(1..1_000_000);
        let sold = if self.rng.random() {
            seller.list_planet(hex, price).ok();
            attempt(buyer.buy_planet(hex, price, 0))
        } else {
            let terms =
                PlanetTerms { price, expires_at: i64::MAX, min_land: 0, element: None, hex: None };
            buyer.offer_for_planet(0, terms).ok();
            let sold = attempt(seller.accept_planet_offer(buyer.planet_offer(0), hex, price));
            if sold.is_none() {
                buyer.cancel_planet_offer(buyer.planet_offer(0)).ok();
            }
            sold
        };
        if sold.is_some() {
            self.model.sell(hex, who, price);
        }
    }

    fn settle(&mut self, who: usize) {
        let pilot = self.pilots[who].clone();
        if attempt(self.world.settle(pilot.key())).is_none() {
            return;
        }
        self.compare_player(who);
        for mint in self.counters[who] {
            if self.world.counter(mint).draw.is_some() {
                self.world.reveal_role(mint).ok();
            }
            for attribute in [Attribute::Move, Attribute::Attack] {
                attempt(pilot.improve(mint, attribute));
            }
        }
    }

    fn log_in(&mut self, who: usize, element: Element) {
        let (pilot, mint) = (self.pilots[who].clone(), self.counters[who][element as usize]);
        if self.world.counter(mint).held_for == pilot.key() {
            pilot.reclaim(mint).ok();
        }
        let own = |hex: &Hex| self.world.cell(*hex).is_some_and(|cell| cell.owner == pilot.key());
        let growing =
            board().into_iter().filter(own).find(|hex| self.model.planets[hex].element == element);
        let hex = *board().choose(&mut self.rng).unwrap();
        let founds = !self.model.planets.contains_key(&hex);
        let landing = if founds { Landing::NewPlanet } else { Landing::Planet };
        let prepayment = self.some_prepayment(element);
        if attempt(pilot.log_in(Login {
            mint,
            hex,
            landing,
            growing,
            prepayment,
            max_cost: NO_LIMIT,
        }))
        .is_some()
        {
            self.model.log_in(who, element, growing);
            if founds {
                self.model.found(who, hex);
            }
            self.model.prepay(
                who,
                [prepayment.fuel.bridged, prepayment.fuel.native],
                prepayment.periods,
            );
        }
    }

    /// A step that ends in a mark or a new planet.
    fn roam(&mut self, who: usize) {
        let pilot = self.pilots[who].clone();
        let steps: Vec<_> = pilot.hex().neighbours().filter(|hex| board().contains(hex)).collect();
        let hex = *steps.choose(&mut self.rng).unwrap();
        if self.model.planets.contains_key(&hex) {
            if attempt(pilot.walk_and_mark(hex)).is_some() {
                self.model.mark(who, hex);
            }
        } else if attempt(pilot.walk(&[hex]).then(pilot.found_planet(hex, NO_LIMIT))).is_some() {
            self.model.found(who, hex);
        }
    }

    fn attack(&mut self, attacker: usize) {
        let here = self.pilots[attacker].hex();
        let beside =
            |pilot: &Pilot| pilot.state().session.is_some_and(|it| it.hex.distance(here) == 1);
        let Some(target) = self.pilots.iter().position(beside) else { return };
        if let Some(sent) = attempt(self.pilots[attacker].attack(&self.pilots[target])) {
            let expires = self.rng.random_ratio(1, 12);
            let fatal = !expires && self.foresee(&sent.event()).health_left_milli == 0;
            self.pending.push(Pending { attacker, target, fatal, expires, applied: false });
        }
    }

    /// The test holds the beacon's key, so it knows a blow before the chain does.
    fn foresee(&self, started: &AttackStarted) -> Blow {
        let AttackStarted { attack: holder, draw, strike, .. } = *started;
        let (Oracle::Drand(beacon), Binding::Round { round }) =
            (&self.world.game.oracle, draw.binding)
        else {
            panic!("histories run under drand");
        };
        let evidence = Evidence::Drand { round, signature: beacon.sign(round) };
        let receipt = Receipt { holder, provider: draw.provider, due_at: draw.due_at, evidence };
        strike.roll(&mut receipt.dice(&stargrid::ID, b"attack"))
    }
}
