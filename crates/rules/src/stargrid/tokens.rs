//! The two elements and the four tokens.

use core::ops::{Index, IndexMut};

use super::Result;
use crate::{ensure, math};

/// The decimals of WATER and EARTH.
pub const DECIMALS: u8 = 6;

/// The kind of a Counter or planet, and the token that it produces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(
    feature = "anchor",
    derive(anchor_lang::AnchorSerialize, anchor_lang::AnchorDeserialize, anchor_lang::InitSpace)
)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Element {
    #[default]
    Water,
    Earth,
}

impl Element {
    pub const ALL: [Self; 2] = [Self::Water, Self::Earth];

    pub const fn other(self) -> Self {
        match self {
            Self::Water => Self::Earth,
            Self::Earth => Self::Water,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(
    feature = "anchor",
    derive(anchor_lang::AnchorSerialize, anchor_lang::AnchorDeserialize, anchor_lang::InitSpace)
)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
pub struct PerElement {
    pub water: u64,
    pub earth: u64,
}

impl PerElement {
    pub fn credit(&mut self, element: Element, amount: u64) -> Result<()> {
        self[element] = math::add(self[element], amount)?;
        Ok(())
    }

    pub fn debit(&mut self, element: Element, amount: u64) -> Result<()> {
        self[element] = math::sub(self[element], amount)?;
        Ok(())
    }
}

impl Index<Element> for PerElement {
    type Output = u64;

    fn index(&self, element: Element) -> &u64 {
        match element {
            Element::Water => &self.water,
            Element::Earth => &self.earth,
        }
    }
}

impl IndexMut<Element> for PerElement {
    fn index_mut(&mut self, element: Element) -> &mut u64 {
        match element {
            Element::Water => &mut self.water,
            Element::Earth => &mut self.earth,
        }
    }
}

/// Base units of the two tokens that a Counter burns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(
    feature = "anchor",
    derive(anchor_lang::AnchorSerialize, anchor_lang::AnchorDeserialize, anchor_lang::InitSpace)
)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
pub struct Fuel {
    /// bLIGHT for a WATER Counter, bDARK for an EARTH Counter.
    pub bridged: u64,
    /// EARTH for a WATER Counter, WATER for an EARTH Counter.
    pub native: u64,
}

impl Fuel {
    pub const NONE: Self = Self { bridged: 0, native: 0 };

    pub fn plus(self, other: Self) -> Result<Self> {
        self.try_zip(other, math::add)
    }

    pub fn minus(self, other: Self) -> Result<Self> {
        self.try_zip(other, math::sub)
    }

    pub fn times(self, count: u32) -> Result<Self> {
        self.try_map(|amount| math::mul(amount, count.into()))
    }

    /// How much more of each token this is than `other`, or none if it is less.
    pub fn above(self, other: Self) -> Self {
        Self {
            bridged: self.bridged.saturating_sub(other.bridged),
            native: self.native.saturating_sub(other.native),
        }
    }

    /// The larger amount of each token.
    pub fn at_least(self, other: Self) -> Self {
        Self { bridged: self.bridged.max(other.bridged), native: self.native.max(other.native) }
    }

    pub fn covers(self, other: Self) -> bool {
        self.bridged >= other.bridged && self.native >= other.native
    }

    /// Passes a cost through if both tokens are within the limit that the payer signed.
    pub fn within_limit(self, limit: Self) -> Result<Self> {
        ensure(limit.covers(self), crate::Refusal::PriceAboveLimit)?;
        Ok(self)
    }

    pub(super) fn try_map(self, each: impl Fn(u64) -> crate::Result<u64>) -> Result<Self> {
        Ok(Self { bridged: each(self.bridged)?, native: each(self.native)? })
    }

    pub(super) fn try_zip(
        self,
        other: Self,
        each: impl Fn(u64, u64) -> crate::Result<u64>,
    ) -> Result<Self> {
        Ok(Self {
            bridged: each(self.bridged, other.bridged)?,
            native: each(self.native, other.native)?,
        })
    }
}

/// A number for each of the four tokens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(
    feature = "anchor",
    derive(anchor_lang::AnchorSerialize, anchor_lang::AnchorDeserialize, anchor_lang::InitSpace)
)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
pub struct Tokens {
    pub blight: u64,
    pub bdark: u64,
    pub water: u64,
    pub earth: u64,
}

impl Tokens {
    /// The two that a Counter of `element` burns.
    pub fn fuel(&self, element: Element) -> Fuel {
        match element {
            Element::Water => Fuel { bridged: self.blight, native: self.earth },
            Element::Earth => Fuel { bridged: self.bdark, native: self.water },
        }
    }

    pub fn credit(&mut self, element: Element, fuel: Fuel) -> Result<()> {
        self.set_fuel(element, self.fuel(element).plus(fuel)?);
        Ok(())
    }

    pub fn debit(&mut self, element: Element, fuel: Fuel) -> Result<()> {
        self.set_fuel(element, self.fuel(element).minus(fuel)?);
        Ok(())
    }

    pub fn plus(&self, other: &Self) -> Result<Self> {
        let mut sum = *self;
        for element in Element::ALL {
            sum.credit(element, other.fuel(element))?;
        }
        Ok(sum)
    }

    fn set_fuel(&mut self, element: Element, fuel: Fuel) {
        match element {
            Element::Water => (self.blight, self.earth) = (fuel.bridged, fuel.native),
            Element::Earth => (self.bdark, self.water) = (fuel.bridged, fuel.native),
        }
    }
}
