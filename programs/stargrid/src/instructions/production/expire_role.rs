use anchor_spl::token::TokenAccount;
use trine_common::nft::Escrowed;

use crate::prelude::*;

#[derive(Accounts)]
pub struct ExpireRole<'info> {
    pub wallet: Signer<'info>,
    #[account(mut)]
    pub counter: Box<Account<'info, Counter>>,
    /// The wallet's token account, unless the game holds the Counter for it.
    #[cfg_attr(feature = "idl-build", account(
        associated_token::authority = wallet, associated_token::mint = counter.mint
    ))]
    pub counter_token: Option<Box<Account<'info, TokenAccount>>>,
}

impl ExpireRole<'_> {
    pub fn run(&mut self) -> Result<()> {
        let draw = self.counter.draw.take().ok_or(trine_rules::Refusal::NoDraw)?;
        let token = self.counter_token.as_deref().map(|it| &**it);
        let holder = token.filter(|_| !self.counter.in_escrow()).map(|token| token.owner);
        let owner = holder.unwrap_or(*self.counter.depositor());
        self.counter.check_owner(&owner, token)?;
        draw.forfeit(&owner, self.wallet.key, trine_common::now()?)?;
        let role = self.counter.state.expire_role()?;
        let (mint, odds) = (self.counter.mint, self.counter.state.role_odds);
        emit!(RoleExpired { mint, odds, role, draw });
        Ok(())
    }
}
