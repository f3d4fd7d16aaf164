//! StarGrid: burn, produce and raid on a hex map.

mod events;
mod instructions;
mod prelude;
pub mod seeds;
mod shared;
mod state;

use anchor_lang::prelude::*;
use trine_beacon::Source;
use trine_beacon::drand::Hints;
use trine_common::{Branding, SharedSettings};
use trine_rules::stargrid::{
    Attribute, Element, Fuel, Hex, Landing, Pace, PlanetTerms, Prepayment,
};

pub use events::*;
pub use instructions::*;
pub use shared::*;
pub use state::*;

declare_id!("FePZSTUK5vRARk7oRE8NniUbhG2VL1wk3XNiAG1w3nLU");

#[cfg(not(feature = "no-entrypoint"))]
trine_common::security_txt!("Trine StarGrid");
#[cfg(not(feature = "no-entrypoint"))]
trine_common::use_heap!();

#[program]
pub mod stargrid {
    use super::*;

    /// Sets the game up and starts period 0. Only the program's upgrade authority can.
    pub fn initialize(
        ctx: Context<Initialize>,
        pace: Pace,
        settings: Settings,
        shared: SharedSettings,
    ) -> Result<()> {
        ctx.accounts.run(&ctx.bumps, pace, settings, shared)
    }

    /// Creates WATER or EARTH and gives its pre-issue to the authority, for liquidity. Once each.
    pub fn issue_token(ctx: Context<IssueToken>, element: Element) -> Result<()> {
        ctx.accounts.run(element)
    }

    /// Gives WATER or EARTH the current base URI, where wallets find its logo. Anyone can.
    pub fn label_token(ctx: Context<LabelToken>, element: Element) -> Result<()> {
        ctx.accounts.run(element)
    }

    /// Names the LP token that buys an element's Counters. Once each.
    pub fn open_staking(ctx: Context<OpenStaking>, element: Element) -> Result<()> {
        ctx.accounts.run(element)
    }

    /// Mints the wallet's one Driver, which can never be transferred.
    pub fn create_driver(ctx: Context<CreateDriver>) -> Result<()> {
        ctx.accounts.run(&ctx.bumps)
    }

    /// Stakes LP tokens for one or more Counters, and prepays their minting.
    pub fn stake_liquidity(
        ctx: Context<StakeLiquidity>,
        element: Element,
        counters: u8,
        max_lp: u64,
    ) -> Result<()> {
        ctx.accounts.run(element, counters, max_lp)
    }

    /// Mints a stake's next Counter to its depositor. Anyone can.
    pub fn mint_counter(ctx: Context<MintCounter>, index: u8) -> Result<()> {
        ctx.accounts.run(index)
    }

    /// Burns a Counter of the stake's element for one unit of the stake.
    pub fn unstake_by_burn(ctx: Context<UnstakeByBurn>) -> Result<()> {
        ctx.accounts.run(ctx.remaining_accounts)
    }

    /// Returns the stake of a singly created Counter that has reached level 8.
    pub fn unstake_by_level(ctx: Context<UnstakeByLevel>) -> Result<()> {
        ctx.accounts.run()
    }

    /// Returns what is left of a stake after 90 days.
    pub fn unstake_by_time(ctx: Context<UnstakeByTime>) -> Result<()> {
        ctx.accounts.run()
    }

    /// Puts a Counter on the map with its first prepayment. `max_cost` limits the prepayment and
    /// any planet fee together, whether they are paid from the wallet or from what is on hold.
    pub fn log_in(
        ctx: Context<LogIn>,
        hex: Hex,
        landing: Landing,
        prepayment: Prepayment,
        max_cost: Fuel,
    ) -> Result<()> {
        ctx.accounts.run(hex, landing, prepayment, max_cost)
    }

    /// Takes the Counter off the map and back to the wallet.
    pub fn log_out(ctx: Context<LogOut>) -> Result<()> {
        ctx.accounts.run()
    }

    /// Takes an idle Counter off the map. Anyone can, unless the game is paused.
    pub fn evict(ctx: Context<Evict>) -> Result<()> {
        ctx.accounts.run()
    }

    /// Takes back a Counter that was defeated or evicted.
    pub fn reclaim_counter(ctx: Context<ReclaimCounter>) -> Result<()> {
        ctx.accounts.run()
    }

    /// Replaces the burn of every period not yet begun. `max_cost` limits what that adds.
    pub fn prepay(ctx: Context<Prepay>, prepayment: Prepayment, max_cost: Fuel) -> Result<()> {
        ctx.accounts.run(prepayment, max_cost)
    }

