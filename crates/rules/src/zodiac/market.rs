//! The card market.

use super::books::{Books, Purse};
use super::card::{CardState, Place};
use super::money::{Currency, UsdtRate};
use super::terms::Terms;
use super::{Refusal, Result};
use crate::{ensure, math};

/// Comes out of the seller's proceeds.
pub const FEE_BPS: u16 = 500;

stored! {
    pub struct Listing {
        /// In base units of MST.
        pub price: u64,
        /// The least USDT that the seller accepts after the fee, so that a false rate cannot take
        /// the card. With none, the card sells for MST only.
        pub min_usdt_proceeds: Option<u64>,
    }

    /// What a buyer signs.
    pub struct Offer {
        pub currency: Currency,
        /// In base units of `currency`.
        pub max_cost: u64,
        /// A card can be delisted, weakened and listed again while a purchase is on its way.
        pub min_attack_milli: u64,
    }

    /// In base units of the currency paid.
    pub struct Sale {
        pub cost: u64,
        pub fee: u64,
        pub proceeds: u64,
    }
}

impl Sale {
    /// How a price in MST divides when it is paid in `currency`.
    pub fn at(
        price: u64,
        currency: Currency,
        rate: &UsdtRate,
        terms: &Terms,
        now: i64,
    ) -> Result<Self> {
        let cost = rate.cost(price, currency, terms, now)?;
        let fee = math::bps_up(cost, FEE_BPS)?;
        Ok(Self { cost, fee, proceeds: cost - fee })
    }
}

impl Listing {
    /// The sale that paying in `currency` would make, if the seller accepts it.
    pub fn quote(
        &self,
        currency: Currency,
        rate: &UsdtRate,
        terms: &Terms,
        now: i64,
    ) -> Result<Sale> {
        let least = match currency {
            Currency::Mst => 0,
            Currency::Usdt => self.min_usdt_proceeds.ok_or(Refusal::UsdtNotAccepted)?,
        };
        let sale = Sale::at(self.price, currency, rate, terms, now)?;
        ensure(sale.proceeds >= least, Refusal::BelowSellersMinimum)?;
        Ok(sale)
    }
}

fn offer_at(card: &mut CardState, listing: Listing) -> Result<()> {
    ensure(listing.price > 0, Refusal::ZeroAmount)?;
    card.place = Place::Market { listing };
    Ok(())
}

pub fn list(card: &mut CardState, listing: Listing) -> Result<()> {
    card.ensure_in_wallet()?;
    offer_at(card, listing)
}

pub fn reprice(card: &mut CardState, listing: Listing) -> Result<()> {
    card.listing()?;
    offer_at(card, listing)
}

pub fn delist(card: &mut CardState) -> Result<()> {
    card.listing()?;
    card.place = Place::Wallet;
    Ok(())
}

/// Credits the seller with the proceeds and with what the card has mined, and returns both.
pub fn buy(
    card: &mut CardState,
    offer: Offer,
    seller: &mut Purse,
    books: &mut Books,
    terms: &Terms,
    now: i64,
) -> Result<(Sale, u64)> {
    let sale = card.listing()?.quote(offer.currency, &books.usdt_rate, terms, now)?;
    math::within_limit(sale.cost, offer.max_cost)?;
    ensure(card.stats.attack_milli >= offer.min_attack_milli, Refusal::AttackBelowLimit)?;
    books.funds_mut(offer.currency).earn(sale.fee)?;
    books.credit(seller, offer.currency, sale.proceeds)?;
    card.place = Place::Wallet;
    Ok((sale, books.mine.detach_rewards(card, seller, terms, now)?))
}
