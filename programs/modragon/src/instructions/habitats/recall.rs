use anchor_lang::prelude::*;
use anchor_spl::token::{Token, TokenAccount};
use trine_common::nft::Escrow;
use trine_rules::Refusal::WrongAddress;
use trine_rules::ensure;
use trine_rules::modragon::Refusal;

use crate::{Config, Creature, Habitats, Handbook, Player, Recalled};

#[derive(Accounts)]
pub struct Recall<'info> {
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
    /// The owner's token account that receives the NFT.
    #[account(mut)]
    pub nft_token: Box<Account<'info, TokenAccount>>,
    /// CHECK: The Token program checks that the game holds the NFT in it.
    #[account(mut)]
    pub escrow: UncheckedAccount<'info>,
    pub token_program: Program<'info, Token>,
}

impl Recall<'_> {
    pub fn run(&mut self) -> Result<()> {
        let (config, owner) = (&self.config, self.owner.key());
        ensure(self.creature.stationed_by == owner, Refusal::NotStationedByYou)?;
        let dragon = self.creature.hatched()?;
        self.player.ranch.recall(
            &dragon,
            &mut self.handbook.load_mut()?.counts,
            &mut self.habitats.mines,
            trine_common::now()?,
            &config.settings,
            config.time_scale(),
        )?;

        self.creature.stationed_by = Pubkey::default();
        let escrow =
            Escrow { game: Config::signer(config), mint: &self.mint, account: &self.escrow };
        escrow.release(&owner, &self.nft_token, &self.owner)?;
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
