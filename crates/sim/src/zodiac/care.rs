//! A bot's daily round of its cards: projects, upgrades and happy water.

use anyhow::Result;
use trine_rules::zodiac::card::Stats;
use trine_rules::zodiac::care;
use trine_rules::zodiac::shop::Prop;

use super::World;
use super::bots::Style;
use super::money::Sink;
use super::worth::{FULL_ENOUGH, attack};

impl World {
    pub(super) fn look_after_cards(&mut self, id: usize) -> Result<()> {
        let style = self.bots[id].style;
        if style == Style::Holder {
            return Ok(());
        }
        if style.plans() {
            self.review_project(id);
        }
        for card in self.bots[id].cards.clone() {
            let aim = self.bots[id].project.filter(|it| it.0 == card).map(|(_, level)| level);
            self.upgrade(id, card, aim)?;
            self.drink(id, card)?;
            if style == Style::Ring && self.ring_arranges {
                self.take_ring_position(card)?;
            } else if style.challenges_a_day() > 0 {
                self.take_position(id, card, aim.is_some())?;
            }
        }
        Ok(())
    }

    /// Goes on with the card that gains most from here, whatever has been spent on another.
    fn review_project(&mut self, id: usize) {
        let appraise = |&card: &usize| Some((card, self.best_project(id, self.stats(card))?));
        let all = self.bots[id].cards.iter().filter_map(appraise);
        let best = all.max_by(|a, b| a.1.gain.total_cmp(&b.1.gain));
        self.bots[id].project = best.map(|(card, project)| (card, project.level));
    }

    pub(super) fn stats(&self, card: usize) -> Stats {
        self.cards[card].state.stats
    }

    /// `aim` is a project's level. A project upgrades early, so that no win is cut short.
    fn upgrade(&mut self, id: usize, card: usize, aim: Option<u8>) -> Result<()> {
        /// Without a project, a bot expects to use this much of the new room in time.
        const ROOM_USED: f64 = 0.25;
        let terms = self.settings.terms;
        while let Ok(cost) = self.cards[card].state.upgrade_cost(&terms) {
            let stats = self.stats(card);
            let (ceiling, level) = (self.ceiling(stats), stats.level);
            let wanted = match aim {
                Some(aim) => level < aim && attack(&stats) > ceiling * 0.3,
                None => {
                    let room = self.ceiling(Stats { level: level + 1, ..stats }) - ceiling;
                    attack(&stats) > ceiling * FULL_ENOUGH
                        && self.mining(room * ROOM_USED, self.horizon(id)) > self.mst(cost)
                }
            };
            if !wanted || cost > self.bots[id].mst {
                break;
            }
            let state = &mut self.cards[card].state;
            let mut arena = state.seating().ok().map(|it| self.fields[it.field as usize].arena());
            care::upgrade(state, cost, arena.as_mut(), &mut self.books, &terms, self.now)?;
            let cost = self.pay(id, cost, Sink::Upgrades);
            self.cards[card].net -= cost;
            self.cards[card].upgrades_cost += cost;
        }
        Ok(())
    }

    fn drink(&mut self, id: usize, card: usize) -> Result<()> {
        let terms = self.settings.terms;
        let Ok(after) = self.cards[card].state.after_drink(&terms.formula, self.now) else {
            return Ok(());
        };
        let gain = attack(&after) - attack(&self.stats(card));
        let pays = self.mining(gain, self.horizon(id)) > Prop::HappyWater.price_mst() as f64;
        if pays && self.can_afford(id, Prop::HappyWater) {
            let cost = self.buy_prop(id, Prop::HappyWater, Sink::Water)?;
            let (state, purse) = (&mut self.cards[card].state, &mut self.bots[id].purse);
            let mut arena = state.seating().ok().map(|it| self.fields[it.field as usize].arena());
            care::drink(state, arena.as_mut(), purse, &mut self.books, &terms, self.now)?;
            self.cards[card].net -= cost;
            let used = self.used(cost, gain);
            self.features.water.record(used);
        }
        Ok(())
    }
}
