//! A studio that wants to keep what its players have in the game.

use anchor_spl::token::ID as TOKEN;
use anchor_spl::token::spl_token::instruction as token;
use stargrid::{AttackSettled, Provider, RoleDrawOpened};
use trine_beacon::{Binding, Source};
use trine_common::SharedSettings;
use trine_harness::{Game, Oracle};

use crate::scenes::*;

/// Alice has attacked Bob, and has paid for the record of his approval and for a second Counter.
struct Scene {
    world: World,
    alice: Pilot,
    bob: Pilot,
    attack: Pubkey,
    due_at: i64,
}

impl Scene {
    fn under(randomness: Randomness) -> Self {
        let (world, alice, bob) = duel(raiding(randomness, 100));
        alice.set_trust(bob.key(), true).ok();
        bob.set_trust(alice.key(), true).ok();
        alice.set_trust(bob.key(), false).ok();
        alice.stake(WATER, 1, UNIT).ok();
        alice.attack(&bob).ok();
        Self { due_at: world.chain.now(), attack: address::attack(alice.key()), world, alice, bob }
    }

    /// The studio names a new provider, and the scene goes on with it. Returns the old one.
    fn name_provider(&mut self, randomness: Randomness) -> Game {
        let new = Game::new(&self.world.chain, stargrid::ID, randomness);
        self.world.game.change_settings(&self.world.grid().settings, &new.shared_settings());
        for pilot in [&mut self.alice, &mut self.bob] {
            pilot.world.game = new.clone();
        }
        std::mem::replace(&mut self.world.game, new)
    }

    /// Under a pause, and with no signature but theirs, both get everything back on the day.
    #[track_caller]
    fn both_leave(self) {
        let Self { world, alice, bob, attack, due_at } = self;
        world.game.pause(true);
        let expire = world.expire_attack(alice.key()).by(&bob.wallet);
        world.chain.advance_to(due_at + days(30) - 1);
        expire.refused(Shared::DrawNotExpired);
        world.chain.advance(1);
        expire.ok();
        let spare = address::stake(alice.key(), 1);
        world.mint_counter(spare, 0).by(&alice.wallet).ok();
        alice.decline_trust(bob.key()).ok();

        for pilot in [&alice, &bob] {
            let (mint, before) = (pilot.counter_mint(), world.token(WATER).balance(pilot.key()));
            pilot.log_out().ok();
            pilot.withdraw(WATER).ok();
            assert!(nft::is_held_by(&world.chain, mint, pilot.key()));
            let thirteen_periods = (1..=13)
                .map(|period| full_output(WATER, period, 9.5 + 0.5 * f64::from(period), 0.0));
            let paid = world.token(WATER).balance(pilot.key()) - before;
            assert!(paid as f64 >= thirteen_periods.sum::<f64>());
        }
        world.chain.advance_to(due_at + days(90));
        for (pilot, serial) in [(&alice, 0), (&alice, 1), (&bob, 0)] {
            pilot.unstake_by_time(address::stake(pilot.key(), serial)).ok();
        }
        let lp = |pilot: &Pilot| world.pool(WATER).lp.balance(pilot.key());
        assert_eq!([&alice, &bob].map(lp), [25 * UNIT; 2]);
        let deposits = [attack, spare, address::trust(alice.key(), bob.key())];
        assert!(!deposits.into_iter().any(|account| world.chain.exists(account)));
    }
}

#[test]
fn a_silent_provider_holds_nothing_past_thirty_days() {
    for randomness in Randomness::BOTH {
        Scene::under(randomness).both_leave();
    }
}

#[test]
fn posting_a_later_round_and_withholding_the_bound_one_holds_nothing() {
    let mut scene = Scene::under(Randomness::Drand);
    let Binding::Round { round } = scene.world.attack(scene.alice.key()).draw.binding else {
        unreachable!()
    };
    scene.world.game.post(round + 1);
    let old = scene.name_provider(Randomness::Drand);
    scene.world.chain.advance(days(8));
    let moving = old.move_draw(scene.attack, scene.world.game.provider);
    scene.bob.wallet.send(&[moving]).refused(Shared::DrawCannotMove);
    scene.both_leave();
}

#[test]
fn an_attack_gets_no_randomness_so_late_that_its_loser_could_call_it_off() {
    let mut scene = Scene::under(Randomness::Switchboard);
    let old = scene.name_provider(Randomness::Drand);
    let Oracle::Switchboard(switchboard) = &old.oracle else { unreachable!() };
    scene.world.chain.advance_to(scene.due_at + days(23) + 1);
    let (operator, account) = (&switchboard.operator, switchboard.commit());
    let binding = old.bind_draw(operator.key(), scene.attack, account.address);
    for attempt in [binding, old.move_draw(scene.attack, scene.world.game.provider)] {
        operator.send(&[attempt]).refused(Shared::RandomnessTooLate);
    }
    scene.both_leave();
}

#[test]
fn a_round_from_the_far_future_starts_no_attack_and_stops_no_defeat() {
    let (world, alice, bob) = duel(raiding(Randomness::Drand, 100));
    let carol = settler(&world, WATER, at(0, 1));
    // Carol's Counter reaches level 1 with the period in which it falls.
    world.begin(11);
    alice.attack(&carol).ok();
    let settle = world.reveal_attack(alice.key());
    world.game.post(u64::MAX);
    let settled = settle.ok();
    assert!(settled.event::<AttackSettled>().spoils.is_some());
    assert_eq!(settled.events::<RoleDrawOpened>().len(), 1);
    bob.attack(&alice).refused(Shared::RandomnessTooLate);
}

