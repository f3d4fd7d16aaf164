//! Stationing, mining, growth and breeding.

use modragon::Creature;
use trine_harness::Wallet;
use trine_rules::modragon::{Dragon, Habitat, Quality};

use super::{Modragon, is_stationed};
use crate::dice::Dice;
use crate::subject::{Call, Move, send};

/// Breeding stops at this many, because a mint costs as much as many steps.
const POPULATION: usize = 50;

impl Modragon {
    pub fn open_player(&self, dice: &mut Dice) -> Option<Move> {
        let owner = self.stage.anyone(dice);
        dice.provided(self.ranch(owner.key()).is_none())?;
        send(Call::new(owner, self.world.open_player(owner.key())))
    }

    pub fn close_player(&self, dice: &mut Dice) -> Option<Move> {
        let (_, player) = dice.pick(&self.players, |player| player.ranch.dragons == 0)?;
        let owner = self.stage.mostly(player.owner, dice);
        send(Call::new(owner, self.world.close_player(owner.key())))
    }

    pub fn station(&self, dice: &mut Dice) -> Option<Move> {
        let (owner, creature) = self.dragon(dice, |creature, _| !is_stationed(creature))?;
        send(Call::new(owner, self.world.station(owner.key(), creature.mint)))
    }

    pub fn recall(&self, dice: &mut Dice) -> Option<Move> {
        let (owner, creature) = self.dragon(dice, |creature, _| is_stationed(creature))?;
        self.stage.open(creature.mint, owner.key());
        send(Call::new(owner, self.world.recall(owner.key(), creature.mint)))
    }

    pub fn claim(&self, dice: &mut Dice) -> Option<Move> {
        let habitat = dice.among(&Habitat::ALL);
        let (_, player) = dice.pick(&self.players, |it| self.claimable(&it.ranch, habitat) > 0)?;
        let owner = self.stage.mostly(player.owner, dice);
        self.stage.open(self.stone(habitat), owner.key());
        send(Call::new(owner, self.world.claim(owner.key(), habitat)))
    }

    pub fn level_up(&self, dice: &mut Dice) -> Option<Move> {
        let (owner, creature) = self.dragon(dice, |_, dragon| dragon.level < dragon.level_cap())?;
        let (level, cap) = creature.dragon.map_or((1, 5), |it| (it.level, it.level_cap()));
        let to = if dice.one_in(2) { cap } else { dice.between(level..=cap + 1) };
        send(Call::new(owner, self.world.level_up(owner.key(), creature.mint, to, dice.limit())))
    }

    pub fn star_up(&self, dice: &mut Dice) -> Option<Move> {
        let (owner, creature) =
            self.dragon(dice, |_, dragon| dragon.level == dragon.level_cap())?;
        send(Call::new(owner, self.world.star_up(owner.key(), creature.mint, dice.limit())))
    }

    pub fn breed(&self, dice: &mut Dice) -> Option<Move> {
        (self.creatures.len() + self.breedings.len() < POPULATION).then_some(())?;
        let fertile = |it: &Creature| is_stationed(it) && it.egg.quality != Quality::Legendary;
        let (owner, first) = self.dragon(dice, |creature, _| fertile(creature))?;
        let (_, second) = dice.pick(&self.creatures, |second| {
            fertile(second)
                && second.stationed_by == first.stationed_by
                && second.mint != first.mint
        })?;
        send(Call::new(owner, self.world.breed(owner.key(), first.mint, second.mint, dice.limit())))
    }

    pub fn expire_hatch(&self, dice: &mut Dice) -> Option<Move> {
        let (_, egg) = dice.pick(&self.creatures, |egg| {
            egg.draw.is_some_and(|draw| self.stage.is_expiring(&draw))
                && self.stage.owners.contains_key(&egg.mint)
        })?;
        let owner = self.stage.mostly(self.stage.owner_of(egg.mint), dice);
        send(Call::new(owner, self.world.expire_hatch(owner.key(), egg.mint)))
    }

    pub fn expire_breeding(&self, dice: &mut Dice) -> Option<Move> {
        let (address, breeding) =
            dice.pick(&self.breedings, |it| self.stage.is_expiring(&it.draw))?;
        let owner = self.stage.mostly(breeding.owner, dice);
        send(Call::new(owner, self.world.expire_breeding(owner.key(), address)))
    }

    /// Mostly a hatched dragon that `fits` and is not burned, and mostly its owner.
    fn dragon(
        &self,
        dice: &mut Dice,
        fits: impl Fn(&Creature, &Dragon) -> bool,
    ) -> Option<(&Wallet, &Creature)> {
        let (_, creature) = dice.pick(&self.creatures, |it| {
            it.dragon.as_ref().is_some_and(|dragon| fits(it, dragon))
                && self.stage.owners.contains_key(&it.mint)
        })?;
        Some((self.stage.mostly(self.stage.owner_of(creature.mint), dice), creature))
    }
}
