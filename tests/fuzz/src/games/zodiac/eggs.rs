//! The airdrop, the auction and hatching.

use trine_harness::Pubkey;
use trine_rules::zodiac::hatch::Incubator;
use trine_rules::zodiac::shop::Prop;

use super::Zodiac;
use crate::dice::Dice;
use crate::subject::{Move, send};

/// No lot is opened while this many cards, eggs and lots exist, so that cards meet often.
const POPULATION: usize = 26;

impl Zodiac {
    pub fn commit_airdrop(&self, dice: &mut Dice) -> Option<Move> {
        dice.provided(self.ledger.airdrop_root.is_none())?;
        send(self.stage.as_authority(self.world.commit_airdrop(self.airdrop.root())))
    }

    pub fn claim_airdrop(&self, dice: &mut Dice) -> Option<Move> {
        let (_, player) = dice.pick(&self.players, |player| !player.purse.airdrop_claimed)?;
        let rank = self.stage.wallets.keys().position(|wallet| *wallet == player.owner)? as u32 + 1;
        send(self.mostly(player.owner, dice).claim_airdrop(rank, self.airdrop.proof(rank)))
    }

    pub fn release_eggs(&self, _: &mut Dice) -> Option<Move> {
        send(self.world.release_eggs())
    }

    pub fn open_lot(&self, dice: &mut Dice) -> Option<Move> {
        let supply = &self.ledger.books.eggs;
        dice.provided(supply.lots_to_open(&self.config.settings.tuning) > 0)?;
        (self.cards.len() + self.eggs.len() + self.lots.len() < POPULATION).then_some(())?;
        let next = supply.lots_opened + 1;
        send(self.world.open_lot(if dice.careless() { dice.amount(next) } else { next }))
    }

    pub fn bid(&self, dice: &mut Dice) -> Option<Move> {
        let (_, lot) = dice.pick(&self.lots, |lot| !lot.bidding.has_ended(self.stage.now()))?;
        let least = lot.bidding.least_bid(self.terms()).ok()?;
        let amount = (least - 1).saturating_add(dice.amount(least / 2));
        send(self.anyone(dice).bid(lot.number, amount))
    }

    pub fn close_lot(&self, dice: &mut Dice) -> Option<Move> {
        let (_, lot) = dice.pick(&self.lots, |lot| lot.bidding.has_ended(self.stage.now()))?;
        send(self.world.close_lot(lot.number))
    }

    pub fn incubate(&self, dice: &mut Dice) -> Option<Move> {
        let incubator = dice.among(&[Incubator::General, Incubator::Advanced, Incubator::Super]);
        let (address, egg) = dice.pick(&self.eggs, |egg| {
            egg.incubation.is_none() && self.has(egg.owner, incubator.prop())
        })?;
        send(self.mostly(egg.owner, dice).incubate(address, incubator))
    }

    pub fn use_cradle(&self, dice: &mut Dice) -> Option<Move> {
        let soon = self.terms().time_scale.after(self.stage.now(), 1_000);
        let (address, egg) = dice.pick(&self.eggs, |egg| {
            let far = egg.incubation.is_some_and(|incubation| incubation.draw.due_at > soon);
            far && self.has(egg.owner, Prop::Cradle)
        })?;
        send(self.mostly(egg.owner, dice).use_cradle(address))
    }

    pub fn hatch_egg(&self, dice: &mut Dice) -> Option<Move> {
        let (address, _) = dice.pick(&self.eggs, |egg| {
            egg.incubation.is_some_and(|incubation| self.stage.can_settle(&incubation.draw))
        })?;
        send(self.world.hatch_egg(address))
    }

    pub fn expire_egg(&self, dice: &mut Dice) -> Option<Move> {
        let (address, egg) = dice.pick(&self.eggs, |egg| {
            egg.incubation.is_some_and(|incubation| self.stage.is_expiring(&incubation.draw))
        })?;
        send(self.mostly(egg.owner, dice).expire_egg(address))
    }

    pub fn discard_egg(&self, dice: &mut Dice) -> Option<Move> {
        let (address, egg) = dice.pick(&self.eggs, |egg| egg.incubation.is_none())?;
        send(self.mostly(egg.owner, dice).discard_egg(address))
    }

    pub fn has(&self, wallet: Pubkey, prop: Prop) -> bool {
        self.player(wallet).is_some_and(|player| player.purse.props[prop as usize] > 0)
    }
}
