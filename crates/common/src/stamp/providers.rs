//! Randomness providers and their posted rounds.

use anchor_lang::prelude::*;
use trine_beacon::{PostedRound, ProviderView, Source, drand};
use trine_common::{ACCOUNT_VERSION, account, now, seeds};
use trine_rules::Refusal;

/// A source of randomness, at an address derived from its contents. Anyone can register
/// one; it has no effect until the game's settings name it.
#[account]
#[derive(InitSpace, Debug)]
pub struct Provider {
    pub version: u8,
    /// The highest round ever posted, or 0.
    pub newest_round: u64,
    pub source: Source,
    pub reserved: [u8; 32],
}

impl Provider {
    pub fn view<'a>(provider: &'a Account<'_, Self>) -> ProviderView<'a> {
        ProviderView {
            address: provider.key(),
            source: &provider.source,
            newest_round: provider.newest_round,
        }
    }
}

/// A verified drand round. It serves every draw on that round, and can be closed and
/// posted again at any time.
#[account]
#[derive(InitSpace, Debug)]
pub struct Round {
    pub version: u8,
    pub rent_payer: Pubkey,
    pub provider: Pubkey,
    pub round: u64,
    pub signature: [u8; 64],
    pub reserved: [u8; 16],
}

impl Round {
    /// A settle instruction's optional round, as `Draw::settle` takes it.
    pub fn view<'a>(round: &'a Option<Box<Account<Self>>>) -> Option<PostedRound<'a>> {
        round.as_ref().map(|posted| PostedRound {
            provider: posted.provider,
            round: posted.round,
            signature: &posted.signature,
        })
    }
}

#[event]
pub struct ProviderRegistered {
    pub provider: Pubkey,
    pub source: Source,
}

#[event]
pub struct RoundPosted {
    pub provider: Pubkey,
    pub round: u64,
    pub signature: [u8; 64],
}

#[event]
pub struct RoundClosed {
    pub provider: Pubkey,
    pub round: u64,
}

#[derive(Accounts)]
#[instruction(source: Source)]
pub struct RegisterProvider<'info> {
    #[account(mut)]
    pub payer: Signer<'info>,
    #[account(
        init,
        payer = payer,
        space = 8 + Provider::INIT_SPACE,
        seeds = [seeds::PROVIDER, &Source::id(&source)],
        bump,
    )]
    pub provider: Box<Account<'info, Provider>>,
    pub system_program: Program<'info, System>,
}

impl RegisterProvider<'_> {
    pub fn run(&mut self, source: Source) -> Result<()> {
        source.check()?;
        self.provider.version = ACCOUNT_VERSION;
        self.provider.source = source.clone();
        Provider::view(&self.provider).check_schedule(now()?)?;
        emit!(ProviderRegistered { provider: self.provider.key(), source });
        Ok(())
    }
}

#[derive(Accounts)]
#[instruction(number: u64)]
pub struct PostRound<'info> {
    #[account(mut)]
    pub payer: Signer<'info>,
    // The only account that Anchor saves, so `dup` leaves out a search that can find nothing.
    #[account(mut, dup)]
    pub provider: Box<Account<'info, Provider>>,
    /// CHECK: Created here, at its seeds.
    #[account(mut, seeds = [seeds::ROUND, provider.key().as_ref(), &number.to_le_bytes()], bump)]
    pub round: UncheckedAccount<'info>,
    pub system_program: Program<'info, System>,
}

impl PostRound<'_> {
    pub fn run(
        &mut self,
        bumps: &PostRoundBumps,
        round: u64,
        signature: [u8; 64],
        hints: &drand::Hints,
    ) -> Result<()> {
        let Source::Drand { public_key, .. } = &self.provider.source else {
            return Err(Refusal::WrongProviderKind.into());
        };
        drand::verify(public_key, round, &signature, hints)?;
        // Losing a race to post must not fail the settle that follows in the transaction.
        if *self.round.owner == Round::owner() {
            return Ok(());
        }
        let (provider, rent_payer) = (self.provider.key(), self.payer.key());
        self.provider.newest_round = self.provider.newest_round.max(round);
        let posted = Round {
            version: ACCOUNT_VERSION,
            rent_payer,
            provider,
            round,
            signature,
            reserved: [0; 16],
        };
        let seeds = [seeds::ROUND, provider.as_ref(), &round.to_le_bytes(), &[bumps.round]];
        account::create(&self.payer, &self.round, &seeds, &posted)?;
        emit!(RoundPosted { provider, round, signature });
        Ok(())
    }
}

#[derive(Accounts)]
pub struct CloseRound<'info> {
    #[account(mut)]
    pub rent_payer: Signer<'info>,
    #[account(mut, close = rent_payer, has_one = rent_payer @ Refusal::WrongRentPayer)]
    pub round: Box<Account<'info, Round>>,
}

impl CloseRound<'_> {
    pub fn run(&self) -> Result<()> {
        emit!(RoundClosed { provider: self.round.provider, round: self.round.round });
        Ok(())
    }
}
