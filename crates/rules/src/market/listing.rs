//! A listing holds an NFT until it is sold, and the proceeds after that.

use super::{Books, Kind, Refusal, Result, Sale, Traits, Wants};
use crate::zodiac::stored;
use crate::{ensure, math};

stored! {
    pub struct ListingState {
        /// What was listed. An egg that hatches meanwhile is not for sale at the egg's price.
        pub kind: Kind,
        pub sold: bool,
        /// In base units of the stall's currency.
        pub price: u64,
        /// The game's royalty when the NFT was listed, so a later one cannot cut the proceeds.
        pub royalty_bps: u16,
        pub listed_at: i64,
    }

    /// What a seller signs.
    pub struct Ask {
        pub kind: Kind,
        pub price: u64,
        /// A new royalty can apply while the transaction is on its way.
        pub min_proceeds: u64,
    }
}

impl ListingState {
    pub fn new(ask: Ask, traits: &Traits, royalty_bps: u16, now: i64) -> Result<Self> {
        let Ask { kind, price, min_proceeds } = ask;
        ensure(kind != Kind::Card, Refusal::CardsListInZodiac)?;
        ensure(traits.kind() == kind, Refusal::OtherKind)?;
        Sale::at(price, royalty_bps)?.paying(min_proceeds)?;
        Ok(Self { kind, sold: false, price, royalty_bps, listed_at: now })
    }

    pub fn sale(&self) -> Result<Sale> {
        Sale::at(self.price, self.royalty_bps)
    }

    pub fn ensure_unsold(&self) -> Result<()> {
        ensure(!self.sold, Refusal::AlreadySold)
    }

    pub fn reprice(&mut self, price: u64) -> Result<()> {
        self.ensure_unsold()?;
        self.price = Sale::at(price, self.royalty_bps)?.price;
        Ok(())
    }

    /// The buyer then pays the sale's price into the vault.
    pub fn buy(
        &mut self,
        traits: &Traits,
        max_price: u64,
        wants: &Wants,
        books: &mut Books,
        now: i64,
    ) -> Result<Sale> {
        self.ensure_unsold()?;
        ensure(traits.kind() == self.kind, Refusal::OtherKind)?;
        wants.check(traits, now)?;
        math::within_limit(self.price, max_price)?;
        let sale = self.sale()?;
        books.earn(&sale)?;
        books.proceeds = math::add(books.proceeds, sale.proceeds)?;
        self.sold = true;
        Ok(sale)
    }

    /// Returns the amount to pay the seller. The listing then closes.
    pub fn claim(&self, books: &mut Books) -> Result<u64> {
        ensure(self.sold, Refusal::NotSold)?;
        let proceeds = self.sale()?.proceeds;
        books.proceeds = math::sub(books.proceeds, proceeds)?;
        Ok(proceeds)
    }
}
