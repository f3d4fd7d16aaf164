use anchor_lang::prelude::*;
use anchor_spl::token_interface::{Mint, TokenAccount, TokenInterface};
use trine_common::token::Payment;
use trine_rules::Refusal::WrongAddress;
use trine_rules::ensure;
use trine_rules::modragon::Refusal;

use crate::{Config, TreasuryWithdrawn};

#[derive(Accounts)]
pub struct WithdrawTreasury<'info> {
    pub authority: Signer<'info>,
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    #[account(address = config.setup.currency_mint @ WrongAddress)]
    pub currency_mint: Box<InterfaceAccount<'info, Mint>>,
    #[account(mut, address = config.setup.treasury @ WrongAddress)]
    #[cfg_attr(feature = "idl-build", account(seeds = [crate::seeds::TREASURY], bump))]
    pub treasury: Box<InterfaceAccount<'info, TokenAccount>>,
    #[account(mut)]
    pub destination: Box<InterfaceAccount<'info, TokenAccount>>,
    pub currency_token_program: Interface<'info, TokenInterface>,
}

impl WithdrawTreasury<'_> {
    /// All of the treasury is the studio's: the game never owes a player any of the currency.
    pub fn run(&self, amount: u64) -> Result<()> {
        self.config.governance.check_authority(self.authority.key)?;
        ensure(amount <= self.treasury.amount, Refusal::TreasuryTooSmall)?;
        let vault: &AccountInfo = (*self.treasury).as_ref();
        let payment = Payment { mint: &self.currency_mint, vault, tokens: &self.destination };
        self.config.treasury().pay_out(payment, Config::signer(&self.config), amount)?;
        emit!(TreasuryWithdrawn { destination: self.destination.key(), amount });
        Ok(())
    }
}
