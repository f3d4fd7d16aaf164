/// Calls `then! { args game { Name: "message", … } }` with MODragon's own refusals.
///
/// A refusal's code is its place in this list. Add to the end, and never remove or reorder.
#[macro_export]
macro_rules! modragon_refusals {
    ($($then:ident)::+ { $($args:tt)* }) => { $($then)::+! { $($args)* game {
        SaleClosed: "This sale has closed. Choose an open one.",
        SoldOut: "This sale has sold out. Choose another, or breed an egg.",
        EmptySale: "A sale needs a price and a supply above zero.",
        GenesisCapExceeded: "This would pass the cap on genesis eggs of that quality. Offer fewer, or close another sale.",

        StillAnEgg: "An egg cannot do this. Wait for it to hatch.",
        AlreadyHatched: "This egg has already hatched.",
        PoolTooSmall: "An egg needs at least as many elements in its pool as its quality has.",

        NotYourRanch: "This player account or handbook belongs to another wallet.",
        RanchMissing: "This dragon is stationed, so include its player account and the habitats.",
        AlreadyStationed: "This dragon is already stationed.",
        NotStationedByYou: "This wallet has not stationed this dragon. Station it first.",
        DragonIsBreeding: "This dragon is breeding. Wait until its breeding ends.",
        TooManyOfOneForm: "A wallet can station at most 65,535 dragons of one form.",
        NothingToClaim: "There are no stones to claim from this habitat yet.",
        RanchNotEmpty: "Recall every dragon and claim every stone first.",

        LevelNotHigher: "Choose a level above the one that the dragon has.",
        LevelAboveCap: "That level is above the cap for this star. Reach the cap, then add a star.",
        BelowLevelCap: "A dragon gains a star only at its level cap. Level it up first.",
        TopStar: "This dragon already has all 15 stars.",
        WrongStone: "This is not the stone of that habitat. A dragon grows only on the stones of its own.",
        NotEnoughStones: "This wallet has too few stones of the habitat. Claim or mine more.",
        NotEnoughCurrency: "This wallet has too little of the currency token. Add some and try again.",

        SameDragon: "A dragon cannot breed with itself. Choose a second dragon.",
        LegendaryCannotBreed: "A Legendary dragon cannot breed. Choose another.",
        ParentAndChild: "A dragon cannot breed with its parent or its child. Choose another.",
        Siblings: "Dragons that share a parent cannot breed. Choose another.",
        QualityGapTooWide: "The parents must be within two qualities of each other.",
        BreedingsUsedUp: "This dragon has bred 7 times and cannot breed again.",
        TooManyPairs: "This wallet already has 5 pairs breeding. Wait until one of them ends.",

        AbilityOutOfBounds: "Level ratios must be at most 1,000%, over 1 to 250 levels, and the star bonus at most 100%.",
        BreedingTimeOutOfBounds: "Breeding must take from 1 hour to 30 days.",
        BreedingUnitOutOfBounds: "One unit of a breeding price must be from a billionth of a token to 1,000 tokens.",
        GrowthCostOutOfBounds: "The level cost must be from 1 to 10,000 stones, and the star cost from 1 to 1,000,000.",
        YieldOutOfBounds: "A habitat must yield from 1 to 10,000,000 stones a day, and no fewer at a higher tier.",
        TreasuryTooSmall: "The treasury holds less than that. Withdraw a smaller amount.",

        EggNotBurned: "This egg has not been burned, so its draw stays open.",
        EggBurned: "This egg was burned, and will never hatch.",
    } } };
}

modragon_refusals!(crate::game_refusal {});
