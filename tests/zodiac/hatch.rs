use anchor_lang::solana_program::system_instruction;
use trine_rules::time::TimeScale;
use trine_rules::zodiac::hatch::hatch;
use zodiac::state::Egg;

use crate::prelude::*;

fn incubating(world: &World) -> (Actor, Pubkey) {
    let alice = world.actor();
    let egg = alice.win_egg();
    alice.with(Prop::GeneralIncubator).incubate(egg, Incubator::General).ok();
    (alice, egg)
}

#[test]
fn an_airdropped_egg_becomes_a_verified_nft_under_either_provider() {
    for randomness in Randomness::BOTH {
        let world = World::new(Plan { randomness, ..Plan::default() });
        let (alice, chain) = (world.actor(), &world.chain);
        world.commit_airdrop(Airdrop::new([alice.key()]).root()).ok();
        alice.claim_airdrop(1, vec![]).ok();
        alice.start_hatch(alice.egg(0), Incubator::Super);
        assert_eq!(alice.mst(), (100_000 - 1_000 - 100) * MST);

        let events::CardHatched { mint, stats, receipt, inputs, .. } = world.hatch(alice.egg(0));
        assert_eq!(world.card(mint).stats, stats);
        assert_eq!((stats.sign, stats.level), (12, 1));
        assert_eq!(hatch(&inputs, &mut receipt.dice(&zodiac::ID, b"hatch")), stats);
        assert!(alice.holds(mint) && !chain.exists(alice.egg(0)));

        let metadata = nft::metadata(chain, mint);
        let collection = metadata.collection.unwrap();
        assert_eq!((collection.key, collection.verified), (world.game.collection, true));
        assert_eq!(metadata.update_authority, world.game.config);
        assert_eq!(metadata.name, format!("{:?} Dragon", stats.grade));
        assert_eq!(metadata.uri, format!("https://studio.example/nft/{mint}.json"));
        assert!(chain.mint(mint).supply() == 1 && chain.exists(nft::edition_address(mint)));
        world.assert_solvent();
    }
}

#[test]
fn each_incubator_gives_its_two_grades_and_attack_follows_sign_and_grade() {
    use Grade::*;
    let rows = [
        (Incubator::General, [(Bronze, 100), (Silver, 150)]),
        (Incubator::Advanced, [(Silver, 150), (Platinum, 200)]),
        (Incubator::Super, [(Platinum, 200), (Gold, 300)]),
    ];
    for (side, lower_grade_bps) in [9_999, 1].into_iter().enumerate() {
        let mut plan = Plan::default();
        plan.tuning.odds.lower_grade_bps = lower_grade_bps;
        let world = World::new(plan);
        let alice = world.actor();
        for (incubator, grades) in rows {
            let egg = alice.win_egg();
            alice.start_hatch(egg, incubator);
            let (stats, (grade, factor_pct)) = (world.hatch(egg).stats, grades[side]);
            let most = u64::from(stats.sign) * factor_pct * 1_000;
            assert_eq!(stats.grade, grade);
            assert!((most / 2..=most).contains(&stats.attack_milli), "{stats:?}");
        }
    }
}

#[test]
fn the_twelve_signs_are_named_by_rank() {
    let names = "Rat Rabbit Chicken Pig Sheep Dog Monkey Horse Ox Snake Tiger Dragon";
    let world = World::default();
    let alice = world.actor();
    for (index, name) in names.split(' ').enumerate() {
        let mut tuning = Tuning::default();
        tuning.odds.signs_bps = std::array::from_fn(|sign| if sign == index { 9_989 } else { 1 });
        world.retune(tuning);
        let mint = alice.hatch_card();
        assert_eq!(usize::from(world.card(mint).stats.sign), index + 1);
        assert!(nft::metadata(&world.chain, mint).name.ends_with(name));
    }
}

/// Posts the round early, so that only the deadline stands in the way.
fn assert_due_at(world: &World, egg: Pubkey, due_at: i64) {
    let trine_beacon::Binding::Round { round } = world.egg_draw(egg).unwrap().binding else {
        panic!()
    };
    world.hatch_egg(egg).refused(Error::DrawNotDue);
    world.game.post(round);
    world.chain.advance_to(due_at - 1);
    world.hatch_egg(egg).refused(Error::DrawNotDue);
}

#[test]
fn hatching_takes_48_hours_or_300_seconds_after_a_cradle() {
    for late in [0, 1] {
        let world = World::default();
        let (_, egg) = incubating(&world);
        assert_due_at(&world, egg, world.chain.now() + hours(48));
        world.chain.advance(1 + late);
        world.hatch_egg(egg).ok();

        let (alice, egg) = incubating(&world);
        world.chain.advance(hours(1));
        alice.with(Prop::Cradle).use_cradle(egg).ok();
        assert_due_at(&world, egg, world.chain.now() + 300);
        world.chain.advance(1 + late);
        world.hatch_egg(egg).ok();
    }
}

#[test]
fn a_cradle_that_is_no_sooner_is_refused_and_kept() {
    // Switchboard has no rounds, which would blur the deadline by up to three seconds.
    let world = World::new(Plan { randomness: Randomness::Switchboard, ..Plan::default() });
    for (left, sooner) in [(301, true), (300, false), (299, false)] {
        let (alice, egg) = incubating(&world);
        world.chain.advance(hours(48) - left);
        let cradle = alice.with(Prop::Cradle).use_cradle(egg);
        if sooner {
            drop(cradle.ok())
        } else {
            cradle.refused(Error::DrawNotSooner)
        }
        assert_eq!(alice.purse().props[Prop::Cradle as usize], u32::from(!sooner));
    }
}

