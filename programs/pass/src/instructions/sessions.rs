use anchor_lang::prelude::*;
use anchor_lang::system_program;
use anchor_spl::{associated_token, metadata, token, token_2022};
use trine_common::{ACCOUNT_VERSION, now};
use trine_rules::Refusal::WrongAddress;
use trine_rules::ensure;
use trine_rules::pass::Refusal;
use trine_rules::pass::session::{self, Grant, Spending, TokenCap};

use crate::{Keys, Session, SessionClosed, SessionOpened, seeds};

/// Programs that no grant may name.
const BARRED: [[u8; 32]; 6] = [
    crate::ID.to_bytes(),
    system_program::ID.to_bytes(),
    token::ID.to_bytes(),
    token_2022::ID.to_bytes(),
    associated_token::ID.to_bytes(),
    metadata::ID.to_bytes(),
];

/// What an owner allows a session.
#[derive(AnchorSerialize, AnchorDeserialize, Clone, Debug)]
pub struct Terms {
    pub expires_at: i64,
    pub lamports: u64,
    pub grants: Vec<Grant>,
    pub tokens: Vec<TokenCap>,
}

#[derive(Accounts)]
#[instruction(key: Pubkey, terms: Terms)]
pub struct OpenSession<'info> {
    #[account(mut)]
    pub pass: Signer<'info>,
    #[account(has_one = pass @ WrongAddress)]
    #[cfg_attr(feature = "idl-build", account(seeds = [seeds::KEYS, pass.key().as_ref()], bump))]
    pub keys: Box<Account<'info, Keys>>,
    #[account(
        init,
        payer = pass,
        space = Session::space(terms.grants.len(), terms.tokens.len()),
        seeds = [seeds::SESSION, pass.key().as_ref(), key.as_ref()],
        bump,
    )]
    pub session: Box<Account<'info, Session>>,
    pub system_program: Program<'info, System>,
}

impl OpenSession<'_> {
    pub fn run(&mut self, key: Pubkey, terms: Terms) -> Result<()> {
        let (pass, opened_at) = (self.pass.key(), now()?);
        let Terms { expires_at, lamports, grants, tokens } = terms;
        session::check_length(expires_at, opened_at)?;
        session::check_grants(&grants, &BARRED)?;
        session::check_caps(&tokens)?;
        self.session.set_inner(Session {
            version: ACCOUNT_VERSION,
            pass,
            key,
            epoch: self.keys.epoch,
            opened_at,
            expires_at,
            lamports: Spending::up_to(lamports),
            reserved: [0; 32],
            grants,
            tokens: tokens.iter().map(Into::into).collect(),
        });
        emit!(SessionOpened { pass, key, expires_at });
        Ok(())
    }
}

#[derive(Accounts)]
pub struct CloseSession<'info> {
    /// CHECK: Compared with the keys and the session. It gets the rent.
    #[account(mut)]
    pub pass: UncheckedAccount<'info>,
    #[account(has_one = pass @ WrongAddress)]
    #[cfg_attr(feature = "idl-build", account(seeds = [seeds::KEYS, pass.key().as_ref()], bump))]
    pub keys: Box<Account<'info, Keys>>,
    /// The pass, the session's key or, once the session has ended, anyone.
    pub closer: Signer<'info>,
    #[account(mut, close = pass, has_one = pass @ WrongAddress)]
    pub session: Box<Account<'info, Session>>,
}

impl CloseSession<'_> {
    pub fn run(&self) -> Result<()> {
        let Session { pass, key, .. } = **self.session;
        let ended = self.session.check_open(&self.keys, now()?).is_err();
        ensure(ended || [pass, key].contains(self.closer.key), Refusal::SessionStillOpen)?;
        emit!(SessionClosed { pass, key });
        Ok(())
    }
}
