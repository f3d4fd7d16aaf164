//! The six elements, and sets of them.

use super::Habitat;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "anchor",
    derive(anchor_lang::AnchorSerialize, anchor_lang::AnchorDeserialize, anchor_lang::InitSpace)
)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Element {
    Fire,
    Water,
    Wood,
    Earth,
    Light,
    Dark,
}

impl Element {
    pub const ALL: [Self; 6] =
        [Self::Fire, Self::Water, Self::Wood, Self::Earth, Self::Light, Self::Dark];

    /// Where a dragon with this main element mines.
    pub const fn habitat(self) -> Habitat {
        match self {
            Self::Fire => Habitat::Fire,
            Self::Water => Habitat::Water,
            Self::Wood => Habitat::Wood,
            Self::Earth => Habitat::Earth,
            Self::Light | Self::Dark => Habitat::LightDark,
        }
    }

    const fn bit(self) -> u8 {
        1 << self as u8
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "anchor",
    derive(anchor_lang::AnchorSerialize, anchor_lang::AnchorDeserialize, anchor_lang::InitSpace)
)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
pub struct ElementSet {
    /// From the lowest bit: Fire, Water, Wood, Earth, Light, Dark.
    pub bits: u8,
}

impl ElementSet {
    pub const ALL: Self = Self { bits: 0b11_1111 };

    pub const fn contains(self, element: Element) -> bool {
        self.bits & element.bit() != 0
    }

    pub const fn count(self) -> u8 {
        (self.bits & Self::ALL.bits).count_ones() as u8
    }

    pub const fn union(self, other: Self) -> Self {
        Self { bits: self.bits | other.bits }
    }

    /// The members, in the order of [`Element::ALL`].
    pub fn iter(self) -> impl Iterator<Item = Element> {
        Element::ALL.into_iter().filter(move |&element| self.contains(element))
    }

    /// Removes the member at `place`.
    pub(super) fn take_at(&mut self, place: u8) -> Option<Element> {
        let element = self.iter().nth(place.into())?;
        self.take(element);
        Some(element)
    }

    /// Removes `element`, and returns the place that it had.
    pub(super) fn take(&mut self, element: Element) -> u8 {
        self.bits &= !element.bit();
        (self.bits & (element.bit() - 1)).count_ones() as u8
    }
}

impl FromIterator<Element> for ElementSet {
    fn from_iter<I: IntoIterator<Item = Element>>(elements: I) -> Self {
        Self { bits: elements.into_iter().fold(0, |bits, element| bits | element.bit()) }
    }
}
