//! Zodiac: hatch, fight, trade and mine cards.

mod assets;
pub mod events;
mod instructions;
pub mod seeds;
mod settings;
mod shared;
pub mod state;

use anchor_lang::prelude::*;
use trine_beacon::Source;
use trine_beacon::drand::Hints;
use trine_common::{Branding, SharedSettings};
use trine_rules::zodiac::arena::FieldKind;
use trine_rules::zodiac::hatch::Incubator;
use trine_rules::zodiac::market::{Listing, Offer};
use trine_rules::zodiac::money::{Currency, RateLifetime};
use trine_rules::zodiac::recycling::Payout;
use trine_rules::zodiac::shop::PropOrder;

pub use instructions::*;
pub use settings::*;
pub use shared::*;

declare_id!("4VkodCFQX9GuGqUNzEws1SriBMq8FENfFHvQZUeENfCn");

#[cfg(not(feature = "no-entrypoint"))]
trine_common::security_txt!("Trine Zodiac");
#[cfg(not(feature = "no-entrypoint"))]
trine_common::use_heap!();

#[program]
pub mod zodiac {
    use super::*;

    /// Sets the game up. Only the program's upgrade authority can.
    pub fn initialize(
        ctx: Context<Initialize>,
        launch: Launch,
        settings: Settings,
        shared: SharedSettings,
    ) -> Result<()> {
        ctx.accounts.run(&ctx.bumps, launch, settings, shared)
    }

    /// Creates one of the five fields. Anyone can, once each.
    pub fn create_field(ctx: Context<CreateField>, kind: FieldKind) -> Result<()> {
        ctx.accounts.run(kind)
    }

    /// Commits the Merkle root of the airdrop list, as the authority: once, before 100 eggs are sold.
    pub fn commit_airdrop(ctx: Context<CommitAirdrop>, root: [u8; 32]) -> Result<()> {
        ctx.accounts.run(root)
    }

    /// Posts the price of one MST in billionths of a USDT, as the price authority.
    pub fn post_usdt_rate(
        ctx: Context<PostUsdtRate>,
        nano_usdt_per_mst: u64,
        lifetime: RateLifetime,
    ) -> Result<()> {
        ctx.accounts.run(nano_usdt_per_mst, lifetime)
    }

    /// Pays the studio from its share of revenue, as the authority.
    pub fn withdraw_treasury(
        ctx: Context<WithdrawTreasury>,
        currency: Currency,
        amount: u64,
    ) -> Result<()> {
        ctx.accounts.run(currency, amount)
    }

    /// Creates a wallet's player account, unless it has one.
    pub fn open_player(ctx: Context<OpenPlayer>) -> Result<()> {
        ctx.accounts.run()
    }

    /// Buys props into the player's inventory.
    pub fn buy_props(ctx: Context<BuyProps>, order: PropOrder) -> Result<()> {
        ctx.accounts.run(order)
    }

    /// Pays out a player's beaten bids, sale proceeds, refunded fees and recycling payouts.
    pub fn claim_credit(ctx: Context<ClaimCredit>, currency: Currency) -> Result<()> {
        ctx.accounts.run(currency)
    }

    /// Gives a wallet on the airdrop list its egg.
    pub fn claim_airdrop(
        ctx: Context<ClaimAirdrop>,
        rank: u32,
        proof: Vec<[u8; 32]>,
    ) -> Result<()> {
        ctx.accounts.run(&ctx.bumps, rank, &proof)
    }

    /// Uses an incubator on an egg, and prepays its card's accounts. It hatches in 48 hours.
    pub fn incubate(ctx: Context<Incubate>, incubator: Incubator) -> Result<()> {
        ctx.accounts.run(incubator)
    }

    /// Uses a cradle on an incubating egg, which then hatches in 5 minutes.
    pub fn use_cradle(ctx: Context<UseCradle>) -> Result<()> {
        ctx.accounts.run()
    }

    /// Turns a due egg into a card. Anyone can.
    pub fn hatch_egg(ctx: Context<HatchEgg>) -> Result<()> {
        ctx.accounts.run()
    }

    /// Gives up an egg's draw for the worst card that it allowed, 30 days after it was due. The
    /// settler must be the egg's owner.
    pub fn expire_egg(ctx: Context<HatchEgg>) -> Result<()> {
        ctx.accounts.expire()
    }

    /// Destroys an egg that is in no incubator, and returns its rent.
    pub fn discard_egg(ctx: Context<DiscardEgg>) -> Result<()> {
        ctx.accounts.run()
    }

