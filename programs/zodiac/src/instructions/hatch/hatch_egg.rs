use anchor_lang::prelude::*;
use trine_common::nft::NewNft;
use trine_common::{address, lamports, now};
use trine_rules::zodiac::card::Stats;
use trine_rules::zodiac::hatch::{PURPOSE, hatch, worst};
use trine_rules::zodiac::{Refusal, airdrop};

use crate::events::{CardHatched, EggExpired};
use crate::seeds;
use crate::shared::*;
use crate::state::{Card, Egg, Incubation, Ledger, create};

// One account cannot be both a ledger and an egg, so `dup` leaves out a search that finds nothing.
#[derive(Accounts)]
pub struct HatchEgg<'info> {
    /// Anyone. The egg repays what the card's accounts cost.
    #[account(mut)]
    pub settler: Signer<'info>,
    /// CHECK: The egg's owner, who receives the card and the egg's remaining lamports.
    #[account(mut)]
    pub owner: UncheckedAccount<'info>,
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    #[account(mut, dup)]
    #[cfg_attr(feature = "idl-build", account(seeds = [seeds::LEDGER], bump))]
    pub ledger: Box<Account<'info, Ledger>>,
    #[account(mut, dup, close = owner, has_one = owner @ Refusal::NotOwner)]
    pub egg: Box<Account<'info, Egg>>,
    /// Needed under drand.
    pub round: Option<Box<Account<'info, Round>>>,
    /// CHECK: Created here, at its seeds.
    #[account(mut)]
    #[cfg_attr(feature = "idl-build", account(seeds = [seeds::MINT, egg.key().as_ref()], bump))]
    pub nft_mint: UncheckedAccount<'info>,
    /// CHECK: Created here, at its seeds.
    #[account(mut)]
    #[cfg_attr(feature = "idl-build", account(seeds = [seeds::CARD, nft_mint.key().as_ref()], bump))]
    pub card: UncheckedAccount<'info>,
    pub nft: MintNft<'info>,
    pub system_program: Program<'info, System>,
}

impl HatchEgg<'_> {
    pub fn run(&mut self) -> Result<()> {
        let bumps = self.check_addresses()?;
        let (Incubation { inputs, prepaid_lamports, draw }, now) = (self.open()?, now()?);
        let (owner, egg, mint) = (self.owner.key(), self.egg.key(), self.nft_mint.key());
        let receipt = draw.settle(egg, Round::view(&self.round), now)?;
        let stats = hatch(&inputs, &mut receipt.dice(&crate::ID, PURPOSE));
        // Before the mint, whose logs could crowd it out of a transaction that hatches several.
        emit!(CardHatched { owner, egg, mint, receipt, inputs, stats });
        self.deliver(bumps, stats, prepaid_lamports, now)
    }

    pub fn expire(&mut self) -> Result<()> {
        let bumps = self.check_addresses()?;
        let (Incubation { inputs, prepaid_lamports, draw }, now) = (self.open()?, now()?);
        let (owner, egg, mint) = (self.owner.key(), self.egg.key(), self.nft_mint.key());
        draw.forfeit(&owner, self.settler.key, now)?;
        let stats = worst(&inputs);
        emit!(EggExpired { owner, egg, mint, draw, inputs, stats });
        self.deliver(bumps, stats, prepaid_lamports, now)
    }

    /// Returns the bumps of the mint and the card.
    fn check_addresses(&self) -> Result<[u8; 2]> {
        let (egg, mint) = (self.egg.key(), &self.nft_mint);
        Ok([
            address::check("nft_mint", mint, [seeds::MINT, egg.as_ref(), &[]], &crate::ID)?,
            address::check("card", &self.card, [seeds::CARD, mint.key.as_ref(), &[]], &crate::ID)?,
        ])
    }

    /// The egg's incubation, with the signs that the airdrop has a place for. A top egg is counted
    /// here because a claim cannot write to the ledger.
    fn open(&mut self) -> Result<Incubation> {
        let mut incubation = self.egg.incubation.ok_or(Refusal::NotIncubating)?;
        let signs = &mut incubation.inputs.signs;
        *signs = airdrop::take_place(&mut self.ledger.top_eggs_hatched, *signs);
        Ok(incubation)
    }

    fn deliver(
        &mut self,
        [mint_bump, card_bump]: [u8; 2],
        stats: Stats,
        prepaid: u64,
        now: i64,
    ) -> Result<()> {
        let spent = self.create_card(card_bump, stats, now)? + self.mint(mint_bump, stats)?;
        let egg = self.egg.to_account_info();
        lamports::repay_before_close(&egg, &self.owner, &self.settler, spent, prepaid)?;
        Ok(())
    }

    #[inline(never)]
    fn create_card(&mut self, bump: u8, stats: Stats, now: i64) -> Result<u64> {
        let state = self.ledger.books.mine.add_card(stats, &self.config.setup.terms, now)?;
        let (owner, mint) = (self.owner.key(), self.nft_mint.key());
        let card = Card::new(owner, mint, state, self.egg.number == Egg::AIRDROP_NUMBER);
        create(&self.settler, &self.card, &[seeds::CARD, mint.as_ref(), &[bump]], &card)
    }

    #[inline(never)]
    fn mint(&self, bump: u8, stats: Stats) -> Result<u64> {
        let egg = self.egg.key();
        let nft = NewNft {
            payer: &self.settler,
            owner: &self.owner,
            mint: &self.nft_mint,
            mint_seeds: &[seeds::MINT, egg.as_ref(), &[bump]],
            system_program: &self.system_program,
            name: &[stats.grade.name(), " ", stats.sign_name()].concat(),
        };
        self.nft.mint(&self.config, nft)
    }
}
