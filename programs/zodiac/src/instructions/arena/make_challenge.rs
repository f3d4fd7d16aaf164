use anchor_lang::prelude::*;
use trine_common::{ACCOUNT_VERSION, now};
use trine_rules::ensure;
use trine_rules::zodiac::Refusal;
use trine_rules::zodiac::money::Currency::Mst;

use crate::assets::*;
use crate::events::CardChallenged;
use crate::state::{Card, Challenge, Field, Ledger, create};
use crate::{Config, Provider, seeds};

#[derive(Accounts)]
pub struct MakeChallenge<'info> {
    #[account(mut)]
    pub owner: Signer<'info>,
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    #[account(mut)]
    #[cfg_attr(feature = "idl-build", account(seeds = [seeds::LEDGER], bump))]
    pub ledger: Box<Account<'info, Ledger>>,
    pub provider: Box<Account<'info, Provider>>,
    #[account(mut, has_one = owner @ Refusal::NotOwner)]
    pub card: Box<Account<'info, Card>>,
    #[account(mut)]
    pub field: Box<Account<'info, Field>>,
    /// CHECK: Created here, at `["challenge", mint]`, which the handler checks.
    #[account(mut)]
    #[cfg_attr(feature = "idl-build", account(
        seeds = [seeds::CHALLENGE, card.mint.as_ref()], bump
    ))]
    pub challenge: UncheckedAccount<'info>,
    pub till: Till<'info>,
    pub system_program: Program<'info, System>,
}

impl MakeChallenge<'_> {
    pub fn run(&mut self) -> Result<()> {
        self.config.governance.check_running()?;
        let (card, terms, now) = (&mut **self.card, &self.config.setup.terms, now()?);
        let draw = self.config.commit_draw(&self.provider, now, now)?;
        let bout = self.field.state.challenge(
            &mut card.state,
            draw.ready_at,
            &mut self.ledger.books,
            terms,
            now,
        )?;
        self.config.vault(Mst).pay_in(self.till.payment(self.owner.key)?, &self.owner, bout.fee)?;

        let Card { owner, mint, challenge_bump, .. } = *card;
        // The stored bump is known to be valid, so a hash does what a curve check would.
        let address = Pubkey::derive_address(
            &[seeds::CHALLENGE, mint.as_ref()],
            Some(challenge_bump),
            &crate::ID,
        );
        ensure(address == *self.challenge.key, trine_rules::Refusal::WrongAddress)?;
        let (version, least_open) = (ACCOUNT_VERSION, self.field.state.least_open());
        let challenge =
            Challenge { version, owner, mint, bout, draw, least_open, reserved: [0; 15] };
        create(
            &self.owner,
            &self.challenge,
            &[seeds::CHALLENGE, mint.as_ref(), &[challenge_bump]],
            &challenge,
        )?;
        emit!(CardChallenged { owner, mint, bout, draw });
        Ok(())
    }
}
