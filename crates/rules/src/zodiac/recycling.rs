//! The recycling fund buys cards back and burns them.

use super::books::{Books, Purse};
use super::card::CardState;
use super::money::Currency;
use super::terms::{Terms, Tuning};
use super::{Refusal, Result};
use crate::{ensure, math};

/// The most that airdropped cards take, together, of all that has entered the fund.
pub const AIRDROP_SHARE_BPS: u16 = 2_000;

stored! {
    /// The fund holds both currencies and pays from each, in base units.
    #[derive(Default)]
    pub struct Payout {
        pub mst: u64,
        pub usdt: u64,
    }

    /// What the fund has paid so far, by where the cards' eggs came from.
    #[derive(Default)]
    pub struct Recycled {
        pub airdropped: Payout,
        pub auctioned: Payout,
    }
}

/// What the fund would pay for an auctioned card: its part of all attack, up to the cap.
pub fn quote(card: &CardState, books: &Books, tuning: &Tuning) -> Result<Payout> {
    ensure(books.mine.peak_cards >= tuning.recycling_min_cards.into(), Refusal::RecyclingNotOpen)?;
    let part_of = |fund| -> Result<u64> {
        let by_attack = math::mul_div_down(fund, card.share.weight, books.mine.pool.weight)?;
        Ok(by_attack.min(math::bps_down(fund, tuning.recycling_cap_bps)?))
    };
    Ok(Payout { mst: part_of(books.mst.recycling)?, usdt: part_of(books.usdt.recycling)? })
}

impl Recycled {
    /// What is left of airdropped cards' share of the fund.
    pub fn airdrop_allowance(&self, books: &Books) -> Result<Payout> {
        let left = |balance: u64, airdropped: u64, auctioned: u64| -> Result<u64> {
            let entered = balance.saturating_add(airdropped).saturating_add(auctioned);
            Ok(math::bps_down(entered, AIRDROP_SHARE_BPS)?.saturating_sub(airdropped))
        };
        Ok(Payout {
            mst: left(books.mst.recycling, self.airdropped.mst, self.auctioned.mst)?,
            usdt: left(books.usdt.recycling, self.airdropped.usdt, self.auctioned.usdt)?,
        })
    }

    /// What the fund would pay for any card: its [`quote`], within the allowance if `airdropped`.
    pub fn quote(
        &self,
        card: &CardState,
        airdropped: bool,
        books: &Books,
        tuning: &Tuning,
    ) -> Result<Payout> {
        let full = quote(card, books, tuning)?;
        if !airdropped {
            return Ok(full);
        }
        let left = self.airdrop_allowance(books)?;
        let payout = Payout { mst: full.mst.min(left.mst), usdt: full.usdt.min(left.usdt) };
        ensure(payout == full || payout != Payout::default(), Refusal::AirdropShareSpent)?;
        Ok(payout)
    }
}

/// The fund's balances, its past payouts and its settings.
pub struct Fund<'a> {
    pub books: &'a mut Books,
    pub recycled: &'a mut Recycled,
    pub tuning: &'a Tuning,
}

impl Fund<'_> {
    /// Credits the holder with the payout and with what the card has mined, and returns both.
    pub fn recycle(
        self,
        card: &mut CardState,
        airdropped: bool,
        least: Payout,
        purse: &mut Purse,
        terms: &Terms,
        now: i64,
    ) -> Result<(Payout, u64)> {
        let Self { books, recycled, tuning } = self;
        card.ensure_in_wallet()?;
        let payout = recycled.quote(card, airdropped, books, tuning)?;
        ensure(payout.mst >= least.mst && payout.usdt >= least.usdt, Refusal::PayoutBelowLimit)?;
        let paid = if airdropped { &mut recycled.airdropped } else { &mut recycled.auctioned };
        for (currency, amount, paid) in [
            (Currency::Mst, payout.mst, &mut paid.mst),
            (Currency::Usdt, payout.usdt, &mut paid.usdt),
        ] {
            let funds = books.funds_mut(currency);
            funds.recycling = math::sub(funds.recycling, amount)?;
            *paid = paid.saturating_add(amount);
            books.credit(purse, currency, amount)?;
        }
        let rewards = books.mine.detach_rewards(card, purse, terms, now)?;
        books.mine.remove_card(card)?;
        Ok((payout, rewards))
    }
}
