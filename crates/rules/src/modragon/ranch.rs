//! One player's stationed dragons: their power, their stones and their breeding pairs.

use super::handbook::{self, FormCounts};
use super::{Dragon, Habitat, Mines, Refusal, Result, Settings};
use crate::pool::Share;
use crate::time::TimeScale;
use crate::{ensure, math};

/// How many pairs one wallet can have breeding at once.
pub const MAX_PAIRS: usize = 5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(
    feature = "anchor",
    derive(anchor_lang::AnchorSerialize, anchor_lang::AnchorDeserialize, anchor_lang::InitSpace)
)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
pub struct Ranch {
    /// How many dragons are stationed.
    pub dragons: u32,
    /// By quality, how many different forms they have.
    pub distinct_forms: [u16; 5],
    /// The handbook's bonus, which counts in every habitat.
    pub bonus: u32,
    /// By habitat, the sum of their abilities.
    pub abilities: [u64; 5],
    /// By habitat. A share's weight is the player's power there: abilities plus the bonus.
    pub shares: [Share; 5],
    /// When each of the five nests is free again.
    pub nests_free_at: [i64; 5],
}

impl Ranch {
    pub fn power(&self, habitat: Habitat) -> u64 {
        self.shares[habitat.index()].weight
    }

    pub fn station(
        &mut self,
        dragon: &Dragon,
        counts: &mut FormCounts,
        mines: &mut Mines,
        now: i64,
        settings: &Settings,
        scale: TimeScale,
    ) -> Result<()> {
        let count = &mut counts[usize::from(dragon.form.index())];
        *count = count.checked_add(1).ok_or(Refusal::TooManyOfOneForm)?;
        self.distinct_forms[dragon.quality.index()] += u16::from(*count == 1);
        self.dragons += 1;
        self.replace_ability(dragon.habitat(), 0, dragon.ability)?;
        self.reweigh_all(mines, now, settings, scale)
    }

    pub fn recall(
        &mut self,
        dragon: &Dragon,
        counts: &mut FormCounts,
        mines: &mut Mines,
        now: i64,
        settings: &Settings,
        scale: TimeScale,
    ) -> Result<()> {
        ensure(!dragon.is_breeding(now), Refusal::DragonIsBreeding)?;
        let count = &mut counts[usize::from(dragon.form.index())];
        *count = count.checked_sub(1).ok_or(Refusal::NotStationedByYou)?;
        self.distinct_forms[dragon.quality.index()] -= u16::from(*count == 0);
        self.dragons -= 1;
        self.replace_ability(dragon.habitat(), dragon.ability, 0)?;
        self.reweigh_all(mines, now, settings, scale)
    }

    /// Takes in the new ability of a stationed dragon that has grown.
    pub fn regrade(
        &mut self,
        dragon: &Dragon,
        old_ability: u32,
        mines: &mut Mines,
        now: i64,
        settings: &Settings,
        scale: TimeScale,
    ) -> Result<()> {
        self.replace_ability(dragon.habitat(), old_ability, dragon.ability)?;
        self.reweigh(dragon.habitat(), mines, now, settings, scale)
    }

    /// The base units of stone that [`Self::claim`] would give at `now`.
    pub fn claimable(&self, habitat: Habitat, mines: &Mines, now: i64, scale: TimeScale) -> u64 {
        let mut mines = *mines;
        mines.accrue(habitat, now, scale).owed(&self.shares[habitat.index()])
    }

    /// The base units of stone that this ranch mines in a game day, as things stand.
    pub fn daily_stones(&self, habitat: Habitat, mines: &Mines) -> u64 {
        let all = u64::from(mines.stones_a_day[habitat.index()]) * super::STONE;
        // The division fails only in an empty habitat, where nobody mines.
        math::mul_div_down(all, self.power(habitat), mines.total_power(habitat)).unwrap_or(0)
    }

    /// Takes everything mined in `habitat`, and returns it in base units of stone.
    pub fn claim(
        &mut self,
        habitat: Habitat,
        mines: &mut Mines,
        now: i64,
        scale: TimeScale,
    ) -> Result<u64> {
        let amount =
            mines.accrue(habitat, now, scale).claim(&mut self.shares[habitat.index()], u64::MAX);
        ensure(amount > 0, Refusal::NothingToClaim)?;
        mines.claimed[habitat.index()] += amount;
        Ok(amount)
    }

    /// Refuses unless the ranch can be forgotten with no loss to its player.
    pub fn check_empty(&self, mines: &Mines) -> Result<()> {
        let claimed =
            mines.pools.iter().zip(&self.shares).all(|(pool, share)| pool.owed(share) == 0);
        ensure(self.dragons == 0 && claimed, Refusal::RanchNotEmpty)
    }

    pub(super) fn free_nest(&self, now: i64) -> Result<usize> {
        self.nests_free_at.iter().position(|&free_at| free_at <= now).ok_or(Refusal::TooManyPairs)
    }

    fn replace_ability(&mut self, habitat: Habitat, old: u32, new: u32) -> Result<()> {
        let sum = &mut self.abilities[habitat.index()];
        *sum = math::add(math::sub(*sum, old.into())?, new.into())?;
        Ok(())
    }

    fn reweigh_all(
        &mut self,
        mines: &mut Mines,
        now: i64,
        settings: &Settings,
        scale: TimeScale,
    ) -> Result<()> {
        self.bonus = handbook::bonus(&self.distinct_forms);
        Habitat::ALL
            .into_iter()
            .try_for_each(|habitat| self.reweigh(habitat, mines, now, settings, scale))
    }

    fn reweigh(
        &mut self,
        habitat: Habitat,
        mines: &mut Mines,
        now: i64,
        settings: &Settings,
        scale: TimeScale,
    ) -> Result<()> {
        let power = math::add(self.abilities[habitat.index()], self.bonus.into())?;
        mines.reweigh(habitat, &mut self.shares[habitat.index()], power, now, settings, scale)
    }
}
