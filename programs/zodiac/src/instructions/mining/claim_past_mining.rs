use anchor_lang::prelude::*;
use trine_rules::zodiac::Refusal;

use crate::Config;
use crate::assets::*;
use crate::events::MiningClaimed;
use crate::state::{Ledger, Player};

#[derive(Accounts)]
pub struct ClaimPastMining<'info> {
    pub owner: Signer<'info>,
    pub config: Box<Account<'info, Config>>,
    #[account(mut)]
    pub ledger: Box<Account<'info, Ledger>>,
    #[account(mut, has_one = owner @ Refusal::NotOwner)]
    pub player: Box<Account<'info, Player>>,
    pub till: Till<'info>,
}

impl ClaimPastMining<'_> {
    pub fn run(&mut self) -> Result<()> {
        let (purse, vault) = (&mut self.player.purse, self.till.mining_balance(&self.config)?);
        let amount = self.ledger.books.mine.claim_detached(purse, vault)?;
        self.till.pay(&self.config, Vault::Mining, self.owner.key, amount)?;
        emit!(MiningClaimed {
            owner: self.owner.key(),
            mint: None,
            amount,
            still_owed: purse.mining_owed
        });
        Ok(())
    }
}
