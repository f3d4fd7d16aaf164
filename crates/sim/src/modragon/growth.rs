//! Levels and stars.

use anyhow::{Context, Result};
use trine_rules::modragon::{Dragon, Habitat, MAX_STAR, STONE_DECIMALS};

use super::World;
use super::bots::Style;
use crate::features::Use;
use crate::outcome::{base_units, whole};
use crate::settings::ModragonSettings;

/// The run of levels and stars that gains the most.
#[derive(Clone, Copy, Default)]
pub struct Plan {
    pub steps: u32,
    /// In whole stones.
    pub gain: f64,
}

/// Buys the next level or, at the cap, the next star. Returns its cost, or none at the top.
fn step(dragon: &mut Dragon, settings: &ModragonSettings) -> Result<Option<u64>> {
    let (tuning, formula) = (&settings.tuning, &settings.constants.ability);
    Ok(if dragon.level < dragon.level_cap() {
        Some(dragon.level_up(dragon.level + 1, tuning, formula)?)
    } else if dragon.star < MAX_STAR {
        Some(dragon.star_up(tuning, formula)?)
    } else {
        None
    })
}

/// `worth` is the stones that one more ability will mine, and `budget` is in base units of stone.
pub fn plan(start: &Dragon, worth: f64, budget: u64, settings: &ModragonSettings) -> Result<Plan> {
    let (mut dragon, mut cost, mut best) = (*start, 0, Plan::default());
    let mut stars_in_vain = 0;
    for steps in 1.. {
        let star = dragon.star;
        let Some(price) = step(&mut dragon, settings)? else { break };
        cost += price;
        stars_in_vain += dragon.star - star;
        // Costs rise faster than ability, so nothing pays beyond a whole star that did not.
        if cost > budget || stars_in_vain > 1 {
            break;
        }
        let gain = f64::from(dragon.ability - start.ability) * worth - whole(cost, STONE_DECIMALS);
        if gain > best.gain {
            (best, stars_in_vain) = (Plan { steps, gain }, 0);
        }
    }
    Ok(best)
}

impl World {
    /// The stones a day that one more power would mine, with `coming` more power about to join.
    pub(super) fn marginal_yield(&self, habitat: Habitat, coming: u64) -> f64 {
        let power = (self.mines.total_power(habitat) + coming).max(1);
        f64::from(habitat.stones_a_day(power, &self.settings.tuning)) / power as f64
    }

    /// Looks at the bot's newest dragons and its strongest, which are the ones worth growing.
    pub(super) fn review_growth(&mut self, id: usize) -> Result<()> {
        const LOOKED_AT: usize = 8;
        if self.bots[id].style == Style::Keeper {
            return Ok(());
        }
        let mut dragons = self.bots[id].dragons.clone();
        let newest = dragons.split_off(dragons.len().saturating_sub(LOOKED_AT));
        dragons.sort_by_key(|&dragon| self.dragons[dragon].dragon.map(|it| it.potential));
        let strongest = dragons.into_iter().rev().take(LOOKED_AT);
        strongest.chain(newest).try_for_each(|dragon| self.grow(id, dragon))
    }

    fn grow(&mut self, id: usize, dragon_id: usize) -> Result<()> {
        let before = self.dragons[dragon_id].dragon.context("an egg is stationed")?;
        let (habitat, place) = (before.habitat(), before.habitat().index());
        self.claim(id, habitat)?;
        let bot = &self.bots[id];
        let worth =
            self.marginal_yield(habitat, self.prospects.coming()) * self.horizon(bot.patience, 0.0);
        let affordable = whole(bot.gem, self.settings.gem_decimals) / self.stone_price * 0.99;
        let for_sale =
            self.books.outsiders_stones[place].min(base_units(affordable, STONE_DECIMALS));
        let steps = plan(&before, worth, bot.stones[place] + for_sale, &self.settings)?.steps;
        if steps == 0 {
            return Ok(());
        }

        // A star is bought for the levels that it opens, so they count as part of it.
        let start = Use { pool: place, mined_before: self.mined()[place], ..Use::default() };
        let (mut dragon, mut cost, mut uses) = (before, 0, [start; MAX_STAR as usize + 1]);
        for _ in 0..steps {
            let old = dragon;
            let price = step(&mut dragon, &self.settings)?.context("a plan passes the top")?;
            cost += price;
            if dragon.star > old.star {
                self.books.burned_for_stars += price;
            } else {
                self.books.burned_for_levels += price;
            }
            let used = &mut uses[usize::from(dragon.star)];
            used.cost += whole(price, STONE_DECIMALS);
            used.weight_gained += f64::from(dragon.ability - old.ability);
        }
        let by_star = (0..).zip(uses).filter(|(_, used)| used.cost > 0.0);
        self.careers[dragon_id].growth.extend(by_star);

        let bought = cost.saturating_sub(self.bots[id].stones[place]);
        let gem = self.gem_for(bought);
        self.charge(id, gem);
        self.books.paid_to_outsiders += gem;
        self.books.outsiders_stones[place] -= bought;
        let (now, bot, tuning) = (self.now(), &mut self.bots[id], &self.settings.tuning);
        bot.stones[place] = bot.stones[place] + bought - cost;
        bot.ranch.regrade(&dragon, before.ability, &mut self.mines, now, tuning, super::SCALE)?;
        self.dragons[dragon_id].dragon = Some(dragon);
        Ok(())
    }
}
