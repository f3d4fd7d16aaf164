use anchor_lang::prelude::*;
use solana_sha256_hasher::hashv;
use trine_rules::zodiac::{Refusal, airdrop};

use crate::events::AirdropClaimed;
use crate::seeds;
use crate::state::{Egg, Ledger, Player};

#[derive(Accounts)]
pub struct ClaimAirdrop<'info> {
    #[account(mut)]
    pub owner: Signer<'info>,
    #[cfg_attr(feature = "idl-build", account(seeds = [seeds::LEDGER], bump))]
    pub ledger: Box<Account<'info, Ledger>>,
    #[account(mut, has_one = owner @ Refusal::NotOwner)]
    #[cfg_attr(feature = "idl-build", account(seeds = [seeds::PLAYER, owner.key().as_ref()], bump))]
    pub player: Box<Account<'info, Player>>,
    /// CHECK: Created here, at its seeds.
    #[account(mut, seeds = [seeds::EGG, owner.key().as_ref(), &Egg::AIRDROP_NUMBER.to_le_bytes()], bump)]
    pub egg: UncheckedAccount<'info>,
    pub system_program: Program<'info, System>,
}

impl ClaimAirdrop<'_> {
    pub fn run(&mut self, bumps: &ClaimAirdropBumps, rank: u32, proof: &[[u8; 32]]) -> Result<()> {
        let (owner, root) = (self.owner.key(), self.ledger.airdrop_root.ok_or(Refusal::NoAirdrop)?);
        let sha256 = |parts: &[&[u8]]| hashv(parts).to_bytes();
        let signs =
            airdrop::claim(&mut self.player.purse, &root, owner.as_array(), rank, proof, sha256)?;
        Egg::lay(&self.owner, (&self.egg, bumps.egg), owner, Egg::AIRDROP_NUMBER, signs)?;
        emit!(AirdropClaimed { owner, egg: self.egg.key(), rank, signs });
        Ok(())
    }
}
