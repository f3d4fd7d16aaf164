//! Buying, breeding and hatching eggs.

use anyhow::{Context, Result};
use trine_rules::math::BPS;
use trine_rules::modragon::breeding::{self, Mate, Quote};
use trine_rules::modragon::{Dragon, Egg, Form, Habitat, MAX_PAIRS, Quality};
use trine_rules::time::DAY;

use super::bots::Style;
use super::results::Career;
use super::{SCALE, World, growth};
use crate::crowd::Luck;
use crate::features::Use;
use crate::outcome::whole;

const EGGS_A_VISIT: usize = 10;
/// Random pairs that a bot gets a quote for, for each nest.
const PAIRS_TRIED: usize = 3;
/// Eggs are appraised for these horizons, in days, and a bot takes the next shorter.
const HORIZON_STEP: f64 = 10.0;
const HORIZONS: usize = 25;

/// An egg on its way.
pub struct Nest {
    owner: usize,
    egg: Egg,
    parents: Option<[usize; 2]>,
    /// In whole GEM.
    cost: f64,
}

/// What bots expect of eggs.
#[derive(Default)]
pub struct Prospects {
    /// The mean ability of all eggs on their way.
    unhatched_ability: u64,
    /// The yield that `stones` was worked out for.
    appraised_at: f64,
    /// What a dragon of each quality nets over each horizon, grown as far as pays.
    stones: [[f64; HORIZONS]; 5],
}

impl Prospects {
    /// The power that is about to join one habitat.
    pub fn coming(&self) -> u64 {
        self.unhatched_ability / Habitat::ALL.len() as u64
    }
}

fn mean_potential(quality: Quality) -> u16 {
    quality.potential().start().midpoint(*quality.potential().end())
}

impl World {
    /// Bots see the eggs that others have bought, so this follows every purchase.
    pub(super) fn appraise_eggs(&mut self) -> Result<()> {
        let yields = Habitat::ALL.map(|it| self.marginal_yield(it, self.prospects.coming()));
        let daily = yields.iter().sum::<f64>() / yields.len() as f64;
        if (daily - self.prospects.appraised_at).abs() < daily * 0.02 {
            return Ok(());
        }
        self.prospects.appraised_at = daily;
        for quality in Quality::ALL {
            let form = Form::all(quality).next().context("a quality has no form")?;
            let formula = &self.settings.constants.ability;
            let dragon = Dragon::newborn(form, mean_potential(quality), formula)?;
            for (step, stones) in self.prospects.stones[quality.index()].iter_mut().enumerate() {
                let worth = daily * step as f64 * HORIZON_STEP;
                let grown = growth::plan(&dragon, worth, u64::MAX, &self.settings)?;
                *stones = f64::from(dragon.ability) * worth + grown.gain;
            }
        }
        Ok(())
    }

    /// The GEM that a bot expects from an egg that is laid in `wait` days.
    fn egg_worth(&self, id: usize, quality: Quality, wait: f64) -> f64 {
        let wait = wait + f64::from(quality.hatch_secs()) / f64::from(DAY);
        let step = (self.horizon(self.bots[id].patience, wait) / HORIZON_STEP) as usize;
        self.prospects.stones[quality.index()][step.min(HORIZONS - 1)] * self.stone_price
    }

    /// With the cost of minting, in whole GEM. None if the bot cannot afford it.
    fn full_cost(&self, id: usize, price: u64) -> Option<f64> {
        let cost = price.checked_add(self.mint_cost).filter(|&cost| cost <= self.bots[id].gem)?;
        Some(whole(cost, self.settings.gem_decimals))
    }

    pub(super) fn restock(&mut self) -> Result<()> {
        let settings = &mut self.settings;
        for sale in settings.sales.iter_mut().filter(|sale| sale.quote().is_err()) {
            let supply = sale.supply.min(settings.genesis.left(sale.quality, &settings.constants));
            if supply > 0 {
                *sale =
                    settings.genesis.open(sale.quality, sale.price, supply, &settings.constants)?;
            }
        }
        Ok(())
    }

    /// Buys the eggs that return the most for their price.
    pub(super) fn shop(&mut self, id: usize) -> Result<()> {
        for _ in 0..EGGS_A_VISIT {
            let offers = self.settings.sales.iter().enumerate().filter_map(|(place, sale)| {
                let cost = self.full_cost(id, sale.quote().ok()?)?;
                Some((place, self.egg_worth(id, sale.quality, 0.0) / cost))
            });
            let Some((place, ratio)) = offers.max_by(|a, b| a.1.total_cmp(&b.1)) else { break };
            let wanted = match (self.bots[id].style, self.bots[id].eggs_bought) {
                (Style::Keeper, bought) => bought == 0,
                _ => ratio > 1.0,
            };
            if !wanted {
                break;
            }
            let price = self.settings.sales[place].price;
            let egg = self.settings.sales[place].sell(price)?;
            self.books.sales += price;
            self.bots[id].eggs_bought += 1;
            self.nest(id, egg, None, price, self.now())?;
        }
        Ok(())
    }

