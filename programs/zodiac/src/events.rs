//! Zodiac's own events. Amounts are in base units, and a card is named by its mint.

use anchor_lang::prelude::*;
use trine_beacon::{Draw, Receipt};
use trine_rules::zodiac::arena::{Bout, Duel, FieldKind, Search};
use trine_rules::zodiac::card::Stats;
use trine_rules::zodiac::hatch::{HatchInputs, SignRange};
use trine_rules::zodiac::market::{Listing, Sale};
use trine_rules::zodiac::money::{Currency, UsdtRate};
use trine_rules::zodiac::recycling::Payout;
use trine_rules::zodiac::shop::Prop;
use trine_rules::zodiac::terms::Formula;

#[event]
pub struct FieldCreated {
    pub field: FieldKind,
}

#[event]
pub struct AirdropCommitted {
    pub root: [u8; 32],
}

#[event]
pub struct UsdtRatePosted {
    pub rate: UsdtRate,
}

#[event]
pub struct TreasuryWithdrawn {
    pub currency: Currency,
    pub amount: u64,
    pub destination: Pubkey,
}

#[event]
pub struct PlayerOpened {
    pub owner: Pubkey,
}

#[event]
pub struct PropsBought {
    pub owner: Pubkey,
    pub prop: Prop,
    pub count: u32,
    pub currency: Currency,
    pub cost: u64,
}

#[event]
pub struct CreditClaimed {
    pub owner: Pubkey,
    pub currency: Currency,
    pub amount: u64,
    pub lamports: u64,
}

#[event]
pub struct AirdropClaimed {
    pub owner: Pubkey,
    pub egg: Pubkey,
    pub rank: u32,
    pub signs: SignRange,
}

#[event]
pub struct EggIncubated {
    pub owner: Pubkey,
    pub egg: Pubkey,
    pub inputs: HatchInputs,
    pub draw: Draw,
}

#[event]
pub struct CradleUsed {
    pub owner: Pubkey,
    pub egg: Pubkey,
    pub draw: Draw,
}

/// The dice of `receipt` for the purpose `hatch`, with `inputs`, give `stats`.
#[event]
pub struct CardHatched {
    pub owner: Pubkey,
    pub egg: Pubkey,
    pub mint: Pubkey,
    pub receipt: Receipt,
    pub inputs: HatchInputs,
    pub stats: Stats,
}

/// The owner gave up the draw, and `stats` is the worst card that `inputs` allow.
#[event]
pub struct EggExpired {
    pub owner: Pubkey,
    pub egg: Pubkey,
    pub mint: Pubkey,
    pub draw: Draw,
    pub inputs: HatchInputs,
    pub stats: Stats,
}

#[event]
pub struct EggDiscarded {
    pub owner: Pubkey,
    pub egg: Pubkey,
}

#[event]
pub struct EggsReleased {
    pub eggs: u64,
    pub mst_supply: u64,
}

#[event]
pub struct LotOpened {
    pub number: u64,
}

#[event]
pub struct BidPlaced {
    pub number: u64,
    pub bidder: Pubkey,
    pub amount: u64,
    pub closes_at: i64,
    pub outbid: Option<Pubkey>,
}

#[event]
pub struct LotWon {
    pub number: u64,
    pub winner: Pubkey,
    pub price: u64,
    pub egg: Pubkey,
}

/// `stats` counts every boost that the card has paid for, whether or not it has applied yet.
#[event]
pub struct WaterDrunk {
    pub owner: Pubkey,
    pub mint: Pubkey,
    pub stats: Stats,
}

/// `stats` counts every boost that the card has paid for, whether or not it has applied yet.
#[event]
pub struct CardUpgraded {
    pub owner: Pubkey,
    pub mint: Pubkey,
    pub cost: u64,
    pub stats: Stats,
}

#[event]
pub struct BoostsApplied {
    pub mint: Pubkey,
    pub stats: Stats,
}

#[event]
pub struct FieldJoined {
    pub owner: Pubkey,
    pub mint: Pubkey,
    pub field: FieldKind,
    pub seat: u32,
}

#[event]
pub struct CardShielded {
    pub owner: Pubkey,
    pub mint: Pubkey,
    pub field: FieldKind,
    pub from_challenge: u32,
}

#[event]
pub struct CardChallenged {
    pub owner: Pubkey,
    pub mint: Pubkey,
    pub bout: Bout,
    pub draw: Draw,
}

/// The dice of `receipt` for the purpose `fight` give `search` and then the duel. With no `fight`,
/// nobody could be attacked and the fee is claimable.
#[event]
pub struct FightSettled {
    pub owner: Pubkey,
    pub mint: Pubkey,
    pub receipt: Receipt,
    pub bout: Bout,
    pub formula: Formula,
    pub search: Search,
    pub fight: Option<Fight>,
}

#[derive(AnchorSerialize, AnchorDeserialize, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fight {
    pub opponent_owner: Pubkey,
    pub opponent_mint: Pubkey,
    pub duel: Duel,
}

/// The challenge was called off, and its fee is claimable.
#[event]
pub struct FightExpired {
    pub owner: Pubkey,
    pub mint: Pubkey,
    pub bout: Bout,
    pub draw: Draw,
}

#[event]
pub struct ExitRequested {
    pub owner: Pubkey,
    pub mint: Pubkey,
    pub field: FieldKind,
    pub from_challenge: u32,
}

#[event]
pub struct FieldLeft {
    pub owner: Pubkey,
    pub mint: Pubkey,
    pub field: FieldKind,
    pub stats: Stats,
}

#[event]
pub struct CardListed {
    pub seller: Pubkey,
    pub mint: Pubkey,
    pub listing: Listing,
}

#[event]
pub struct CardRepriced {
    pub seller: Pubkey,
    pub mint: Pubkey,
    pub listing: Listing,
}

#[event]
pub struct CardDelisted {
    pub seller: Pubkey,
    pub mint: Pubkey,
}

#[event]
pub struct CardSold {
    pub seller: Pubkey,
    pub buyer: Pubkey,
    pub mint: Pubkey,
    pub currency: Currency,
    pub sale: Sale,
    pub mining_rewards: u64,
}

#[event]
pub struct MiningFunded {
    pub funder: Pubkey,
    pub amount: u64,
}

/// With no `mint`, the rewards were those of cards that the wallet has sold or recycled.
#[event]
pub struct MiningClaimed {
    pub owner: Pubkey,
    pub mint: Option<Pubkey>,
    pub amount: u64,
    pub still_owed: u64,
}

#[event]
pub struct CardRetired {
    pub mint: Pubkey,
    pub forfeited: u64,
}

#[event]
pub struct CardRecycled {
    pub owner: Pubkey,
    pub mint: Pubkey,
    pub payout: Payout,
    pub mining_rewards: u64,
}
