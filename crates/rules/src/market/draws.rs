//! Nothing trades while one side could know the result of its draw.

use super::{Refusal, Result};
use crate::ensure;
use crate::stargrid::Role;

/// When an egg that is due at `due_at` stops trading. Its round comes no sooner than that, and the
/// game's lead covers a chain whose clock runs late.
pub fn egg_closes_at(due_at: i64, lead_secs: u32) -> i64 {
    due_at.saturating_sub(lead_secs.into())
}

/// `newest_round_at` is when the newest posted round was published, which proves a clock that runs
/// later still.
pub fn check_egg(due_at: i64, lead_secs: u32, now: i64, newest_round_at: i64) -> Result<()> {
    ensure(now.max(newest_round_at) < egg_closes_at(due_at, lead_secs), Refusal::EggDecided)
}

/// A role's draw is due as soon as it opens, so it leaves no time in which to trade.
pub fn check_role(role: Role) -> Result<()> {
    ensure(role != Role::Drawing, Refusal::RoleUndecided)
}
