use crate::prelude::*;

#[derive(Accounts)]
pub struct DeclineTrust<'info> {
    #[account(mut)]
    pub wallet: Signer<'info>,
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    /// CHECK: `LedgerRows` checks it.
    #[cfg_attr(feature = "idl-build", account(seeds = [seeds::LEDGER], bump))]
    pub ledger: UncheckedAccount<'info>,
    #[account(mut, has_one = wallet @ Refusal::WrongPlayer)]
    #[cfg_attr(feature = "idl-build", account(
        seeds = [seeds::PLAYER, wallet.key().as_ref()], bump
    ))]
    pub player: Box<Account<'info, Player>>,
    #[account(mut)]
    pub other_player: Box<Account<'info, Player>>,
    #[account(
        mut,
        close = wallet,
        constraint = trust.rent_payer == wallet.key() @ trine_rules::Refusal::WrongRentPayer,
    )]
    pub trust: Box<Account<'info, Trust>>,
}

impl DeclineTrust<'_> {
    pub fn run(&mut self) -> Result<()> {
        let (grid, ledger) = (self.config.grid()?, LedgerRows::load(&self.ledger)?);
        let (wallet, other) = (self.wallet.key(), self.other_player.wallet);
        let (first, second) = (self.trust.first, self.trust.second);
        ensure((first, second) == Trust::pair(wallet, other), Refusal::WrongTrust)?;
        self.player.catch_up(&grid, &ledger)?;
        self.other_player.catch_up(&grid, &ledger)?;
        let players = [&mut self.player.state, &mut self.other_player.state];
        self.trust.state.decline(&grid, Trust::side(wallet, other), players)?;
        emit!(TrustClosed { first, second });
        Ok(())
    }
}
