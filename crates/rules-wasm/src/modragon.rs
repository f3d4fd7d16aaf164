//! MODragon's rules.

use serde::{Deserialize, Serialize};
use trine_rules::modragon::breeding::{self, Clutch, MAX_BREEDINGS, Mate};
use trine_rules::modragon::handbook::{self, Tier};
use trine_rules::modragon::{
    AbilityFormula, Constants, Dragon, Egg, Element, ElementSet, Form, GenesisSupply, Habitat,
    MAX_PAIRS, MAX_STAR, Mines, Offer, Quality, Ranch, STONE_DECIMALS, Settings,
};
use trine_rules::random::Dice;
use trine_rules::time::TimeScale;

use crate::Address;

#[derive(Serialize, Deserialize)]
struct Limits {
    breedings: u8,
    pairs: u8,
    star: u8,
}

#[derive(Serialize, Deserialize)]
struct Stone {
    name: &'static str,
    symbol: &'static str,
    decimals: u8,
}

#[derive(Serialize, Deserialize)]
struct QualityFacts {
    elements: u8,
    least_potential: u16,
    most_potential: u16,
    hatch_secs: u32,
}

#[derive(Serialize, Deserialize)]
struct Growth {
    cost: u64,
    grown: Dragon,
}

#[derive(Serialize, Deserialize)]
struct HabitatFigures {
    habitat: Habitat,
    total_power: u64,
    stones_a_day: u32,
    power: u64,
    daily_stones: u64,
    claimable: u64,
}

#[derive(Serialize, Deserialize)]
struct Chapter {
    quality: Quality,
    forms: u16,
    all_forms: u16,
    reached: Option<Tier>,
    next: Option<Tier>,
    tiers: Vec<Tier>,
}

#[derive(Serialize, Deserialize)]
struct Entry {
    index: u16,
    elements: Vec<Element>,
    variant: u8,
}

rules! {
    enums: [Element, Habitat, Quality],

    default_constants() => Constants::default(),
    default_settings() => Settings::default(),
    check_constants(constants: Constants) => constants.check()?,
    check_settings(settings: Settings) => settings.check()?,
    limits() => Limits { breedings: MAX_BREEDINGS, pairs: MAX_PAIRS as u8, star: MAX_STAR },
    /// What wallets call an egg, or a dragon with this main element.
    nft_name(quality: Quality, main: Option<Element>) => {
        trine_rules::modragon::nft_name(quality, main).concat()
    },
    stone(habitat: Habitat) => {
        let (name, symbol) = habitat.stone();
        Stone { name, symbol, decimals: STONE_DECIMALS }
    },
    quality_facts(quality: Quality) => QualityFacts {
        elements: quality.element_count(),
        least_potential: *quality.potential().start(),
        most_potential: *quality.potential().end(),
        hatch_secs: quality.hatch_secs(),
    },

    genesis_egg(quality: Quality) => Egg::genesis(quality),
    egg_price(offer: Offer) => offer.quote()?,
    /// How many more genesis eggs of a quality can be put on sale.
    genesis_left(supply: GenesisSupply, quality: Quality, constants: Constants) =>
        supply.left(quality, &constants),
    /// The supply after a new sale has opened.
    offer_eggs(supply: GenesisSupply, quality: Quality, price: u64, eggs: u32, constants: Constants) => {
        let mut supply = supply;
        supply.open(quality, price, eggs, &constants)?;
        supply
    },

    pool_elements(pool: ElementSet) => pool.iter().collect::<Vec<_>>(),
    /// In order, the main element first.
    form_elements(form: Form) => form.elements().collect::<Vec<_>>(),
    habitat_of(dragon: Dragon) => dragon.habitat(),
    level_cap(dragon: Dragon) => dragon.level_cap(),
    quote_levels(dragon: Dragon, to_level: u8, settings: Settings, formula: AbilityFormula) => {
        let mut grown = dragon;
        Growth { cost: grown.level_up(to_level, &settings, &formula)?, grown }
    },
    quote_star(dragon: Dragon, settings: Settings, formula: AbilityFormula) => {
        let mut grown = dragon;
        Growth { cost: grown.star_up(&settings, &formula)?, grown }
    },

    quote_breeding(
        pair: [Mate<Address>; 2],
        ranch: Option<Ranch>,
        now: i64,
        settings: Settings,
        scale: TimeScale,
        currency_decimals: u8,
    ) => breeding::quote(&pair, &ranch.unwrap_or_default(), now, &settings, scale, currency_decimals)?,

    habitat_figures(ranch: Option<Ranch>, mines: Mines, now: i64, scale: TimeScale) => {
        let ranch = ranch.unwrap_or_default();
        Habitat::ALL.map(|habitat| HabitatFigures {
            habitat,
            total_power: mines.total_power(habitat),
            stones_a_day: mines.stones_a_day[habitat.index()],
            power: ranch.power(habitat),
            daily_stones: ranch.daily_stones(habitat, &mines),
            claimable: ranch.claimable(habitat, &mines, now, scale),
        })
    },
    ranch_is_empty(ranch: Ranch, mines: Mines) => ranch.check_empty(&mines).is_ok(),
    yields_are_stale(mines: Mines, settings: Settings) => mines.is_stale(&settings),

    chapters(ranch: Option<Ranch>) => Quality::ALL.map(|quality| {
        let forms = ranch.map_or(0, |ranch| ranch.distinct_forms[quality.index()]);
        Chapter {
            quality,
            forms,
            all_forms: quality.forms(),
            reached: handbook::tier_reached(quality, forms),
            next: handbook::next_tier(quality, forms),
            tiers: handbook::tiers(quality).to_vec(),
        }
    }),
    entries(quality: Quality) => Form::all(quality)
        .map(|it| Entry { index: it.index(), elements: it.elements().collect(), variant: it.variant })
        .collect::<Vec<_>>(),

    roll_hatch(egg: Egg, formula: AbilityFormula, seed: [u8; 32]) =>
        egg.hatch(&formula, &mut Dice::new(seed))?,
    roll_lay(clutch: Clutch, seed: [u8; 32]) => clutch.lay(&mut Dice::new(seed)),
}
