//! Approvals between two wallets.

use super::{Grid, PlayerState, Refusal, Result};
use crate::ensure;

/// One of the two wallets of a pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    First,
    Second,
}

impl Side {
    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

/// Which of a pair approves the other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(
    feature = "anchor",
    derive(anchor_lang::AnchorSerialize, anchor_lang::AnchorDeserialize, anchor_lang::InitSpace)
)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
pub struct Approvals {
    pub by_first: bool,
    pub by_second: bool,
}

impl Approvals {
    pub fn by(self, side: Side) -> bool {
        match side {
            Side::First => self.by_first,
            Side::Second => self.by_second,
        }
    }

    /// Whether each counts towards the other's trust bonus.
    pub fn partnered(self) -> bool {
        self.by_first || self.by_second
    }

    pub fn allied(self) -> bool {
        self.by_first && self.by_second
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(
    feature = "anchor",
    derive(anchor_lang::AnchorSerialize, anchor_lang::AnchorDeserialize, anchor_lang::InitSpace)
)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
pub struct TrustState {
    /// The period of the last change.
    pub changed_in: u32,
    /// In force in that period.
    pub earlier: Approvals,
    /// In force after it.
    pub later: Approvals,
}

impl TrustState {
    pub fn in_force(&self, period: u32) -> Approvals {
        if period > self.changed_in { self.later } else { self.earlier }
    }

    /// Gives or ends `side`'s approval, from the next period. Both players must be caught up.
    pub fn set(
        &mut self,
        grid: &Grid,
        side: Side,
        approve: bool,
        players: [&mut PlayerState; 2],
    ) -> Result<()> {
        let unchanged = if approve { Refusal::AlreadyApproved } else { Refusal::NotApproved };
        ensure(self.later.by(side) != approve, unchanged)?;
        let later = match side {
            Side::First => Approvals { by_first: approve, ..self.later },
            Side::Second => Approvals { by_second: approve, ..self.later },
        };
        for player in players {
            player.ensure_caught_up(grid)?;
            let partners = &mut player.next_holdings.partners;
            *partners =
                *partners + u32::from(later.partnered()) - u32::from(self.later.partnered());
        }
        *self = Self { changed_in: grid.period, earlier: self.in_force(grid.period), later };
        Ok(())
    }

    /// Refuses unless the record can be deleted without changing anything.
    pub fn ensure_ended(&self, period: u32) -> Result<()> {
        self.ensure_ended_by(Side::First, period)?;
        self.ensure_ended_by(Side::Second, period)
    }

    /// Refuses while `side`'s own approval counts, or is about to.
    pub fn ensure_ended_by(&self, side: Side, period: u32) -> Result<()> {
        ensure(!self.in_force(period).by(side) && !self.later.by(side), Refusal::TrustInUse)
    }

    /// Ends the approval that `side` receives, so that the record can be deleted at once. Its own
    /// must have run out, so no alliance ends early.
    pub fn decline(
        &mut self,
        grid: &Grid,
        side: Side,
        players: [&mut PlayerState; 2],
    ) -> Result<()> {
        self.ensure_ended_by(side, grid.period)?;
        if self.later.partnered() { self.set(grid, side.other(), false, players) } else { Ok(()) }
    }
}
