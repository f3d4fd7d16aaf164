//! A studio that wants to keep what its players have in the game.

use anchor_spl::token::ID as TOKEN;
use anchor_spl::token::spl_token::instruction as token;
use modragon::{BreedingExpired, Creature, EggLaid, Provider};
use trine_beacon::{Binding, Source};
use trine_common::SharedSettings;
use trine_harness::{Game, Oracle};
use trine_rules::modragon::Settings;

use crate::prelude::*;

/// Alice has two stationed dragons, and their breeding is due in a day.
struct Scene {
    world: World,
    alice: Breeder,
    parents: [Pubkey; 2],
    breeding: Pubkey,
    due_at: i64,
}

impl Scene {
    fn under(randomness: Randomness) -> Self {
        let world = World::under(randomness);
        let alice = world.breeder();
        let parents = [alice.miner(&[Fire]), alice.miner(&[Fire])];
        let breeding = alice.pair(parents[0], parents[1]);
        Self { due_at: world.chain.now() + days(1), world, alice, parents, breeding }
    }

    /// The studio names a new provider, and the scene goes on with it. Returns the old one.
    fn name_provider(&mut self, randomness: Randomness) -> Game {
        let new = Game::new(&self.world.chain, modragon::ID, randomness);
        self.world.game.change_settings(&Settings::default(), &new.shared_settings());
        std::mem::replace(&mut self.world.game, new)
    }

    /// Under a pause, and with no signature but hers, Alice gets everything back on the day.
    #[track_caller]
    fn alice_leaves(self) {
        let Self { world, alice, parents, breeding, due_at } = self;
        world.game.pause(true);
        world.chain.advance_to(due_at + days(30) - 1);
        let give_up = || alice.send(world.expire_breeding(alice.key(), breeding));
        give_up().refused(Error::DrawNotExpired);
        world.chain.advance(1);
        let child = give_up().event::<BreedingExpired>().mint;
        world.chain.advance(hours(48));
        alice.expire_hatch(child).ok();
        for parent in parents {
            alice.recall(parent).ok();
        }
        assert!(alice.collect(Habitat::Fire) >= 2_000 * STONE - 2);
        alice.close_player().ok();
        assert!(parents.into_iter().chain([child]).all(|mint| alice.holds(mint)));
        assert!(!world.chain.exists(breeding));
    }
}

#[test]
fn a_silent_provider_holds_nothing_past_thirty_days() {
    for randomness in Randomness::BOTH {
        Scene::under(randomness).alice_leaves();
    }
}

#[test]
fn posting_a_later_round_and_withholding_the_bound_one_holds_nothing() {
    let mut scene = Scene::under(Randomness::Drand);
    let Binding::Round { round } = scene.world.breeding(scene.breeding).draw.binding else {
        unreachable!()
    };
    scene.world.game.post(round + 1);
    let old = scene.name_provider(Randomness::Drand);
    scene.world.chain.advance(days(8));
    let moving = old.move_draw(scene.breeding, scene.world.game.provider);
    scene.alice.send(moving).refused(Error::DrawCannotMove);
    scene.alice_leaves();
}

#[test]
fn a_late_bind_does_not_postpone_expiry() {
    let scene = Scene::under(Randomness::Switchboard);
    let Oracle::Switchboard(switchboard) = &scene.world.game.oracle else { unreachable!() };
    scene.world.chain.advance_to(scene.due_at + days(29));
    let (operator, account) = (&switchboard.operator, switchboard.commit());
    operator
        .send(&[scene.world.game.bind_draw(operator.key(), scene.breeding, account.address)])
        .ok();
    scene.alice_leaves();
}

#[test]
fn moving_a_draw_from_one_silent_provider_to_the_next_does_not_postpone_expiry() {
    let mut scene = Scene::under(Randomness::Drand);
    for day in [8, 16, 29] {
        let old = scene.name_provider(Randomness::Drand);
        scene.world.chain.advance_to(scene.due_at + days(day));
        let moving = old.move_draw(scene.breeding, scene.world.game.provider);
        scene.world.chain.studio().send(&[moving]).ok();
    }
    scene.alice_leaves();
}

