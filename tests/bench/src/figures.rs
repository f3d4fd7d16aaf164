//! Samples summed up by name, as a table or as JSON.

use std::collections::BTreeMap;
use std::fmt;

use crate::{Sample, budgets};

#[derive(Clone, Debug, Default)]
pub struct Figure {
    pub instruction: Option<String>,
    pub samples: usize,
    /// The median compute units.
    pub cu: u64,
    pub worst: u64,
    /// Of the largest transaction.
    pub bytes: usize,
    /// The median, in lamports.
    pub locked: i64,
}

#[derive(Clone, Debug)]
pub struct Figures(pub BTreeMap<String, Figure>);

impl Figures {
    pub fn of(mut samples: Vec<Sample>) -> Self {
        samples.sort_by(|a, b| a.name.cmp(&b.name));
        let groups = samples.chunk_by(|a, b| a.name == b.name);
        Self(groups.map(|group| (group[0].name.clone(), Figure::of(group))).collect())
    }

    /// The median compute units of a figure that must exist.
    #[track_caller]
    pub fn cu(&self, name: &str) -> u64 {
        self.0.get(name).unwrap_or_else(|| panic!("{name} was not measured")).cu
    }

    /// `{"NAME": {"cu": …, "worst": …}}`, with a line for each name so that changes read well.
    pub fn to_json(&self) -> String {
        let line = |(name, Figure { cu, worst, .. }): (&String, &Figure)| {
            format!(r#"  "{name}": {{"cu": {cu}, "worst": {worst}}}"#)
        };
        format!("{{\n{}\n}}\n", Vec::from_iter(self.0.iter().map(line)).join(",\n"))
    }
}

impl Figure {
    fn of(samples: &[Sample]) -> Self {
        let units = || samples.iter().map(|sample| sample.compute_units);
        Self {
            instruction: samples[0].instruction.clone(),
            samples: samples.len(),
            cu: median(units()),
            worst: units().max().unwrap_or_default(),
            bytes: samples.iter().map(|sample| sample.bytes).max().unwrap_or_default(),
            locked: median(samples.iter().map(|sample| sample.locked)),
        }
    }
}

/// The higher of the two middle values.
fn median<T: Ord + Copy>(values: impl Iterator<Item = T>) -> T {
    let mut sorted = Vec::from_iter(values);
    sorted.sort_unstable();
    sorted[sorted.len() / 2]
}

/// A Markdown table, aligned for a terminal.
impl fmt::Display for Figures {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut row = |[name, cu, worst, budget, bytes, locked]: [&str; 6]| {
            writeln!(
                f,
                "| {name:<29} | {cu:>9} | {worst:>9} | {budget:>7} | {bytes:>5} | {locked:>15} |"
            )
        };
        row(["Name", "Median CU", "Worst CU", "Budget", "Bytes", "Lamports locked"])?;
        row(["---", "--:", "--:", "--:", "--:", "--:"])?;
        for (name, figure) in &self.0 {
            let budget = budgets::limit(name, self).map(grouped).unwrap_or_default();
            let (cu, worst) = (grouped(figure.cu), grouped(figure.worst));
            row([name, &cu, &worst, &budget, &grouped(figure.bytes), &grouped(figure.locked)])?;
        }
        Ok(())
    }
}

/// With commas between the thousands.
fn grouped(number: impl ToString) -> String {
    let mut text = number.to_string();
    let first_digit = usize::from(text.starts_with('-'));
    for at in (first_digit + 1..text.len()).rev().skip(2).step_by(3) {
        text.insert(at, ',');
    }
    text
}
