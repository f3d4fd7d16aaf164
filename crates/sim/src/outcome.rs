//! What a run found, in whole tokens.

use crate::Assumption;

#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    /// The token that income is counted in.
    pub unit: &'static str,
    pub facts: Vec<Fact>,
    pub supply: Vec<Chart>,
    pub sinks: Vec<Chart>,
    pub income: Vec<Chart>,
    pub inequality: Vec<Chart>,
    pub strategies: Vec<StrategyResult>,
    pub features: Vec<FeatureResult>,
    /// The books on the last day.
    pub balances: Vec<Balance>,
    pub assumptions: Vec<Assumption>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Fact {
    pub name: &'static str,
    pub value: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Chart {
    pub title: String,
    pub lines: Vec<Line>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub name: &'static str,
    /// Its place in the palette. A strategy keeps one colour in every chart.
    pub colour: usize,
    /// The value at the end of each day.
    pub days: Vec<f64>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct StrategyResult {
    pub name: &'static str,
    pub kind: &'static str,
    pub play: &'static str,
    pub bots: usize,
    pub spent: f64,
    pub received: f64,
    pub median_net: f64,
    pub best_net: f64,
    pub in_profit: usize,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct FeatureResult {
    pub name: String,
    pub unit: &'static str,
    /// What `returned` counts.
    pub measure: &'static str,
    pub uses: u64,
    pub spent: f64,
    pub returned: f64,
    /// The uses that returned more than they cost.
    pub paid_back: u64,
}

/// One token's books, in base units.
#[derive(Clone, Debug, PartialEq)]
pub struct Balance {
    pub token: &'static str,
    pub decimals: u8,
    /// All that was brought in or minted.
    pub entered: u128,
    /// All that is in a wallet, vault or pool, or was burned.
    pub found: u128,
}

impl Line {
    pub fn empty(names: impl IntoIterator<Item = &'static str>) -> Vec<Self> {
        (0..).zip(names).map(|(colour, name)| Self { name, colour, days: Vec::new() }).collect()
    }
}

impl Chart {
    /// `lines` names the columns of `days`.
    pub fn new<const N: usize>(
        title: &str,
        lines: [&'static str; N],
        days: impl Iterator<Item = [f64; N]>,
    ) -> Self {
        let mut lines = Line::empty(lines);
        for day in days {
            lines.iter_mut().zip(day).for_each(|(line, value)| line.days.push(value));
        }
        Self { title: title.to_owned(), lines }
    }
}

impl StrategyResult {
    pub fn mean_net(&self) -> f64 {
        (self.received - self.spent) / self.bots.max(1) as f64
    }
}

impl FeatureResult {
    pub fn new(name: impl Into<String>, unit: &'static str, measure: &'static str) -> Self {
        Self { name: name.into(), unit, measure, ..Self::default() }
    }

    /// Counts `uses` that together cost `spent` and gave `returned`.
    pub fn add(&mut self, uses: u64, spent: f64, returned: f64) {
        self.uses += uses;
        self.spent += spent;
        self.returned += returned;
        self.paid_back += if returned > spent { uses } else { 0 };
    }
}

impl Balance {
    pub fn check(&self, day: u32) -> anyhow::Result<()> {
        let Self { token, entered, found, .. } = self;
        anyhow::ensure!(
            entered == found,
            "on day {day}, {entered} base units of {token} had entered but {found} were found"
        );
        Ok(())
    }
}

/// Base units as whole tokens.
pub fn whole(amount: u64, decimals: u8) -> f64 {
    amount as f64 / 10u64.pow(decimals.into()) as f64
}

/// Whole tokens as base units, rounded down.
pub fn base_units(tokens: f64, decimals: u8) -> u64 {
    (tokens * 10u64.pow(decimals.into()) as f64) as u64
}
