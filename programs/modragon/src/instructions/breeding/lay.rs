use anchor_lang::prelude::*;
use trine_beacon::Draw;
use trine_common::nft::NewNft;
use trine_common::{account, address, lamports};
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
    // The only account that Anchor saves, so `dup` leaves out a search that can find nothing.
    #[account(mut, dup, close = owner, has_one = owner @ Refusal::WrongRentPayer)]
    pub breeding: Box<Account<'info, Breeding>>,
    /// CHECK: The breeding names it.
    #[account(mut)]
    pub owner: UncheckedAccount<'info>,
    /// CHECK: Created here, at its seeds.
    #[account(mut)]
    #[cfg_attr(feature = "idl-build", account(seeds = [seeds::BRED, breeding.key().as_ref()], bump))]
    pub mint: UncheckedAccount<'info>,
    /// CHECK: Created here, at its seeds.
    #[account(mut)]
    #[cfg_attr(feature = "idl-build", account(seeds = [seeds::CREATURE, mint.key().as_ref()], bump))]
    pub creature: UncheckedAccount<'info>,
    pub nft: MintNft<'info>,
    pub system_program: Program<'info, System>,
    /// The breeding's round, under drand.
    pub round: Option<Box<Account<'info, Round>>>,
}

impl Lay<'_> {
    pub fn run(&self) -> Result<()> {
        let bumps = self.check_addresses()?;
        let Breeding { owner, parents, clutch, draw, .. } = **self.breeding;
        let now = trine_common::now()?;
        let receipt = draw.settle(self.breeding.key(), Round::view(&self.round), now)?;
        let egg = clutch.lay(&mut receipt.dice(&crate::ID, seeds::LAY_DRAW));
        let draw = self.deliver(bumps, egg, now)?;
        emit!(EggLaid { owner, mint: self.mint.key(), parents, clutch, egg, draw, receipt });
        Ok(())
    }

    pub fn expire(&self) -> Result<()> {
        let bumps = self.check_addresses()?;
        let Breeding { owner, parents, clutch, draw, .. } = **self.breeding;
        let (breeding, mint, now) = (self.breeding.key(), self.mint.key(), trine_common::now()?);
        draw.forfeit(&owner, self.settler.key, now)?;
        let egg = clutch.worst();
        let hatch_draw = self.deliver(bumps, egg, now)?;
        emit!(BreedingExpired { breeding, owner, mint, parents, clutch, egg, hatch_draw, draw });
        Ok(())
    }

    /// Returns the bumps of the mint and the creature.
    fn check_addresses(&self) -> Result<[u8; 2]> {
        let (breeding, mint) = (self.breeding.key(), &self.mint);
        let creature = [seeds::CREATURE, mint.key.as_ref(), &[]];
        Ok([
            address::check("mint", mint, [seeds::BRED, breeding.as_ref(), &[]], &crate::ID)?,
            address::check("creature", &self.creature, creature, &crate::ID)?,
        ])
    }

    /// Returns the draw that will hatch the egg.
    fn deliver(&self, [mint_bump, creature_bump]: [u8; 2], egg: Egg, now: i64) -> Result<Draw> {
        let Breeding { parents, generation, .. } = **self.breeding;
        // Hatching counts from the end of the breeding, so a late settler costs the player no time.
        let laid_at = self.breeding.draw.due_at;
        let hatches_at = egg.hatches_at(laid_at, self.config.time_scale());
        let draw = self.config.commit_follow_up_draw(&self.provider, hatches_at, now)?;
        let mint = self.mint.key();
        let creature = Creature { parents, generation, ..Creature::new(mint, egg, laid_at, draw) };
        let seeds = [seeds::CREATURE, mint.as_ref(), &[creature_bump]];
        let rent = account::create(&self.settler, &self.creature, &seeds, &creature)?;

        let breeding: &AccountInfo = (*self.breeding).as_ref();
        let nft = NewNft {
            payer: &self.settler,
            owner: &self.owner,
            mint: &self.mint,
            mint_seeds: &[seeds::BRED, breeding.key.as_ref(), &[mint_bump]],
            system_program: &self.system_program,
            name: &creature.nft_name(),
        };
        let (spent, prepaid) =
            (rent + self.nft.mint(&self.config, nft)?, self.breeding.prepaid_lamports);
        lamports::repay_before_close(breeding, &self.owner, &self.settler, spent, prepaid)?;
        Ok(draw)
    }
}
