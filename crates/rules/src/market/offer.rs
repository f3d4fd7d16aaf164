//! An offer holds its price until it is accepted, and the NFT after that.

use super::{Books, Refusal, Result, Sale, Traits, Wants};
use crate::time::DAY;
use crate::zodiac::stored;
use crate::{ensure, math};

/// In real seconds: a market price does not follow the time scale.
pub const MAX_OFFER_SECS: u32 = 90 * DAY;

stored! {
    pub struct OfferState {
        pub filled: bool,
        /// In base units of the stall's currency.
        pub price: u64,
        pub made_at: i64,
        /// The first second at which nobody can accept it.
        pub expires_at: i64,
        pub wants: Wants,
    }
}

impl OfferState {
    /// The buyer then pays `price` into the vault.
    pub fn new(
        price: u64,
        expires_at: i64,
        wants: Wants,
        books: &mut Books,
        now: i64,
    ) -> Result<Self> {
        ensure(price > 0, Refusal::ZeroAmount)?;
        let latest = now.saturating_add(MAX_OFFER_SECS.into());
        ensure(now < expires_at && expires_at <= latest, Refusal::BadExpiry)?;
        books.offers = math::add(books.offers, price)?;
        Ok(Self { filled: false, price, made_at: now, expires_at, wants })
    }

    /// Returns the amount to pay back. The offer then closes.
    pub fn cancel(&self, books: &mut Books) -> Result<u64> {
        ensure(!self.filled, Refusal::AlreadyFilled)?;
        books.offers = math::sub(books.offers, self.price)?;
        Ok(self.price)
    }

    /// The vault then pays the seller the sale's proceeds.
    pub fn accept(
        &mut self,
        traits: &Traits,
        royalty_bps: u16,
        min_proceeds: u64,
        books: &mut Books,
        now: i64,
    ) -> Result<Sale> {
        ensure(!matches!(traits, Traits::Card { .. }), Refusal::CardNotAtOfferPrice)?;
        self.fill(traits, books, now)?;
        let sale = Sale::at(self.price, royalty_bps)?.paying(min_proceeds)?;
        books.earn(&sale)?;
        Ok(sale)
    }

    /// For a card that Zodiac's market lists at `listed_price`. The vault then buys it there, so
    /// Zodiac takes the fee and credits the seller.
    pub fn accept_card(
        &mut self,
        traits: &Traits,
        listed_price: Option<u64>,
        books: &mut Books,
        now: i64,
    ) -> Result<Sale> {
        self.fill(traits, books, now)?;
        ensure(listed_price == Some(self.price), Refusal::CardNotAtOfferPrice)?;
        Sale::at(self.price, 0)
    }

    pub fn ensure_filled(&self) -> Result<()> {
        ensure(self.filled, Refusal::NotFilled)
    }

    fn fill(&mut self, traits: &Traits, books: &mut Books, now: i64) -> Result<()> {
        ensure(!self.filled, Refusal::AlreadyFilled)?;
        ensure(now < self.expires_at, Refusal::OfferExpired)?;
        self.wants.check(traits, now)?;
        books.offers = math::sub(books.offers, self.price)?;
        self.filled = true;
        Ok(())
    }
}
