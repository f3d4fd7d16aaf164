//! The steps of a draw that do not depend on the game.

use anchor_lang::prelude::*;
use trine_beacon::{Draw, ProviderView};
use trine_common::holder::{Change, Holders};
use trine_common::now;
use trine_rules::{Refusal, ensure};

use super::{Config, DrawHolders, Provider};

impl Config {
    /// Commits a draw that a player asks for to the game's current provider, unless its
    /// randomness could not come in time.
    pub fn commit_draw(&self, provider: &Account<Provider>, due_at: i64, now: i64) -> Result<Draw> {
        let draw = self.commit_follow_up_draw(provider, due_at, now)?;
        draw.check_in_time()?;
        Ok(draw)
    }

    /// Commits a draw that a settle or an exit opens. No state of the provider can refuse it.
    pub fn commit_follow_up_draw(
        &self,
        provider: &Account<Provider>,
        due_at: i64,
        now: i64,
    ) -> Result<Draw> {
        Ok(Draw::commit(due_at, now, self.current(provider)?, self.shared.lead_secs))
    }

    fn current<'a>(
        &self,
        provider: &'a Account<Provider>,
    ) -> trine_rules::Result<ProviderView<'a>> {
        let named = provider.key() == self.shared.provider;
        ensure(named, Refusal::WrongProvider)?;
        Ok(Provider::view(provider))
    }
}

/// A draw was bound, fulfilled or moved to another provider.
#[event]
pub struct DrawChanged {
    pub holder: Pubkey,
    pub draw: Draw,
}

fn change_draw(holder: &AccountInfo, change: Change) -> Result<()> {
    let draw = DrawHolders::change_draw(holder, change)?;
    emit!(DrawChanged { holder: holder.key(), draw });
    Ok(())
}

#[derive(Accounts)]
pub struct BindDraw<'info> {
    pub operator: Signer<'info>,
    /// The draw's provider.
    pub provider: Box<Account<'info, Provider>>,
    /// CHECK: Any account of this game that holds a draw; `change_draw` checks it.
    #[account(mut)]
    pub holder: UncheckedAccount<'info>,
    /// CHECK: A Switchboard randomness account; the draw checks it.
    pub randomness: UncheckedAccount<'info>,
}

impl BindDraw<'_> {
    pub fn run(&self) -> Result<()> {
        let (provider, clock) = (Provider::view(&self.provider), Clock::get()?);
        change_draw(&self.holder, &|draw| {
            draw.bind(provider, self.operator.key, &self.randomness, &clock)
        })
    }
}

#[derive(Accounts)]
pub struct FulfilDraw<'info> {
    /// The draw's provider.
    pub provider: Box<Account<'info, Provider>>,
    /// CHECK: Any account of this game that holds a draw; `change_draw` checks it.
    #[account(mut)]
    pub holder: UncheckedAccount<'info>,
    /// CHECK: The bound Switchboard account; the draw checks it.
    pub randomness: UncheckedAccount<'info>,
}

impl FulfilDraw<'_> {
    pub fn run(&self) -> Result<()> {
        let provider = Provider::view(&self.provider);
        change_draw(&self.holder, &|draw| draw.fulfil(provider, &self.randomness))
    }
}

#[derive(Accounts)]
pub struct MoveDraw<'info> {
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    pub old_provider: Box<Account<'info, Provider>>,
    pub new_provider: Box<Account<'info, Provider>>,
    /// CHECK: Any account of this game that holds a draw; `change_draw` checks it.
    #[account(mut)]
    pub holder: UncheckedAccount<'info>,
}

impl MoveDraw<'_> {
    pub fn run(&self) -> Result<()> {
        let old = Provider::view(&self.old_provider);
        let new = self.config.current(&self.new_provider)?;
        let (now, lead_secs) = (now()?, self.config.shared.lead_secs);
        change_draw(&self.holder, &|draw| draw.relocate(old, new, now, lead_secs))
    }
}