    /// Releases the eggs that MST's supply or the studio's batch has made due. Anyone can.
    pub fn release_eggs(ctx: Context<ReleaseEggs>) -> Result<()> {
        ctx.accounts.run()
    }

    /// Puts the next released egg up for auction. Anyone can.
    pub fn open_lot(ctx: Context<OpenLot>, number: u64) -> Result<()> {
        ctx.accounts.run(&ctx.bumps, number)
    }

    /// Bids MST on a lot.
    pub fn bid(ctx: Context<Bid>, amount: u64) -> Result<()> {
        ctx.accounts.run(amount)
    }

    /// Gives an ended lot's egg to its winner. Anyone can.
    pub fn close_lot(ctx: Context<CloseLot>) -> Result<()> {
        ctx.accounts.run(&ctx.bumps)
    }

    /// Uses happy water on a card.
    pub fn drink(ctx: Context<Drink>) -> Result<()> {
        ctx.accounts.run()
    }

    /// Raises a card's level, and with it the ceiling of its attack.
    pub fn upgrade(ctx: Context<Upgrade>, max_cost: u64) -> Result<()> {
        ctx.accounts.run(max_cost)
    }

    /// Applies a seated card's drink and upgrades once earlier fights are settled. Anyone can.
    pub fn apply_boosts(ctx: Context<ApplyBoosts>) -> Result<()> {
        ctx.accounts.run()
    }

    /// Seats a card in a field, which holds its NFT until it leaves.
    pub fn join_field(ctx: Context<JoinField>) -> Result<()> {
        ctx.accounts.run()
    }

    /// Uses a War-free card on a seated card, until it next attacks or leaves.
    pub fn shield(ctx: Context<Shield>) -> Result<()> {
        ctx.accounts.run()
    }

    /// Pays to fight a card drawn at random from the same field.
    pub fn make_challenge(ctx: Context<MakeChallenge>) -> Result<()> {
        ctx.accounts.run()
    }

    /// Returns the mint of the card that a challenge fights. It changes nothing: simulate it.
    pub fn find_opponent(ctx: Context<FindOpponent>) -> Result<Option<Pubkey>> {
        ctx.accounts.run()
    }

    /// Settles the challenge whose turn it is. Anyone can.
    pub fn settle_fight(ctx: Context<SettleFight>) -> Result<()> {
        ctx.accounts.run()
    }

    /// Calls off the challenge whose turn it is, 30 days after it was made. Anyone can, with no
    /// round and no opponent.
    pub fn expire_fight(ctx: Context<SettleFight>) -> Result<()> {
        ctx.accounts.expire()
    }

    /// Takes a card out of later draws, and returns it at once if no challenge is unsettled.
    pub fn leave_field(ctx: Context<LeaveField>) -> Result<()> {
        ctx.accounts.begin()
    }

    /// Returns a leaving card once earlier fights are settled. Anyone can.
    pub fn finish_leaving(ctx: Context<LeaveField>) -> Result<()> {
        ctx.accounts.finish()
    }

    /// Puts a card on the market, which holds its NFT until it is sold or delisted.
    pub fn list_card(ctx: Context<ListCard>, listing: Listing) -> Result<()> {
        ctx.accounts.run(listing)
    }

    /// Changes a listing's terms.
    pub fn reprice_card(ctx: Context<RepriceCard>, listing: Listing) -> Result<()> {
        ctx.accounts.run(listing)
    }

    /// Takes a card off the market.
    pub fn delist_card(ctx: Context<DelistCard>) -> Result<()> {
        ctx.accounts.run()
    }

    /// Buys a listed card.
    pub fn buy_card(ctx: Context<BuyCard>, offer: Offer) -> Result<()> {
        ctx.accounts.run(offer)
    }

    /// Burns a card for credit from the recycling fund, of at least `least`.
    pub fn recycle_card(ctx: Context<RecycleCard>, least: Payout) -> Result<()> {
        ctx.accounts.run(least)
    }

    /// Adds MST to the mining vault. Anyone can.
    pub fn fund_mining(ctx: Context<FundMining>, amount: u64) -> Result<()> {
        ctx.accounts.run(amount)
    }

    /// Pays what a card has mined to its holder, or to the wallet that escrowed it.
    pub fn claim_mining(ctx: Context<ClaimMining>) -> Result<()> {
        ctx.accounts.run()
    }

    /// Pays what a wallet's cards had mined when it sold or recycled them.
    pub fn claim_past_mining(ctx: Context<ClaimPastMining>) -> Result<()> {
        ctx.accounts.run()
    }

    /// Takes a card whose NFT was burned out of the mining pool. Anyone can.
    pub fn retire_card(ctx: Context<RetireCard>) -> Result<()> {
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
}
