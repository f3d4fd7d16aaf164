//! The six props.

use super::books::{Books, Purse};
use super::money::{Currency, UsdtRate};
use super::terms::Terms;
use super::{Refusal, Result};
use crate::{ensure, math};

stored! {
    pub enum Prop {
        GeneralIncubator,
        AdvancedIncubator,
        SuperIncubator,
        Cradle,
        /// The shield of the fields, also called the Exemption Card.
        WarFreeCard,
        HappyWater,
    }

    pub struct PropOrder {
        pub prop: Prop,
        pub count: u32,
        pub currency: Currency,
        /// The most that the buyer will pay for all of them, in base units of `currency`.
        pub max_cost: u64,
    }
}

impl Prop {
    pub const ALL: [Self; 6] = [
        Self::GeneralIncubator,
        Self::AdvancedIncubator,
        Self::SuperIncubator,
        Self::Cradle,
        Self::WarFreeCard,
        Self::HappyWater,
    ];

    /// In whole MST.
    pub fn price_mst(self) -> u64 {
        match self {
            Self::GeneralIncubator | Self::Cradle => 100,
            Self::AdvancedIncubator => 500,
            Self::SuperIncubator => 1_000,
            Self::WarFreeCard | Self::HappyWater => 5,
        }
    }

    /// What `count` of them cost, in base units of `currency`.
    pub fn cost(
        self,
        count: u32,
        currency: Currency,
        rate: &UsdtRate,
        terms: &Terms,
        now: i64,
    ) -> Result<u64> {
        ensure(count > 0, Refusal::ZeroAmount)?;
        rate.cost(terms.mst(self.price_mst() * u64::from(count))?, currency, terms, now)
    }
}

/// Adds the props to the purse, and returns what the buyer must pay.
pub fn buy(
    order: PropOrder,
    purse: &mut Purse,
    books: &mut Books,
    terms: &Terms,
    now: i64,
) -> Result<u64> {
    let cost = order.prop.cost(order.count, order.currency, &books.usdt_rate, terms, now)?;
    books.funds_mut(order.currency).earn(math::within_limit(cost, order.max_cost)?)?;
    let owned = &mut purse.props[order.prop as usize];
    *owned = owned.checked_add(order.count).ok_or(crate::Refusal::Overflow)?;
    Ok(cost)
}

impl Purse {
    pub fn use_prop(&mut self, prop: Prop) -> Result<()> {
        let owned = &mut self.props[prop as usize];
        *owned = owned.checked_sub(1).ok_or(Refusal::MissingProp)?;
        Ok(())
    }
}
