//! The mix of strategies, the bots' luck, and who earned what.

use trine_rules::random::Dice;

use crate::outcome::{Chart, Line, StrategyResult};

/// One way to play. `T` is the game's own name for it.
pub struct Strategy<T> {
    pub id: T,
    pub name: &'static str,
    /// Honest, whale or colluding.
    pub kind: &'static str,
    pub percent: u32,
    pub play: &'static str,
}

/// The place in `mix` of each bot's strategy. Bots of one strategy are next to each other.
pub fn deal<T>(mix: &[Strategy<T>], bots: u32) -> Vec<usize> {
    let hundred: Vec<usize> = (0..mix.len())
        .flat_map(|place| std::iter::repeat_n(place, mix[place].percent as usize))
        .collect();
    (0..bots as usize).map(|bot| hundred[bot * hundred.len() / bots as usize]).collect()
}

/// The rules' dice need a uniform seed, which SplitMix64 makes of a small number.
pub fn dice(mut seed: u64) -> Dice {
    let mut bytes = [0; 32];
    for word in bytes.chunks_mut(8) {
        seed = seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (seed ^ seed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        word.copy_from_slice(&(mixed ^ mixed >> 31).to_le_bytes());
    }
    Dice::new(bytes)
}

pub trait Luck {
    /// Uniform from `low` to `high`.
    fn uniform(&mut self, low: f64, high: f64) -> f64;
    fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T>;
    /// The numbers below `count`, in a random order.
    fn order(&mut self, count: usize) -> Vec<usize>;
}

impl Luck for Dice {
    fn uniform(&mut self, low: f64, high: f64) -> f64 {
        const STEPS: u64 = 1 << 32;
        low + (high - low) * self.below(STEPS) as f64 / STEPS as f64
    }

    fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len() as u64) as usize).copied()
    }

    fn order(&mut self, count: usize) -> Vec<usize> {
        let mut order: Vec<usize> = (0..count).collect();
        (1..count).for_each(|last| order.swap(last, self.between(0, last as u64) as usize));
        order
    }
}

/// A bot's money so far, in whole tokens.
#[derive(Clone, Copy, Debug, Default)]
pub struct Account {
    /// Its place in the mix.
    pub strategy: usize,
    pub spent: f64,
    pub received: f64,
}

/// Income and inequality, day by day.
pub struct Census {
    mean_net: Vec<Line>,
    share_received: Vec<Line>,
    /// The Gini coefficient and the shares of the top 10% and 1%, in percent.
    inequality: Vec<[f64; 3]>,
    accounts: Vec<Account>,
}

impl Census {
    pub fn new<T>(mix: &[Strategy<T>]) -> Self {
        let lines = || Line::empty(mix.iter().map(|it| it.name));
        Self { mean_net: lines(), share_received: lines(), inequality: vec![], accounts: vec![] }
    }

    pub fn take(&mut self, accounts: impl Iterator<Item = Account>) {
        self.accounts = accounts.collect();
        let mut incomes: Vec<f64> = self.accounts.iter().map(|it| it.received).collect();
        incomes.sort_unstable_by(f64::total_cmp);
        let all = incomes.iter().sum();
        for strategy in 0..self.mean_net.len() {
            let (bots, spent, received) = self.totals(strategy);
            self.mean_net[strategy].days.push((received - spent) / bots.max(1) as f64);
            self.share_received[strategy].days.push(percent(received, all));
        }
        let top = |one_in| incomes.iter().rev().take(incomes.len().div_ceil(one_in)).sum();
        self.inequality.push([gini(&incomes), percent(top(10), all), percent(top(100), all)]);
    }

    fn of(&self, strategy: usize) -> impl Iterator<Item = &Account> {
        self.accounts.iter().filter(move |account| account.strategy == strategy)
    }

    fn totals(&self, strategy: usize) -> (usize, f64, f64) {
        self.of(strategy).fold((0, 0.0, 0.0), |(bots, spent, received), account| {
            (bots + 1, spent + account.spent, received + account.received)
        })
    }

    /// Honest bots have a chart of their own, as a whale's line would flatten theirs.
    pub fn income<T>(&self, mix: &[Strategy<T>], unit: &str) -> Vec<Chart> {
        let net = |who: &str, honest: bool| Chart {
            title: format!("Mean net income so far of {who}, {unit}"),
            lines: (mix.iter().zip(&self.mean_net))
                .filter(|(strategy, _)| (strategy.kind == "honest") == honest)
                .map(|(_, line)| line.clone())
                .collect(),
        };
        vec![net("honest bots", true), net("whales and rings", false)]
    }

    pub fn inequality(&self) -> Vec<Chart> {
        vec![
            Chart::new(
                "Inequality of all that bots have received, %",
                ["Gini", "Share of the top 10%", "Share of the top 1%"],
                self.inequality.iter().copied(),
            ),
            Chart {
                title: "Each strategy's share of all that bots have received, %".to_owned(),
                lines: self.share_received.clone(),
            },
        ]
    }

    pub fn last_gini(&self) -> f64 {
        self.inequality.last().map_or(0.0, |day| day[0])
    }

    pub fn strategies<T>(&self, mix: &[Strategy<T>]) -> Vec<StrategyResult> {
        let result = |(place, strategy): (usize, &Strategy<T>)| {
            let (bots, spent, received) = self.totals(place);
            let mut nets: Vec<f64> = self.of(place).map(|it| it.received - it.spent).collect();
            nets.sort_unstable_by(f64::total_cmp);
            StrategyResult {
                name: strategy.name,
                kind: strategy.kind,
                play: strategy.play,
                bots,
                spent,
                received,
                median_net: nets.get(bots / 2).copied().unwrap_or(0.0),
                best_net: nets.last().copied().unwrap_or(0.0),
                in_profit: nets.iter().filter(|&&net| net > 0.0).count(),
            }
        };
        mix.iter().enumerate().map(result).collect()
    }
}

pub fn percent(part: f64, all: f64) -> f64 {
    if all > 0.0 { 100.0 * part / all } else { 0.0 }
}

/// In percent, of incomes in rising order.
fn gini(incomes: &[f64]) -> f64 {
    let count = incomes.len() as f64;
    let spread = (0..).zip(incomes).map(|(rank, it)| (f64::from(2 * rank + 1) - count) * it);
    percent(spread.sum(), count * incomes.iter().sum::<f64>())
}

#[cfg(test)]
mod tests {
    use super::gini;

    #[test]
    fn gini_runs_from_equal_shares_to_one_taking_all() {
        assert_eq!(gini(&[5.0, 5.0, 5.0, 5.0]), 0.0);
        assert_eq!(gini(&[1.0, 2.0, 3.0, 4.0]), 25.0);
        assert_eq!(gini(&[0.0, 0.0, 0.0, 8.0]), 75.0);
        assert_eq!(gini(&[0.0, 0.0]), 0.0);
    }
}
