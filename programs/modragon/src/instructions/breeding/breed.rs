use anchor_lang::prelude::*;
use trine_common::nft::{self, Escrowed};
use trine_common::{ACCOUNT_VERSION, lamports};
use trine_rules::math;
use trine_rules::modragon::Refusal;
use trine_rules::modragon::breeding::{self as rules, Quote};

use crate::instructions::payment::*;
use crate::{Breeding, BreedingBegun, Config, Creature, Player, Provider, seeds};

#[derive(Accounts)]
pub struct Breed<'info> {
    #[account(mut)]
    pub owner: Signer<'info>,
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    /// The game's current provider.
    pub provider: Box<Account<'info, Provider>>,
    #[account(mut, has_one = owner @ Refusal::NotYourRanch)]
    #[cfg_attr(feature = "idl-build", account(seeds = [seeds::PLAYER, owner.key().as_ref()], bump))]
    pub player: Box<Account<'info, Player>>,
    #[account(mut)]
    pub first_parent: Box<Account<'info, Creature>>,
    // `dup` lets the rules refuse one dragon given twice, in the game's words.
    #[account(mut, dup)]
    pub second_parent: Box<Account<'info, Creature>>,
    #[account(
        init,
        payer = owner,
        space = 8 + Breeding::INIT_SPACE,
        seeds = [seeds::BREEDING, first_parent.mint.as_ref(), &[Creature::breedings(&first_parent)]],
        bump,
    )]
    pub breeding: Box<Account<'info, Breeding>>,
    pub payment: Payment<'info>,
    pub system_program: Program<'info, System>,
}

impl Breed<'_> {
    pub fn run(&mut self, max_price: u64) -> Result<()> {
        self.config.governance.check_running()?;
        let now = trine_common::now()?;
        let Quote { price, clutch, ends_at } = self.lock_parents(now)?;
        self.payment.pay(&self.config, &self.owner, math::within_limit(price, max_price)?)?;
        let prepaid_lamports = nft::mint_deposit()? + lamports::rent(8 + Creature::INIT_SPACE)?;
        lamports::deposit(&self.owner, (*self.breeding).as_ref(), prepaid_lamports)?;

        let (owner, first, second) = (self.owner.key(), &self.first_parent, &self.second_parent);
        let parents = [first.mint, second.mint];
        let draw = self.config.commit_draw(&self.provider, ends_at, now)?;
        self.breeding.set_inner(Breeding {
            version: ACCOUNT_VERSION,
            owner,
            parents,
            generation: first.generation.max(second.generation).saturating_add(1),
            clutch,
            prepaid_lamports,
            draw,
            reserved: [0; 32],
        });
        emit!(BreedingBegun { breeding: self.breeding.key(), owner, parents, price, clutch, draw });
        Ok(())
    }

    fn lock_parents(&mut self, now: i64) -> Result<Quote> {
        let (config, parents) = (&self.config, [&mut self.first_parent, &mut self.second_parent]);
        let mut pair = [parents[0].mate(), parents[1].mate()];
        let (scale, decimals) = (config.time_scale(), config.setup.currency_decimals);
        let quote = rules::begin(
            &mut pair,
            &mut self.player.ranch,
            now,
            &config.settings,
            scale,
            decimals,
        )?;
        // This comes second, so that nobody stations a pair only to learn that it cannot breed.
        for (parent, mate) in parents.into_iter().zip(pair) {
            parent.check_depositor(self.owner.key)?;
            parent.dragon = mate.dragon;
        }
        Ok(quote)
    }
}
