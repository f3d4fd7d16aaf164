use anchor_lang::prelude::*;
use trine_beacon::Draw;
use trine_common::lamports;
use trine_common::nft::NewNft;
use trine_rules::Refusal;
use trine_rules::modragon::Egg;

use crate::shared::*;
use crate::{Breeding, BreedingExpired, Creature, EggLaid, seeds};

/// Neither parent is here: they may have been sold or burned since the breeding ended.
#[derive(Accounts)]
pub struct Lay<'info> {
    #[account(mut)]
    pub settler: Signer<'info>,
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    /// The game's current provider, for the draw that will hatch the egg.
    pub provider: Box<Account<'info, Provider>>,
    #[account(mut, close = owner, has_one = owner @ Refusal::WrongRentPayer)]
    pub breeding: Box<Account<'info, Breeding>>,
    /// CHECK: The breeding names it.
    #[account(mut)]
    pub owner: UncheckedAccount<'info>,
    /// CHECK: Created here, at its seeds.
    #[account(mut, seeds = [seeds::BRED, breeding.key().as_ref()], bump)]
    pub mint: UncheckedAccount<'info>,
    #[account(
        init,
        payer = settler,
        space = 8 + Creature::INIT_SPACE,
        seeds = [seeds::CREATURE, mint.key().as_ref()],
        bump,
    )]
    pub creature: Box<Account<'info, Creature>>,
    pub nft: MintNft<'info>,
    pub system_program: Program<'info, System>,
    /// The breeding's round, under drand.
    pub round: Option<Box<Account<'info, Round>>>,
}

impl Lay<'_> {
    pub fn run(&mut self, bumps: &LayBumps) -> Result<()> {
        let Breeding { owner, parents, clutch, draw, .. } = **self.breeding;
        let now = trine_common::now()?;
        let receipt = draw.settle(self.breeding.key(), Round::view(&self.round), now)?;
        let egg = clutch.lay(&mut receipt.dice(&crate::ID, seeds::LAY_DRAW));
        let draw = self.create_creature(egg, now)?;
        self.mint_egg(bumps.mint)?;
        emit!(EggLaid { owner, mint: self.mint.key(), parents, clutch, egg, draw, receipt });
        Ok(())
    }

    pub fn expire(&mut self, bumps: &LayBumps) -> Result<()> {
        let Breeding { owner, parents, clutch, draw, .. } = **self.breeding;
        let (breeding, mint, now) = (self.breeding.key(), self.mint.key(), trine_common::now()?);
        draw.forfeit(&owner, self.settler.key, now)?;
        let egg = clutch.worst();
        let hatch_draw = self.create_creature(egg, now)?;
        self.mint_egg(bumps.mint)?;
        emit!(BreedingExpired { breeding, owner, mint, parents, clutch, egg, hatch_draw, draw });
        Ok(())
    }

    /// Returns the draw that will hatch the egg.
    fn create_creature(&mut self, egg: Egg, now: i64) -> Result<Draw> {
        let Breeding { parents, generation, .. } = **self.breeding;
        // Hatching counts from the end of the breeding, so a late settler costs the player no time.
        let laid_at = self.breeding.draw.due_at;
        let hatches_at = egg.hatches_at(laid_at, self.config.time_scale());
        let draw = self.config.commit_follow_up_draw(&self.provider, hatches_at, now)?;
        let creature = Creature::new(self.mint.key(), egg, laid_at, draw);
        self.creature.set_inner(Creature { parents, generation, ..creature });
        Ok(draw)
    }

    fn mint_egg(&self, bump: u8) -> Result<()> {
        let breeding: &AccountInfo = (*self.breeding).as_ref();
        let nft = NewNft {
            payer: &self.settler,
            owner: &self.owner,
            mint: &self.mint,
            mint_seeds: &[seeds::BRED, breeding.key.as_ref(), &[bump]],
            system_program: &self.system_program,
            name: &self.creature.nft_name(),
        };
        let spent = self.nft.mint(&self.config, nft)? + lamports::rent(8 + Creature::INIT_SPACE)?;
        let prepaid = self.breeding.prepaid_lamports;
        lamports::repay_before_close(breeding, &self.owner, &self.settler, spent, prepaid)?;
        Ok(())
    }
}
