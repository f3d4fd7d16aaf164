/// Calls `then! { args game { Name: "message", … } }` with StarGrid's own refusals.
#[macro_export]
macro_rules! stargrid_refusals {
    ($($then:ident)::+ { $($args:tt)* }) => { $($then)::+! { $($args)* game {
        DecayOutOfBounds: "The emission decay must be from 10,000 to 100,000 basis points of the slowest one.",
        GrowthOutOfBounds: "Growth must be from 0.01 to 5 a period, and a level from 0.5 to 50 of size.",
        FloorOutOfBounds: "A floor price must be from 0.000001 to 10,000 tokens for one EN.",
        LeastPrepaymentOutOfBounds: "The least prepayment must be from 1 to 1,000 EN.",
        StakeOutOfBounds: "A Counter's stake must be at least one LP base unit, and a batch from 1 to 100 Counters.",
        RoleOutOfBounds: "The raider odds must be at most 100%, and a raider's first attack from 1 to 10.",
        ActionOutOfBounds: "The action timer must be from 1 minute to 24 hours, and a path from 1 to 16 steps.",
        TrustOutOfBounds: "The trust bonus must be at most 50 points in all, and no more than that for one wallet.",
        CombatOutOfBounds: "Base damage must be from 1 to 100, and the truce from 1 minute to 6 hours.",
        IdleOutOfBounds: "A Counter may idle for 1 to 30 periods.",
        SameMint: "bLIGHT, bDARK, WATER, EARTH and the two LP tokens must all be different mints.",
        WrongMint: "This is not the mint that applies here. Check the Counter's element.",
        CapReached: "That would take the token past its cap.",

        BadCounterCount: "Stake for at least one Counter, and no more than the batch limit.",
        ShortOfLp: "The wallet holds too few LP tokens. Add liquidity, or stake for fewer Counters.",
        NotDepositor: "Only the wallet that made a stake gets its Counters and its LP tokens.",
        NothingToMint: "Every Counter of this stake has been minted.",
        StakeReturned: "This stake has already been returned in full.",
        StakeLocked: "The stake is locked for 90 days. Wait, or burn a Counter to take one unit back.",
        NotSinglyCreated: "Only the level of a Counter that was created on its own frees its stake.",
        BelowRefundLevel: "The Counter must reach level 8 first. If it is logged in, settle it.",
        WrongElement: "The Counter's element does not match.",
        WrongCounter: "This is not the Counter that applies here.",

        NoPoints: "The Counter has no point to spend. It gains one with each level.",
        NotRaider: "Only a raider can attack or raise its attack.",
        CounterResting: "This Counter left the map less than 24 hours ago. Wait for it to rest.",
        WalletResting: "Your last Counter left the map less than 24 hours ago. Wait before logging in.",
        AlreadyLoggedIn: "This wallet already has a Counter on the map. Log it out first.",
        NotLoggedIn: "This wallet has no Counter on the map. Log one in first.",
        CounterOnMap: "The Counter is still on the map. Log it out first.",
        NotIdle: "This Counter's prepayment has not been over for long enough to log it out.",

        BadPeriodCount: "Prepay for 1 to 7 periods.",
        PrepaymentTooSmall: "Burn more of both tokens a period: each must buy the least EN at its floor price.",
        ShortOfBridged: "The wallet holds too little bLIGHT (for WATER) or bDARK (for EARTH). Get more, or burn less.",
        ShortOfNative: "The wallet holds too little of the other element's token. Swap for more, or burn less.",
        NotSettled: "The wallet has periods to settle first.",
        PeriodMissing: "The ledger has no row for a prepaid period. Load the ledger again.",
        NothingToWithdraw: "There are no earnings of this token to withdraw. A period pays when it ends.",

        OffTheMap: "Both coordinates must be within 65,535 of the centre.",
        WrongCell: "A cell account is missing or does not match its hex. Load the map again.",
        CellOccupied: "Another Counter stands there. Choose a free cell.",
        NotNeighbour: "That hex is not next to the one before it.",
        BadPathLength: "A path needs at least one step, and no more than the step limit.",
        PathTooCostly: "The path costs more than the Counter's Move. Choose a shorter one.",
        ActionNotReady: "The Counter has acted recently. Wait for its action timer.",
        NoPlanet: "There is no planet there.",
        PlanetExists: "There is already a planet there.",
        NoAccess: "Choose a planet that you own or marked, or whose marker approved you in an earlier period.",
        NotYourPlanet: "Choose a planet that you own.",
        PlanetNotBlocked: "Nobody stands on that planet. Log in on the planet itself.",
        AlreadyMarked: "Your mark is already on this planet, and marking it again would change nothing.",
        WrongPlayer: "A player account is missing or belongs to another wallet. Load the map again.",

        SelfTrust: "A wallet cannot approve itself.",
        AlreadyApproved: "You have already approved this wallet.",
        NotApproved: "You have not approved this wallet.",
        WrongTrust: "The trust account is missing or belongs to another pair of wallets.",
        TrustInUse: "An approval between these wallets still counts. End it and wait for the next period.",
        Allied: "Allies cannot attack each other or replace each other's marks.",

        InCombat: "A wallet involved has an attack pending. Settle that attack first; anyone can.",
        Truce: "No attack can start this close to the end of a period. Wait for the next one.",

        LedgerFull: "The ledger has no room for another period. Prepay fewer periods; settling and withdrawing still work.",

        AtPeace: "That Counter has just been in an attack. Wait for its peace to end.",
        LedgerRentShort: "Rent has risen, and the ledger lacks more of it than one player is charged. Send the ledger the SOL that it lacks, or prepay fewer periods.",
    } } };
}

stargrid_refusals!(crate::game_refusal {});
