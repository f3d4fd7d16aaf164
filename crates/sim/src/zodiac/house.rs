//! The studio's own cards, which sit unshielded in the Willful field so that no ring is alone there.

use anyhow::Result;
use trine_rules::zodiac::arena::FieldKind;
use trine_rules::zodiac::books::Purse;
use trine_rules::zodiac::hatch::{self, Incubator, SignRange};

use super::World;
use super::bots::{Bot, Style};
use super::eggs::Origin;
use crate::crowd::Account;

/// The wallet that holds them. It is no player, so it never arrives and is left out of the census.
pub fn wallet() -> Bot {
    Bot {
        style: Style::Holder,
        arrives_on: u32::MAX,
        leaves_on: u32::MAX,
        patience: 0.0,
        mst: 0,
        purse: Purse::default(),
        airdrop: None,
        cards: Vec::new(),
        project: None,
        eggs_hatching: 0,
        account: Account::default(),
    }
}

impl World {
    pub(super) fn players(&self) -> &[Bot] {
        &self.bots[..self.bots.len() - 1]
    }

    /// Their eggs are extra ones, and what the studio pays itself for them is left out.
    pub(super) fn seat_house(&mut self, count: u32) -> Result<()> {
        let origin = Origin { bid: None, incubator: Incubator::General, cradled: false };
        let inputs = self.hatch_inputs(SignRange::ALL, origin.incubator);
        for _ in 0..count {
            let stats = hatch::hatch(&inputs, &mut self.dice);
            let card = self.add_card(self.players().len(), stats, origin)?;
            self.join(card, FieldKind::Willful)?;
        }
        Ok(())
    }
}
