//! The three ways to get a stake back.

use anchor_spl::token_interface::{Mint, TokenAccount, TokenInterface};
use trine_common::token::Payment;

use crate::prelude::*;

#[derive(Accounts)]
pub struct Refund<'info> {
    #[account(mut)]
    pub depositor: Signer<'info>,
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    #[account(mut)]
    #[cfg_attr(feature = "idl-build", account(seeds = [seeds::BOOKS], bump))]
    pub books: Box<Account<'info, Books>>,
    #[account(mut, has_one = depositor @ Refusal::NotDepositor)]
    pub stake: Box<Account<'info, Stake>>,
    pub lp_mint: Box<InterfaceAccount<'info, Mint>>,
    #[account(mut, constraint = lp_token.owner == depositor.key() @ Refusal::NotDepositor)]
    #[cfg_attr(feature = "idl-build", account(
        associated_token::authority = depositor,
        associated_token::mint = lp_mint,
        associated_token::token_program = lp_token_program,
    ))]
    pub lp_token: Box<InterfaceAccount<'info, TokenAccount>>,
    /// CHECK: Compared with the books.
    #[account(mut)]
    pub vault: UncheckedAccount<'info>,
    pub lp_token_program: Interface<'info, TokenInterface>,
}

impl Refund<'_> {
    fn pay(&mut self, lp: u64, way_out: WayOut) -> Result<()> {
        let (state, game) = (self.stake.state, Config::signer(&self.config));
        let payment = Payment { mint: &self.lp_mint, vault: &self.vault, tokens: &self.lp_token };
        self.books.vault(state.element).pay_out(payment, game, lp)?;
        self.books.staked.debit(state.element, lp)?;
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

/// The stake that created the Counter may follow as a writable remaining account, even if it has
/// closed. Without it, a level-8 Counter's account stays open as the proof for that stake's refund.
#[derive(Accounts)]
pub struct UnstakeByBurn<'info> {
    pub refund: Refund<'info>,
    #[account(mut, constraint = counter.mint == counter_mint.key() @ Refusal::WrongCounter)]
    #[cfg_attr(feature = "idl-build", account(
        seeds = [seeds::COUNTER, counter_mint.key().as_ref()], bump
    ))]
    pub counter: Box<Account<'info, Counter>>,
    /// CHECK: The Counter's mint.
    #[account(mut)]
    pub counter_mint: UncheckedAccount<'info>,
    pub nft: BurnNft<'info>,
}

impl UnstakeByBurn<'_> {
    pub fn run(&mut self, remaining: &[AccountInfo]) -> Result<()> {
        let lp = self.refund.stake.state.return_for_burn(&self.counter.state)?;
        self.nft.burn(&self.refund.depositor, &self.counter_mint)?;
        self.refund.pay(lp, WayOut::Burn { mint: self.counter.mint })?;

        let (origin, pace) = (self.counter.stake, &self.refund.config.setup.constants.pace);
        if origin != self.refund.stake.key() && self.counter.state.has_refund_level(pace) {
            match remaining.iter().find(|account| *account.key == origin && account.is_writable) {
                Some(account) => self.unlock(account)?,
                None => return Ok(()),
            }
        }
        self.counter.close(self.refund.depositor.to_account_info())
    }

    /// Keeps the refund that the Counter's level earned for whoever staked for it.
    fn unlock(&self, origin: &AccountInfo) -> Result<()> {
        if *origin.owner != crate::ID {
            return Ok(());
        }
        let mut data = origin.try_borrow_mut_data()?;
        let mut stake = Stake::try_deserialize(&mut &data[..])?;
        if stake.state.unlock_for_level(&self.counter.state, &self.refund.config.grid()?) {
            emit!(StakeUnlocked { stake: origin.key(), mint: self.counter.mint });
        }
        stake.try_serialize(&mut &mut data[..])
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
