//! What every game's world has: wallets, tokens, two providers and the state of its governance.

use std::cell::RefCell;

use trine_beacon::{Binding, Draw};
use trine_harness::oracle::RandomnessAccount;
use trine_harness::{Chain, Engine, Game, Options, Pubkey, Randomness, TestMint, Wallet};
use trine_rules::time::TimeScale;

use crate::dice::Dice;
use crate::mirror::{Mirror, Table};
use crate::subject::Call;

pub const WALLETS: usize = 8;

/// How a world differs from the others, whatever the game.
#[derive(Clone, Copy)]
pub struct Setting {
    pub options: Options,
    pub randomness: Randomness,
    pub scale: TimeScale,
    /// Whether a provider falls silent once the studio announces another.
    pub outages: bool,
    /// Whether the world ends with no studio, keeper or provider.
    pub abandoned: bool,
}

impl Setting {
    /// Few worlds start under drand, because a pairing costs as much as many steps.
    pub fn of(world: u64) -> Self {
        let drand = world.is_multiple_of(8);
        Self {
            options: Options { engine: Engine::Lite, seed: world },
            randomness: if drand { Randomness::Drand } else { Randomness::Switchboard },
            scale: TimeScale { factor: [1, 1, 12, 1, 60][(world % 5) as usize] },
            outages: world % 2 == 1,
            abandoned: world.is_multiple_of(3),
        }
    }
}

/// The accounts that all three programs share, each as its own type.
#[derive(Default)]
pub struct Office {
    pub authority: Pubkey,
    pub nominee: Pubkey,
    pub paused: bool,
    pub provider: Pubkey,
    pub branding: trine_common::Branding,
    pub proposals: Table<Proposal>,
    /// Each posted round's provider and number.
    pub rounds: Table<(Pubkey, u64)>,
}

pub struct Proposal {
    pub rent_payer: Pubkey,
    pub applies_at: i64,
    pub provider: Pubkey,
}

/// Takes in the shared accounts of `$program`, for a game with a `config`, `stage` and `world`.
macro_rules! absorb_office {
    ($game:ident, $program:ident, $address:ident, $data:ident) => {{
        use $crate::mirror::{decode, put, track_one};
        track_one(&mut $game.config, $data);
        let (office, config) = (&mut $game.stage.office, &$game.config);
        let trine_common::Governance { authority, nominee, paused } = config.governance;
        (office.authority, office.nominee, office.paused) = (authority, nominee, paused);
        (office.provider, office.branding) = (config.shared.provider, config.branding);
        $game.world.game.provider = office.provider;
        let proposal = decode::<$program::Proposal>($data).map(|it| $crate::stage::Proposal {
            rent_payer: it.rent_payer,
            applies_at: it.applies_at,
            provider: it.shared.provider,
        });
        put(&mut office.proposals, $address, proposal);
        let round = decode::<$program::Round>($data).map(|it| (it.provider, it.round));
        put(&mut office.rounds, $address, round);
    }};
}
pub(crate) use absorb_office;

pub struct Stage {
    pub chain: Chain,
    pub setting: Setting,
    /// The program, as seen with each of its providers.
    pub games: [Game; 2],
    pub wallets: Table<Wallet>,
    /// The fungible tokens that the wallets hold.
    pub currencies: Vec<TestMint>,
    pub vaults: Vec<Pubkey>,
    pub mirror: Mirror,
    pub office: Office,
    /// Whose each NFT is, in escrow or not. A burned one is nobody's.
    pub owners: Table<Pubkey>,
    pub randomness: RefCell<Table<RandomnessAccount>>,
    /// The lamports for no bytes, and for each byte.
    rent: (u64, u64),
}

impl Stage {
    pub fn new(
        game: &Game,
        setting: Setting,
        wallets: Vec<Wallet>,
        currencies: Vec<TestMint>,
        vaults: Vec<Pubkey>,
    ) -> Self {
        let chain = game.chain.clone();
        Self {
            games: [game.clone(), Game::new(&chain, game.id, Randomness::Switchboard)],
            wallets: wallets.into_iter().map(|wallet| (wallet.key(), wallet)).collect(),
            rent: (chain.rent(0), chain.rent(1) - chain.rent(0)),
            mirror: Mirror::default(),
            office: Office::default(),
            owners: Table::new(),
            randomness: RefCell::default(),
            chain,
            setting,
            currencies,
            vaults,
        }
    }

    pub fn game(&self) -> &Game {
        &self.games[0]
    }

    pub fn now(&self) -> i64 {
        self.chain.now()
    }

    pub fn wait(&self, until: i64) {
        self.chain.advance_to(until.max(self.now()));
    }

    pub fn anyone(&self, dice: &mut Dice) -> &Wallet {
        dice.pick(&self.wallets, |_| true).expect("a wallet").1
    }

    /// Mostly the wallet `key`, and otherwise one that has no business there.
    pub fn mostly(&self, key: Pubkey, dice: &mut Dice) -> &Wallet {
        let (stranger, careless) = (self.anyone(dice), dice.careless());
        self.wallets.get(&key).filter(|_| !careless).unwrap_or(stranger)
    }

    pub fn is_currency(&self, mint: Pubkey) -> bool {
        self.currencies.iter().any(|it| it.address == mint)
    }

    /// Whether it is one of the game's, and not burned.
    pub fn is_nft(&self, mint: Pubkey) -> bool {
        self.owners.contains_key(&mint)
    }

    /// Zeros for a burned NFT.
    pub fn owner_of(&self, mint: Pubkey) -> Pubkey {
        self.owners.get(&mint).copied().unwrap_or_default()
    }

    /// The studio, or the wallet that it has handed the game to.
    pub fn authority(&self) -> Wallet {
        self.wallets.get(&self.office.authority).cloned().unwrap_or_else(|| self.chain.studio())
    }

    pub fn as_authority(&self, call: impl Into<Call>) -> Call {
        call.into().by(&self.authority())
    }

    /// Gives `owner` a token account for `mint` if they have none, as a client would.
    pub fn open(&self, mint: Pubkey, owner: Pubkey) {
        if self.mirror.holding(mint, owner).is_none() {
            self.chain.mint(mint).open(owner);
        }
    }

    /// Panics unless an account holds `owed` lamports above its rent.
    #[track_caller]
    pub fn assert_deposit(&self, what: &str, address: &Pubkey, owed: u64) {
        let account = &self.mirror.accounts[address];
        let spare = account.lamports - self.rent.0 - self.rent.1 * account.data.len() as u64;
        assert!(spare >= owed, "{what} owes {owed} lamports and holds {spare}");
    }

    pub fn provider_of(&self, provider: Pubkey) -> &Game {
        self.games.iter().find(|game| game.provider == provider).expect("a known provider")
    }

    /// The account of a draw's round, if that is posted.
    pub fn round_of(&self, draw: &Draw) -> Option<Pubkey> {
        let Binding::Round { round } = draw.binding else { return None };
        let mut rounds = self.office.rounds.iter();
        rounds.find(|(_, posted)| **posted == (draw.provider, round)).map(|(address, _)| *address)
    }

    /// Whether a draw has expired, or will in a second.
    pub fn is_expiring(&self, draw: &Draw) -> bool {
        self.now() >= draw.expires_at() - 1
    }

    pub fn can_settle(&self, draw: &Draw) -> bool {
        matches!(draw.binding, Binding::Revealed { .. }) || self.round_of(draw).is_some()
    }
}