    /// Chooses the own planet that grows.
    pub fn choose_planet(ctx: Context<ChoosePlanet>) -> Result<()> {
        ctx.accounts.run()
    }

    /// Settles a wallet's ended periods, and brings its Counter and planet up to date. Anyone can.
    pub fn settle(ctx: Context<Settle>) -> Result<()> {
        ctx.accounts.run()
    }

    /// Settles, then mints all of the wallet's earnings in one token.
    pub fn withdraw(ctx: Context<Withdraw>, element: Element) -> Result<()> {
        ctx.accounts.run(element)
    }

    /// Gives a Counter the role that it drew. Anyone can.
    pub fn settle_role(ctx: Context<SettleRole>) -> Result<()> {
        ctx.accounts.run()
    }

    /// Spends one of a Counter's points.
    pub fn improve_counter(ctx: Context<ImproveCounter>, attribute: Attribute) -> Result<()> {
        ctx.accounts.run(attribute)
    }

    /// Walks a path, given without its start. One `mark_planet`, `found_planet` or
    /// `start_attack` may follow in the same transaction, as part of the same action.
    pub fn move_counter(ctx: Context<MoveCounter>, path: Vec<Hex>) -> Result<()> {
        ctx.accounts.run(path, ctx.remaining_accounts)
    }

    /// Jumps to a free planet where the wallet could log in.
    pub fn jump(ctx: Context<Jump>, to: Hex) -> Result<()> {
        ctx.accounts.run(to)
    }

    /// Founds a planet in the empty space where the Counter stands.
    pub fn found_planet(ctx: Context<FoundPlanet>, max_cost: Fuel) -> Result<()> {
        ctx.accounts.run(max_cost)
    }

    /// Marks the planet on which the Counter stands.
    pub fn mark_planet(ctx: Context<MarkPlanet>) -> Result<()> {
        ctx.accounts.run()
    }

    /// Gives or ends an approval of another wallet, from the next period.
    pub fn set_trust(ctx: Context<SetTrust>, approved: bool) -> Result<()> {
        ctx.accounts.run(approved)
    }

    /// Returns the rent of a trust record in which nothing counts any more. Anyone can.
    pub fn close_trust(ctx: Context<CloseTrust>) -> Result<()> {
        ctx.accounts.run()
    }

    /// Commits a raider to an attack on a neighbouring Counter.
    pub fn start_attack(ctx: Context<StartAttack>) -> Result<()> {
        ctx.accounts.run()
    }

    /// Lands an attack's blow, with the defeat and loot if there are any. Anyone can.
    pub fn settle_attack(ctx: Context<SettleAttack>) -> Result<()> {
        ctx.accounts.run()
    }

    // The instructions that all three games share.

    /// Mints the collection NFT. Anyone can, once.
    pub fn create_collection(ctx: Context<CreateCollection>) -> Result<()> {
        ctx.accounts.run(&ctx.bumps)
    }

    /// Points an NFT at the current base URI. Anyone can.
    pub fn refresh_uri(ctx: Context<RefreshUri>) -> Result<()> {
        ctx.accounts.run()
    }

    /// Gives an NFT the current base URI, symbol and royalty, and the collection its name. Anyone can.
    pub fn refresh_nft(ctx: Context<RefreshUri>) -> Result<()> {
        ctx.accounts.refresh_nft()
    }

    /// Sets the collection's name, symbol and royalty before the collection exists, as the authority.
    pub fn initialize_branding(ctx: Context<InitializeBranding>, branding: Branding) -> Result<()> {
        ctx.accounts.run(branding)
    }

    /// Adds a name, symbol and royalty to the announced settings, and starts their delay again.
    pub fn announce_branding(ctx: Context<AnnounceBranding>, branding: Branding) -> Result<()> {
        ctx.accounts.run(branding)
    }

    /// Starts the delay on a settings change, replacing any that is pending.
    pub fn announce_settings(
        ctx: Context<AnnounceSettings>,
        settings: Settings,
        shared: SharedSettings,
    ) -> Result<()> {
        ctx.accounts.run(settings, shared)
    }

    /// Drops the announced settings.
    pub fn cancel_settings(ctx: Context<CancelSettings>) -> Result<()> {
        ctx.accounts.run()
    }

    /// Applies the announced settings after their delay. Anyone can.
    pub fn apply_settings(ctx: Context<ApplySettings>) -> Result<()> {
        ctx.accounts.run()
    }

    /// Stops or resumes new commitments.
    pub fn set_paused(ctx: Context<Govern>, paused: bool) -> Result<()> {
        ctx.accounts.set_paused(paused)
    }

