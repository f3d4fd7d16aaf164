//! A dragon's form: its elements in order, and its art variant.

use super::{Element, ElementSet, Quality};
use crate::random::Dice;

/// How many forms there are, over all qualities.
pub const FORMS: usize = 1_278;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "anchor",
    derive(anchor_lang::AnchorSerialize, anchor_lang::AnchorDeserialize, anchor_lang::InitSpace)
)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
pub struct Form {
    /// The first element, which decides the habitat.
    pub main: Element,
    /// The rest in order: none for a Common, four for a Legendary.
    pub others: [Option<Element>; 4],
    /// Counted from 0.
    pub variant: u8,
}

impl Form {
    /// The form with these elements and this variant, if there is one.
    pub fn new(elements: &[Element], variant: u8) -> Option<Self> {
        let (&main, rest) = elements.split_first()?;
        let form = Self { main, others: core::array::from_fn(|i| rest.get(i).copied()), variant };
        let distinct = usize::from(form.element_set().count()) == elements.len();
        (distinct && variant < form.quality().variants()).then_some(form)
    }

    /// Every form of `quality`, in the handbook's order.
    pub fn all(quality: Quality) -> impl Iterator<Item = Self> {
        (0..quality.forms()).filter_map(move |number| Self::nth(quality, ElementSet::ALL, number))
    }

    /// One of the forms of `quality` that `pool` can make, each as likely as any other.
    pub(super) fn draw(quality: Quality, pool: ElementSet, dice: &mut Dice) -> Option<Self> {
        Self::nth(quality, pool, dice.below(count(quality, pool).into()) as u16)
    }

    /// Reads `number` in mixed radix: a digit for each element's place among those left in the
    /// pool, then one for the variant.
    pub(super) fn nth(quality: Quality, mut pool: ElementSet, mut number: u16) -> Option<Self> {
        let mut span = count(quality, pool);
        let mut elements = [None; 5];
        for element in &mut elements[..quality.element_count().into()] {
            span = span.checked_div(pool.count().into())?;
            *element = pool.take_at(number.checked_div(span)? as u8);
            number %= span;
        }
        let [main, others @ ..] = elements;
        Some(Self { main: main?, others, variant: number as u8 })
    }

    /// The elements in order, the main one first.
    pub fn elements(self) -> impl Iterator<Item = Element> {
        core::iter::once(self.main).chain(self.others.into_iter().flatten())
    }

    pub fn element_set(self) -> ElementSet {
        self.elements().collect()
    }

    pub fn quality(self) -> Quality {
        Quality::ALL[self.others.iter().flatten().count()]
    }

    /// This form's place in the handbook, below [`FORMS`]. Commons come first.
    pub fn index(self) -> u16 {
        let quality = self.quality();
        let mut left = ElementSet::ALL;
        let run = self
            .elements()
            .fold(0, |run, element| run * u16::from(left.count()) + u16::from(left.take(element)));
        let earlier: u16 = Quality::ALL[..quality.index()].iter().map(|q| q.forms()).sum();
        earlier + run * u16::from(quality.variants()) + u16::from(self.variant)
    }
}

/// How many forms of `quality` can be made from `pool`.
fn count(quality: Quality, pool: ElementSet) -> u16 {
    let choices = (0..quality.element_count()).map(|taken| pool.count().saturating_sub(taken));
    choices.map(u16::from).product::<u16>() * u16::from(quality.variants())
}