/// The first release let a studio name such a beacon.
#[test]
fn a_genesis_in_the_future_keeps_no_counter_on_the_map_or_without_a_role() {
    let world = World::default();
    let alice = settler(&world, WATER, at(0, 0));
    world.chain.edit(world.game.provider, |provider: &mut Provider| {
        let Source::Drand { schedule, .. } = &mut provider.source else { unreachable!() };
        schedule.genesis_at = u32::MAX.into();
    });
    world.begin(6);
    let RoleDrawOpened { mint, .. } = alice.log_out().ok().event();
    assert!(nft::is_held_by(&world.chain, mint, alice.key()));
    world.chain.advance(days(30));
    alice.expire_role(mint).ok();
}

#[test]
fn the_harshest_settings_and_frozen_fuel_hold_nothing() {
    let scene = Scene::under(Randomness::Drand);
    let Scene { world, alice, bob, .. } = &scene;
    let dearest = 10_000 * ONE;
    let settings = Settings {
        floor_prices: Tokens { blight: dearest, bdark: dearest, water: dearest, earth: dearest },
        least_prepayment_en: 1_000,
        counter_stake: PerElement { water: u64::MAX, earth: u64::MAX },
        max_batch: 1,
        action_secs: days(1) as u32,
        max_steps: 1,
        trust_bps: 0,
        trust_cap_bps: 0,
        truce_secs: hours(6) as u32,
        ..Settings::default()
    };
    let (lead_secs, delay_secs) = (600, days(30) as u32);
    let shared = SharedSettings { lead_secs, delay_secs, ..world.game.shared_settings() };
    world.game.change_settings(&settings, &shared);
    for pilot in [alice, bob] {
        world.blight.freeze(pilot.key());
    }
    scene.both_leave();
}

#[test]
fn a_pause_evicts_nobody_and_the_idle_periods_count_again_from_its_end() {
    let world = World::default();
    let [alice, bob, carol] = [0, 2, 4].map(|q| settler(&world, WATER, at(q, 0)));
    let evicted = carol.counter_mint();
    world.begin(9);
    world.evict(carol.key()).ok();
    world.game.pause(true);
    carol.reclaim(evicted).ok();
    world.begin(40);
    world.evict(alice.key()).refused(Shared::Paused);

    let studio = world.chain.studio();
    let mut sweep = world.evict(alice.key()).by(&studio);
    sweep.instructions.insert(0, world.game.set_paused(studio.key(), false));
    sweep.refused(Refusal::NotIdle);
    world.game.pause(false);
    world.chain.advance_to(world.start_of(42) - 1);
    world.evict(alice.key()).refused(Refusal::NotIdle);
    bob.prepay_en(10, 1).ok();
    world.chain.advance(1);
    world.evict(alice.key()).ok();
    world.evict(bob.key()).refused(Refusal::NotIdle);
}

#[test]
fn the_studio_cannot_mint_freeze_or_take_counters_earnings_or_stakes() {
    let (world, alice, _) = duel(raiding(Randomness::Drand, 25));
    let studio = Pilot { world: world.clone(), wallet: world.chain.studio() };
    let (me, mint, water, lp) =
        (studio.key(), alice.counter_mint(), world.token(WATER), &world.pool(WATER).lp);
    let (escrow, vault, purse) =
        (address::escrow(mint), address::vault(WATER), water.account(alice.key()));
    let (home, loot) = (nft::token_address(mint, alice.key()), world.chain.mint(mint).open(me));
    let (owner_mismatch, cannot_freeze) = ("error: 0x4", "error: 0x10");
    for (attempt, error) in [
        (token::mint_to(&TOKEN, &water.address, &purse, &me, &[], 1), owner_mismatch),
        (token::freeze_account(&TOKEN, &purse, &water.address, &me, &[]), cannot_freeze),
        (token::mint_to(&TOKEN, &mint, &loot, &me, &[], 1), owner_mismatch),
        (token::freeze_account(&TOKEN, &escrow, &mint, &me, &[]), owner_mismatch),
        (token::freeze_account(&TOKEN, &home, &mint, &me, &[]), owner_mismatch),
        (token::transfer(&TOKEN, &escrow, &loot, &me, &[], 1), owner_mismatch),
        (token::transfer(&TOKEN, &vault, &lp.account(me), &me, &[], 1), owner_mismatch),
        (token::freeze_account(&TOKEN, &vault, &lp.address, &me, &[]), cannot_freeze),
    ] {
        studio.wallet.send(&[attempt.unwrap()]).failed_with(error);
    }

    studio.create_driver().ok();
    world.chain.advance(days(90));
    alice.log_out().by(&studio.wallet).refused(Refusal::WrongPlayer);
    alice.withdraw(WATER).by(&studio.wallet).refused(Refusal::WrongPlayer);
    world.evict(alice.key()).by(&studio.wallet).ok();
    studio.reclaim(mint).refused(Shared::NotNftHolder);
    studio.unstake_by_time(address::stake(alice.key(), 0)).refused(Refusal::NotDepositor);
}
