//! The rules that all the games share.

use sha2::{Digest, Sha256};
use trine_rules::draw::{self, DrawId, Schedule};
use trine_rules::pool::{Pool, Share};
use trine_rules::time::TimeScale;
use trine_rules::{governance, math};

use crate::Address;

rules! {
    enums: [],

    round_time(schedule: Schedule, round: u64) => schedule.time_of(round),
    latest_round_at(schedule: Schedule, time: i64) => schedule.latest_round_at(time),
    /// How long a provider must be silent before a draw may move to another.
    move_after_secs() => draw::MOVE_AFTER_SECS,
    /// From when a draw can be ended without its randomness.
    draw_expires_at(due_at: i64) => draw::expires_at(due_at),
    draw_seed(
        program: Address,
        purpose: String,
        holder: Address,
        due_at: i64,
        value: [u8; 32],
    ) => {
        let (program, purpose, holder) = (&program.0, purpose.as_bytes(), &holder.0);
        let id = DrawId { program, purpose, holder, due_at };
        draw::seed(id, &value, sha256)
    },
    check_time_scale(scale: TimeScale) => scale.check()?,
    check_lead(lead_secs: u32) => governance::check_lead(lead_secs)?,
    check_delay(delay_secs: u32) => governance::check_delay(delay_secs)?,
    check_base_uri(base_uri: String) => governance::check_base_uri(&base_uri)?,
    check_collection_name(name: String) => governance::check_collection_name(&name)?,
    check_collection_symbol(symbol: String) => governance::check_collection_symbol(&symbol)?,
    check_royalty(bps: u16, has_recipient: bool) => governance::check_royalty(bps, has_recipient)?,
    check_pause_reason(reason: String) => governance::check_pause_reason(&reason)?,
    /// The real seconds that a span of game time takes.
    real_secs(scale: TimeScale, game_secs: u32) => scale.real_secs(game_secs),
    base_units(whole: u64, decimals: u8) => math::base_units(whole, decimals)?,
    /// What a share of a reward pool could claim, as of the pool's last update.
    pool_owed(pool: Pool, share: Share) => pool.owed(&share),
}

pub(crate) fn sha256(parts: &[&[u8]]) -> [u8; 32] {
    parts.iter().fold(Sha256::new(), Sha256::chain_update).finalize().into()
}
