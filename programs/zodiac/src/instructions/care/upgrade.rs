use anchor_lang::prelude::*;
use anchor_spl::token::TokenAccount;
use trine_common::now;
use trine_rules::zodiac::care;
use trine_rules::zodiac::money::Currency::Mst;

use crate::Config;
use crate::assets::*;
use crate::events::CardUpgraded;
use crate::state::{Card, Field, Ledger};

#[derive(Accounts)]
pub struct Upgrade<'info> {
    pub owner: Signer<'info>,
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    #[account(mut)]
    #[cfg_attr(feature = "idl-build", account(seeds = [crate::seeds::LEDGER], bump))]
    pub ledger: Box<Account<'info, Ledger>>,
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
    pub till: Till<'info>,
}

impl Upgrade<'_> {
    pub fn run(&mut self, max_cost: u64) -> Result<()> {
        self.config.governance.check_running()?;
        self.card.admit(self.owner.key, self.nft_token.as_ref().map(|token| &***token))?;
        let (card, terms, now) = (&mut **self.card, &self.config.setup.terms, now()?);
        let cost = Field::with_any_arena(&mut self.field, |arena| {
            care::upgrade(&mut card.state, max_cost, arena, &mut self.ledger.books, terms, now)
        })?;
        self.config.vault(Mst).pay_in(self.till.payment(self.owner.key)?, &self.owner, cost)?;
        emit!(CardUpgraded {
            owner: card.owner,
            mint: card.mint,
            cost,
            stats: card.state.boosted(&terms.formula)
        });
        Ok(())
    }
}
