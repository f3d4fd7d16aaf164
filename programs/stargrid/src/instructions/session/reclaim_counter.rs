use anchor_spl::token::{Token, TokenAccount};
use trine_common::nft::Escrow;

use crate::prelude::*;

/// The accounts that take a Counter out of escrow.
#[derive(Accounts)]
pub struct Release<'info> {
    /// CHECK: Compared with the Counter's.
    pub counter_mint: UncheckedAccount<'info>,
    /// CHECK: Only the escrow can hold this mint's one token.
    #[account(mut)]
    pub escrow: UncheckedAccount<'info>,
    #[account(mut)]
    pub counter_token: Box<Account<'info, TokenAccount>>,
    pub token_program: Program<'info, Token>,
}

impl<'info> Release<'info> {
    pub(crate) fn run(
        &self,
        config: &Account<'info, Config>,
        counter: &mut Counter,
        wallet: &Signer<'info>,
    ) -> Result<()> {
        ensure(counter.mint == self.counter_mint.key(), Refusal::WrongCounter)?;
        ensure(counter.held_for == wallet.key(), trine_rules::Refusal::NotNftHolder)?;
        counter.held_for = NOBODY;
        Escrow { game: Config::signer(config), mint: &self.counter_mint, account: &self.escrow }
            .release(wallet.key, &self.counter_token, wallet)?;
        emit!(CounterReturned { wallet: wallet.key(), mint: counter.mint });
        Ok(())
    }
}

#[derive(Accounts)]
pub struct ReclaimCounter<'info> {
    #[account(mut)]
    pub wallet: Signer<'info>,
    pub config: Box<Account<'info, Config>>,
    #[account(has_one = wallet @ Refusal::WrongPlayer)]
    pub player: Box<Account<'info, Player>>,
    #[account(mut)]
    pub counter: Box<Account<'info, Counter>>,
    pub release: Release<'info>,
}

impl ReclaimCounter<'_> {
    pub fn run(&mut self) -> Result<()> {
        ensure(self.player.counter_mint != self.counter.mint, Refusal::CounterOnMap)?;
        self.release.run(&self.config, &mut self.counter, &self.wallet)
    }
}
