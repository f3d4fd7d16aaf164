use anchor_lang::prelude::*;
use anchor_lang::solana_program::program::invoke_signed;
use anchor_lang::solana_program::system_instruction as system;
use trine_common::account::{self, space};
use trine_common::{ACCOUNT_VERSION, lamports, now};
use trine_rules::Refusal::WrongAddress;
use trine_rules::ensure;
use trine_rules::pass::owners::{self, Identity, OwnerRecord};

use crate::{Keys, PassCreated, seeds};

#[derive(Accounts)]
pub struct CreatePass<'info> {
    #[account(mut)]
    pub pass: SystemAccount<'info>,
    /// CHECK: Created here. The System program refuses one that exists.
    #[account(mut, seeds = [seeds::KEYS, pass.key().as_ref()], bump)]
    pub keys: UncheckedAccount<'info>,
    pub system_program: Program<'info, System>,
}

impl CreatePass<'_> {
    pub fn run(&self, founder: Identity, serial: u16, keys_bump: u8) -> Result<()> {
        let (pass, bump) = seeds::pass(&founder, serial);
        ensure(pass == self.pass.key(), WrongAddress)?;
        owners::check_new(&[], &founder, pass.as_array())?;
        let keys = Keys {
            version: ACCOUNT_VERSION,
            pass,
            founder: founder.fingerprint(crate::sha256),
            serial,
            bump,
            epoch: 0,
            counter: 0,
            approved_until: 0,
            reserved: [0; 32],
            owners: vec![OwnerRecord { identity: founder, added_at: now()? }],
            approved: Vec::new(),
        };

        // The pass pays its own rent, so that a sponsor's key need not be among these accounts.
        let rent = lamports::rent(space::<Keys>())?.saturating_sub(self.keys.lamports());
        let accounts = [self.pass.to_account_info(), self.keys.to_account_info()];
        let payment = system::transfer(&pass, self.keys.key, rent);
        keys.seeds().signing(|seeds| invoke_signed(&payment, &accounts, &[seeds]))?;
        let seeds = [seeds::KEYS, pass.as_ref(), &[keys_bump]];
        account::create(&self.pass, &self.keys, &seeds, &keys)?;
        emit!(PassCreated { pass, founder });
        Ok(())
    }
}
