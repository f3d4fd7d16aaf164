//! The market on the compiled program, beside the compiled games.

mod cards;
mod draws;
mod guards;
mod hostile;
mod impostor;
mod listings;
mod offers;
mod royalties;
mod studio;
mod traits;

mod prelude {
    pub use anchor_lang::error::ErrorCode as Anchor;
    pub use market::{Sold, seeds};
    pub use market_tests::{GAMES, Player, World};
    pub use trine_harness::{Pubkey, days, nft};
    pub use trine_rules::Refusal as Shared;
    pub use trine_rules::market::*;
    pub use trine_rules::modragon::Element::{Dark, Fire, Water, Wood};
    pub use trine_rules::modragon::Quality;
    pub use trine_rules::stargrid::Element as GridElement;

    pub const DRAGONS: Game = Game::Modragon;
    /// In base units of any of the three currencies.
    pub const PRICE: u64 = 1_000_000;
    pub const LISTABLE: [Kind; 3] = [Kind::Dragon, Kind::Egg, Kind::Counter];

    /// A new NFT of this kind in the player's wallet.
    pub fn own(player: &Player, kind: Kind) -> Pubkey {
        match kind {
            Kind::Dragon => player.breeder.dragon(&[Fire, Wood]),
            Kind::Egg => player.breeder.egg(Quality::Rare),
            Kind::Counter => player.pilot.new_counter(GridElement::Earth),
            Kind::Card => player.actor.dragon(2_000),
        }
    }

    /// A new NFT that is listed at [`PRICE`]: its mint, and its listing.
    pub fn listed(player: &Player, kind: Kind) -> (Pubkey, Pubkey) {
        let mint = own(player, kind);
        player.list(mint, PRICE).ok();
        (mint, player.listing(mint))
    }

    pub fn any(kind: Kind) -> Wants {
        match kind {
            Kind::Dragon => Wants::Dragon { dragon: DragonWants::default() },
            Kind::Egg => Wants::Egg { egg: EggWants::default() },
            Kind::Counter => Wants::Counter { counter: CounterWants::default() },
            Kind::Card => Wants::Card { card: CardWants::default() },
        }
    }
}
