use trine_sim::outcome::Balance;
use trine_sim::report;

use crate::*;

fn short(game: Game) -> Scenario {
    scenario(game, 100, 45)
}

#[test]
fn a_seed_gives_one_report_and_another_seed_another() {
    for game in Game::ALL {
        let html = |outcome| report::html(&short(game), "settings.toml", outcome).unwrap();
        let [first, again, other] =
            [1, 1, 2].map(|seed| play(&Scenario { seed, ..short(game) }, &[]));
        assert_eq!(html(&first), html(&again), "{game:?}");
        assert_ne!(first.strategies, other.strategies, "{game:?}");
    }
}

#[test]
fn tokens_are_conserved_whatever_their_decimals() {
    for decimals in [2, 9] {
        let mints = ["MST", "USDT", "bLIGHT", "bDARK", "GEM"]
            .map(|symbol| format!("{symbol} = {{ test = true, decimals = {decimals} }}"));
        for game in Game::ALL {
            let outcome = play(&short(game), &mints.each_ref().map(String::as_str));
            assert!(outcome.strategies.iter().any(|it| it.received > 0.0), "{game:?}");
            for Balance { token, entered, found, .. } in outcome.balances {
                assert!(entered > 0, "{token}");
                assert_eq!(entered, found, "{token}");
            }
        }
    }
}

#[test]
fn one_base_unit_astray_stops_a_run() {
    let balance = Balance { token: "MST", decimals: 6, entered: 8, found: 7 };
    assert_eq!(
        balance.check(3).unwrap_err().to_string(),
        "on day 3, 8 base units of MST had entered but 7 were found"
    );
}

#[test]
fn zodiac_follows_its_settings() {
    let mut run = short(Game::Zodiac);
    run.assume.push(("mst_growth".into(), 0.0));
    let outcome = play(&run, &["opening_eggs = 7", "mining_fund = 600_000"]);
    assert_eq!(fact(&outcome, "Eggs sold"), 7.0);
    // Ten days of 57,600, after the two in which the first card hatches, unless it has a cradle.
    assert!((10.0..=12.0).contains(&fact(&outcome, "Days that the mining fund")));
}

#[test]
fn stargrid_follows_its_settings() {
    let run = short(Game::Stargrid);
    let (usual, changed) = (play(&run, &[]), play(&run, &["raider_bps = 0", "trust_bps = 0"]));
    assert!(fact(&usual, "Defeats") > 0.0 && feature(&usual, "Approvals").returned > 0.0);
    assert_eq!((fact(&changed, "Defeats"), feature(&changed, "Approvals").returned), (0.0, 0.0));
}

#[test]
fn modragon_follows_its_settings() {
    let run = short(Game::Modragon);
    let dear = play(&run, &["breeding_unit_nanos = 1_000_000_000"]);
    assert!(feature(&play(&run, &[]), "Breeding").uses > 0);
    assert_eq!(feature(&dear, "Breeding").uses, 0);
}

#[test]
fn a_game_with_nothing_to_buy_still_reports() {
    let (before, sales) = SHIPPED.split_once("sales = [").unwrap();
    let file = saved(&format!("{before}{}", sales.split_once("\n]").unwrap().1));
    let run = short(Game::Modragon);
    let outcome = run.play(&file).unwrap();
    assert_eq!(fact(&outcome, "Dragons"), 0.0);
    assert!(!report::html(&run, "settings.toml", &outcome).unwrap().contains("NaN"));
}
