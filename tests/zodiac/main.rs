//! Zodiac on the compiled program. Expected numbers are typed in from the game's manual.

mod airdrop;
mod arena;
mod auction;
mod care;
mod crowd;
mod expiry;
mod fairness;
mod guards;
mod hatch;
mod hostile;
mod layout;
mod market;
mod mining;
mod recycling;
mod rent;
mod ring;
mod shop;
mod studio;

mod prelude {
    pub use anchor_lang::error::ErrorCode;
    pub use trine_harness::{Pubkey, Randomness, START_TIME, days, hours, minutes, nft};
    pub use trine_rules::zodiac::arena::FieldKind::{self, *};
    pub use trine_rules::zodiac::card::{Grade, Place, Stats};
    pub use trine_rules::zodiac::hatch::Incubator;
    pub use trine_rules::zodiac::market::{Listing, Offer};
    pub use trine_rules::zodiac::money::Currency::{self, Mst, Usdt};
    pub use trine_rules::zodiac::money::RateLifetime;
    pub use trine_rules::zodiac::recycling::Payout;
    pub use trine_rules::zodiac::shop::{Prop, PropOrder};
    pub use trine_rules::zodiac::terms::Tuning;
    pub use zodiac::{ZodiacError as Error, events, seeds};
    pub use zodiac_tests::*;

    /// One MST and one USDT in base units, under the default plan.
    pub const MST: u64 = 1_000_000_000;
    pub const USDT: u64 = 1_000_000;
    /// A rate of 0.25 USDT for one MST.
    pub const QUARTER: u64 = 250_000_000;

    pub fn priced(price: u64) -> Listing {
        Listing { price, min_usdt_proceeds: None }
    }

    pub fn up_to(max_cost: u64, currency: Currency) -> Offer {
        Offer { currency, max_cost, min_attack_milli: 0 }
    }

    /// Opens the buyer's token account for the NFT, as the SDK does.
    pub fn purchase(buyer: &Actor, mint: Pubkey, offer: Offer) -> Call {
        buyer.world.chain.mint(mint).open(buyer.key());
        buyer.buy_card(mint, offer)
    }

    /// Gives each actor a dragon with the attack beside it, and then seats them all in one second.
    pub fn seat<const N: usize>(kind: FieldKind, cards: [(&Actor, u64); N]) -> [Pubkey; N] {
        let cards = cards.map(|(actor, attack)| (actor, actor.dragon(attack)));
        cards.map(|(actor, mint)| {
            actor.join(mint, kind).ok();
            mint
        })
    }
}
