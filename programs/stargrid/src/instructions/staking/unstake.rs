//! The three ways to get a stake back.

use anchor_spl::token_interface::{Mint, TokenAccount, TokenInterface};
use trine_common::token::Currency;

use crate::prelude::*;

#[derive(Accounts)]
pub struct Refund<'info> {
    #[account(mut)]
    pub depositor: Signer<'info>,
    pub config: Box<Account<'info, Config>>,
    #[account(mut)]
    pub books: Box<Account<'info, Books>>,
    #[account(mut, has_one = depositor @ Refusal::NotDepositor)]
    pub stake: Box<Account<'info, Stake>>,
    pub lp_mint: Box<InterfaceAccount<'info, Mint>>,
    #[account(mut, constraint = lp_token.owner == depositor.key() @ Refusal::NotDepositor)]
    pub lp_token: Box<InterfaceAccount<'info, TokenAccount>>,
    /// CHECK: Compared with the books.
    #[account(mut)]
    pub vault: UncheckedAccount<'info>,
    pub lp_token_program: Interface<'info, TokenInterface>,
}

impl Refund<'_> {
    fn pay(&mut self, lp: u64, way_out: WayOut) -> Result<()> {
        let (state, game) = (self.stake.state, Config::signer(&self.config));
        self.books.check_staking(state.element, self.lp_mint.key(), self.vault.key())?;
        self.books.staked.debit(state.element, lp)?;
        Currency::of(&self.lp_mint).pay_out(&self.vault, &*self.lp_token, game, lp)?;
        emit!(StakeReturned {
            depositor: self.depositor.key(),
            stake: self.stake.key(),
            element: state.element,
            lp,
            units_left: state.units,
            way_out,
        });
        if state.is_finished() {
            self.stake.close(self.depositor.to_account_info())?;
        }
        Ok(())
    }
}

#[derive(Accounts)]
pub struct UnstakeByBurn<'info> {
    pub refund: Refund<'info>,
    #[account(mut, constraint = counter.mint == counter_mint.key() @ Refusal::WrongCounter)]
    pub counter: Box<Account<'info, Counter>>,
    /// CHECK: The Counter's mint.
    #[account(mut)]
    pub counter_mint: UncheckedAccount<'info>,
    pub nft: BurnNft<'info>,
}

impl UnstakeByBurn<'_> {
    pub fn run(&mut self) -> Result<()> {
        let lp = self.refund.stake.state.return_for_burn(&self.counter.state)?;
        self.nft.burn(&self.refund.depositor, &self.counter_mint)?;
        self.refund.pay(lp, WayOut::Burn { mint: self.counter.mint })?;
        self.counter.close(self.refund.depositor.to_account_info())
    }
}

#[derive(Accounts)]
pub struct UnstakeByLevel<'info> {
    pub refund: Refund<'info>,
    /// The Counter that the stake created, whoever holds it now.
    #[account(constraint = counter.stake == refund.stake.key() @ Refusal::WrongCounter)]
    pub counter: Box<Account<'info, Counter>>,
}

impl UnstakeByLevel<'_> {
    pub fn run(&mut self) -> Result<()> {
        let pace = self.refund.config.setup.constants.pace;
        let lp = self.refund.stake.state.return_for_level(&self.counter.state, &pace)?;
        self.refund.pay(lp, WayOut::Level { mint: self.counter.mint })
    }
}

#[derive(Accounts)]
pub struct UnstakeByTime<'info> {
    pub refund: Refund<'info>,
}

impl UnstakeByTime<'_> {
    pub fn run(&mut self) -> Result<()> {
        let lp = self.refund.stake.state.return_for_time(trine_common::now()?)?;
        self.refund.pay(lp, WayOut::Time)
    }
}
