use anchor_lang::prelude::*;
use trine_beacon::{Draw, Receipt};
use trine_rules::stargrid::{
    Attribute, Blow, Element, Fuel, Hex, Landing, Payment, PlanetTerms, Role, RoleOdds, Spoils,
    Strike,
};

#[event]
pub struct TokenIssued {
    pub element: Element,
    pub mint: Pubkey,
    pub recipient: Pubkey,
    pub amount: u64,
}

#[event]
pub struct StakingOpened {
    pub element: Element,
    pub lp_mint: Pubkey,
    pub vault: Pubkey,
}

#[event]
pub struct DriverCreated {
    pub wallet: Pubkey,
    pub mint: Pubkey,
    pub number: u64,
}

#[event]
pub struct LiquidityStaked {
    pub depositor: Pubkey,
    pub stake: Pubkey,
    pub element: Element,
    pub counters: u8,
    pub lp: u64,
    pub unlocks_at: i64,
}

#[event]
pub struct CounterMinted {
    pub depositor: Pubkey,
    pub stake: Pubkey,
    pub mint: Pubkey,
    pub element: Element,
    pub number: u64,
}

#[derive(AnchorSerialize, AnchorDeserialize, Clone, Copy, Debug, PartialEq, Eq)]
pub enum WayOut {
    Burn { mint: Pubkey },
    Level { mint: Pubkey },
    Time,
}

#[event]
pub struct StakeReturned {
    pub depositor: Pubkey,
    pub stake: Pubkey,
    pub element: Element,
    pub lp: u64,
    pub units_left: u8,
    pub way_out: WayOut,
}

/// The level-8 Counter that a stake created was burned, so the stake's lock has ended.
#[event]
pub struct StakeUnlocked {
    pub stake: Pubkey,
    pub mint: Pubkey,
}

#[event]
pub struct LoggedIn {
    pub wallet: Pubkey,
    pub mint: Pubkey,
    pub hex: Hex,
    pub landing: Landing,
    pub growing: Option<Hex>,
}

/// The plan for every period not yet begun, in place of any earlier one.
#[event]
pub struct Prepaid {
    pub wallet: Pubkey,
    pub element: Element,
    pub fuel: Fuel,
    pub first_period: u32,
    pub last_period: u32,
}

/// Everything that one instruction cost, planet fee included.
#[event]
pub struct FuelPaid {
    pub wallet: Pubkey,
    pub element: Element,
    pub payment: Payment,
}

#[event]
pub struct PlanetChosen {
    pub wallet: Pubkey,
    pub hex: Hex,
}

#[derive(AnchorSerialize, AnchorDeserialize, Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExitCause {
    LoggedOut,
    Evicted,
    Defeated,
}

#[event]
pub struct CounterLeft {
    pub wallet: Pubkey,
    pub mint: Pubkey,
    pub hex: Hex,
    pub cause: ExitCause,
    pub counter_size: u64,
    /// The prepayment for periods that had not begun.
    pub unburned: Fuel,
    pub rests_until: i64,
}

#[event]
pub struct CounterReturned {
    pub wallet: Pubkey,
    pub mint: Pubkey,
}

/// A wallet's account moved on to `to_period`. If that equals `from_period`, an exit settled the
/// period in progress.
#[event]
pub struct PeriodsSettled {
    pub wallet: Pubkey,
    pub from_period: u32,
    pub to_period: u32,
    pub prepaid_periods: u8,
    pub element: Element,
    pub output: u64,
    pub driver_size: u64,
}

#[event]
pub struct CounterGrew {
    pub mint: Pubkey,
    pub size: u64,
    pub level: u32,
}

#[event]
pub struct PlanetGrew {
    pub hex: Hex,
    pub size: u64,
}

#[event]
pub struct EarningsWithdrawn {
    pub wallet: Pubkey,
    pub element: Element,
    pub amount: u64,
}

#[event]
pub struct RoleDrawOpened {
    pub mint: Pubkey,
    pub odds: RoleOdds,
    pub draw: Draw,
}

/// The dice's purpose is `role`.
#[event]
pub struct RoleDrawn {
    pub mint: Pubkey,
    pub odds: RoleOdds,
    pub role: Role,
    pub receipt: Receipt,
}

/// The Counter's owner gave up its draw, for the worst role.
#[event]
pub struct RoleExpired {
    pub mint: Pubkey,
    pub odds: RoleOdds,
    pub role: Role,
    pub draw: Draw,
}

#[event]
pub struct CounterImproved {
    pub mint: Pubkey,
    pub attribute: Attribute,
    pub value: u32,
}

#[event]
pub struct CounterMoved {
    pub wallet: Pubkey,
    pub from: Hex,
    pub path: Vec<Hex>,
    pub cost: u32,
}

#[event]
pub struct CounterJumped {
    pub wallet: Pubkey,
    pub from: Hex,
    pub to: Hex,
}

#[event]
pub struct PlanetFounded {
    pub owner: Pubkey,
    pub hex: Hex,
    pub element: Element,
    pub fee: Fuel,
}

#[event]
pub struct PlanetMarked {
    pub marker: Pubkey,
    pub hex: Hex,
    pub owner: Pubkey,
    pub replaced: Pubkey,
    /// The capacity that the marker has from the next period.
    pub share: u64,
}

#[event]
pub struct TrustChanged {
    pub wallet: Pubkey,
    pub other: Pubkey,
    pub approved: bool,
    pub from_period: u32,
}

#[event]
pub struct TrustClosed {
    pub first: Pubkey,
    pub second: Pubkey,
}

#[event]
pub struct AttackStarted {
    pub attack: Pubkey,
    pub attacker: Pubkey,
    pub target: Pubkey,
    pub strike: Strike,
    pub draw: Draw,
}

/// The dice's purpose is `attack`.
#[event]
pub struct AttackSettled {
    pub attacker: Pubkey,
    pub target: Pubkey,
    pub strike: Strike,
    pub blow: Blow,
    /// Present after a defeat.
    pub spoils: Option<Spoils>,
    pub receipt: Receipt,
}

/// The attack was called off, and harmed nobody.
#[event]
pub struct AttackExpired {
    pub attacker: Pubkey,
    pub target: Pubkey,
    pub draw: Draw,
}

#[event]
pub struct PlanetMarketOpened {
    pub mint: Pubkey,
    pub vault: Pubkey,
}

/// A new listing, or a new price.
#[event]
pub struct PlanetListed {
    pub seller: Pubkey,
    pub hex: Hex,
    pub price: u64,
}

#[event]
pub struct PlanetDelisted {
    pub seller: Pubkey,
    pub hex: Hex,
}

#[event]
pub struct PlanetOffered {
    pub buyer: Pubkey,
    pub offer: Pubkey,
    pub terms: PlanetTerms,
}

#[event]
pub struct PlanetOfferCancelled {
    pub buyer: Pubkey,
    pub offer: Pubkey,
    pub price: u64,
}

#[event]
pub struct PlanetSold {
    pub seller: Pubkey,
    pub buyer: Pubkey,
    pub hex: Hex,
    pub element: Element,
    pub size: u64,
    /// The capacity that moves to the buyer, from the next period.
    pub land: u64,
    pub price: u64,
    pub fee: u64,
    /// The offer that the seller accepted, if it was not bought from a listing.
    pub offer: Option<Pubkey>,
}

#[event]
pub struct PlanetProceedsClaimed {
    pub wallet: Pubkey,
    pub amount: u64,
}

#[event]
pub struct PlanetFeesWithdrawn {
    pub amount: u64,
}
