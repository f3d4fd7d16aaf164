//! A game's account for an NFT, which is the only proof that the NFT is genuine.

use anchor_lang::prelude::*;
use trine_beacon::{Draw, Source};
use trine_rules::ensure;
use trine_rules::market::{Game, Refusal, Traits, draws};
use trine_rules::modragon::{Dragon, Egg};
use trine_rules::stargrid::CounterState;

use super::{ADDRESS, Fields, GameConfig};
use crate::Stall;

const CREATURE: [u8; 8] = [190, 165, 70, 89, 66, 46, 136, 221];
const COUNTER: [u8; 8] = [255, 176, 4, 245, 188, 253, 124, 25];
const PROVIDER: [u8; 8] = [164, 180, 71, 17, 75, 216, 80, 195];

/// The game's accounts that say what a dragon, an egg or a Counter is.
#[derive(Accounts)]
pub struct Proof<'info> {
    /// CHECK: The game's `Config`, known by its owner and type.
    pub game_config: UncheckedAccount<'info>,
    /// CHECK: The game's `Creature` or `Counter`, known by its owner, type and mint.
    pub nft_state: UncheckedAccount<'info>,
    /// CHECK: For an egg, the provider that its draw names.
    pub provider: Option<UncheckedAccount<'info>>,
}

/// A genuine NFT that may be traded now.
pub struct Tradable {
    pub traits: Traits,
    pub royalty_bps: u16,
}

impl Proof<'_> {
    #[inline(never)]
    pub fn read(&self, stall: &Stall, mint: &Pubkey, now: i64) -> Result<Tradable> {
        let (program, state) = (&stall.program, &self.nft_state);
        let discriminator = match stall.game {
            Game::Modragon => CREATURE,
            Game::Stargrid => COUNTER,
            Game::Zodiac => return Err(Refusal::CardsListInZodiac.into()),
        };
        let config = GameConfig::read(stall.game, program, &self.game_config)?;
        let data = state.try_borrow_data()?;
        let mut fields = Fields::of(state, &data, program, discriminator, Refusal::NotGenuine)?;
        ensure(fields.next::<Pubkey>()? == *mint, Refusal::NotGenuine)?;
        let traits = if stall.game == Game::Stargrid {
            // For whom the game holds it, its stake and its number.
            fields.skip(2 * ADDRESS + size_of::<u64>())?;
            let counter: CounterState = fields.next()?;
            draws::check_role(counter.role)?;
            Traits::of_counter(&counter, &config.pace)
        } else {
            // Who stationed it, its parents and its generation.
            fields.skip(3 * ADDRESS + size_of::<u16>())?;
            let (egg, _laid_at): (Egg, i64) = fields.next()?;
            match fields.next::<Option<Dragon>>()? {
                Some(dragon) => Traits::of_dragon(&dragon),
                None => {
                    let draw = fields.next::<Option<Draw>>()?.ok_or(Refusal::EggDecided)?;
                    let newest_round_at = self.newest_round_at(program, &draw)?;
                    draws::check_egg(draw.due_at, config.lead_secs, now, newest_round_at)?;
                    Traits::of_egg(egg)
                }
            }
        };
        Ok(Tradable { traits, royalty_bps: config.royalty_bps })
    }

    /// When the newest round that the draw's provider has posted was published.
    #[inline(never)]
    fn newest_round_at(&self, program: &Pubkey, draw: &Draw) -> Result<i64> {
        let wrong = Refusal::WrongGameAccount;
        let provider = self.provider.as_ref().filter(|it| *it.key == draw.provider).ok_or(wrong)?;
        let data = provider.try_borrow_data()?;
        Ok(
            match Fields::of(provider, &data, program, PROVIDER, wrong)?.next::<(u64, Source)>()? {
                (newest, Source::Drand { schedule, .. }) => schedule.time_of(newest),
                (_, Source::Switchboard { .. }) => 0,
            },
        )
    }
}
