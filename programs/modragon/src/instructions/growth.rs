use anchor_lang::prelude::*;
use anchor_spl::token::{Token, TokenAccount};
use anchor_spl::token_interface::Mint;
use trine_common::nft::Escrowed;
use trine_common::token::burn;
use trine_rules::modragon::{Dragon, Refusal};
use trine_rules::{ensure, math};

use crate::{Config, Creature, Grown, Habitats, Player};

/// A stationed dragon needs `habitats` and `player`; one in a wallet needs `nft_token`.
#[derive(Accounts)]
pub struct Grow<'info> {
    pub owner: Signer<'info>,
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    #[account(mut)]
    pub creature: Box<Account<'info, Creature>>,
    #[account(mut)]
    pub stone_mint: Box<InterfaceAccount<'info, Mint>>,
    /// The owner's token account for the stone.
    #[account(mut)]
    #[cfg_attr(feature = "idl-build", account(
        associated_token::authority = owner, associated_token::mint = stone_mint
    ))]
    pub stones: Box<Account<'info, TokenAccount>>,
    pub token_program: Program<'info, Token>,
    #[account(mut)]
    #[cfg_attr(feature = "idl-build", account(seeds = [crate::seeds::HABITATS], bump))]
    pub habitats: Option<Box<Account<'info, Habitats>>>,
    #[account(mut, has_one = owner @ Refusal::NotYourRanch)]
    #[cfg_attr(feature = "idl-build", account(
        seeds = [crate::seeds::PLAYER, owner.key().as_ref()], bump
    ))]
    pub player: Option<Box<Account<'info, Player>>>,
    /// The owner's token account that holds the NFT.
    #[cfg_attr(feature = "idl-build", account(
        associated_token::authority = owner, associated_token::mint = creature.mint
    ))]
    pub nft_token: Option<Box<Account<'info, TokenAccount>>>,
}

impl Grow<'_> {
    pub fn level_up(&mut self, to_level: u8, max_cost: u64) -> Result<()> {
        let (mut dragon, config) = (self.owned_dragon()?, &self.config);
        let cost = dragon.level_up(to_level, &config.settings, &config.setup.constants.ability)?;
        self.finish(dragon, math::within_limit(cost, max_cost)?)
    }

    pub fn star_up(&mut self, max_cost: u64) -> Result<()> {
        let (mut dragon, config) = (self.owned_dragon()?, &self.config);
        let cost = dragon.star_up(&config.settings, &config.setup.constants.ability)?;
        self.finish(dragon, math::within_limit(cost, max_cost)?)
    }

    fn owned_dragon(&self) -> Result<Dragon> {
        self.config.governance.check_running()?;
        let token = self.nft_token.as_deref().map(|token| &**token);
        self.creature.check_owner(self.owner.key, token)?;
        Ok(self.creature.hatched()?)
    }

    fn finish(&mut self, dragon: Dragon, cost: u64) -> Result<()> {
        let (config, habitat) = (&self.config, dragon.habitat());
        let stone_mint = config.setup.stone_mints[habitat.index()];
        ensure(self.stone_mint.key() == stone_mint, Refusal::WrongStone)?;
        ensure(self.stones.amount >= cost, Refusal::NotEnoughStones)?;
        burn(&self.stone_mint, (*self.stones).as_ref(), &self.owner, cost)?;

        if self.creature.in_escrow() {
            let (player, habitats) =
                self.player.as_mut().zip(self.habitats.as_mut()).ok_or(Refusal::RanchMissing)?;
            player.ranch.regrade(
                &dragon,
                self.creature.hatched()?.ability,
                &mut habitats.mines,
                trine_common::now()?,
                &config.settings,
                config.time_scale(),
            )?;
        }
        self.creature.dragon = Some(dragon);
        let (owner, mint, Dragon { star, level, ability, .. }) =
            (self.owner.key(), self.creature.mint, dragon);
        emit!(Grown { owner, mint, star, level, ability, habitat, stones_burned: cost });
        Ok(())
    }
}
