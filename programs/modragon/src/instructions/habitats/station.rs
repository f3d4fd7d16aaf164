use anchor_lang::prelude::*;
use anchor_spl::token::{Token, TokenAccount};
use trine_common::nft::Escrow;
use trine_rules::Refusal::WrongAddress;
use trine_rules::ensure;
use trine_rules::modragon::Refusal;

use crate::{Config, Creature, Habitats, Handbook, Player, Stationed};

#[derive(Accounts)]
pub struct Station<'info> {
    #[account(mut)]
    pub owner: Signer<'info>,
    pub config: Box<Account<'info, Config>>,
    #[account(mut)]
    pub habitats: Box<Account<'info, Habitats>>,
    #[account(mut, has_one = owner @ Refusal::NotYourRanch)]
    pub player: Box<Account<'info, Player>>,
    #[account(mut, has_one = owner @ Refusal::NotYourRanch)]
    pub handbook: AccountLoader<'info, Handbook>,
    #[account(mut, has_one = mint @ WrongAddress)]
    pub creature: Box<Account<'info, Creature>>,
    /// CHECK: The creature names it.
    pub mint: UncheckedAccount<'info>,
    /// The owner's token account that holds the NFT.
    #[account(mut)]
    pub nft_token: Box<Account<'info, TokenAccount>>,
    /// CHECK: Created here, at its seeds.
    #[account(mut)]
    pub escrow: UncheckedAccount<'info>,
    pub token_program: Program<'info, Token>,
    pub system_program: Program<'info, System>,
}

impl Station<'_> {
    pub fn run(&mut self) -> Result<()> {
        let (config, owner) = (&self.config, self.owner.key());
        config.governance.check_running()?;
        let dragon = self.creature.hatched()?;
        ensure(!self.creature.is_stationed(), Refusal::AlreadyStationed)?;
        let escrow =
            Escrow { game: Config::signer(config), mint: &self.mint, account: &self.escrow };
        escrow.deposit(&self.owner, &self.nft_token)?;
        self.creature.stationed_by = owner;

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
