use anchor_lang::prelude::*;
use trine_common::ACCOUNT_VERSION;
use trine_rules::ensure;
use trine_rules::zodiac::Refusal;
use trine_rules::zodiac::auction::Bidding;

use crate::events::LotOpened;
use crate::state::{Ledger, Lot, create};
use crate::{Config, seeds};

#[derive(Accounts)]
#[instruction(number: u64)]
pub struct OpenLot<'info> {
    /// Anyone. The rent comes back when the lot closes.
    #[account(mut)]
    pub payer: Signer<'info>,
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    #[account(mut)]
    #[cfg_attr(feature = "idl-build", account(seeds = [seeds::LEDGER], bump))]
    pub ledger: Box<Account<'info, Ledger>>,
    /// CHECK: Created here, at its seeds.
    #[account(mut, seeds = [seeds::LOT, &number.to_le_bytes()], bump)]
    pub lot: UncheckedAccount<'info>,
    pub system_program: Program<'info, System>,
}

impl OpenLot<'_> {
    pub fn run(&mut self, bumps: &OpenLotBumps, number: u64) -> Result<()> {
        let next = self.ledger.books.eggs.open_lot(&self.config.settings.tuning)?;
        ensure(number == next, Refusal::NotNextLot)?;
        let lot = Lot {
            version: ACCOUNT_VERSION,
            number,
            leader: Pubkey::default(),
            bidding: Bidding::default(),
            deposit_lamports: 0,
            rent_payer: self.payer.key(),
            reserved: [0; 32],
        };
        create(&self.payer, &self.lot, &[seeds::LOT, &number.to_le_bytes(), &[bumps.lot]], &lot)?;
        emit!(LotOpened { number });
        Ok(())
    }
}
