use anchor_lang::prelude::*;
use trine_beacon::{Draw, HoldsDraw};
use trine_rules::zodiac::arena::{Arena, Bout, FieldState, Seat};

/// One of the five fields. Its table of 80-byte seats follows this header, from byte 64.
#[account]
#[derive(InitSpace, Debug)]
pub struct Field {
    pub version: u8,
    pub state: FieldState,
    pub reserved: [u8; 34],
}

/// A card's unsettled challenge.
#[account]
#[derive(InitSpace, Debug)]
pub struct Challenge {
    pub version: u8,
    pub owner: Pubkey,
    pub mint: Pubkey,
    pub bout: Bout,
    pub draw: Draw,
    /// How many cards must be open to it, or it is called off.
    pub least_open: u8,
    pub reserved: [u8; 15],
}

const _: () = assert!(Field::SEATS_AT == 64 && size_of::<Seat>() == 80);

impl Field {
    pub const SEATS_AT: usize = super::space::<Self>();

    pub fn space_for(seats: u32) -> usize {
        Self::SEATS_AT + seats as usize * size_of::<Seat>()
    }

    /// Runs `act` on the field and its seats, which are read and written in place.
    pub fn with_arena<T>(
        field: &mut Account<Self>,
        act: impl FnOnce(&mut Arena) -> trine_rules::zodiac::Result<T>,
    ) -> Result<T> {
        let account = field.to_account_info();
        let mut data = account.try_borrow_mut_data()?;
        let seats = bytemuck::cast_slice_mut(&mut data[Self::SEATS_AT..]);
        Ok(act(&mut Arena { field: &mut field.state, seats })?)
    }

    /// As [`Self::with_arena`], for a card that may be in a wallet instead.
    pub fn with_any_arena<T>(
        field: &mut Option<Box<Account<Self>>>,
        act: impl FnOnce(Option<&mut Arena>) -> trine_rules::zodiac::Result<T>,
    ) -> Result<T> {
        match field {
            Some(field) => Self::with_arena(field, |arena| act(Some(arena))),
            None => Ok(act(None)?),
        }
    }
}

impl HoldsDraw for Challenge {
    const TWO_PLAYERS: bool = true;

    fn draw_mut(&mut self) -> Option<&mut Draw> {
        Some(&mut self.draw)
    }
}
