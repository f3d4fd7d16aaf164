use anchor_lang::prelude::*;
use trine_common::nft::Escrowed;
use trine_common::now;
use trine_rules::ensure;
use trine_rules::zodiac::market::Offer;
use trine_rules::zodiac::{Refusal, market};

use crate::Config;
use crate::assets::*;
use crate::events::CardSold;
use crate::state::{Card, Ledger, Player};

#[derive(Accounts)]
pub struct BuyCard<'info> {
    pub buyer: Signer<'info>,
    /// CHECK: The card's seller, who gets the escrow's rent back.
    #[account(mut)]
    pub seller: UncheckedAccount<'info>,
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    #[account(mut)]
    #[cfg_attr(feature = "idl-build", account(seeds = [crate::seeds::LEDGER], bump))]
    pub ledger: Box<Account<'info, Ledger>>,
    #[account(mut)]
    #[cfg_attr(feature = "idl-build", account(
        seeds = [crate::seeds::PLAYER, card.owner.as_ref()], bump
    ))]
    pub seller_player: Box<Account<'info, Player>>,
    #[account(mut)]
    pub card: Box<Account<'info, Card>>,
    pub custody: Custody<'info>,
    pub till: Till<'info>,
}

impl BuyCard<'_> {
    pub fn run(&mut self, offer: Offer) -> Result<()> {
        self.config.governance.check_running()?;
        let (card, buyer, seller) = (&mut **self.card, self.buyer.key(), self.seller.key());
        let (purse, books) = (&mut self.seller_player.purse, &mut self.ledger.books);
        let (sale, mining_rewards) =
            market::buy(&mut card.state, offer, purse, books, &self.config.setup.terms, now()?)?;
        ensure(card.owner == seller && self.seller_player.owner == seller, Refusal::WrongPlayer)?;
        ensure(buyer != seller, Refusal::OwnListing)?;

        let payment = self.till.payment(&buyer)?;
        self.config.vault(offer.currency).pay_in(payment, &self.buyer, sale.cost)?;
        let escrow = self.custody.escrow(&self.config);
        card.release(escrow, &self.seller, &buyer, &self.custody.nft_token)?;
        card.owner = buyer;
        emit!(CardSold {
            seller,
            buyer,
            mint: card.mint,
            currency: offer.currency,
            sale,
            mining_rewards
        });
        Ok(())
    }
}
