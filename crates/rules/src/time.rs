//! Game time. Instants are Unix seconds from the chain's clock; spans are game seconds, which the
//! time scale shortens.

use crate::{Refusal, Result, ensure};

pub const MINUTE: u32 = 60;
pub const HOUR: u32 = 60 * MINUTE;
pub const DAY: u32 = 24 * HOUR;

/// How many game seconds pass in a real one. Fixed at set-up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "anchor",
    derive(anchor_lang::AnchorSerialize, anchor_lang::AnchorDeserialize, anchor_lang::InitSpace)
)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct TimeScale {
    pub factor: u32,
}

impl TimeScale {
    pub const REAL: Self = Self { factor: 1 };
    /// A day in a minute.
    pub const MAX_FACTOR: u32 = 1_440;

    pub fn check(self) -> Result<()> {
        ensure((1..=Self::MAX_FACTOR).contains(&self.factor), Refusal::TimeScaleOutOfBounds)
    }

    /// The real seconds that a span of game time takes, rounded up.
    pub fn real_secs(self, game_secs: u32) -> i64 {
        game_secs.div_ceil(self.factor.max(1)).into()
    }

    /// The instant at which a timer of `game_secs`, started at `start`, runs out.
    pub fn after(self, start: i64, game_secs: u32) -> i64 {
        start.saturating_add(self.real_secs(game_secs))
    }

    /// The game seconds from `start` to `end`, or 0 if `end` is not later.
    pub fn elapsed(self, start: i64, end: i64) -> u64 {
        let real = u64::try_from(end.saturating_sub(start)).unwrap_or(0);
        real.saturating_mul(self.factor.into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_scaled_timer_never_ends_early() {
        let scale = TimeScale { factor: 7 };
        assert_eq!(scale.after(100, 15), 103);
        assert_eq!(scale.elapsed(100, 103), 21);
        assert_eq!(scale.elapsed(103, 100), 0);
    }

    #[test]
    fn the_scale_is_bounded() {
        let accepted = [0, 1, 1_440, 1_441].map(|factor| TimeScale { factor }.check().is_ok());
        assert_eq!(accepted, [false, true, true, false]);
    }
}
