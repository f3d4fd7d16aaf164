//! Zodiac's card, and the instruction that buys one on its own market.

use anchor_lang::prelude::*;
use trine_rules::ensure;
use trine_rules::market::Refusal;
use trine_rules::zodiac::card::CardState;
use trine_rules::zodiac::market::Offer;
use trine_rules::zodiac::money::Currency;

use super::{ADDRESS, Fields};

const CARD: [u8; 8] = [166, 250, 46, 230, 152, 63, 140, 182];
const BUY_CARD: [u8; 8] = [113, 142, 149, 246, 22, 115, 156, 154];

#[inline(never)]
pub fn read_card(program: &Pubkey, account: &AccountInfo, mint: &Pubkey) -> Result<CardState> {
    let data = account.try_borrow_data()?;
    let mut fields = Fields::of(account, &data, program, CARD, Refusal::NotGenuine)?;
    // Its owner, whom Zodiac compares with the seller.
    fields.skip(ADDRESS)?;
    ensure(fields.next::<Pubkey>()? == *mint, Refusal::NotGenuine)?;
    fields.next()
}

/// The data of `buy_card`, for at most `max_cost` in MST.
pub fn buy_card_data(max_cost: u64) -> Result<Vec<u8>> {
    let mut data = BUY_CARD.to_vec();
    Offer { currency: Currency::Mst, max_cost, min_attack_milli: 0 }.serialize(&mut data)?;
    Ok(data)
}
