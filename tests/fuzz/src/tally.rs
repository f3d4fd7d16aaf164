//! How often each action was accepted and refused.

use std::collections::BTreeMap;

use crate::play::Outcome;

/// Accepted, then refused.
type Counts = [u64; 2];

#[derive(Default)]
struct Row {
    plain: Counts,
    tampered: Counts,
    /// Of calls that were not tampered with: the count of each refusal, by its name.
    refusals: BTreeMap<String, u64>,
}

pub struct Tally(BTreeMap<&'static str, Row>);

impl Tally {
    pub fn new(actions: impl Iterator<Item = &'static str>) -> Self {
        Self(actions.map(|action| (action, Row::default())).collect())
    }

    pub fn count(&mut self, action: &'static str, outcome: &Outcome) {
        let row = self.0.entry(action).or_default();
        match outcome {
            Outcome::Waited(_) => row.plain[0] += 1,
            Outcome::Sent { tampering: Some(_), sent, .. } => {
                row.tampered[usize::from(sent.result.is_err())] += 1;
            }
            Outcome::Sent { sent, .. } if sent.result.is_ok() => row.plain[0] += 1,
            Outcome::Sent { sent, .. } => {
                row.plain[1] += 1;
                *row.refusals.entry(sent.reason().unwrap_or_default()).or_default() += 1;
            }
        }
    }

    pub fn never_accepted(&self) -> Vec<&'static str> {
        self.0.iter().filter(|(_, row)| row.plain[0] == 0).map(|(action, _)| *action).collect()
    }

    pub fn ever_refused(&self, reason: &str) -> bool {
        self.0.values().any(|row| row.refusals.contains_key(reason))
    }
}

impl std::fmt::Display for Tally {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        writeln!(f, "{:22}{:>18}{:>18}", "", "as built", "tampered with")?;
        let mut line = |action: &str, cells: [String; 4], refusal: &str| {
            let [a, b, c, d] = cells;
            let line = format!("{action:22}{a:>9}{b:>9}{c:>9}{d:>9}  {refusal}");
            writeln!(f, "{}", line.trim_end())
        };
        let heads = ["accepted", "refused", "accepted", "refused"];
        line("action", heads.map(String::from), "commonest refusal")?;
        let mut totals = [0; 4];
        for (action, Row { plain, tampered, refusals }) in &self.0 {
            let cells = [plain[0], plain[1], tampered[0], tampered[1]];
            totals = std::array::from_fn(|column| totals[column] + cells[column]);
            let commonest = refusals.iter().max_by_key(|(_, count)| **count);
            line(action, cells.map(|cell| cell.to_string()), commonest.map_or("", |it| it.0))?;
        }
        line("all", totals.map(|total| total.to_string()), "")
    }
}
