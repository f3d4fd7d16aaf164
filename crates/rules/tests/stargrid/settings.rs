use trine_rules::stargrid::*;

#[test]
fn the_defaults_are_within_their_bounds() {
    assert_eq!(Settings::default().check(), Ok(()));
    assert_eq!(Pace::default().check(), Ok(()));
}

#[test]
fn each_setting_out_of_bounds_is_refused_by_name() {
    let refuses = |refusal, change: fn(&mut Settings)| {
        let mut settings = Settings::default();
        change(&mut settings);
        assert_eq!(settings.check(), Err(refusal));
    };
    refuses(Refusal::FloorOutOfBounds, |it| it.floor_prices.bdark = 0);
    refuses(Refusal::FloorOutOfBounds, |it| it.floor_prices.earth = 10_000_000_001);
    refuses(Refusal::LeastPrepaymentOutOfBounds, |it| it.least_prepayment_en = 0);
    refuses(Refusal::StakeOutOfBounds, |it| it.counter_stake.earth = 0);
    refuses(Refusal::StakeOutOfBounds, |it| it.max_batch = 101);
    refuses(Refusal::RoleOutOfBounds, |it| it.raider_bps = 10_001);
    refuses(Refusal::RoleOutOfBounds, |it| it.raider_attack = 0);
    refuses(Refusal::ActionOutOfBounds, |it| it.action_secs = 59);
    refuses(Refusal::ActionOutOfBounds, |it| it.max_steps = 17);
    refuses(Refusal::TrustOutOfBounds, |it| it.trust_bps = 501);
    refuses(Refusal::TrustOutOfBounds, |it| it.trust_cap_bps = 5_001);
    refuses(Refusal::CombatOutOfBounds, |it| it.base_damage = 0);
    refuses(Refusal::CombatOutOfBounds, |it| it.truce_secs = 21_601);
    refuses(Refusal::IdleOutOfBounds, |it| it.idle_periods = 0);
}

#[test]
fn a_decay_that_would_pass_the_caps_is_refused() {
    let pace = Pace::default();
    assert_eq!(Pace { decay_bps: 9_999, ..pace }.check(), Err(Refusal::DecayOutOfBounds));
    assert_eq!(Pace { planet_growth: 0, ..pace }.check(), Err(Refusal::GrowthOutOfBounds));
    assert_eq!(Pace { level_step: 0, ..pace }.check(), Err(Refusal::GrowthOutOfBounds));
}

#[test]
fn the_highest_floor_fits_a_mint_with_nine_decimals() {
    let mut grid = crate::grid_in(0);
    grid.settings.floor_prices.blight = 10_000 * ONE;
    assert_eq!(Period::open(1, &grid).unwrap().floors.blight, 1_000_000_000_000_000_000);
}
