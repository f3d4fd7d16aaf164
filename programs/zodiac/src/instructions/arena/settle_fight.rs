use anchor_lang::prelude::*;
use trine_beacon::{Binding, Receipt};
use trine_common::{lamports, now};
use trine_rules::ensure;
use trine_rules::random::Dice;
use trine_rules::zodiac::Refusal;
use trine_rules::zodiac::arena::{PURPOSE, Search, Seat};

use crate::events::{Fight, FightExpired, FightSettled};
use crate::state::{Card, Challenge, Field, Ledger, Player};
use crate::{Config, Round};

/// The accounts that decide whom a challenge fights.
#[derive(Accounts)]
pub struct FindOpponent<'info> {
    pub field: Box<Account<'info, Field>>,
    pub challenge: Box<Account<'info, Challenge>>,
    /// Needed under drand.
    pub round: Option<Box<Account<'info, Round>>>,
}

#[derive(Accounts)]
pub struct SettleFight<'info> {
    /// CHECK: The challenger's wallet, which gets the challenge's rent back.
    #[account(mut)]
    pub owner: UncheckedAccount<'info>,
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    #[account(mut)]
    #[cfg_attr(feature = "idl-build", account(seeds = [crate::seeds::LEDGER], bump))]
    pub ledger: Box<Account<'info, Ledger>>,
    #[account(mut)]
    pub field: Box<Account<'info, Field>>,
    #[account(mut, close = owner, has_one = owner @ Refusal::NotOwner)]
    pub challenge: Box<Account<'info, Challenge>>,
    /// Needed under drand.
    pub round: Option<Box<Account<'info, Round>>>,
    #[account(mut, has_one = owner @ Refusal::WrongPlayer)]
    #[cfg_attr(feature = "idl-build", account(
        seeds = [crate::seeds::PLAYER, owner.key().as_ref()], bump
    ))]
    pub player: Box<Account<'info, Player>>,
    #[account(mut, constraint = card.mint == challenge.mint @ trine_rules::Refusal::WrongAddress)]
    #[cfg_attr(feature = "idl-build", account(
        seeds = [crate::seeds::CARD, challenge.mint.as_ref()], bump
    ))]
    pub card: Box<Account<'info, Card>>,
    /// The card whose mint `find_opponent` returns, if it returns one.
    #[account(mut)]
    pub opponent: Option<Box<Account<'info, Card>>>,
}

struct Pairing {
    receipt: Receipt,
    /// As the search left them.
    dice: Dice,
    search: Search,
    opponent_mint: Option<Pubkey>,
}

fn pair(
    field: &Account<Field>,
    challenge: &Account<Challenge>,
    round: &Option<Box<Account<Round>>>,
    now: i64,
) -> Result<Pairing> {
    let receipt = challenge.draw.settle(challenge.key(), Round::view(round), now)?;
    let mut dice = receipt.dice(&crate::ID, PURPOSE);
    let account = field.to_account_info();
    let data = account.try_borrow_data()?;
    let seats: &[Seat] = bytemuck::cast_slice(&data[Field::SEATS_AT..]);
    let Challenge { bout, owner, least_open, .. } = &**challenge;
    let search = field.state.search(seats, bout, owner.as_array(), &mut dice, *least_open)?;
    let opponent_mint = search.seat.map(|seat| Pubkey::from(seats[seat as usize].mint));
    Ok(Pairing { receipt, dice, search, opponent_mint })
}

impl FindOpponent<'_> {
    pub fn run(&self) -> Result<Option<Pubkey>> {
        Ok(pair(&self.field, &self.challenge, &self.round, now()?)?.opponent_mint)
    }
}

impl SettleFight<'_> {
    pub fn run(&mut self) -> Result<()> {
        let (terms, now) = (&self.config.setup.terms, now()?);
        let Pairing { receipt, mut dice, search, opponent_mint } =
            pair(&self.field, &self.challenge, &self.round, now)?;
        ensure(
            self.opponent.as_ref().map(|card| card.mint) == opponent_mint,
            Refusal::WrongOpponent,
        )?;

        let Challenge { owner, mint, bout, .. } = **self.challenge;
        let (challenger, books) = (&mut self.card.state, &mut self.ledger.books);
        let fight = Field::with_arena(&mut self.field, |arena| {
            let Some(opponent) = &mut self.opponent else {
                arena.call_off(&bout, challenger, &mut self.player.purse, books, terms, now)?;
                return Ok(None);
            };
            let duel = arena.fight(
                &bout,
                [challenger, &mut opponent.state],
                &mut dice,
                books,
                terms,
                now,
            )?;
            Ok(Some(Fight { opponent_owner: opponent.owner, opponent_mint: opponent.mint, duel }))
        })?;
        emit!(FightSettled { owner, mint, receipt, bout, formula: terms.formula, search, fight });
        self.refund_rent()
    }

    pub fn expire(&mut self) -> Result<()> {
        let Challenge { owner, mint, bout, draw, .. } = **self.challenge;
        let (terms, now) = (&self.config.setup.terms, now()?);
        draw.call_off(now)?;
        // Its winner may have had no turn to settle it, behind a challenge that was never answered.
        ensure(!matches!(draw.binding, Binding::Revealed { .. }), Refusal::FightDecided)?;
        let (card, books) = (&mut self.card.state, &mut self.ledger.books);
        Field::with_arena(&mut self.field, |arena| {
            arena.call_off(&bout, card, &mut self.player.purse, books, terms, now)
        })?;
        emit!(FightExpired { owner, mint, bout, draw });
        self.refund_rent()
    }

    fn refund_rent(&self) -> Result<()> {
        lamports::refund((*self.challenge).as_ref(), &self.owner, (*self.card).as_ref())
    }
}