#[test]
fn each_step_needs_its_prop_and_its_turn() {
    let world = World::default();
    let alice = world.actor();
    let egg = alice.win_egg();
    world.hatch_egg(egg).refused(Error::NotIncubating);
    alice.use_cradle(egg).refused(Error::NotIncubating);
    alice.with(Prop::GeneralIncubator).incubate(egg, Incubator::Super).refused(Error::MissingProp);
    alice.incubate(egg, Incubator::General).ok();
    alice.use_cradle(egg).refused(Error::MissingProp);

    world.chain.advance(hours(49));
    world.hatch_egg(egg).refused(Error::DrawNotFulfilled);
    world.ripen(egg);
    // With the result now public, there is no way to a second roll.
    alice
        .with(Prop::SuperIncubator)
        .incubate(egg, Incubator::Super)
        .refused(Error::AlreadyIncubating);
    alice.with(Prop::Cradle).use_cradle(egg).refused(Error::DrawNotSooner);
    let settle = world.hatch_egg(egg);
    settle
        .swap(settle.instruction.accounts[5].pubkey, world.game.post(5))
        .refused(Error::WrongRound);
    settle.ok();
    settle.refused(ErrorCode::AccountNotInitialized);
}

#[test]
fn the_card_does_not_depend_on_who_settles_when_or_under_which_settings() {
    let outcome = |meddle: &dyn Fn(&World, &Actor, Pubkey) -> Call| {
        let world = World::default();
        let (alice, egg) = incubating(&world);
        world.ripen(egg);
        let hatched: events::CardHatched = meddle(&world, &alice, egg).ok().event();
        (hatched.mint, hatched.stats)
    };
    let plain = outcome(&|world, _, egg| world.hatch_egg(egg));
    let meddled = outcome(&|world, alice, egg| {
        let own = world.hatch_egg(egg).signed_by(&alice.wallet);
        let overdraft = system_instruction::transfer(&alice.key(), &egg, u64::MAX);
        alice
            .wallet
            .send(&[own.instruction.clone(), overdraft])
            .failed_with("insufficient lamports");
        assert_eq!(alice.purse().props, [0; 6]);

        world.actor().hatch_card();
        let mut tuning = Tuning::default();
        tuning.odds.signs_bps = [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 9_989];
        tuning.odds.lower_grade_bps = 1;
        world.retune(tuning);
        world.chain.advance(days(400));
        own
    });
    assert_eq!(plain, meddled);
}

#[test]
fn the_settler_is_repaid_exactly_and_the_rest_goes_back_even_to_an_empty_wallet() {
    let world = World::default();
    let (alice, egg) = incubating(&world);
    let (keeper, chain) = (&world.game.keeper, &world.chain);
    let sweep = system_instruction::transfer(&alice.key(), &keeper.key(), alice.wallet.lamports());
    keeper.send_with(&[sweep], &[&alice.wallet]).ok();
    world.ripen(egg);

    let (before, in_egg) = (keeper.lamports(), chain.lamports(egg));
    assert!(chain.get::<Egg>(egg).incubation.unwrap().prepaid_lamports < in_egg);
    let sent = world.hatch_egg(egg).ok();
    assert_eq!(keeper.lamports(), before - sent.fee);
    let mint = seeds::mint(&egg);
    let created = [
        mint,
        seeds::card(&mint),
        nft::token_address(mint, alice.key()),
        nft::metadata_address(mint),
        nft::edition_address(mint),
    ];
    assert_eq!(
        alice.wallet.lamports(),
        in_egg - created.map(|account| chain.lamports(account)).iter().sum::<u64>()
    );
}

#[test]
fn the_time_scale_shortens_every_timer() {
    let mut plan = Plan::default();
    plan.launch.time_scale = TimeScale { factor: 60 };
    let world = World::new(plan);
    let (alice, egg) = incubating(&world);
    assert_eq!(world.chain.now(), START_TIME + 60, "the auction's hour");
    assert_eq!(world.egg_draw(egg).unwrap().due_at, world.chain.now() + minutes(48));
    let mint = world.hatch(egg).mint;

    let now = world.chain.now();
    alice.with(Prop::HappyWater).drink(mint).ok();
    alice.join(mint, Willful).ok();
    assert_eq!(world.card(mint).next_drink_at, now + minutes(24));
    alice.challenge(mint).ok();
    let challenge = world.challenge(mint);
    assert!(challenge.draw.ready_at >= now + 30, "the beacon's lead is in real seconds");
    assert_eq!(challenge.bout.cools_until, challenge.draw.ready_at + 60);
    world.fight(mint);
    world.chain.advance_to(now + minutes(6));
    alice.leave(mint).ok();
    assert_eq!(world.card(mint).may_join_at, now + minutes(8));
    let mined = world.books().mine.owed(&world.terms(), world.chain.now());
    assert_eq!(mined, Ok(6 * 1_200 * 2 * MST));
}

#[test]
fn a_card_and_its_mint_have_one_address_each_which_lamports_sent_ahead_do_not_block() {
    let world = World::default();
    let (alice, egg) = incubating(&world);
    world.ripen(egg);
    let mint = seeds::mint(&egg);
    let addresses =
        [(mint, [seeds::MINT, egg.as_ref()]), (seeds::card(&mint), [seeds::CARD, mint.as_ref()])];
    for (address, seeds) in addresses {
        let other = trine_harness::with_lower_bump(&seeds, zodiac::ID);
        world
            .hatch_egg(egg)
            .swap(address, other)
            .refused(anchor_lang::error::ErrorCode::ConstraintSeeds);
        world.chain.airdrop(address, 1_000_000);
    }
    world.hatch_egg(egg).ok();
    assert!(alice.holds(mint));
}
