//! The rules that all the games share.

use sha2::{Digest, Sha256};
use trine_rules::draw::{self, DrawId, Schedule};
use trine_rules::pool::{Pool, Share};
use trine_rules::time::TimeScale;
use trine_rules::{governance, math};

rules! {
    round_time(schedule: Schedule, round: u64) => schedule.time_of(round),
    latest_round_at(schedule: Schedule, time: i64) => schedule.latest_round_at(time),
    move_after_secs() => draw::MOVE_AFTER_SECS,
    draw_seed(
        program: [u8; 32],
        purpose: String,
        holder: [u8; 32],
        due_at: i64,
        value: [u8; 32],
    ) => {
        let id = DrawId { program: &program, purpose: purpose.as_bytes(), holder: &holder, due_at };
        draw::seed(id, &value, sha256)
    },
    check_time_scale(scale: TimeScale) => scale.check()?,
    check_lead(lead_secs: u32) => governance::check_lead(lead_secs)?,
    check_delay(delay_secs: u32) => governance::check_delay(delay_secs)?,
    check_base_uri(base_uri: String) => governance::check_base_uri(&base_uri)?,
    real_secs(scale: TimeScale, game_secs: u32) => scale.real_secs(game_secs),
    base_units(whole: u64, decimals: u8) => math::base_units(whole, decimals)?,
    pool_owed(pool: Pool, share: Share) => pool.owed(&share),
}

fn sha256(parts: &[&[u8]]) -> [u8; 32] {
    parts.iter().fold(Sha256::new(), Sha256::chain_update).finalize().into()
}