    fn quote(&self, id: usize, pair: [usize; 2]) -> Option<Quote> {
        let (mates, settings) = (pair.map(|dragon| self.dragons[dragon]), &self.settings);
        let (ranch, decimals) = (&self.bots[id].ranch, settings.gem_decimals);
        breeding::quote(&mates, ranch, self.now(), &settings.tuning, SCALE, decimals).ok()
    }

    /// What a pair's egg would return for its price, if the pair can breed and it pays.
    fn breeding_ratio(&self, id: usize, pair: [usize; 2]) -> Option<f64> {
        let quote = self.quote(id, pair)?;
        let wait = (quote.ends_at - self.now()) as f64 / f64::from(DAY);
        let odds = Quality::ALL.into_iter().zip(quote.clutch.odds_bps);
        let worth: f64 = odds.map(|(it, bps)| self.egg_worth(id, it, wait) * f64::from(bps)).sum();
        Some(worth / BPS as f64 / self.full_cost(id, quote.price)?).filter(|&ratio| ratio > 1.0)
    }

    pub(super) fn breed(&mut self, id: usize) -> Result<()> {
        for _ in 0..MAX_PAIRS {
            let mut best = None;
            for _ in 0..PAIRS_TRIED {
                let own = &self.bots[id].dragons;
                let Some(pair) = self.dice.pick(own).zip(self.dice.pick(own)) else { break };
                let found = self.breeding_ratio(id, pair.into()).map(|ratio| (ratio, pair));
                best = if found > best { found } else { best };
            }
            let Some((_, (first, second))) = best else { break };
            let mut mates = [self.dragons[first], self.dragons[second]];
            let (now, ranch, settings) = (self.now(), &mut self.bots[id].ranch, &self.settings);
            let (tuning, decimals) = (&settings.tuning, settings.gem_decimals);
            let quote = breeding::begin(&mut mates, ranch, now, tuning, SCALE, decimals)?;
            [self.dragons[first], self.dragons[second]] = mates;
            self.books.breeding += quote.price;
            let egg = quote.clutch.lay(&mut self.dice);
            self.nest(id, egg, Some([first, second]), quote.price, quote.ends_at)?;
        }
        Ok(())
    }

    fn nest(
        &mut self,
        owner: usize,
        egg: Egg,
        parents: Option<[usize; 2]>,
        price: u64,
        laid_at: i64,
    ) -> Result<()> {
        self.charge(owner, price + self.mint_cost);
        self.books.mint_costs += self.mint_cost;
        let cost = whole(price + self.mint_cost, self.settings.gem_decimals);
        let nest = Nest { owner, egg, parents, cost };
        self.nests.entry(egg.hatches_at(laid_at, SCALE)).or_default().push(nest);
        self.prospects.unhatched_ability += u64::from(mean_potential(egg.quality));
        self.appraise_eggs()
    }

    pub(super) fn hatch_due(&mut self) -> Result<()> {
        let later = self.nests.split_off(&(self.now() + 1));
        let due = std::mem::replace(&mut self.nests, later);
        due.into_values().flatten().try_for_each(|nest| self.hatch(nest))
    }

    fn hatch(&mut self, Nest { owner, egg, parents, cost }: Nest) -> Result<()> {
        let dragon = egg.hatch(&self.settings.constants.ability, &mut self.dice)?;
        self.prospects.unhatched_ability -= u64::from(mean_potential(egg.quality));
        self.books.hatched[egg.quality.index()] += 1;

        let leader = self.bots[owner].leader;
        let is_new_form = self.bots[leader].forms[usize::from(dragon.form.index())] == 0;
        let keeps_a_pair = self.bots[owner].dragons.len() >= 2;
        let holder = if is_new_form && keeps_a_pair { leader } else { owner };
        let (id, now, bot) = (self.dragons.len(), self.now(), &mut self.bots[holder]);
        let tuning = &self.settings.tuning;
        bot.ranch.station(&dragon, &mut bot.forms, &mut self.mines, now, tuning, SCALE)?;
        bot.dragons.push(id);
        self.dragons.push(Mate { id, parents, dragon: Some(dragon) });

        let (pool, weight_gained) = (dragon.habitat().index(), f64::from(dragon.ability));
        let mined_before = self.mined()[pool];
        let born = Use { weight_gained, pool, mined_before, ..Use::default() };
        self.careers.push(Career { price: cost, born, growth: Vec::new() });
        Ok(())
    }
}
