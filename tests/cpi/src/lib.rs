//! Pauses or resumes all three games in one instruction, as their authority.

use anchor_lang::prelude::*;

declare_id!("CpiExamp1e111111111111111111111111111111111");

#[program]
pub mod cpi_example {
    use super::*;

    pub fn set_all_paused(ctx: Context<SetAllPaused>, paused: bool) -> Result<()> {
        let all = ctx.accounts;
        let authority = || all.authority.to_account_info();

        let config = all.zodiac_config.to_account_info();
        let accounts = zodiac::cpi::accounts::Govern { authority: authority(), config };
        zodiac::cpi::set_paused(CpiContext::new(zodiac::ID, accounts), paused)?;

        let config = all.stargrid_config.to_account_info();
        let accounts = stargrid::cpi::accounts::Govern { authority: authority(), config };
        stargrid::cpi::set_paused(CpiContext::new(stargrid::ID, accounts), paused)?;

        let config = all.modragon_config.to_account_info();
        let accounts = modragon::cpi::accounts::Govern { authority: authority(), config };
        modragon::cpi::set_paused(CpiContext::new(modragon::ID, accounts), paused)
    }
}

#[derive(Accounts)]
pub struct SetAllPaused<'info> {
    pub authority: Signer<'info>,
    #[account(mut)]
    pub zodiac_config: Box<Account<'info, zodiac::Config>>,
    #[account(mut)]
    pub stargrid_config: Box<Account<'info, stargrid::Config>>,
    #[account(mut)]
    pub modragon_config: Box<Account<'info, modragon::Config>>,
    pub zodiac_program: Program<'info, zodiac::program::Zodiac>,
    pub stargrid_program: Program<'info, stargrid::program::Stargrid>,
    pub modragon_program: Program<'info, modragon::program::Modragon>,
}
