//! The most that the medians may be.

use crate::Figures;

const MINT_OVERHEAD: u64 = 28_000;
const MINT: Budget = Budget::Above("metaplex.mint");
const BRANDED_MINT: Budget = Budget::Above("metaplex.mint_branded");
const MARKET_LIST: Budget = Budget::Flat(25_000);
const MARKET_BUY: Budget = Budget::Flat(45_000);
const SMALL_FIGHT: &str = "zodiac.fight";
const LARGE_FIGHT: &str = "zodiac.fight_10k";

enum Budget {
    Flat(u64),
    /// That bare mint and [`MINT_OVERHEAD`].
    Above(&'static str),
}

const BUDGETS: [(&str, Budget); 25] = [
    ("beacon.post", Budget::Flat(72_000)),
    ("zodiac.hatch", MINT),
    ("zodiac.hatch_branded", BRANDED_MINT),
    ("zodiac.bid", Budget::Flat(20_000)),
    ("zodiac.claim", Budget::Flat(20_000)),
    ("zodiac.challenge", Budget::Flat(20_000)),
    (SMALL_FIGHT, Budget::Flat(30_000)),
    (LARGE_FIGHT, Budget::Flat(30_000)),
    ("zodiac.list", Budget::Flat(30_000)),
    ("zodiac.buy", Budget::Flat(40_000)),
    ("stargrid.counter", MINT),
    ("stargrid.counter_branded", BRANDED_MINT),
    ("stargrid.move", Budget::Flat(25_000)),
    ("stargrid.settle", Budget::Flat(70_000)),
    ("modragon.lay", MINT),
    ("modragon.lay_branded", BRANDED_MINT),
    ("modragon.claim", Budget::Flat(20_000)),
    ("modragon.breed", Budget::Flat(40_000)),
    ("market.list", MARKET_LIST),
    ("market.list_egg", MARKET_LIST),
    ("market.list_counter", MARKET_LIST),
    ("market.buy", MARKET_BUY),
    ("market.buy_egg", MARKET_BUY),
    ("market.buy_counter", MARKET_BUY),
    ("pass.session_overhead", Budget::Flat(pass_tests::SESSION_BUDGET)),
];

impl Budget {
    fn limit(&self, figures: &Figures) -> u64 {
        match *self {
            Self::Flat(units) => units,
            Self::Above(bare) => figures.cu(bare) + MINT_OVERHEAD,
        }
    }
}

pub fn limit(name: &str, figures: &Figures) -> Option<u64> {
    BUDGETS.iter().find(|(known, _)| *known == name).map(|(_, budget)| budget.limit(figures))
}

/// A line for each budget that is missed.
pub fn misses(figures: &Figures) -> Vec<String> {
    let over = BUDGETS.iter().filter_map(|(name, budget)| {
        let (cu, limit) = (figures.cu(name), budget.limit(figures));
        (cu > limit).then(|| format!("{name} takes {cu} CU, and its budget is {limit}"))
    });
    let (small, large) = (figures.cu(SMALL_FIGHT), figures.cu(LARGE_FIGHT));
    let apart = (small.abs_diff(large) * 10 > small.min(large)).then(|| {
        format!("{SMALL_FIGHT} and {LARGE_FIGHT} take {small} and {large} CU, over 10% apart")
    });
    over.chain(apart).collect()
}
