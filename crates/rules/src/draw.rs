//! When a draw's randomness arrives, and the seed that it gives.

use crate::time::DAY;

/// Real seconds for which a provider must be silent before a draw may move to another.
pub const MOVE_AFTER_SECS: i64 = 7 * DAY as i64;

/// Real seconds from when the game made a draw due until it expires.
pub const EXPIRE_AFTER_SECS: i64 = 30 * DAY as i64;
/// Real seconds that randomness must leave for settling before its draw expires.
pub const SETTLE_WINDOW_SECS: i64 = 7 * DAY as i64;
/// The most that a chain's clock is believed to lag behind a beacon.
const MAX_CLOCK_LAG_SECS: i64 = DAY as i64;

/// From when a draw can be ended without its randomness. Nothing that a provider does changes it.
pub fn expires_at(due_at: i64) -> i64 {
    due_at.saturating_add(EXPIRE_AFTER_SECS)
}

/// Whether randomness that exists from `ready_at` leaves the whole window for settling.
pub fn is_in_time(due_at: i64, ready_at: i64) -> bool {
    ready_at <= expires_at(due_at) - SETTLE_WINDOW_SECS
}

/// A drand beacon's timetable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "anchor",
    derive(anchor_lang::AnchorSerialize, anchor_lang::AnchorDeserialize, anchor_lang::InitSpace)
)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
pub struct Schedule {
    /// When round 1 is published.
    pub genesis_at: i64,
    pub period_secs: u32,
}

impl Schedule {
    /// When `round` is published.
    pub fn time_of(self, round: u64) -> i64 {
        let since_genesis = round.saturating_sub(1).saturating_mul(self.period_secs.into());
        self.genesis_at.saturating_add_unsigned(since_genesis)
    }

    /// The first round published at or after `time`.
    pub fn first_round_from(self, time: i64) -> u64 {
        let since_genesis = u64::try_from(time.saturating_sub(self.genesis_at)).unwrap_or(0);
        since_genesis.div_ceil(self.period_secs.max(1).into()) + 1
    }

    /// The newest round published by `time`, or 0 before genesis.
    pub fn latest_round_at(self, time: i64) -> u64 {
        self.first_round_from(time.saturating_add(1)) - 1
    }

    /// Whether a beacon could be keeping this timetable: it has begun, and it has published no
    /// round of the far future.
    pub fn can_be_real(self, now: i64, newest_round: u64) -> bool {
        self.genesis_at <= now
            && self.time_of(newest_round) <= now.saturating_add(MAX_CLOCK_LAG_SECS)
    }

    /// The round that a draw binds to.
    ///
    /// The chain's clock can run late, and then a round that looks like the future is already
    /// public. The lead covers a small lag, and the newest posted round proves a larger one.
    pub fn round_for(self, due_at: i64, now: i64, newest_round: u64, lead_secs: u32) -> u64 {
        let known = if newest_round == 0 { now } else { now.max(self.time_of(newest_round)) };
        self.first_round_from(due_at.max(known.saturating_add(lead_secs.into())))
    }
}

/// What sets one draw apart from every other that shares its random value.
#[derive(Clone, Copy, Debug)]
pub struct DrawId<'a> {
    pub program: &'a [u8; 32],
    /// What the draw decides, such as `hatch`.
    pub purpose: &'a [u8],
    /// The account that held the draw. It never holds two of one purpose due at the same time.
    pub holder: &'a [u8; 32],
    pub due_at: i64,
}

/// The seed of a draw's dice. `sha256` hashes the parts that it is given as one message; the
/// caller supplies it because a program has a system call for that.
pub fn seed(id: DrawId, value: &[u8; 32], sha256: impl FnOnce(&[&[u8]]) -> [u8; 32]) -> [u8; 32] {
    // The purpose is the only part of variable length, so no two draws give the same message.
    sha256(&[b"trine:draw", id.program, id.holder, &id.due_at.to_le_bytes(), value, id.purpose])
}

#[cfg(test)]
mod tests {
    use super::*;

    const BEACON: Schedule = Schedule { genesis_at: 1_000, period_secs: 3 };

    #[test]
    fn rounds_are_numbered_from_one_at_genesis() {
        let times = [999, 1_000, 1_001, 1_003, 1_004];
        assert_eq!(times.map(|time| BEACON.first_round_from(time)), [1, 1, 2, 2, 3]);
        assert_eq!(times.map(|time| BEACON.latest_round_at(time)), [0, 1, 1, 2, 2]);
        assert_eq!(BEACON.time_of(11), 1_030);
    }

    #[test]
    fn a_real_beacon_has_begun_and_is_at_most_a_day_ahead() {
        let cases = [(999, 0), (1_000, 0), (1_000, 28_801), (1_000, 28_802), (1_000, u64::MAX)];
        let real = cases.map(|(now, newest)| BEACON.can_be_real(now, newest));
        assert_eq!(real, [false, true, true, false, false]);
    }

    #[test]
    fn a_draw_binds_to_the_latest_of_its_due_time_the_clock_and_the_newest_round() {
        assert_eq!(BEACON.round_for(1_300, 1_000, 0, 30), 101);
        assert_eq!(BEACON.round_for(1_000, 1_000, 0, 30), 11);
        assert_eq!(BEACON.round_for(1_000, 1_000, 21, 30), 31);
    }
}
