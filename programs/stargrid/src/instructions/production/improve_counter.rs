use anchor_spl::token::TokenAccount;
use trine_common::nft::Escrowed;
use trine_rules::stargrid::Attribute;

use crate::prelude::*;

#[derive(Accounts)]
pub struct ImproveCounter<'info> {
    pub wallet: Signer<'info>,
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    #[account(mut)]
    pub counter: Box<Account<'info, Counter>>,
    /// The wallet's token account, unless the game holds the Counter for it.
    #[cfg_attr(feature = "idl-build", account(
        associated_token::authority = wallet, associated_token::mint = counter.mint
    ))]
    pub counter_token: Option<Box<Account<'info, TokenAccount>>>,
}

impl ImproveCounter<'_> {
    pub fn run(&mut self, attribute: Attribute) -> Result<()> {
        self.counter.check_owner(self.wallet.key, self.counter_token.as_deref().map(|it| &**it))?;
        let value = self.counter.state.improve(&self.config.setup.constants.pace, attribute)?;
        emit!(CounterImproved { mint: self.counter.mint, attribute, value });
        Ok(())
    }
}
