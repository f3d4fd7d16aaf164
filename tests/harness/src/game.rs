//! The instructions that all three programs share.
//!
//! They are encoded here by hand, once, so every suite also checks that the programs agree on
//! their names, accounts and arguments.

use anchor_lang::prelude::{Pubkey, borsh};
use anchor_lang::{AnchorSerialize, system_program};
use trine_beacon::drand::{self, Hints};
use trine_beacon::{Binding, Draw, Source};
use trine_common::{Branding, SharedSettings, seeds};
use trine_rules::governance::{DEFAULT_DELAY_SECS, DEFAULT_LEAD_SECS};

use crate::{AccountMeta, Chain, Instruction, Oracle, Randomness, Wallet, nft};

/// One program on a chain, with a registered provider. Most methods only build an instruction.
#[derive(Clone)]
pub struct Game {
    pub chain: Chain,
    pub id: Pubkey,
    pub config: Pubkey,
    pub collection: Pubkey,
    pub oracle: Oracle,
    /// The address of `oracle`'s `Provider` account.
    pub provider: Pubkey,
    /// Posts rounds and fulfils draws.
    pub keeper: Wallet,
}

impl Game {
    /// Registers a new provider. The caller then initialises the game and creates its collection.
    pub fn new(chain: &Chain, id: Pubkey, randomness: Randomness) -> Self {
        let oracle = Oracle::new(chain, randomness);
        let game = Self {
            chain: chain.clone(),
            id,
            config: seeds::config(&id),
            collection: seeds::collection(&id),
            provider: seeds::provider(&id, &oracle.source()),
            oracle,
            keeper: chain.wallet(),
        };
        game.keeper.send(&[game.register_provider(game.keeper.key(), &game.oracle.source())]).ok();
        game
    }

    /// The default shared settings, naming this provider.
    pub fn shared_settings(&self) -> SharedSettings {
        SharedSettings {
            provider: self.provider,
            lead_secs: DEFAULT_LEAD_SECS,
            delay_secs: DEFAULT_DELAY_SECS,
            base_uri: "https://studio.example/nft/".into(),
        }
    }

    /// Waits for a draw's randomness and delivers it, under either provider. Returns the `round`
    /// account that its settle instruction takes.
    pub fn fulfil(&self, holder: Pubkey, draw: &Draw) -> Option<Pubkey> {
        self.chain.advance_to(self.chain.now().max(draw.ready_at));
        match (&self.oracle, draw.binding) {
            (_, Binding::Round { round }) => return Some(self.post(round)),
            (_, Binding::Revealed { .. }) => {}
            (Oracle::Switchboard(switchboard), Binding::Unbound) => {
                let (operator, mut account) = (&switchboard.operator, switchboard.commit());
                operator.send(&[self.bind_draw(operator.key(), holder, account.address)]).ok();
                account.reveal(self.chain.random_bytes());
                self.keeper.send(&[self.fulfil_draw(holder, account.address)]).ok();
            }
            (_, binding) => panic!("this provider cannot fulfil {binding:?}"),
        }
        None
    }

    /// Posts one of the local beacon's rounds, unless it is there, and returns its account.
    pub fn post(&self, round: u64) -> Pubkey {
        let Oracle::Drand(beacon) = &self.oracle else { panic!("Switchboard has no rounds") };
        let address = self.round(round);
        if self.chain.account(address).is_none_or(|account| account.owner != self.id) {
            let (payer, signature) = (self.keeper.key(), beacon.sign(round));
            let post = self.post_round(payer, self.provider, round, signature, drand::hints(round));
            self.keeper.send(&[post]).ok();
        }
        address
    }

    pub fn round(&self, round: u64) -> Pubkey {
        seeds::round(&self.id, &self.provider, round)
    }

    /// Announces settings as the studio, waits the default delay, and applies them.
    pub fn change_settings(&self, settings: &impl AnchorSerialize, shared: &SharedSettings) {
        let studio = self.chain.studio();
        studio.send(&[self.announce_settings(studio.key(), settings, shared)]).ok();
        self.chain.advance(DEFAULT_DELAY_SECS.into());
        self.keeper.send(&[self.apply_settings(studio.key())]).ok();
    }

    /// The same, with the default shared settings and this branding.
    pub fn change_branding(&self, settings: &impl AnchorSerialize, branding: &Branding) {
        let (studio, shared) = (self.chain.studio(), self.shared_settings());
        let announce = self.announce_settings(studio.key(), settings, &shared);
        studio.send(&[announce, self.announce_branding(studio.key(), branding)]).ok();
        self.chain.advance(DEFAULT_DELAY_SECS.into());
        self.keeper.send(&[self.apply_settings(studio.key())]).ok();
    }

    /// Pauses or resumes as the studio.
    pub fn pause(&self, paused: bool) {
        let studio = self.chain.studio();
        studio.send(&[self.set_paused(studio.key(), paused)]).ok();
    }

    pub fn create_collection(&self, payer: Pubkey) -> Instruction {
        let accounts = [
            pays(payer),
            reads(self.config),
            writes(self.collection),
            writes(nft::token_address(self.collection, self.config)),
            writes(nft::metadata_address(self.collection)),
            writes(nft::edition_address(self.collection)),
            reads(anchor_spl::token::ID),
            reads(anchor_spl::associated_token::ID),
            reads(anchor_spl::metadata::ID),
            reads(system_program::ID),
        ];
        self.call("create_collection", &accounts, ())
    }

    pub fn refresh_uri(&self, mint: Pubkey) -> Instruction {
        self.refresh("refresh_uri", mint)
    }

