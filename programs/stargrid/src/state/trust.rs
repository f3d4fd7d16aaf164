use trine_rules::stargrid::{Approvals, Side, TrustState};

use crate::prelude::*;

/// The approvals between two wallets.
#[account]
#[derive(InitSpace, Debug)]
pub struct Trust {
    pub version: u8,
    /// The lesser wallet, compared as bytes.
    pub first: Pubkey,
    pub second: Pubkey,
    pub rent_payer: Pubkey,
    pub state: TrustState,
    pub reserved: [u8; 16],
}

impl Trust {
    pub fn pair(a: Pubkey, b: Pubkey) -> (Pubkey, Pubkey) {
        if a < b { (a, b) } else { (b, a) }
    }

    /// The address and bump of two wallets' record.
    pub fn address(a: Pubkey, b: Pubkey) -> (Pubkey, u8) {
        let (first, second) = Self::pair(a, b);
        Pubkey::find_program_address(&[seeds::TRUST, first.as_ref(), second.as_ref()], &crate::ID)
    }

    pub fn side(wallet: Pubkey, other: Pubkey) -> Side {
        if wallet < other { Side::First } else { Side::Second }
    }

    /// The record of `a` and `b`, or `None` if `account` proves that they have none.
    pub fn load(account: &AccountInfo, a: Pubkey, b: Pubkey) -> Result<Option<Self>> {
        if *account.owner != crate::ID {
            ensure(*account.key == Self::address(a, b).0, Refusal::WrongTrust)?;
            return Ok(None);
        }
        let trust = Self::try_deserialize(&mut &account.try_borrow_data()?[..]).ok();
        let theirs = |trust: &Self| (trust.first, trust.second) == Self::pair(a, b);
        Ok(Some(trust.filter(theirs).ok_or(Refusal::WrongTrust)?))
    }

    pub fn in_force(account: &AccountInfo, a: Pubkey, b: Pubkey, grid: &Grid) -> Result<Approvals> {
        let trust = Self::load(account, a, b)?;
        Ok(trust.map(|trust| trust.state.in_force(grid.period)).unwrap_or_default())
    }

    /// Whether the marker of `cell` approves `guest`. Without a record the answer is no.
    pub fn admits(
        account: &Option<UncheckedAccount>,
        cell: &Cell,
        guest: Pubkey,
        grid: &Grid,
    ) -> Result<bool> {
        let Some(account) = account else {
            return Ok(false);
        };
        Ok(Self::in_force(account, cell.marker, guest, grid)?.by(Self::side(cell.marker, guest)))
    }
}
