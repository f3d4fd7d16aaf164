//! The deployment's numbers at one instant.

use super::{Constants, Pace, Settings};
use crate::governance::DEFAULT_LEAD_SECS;
use crate::time::DAY;

impl Constants {
    /// The real length of a period.
    pub fn period_secs(&self) -> i64 {
        self.pace.time_scale.real_secs(DAY)
    }

    pub fn period_at(&self, time: i64) -> u32 {
        let since_opening = u64::try_from(time.saturating_sub(self.opened_at)).unwrap_or(0);
        u32::try_from(since_opening / self.period_secs().unsigned_abs()).unwrap_or(u32::MAX)
    }

    /// The first second of `period`, which is also when the one before it ends.
    pub fn start_of(&self, period: u32) -> i64 {
        self.opened_at.saturating_add(i64::from(period).wrapping_mul(self.period_secs()))
    }
}

/// What every transition needs to know about the deployment and the clock.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    pub constants: Constants,
    pub settings: Settings,
    pub now: i64,
    /// The period in progress.
    pub period: u32,
    /// The real seconds that a draw waits for its randomness.
    pub lead_secs: u32,
    pub paused: bool,
    /// When the last pause ended, or 0.
    pub resumed_at: i64,
}

impl Grid {
    /// A game with the default lead that has never been paused.
    pub fn new(constants: &Constants, settings: &Settings, now: i64) -> Self {
        Self {
            constants: *constants,
            settings: *settings,
            now,
            period: constants.period_at(now),
            lead_secs: DEFAULT_LEAD_SECS,
            paused: false,
            resumed_at: 0,
        }
    }

    pub fn pace(&self) -> &Pace {
        &self.constants.pace
    }

    /// When a timer of `game_secs` that starts now runs out.
    pub fn after(&self, game_secs: u32) -> i64 {
        self.pace().time_scale.after(self.now, game_secs)
    }
}
