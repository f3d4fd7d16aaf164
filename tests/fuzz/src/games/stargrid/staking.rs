//! Drivers, stakes and Counters.

use stargrid::Stake;
use stargrid_tests::Pilot;
use trine_rules::stargrid::{Attribute, Element, REFUND_LEVEL};

use super::{NOBODY, StarGrid};
use crate::dice::Dice;
use crate::subject::{Move, send};

/// Nobody stakes while this many Counters exist, because a mint costs as much as many steps.
const POPULATION: usize = 18;

impl StarGrid {
    pub fn create_driver(&self, dice: &mut Dice) -> Option<Move> {
        let (wallet, _) = dice.pick(&self.stage.wallets, |it| self.player(it.key()).is_none())?;
        send(self.pilot(wallet).create_driver())
    }

    pub fn stake_liquidity(&self, dice: &mut Dice) -> Option<Move> {
        let live = self.counters.values().filter(|it| self.stage.owners.contains_key(&it.mint));
        (live.count() < POPULATION).then_some(())?;
        let (pilot, _) = self.someone(dice, |_| true)?;
        let batch = dice.amount(self.config.settings.max_batch.into()) as u8;
        let counters = if dice.one_in(2) { 1 } else { batch };
        send(pilot.stake(dice.among(&Element::ALL), counters, dice.limit()))
    }

    pub fn mint_counter(&self, dice: &mut Dice) -> Option<Move> {
        let (address, stake) = dice.pick(&self.stakes, |stake| stake.minting)?;
        let index = if dice.careless() { dice.between(0..=4) } else { stake.state.next_index() };
        send(self.world.mint_counter(address, index))
    }

    pub fn unstake_by_burn(&self, dice: &mut Dice) -> Option<Move> {
        let (address, stake) = dice.pick(&self.stakes, |_| true)?;
        let (_, counter) = dice.pick(&self.counters, |counter| {
            (counter.held_for, counter.state.element) == (NOBODY, stake.state.element)
                && self.stage.owner_of(counter.mint) == stake.depositor
        })?;
        let burn = dice.among(&[Pilot::unstake_by_burn, Pilot::unstake_by_burn_with_origin]);
        send(burn(&self.depositor(stake, dice)?, address, counter.mint))
    }

    pub fn unstake_by_level(&self, dice: &mut Dice) -> Option<Move> {
        let pace = self.config.setup.constants.pace;
        let (_, counter) = dice.pick(&self.counters, |counter| {
            let single = self.stakes.get(&counter.stake).is_some_and(|it| it.state.counters == 1);
            single && counter.state.level(&pace) >= REFUND_LEVEL - 1
        })?;
        let pilot = self.depositor(self.stakes.get(&counter.stake)?, dice)?;
        send(pilot.unstake_by_level(counter.stake, counter.mint))
    }

    pub fn unstake_by_time(&self, dice: &mut Dice) -> Option<Move> {
        let unlocked = |stake: &Stake| stake.state.unlocks_at <= self.stage.now() + 1;
        let (address, stake) = dice.pick(&self.stakes, unlocked)?;
        send(self.depositor(stake, dice)?.unstake_by_time(address))
    }

    pub fn improve_counter(&self, dice: &mut Dice) -> Option<Move> {
        let pace = self.config.setup.constants.pace;
        let (_, counter) = dice.pick(&self.counters, |counter| counter.state.points(&pace) > 0)?;
        let attributes = [Attribute::Move, Attribute::Defence, Attribute::Luck, Attribute::Attack];
        let pilot = self.mostly(self.stage.owner_of(counter.mint), dice)?;
        send(pilot.improve(counter.mint, dice.among(&attributes)))
    }

    pub fn settle_role(&self, dice: &mut Dice) -> Option<Move> {
        let (_, counter) = dice
            .pick(&self.counters, |it| it.draw.is_some_and(|draw| self.stage.can_settle(&draw)))?;
        let round = counter.draw.and_then(|draw| self.stage.round_of(&draw));
        send(self.world.settle_role(counter.mint, round))
    }

    pub fn expire_role(&self, dice: &mut Dice) -> Option<Move> {
        let (_, counter) = dice
            .pick(&self.counters, |it| it.draw.is_some_and(|draw| self.stage.is_expiring(&draw)))?;
        send(self.mostly(self.stage.owner_of(counter.mint), dice)?.expire_role(counter.mint))
    }

    fn depositor(&self, stake: &Stake, dice: &mut Dice) -> Option<Pilot> {
        let pilot = self.mostly(stake.depositor, dice)?;
        self.stage.open(self.world.pool(stake.state.element).lp.address, pilot.key());
        Some(pilot)
    }
}
