use std::collections::HashSet;

use trine_rules::modragon::{
    AbilityFormula, Dragon, Egg, FORMS, Habitat, Mines, Quality, Ranch, STONE, Settings, handbook,
};
use trine_rules::time::TimeScale;

use crate::draws;

const REAL: TimeScale = TimeScale::REAL;

#[test]
fn the_handbook_has_67_tiers_worth_at_most_39_538() {
    assert_eq!(Quality::ALL.map(|quality| handbook::tiers(quality).len()), [3, 10, 14, 26, 14]);
    assert_eq!(handbook::bonus(&[18, 60, 120, 360, 720]), 39_538);
    assert_eq!(handbook::bonus(&[5, 5, 2, 2, 0]), 0);
    assert_eq!(handbook::next_tier(Quality::Rare, 15).map(|tier| tier.forms), Some(20));
    assert_eq!(handbook::next_tier(Quality::Legendary, 50), None);
}

/// A player's power, worked out afresh from their dragons.
fn power(dragons: &[Dragon], habitat: Habitat) -> u64 {
    let forms = HashSet::<_>::from_iter(dragons.iter().map(|dragon| dragon.form));
    let distinct = Quality::ALL
        .map(|quality| forms.iter().filter(|form| form.quality() == quality).count() as u16);
    let here = dragons.iter().filter(|dragon| dragon.habitat() == habitat);
    (here.map(|dragon| dragon.ability).sum::<u32>() + handbook::bonus(&distinct)).into()
}

#[test]
fn lazy_mining_pays_what_stepping_every_player_would() {
    let (settings, formula) = (Settings::default(), AbilityFormula::default());
    let mut mines = Mines::starting_at(0, &settings);
    let mut players = vec![(Ranch::default(), [0; FORMS], Vec::<Dragon>::new()); 3];
    let (mut paid, mut expected) = ([[0; 5]; 3], [[0.0; 5]; 3]);
    let (mut now, mut yields_seen) = (0, HashSet::new());

    for mut dice in draws(1, 1_000) {
        let secs = dice.below(20_000);
        now += secs as i64;
        for habitat in Habitat::ALL {
            let powers =
                Vec::from_iter(players.iter().map(|(_, _, dragons)| power(dragons, habitat)));
            let total: u64 = powers.iter().sum();
            assert_eq!(mines.total_power(habitat), total);
            let stones = habitat.stones_a_day(total, &settings);
            yields_seen.insert(stones);
            let flow = (u64::from(stones) * STONE * secs) as f64 / 86_400.0;
            for (expected, power) in expected.iter_mut().zip(powers) {
                expected[habitat.index()] += flow * power as f64 / total.max(1) as f64;
            }
        }

        let who = dice.below(3) as usize;
        let (ranch, counts, dragons) = &mut players[who];
        match dice.below(6) {
            0 if !dragons.is_empty() => {
                let dragon = dragons.swap_remove(dice.below(dragons.len() as u64) as usize);
                ranch.recall(&dragon, counts, &mut mines, now, &settings, REAL).unwrap();
            }
            1 => {
                let habitat = Habitat::ALL[dice.below(5) as usize];
                paid[who][habitat.index()] +=
                    ranch.claim(habitat, &mut mines, now, REAL).unwrap_or(0);
            }
            _ => {
                let egg = Egg::genesis(Quality::ALL[dice.below(5) as usize]);
                let mut dragon = egg.hatch(&formula, &mut dice).unwrap();
                ranch.station(&dragon, counts, &mut mines, now, &settings, REAL).unwrap();
                let old = dragon.ability;
                dragon.star = 15;
                dragon.level_up(dragon.level_cap(), &settings, &formula).unwrap();
                ranch.regrade(&dragon, old, &mut mines, now, &settings, REAL).unwrap();
                dragons.push(dragon);
            }
        }
    }

    assert!(yields_seen.len() >= 4, "the history must cross tiers: {yields_seen:?}");
    for (who, (ranch, ..)) in players.iter().enumerate() {
        for habitat in Habitat::ALL {
            let got = paid[who][habitat.index()] + ranch.claimable(habitat, &mines, now, REAL);
            let expected = expected[who][habitat.index()];
            assert!((got as f64 - expected).abs() < 20.0, "{got} base units, not {expected}");
        }
    }
}
