use trine_rules::stargrid::TrustState;

use crate::prelude::*;

#[derive(Accounts)]
pub struct SetTrust<'info> {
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
    // `dup` leaves it to the constraint to refuse the signer's own account, by name.
    #[account(mut, dup, constraint = other_player.wallet != wallet.key() @ Refusal::SelfTrust)]
    pub other_player: Box<Account<'info, Player>>,
    /// CHECK: The pair's record, created here if need be; `Trust` checks it.
    #[account(mut)]
    pub trust: UncheckedAccount<'info>,
    pub system_program: Program<'info, System>,
}

impl SetTrust<'_> {
    pub fn run(&mut self, approved: bool) -> Result<()> {
        let (grid, ledger) = (self.config.grid()?, LedgerRows::load(&self.ledger)?);
        let (wallet, other) = (self.wallet.key(), self.other_player.wallet);
        self.player.catch_up(&grid, &ledger)?;
        self.other_player.catch_up(&grid, &ledger)?;
        let mut trust = match Trust::load(&self.trust, wallet, other)? {
            Some(trust) => trust,
            None => self.create(wallet, other)?,
        };
        let players = [&mut self.player.state, &mut self.other_player.state];
        trust.state.set(&grid, Trust::side(wallet, other), approved, players)?;
        emit!(TrustChanged { wallet, other, approved, from_period: grid.period + 1 });
        trust.try_serialize(&mut &mut self.trust.try_borrow_mut_data()?[..])
    }

    fn create(&self, wallet: Pubkey, other: Pubkey) -> Result<Trust> {
        let ((first, second), (_, bump)) =
            (Trust::pair(wallet, other), Trust::address(wallet, other));
        let seeds = [seeds::TRUST, first.as_ref(), second.as_ref(), &[bump]];
        lamports::create_account(
            &self.wallet,
            &self.trust,
            &seeds,
            8 + Trust::INIT_SPACE,
            &crate::ID,
        )?;
        Ok(Trust {
            version: ACCOUNT_VERSION,
            first,
            second,
            rent_payer: wallet,
            state: TrustState::default(),
            reserved: [0; 16],
        })
    }
}