    pub fn refresh_nft(&self, mint: Pubkey) -> Instruction {
        self.refresh("refresh_nft", mint)
    }

    fn refresh(&self, name: &str, mint: Pubkey) -> Instruction {
        let metadata = nft::metadata_address(mint);
        let accounts = [reads(self.config), writes(metadata), reads(anchor_spl::metadata::ID)];
        self.call(name, &accounts, ())
    }

    pub fn initialize_branding(&self, authority: Pubkey, branding: &Branding) -> Instruction {
        let accounts = [signs(authority), writes(self.config), reads(self.collection)];
        self.call("initialize_branding", &accounts, branding)
    }

    pub fn announce_branding(&self, authority: Pubkey, branding: &Branding) -> Instruction {
        let accounts = [signs(authority), reads(self.config), writes(seeds::proposal(&self.id))];
        self.call("announce_branding", &accounts, branding)
    }

    pub fn announce_settings(
        &self,
        authority: Pubkey,
        settings: &impl AnchorSerialize,
        shared: &SharedSettings,
    ) -> Instruction {
        let accounts = [
            pays(authority),
            reads(self.config),
            writes(seeds::proposal(&self.id)),
            reads(shared.provider),
            reads(system_program::ID),
        ];
        self.call("announce_settings", &accounts, (settings, shared))
    }

    pub fn cancel_settings(&self, authority: Pubkey, rent_payer: Pubkey) -> Instruction {
        let proposal = seeds::proposal(&self.id);
        let accounts = [signs(authority), reads(self.config), writes(proposal), writes(rent_payer)];
        self.call("cancel_settings", &accounts, ())
    }

    pub fn apply_settings(&self, rent_payer: Pubkey) -> Instruction {
        let accounts = [writes(self.config), writes(seeds::proposal(&self.id)), writes(rent_payer)];
        self.call("apply_settings", &accounts, ())
    }

    pub fn set_paused(&self, authority: Pubkey, paused: bool) -> Instruction {
        self.call("set_paused", &[signs(authority), writes(self.config)], paused)
    }

    pub fn pause_with_reason(&self, authority: Pubkey, reason: &str) -> Instruction {
        let note = seeds::pause_note(&self.id);
        let accounts =
            [pays(authority), writes(self.config), writes(note), reads(system_program::ID)];
        self.call("pause_with_reason", &accounts, reason)
    }

    pub fn nominate_authority(&self, authority: Pubkey, nominee: Pubkey) -> Instruction {
        self.call("nominate_authority", &[signs(authority), writes(self.config)], nominee)
    }

    pub fn accept_authority(&self, nominee: Pubkey) -> Instruction {
        self.call("accept_authority", &[signs(nominee), writes(self.config)], ())
    }

    pub fn register_provider(&self, payer: Pubkey, source: &Source) -> Instruction {
        let provider = seeds::provider(&self.id, source);
        self.call(
            "register_provider",
            &[pays(payer), writes(provider), reads(system_program::ID)],
            source,
        )
    }

    pub fn post_round(
        &self,
        payer: Pubkey,
        provider: Pubkey,
        round: u64,
        signature: [u8; 64],
        hints: Hints,
    ) -> Instruction {
        let account = seeds::round(&self.id, &provider, round);
        let accounts = [pays(payer), writes(provider), writes(account), reads(system_program::ID)];
        self.call("post_round", &accounts, (round, signature, hints))
    }

    pub fn close_round(&self, rent_payer: Pubkey, round: u64) -> Instruction {
        self.call("close_round", &[pays(rent_payer), writes(self.round(round))], ())
    }

    pub fn bind_draw(&self, operator: Pubkey, holder: Pubkey, randomness: Pubkey) -> Instruction {
        let accounts = [signs(operator), reads(self.provider), writes(holder), reads(randomness)];
        self.call("bind_draw", &accounts, ())
    }

    pub fn fulfil_draw(&self, holder: Pubkey, randomness: Pubkey) -> Instruction {
        self.call("fulfil_draw", &[reads(self.provider), writes(holder), reads(randomness)], ())
    }

    /// Moves a draw from this provider to `new_provider`.
    pub fn move_draw(&self, holder: Pubkey, new_provider: Pubkey) -> Instruction {
        let accounts =
            [reads(self.config), reads(self.provider), reads(new_provider), writes(holder)];
        self.call("move_draw", &accounts, ())
    }

    fn call(
        &self,
        name: &str,
        accounts: &[AccountMeta],
        arguments: impl AnchorSerialize,
    ) -> Instruction {
        let hash = solana_sha256_hasher::hashv(&[b"global:", name.as_bytes()]).to_bytes();
        let data = [&hash[..8], &borsh::to_vec(&arguments).unwrap()].concat();
        Instruction { program_id: self.id, accounts: accounts.to_vec(), data }
    }
}

/// A collection's name and symbol, with a royalty.
pub fn branding(name: &str, symbol: &str, royalty_bps: u16, royalty_recipient: Pubkey) -> Branding {
    let mut branding = Branding { royalty_bps, royalty_recipient, ..Branding::default() };
    branding.collection_name[..name.len()].copy_from_slice(name.as_bytes());
    branding.collection_symbol[..symbol.len()].copy_from_slice(symbol.as_bytes());
    branding
}

fn pays(address: Pubkey) -> AccountMeta {
    AccountMeta::new(address, true)
}

fn signs(address: Pubkey) -> AccountMeta {
    AccountMeta::new_readonly(address, true)
}

fn writes(address: Pubkey) -> AccountMeta {
    AccountMeta::new(address, false)
}

fn reads(address: Pubkey) -> AccountMeta {
    AccountMeta::new_readonly(address, false)
}
