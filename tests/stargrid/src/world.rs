use stargrid::{Attack, Books, Cell, Config, Counter, PeriodLedger, Player, Stake};
use trine_harness::{Chain, Game, Pubkey, TestMint};
use trine_rules::stargrid::{Element, Fuel, Grid, Hex, Period, Settings};

use crate::{Bare, Blueprint, Pilot, Pool, address};

/// A deployment that is ready to play. Clones share it.
#[derive(Clone)]
pub struct World {
    pub chain: Chain,
    pub game: Game,
    pub blight: TestMint,
    pub bdark: TestMint,
    pub stable: TestMint,
    pub(crate) pools: [Pool; 2],
}

impl Default for World {
    fn default() -> Self {
        Self::new(Blueprint::default())
    }
}

impl World {
    pub fn new(blueprint: Blueprint) -> Self {
        Bare::new(blueprint).open()
    }

    /// A wallet with SOL and nothing else.
    pub fn newcomer(&self) -> Pilot {
        Pilot { world: self.clone(), wallet: self.chain.wallet() }
    }

    /// An equipped wallet with a Driver.
    pub fn pilot(&self) -> Pilot {
        let pilot = self.newcomer();
        pilot.create_driver().ok();
        self.equip(&pilot);
        pilot
    }

    /// Gives a wallet fuel for dozens of periods' whole EN, and LP tokens for 25 Counters of each
    /// element. The studio has enough for 40 wallets.
    pub fn equip(&self, pilot: &Pilot) {
        let studio = self.chain.studio();
        for (element, whole) in [(Element::Water, 5_000), (Element::Earth, 10_000_000)] {
            let (Pool { token, lp, .. }, bridged) = (self.pool(element), self.bridged(element));
            token.transfer(&studio, pilot.key(), token.units(whole)).ok();
            lp.transfer(&studio, pilot.key(), 25_000_000).ok();
            bridged.give(pilot.key(), bridged.units(10_000));
        }
    }

    pub fn pool(&self, element: Element) -> &Pool {
        &self.pools[element as usize]
    }

    /// WATER or EARTH.
    pub fn token(&self, element: Element) -> &TestMint {
        &self.pool(element).token
    }

    /// The outside token that `element` burns.
    pub fn bridged(&self, element: Element) -> &TestMint {
        match element {
            Element::Water => &self.blight,
            Element::Earth => &self.bdark,
        }
    }

    /// What whole EN cost at the default floor prices.
    pub fn fuel(&self, element: Element, en: u64) -> Fuel {
        match element {
            Element::Water => Fuel { bridged: 1_200_000 * en, native: 2_083_000 * en },
            Element::Earth => Fuel { bridged: 400 * en, native: 1_000 * en },
        }
    }

    pub fn grid(&self) -> Grid {
        self.chain.get::<Config>(self.game.config).grid_at(self.chain.now())
    }

    pub fn period(&self) -> u32 {
        self.grid().period
    }

    pub fn start_of(&self, period: u32) -> i64 {
        self.grid().constants.start_of(period)
    }

    /// Moves the clock to the first second of `period`.
    #[track_caller]
    pub fn begin(&self, period: u32) {
        self.chain.advance_to(self.start_of(period));
    }

    /// Announces a change, waits a day, and applies it.
    pub fn change_settings(&self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.grid().settings;
        change(&mut settings);
        self.game.change_settings(&settings, &self.game.shared_settings());
    }

    pub fn books(&self) -> Books {
        self.chain.get(address::books())
    }

    pub fn ledger(&self) -> Vec<Period> {
        self.chain.get::<PeriodLedger>(address::ledger()).rows
    }

    /// Everyone's burn of `element`'s two tokens in a period.
    pub fn burned(&self, element: Element, period: u32) -> Fuel {
        let row = self.ledger().into_iter().find(|row| row.number == period);
        row.map_or(Fuel::NONE, |row| row.burned.fuel(element))
    }

    #[track_caller]
    pub fn player(&self, wallet: Pubkey) -> Player {
        self.chain.get(address::player(wallet))
    }

    #[track_caller]
    pub fn counter(&self, mint: Pubkey) -> Counter {
        self.chain.get(address::counter(mint))
    }

    #[track_caller]
    pub fn stake(&self, address: Pubkey) -> Stake {
        self.chain.get(address)
    }

    #[track_caller]
    pub fn attack(&self, attacker: Pubkey) -> Attack {
        self.chain.get(address::attack(attacker))
    }

    pub fn cell(&self, hex: Hex) -> Option<Cell> {
        self.chain.find(address::cell(hex))
    }
}
