use bytemuck::{Pod, Zeroable};

use super::Bout;

/// No seat, or no challenge number.
pub(super) const NONE: u32 = u32::MAX;

/// One row of a field's table: all that drawing an opponent needs to know about a card.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
pub struct Seat {
    /// All zero in a vacant seat.
    pub mint: [u8; 32],
    pub owner: [u8; 32],
    pub cools_until: i64,
    /// The first challenge that can draw the card. A vacant seat keeps the next vacant one here.
    pub open_from: u32,
    /// The first challenge that no longer can.
    pub closed_from: u32,
}

impl Seat {
    pub(super) fn vacant(next_vacant: u32) -> Self {
        Self { open_from: next_vacant, ..Self::zeroed() }
    }

    pub(super) fn next_vacant(&self) -> u32 {
        self.open_from
    }

    /// Whether `bout`, made by `challenger`, can draw this seat when its turn comes.
    #[inline(always)]
    pub fn is_open_to(&self, bout: &Bout, challenger: &[u8; 32]) -> bool {
        bout.number < self.closed_from
            && bout.number >= self.open_from
            && bout.made_at >= self.cools_until
            && !same_wallet(&self.owner, challenger)
    }
}

/// By words: a scan compares thousands of owners, and comparing bytes is a system call on chain.
#[inline(always)]
fn same_wallet(a: &[u8; 32], b: &[u8; 32]) -> bool {
    let (a, b): ([u64; 4], [u64; 4]) = (bytemuck::cast(*a), bytemuck::cast(*b));
    a[0] == b[0] && a[1] == b[1] && a[2] == b[2] && a[3] == b[3]
}
