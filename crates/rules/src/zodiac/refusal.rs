//! Zodiac's own refusals. A code is a place in this list: add to the end only.

/// Calls `then! { args game { Name: "message", … } }` with Zodiac's refusals.
#[macro_export]
macro_rules! zodiac_refusals {
    ($($then:ident)::+ { $($args:tt)* }) => { $($then)::+! { $($args)* game {
        BadFormula: "Grade factors must rise within 100% to 1,000%, and 1 <= least attack <= most attack <= ceiling <= 10,000.",
        BadSignOdds: "Every sign needs odds of at least 1 basis point, and together they must make 10,000.",
        BadGradeOdds: "The odds of the lower grade must be from 1 to 9,999 basis points.",
        BadAuctionSettings: "Run from 1 to 100 lots, each closing from 1 minute to 7 days after its last bid.",
        BadEggBatch: "The studio's eggs are limited to 1,000,000 at set-up and 1,000,000 afterwards.",
        BadRecyclingSettings: "One card may take from 0.01% to 10% of the fund, which must open at 1 to 1,000,000 cards.",
        BadRateLifetime: "A USDT rate must last from 1 minute to 30 days, or be fixed.",
        SameMint: "MST and USDT must be different mints.",
        WrongMint: "This is not the game's mint for that currency.",
        WrongVault: "This is not the game's vault for that purpose.",
        NotOwner: "This belongs to another wallet.",
        WrongPlayer: "This is not the player account of the wallet that is owed. Reload and try again.",
        ZeroAmount: "Enter an amount above zero.",
        NotEnoughTokens: "Your wallet holds less of that token than this costs.",
        NothingToClaim: "There is nothing to claim yet.",
        TreasuryShort: "The treasury holds less than that.",

        AirdropAlreadyCommitted: "The airdrop list has been committed and cannot change.",
        NoAirdrop: "The studio has not committed an airdrop list yet.",
        BadProof: "This wallet and rank are not on the airdrop list. Fetch the proof again.",
        AirdropAlreadyClaimed: "This wallet has claimed its airdrop egg.",

        NoNewEggs: "No more eggs are due. MST's supply must grow, or the studio must announce a batch.",
        NoEggsLeft: "Every released egg has gone to auction. Wait for the next release.",
        AllLotsOpen: "As many lots are running as the game allows. Wait for one to close.",
        NotNextLot: "Lots open in order. Reload to get the number of the next one.",
        BidTooLow: "Bid at least 200 MST, and at least 10 MST more than the leading bid.",
        LotClosed: "Bidding on this lot has ended.",
        LotStillOpen: "A lot closes only once its time has passed after a bid.",

        MissingProp: "You do not have that prop. Buy it in the shop first.",
        AlreadyIncubating: "This egg is already in an incubator.",
        NotIncubating: "Put the egg in an incubator first.",

        NotPriceAuthority: "Only the price authority can post the USDT rate.",
        NoUsdtRate: "There is no current USDT rate. Pay in MST, or wait for a new rate.",

        CardInField: "The card is in a field. Take it out first.",
        CardListed: "The card is on the market. Delist it first.",
        TopLevel: "The card is already at level 9.",
        AtCeiling: "The card's attack is at its ceiling. Upgrade it first.",
        DrinkTooSoon: "A card can drink happy water once in 24 hours.",
        DrinkWaiting: "The card's last drink is waiting for earlier fights. Settle them first.",

        NotInField: "The card is not in a field. Join one first.",
        WrongField: "Pass the field that the card or challenge is in.",
        OutOfBand: "The card's attack is outside this field's range. Move it to a field that fits.",
        FieldFull: "This field has no free seat. Try the Willful field, or wait for one.",
        RejoinTooSoon: "A card must wait 2 hours after leaving a field before it joins again.",
        LeaveTooSoon: "A card may leave 6 hours after joining or, if it has attacked, 10 minutes after its cooldown.",
        Cooling: "The card is cooling down from its last attack.",
        ChallengePending: "The card's challenge has not been settled. Settle it first.",
        AlreadyShielded: "The card is already shielded.",
        CardLeaving: "The card is leaving its field.",
        EarlierFightsPending: "Earlier challenges in this field must be settled first.",
        NothingWaiting: "The card has no drink or upgrade waiting.",
        NotLeaving: "The card's owner has not asked it to leave.",
        WrongOpponent: "This is not the card that the draw picked. Find the opponent again.",

        NotListed: "The card is not for sale.",
        OwnListing: "This is your own listing. Delist it instead.",
        UsdtNotAccepted: "The seller takes MST only.",
        BelowSellersMinimum: "At the current rate the seller would get less USDT than they accept. Pay in MST.",
        AttackBelowLimit: "The card's attack is below the limit that you signed. Look at it again.",

        MiningVaultEmpty: "The mining vault is empty. Your rewards are kept; claim once it is funded.",
        CardNotBurned: "The card's NFT still exists.",
        RecyclingNotOpen: "Recycling opens once enough cards exist.",
        PayoutBelowLimit: "The fund would now pay less than the minimum that you signed. Get a new quote.",

        FightDecided: "This challenge has its randomness, so it cannot be called off. Settle it instead.",
        AirdropTooLate: "The airdrop list can be committed only until 100 eggs are sold.",
        AirdropShareSpent: "Airdropped cards have had their 20% of the recycling fund. Wait for the fund to grow, or sell the card.",
        FieldRentShort: "Rent has risen, and this field lacks more of it than a joiner is charged. Send the field the SOL that it lacks, or wait for a vacant seat.",
    } } };
}

use crate::game_refusal;

zodiac_refusals!(game_refusal {});