/// The first release let a studio name such a beacon.
#[test]
fn a_genesis_in_the_future_takes_no_payment_and_holds_nothing() {
    let scene = Scene::under(Randomness::Drand);
    let Scene { world, alice, .. } = &scene;
    world.chain.edit(world.game.provider, |provider: &mut Provider| {
        let Source::Drand { schedule, .. } = &mut provider.source else { unreachable!() };
        schedule.genesis_at = u32::MAX.into();
    });
    alice.buy(World::standing_sale(Common), ANY_PRICE).refused(Error::RandomnessTooLate);
    scene.alice_leaves();
}

#[test]
fn a_round_from_the_far_future_takes_no_payment_and_holds_nothing() {
    let scene = Scene::under(Randomness::Drand);
    let Scene { world, alice, parents: [a, b], .. } = &scene;
    world.game.post(u64::MAX);
    world.chain.advance(days(1));
    alice.buy(World::standing_sale(Common), ANY_PRICE).refused(Error::RandomnessTooLate);
    alice.breed(*a, *b).refused(Error::RandomnessTooLate);
    scene.alice_leaves();
}

#[test]
fn a_broken_provider_cannot_stop_a_breeding_that_has_its_randomness() {
    let Scene { world, alice, breeding, .. } = Scene::under(Randomness::Drand);
    world.game.post(u64::MAX);
    let mint = world.lay_when_due(breeding).event::<EggLaid>().mint;
    let Creature { draw, .. } = world.creature(mint);
    world.chain.advance_to(draw.unwrap().due_at + days(30));
    alice.expire_hatch(mint).ok();
}

#[test]
fn the_harshest_settings_and_frozen_currency_accounts_hold_nothing() {
    let scene = Scene::under(Randomness::Drand);
    let Scene { world, alice, .. } = &scene;
    let settings = Settings {
        breeding_secs: days(30) as u32,
        breeding_unit_nanos: 1_000_000_000_000,
        level_cost_stones: 10_000,
        star_cost_stones: 1_000_000,
        elemental_yields: [1; 7],
        light_dark_yields: [1; 7],
    };
    let (lead_secs, delay_secs) = (600, days(30) as u32);
    let shared = SharedSettings { lead_secs, delay_secs, ..world.game.shared_settings() };
    world.game.change_settings(&settings, &shared);
    let (studio, currency) = (world.chain.studio(), world.currency.address);
    let freeze = token::freeze_account(&TOKEN, &seeds::treasury(), &currency, &studio.key(), &[]);
    studio.send(&[world.sync_habitats(), freeze.unwrap()]).ok();
    world.currency.freeze(alice.key());
    scene.alice_leaves();
}

#[test]
fn the_studio_cannot_mint_freeze_move_or_close_dragons_or_stones() {
    let Scene { world, alice, parents: [dragon, _], .. } = Scene::under(Randomness::Drand);
    let (studio, stone) = (world.chain.studio(), world.stone(Habitat::Fire));
    let (me, escrow, stones) = (studio.key(), World::escrow(dragon), stone.account(alice.key()));
    let (home, loot) = (nft::token_address(dragon, alice.key()), world.chain.mint(dragon).open(me));
    let (owner_mismatch, cannot_freeze) = ("error: 0x4", "error: 0x10");
    for (attempt, error) in [
        (token::mint_to(&TOKEN, &stone.address, &stones, &me, &[], 1), owner_mismatch),
        (token::freeze_account(&TOKEN, &stones, &stone.address, &me, &[]), cannot_freeze),
        (token::mint_to(&TOKEN, &dragon, &loot, &me, &[], 1), owner_mismatch),
        (token::freeze_account(&TOKEN, &escrow, &dragon, &me, &[]), owner_mismatch),
        (token::freeze_account(&TOKEN, &home, &dragon, &me, &[]), owner_mismatch),
        (token::transfer(&TOKEN, &escrow, &loot, &me, &[], 1), owner_mismatch),
        (token::close_account(&TOKEN, &home, &me, &me, &[]), owner_mismatch),
    ] {
        studio.send(&[attempt.unwrap()]).failed_with(error);
    }
    studio.send(&[world.open_player(me)]).ok();
    studio.send(&[world.recall(me, dragon)]).refused(Error::NotStationedByYou);
}
