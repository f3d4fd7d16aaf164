//! The report's tables, as text.

use std::ops::Range;

use super::number;
use crate::crowd::percent;
use crate::outcome::{Outcome, whole};

const NOTHING: &str = "–";

pub struct Table {
    /// The first row is the header.
    pub rows: Vec<Vec<String>>,
    /// The columns that hold numbers.
    pub numbers: Range<usize>,
}

fn table<const N: usize>(
    header: [&str; N],
    numbers: Range<usize>,
    rows: impl Iterator<Item = [String; N]>,
) -> Table {
    let rows = [header.map(str::to_owned)].into_iter().chain(rows).map(Vec::from);
    Table { rows: rows.collect(), numbers }
}

fn share(part: f64, all: f64) -> String {
    if all > 0.0 { format!("{:.0}%", percent(part, all)) } else { NOTHING.to_owned() }
}

pub fn strategies(outcome: &Outcome) -> Table {
    let spent = format!("Mean spent, {}", outcome.unit);
    let header =
        ["Strategy", "Bots", &spent, "Mean net", "Median net", "Best net", "In profit", "Play"];
    let rows = outcome.strategies.iter().map(|it| {
        [
            format!("{} ({})", it.name, it.kind),
            number(it.bots as f64),
            number(it.spent / it.bots.max(1) as f64),
            number(it.mean_net()),
            number(it.median_net),
            number(it.best_net),
            share(it.in_profit as f64, it.bots as f64),
            it.play.to_owned(),
        ]
    });
    table(header, 1..7, rows)
}

pub fn features(outcome: &Outcome) -> Table {
    let header = [
        "Feature",
        "Uses",
        "Cost",
        "Return",
        "Unit",
        "Return ÷ cost",
        "Paid back",
        "The return is",
    ];
    let rows = outcome.features.iter().map(|it| {
        [
            it.name.clone(),
            number(it.uses as f64),
            number(it.spent),
            number(it.returned),
            it.unit.to_owned(),
            if it.spent > 0.0 { number(it.returned / it.spent) } else { NOTHING.into() },
            share(it.paid_back as f64, it.uses as f64),
            it.measure.to_owned(),
        ]
    });
    table(header, 1..7, rows)
}

pub fn balances(outcome: &Outcome) -> Table {
    let rows = outcome.balances.iter().map(|it| {
        let tokens = |amount: u128| number(amount as f64 * whole(1, it.decimals));
        [it.token.to_owned(), tokens(it.entered), tokens(it.found)]
    });
    table(["Token", "Brought in or minted", "Held or burned"], 1..3, rows)
}

pub fn assumptions(outcome: &Outcome) -> Table {
    let all = outcome.assumptions.iter();
    let rows = all.map(|it| [it.name.to_owned(), number(it.value), it.meaning.to_owned()]);
    table(["Name", "Value", "Meaning"], 1..2, rows)
}
