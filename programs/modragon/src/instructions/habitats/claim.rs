use anchor_lang::prelude::*;
use anchor_spl::token::{Token, TokenAccount};
use anchor_spl::token_interface::Mint;
use trine_common::token::mint_to;
use trine_rules::Refusal::WrongAddress;
use trine_rules::ensure;
use trine_rules::modragon::{Habitat, Refusal};

use crate::{Config, Habitats, Player, StonesClaimed};

#[derive(Accounts)]
pub struct Claim<'info> {
    pub owner: Signer<'info>,
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    #[account(mut)]
    #[cfg_attr(feature = "idl-build", account(seeds = [crate::seeds::HABITATS], bump))]
    pub habitats: Box<Account<'info, Habitats>>,
    #[account(mut, has_one = owner @ Refusal::NotYourRanch)]
    #[cfg_attr(feature = "idl-build", account(
        seeds = [crate::seeds::PLAYER, owner.key().as_ref()], bump
    ))]
    pub player: Box<Account<'info, Player>>,
    #[account(mut)]
    pub stone_mint: Box<InterfaceAccount<'info, Mint>>,
    /// The owner's token account for the stone.
    #[account(mut, has_one = owner @ WrongAddress)]
    #[cfg_attr(feature = "idl-build", account(
        associated_token::authority = owner, associated_token::mint = stone_mint
    ))]
    pub stones: Box<Account<'info, TokenAccount>>,
    pub token_program: Program<'info, Token>,
}

impl Claim<'_> {
    pub fn run(&mut self, habitat: Habitat) -> Result<()> {
        let config = &self.config;
        let stone_mint = config.setup.stone_mints[habitat.index()];
        ensure(self.stone_mint.key() == stone_mint, Refusal::WrongStone)?;
        let (mines, now) = (&mut self.habitats.mines, trine_common::now()?);
        let amount = self.player.ranch.claim(habitat, mines, now, config.time_scale())?;
        mint_to(&self.stone_mint, &*self.stones, Config::signer(config), amount)?;
        emit!(StonesClaimed { owner: self.owner.key(), habitat, amount });
        Ok(())
    }
}
