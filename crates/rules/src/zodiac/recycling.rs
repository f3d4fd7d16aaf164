//! The recycling fund buys cards back and burns them.

use super::books::{Books, Purse};
use super::card::CardState;
use super::money::Currency;
use super::terms::{Terms, Tuning};
use super::{Refusal, Result};
use crate::{ensure, math};

stored! {
    /// The fund holds both currencies and pays from each, in base units.
    #[derive(Default)]
    pub struct Payout {
        pub mst: u64,
        pub usdt: u64,
    }
}

/// What the fund would pay for a card: its part of all attack, up to the cap.
pub fn quote(card: &CardState, books: &Books, tuning: &Tuning) -> Result<Payout> {
    ensure(books.mine.peak_cards >= tuning.recycling_min_cards.into(), Refusal::RecyclingNotOpen)?;
    let part_of = |fund| -> Result<u64> {
        let by_attack = math::mul_div_down(fund, card.share.weight, books.mine.pool.weight)?;
        Ok(by_attack.min(math::bps_down(fund, tuning.recycling_cap_bps)?))
    };
    Ok(Payout { mst: part_of(books.mst.recycling)?, usdt: part_of(books.usdt.recycling)? })
}

/// Credits the holder with the payout and with what the card has mined, and returns both.
pub fn recycle(
    card: &mut CardState,
    least: Payout,
    purse: &mut Purse,
    books: &mut Books,
    tuning: &Tuning,
    terms: &Terms,
    now: i64,
) -> Result<(Payout, u64)> {
    card.ensure_in_wallet()?;
    let payout = quote(card, books, tuning)?;
    ensure(payout.mst >= least.mst && payout.usdt >= least.usdt, Refusal::PayoutBelowLimit)?;
    for (currency, amount) in [(Currency::Mst, payout.mst), (Currency::Usdt, payout.usdt)] {
        let funds = books.funds_mut(currency);
        funds.recycling = math::sub(funds.recycling, amount)?;
        books.credit(purse, currency, amount)?;
    }
    let rewards = books.mine.detach_rewards(card, purse, terms, now)?;
    books.mine.remove_card(card)?;
    Ok((payout, rewards))
}
