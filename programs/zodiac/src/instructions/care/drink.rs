use anchor_lang::prelude::*;
use anchor_spl::token::TokenAccount;
use trine_common::now;
use trine_rules::zodiac::{Refusal, care};

use crate::Config;
use crate::events::WaterDrunk;
use crate::state::{Card, Field, Ledger, Player};

#[derive(Accounts)]
pub struct Drink<'info> {
    pub owner: Signer<'info>,
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    #[account(mut)]
    #[cfg_attr(feature = "idl-build", account(seeds = [crate::seeds::LEDGER], bump))]
    pub ledger: Box<Account<'info, Ledger>>,
    #[account(mut, has_one = owner @ Refusal::NotOwner)]
    #[cfg_attr(feature = "idl-build", account(
        seeds = [crate::seeds::PLAYER, owner.key().as_ref()], bump
    ))]
    pub player: Box<Account<'info, Player>>,
    #[account(mut)]
    pub card: Box<Account<'info, Card>>,
    /// Needed for a card in a wallet.
    #[cfg_attr(feature = "idl-build", account(
        associated_token::authority = owner, associated_token::mint = card.mint
    ))]
    pub nft_token: Option<Box<Account<'info, TokenAccount>>>,
    /// Needed for a card in a field.
    #[account(mut)]
    pub field: Option<Box<Account<'info, Field>>>,
}

impl Drink<'_> {
    pub fn run(&mut self) -> Result<()> {
        self.config.governance.check_running()?;
        self.card.admit(self.owner.key, self.nft_token.as_ref().map(|token| &***token))?;
        let (card, terms, now) = (&mut **self.card, &self.config.setup.terms, now()?);
        Field::with_any_arena(&mut self.field, |arena| {
            care::drink(
                &mut card.state,
                arena,
                &mut self.player.purse,
                &mut self.ledger.books,
                terms,
                now,
            )
        })?;
        emit!(WaterDrunk {
            owner: card.owner,
            mint: card.mint,
            stats: card.state.boosted(&terms.formula)
        });
        Ok(())
    }
}
