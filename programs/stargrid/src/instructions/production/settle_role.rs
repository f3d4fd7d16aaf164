use crate::prelude::*;

#[derive(Accounts)]
pub struct SettleRole<'info> {
    #[account(mut)]
    pub counter: Box<Account<'info, Counter>>,
    /// Under drand, the round that the draw is bound to.
    pub round: Option<Box<Account<'info, Round>>>,
}

impl SettleRole<'_> {
    pub fn run(&mut self) -> Result<()> {
        let draw = self.counter.draw.take().ok_or(trine_rules::Refusal::NoDraw)?;
        let receipt =
            draw.settle(self.counter.key(), Round::view(&self.round), trine_common::now()?)?;
        let role =
            self.counter.state.settle_role(&mut receipt.dice(&crate::ID, seeds::ROLE_DRAW))?;
        emit!(RoleDrawn {
            mint: self.counter.mint,
            odds: self.counter.state.role_odds,
            role,
            receipt
        });
        Ok(())
    }
}
