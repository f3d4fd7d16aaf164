use anchor_lang::prelude::*;
use anchor_spl::token::{Token, TokenAccount};
use trine_common::nft::{Escrow, Escrowed};
use trine_rules::Refusal::WrongAddress;
use trine_rules::modragon::Refusal;

use crate::{Config, Creature, Habitats, Handbook, Player, Recalled};

#[derive(Accounts)]
pub struct Recall<'info> {
    #[account(mut)]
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
    #[account(mut, has_one = owner @ Refusal::NotYourRanch)]
    #[cfg_attr(feature = "idl-build", account(
        seeds = [crate::seeds::HANDBOOK, owner.key().as_ref()], bump
    ))]
    pub handbook: AccountLoader<'info, Handbook>,
    #[account(mut, has_one = mint @ WrongAddress)]
    #[cfg_attr(feature = "idl-build", account(
        seeds = [crate::seeds::CREATURE, mint.key().as_ref()], bump
    ))]
    pub creature: Box<Account<'info, Creature>>,
    /// CHECK: The creature names it.
    pub mint: UncheckedAccount<'info>,
    /// The owner's token account that receives the NFT.
    #[account(mut)]
    #[cfg_attr(feature = "idl-build", account(
        associated_token::authority = owner, associated_token::mint = mint
    ))]
    pub nft_token: Box<Account<'info, TokenAccount>>,
    /// CHECK: The Token program checks that the game holds the NFT in it.
    #[account(mut)]
    #[cfg_attr(feature = "idl-build", account(
        seeds = [trine_common::seeds::ESCROW, mint.key().as_ref()], bump
    ))]
    pub escrow: UncheckedAccount<'info>,
    pub token_program: Program<'info, Token>,
}

impl Recall<'_> {
    pub fn run(&mut self) -> Result<()> {
        let (config, owner) = (&self.config, self.owner.key());
        self.creature.check_depositor(&owner)?;
        let dragon = self.creature.hatched()?;
        self.player.ranch.recall(
            &dragon,
            &mut self.handbook.load_mut()?.counts,
            &mut self.habitats.mines,
            trine_common::now()?,
            &config.settings,
            config.time_scale(),
        )?;

        let escrow =
            Escrow { game: Config::signer(config), mint: &self.mint, account: &self.escrow };
        self.creature.release(escrow, &self.owner, &owner, &self.nft_token)?;
        emit!(Recalled {
            owner,
            mint: self.creature.mint,
            habitat: dragon.habitat(),
            ability: dragon.ability,
            bonus: self.player.ranch.bonus,
        });
        Ok(())
    }
}