    /// Stops new commitments, and tells players why. `set_paused` resumes.
    pub fn pause_with_reason(ctx: Context<PauseWithReason>, reason: String) -> Result<()> {
        ctx.accounts.run(reason)
    }

    /// Offers the authority to `nominee`. All zeros withdraws the offer.
    pub fn nominate_authority(ctx: Context<Govern>, nominee: Pubkey) -> Result<()> {
        ctx.accounts.nominate(nominee)
    }

    /// Takes the authority, as its nominee.
    pub fn accept_authority(ctx: Context<Govern>) -> Result<()> {
        ctx.accounts.accept()
    }

    /// Records a randomness provider, so that the settings can name it.
    pub fn register_provider(ctx: Context<RegisterProvider>, source: Source) -> Result<()> {
        ctx.accounts.run(source)
    }

    /// Verifies and stores a drand round. Anyone can.
    pub fn post_round(
        ctx: Context<PostRound>,
        number: u64,
        signature: [u8; 64],
        hints: Hints,
    ) -> Result<()> {
        ctx.accounts.run(&ctx.bumps, number, signature, &hints)
    }

    /// Returns a round's rent to whoever posted it.
    pub fn close_round(ctx: Context<CloseRound>) -> Result<()> {
        ctx.accounts.run()
    }

    /// Binds a freshly committed Switchboard account to a due draw, as the oracle operator.
    pub fn bind_draw(ctx: Context<BindDraw>) -> Result<()> {
        ctx.accounts.run()
    }

    /// Copies a revealed Switchboard value into its draw. Anyone can.
    pub fn fulfil_draw(ctx: Context<FulfilDraw>) -> Result<()> {
        ctx.accounts.run()
    }

    /// Moves a draw from a dead provider to the current one. Anyone can.
    pub fn move_draw(ctx: Context<MoveDraw>) -> Result<()> {
        ctx.accounts.run()
    }

    // The ways out that need nobody else.

    /// Gives a Counter whose role draw has expired the worst role, as its owner.
    pub fn expire_role(ctx: Context<ExpireRole>) -> Result<()> {
        ctx.accounts.run()
    }

    /// Calls off an attack whose draw has expired. Anyone can.
    pub fn expire_attack(ctx: Context<ExpireAttack>) -> Result<()> {
        ctx.accounts.run()
    }

    /// Returns a trust record's rent to its payer, whose own approval has ended, by ending the
    /// other wallet's too.
    pub fn decline_trust(ctx: Context<DeclineTrust>) -> Result<()> {
        ctx.accounts.run()
    }

    // The sale of planets.

    /// Opens the sale of planets, for one token. Once.
    pub fn open_planet_market(ctx: Context<OpenPlanetMarket>) -> Result<()> {
        ctx.accounts.run()
    }

    /// Puts an own planet up for sale, or changes its price. It stays the owner's until it sells.
    pub fn list_planet(ctx: Context<ListPlanet>, price: u64) -> Result<()> {
        ctx.accounts.list(price)
    }

    /// Takes an own planet off sale.
    pub fn delist_planet(ctx: Context<ListPlanet>) -> Result<()> {
        ctx.accounts.delist()
    }

    /// Buys a listed planet, if it adds at least `min_land` to the buyer's.
    pub fn buy_planet(ctx: Context<BuyPlanet>, max_price: u64, min_land: u64) -> Result<()> {
        ctx.accounts.run(max_price, min_land)
    }

    /// Makes a funded offer for any one planet that meets the terms.
    pub fn offer_for_planet(
        ctx: Context<OfferForPlanet>,
        id: u64,
        terms: PlanetTerms,
    ) -> Result<()> {
        ctx.accounts.run(&ctx.bumps, id, terms)
    }

    /// Takes an offer's price and rent back, before or after its expiry.
    pub fn cancel_planet_offer(ctx: Context<CancelPlanetOffer>) -> Result<()> {
        ctx.accounts.run()
    }

    /// Sells an own planet to an offer of at least `min_price`.
    pub fn accept_planet_offer(ctx: Context<AcceptPlanetOffer>, min_price: u64) -> Result<()> {
        ctx.accounts.run(min_price)
    }

    /// Pays out all that the wallet's planets have sold for.
    pub fn claim_planet_proceeds(ctx: Context<ClaimPlanetProceeds>) -> Result<()> {
        ctx.accounts.run()
    }

    /// Pays `amount` of the fees from planet sales out, as the authority.
    pub fn withdraw_planet_fees(ctx: Context<WithdrawPlanetFees>, amount: u64) -> Result<()> {
        ctx.accounts.run(amount)
    }
}
