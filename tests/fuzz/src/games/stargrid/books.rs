//! StarGrid's books against its vaults, mints and ledger.

use std::collections::BTreeSet;

use trine_harness::Pubkey;
use trine_rules::stargrid::{EPD, Element, Fuel, ONE, PlayerState, Tokens, period_maximum};

use super::StarGrid;
use crate::mirror::Table;
use crate::shared::Margin;
use crate::subject::Accepted;

/// What the fuzzer has seen for itself.
#[derive(Default)]
pub struct Memory {
    surplus: [Margin; 2],
    /// In the order of [`four`].
    burned_outside: [Margin; 4],
    spent: [Margin; 4],
    /// The mint of every Counter that has existed.
    counters: BTreeSet<Pubkey>,
    /// The players at the last check, by account.
    players: Table<PlayerState>,
    /// Everything minted or earned, at the last check.
    produced: Option<[u64; 2]>,
    pub planet_surplus: Margin,
    /// By cell, and by player, at the last check.
    pub owners: Table<Pubkey>,
    pub planet_counts: Table<u32>,
}

fn four(tokens: Tokens) -> [i128; 4] {
    [tokens.blight, tokens.bdark, tokens.water, tokens.earth].map(i128::from)
}

fn sum(all: impl Iterator<Item = Tokens>) -> [i128; 4] {
    all.map(four).fold([0; 4], |sum, each| std::array::from_fn(|at| sum[at] + each[at]))
}

fn in_tokens(element: Element, Fuel { bridged, native }: Fuel) -> Tokens {
    match element {
        Element::Water => Tokens { blight: bridged, bdark: 0, water: 0, earth: native },
        Element::Earth => Tokens { blight: 0, bdark: bridged, water: native, earth: 0 },
    }
}

impl StarGrid {
    pub fn check_stakes(&mut self, last: &Accepted) {
        for element in Element::ALL {
            let holds = self.stage.mirror.tokens_in(self.books.staking(element).vault);
            let owes = self.staked(element, |_| true);
            assert!(holds >= owes, "a vault holds {holds} and owes {owes}");
            assert!(self.books.staked[element] == owes, "the stakes do not add up");
            let surplus = &mut self.memory.surplus[element as usize];
            surplus.keep("a vault's surplus", (holds - owes).into(), last.is(&["give_to_vault"]));
        }
        let mut unminted = 0;
        for (address, stake) in &self.stakes {
            let waiting = u64::from(stake.state.unminted);
            self.stage.assert_deposit("a stake", address, waiting * stake.mint_deposit);
            unminted += waiting;
        }
        self.memory.counters.extend(self.counters.values().map(|counter| counter.mint));
        let (made, paid_for) = (self.memory.counters.len() as u64 + unminted, self.books.counters);
        assert!(made == paid_for, "{paid_for} Counters were paid for, and there are {made}");
    }

    pub fn check_tokens(&mut self, last: &Accepted) {
        let (world, books) = (&self.world, &self.books);
        let mints =
            [&world.blight, &world.bdark, world.token(Element::Water), world.token(Element::Earth)];
        // The bridged tokens are minted only before the first check.
        let (minted, burned) = ([0, 0, books.minted.water, books.minted.earth], four(books.burned));
        let booked = sum(self.rows.iter().map(|row| row.burned));
        let on_hold = sum(self.players.values().map(|player| player.state.on_hold));
        for at in 0..4 {
            let supply = i128::from(self.stage.mirror.supplies[&mints[at].address]);
            let missing = i128::from(minted[at]) - burned[at] - supply;
            let outside = &mut self.memory.burned_outside[at];
            outside.keep("the supply not accounted for", missing, last.is(&["burn_tokens"]));

            // What was burned is booked for a period, is on hold, or has paid for a planet.
            if last.is(&["settle_attack"]) {
                self.memory.spent[at].forget();
            }
            let (spent, fee) = (burned[at] - booked[at] - on_hold[at], ["log_in", "found_planet"]);
            self.memory.spent[at].keep("the burn neither booked nor on hold", spent, last.is(&fee));
        }
        let lost_earnings = self.check_production(last);
        if last.is(&["settle_attack"]) {
            self.check_spoils(on_hold, lost_earnings);
        }
        self.memory.players = self.players.iter().map(|(at, it)| (*at, it.state)).collect();
    }

    /// The rows of periods to come hold exactly what the players have booked.
    pub fn check_ledger(&self) {
        let period = self.grid().period;
        for row in self.rows.iter().rev().take_while(|row| row.number > period) {
            let plans = self.players.values().map(|player| &player.state.plan);
            let booked = sum(plans.map(|it| in_tokens(it.element, it.future.fuel_in(row.number))));
            assert!(booked == four(row.burned), "a period's burn is not the sum of the players'");
        }
    }

    /// Tokens come only from prepaid periods as they are settled, and go only in a defeat. Returns
    /// what went.
    fn check_production(&mut self, last: &Accepted) -> [u64; 2] {
        let produced = Element::ALL.map(|element| {
            let states = self.players.values().map(|player| &player.state);
            let unminted: u64 = states.map(|it| it.earned[element] + it.maturing[element]).sum();
            self.books.minted[element] + unminted
        });
        let before = self.memory.produced.replace(produced).unwrap_or(produced);
        Element::ALL.map(|element| {
            let (before, after) = (before[element as usize], produced[element as usize]);
            assert!(after < element.supply().cap, "{element:?} has reached its cap");
            assert!(after >= before || last.is(&["settle_attack"]), "earnings vanished");
            let allowed = after <= before || after - before <= self.most_output(element);
            assert!(allowed, "more {element:?} was earned than the settled periods allow");
            before.saturating_sub(after)
        })
    }

    /// Of the prepaid periods settled since the last check, if Drivers lost nothing at any stage.
    fn most_output(&self, element: Element) -> u64 {
        let mut most = 0;
        for (before, after) in self.sessions().filter(|(before, _)| before.plan.element == element)
        {
            let end = after.period + u32::from(after.session.is_none());
            let last_prepaid = before.plan.future.last_period.max(before.period);
            for period in before.period..end.min(last_prepaid + 1) {
                let maximum = period_maximum(element, period, &self.config.setup.constants.pace);
                most += u128::from(maximum) * u128::from(after.driver_size) / u128::from(EPD * ONE);
            }
        }
        most as u64
    }

    /// A defeat puts on hold no more than the loser's later prepayment and lost earnings.
    fn check_spoils(&self, on_hold: [i128; 4], [water, earth]: [u64; 2]) {
        let losers = self.sessions().filter(|(_, after)| after.session.is_none());
        let sources = losers.flat_map(|(before, after)| {
            let (plan, most) = (before.plan, self.most_output(before.plan.element));
            let unburned = plan.future.total_after(after.period).expect("a booking that was paid");
            // The last period's output is earned and looted in the same step.
            let looted = in_tokens(plan.element.other(), Fuel { bridged: 0, native: most });
            [in_tokens(plan.element, unburned), looted]
        });
        let earlier = self.memory.players.values().map(|state| state.on_hold);
        let most =
            sum(earlier.chain(sources).chain([Tokens { water, earth, ..Tokens::default() }]));
        assert!((0..4).all(|at| on_hold[at] <= most[at]), "a defeat put too much on hold");
    }

    /// Each player who was logged in at the last check, then and now.
    fn sessions(&self) -> impl Iterator<Item = (&PlayerState, &PlayerState)> {
        let before = self.memory.players.iter().filter(|(_, state)| state.session.is_some());
        before.map(|(address, before)| (before, &self.players[address].state))
    }
}
