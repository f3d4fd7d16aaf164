use anchor_spl::token::TokenAccount;
use trine_common::nft::check_holder;
use trine_rules::stargrid::Attribute;

use crate::prelude::*;

#[derive(Accounts)]
pub struct ImproveCounter<'info> {
    pub wallet: Signer<'info>,
    pub config: Box<Account<'info, Config>>,
    #[account(mut)]
    pub counter: Box<Account<'info, Counter>>,
    /// The wallet's token account, unless the game holds the Counter for it.
    pub counter_token: Option<Box<Account<'info, TokenAccount>>>,
}

impl ImproveCounter<'_> {
    pub fn run(&mut self, attribute: Attribute) -> Result<()> {
        let mint = self.counter.mint;
        if self.counter.held_for != self.wallet.key() {
            let token = self.counter_token.as_ref().ok_or(trine_rules::Refusal::NotNftHolder)?;
            check_holder(token, &mint, self.wallet.key)?;
        }
        let value = self.counter.state.improve(&self.config.setup.constants.pace, attribute)?;
        emit!(CounterImproved { mint, attribute, value });
        Ok(())
    }
}
