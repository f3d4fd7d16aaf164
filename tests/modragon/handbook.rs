use modragon::{Handbook, Recalled, Stationed};

use crate::prelude::*;

/// Distinct forms, and the power that they give.
#[rustfmt::skip]
const TIERS: [(Quality, &[(usize, u32)]); 5] = [
    (Common, &[
        (6, 6), (12, 12), (18, 18),
    ]),
    (Uncommon, &[
        (6, 12), (12, 24), (18, 36), (24, 48), (30, 60), (36, 72),
        (42, 84), (48, 96), (54, 108), (60, 120),
    ]),
    (Rare, &[
        (3, 12), (6, 36), (9, 72), (12, 120), (15, 180), (20, 280),
        (25, 400), (30, 540), (40, 800), (50, 1_100), (60, 1_440), (80, 2_080),
        (100, 2_800), (120, 3_600),
    ]),
    (Epic, &[
        (3, 15), (6, 48), (9, 99), (12, 168), (15, 255), (20, 400),
        (25, 575), (30, 780), (40, 1_160), (50, 1_600), (60, 2_100), (80, 3_040),
        (100, 4_100), (120, 5_280), (140, 6_580), (160, 8_000), (180, 9_540), (200, 11_200),
        (220, 12_980), (240, 14_880), (260, 16_900), (280, 19_040), (300, 21_300), (320, 23_680),
        (340, 26_180), (360, 28_800),
    ]),
    (Legendary, &[
        (1, 10), (2, 40), (3, 90), (6, 240), (9, 450), (12, 720),
        (15, 1_050), (20, 1_600), (25, 2_250), (30, 3_000), (35, 3_850), (40, 4_800),
        (45, 5_850), (50, 7_000),
    ]),
];

fn least(breeder: &Breeder, form: Form) -> Pubkey {
    breeder.dragon_of(form, *form.quality().potential().start())
}

fn station_forms(breeder: &Breeder, quality: Quality, count: usize) -> Vec<Pubkey> {
    let dragons = Vec::from_iter(Form::all(quality).take(count).map(|form| least(breeder, form)));
    for &dragon in &dragons {
        breeder.station(dragon).ok();
    }
    dragons
}

#[test]
fn all_67_tiers_are_gained_and_lost_at_their_exact_counts() {
    assert_eq!(TIERS.iter().map(|(_, tiers)| tiers.len()).sum::<usize>(), 67);
    let world = World::default();
    let (alice, mut earlier) = (world.breeder(), 0);
    for (quality, tiers) in TIERS {
        let bonus_at =
            |count| earlier + tiers.iter().rfind(|tier| tier.0 <= count).map_or(0, |tier| tier.1);
        let (all, top) = tiers[tiers.len() - 1];
        for (count, form) in (1..=all).zip(Form::all(quality)) {
            let dragon = least(&alice, form);
            assert_eq!(
                alice.station(dragon).event::<Stationed>().bonus,
                bonus_at(count),
                "{quality:?} {count}"
            );
            if tiers.iter().any(|tier| tier.0 == count) {
                assert_eq!(alice.recall(dragon).event::<Recalled>().bonus, bonus_at(count - 1));
                alice.station(dragon).ok();
            }
        }
        earlier += top;
    }
    let ranch = alice.ranch();
    assert_eq!((ranch.bonus, ranch.distinct_forms), (39_538, [18, 60, 120, 360, 50]));
    assert_eq!(alice.powers(), ranch.abilities.map(|ability| ability + 39_538));
}

#[test]
fn duplicates_count_once_and_the_form_stays_until_the_last_one_leaves() {
    let world = World::default();
    let alice = world.breeder();
    let twins = [(); 3].map(|()| alice.miner(&[Fire, Water, Wood]));
    assert_eq!((alice.ranch().distinct_forms[2], alice.ranch().bonus), (1, 0));
    alice.miner(&[Fire, Wood, Water]);
    alice.miner(&[Water, Fire, Wood]);
    assert_eq!(alice.powers(), [600 + 12, 150 + 12, 12, 12, 12]);
    let counts = world.chain.get::<Handbook>(seeds::handbook(&alice.key())).counts;
    assert_eq!(counts[usize::from(world.dragon(twins[0]).form.index())], 3);

    assert_eq!(twins.map(|twin| alice.recall(twin).event::<Recalled>().bonus), [12, 12, 0]);
    assert_eq!(alice.powers(), [150, 150, 0, 0, 0]);
}

#[test]
fn a_tier_mines_in_all_five_habitats_and_past_rewards_never_change() {
    let world = World::default();
    let (alice, bob) = (world.breeder(), world.breeder());
    // Bob has 10 power in Earth. Alice's six Commons are all Fire and Water.
    bob.miner(&[Earth]);
    let commons = station_forms(&alice, Common, 6);
    alice.recall(commons[5]).ok();
    world.chain.advance(days(1));

    alice.station(commons[5]).ok();
    assert_eq!(alice.powers(), [36, 36, 6, 6, 6]);
    alice.claim(Habitat::Earth).refused(Error::NothingToClaim);
    world.chain.advance(days(1));

    alice.recall(commons[0]).ok();
    assert_eq!(alice.powers(), [20, 30, 0, 0, 0]);
    world.chain.advance(days(1));

    assert_mined(alice.collect(Habitat::Earth), 750);
    assert_mined(bob.collect(Habitat::Earth), 2_000 + 1_250 + 2_000);
    assert_mined(alice.collect(Habitat::Wood), 2_000);
    assert_mined(alice.collect(Habitat::LightDark), 2_000);
}

#[test]
fn one_collection_counts_in_one_wallet_at_a_time() {
    let world = World::default();
    let (alice, bob) = (world.breeder(), world.breeder());
    let legend = alice.dragon(&Element::ALL[..5]);
    assert_eq!(alice.ranch().bonus, 0);
    alice.station(legend).ok();
    assert_eq!(alice.ranch().bonus, 10);
    alice.sell(legend, &bob);
    assert_eq!((alice.powers(), bob.powers()), ([0; 5], [810, 10, 10, 10, 10]));
}

/// Both wallets use the same spare dragon from the same state of the habitats, so that nothing
/// but the size of the collection differs.
#[test]
fn a_wallet_with_360_epic_forms_pays_no_more_compute_than_one_with_3() {
    let world = World::default();
    let (few, many) = (world.breeder(), world.breeder());
    station_forms(&few, Epic, 3);
    station_forms(&many, Epic, 360);
    assert_eq!([&few, &many].map(|breeder| breeder.ranch().bonus), [15, 28_800]);
    let spare = few.dragon(&[Fire, Water, Wood, Earth]);
    world.chain.mint(spare).open(many.key());
    world.chain.advance(days(30));

    let shared = [seeds::habitats(), seeds::creature(&spare)]
        .map(|key| (key, world.chain.account(key).unwrap()));
    let [small, large] = [(&few, &many), (&many, &few)].map(|(breeder, next)| {
        for (key, account) in shared.clone() {
            world.chain.set_account(key, account);
        }
        let sends = [
            breeder.claim(Habitat::Fire),
            breeder.station(spare),
            breeder.level_up(spare, 5),
            breeder.recall(spare),
        ];
        nft::transfer(&breeder.wallet, spare, next.key()).ok();
        sends.map(|sent| sent.ok().compute_units)
    });
    assert!(large.iter().zip(small).all(|(&large, small)| large <= small), "{large:?} > {small:?}");
}
