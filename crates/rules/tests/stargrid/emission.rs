use trine_rules::stargrid::*;

const TOKEN: u64 = 1_000_000;
/// Cap, pre-issue and first day, in whole tokens.
const MANUAL: [(Element, u64, u64, u64); 2] = [
    (Element::Water, 100_000_000, 1_300_000, 98_717),
    (Element::Earth, 1_000_000_000_000, 2_500_000_000, 189_432_348),
];

#[test]
fn the_first_day_is_the_manuals() {
    for (element, _, _, first_day) in MANUAL {
        assert_eq!(period_maximum(element, 0, &Pace::default()), 0);
        assert_eq!(period_maximum(element, 1, &Pace::default()), first_day * TOKEN);
    }
}

#[test]
fn a_hundred_years_fall_every_day_and_stay_under_both_caps() {
    for (element, cap, pre_issue, _) in MANUAL {
        let (mut minted, mut yesterday) = (pre_issue * TOKEN, u64::MAX);
        for period in 1..=36_525 {
            let today = period_maximum(element, period, &Pace::default());
            assert!(today <= yesterday && (today < yesterday || today < 1_000), "day {period}");
            (minted, yesterday) = (minted + today, today);
        }
        assert!(minted < cap * TOKEN, "{element:?}: {minted}");
        assert!(minted > cap * TOKEN / 1_000 * 999, "{element:?} wastes its cap: {minted}");
    }
}

#[test]
fn emission_ends_under_the_caps() {
    for (element, cap, pre_issue, _) in MANUAL {
        let days = (1..).map(|period| period_maximum(element, period, &Pace::default()));
        let emitted: u64 = days.take_while(|&maximum| maximum > 0).sum();
        assert!(pre_issue * TOKEN + emitted < cap * TOKEN);
        assert_eq!(period_maximum(element, u32::MAX, &Pace::default()), 0);
    }
}

#[test]
fn each_day_follows_the_decay() {
    for (element, cap, pre_issue, first_day) in MANUAL {
        for (decay_bps, times) in [(10_000, 1.0), (25_000, 2.5), (100_000, 10.0)] {
            let pace = Pace { decay_bps, ..Pace::default() };
            let k = times * first_day as f64 / (cap - pre_issue) as f64;
            for day in [1, 2, 30, 365, 3_650] {
                let expected = (first_day * TOKEN) as f64 * (1.0 - k).powi(day);
                let got = period_maximum(element, day as u32 + 1, &pace) as f64;
                assert!((got - expected).abs() <= 1.0 + expected * 1e-9, "{element:?} day {day}");
            }
        }
    }
}
