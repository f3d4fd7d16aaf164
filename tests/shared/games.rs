//! The little that differs among the programs, so that one test can run on all three.

use anchor_lang::prelude::borsh::{self, BorshSerialize, io};
use anchor_lang::system_program;
use shared_tests::Poster;
use trine_common::{Governance, SharedSettings};
use trine_harness::{
    Chain, Game, Instruction, Options, Program, Pubkey, Randomness, Sent, TestMint,
    founding_accounts, instruction,
};
use trine_rules::time::TimeScale;
use trine_rules::{modragon as dragon_rules, stargrid as grid_rules, zodiac as card_rules};

pub struct Kind {
    pub program: Program,
    pub collection_name: &'static str,
    pub symbol: &'static str,
    /// How many of [`Founding::mints`] the game takes.
    pub outside_mints: usize,
    pub initialize: fn(&Founding) -> Instruction,
    pub settings: fn() -> Samples,
    read: fn(&Game) -> State,
}

/// A game's own settings, as Borsh.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Encoded(Vec<u8>);

pub struct Samples {
    pub default: Encoded,
    pub tuned: Encoded,
    /// With the code of its refusal.
    pub out_of_bounds: (Encoded, u32),
}

/// The parts of a `Config` that the shared instructions change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub governance: Governance,
    pub settings: Encoded,
    pub shared: SharedSettings,
}

/// The arguments of `initialize` that these tests vary.
#[derive(Clone)]
pub struct Founding {
    pub authority: Pubkey,
    pub mints: [TestMint; 2],
    pub time_scale: TimeScale,
    pub shared: SharedSettings,
}

/// One program on a chain of its own.
pub struct Deployed {
    pub kind: &'static Kind,
    pub game: Game,
}

impl Deployed {
    /// Each program, before `initialize`.
    pub fn each_blank() -> impl Iterator<Item = Self> {
        KINDS.into_iter().map(|kind| {
            // Shown only if the test fails.
            println!("on {}", kind.program.name);
            let chain = Chain::start(&[kind.program], Options::default());
            Self { kind, game: Game::new(&chain, kind.program.id, Randomness::Drand) }
        })
    }

    /// Each program, initialised by the studio with the default settings.
    pub fn each() -> impl Iterator<Item = Self> {
        Self::each_blank().inspect(|deployed| {
            deployed.initialize(&deployed.founding()).ok();
        })
    }

    pub fn founding(&self) -> Founding {
        let chain = &self.game.chain;
        Founding {
            authority: chain.studio().key(),
            mints: [9, 6].map(|decimals| chain.create_mint(decimals)),
            time_scale: TimeScale::REAL,
            shared: self.game.shared_settings(),
        }
    }

    pub fn initialize(&self, founding: &Founding) -> Sent {
        self.game.chain.studio().send(&[(self.kind.initialize)(founding)])
    }

    pub fn state(&self) -> State {
        (self.kind.read)(&self.game)
    }
}

impl BorshSerialize for Encoded {
    fn serialize<W: io::Write>(&self, writer: &mut W) -> io::Result<()> {
        writer.write_all(&self.0)
    }
}

pub fn encode(settings: &impl BorshSerialize) -> Encoded {
    Encoded(borsh::to_vec(settings).unwrap())
}

fn address(program: Pubkey, seeds: &[&[u8]]) -> Pubkey {
    Pubkey::find_program_address(seeds, &program).0
}

macro_rules! reader {
    ($program:ident) => {
        |game| {
            let $program::Config { governance, settings, shared, .. } = game.chain.get(game.config);
            State { governance, settings: encode(&settings), shared }
        }
    };
}

pub const KINDS: [&Kind; 3] = [&ZODIAC, &STARGRID, &MODRAGON];

const ZODIAC: Kind = Kind {
    program: Poster::ZODIAC,
    collection_name: "Trine Zodiac",
    symbol: "ZODIAC",
    outside_mints: 2,
    initialize: |founding| {
        let Founding { authority, mints: [mst, usdt], time_scale, shared } = founding.clone();
        let accounts = zodiac::accounts::Initialize {
            founding: founding_accounts!(zodiac, authority, shared.provider),
            ledger: zodiac::seeds::ledger(),
            mst_mint: mst.address,
            usdt_mint: usdt.address,
            mst_vault: zodiac::seeds::mst_vault(),
            usdt_vault: zodiac::seeds::usdt_vault(),
            mining_vault: zodiac::seeds::mining_vault(),
            mst_token_program: mst.program,
            usdt_token_program: usdt.program,
        };
        let formula = Default::default();
        let launch = zodiac::Launch { formula, time_scale, opening_eggs: 10, mining_starts_at: 0 };
        let settings = zodiac_settings(|_| ());
        instruction(
            zodiac::ID,
            accounts,
            zodiac::instruction::Initialize { launch, settings, shared },
        )
    },
    settings: || Samples {
        default: encode(&zodiac_settings(|_| ())),
        tuned: encode(&zodiac_settings(|tuning| tuning.odds.lower_grade_bps = 5_000)),
        out_of_bounds: (
            encode(&zodiac_settings(|tuning| tuning.odds.lower_grade_bps = 0)),
            card_rules::Refusal::BadGradeOdds.into(),
        ),
    },
    read: reader!(zodiac),
};

