use trine_common::nft::NewNft;
use trine_common::{account, address};

use crate::prelude::*;

#[derive(Accounts)]
#[instruction(index: u8)]
pub struct MintCounter<'info> {
    /// Is repaid from what the depositor prepaid.
    #[account(mut)]
    pub payer: Signer<'info>,
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    // The only account that Anchor saves, so `dup` leaves out a search that can find nothing.
    #[account(mut, dup, has_one = depositor @ Refusal::NotDepositor)]
    pub stake: Box<Account<'info, Stake>>,
    /// CHECK: Only receives the Counter and the unspent lamports.
    #[account(mut)]
    pub depositor: UncheckedAccount<'info>,
    /// CHECK: Created here, at its seeds.
    #[account(mut)]
    #[cfg_attr(feature = "idl-build", account(
        seeds = [seeds::COUNTER_MINT, stake.key().as_ref(), &index.to_le_bytes()], bump
    ))]
    pub counter_mint: UncheckedAccount<'info>,
    /// CHECK: Created here, at its seeds.
    #[account(mut)]
    #[cfg_attr(feature = "idl-build", account(
        seeds = [seeds::COUNTER, counter_mint.key().as_ref()], bump
    ))]
    pub counter: UncheckedAccount<'info>,
    pub nft: MintNft<'info>,
    pub system_program: Program<'info, System>,
}

impl MintCounter<'_> {
    pub fn run(&mut self, index: u8) -> Result<()> {
        let [mint_bump, counter_bump] = self.check_addresses(index)?;
        ensure(index == self.stake.state.next_index(), Refusal::WrongCounter)?;
        let state = self.stake.state.mint()?;
        self.stake.minting = self.stake.state.unminted > 0;
        let (stake, mint) = (self.stake.key(), self.counter_mint.key());
        let (element, number) = (state.element, self.stake.first_number + u64::from(index));
        let counter = Counter {
            version: ACCOUNT_VERSION,
            mint,
            held_for: NOBODY,
            stake,
            number,
            state,
            reserved: [0; 32],
            draw: None,
        };
        let seeds = [seeds::COUNTER, mint.as_ref(), &[counter_bump]];
        let rent = account::create(&self.payer, &self.counter, &seeds, &counter)?;
        let name = match element {
            Element::Water => format!("WATER Counter #{number}"),
            Element::Earth => format!("EARTH Counter #{number}"),
        };
        let nft = NewNft {
            payer: &self.payer,
            owner: &self.depositor,
            mint: &self.counter_mint,
            mint_seeds: &[seeds::COUNTER_MINT, stake.as_ref(), &[index], &[mint_bump]],
            system_program: &self.system_program,
            name: &name,
        };
        let spent = rent + self.nft.mint(&self.config, nft)?;
        emit!(CounterMinted { depositor: self.depositor.key(), stake, mint, element, number });
        self.share_deposit(spent)
    }

    /// Returns the bumps of the mint and the Counter.
    fn check_addresses(&self, index: u8) -> Result<[u8; 2]> {
        let (stake, mint) = (self.stake.key(), &self.counter_mint);
        let mint_seeds = [seeds::COUNTER_MINT, stake.as_ref(), &[index]];
        let counter_seeds = [seeds::COUNTER, mint.key.as_ref(), &[]];
        Ok([
            address::check("counter_mint", mint, mint_seeds, &crate::ID)?,
            address::check("counter", &self.counter, counter_seeds, &crate::ID)?,
        ])
    }

    fn share_deposit(&self, spent: u64) -> Result<()> {
        let (stake, prepaid) = (self.stake.to_account_info(), self.stake.mint_deposit);
        if self.stake.state.is_finished() {
            lamports::repay_before_close(&stake, &self.depositor, &self.payer, spent, prepaid)?;
            return self.stake.close(self.depositor.to_account_info());
        }
        let change = prepaid - lamports::repay_and_keep(&stake, &self.payer, spent, prepaid)?;
        // An emptied wallet cannot take less than the rent minimum, so it waits for the close.
        if self.depositor.lamports() >= lamports::rent(self.depositor.data_len())? {
            lamports::repay_and_keep(&stake, &self.depositor, change, change)?;
        }
        Ok(())
    }
}
