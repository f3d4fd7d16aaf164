use anchor_lang::prelude::*;
use trine_common::nft::NewNft;

use crate::instructions::payment::*;
use crate::shared::*;
use crate::{Creature, EggBought, Sale, seeds};

#[derive(Accounts)]
#[instruction(nonce: u64)]
pub struct BuyEgg<'info> {
    #[account(mut)]
    pub buyer: Signer<'info>,
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    /// The game's current provider.
    pub provider: Box<Account<'info, Provider>>,
    #[account(mut)]
    pub sale: Box<Account<'info, Sale>>,
    /// CHECK: Created here, at its seeds.
    #[account(mut, seeds = [seeds::BOUGHT, buyer.key().as_ref(), &nonce.to_le_bytes()], bump)]
    pub mint: UncheckedAccount<'info>,
    #[account(
        init,
        payer = buyer,
        space = 8 + Creature::INIT_SPACE,
        seeds = [seeds::CREATURE, mint.key().as_ref()],
        bump,
    )]
    pub creature: Box<Account<'info, Creature>>,
    pub payment: Payment<'info>,
    pub nft: MintNft<'info>,
    pub system_program: Program<'info, System>,
}

impl BuyEgg<'_> {
    pub fn run(&mut self, bumps: &BuyEggBumps, nonce: u64, max_price: u64) -> Result<()> {
        let (config, buyer, mint) = (&self.config, self.buyer.key(), self.mint.key());
        config.governance.check_running()?;
        let egg = self.sale.offer.sell(max_price)?;
        let price = self.sale.offer.price;
        self.payment.pay(config, &self.buyer, price)?;

        let now = trine_common::now()?;
        let draw =
            config.commit_draw(&self.provider, egg.hatches_at(now, config.time_scale()), now)?;
        self.creature.set_inner(Creature::new(mint, egg, now, draw));
        let nft = NewNft {
            payer: &self.buyer,
            owner: &self.buyer,
            mint: &self.mint,
            mint_seeds: &[seeds::BOUGHT, buyer.as_ref(), &nonce.to_le_bytes(), &[bumps.mint]],
            system_program: &self.system_program,
            name: &self.creature.nft_name(),
        };
        self.nft.mint(config, nft)?;
        emit!(EggBought { sale: self.sale.key(), buyer, mint, egg, price, draw });
        Ok(())
    }
}
