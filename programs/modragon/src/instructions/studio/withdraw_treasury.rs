use anchor_lang::prelude::*;
use anchor_spl::token_interface::{Mint, TokenAccount, TokenInterface};
use trine_common::token::Currency;
use trine_rules::Refusal::WrongAddress;
use trine_rules::ensure;
use trine_rules::modragon::Refusal;

use crate::{Config, TreasuryWithdrawn};

#[derive(Accounts)]
pub struct WithdrawTreasury<'info> {
    pub authority: Signer<'info>,
    pub config: Box<Account<'info, Config>>,
    #[account(address = config.setup.currency_mint @ WrongAddress)]
    pub currency_mint: Box<InterfaceAccount<'info, Mint>>,
    #[account(mut, address = config.setup.treasury @ WrongAddress)]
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
        let game = Config::signer(&self.config);
        Currency::of(&self.currency_mint).pay_out(
            &*self.treasury,
            &*self.destination,
            game,
            amount,
        )?;
        emit!(TreasuryWithdrawn { destination: self.destination.key(), amount });
        Ok(())
    }
}
