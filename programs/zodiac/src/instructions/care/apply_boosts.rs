use anchor_lang::prelude::*;
use trine_common::now;

use crate::Config;
use crate::events::BoostsApplied;
use crate::state::{Card, Field, Ledger};

#[derive(Accounts)]
pub struct ApplyBoosts<'info> {
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    #[account(mut)]
    #[cfg_attr(feature = "idl-build", account(seeds = [crate::seeds::LEDGER], bump))]
    pub ledger: Box<Account<'info, Ledger>>,
    #[account(mut)]
    pub card: Box<Account<'info, Card>>,
    #[account(mut)]
    pub field: Box<Account<'info, Field>>,
}

impl ApplyBoosts<'_> {
    pub fn run(&mut self) -> Result<()> {
        let (card, terms, now) = (&mut **self.card, &self.config.setup.terms, now()?);
        Field::with_arena(&mut self.field, |arena| {
            arena.apply_boosts(&mut card.state, &mut self.ledger.books.mine, terms, now)
        })?;
        emit!(BoostsApplied { mint: card.mint, stats: card.state.stats });
        Ok(())
    }
}
