use anchor_lang::prelude::*;
use anchor_spl::token::{Token, TokenAccount};
use trine_common::nft::{Escrow, Escrowed};
use trine_rules::Refusal::WrongAddress;
use trine_rules::ensure;
use trine_rules::modragon::Refusal;

use crate::{Config, Creature, Habitats, Handbook, Player, Stationed};

#[derive(Accounts)]
pub struct Station<'info> {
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
    /// The owner's token account that holds the NFT.
    #[account(mut)]
    #[cfg_attr(feature = "idl-build", account(
        associated_token::authority = owner, associated_token::mint = mint
    ))]
    pub nft_token: Box<Account<'info, TokenAccount>>,
    /// CHECK: Created here, at its seeds.
    #[account(mut)]
    #[cfg_attr(feature = "idl-build", account(
        seeds = [trine_common::seeds::ESCROW, mint.key().as_ref()], bump
    ))]
    pub escrow: UncheckedAccount<'info>,
    pub token_program: Program<'info, Token>,
    pub system_program: Program<'info, System>,
}

impl Station<'_> {
    pub fn run(&mut self) -> Result<()> {
        let (config, owner) = (&self.config, self.owner.key());
        config.governance.check_running()?;
        let dragon = self.creature.hatched()?;
        ensure(!self.creature.in_escrow(), Refusal::AlreadyStationed)?;
        let escrow =
            Escrow { game: Config::signer(config), mint: &self.mint, account: &self.escrow };
        self.creature.deposit(escrow, &self.owner, &self.nft_token)?;

        self.player.ranch.station(
            &dragon,
            &mut self.handbook.load_mut()?.counts,
            &mut self.habitats.mines,
            trine_common::now()?,
            &config.settings,
            config.time_scale(),
        )?;
        emit!(Stationed {
            owner,
            mint: self.creature.mint,
            habitat: dragon.habitat(),
            ability: dragon.ability,
            bonus: self.player.ranch.bonus,
        });
        Ok(())
    }
}
