//! What bots expect attack, cards and eggs to be worth, in whole MST.

use anyhow::Result;
use trine_rules::time::DAY;
use trine_rules::zodiac::arena::{CHALLENGE_FEE_MST, LOSS_PCT, WIN_PCT};
use trine_rules::zodiac::books::Books;
use trine_rules::zodiac::card::{CardState, Grade, MILLI, Stats};
use trine_rules::zodiac::care::Boost;
use trine_rules::zodiac::hatch::{self, HatchInputs, Incubator, SignRange};
use trine_rules::zodiac::terms::Terms;

use super::World;
use crate::crowd;
use crate::outcome::whole;

/// A card is raised to this part of its ceiling. Nearer to it, wins are cut short.
pub const FULL_ENOUGH: f64 = 0.75;
const HATCHES_SAMPLED: u32 = 24;
const TREND_DAYS: usize = 30;

pub fn attack(stats: &Stats) -> f64 {
    stats.attack_milli as f64 / MILLI as f64
}

/// What a lone card would mine.
pub fn daily_mining(terms: &Terms) -> Result<f64> {
    let mut mine = Books::new(0, 0, 0)?.mine;
    let stats = Stats { sign: 1, grade: Grade::Bronze, level: 1, attack_milli: MILLI };
    let card = mine.add_card(stats, terms, 0)?;
    Ok(whole(mine.forecast(&card, DAY, terms)?, terms.mst_decimals))
}

/// Raising a card to a level by fights and upgrades.
#[derive(Clone, Copy)]
pub struct Project {
    pub level: u8,
    pub gain: f64,
}

impl World {
    /// Bots expect every egg to hatch, and twice the last month's rise in attack to follow.
    pub(super) fn survey(&mut self) {
        let newborn = self.samples(SignRange::ALL, Incubator::General).map(|it| attack(&it));
        let newborn = newborn.sum::<f64>() / f64::from(HATCHES_SAMPLED);
        let eggs = self.eggs.len() + self.bots.iter().filter(|bot| bot.airdrop.is_some()).count();
        let today = self.books.mine.pool.weight as f64 / MILLI as f64;
        self.attack_by_day.push(today);
        let earlier = self.attack_by_day[(self.day as usize).saturating_sub(TREND_DAYS)];
        self.expected_attack = today + eggs as f64 * newborn + 2.0 * (today - earlier).max(0.0);
    }

    pub(super) fn ceiling(&self, stats: Stats) -> f64 {
        stats.ceiling_milli(&self.settings.terms.formula) as f64 / MILLI as f64
    }

    /// The attack that raising a card to `level` would add.
    fn room(&self, stats: Stats, level: u8) -> f64 {
        (self.ceiling(Stats { level, ..stats }) * FULL_ENOUGH - attack(&stats)).max(0.0)
    }

    /// What `gain` more attack will mine in `days`.
    pub(super) fn mining(&self, gain: f64, days: f64) -> f64 {
        self.daily_mining * days.max(0.0) * gain / (self.expected_attack + gain.abs()).max(1.0)
    }

    /// The days of mining that a bot counts on.
    pub(super) fn horizon(&self, id: usize) -> f64 {
        let bot = &self.bots[id];
        bot.patience.min(self.days.min(bot.leaves_on).saturating_sub(self.day).into())
    }

    /// The level that gains the most within the bot's means, if any gains.
    pub(super) fn best_project(&self, id: usize, start: Stats) -> Option<Project> {
        // Between equals a fight adds this much to each side, and a card is drawn about as often
        // as it challenges.
        let growth_a_challenge = (WIN_PCT - LOSS_PCT) as f64 / 100.0;
        let (bot, terms) = (&self.bots[id], &self.settings.terms);
        let (mut card, mut upgrades, mut best) = (CardState::new(start), 0.0, None::<Project>);
        loop {
            let room = self.room(start, card.stats.level);
            let challenges = (room / attack(&start)).ln_1p() / growth_a_challenge;
            let cost = upgrades + challenges * CHALLENGE_FEE_MST as f64;
            if cost > self.mst(bot.mst) {
                return best;
            }
            let days = self.horizon(id) - challenges / bot.style.challenges_a_day() as f64;
            let gain = self.mining(room, days) - cost;
            if gain > best.map_or(0.0, |best| best.gain) {
                best = Some(Project { level: card.stats.level, gain });
            }
            let Ok(price) = card.upgrade_cost(terms) else { return best };
            upgrades += self.mst(price);
            card.stats.boost(Boost::Upgrade, &terms.formula);
        }
    }

    /// A planner with nothing to raise counts a part of what raising this card would gain.
    pub(super) fn card_worth(&self, id: usize, stats: Stats) -> f64 {
        const PART_OF_GAIN: f64 = 0.1;
        let bot = &self.bots[id];
        let is_free = bot.style.plans() && bot.project.is_none() && bot.eggs_hatching == 0;
        let project = is_free.then(|| self.best_project(id, stats)).flatten();
        self.mining(attack(&stats), self.horizon(id))
            + project.map_or(0.0, |project| project.gain * PART_OF_GAIN)
    }

    pub(super) fn hatch_inputs(&self, signs: SignRange, incubator: Incubator) -> HatchInputs {
        let (odds, formula) = (self.settings.tuning.odds, self.settings.terms.formula);
        HatchInputs { signs, incubator, odds, formula }
    }

    /// The same rolls every time, so that incubators are compared fairly.
    fn samples(&self, signs: SignRange, incubator: Incubator) -> impl Iterator<Item = Stats> {
        let (inputs, mut dice) = (self.hatch_inputs(signs, incubator), crowd::dice(0));
        (0..HATCHES_SAMPLED).map(move |_| hatch::hatch(&inputs, &mut dice))
    }

    /// The incubator that the bot can afford and gains most by, with the card's expected worth.
    pub(super) fn best_incubator(&self, id: usize, signs: SignRange) -> Option<(Incubator, f64)> {
        let appraise = |incubator: Incubator| {
            let all: f64 = self.samples(signs, incubator).map(|it| self.card_worth(id, it)).sum();
            (incubator, all / f64::from(HATCHES_SAMPLED))
        };
        let gain = |(it, worth): &(Incubator, f64)| worth - it.prop().price_mst() as f64;
        [Incubator::General, Incubator::Advanced, Incubator::Super]
            .into_iter()
            .filter(|incubator| self.can_afford(id, incubator.prop()))
            .map(appraise)
            .max_by(|a, b| gain(a).total_cmp(&gain(b)))
    }
}
