//! Finds the cheapest paths over the rules' step costs.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use trine_rules::stargrid::{Element, Grid, Hex, Terrain};

#[derive(Clone, Serialize, Deserialize)]
pub struct Route {
    /// Without its start.
    path: Vec<Hex>,
    cost: u32,
}

/// The cheapest route to every free cell within the step limit. Cells not in `map` are empty.
///
/// Each pass adds one step, since a cheap detour is of no use if it is too long.
pub fn cheapest(
    grid: &Grid,
    element: Element,
    from: Hex,
    map: &BTreeMap<Hex, Terrain>,
) -> Vec<Route> {
    let mut best = BTreeMap::from([(from, Route { path: Vec::new(), cost: 0 })]);
    let mut frontier = best.clone();
    for _ in 0..grid.settings.max_steps {
        for (at, route) in std::mem::take(&mut frontier) {
            for hex in at.neighbours() {
                let terrain = map.get(&hex).copied().unwrap_or_default();
                let cost = route.cost.saturating_add(terrain.step_cost(element, grid.pace()));
                let cheaper = best.get(&hex).is_none_or(|known| cost < known.cost);
                if cheaper && terrain.ensure_free().is_ok() {
                    let longer = Route { path: [&route.path[..], &[hex]].concat(), cost };
                    best.insert(hex, longer.clone());
                    frontier.insert(hex, longer);
                }
            }
        }
    }
    best.remove(&from);
    best.into_values().collect()
}
