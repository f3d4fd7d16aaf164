use anchor_lang::prelude::*;
use trine_beacon::{Draw, HoldsDraw};
use trine_common::ACCOUNT_VERSION;
use trine_rules::zodiac::auction::Bidding;
use trine_rules::zodiac::hatch::{HatchInputs, SignRange};

use crate::seeds;

/// An egg, bound to its wallet.
#[account]
#[derive(InitSpace, Debug)]
pub struct Egg {
    pub version: u8,
    pub owner: Pubkey,
    /// The number of the lot that sold it, or 0 if it was airdropped.
    pub number: u64,
    pub signs: SignRange,
    pub incubation: Option<Incubation>,
    pub reserved: [u8; 32],
}

#[derive(AnchorSerialize, AnchorDeserialize, InitSpace, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Incubation {
    pub inputs: HatchInputs,
    /// Held in the egg, to repay whoever pays for the card's accounts.
    pub prepaid_lamports: u64,
    pub draw: Draw,
}

/// One egg's auction.
#[account]
#[derive(InitSpace, Debug)]
pub struct Lot {
    pub version: u8,
    pub number: u64,
    /// All zeros until the first bid.
    pub leader: Pubkey,
    pub bidding: Bidding,
    /// The leader's deposit for the egg's rent, held in this account.
    pub deposit_lamports: u64,
    pub rent_payer: Pubkey,
    pub reserved: [u8; 32],
}

impl Egg {
    pub const AIRDROP_NUMBER: u64 = 0;

    /// Creates an egg at `account`, and returns the lamports that it cost `payer`.
    pub(crate) fn lay<'info>(
        payer: &AccountInfo<'info>,
        (account, bump): (&AccountInfo<'info>, u8),
        owner: Pubkey,
        number: u64,
        signs: SignRange,
    ) -> Result<u64> {
        let egg = Self {
            version: ACCOUNT_VERSION,
            owner,
            number,
            signs,
            incubation: None,
            reserved: [0; 32],
        };
        super::create(
            payer,
            account,
            &[seeds::EGG, owner.as_ref(), &number.to_le_bytes(), &[bump]],
            &egg,
        )
    }
}

impl HoldsDraw for Egg {
    fn draw_mut(&mut self) -> Option<&mut Draw> {
        self.incubation.as_mut().map(|incubation| &mut incubation.draw)
    }
}
