//! Every case of the shared arithmetic within small ranges. `docs/security.md` says what that proves.

use trine_rules::math::{mul_div_down, mul_div_up};
use trine_rules::pool::{Pool, Rate, Share};
use trine_rules::time::TimeScale;

/// The lowest and the highest `count` values of a word.
fn both_ends(count: u64) -> impl Iterator<Item = u64> + Clone {
    (0..count).chain(u64::MAX - (count - 1)..=u64::MAX)
}

#[test]
fn a_product_is_rounded_to_its_neighbours_or_refused() {
    let values = both_ends(32);
    for (a, b) in values.clone().flat_map(|a| values.clone().map(move |b| (a, b))) {
        let product = u128::from(a) * u128::from(b);
        for divisor in values.clone().filter(|&it| it > 0) {
            let times = |quotient: u64| u128::from(quotient) * u128::from(divisor);
            let step = u128::from(divisor);
            match mul_div_down(a, b, divisor) {
                Ok(down) => assert!(times(down) <= product && product - times(down) < step),
                Err(_) => assert!(product >= times(u64::MAX) + step),
            }
            match mul_div_up(a, b, divisor) {
                Ok(up) => assert!(times(up) >= product && times(up) - product < step),
                Err(_) => assert!(product > times(u64::MAX)),
            }
        }
    }
}

#[test]
#[cfg(feature = "market")]
fn every_price_divides_without_a_unit_made_or_lost() {
    use trine_rules::{market, stargrid};

    // Rounding repeats every 10,000 units.
    for price in both_ends(20_000).filter(|&it| it > 0) {
        let fee = price.div_ceil(20);
        let planet = stargrid::PlanetSale::at(price).unwrap();
        assert_eq!((planet.fee, planet.proceeds), (fee, price - fee));
        for bps in [0, 1, 333, 999, 1_000] {
            let sale = market::Sale::at(price, bps).unwrap();
            let royalty = (u128::from(price) * u128::from(bps) / 10_000) as u64;
            assert_eq!((sale.fee, sale.royalty), (fee, royalty));
            assert_eq!(sale.proceeds, price - fee - royalty);
        }
    }
}

const WEIGHTS: [u64; 4] = [0, 1, 2, 5];
/// Every sum of two weights divides it.
const PARTS: u64 = 420;
const RATE: Rate = Rate { amount: 5, every_secs: 3 };

/// A pool of two shares, beside what each has earned in exact fractions.
#[derive(Clone, Copy, Default)]
struct Mine {
    pool: Pool,
    shares: [Share; 2],
    paid: [u64; 2],
    working_secs: u64,
    /// In 1/`PARTS` of a base unit.
    exact: [u64; 2],
}

impl Mine {
    fn wait(mut self, secs: u64) -> Self {
        let before = self.pool.emitted;
        self.pool.accrue(self.pool.accrued_to + secs as i64, RATE, TimeScale::REAL);
        if let Some(each) = ((self.pool.emitted - before) * PARTS).checked_div(self.pool.weight) {
            self.working_secs += secs;
            (0..2).for_each(|who| self.exact[who] += each * self.shares[who].weight);
        }
        self
    }

    fn reweigh(mut self, who: usize, weight: u64) -> Self {
        self.pool.reweigh(&mut self.shares[who], weight).unwrap();
        self
    }

    fn claim(mut self, who: usize) -> Self {
        self.paid[who] += self.pool.claim(&mut self.shares[who], u64::MAX);
        self
    }

    fn check(mut self) {
        assert_eq!(self.pool.emitted, self.working_secs * 5 / 3);
        let mut held = u128::from(self.pool.weight_remainder);
        for who in 0..2 {
            self = self.claim(who);
            let earned = (u128::from(self.paid[who]) << 64) + self.shares[who].earned;
            let exact = (u128::from(self.exact[who]) << 64) / u128::from(PARTS);
            assert!(earned.abs_diff(exact) < 1 << 8, "off by 2^-56 of a base unit or more");
            held += earned;
        }
        assert_eq!(held, u128::from(self.pool.emitted) << 64);
    }

    /// Checks every history of up to `steps` more steps, and counts them.
    fn explore(self, steps: u32) -> u32 {
        self.check();
        let Some(left) = steps.checked_sub(1) else { return 1 };
        let weighings = (0..2).flat_map(|who| WEIGHTS.map(|weight| self.reweigh(who, weight)));
        let others = [self.wait(1), self.wait(7), self.claim(0), self.claim(1)];
        weighings.chain(others).map(|next| next.explore(left)).sum()
    }
}

#[test]
fn every_history_of_a_pool_pays_by_weight_and_loses_nothing() {
    assert_eq!(Mine::default().explore(5), 12u32.pow(5));
}
