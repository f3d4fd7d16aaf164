use anchor_lang::prelude::*;
use anchor_spl::metadata::Metadata;
use trine_common::nft::{Member, Stage};
use trine_rules::{Refusal, ensure};

use crate::{Config, Creature};

#[derive(Accounts)]
pub struct RefreshCreature<'info> {
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    pub creature: Box<Account<'info, Creature>>,
    /// CHECK: Read as Metaplex metadata, and refused unless it is the creature's.
    #[account(mut)]
    pub nft_metadata: UncheckedAccount<'info>,
    pub metadata_program: Program<'info, Metadata>,
}

impl RefreshCreature<'_> {
    pub fn run(&self) -> Result<()> {
        refresh(&self.config, &self.creature, &self.nft_metadata)
    }
}

/// Shows a newly hatched dragon in wallets, if the NFT's metadata follows the instruction's own
/// accounts. A burn just before must not stop the hatching.
pub(super) fn show_dragon<'info>(
    config: &Account<'info, Config>,
    creature: &Creature,
    remaining: &[AccountInfo<'info>],
) -> Result<()> {
    match remaining {
        [metadata, program, ..]
            if *program.key == Metadata::id() && !Member::is_burned(metadata) =>
        {
            refresh(config, creature, metadata)
        }
        _ => Ok(()),
    }
}

#[inline(never)]
fn refresh<'info>(
    config: &Account<'info, Config>,
    creature: &Creature,
    metadata: &AccountInfo<'info>,
) -> Result<()> {
    let nft = Member::read(&config.collection, metadata)?;
    ensure(*nft.mint() == creature.mint, Refusal::WrongAddress)?;
    let stage = if creature.dragon.is_some() { Stage::Hatched } else { Stage::Minted };
    Config::relabel(config, &nft, &creature.nft_name(), stage)
}
