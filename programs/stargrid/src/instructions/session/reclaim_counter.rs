use anchor_spl::token::{Token, TokenAccount};
use trine_common::nft::{Escrow, Escrowed};

use crate::prelude::*;

/// The accounts that take a Counter out of escrow.
#[derive(Accounts)]
pub struct Release<'info> {
    /// CHECK: Compared with the Counter's.
    pub counter_mint: UncheckedAccount<'info>,
    /// CHECK: Only the escrow can hold this mint's one token.
    #[account(mut)]
    #[cfg_attr(feature = "idl-build", account(
        seeds = [trine_common::seeds::ESCROW, counter_mint.key().as_ref()], bump
    ))]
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
        let game = Config::signer(config);
        let escrow = Escrow { game, mint: &self.counter_mint, account: &self.escrow };
        counter.release(escrow, wallet, wallet.key, &self.counter_token)?;
        emit!(CounterReturned { wallet: wallet.key(), mint: counter.mint });
        Ok(())
    }
}

#[derive(Accounts)]
pub struct ReclaimCounter<'info> {
    #[account(mut)]
    pub wallet: Signer<'info>,
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    #[account(has_one = wallet @ Refusal::WrongPlayer)]
    #[cfg_attr(feature = "idl-build", account(
        seeds = [seeds::PLAYER, wallet.key().as_ref()], bump
    ))]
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
