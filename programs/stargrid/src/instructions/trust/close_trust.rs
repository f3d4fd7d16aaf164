use crate::prelude::*;

#[derive(Accounts)]
pub struct CloseTrust<'info> {
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    #[account(
        mut,
        close = rent_payer,
        has_one = rent_payer @ trine_rules::Refusal::WrongRentPayer,
    )]
    pub trust: Box<Account<'info, Trust>>,
    /// CHECK: Only receives the rent that it paid.
    #[account(mut)]
    pub rent_payer: UncheckedAccount<'info>,
}

impl CloseTrust<'_> {
    pub fn run(&self) -> Result<()> {
        self.trust.state.ensure_ended(self.config.grid()?.period)?;
        emit!(TrustClosed { first: self.trust.first, second: self.trust.second });
        Ok(())
    }
}
