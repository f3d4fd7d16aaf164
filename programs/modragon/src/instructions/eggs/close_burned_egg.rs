use anchor_lang::prelude::*;
use anchor_spl::token::Mint;
use trine_rules::ensure;
use trine_rules::modragon::Refusal;

use crate::{BurnedEggClosed, Creature};

#[derive(Accounts)]
pub struct CloseBurnedEgg<'info> {
    /// It stays, as the record of the egg.
    #[account(mut)]
    #[cfg_attr(feature = "idl-build", account(
        seeds = [crate::seeds::CREATURE, nft_mint.key().as_ref()], bump
    ))]
    pub creature: Box<Account<'info, Creature>>,
    #[account(address = creature.mint @ trine_rules::Refusal::WrongAddress)]
    pub nft_mint: Box<Account<'info, Mint>>,
}

impl CloseBurnedEgg<'_> {
    pub fn run(&mut self) -> Result<()> {
        let draw = self.creature.take_draw()?;
        ensure(self.nft_mint.supply == 0, Refusal::EggNotBurned)?;
        emit!(BurnedEggClosed { mint: self.creature.mint, draw });
        Ok(())
    }
}
