use anchor_spl::token_interface::{Mint, TokenAccount, TokenInterface};
use trine_common::nft::mint_deposit;
use trine_common::token::Payment;
use trine_rules::math;
use trine_rules::stargrid::StakeState;

use crate::prelude::*;

#[derive(Accounts)]
pub struct StakeLiquidity<'info> {
    #[account(mut)]
    pub wallet: Signer<'info>,
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    #[account(mut)]
    #[cfg_attr(feature = "idl-build", account(seeds = [seeds::BOOKS], bump))]
    pub books: Box<Account<'info, Books>>,
    #[account(mut, has_one = wallet @ Refusal::WrongPlayer)]
    #[cfg_attr(feature = "idl-build", account(
        seeds = [seeds::PLAYER, wallet.key().as_ref()], bump
    ))]
    pub player: Box<Account<'info, Player>>,
    #[account(
        init,
        payer = wallet,
        space = 8 + Stake::INIT_SPACE,
        seeds = [seeds::STAKE, wallet.key().as_ref(), &player.stakes_made.to_le_bytes()],
        bump,
    )]
    pub stake: Box<Account<'info, Stake>>,
    pub lp_mint: Box<InterfaceAccount<'info, Mint>>,
    #[account(mut)]
    #[cfg_attr(feature = "idl-build", account(
        associated_token::authority = wallet,
        associated_token::mint = lp_mint,
        associated_token::token_program = lp_token_program,
    ))]
    pub lp_token: Box<InterfaceAccount<'info, TokenAccount>>,
    /// CHECK: Compared with the books.
    #[account(mut)]
    pub vault: UncheckedAccount<'info>,
    pub lp_token_program: Interface<'info, TokenInterface>,
    pub system_program: Program<'info, System>,
}

impl StakeLiquidity<'_> {
    pub fn run(&mut self, element: Element, counters: u8, max_lp: u64) -> Result<()> {
        let state = StakeState::new(&self.config.open_grid()?, element, counters)?;
        let lp = math::within_limit(state.lp()?, max_lp)?;
        let payment = Payment { mint: &self.lp_mint, vault: &self.vault, tokens: &self.lp_token };
        self.books.vault(element).pay_in(payment, &self.wallet, lp)?;

        let (depositor, stake) = (self.wallet.key(), self.stake.key());
        let mint_deposit = mint_deposit()? + lamports::rent(8 + Counter::INIT_SPACE)?;
        self.stake.set_inner(Stake {
            version: ACCOUNT_VERSION,
            depositor,
            minting: true,
            state,
            serial: self.player.stakes_made,
            first_number: self.books.counters + 1,
            mint_deposit,
            reserved: [0; 32],
        });
        self.player.stakes_made += 1;
        self.books.counters += u64::from(counters);
        self.books.staked.credit(element, lp)?;

        let prepaid = math::mul(mint_deposit, counters.into())?;
        lamports::deposit(&self.wallet, &self.stake.to_account_info(), prepaid)?;
        let unlocks_at = state.unlocks_at;
        emit!(LiquidityStaked { depositor, stake, element, counters, lp, unlocks_at });
        Ok(())
    }
}