fn zodiac_settings(change: fn(&mut card_rules::terms::Tuning)) -> zodiac::Settings {
    let mut tuning = Default::default();
    change(&mut tuning);
    zodiac::Settings { tuning, price_authority: Pubkey::default() }
}

const STARGRID: Kind = Kind {
    program: Program { name: "stargrid", id: stargrid::ID },
    collection_name: "Trine StarGrid",
    symbol: "STARGRID",
    outside_mints: 2,
    initialize: |founding| {
        let Founding { authority, mints: [blight, bdark], time_scale, shared } = founding.clone();
        let accounts = stargrid::accounts::Initialize {
            founding: founding_accounts!(stargrid, authority, shared.provider),
            books: address(stargrid::ID, &[stargrid::seeds::BOOKS]),
            ledger: address(stargrid::ID, &[stargrid::seeds::LEDGER]),
            blight_mint: blight.address,
            bdark_mint: bdark.address,
            system_program: system_program::ID,
        };
        let pace = grid_rules::Pace { time_scale, ..Default::default() };
        let arguments =
            stargrid::instruction::Initialize { pace, settings: Default::default(), shared };
        instruction(stargrid::ID, accounts, arguments)
    },
    settings: || {
        let default = grid_rules::Settings::default();
        let with =
            |least_prepayment_en| encode(&grid_rules::Settings { least_prepayment_en, ..default });
        Samples {
            default: encode(&default),
            tuned: with(777),
            out_of_bounds: (with(0), grid_rules::Refusal::LeastPrepaymentOutOfBounds.into()),
        }
    },
    read: reader!(stargrid),
};

const MODRAGON: Kind = Kind {
    program: Program { name: "modragon", id: modragon::ID },
    collection_name: "Trine MODragon",
    symbol: "MODRAGON",
    outside_mints: 1,
    initialize: |founding| {
        let Founding { authority, mints: [currency, _], time_scale, shared } = founding.clone();
        let stone = |habitat| address(modragon::ID, &[modragon::seeds::STONE, &[habitat]]);
        let accounts = modragon::accounts::Initialize {
            founding: founding_accounts!(modragon, authority, shared.provider),
            genesis: address(modragon::ID, &[modragon::seeds::GENESIS]),
            habitats: address(modragon::ID, &[modragon::seeds::HABITATS]),
            currency_mint: currency.address,
            treasury: address(modragon::ID, &[modragon::seeds::TREASURY]),
            currency_token_program: currency.program,
            fire_stone: stone(0),
            water_stone: stone(1),
            wood_stone: stone(2),
            earth_stone: stone(3),
            light_dark_stone: stone(4),
            token_program: anchor_spl::token::ID,
        };
        let constants = dragon_rules::Constants { time_scale, ..Default::default() };
        let arguments =
            modragon::instruction::Initialize { constants, settings: Default::default(), shared };
        instruction(modragon::ID, accounts, arguments)
    },
    settings: || {
        let default = dragon_rules::Settings::default();
        let with = |breeding_secs| encode(&dragon_rules::Settings { breeding_secs, ..default });
        Samples {
            default: encode(&default),
            tuned: with(7_777),
            out_of_bounds: (with(0), dragon_rules::Refusal::BreedingTimeOutOfBounds.into()),
        }
    },
    read: reader!(modragon),
};

/// `instruction`, with nobody required to sign it.
pub fn unsigned(mut instruction: Instruction) -> Instruction {
    instruction.accounts.iter_mut().for_each(|meta| meta.is_signer = false);
    instruction
}

/// Sends a little SOL to each of the instruction's accounts that it has yet to create.
pub fn pre_fund(chain: &Chain, instruction: &Instruction) {
    let new =
        instruction.accounts.iter().filter(|meta| meta.is_writable && !chain.exists(meta.pubkey));
    let addresses: Vec<_> = new.map(|meta| meta.pubkey).collect();
    assert!(!addresses.is_empty(), "this instruction creates no account");
    addresses.into_iter().for_each(|address| chain.airdrop(address, chain.rent(0)));
}
