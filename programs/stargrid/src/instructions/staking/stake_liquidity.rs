use anchor_spl::token_interface::{Mint, TokenAccount, TokenInterface};
use trine_common::nft::mint_deposit;
use trine_common::token::Currency;
use trine_rules::math;
use trine_rules::stargrid::StakeState;

use crate::prelude::*;

#[derive(Accounts)]
pub struct StakeLiquidity<'info> {
    #[account(mut)]
    pub wallet: Signer<'info>,
    pub config: Box<Account<'info, Config>>,
    #[account(mut)]
    pub books: Box<Account<'info, Books>>,
    #[account(mut, has_one = wallet @ Refusal::WrongPlayer)]
    pub player: Box<Account<'info, Player>>,
    #[account(
        init,
        payer = wallet,
        space = 8 + Stake::INIT_SPACE,
        seeds = [seeds::STAKE, wallet.key().as_ref(), &u32::to_le_bytes(player.stakes_made)],
        bump,
    )]
    pub stake: Box<Account<'info, Stake>>,
    pub lp_mint: Box<InterfaceAccount<'info, Mint>>,
    #[account(mut)]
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
        self.books.check_staking(element, self.lp_mint.key(), self.vault.key())?;
        let lp = math::within_limit(state.lp()?, max_lp)?;
        ensure(self.lp_token.amount >= lp, Refusal::ShortOfLp)?;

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

        Currency::of(&self.lp_mint).pay(&*self.lp_token, &self.vault, &self.wallet, lp)?;
        let prepaid = math::mul(mint_deposit, counters.into())?;
        lamports::deposit(&self.wallet, &self.stake.to_account_info(), prepaid)?;
        let unlocks_at = state.unlocks_at;
        emit!(LiquidityStaked { depositor, stake, element, counters, lp, unlocks_at });
        Ok(())
    }
}
