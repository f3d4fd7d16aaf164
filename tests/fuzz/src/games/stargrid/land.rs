//! StarGrid's map and players: each total against its parts, and each link from both ends.

use stargrid::Player;
use trine_rules::stargrid::{PerElement, planet_capacity};

use super::{NOBODY, StarGrid};

impl StarGrid {
    pub fn check_land(&self) {
        let (mut land, mut planets) = (PerElement::default(), PerElement::default());
        for (address, cell) in &self.cells {
            let Some(planet) = cell.planet else {
                assert!(cell.occupant != NOBODY, "empty space keeps an account, and so its rent");
                continue;
            };
            land[planet.element] += self.capacities[address];
            planets[planet.element] += 1;
        }
        let books = (self.books.land, self.books.planets);
        assert!(books == (land, planets), "the land is not the sum of the planets");
        for player in self.players.values() {
            let has = player.state.next_holdings.land;
            assert!(has == self.land_of(player), "a player's land is not their planets and marks");
        }
    }

    pub fn check_players(&self) {
        let mut sessions = 0;
        for Player { wallet, driver_mint, counter_mint, attack, state, .. } in self.players.values()
        {
            assert!(self.stage.owner_of(*driver_mint) == *wallet, "a Driver has left its wallet");
            let partners = self.trusts.values().filter(|trust| {
                (trust.first == *wallet || trust.second == *wallet) && trust.state.later.partnered()
            });
            let counted = state.next_holdings.partners as usize;
            assert!(partners.count() == counted, "a player's partners are miscounted");

            let mut attacks =
                self.attacks.iter().filter(|(_, it)| [it.attacker, it.target].contains(wallet));
            let pending = attacks.next().map(|(address, _)| *address);
            assert!(attacks.next().is_none(), "a Counter is in two attacks");
            let named =
                (pending.unwrap_or(NOBODY), pending.is_some()) == (*attack, state.in_combat);
            assert!(named, "a player and an attack do not name each other");

            let Some(session) = state.session else {
                assert!(*counter_mint == NOBODY, "a player who is logged out has a Counter");
                continue;
            };
            let occupant = self.cell(session.hex).map(|cell| cell.occupant);
            assert!(occupant == Some(*wallet), "a Counter is not on its cell");
            let counter = self.counters.values().find(|counter| counter.mint == *counter_mint);
            let held = counter.is_some_and(|counter| counter.held_for == *wallet);
            assert!(held, "a Counter on the map is not in escrow for its player");
            sessions += 1;
        }
        let occupied = self.cells.values().filter(|cell| cell.occupant != NOBODY).count();
        assert!(occupied == sessions, "a cell is held by a Counter that has left");
        assert!(self.books.drivers == self.players.len() as u64, "the Drivers are miscounted");
    }

    /// A growing planet's newest size is in its owner's session.
    fn land_of(&self, player: &Player) -> PerElement {
        let growing = player.state.session.and_then(|session| session.growing);
        let mut land = PerElement::default();
        for (address, cell) in &self.cells {
            let Some(planet) = cell.planet else { continue };
            if cell.owner == player.wallet {
                let grown = growing.filter(|it| it.hex == cell.hex && it.size != planet.size);
                let capacity =
                    grown.map_or(self.capacities[address], |it| planet_capacity(it.size));
                land[planet.element] += capacity - planet.marker_share;
            }
            if cell.marker == player.wallet {
                land[planet.element] += planet.marker_share;
            }
        }
        land
    }
}
