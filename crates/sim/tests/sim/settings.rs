//! The numbers that reach the simulator. app/deploy tests the reader itself.

use trine_rules::modragon::Quality;
use trine_sim::settings::{ModragonSettings, StargridSettings, ZodiacSettings};

use crate::*;

#[test]
fn amounts_are_whole_tokens_and_a_stake_follows_from_its_price() {
    let file = saved(&shipped_with(&["mining_fund = \"18 446 744 073 709,551615\""]));
    assert_eq!(file.read::<ZodiacSettings>(Game::Zodiac).unwrap().mining_fund, u64::MAX);
    let sale = file.read::<ModragonSettings>(Game::Modragon).unwrap().sales[4];
    assert_eq!((sale.quality, sale.price), (Quality::Legendary, 1_500_000_000));
    // 10 USDT of a pool that is worth 260,000, and of one that is worth 250,000.
    let stake = file.read::<StargridSettings>(Game::Stargrid).unwrap().tuning.counter_stake;
    assert_eq!((stake.water, stake.earth), (38_461, 40_000));
}

#[test]
fn every_bad_value_is_refused_by_its_key() {
    let file = saved(&shipped_with(&["lots = 0", "mining_fund = \"1,000\""]));
    let message = scenario(Game::Zodiac, 100, 2).play(&file).unwrap_err().to_string();
    let lines: Vec<_> = message.lines().collect();
    assert!(lines[0].contains(".toml: zodiac.tuning.lots: Run from 1 to 100 lots"), "{message}");
    assert!(lines[1].contains(".toml: zodiac.mining_fund: \"1,000\" could mean"), "{message}");
}
