/// Calls `then! { args game { Name: "message", … } }` with the market's own refusals.
///
/// A refusal's code is its place in this list. Add to the end, and never remove or reorder.
#[macro_export]
macro_rules! market_refusals {
    ($($then:ident)::+ { $($args:tt)* }) => { $($then)::+! { $($args)* game {
        ZeroAmount: "Enter an amount above zero.",
        NotEnoughTokens: "This wallet has too little of the game's currency. Add some and try again.",
        WrongCurrency: "This is not the currency or the vault of this game's stall.",
        WrongStall: "This stall belongs to another game.",
        WrongGameAccount: "This is not the game's program, config or randomness provider.",
        NotGenuine: "This NFT is not one of the game's. It may be a copy.",
        CardsListInZodiac: "List a card on Zodiac's own market. Here it can only take an offer.",

        NotSeller: "Only its seller can change this listing.",
        NotBuyer: "Only the wallet that made this offer can close it.",
        OwnOrder: "A wallet cannot trade with itself. Delist the NFT, or cancel the offer.",
        AlreadySold: "This NFT has been sold. Its seller can claim the proceeds.",
        NotSold: "This NFT has not been sold, so there is nothing to claim.",
        ProceedsUnclaimed: "Claim the proceeds of your last sale of this NFT, and then list it.",
        AlreadyFilled: "This offer has been accepted. Its buyer can claim the NFT.",
        NotFilled: "Nobody has accepted this offer, so there is no NFT to claim.",
        OfferExpired: "This offer has expired. Its buyer can cancel it for a refund.",
        BadExpiry: "An offer must expire in the future, and within 90 days.",
        ProceedsBelowLimit: "The sale would pay less than the limit that you signed. Get a new quote.",

        OtherNft: "This offer is for another NFT.",
        NotAsWanted: "The NFT does not have the traits that the buyer signed for.",
        OtherKind: "The NFT is not of the kind that was signed for. If its egg has hatched, list it again as a dragon.",
        EggDecided: "This egg's result is public, or is about to be. Hatch it, and trade the dragon.",
        RoleUndecided: "This Counter's role is being drawn. Settle the draw, and then trade it.",
        CardNotAtOfferPrice: "List the card on Zodiac's market at the offer's price, in the same transaction.",

        FeesTooSmall: "The stall has earned less than that. Withdraw a smaller amount.",
        NotRoyaltyRecipient: "Only the game's royalty recipient can claim its royalties.",
        NoRoyalties: "There are no royalties to claim yet.",
    } } };
}

market_refusals!(crate::game_refusal {});
