//! MODragon: breed and collect dragons.

mod events;
mod instructions;
pub mod seeds;
mod shared;
mod state;

use anchor_lang::prelude::*;
use trine_beacon::Source;
use trine_beacon::drand::Hints;
use trine_common::{Branding, SharedSettings};
use trine_rules::modragon::{Constants, Habitat, Quality, Settings};

pub use events::*;
pub use instructions::*;
pub use shared::*;
pub use state::*;

declare_id!("AtfTJiCZTLxcjrXt6pwJhJk8PQRXHMah8LFQb5x6MKki");

#[cfg(not(feature = "no-entrypoint"))]
trine_common::security_txt!("Trine MODragon");
#[cfg(not(feature = "no-entrypoint"))]
trine_common::use_heap!();

#[program]
pub mod modragon {
    use super::*;

    /// Sets the game up. Only the program's upgrade authority can.
    pub fn initialize(
        ctx: Context<Initialize>,
        constants: Constants,
        settings: Settings,
        shared: SharedSettings,
    ) -> Result<()> {
        ctx.accounts.run(&ctx.bumps, constants, settings, shared)
    }

    /// Gives a stone the name, symbol and URI that wallets show, or renews its URI. Anyone can.
    pub fn label_stone(ctx: Context<LabelStone>, habitat: Habitat) -> Result<()> {
        ctx.accounts.run(habitat)
    }

    /// Pays `amount` of the currency out of the treasury, as the authority.
    pub fn withdraw_treasury(ctx: Context<WithdrawTreasury>, amount: u64) -> Result<()> {
        ctx.accounts.run(amount)
    }

    // Eggs.

    /// Opens the next genesis sale, as the authority. `price` is in base units of the currency.
    pub fn open_sale(
        ctx: Context<OpenSale>,
        quality: Quality,
        price: u64,
        supply: u32,
    ) -> Result<()> {
        ctx.accounts.run(quality, price, supply)
    }

    /// Ends a sale and returns its unsold eggs to the genesis cap, as the authority.
    pub fn close_sale(ctx: Context<CloseSale>) -> Result<()> {
        ctx.accounts.run()
    }

    /// Buys a genesis egg, which starts to hatch. `nonce` is any number that this buyer has not
    /// used before.
    pub fn buy_egg(ctx: Context<BuyEgg>, nonce: u64, max_price: u64) -> Result<()> {
        ctx.accounts.run(&ctx.bumps, nonce, max_price)
    }

    /// Settles an egg's draw, which makes it a dragon. Anyone can. With the NFT's metadata and
    /// Metaplex as two more accounts, it also does what `refresh_creature` does.
    pub fn hatch<'info>(ctx: Context<'info, Hatch<'info>>) -> Result<()> {
        ctx.accounts.run(ctx.remaining_accounts)
    }

    /// Hatches an egg as its worst dragon, 30 days after it was due. Only its holder can. It takes
    /// the same two further accounts as `hatch`.
    pub fn expire_hatch<'info>(ctx: Context<'info, ExpireHatch<'info>>) -> Result<()> {
        ctx.accounts.run(ctx.remaining_accounts)
    }

    /// As `refresh_nft`, and gives the NFT the name and URI of the egg or dragon that it is.
    pub fn refresh_creature(ctx: Context<RefreshCreature>) -> Result<()> {
        ctx.accounts.run()
    }

    /// Ends the draw of an egg that was burned in a wallet. Anyone can.
    pub fn close_burned_egg(ctx: Context<CloseBurnedEgg>) -> Result<()> {
        ctx.accounts.run()
    }

    // Habitats.

    /// Creates a wallet's player account and handbook, unless it has them.
    pub fn open_player(ctx: Context<OpenPlayer>) -> Result<()> {
        ctx.accounts.run()
    }

    /// Returns the rent of a player account and handbook that hold nothing.
    pub fn close_player(ctx: Context<ClosePlayer>) -> Result<()> {
        ctx.accounts.run()
    }

    /// Moves a dragon into escrow, where it mines and counts in the handbook.
    pub fn station(ctx: Context<Station>) -> Result<()> {
        ctx.accounts.run()
    }

    /// Returns a stationed dragon to its owner's wallet.
    pub fn recall(ctx: Context<Recall>) -> Result<()> {
        ctx.accounts.run()
    }

    /// Mints all the stones that a player has mined in one habitat.
    pub fn claim(ctx: Context<Claim>, habitat: Habitat) -> Result<()> {
        ctx.accounts.run(habitat)
    }

    /// Puts every habitat on the yields of the current settings. Anyone can.
    pub fn sync_habitats(ctx: Context<SyncHabitats>) -> Result<()> {
        ctx.accounts.run()
    }

    // Growth.

    /// Burns stones to raise a dragon to `to_level`. `max_cost` is in base units of the stone.
    pub fn level_up(ctx: Context<Grow>, to_level: u8, max_cost: u64) -> Result<()> {
        ctx.accounts.level_up(to_level, max_cost)
    }

    /// Burns stones to add a star to a dragon at its level cap.
    pub fn star_up(ctx: Context<Grow>, max_cost: u64) -> Result<()> {
        ctx.accounts.star_up(max_cost)
    }

    // Breeding.

    /// Starts two stationed dragons breeding, and prepays the rent and fee of their egg.
    pub fn breed(ctx: Context<Breed>, max_price: u64) -> Result<()> {
        ctx.accounts.run(max_price)
    }

    /// Settles a breeding's draw and mints its egg to the breeder. Anyone can, and is repaid.
    pub fn lay(ctx: Context<Lay>) -> Result<()> {
        ctx.accounts.run()
    }

    /// Mints a breeding's worst egg, 30 days after it was due. `settler` must be the breeder.
    pub fn expire_breeding(ctx: Context<Lay>) -> Result<()> {
        ctx.accounts.expire()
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
