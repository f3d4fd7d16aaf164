//! The market's accounts, and what the studio does.

use anchor_lang::solana_program::bpf_loader_upgradeable::get_program_data_address;
use anchor_lang::{InstructionData, ToAccountMetas, system_program};
use market::{Listing, Offer, Stall, accounts, instruction, seeds};
use trine_common::seeds::config;
use trine_harness::{Chain, Program, Pubkey, TestMint, Wallet};
use trine_rules::market::{Books, Game, Kind, Traits};

use crate::{Call, Trader};

pub const PROGRAM: Program = Program { name: "market", id: market::ID };

#[derive(Clone)]
pub struct Market {
    pub chain: Chain,
    pub config: Pubkey,
}

pub(crate) fn call(
    wallet: &Wallet,
    accounts: impl ToAccountMetas,
    arguments: impl InstructionData,
) -> Call {
    let instruction = trine_harness::instruction(market::ID, accounts, arguments);
    Call { wallet: wallet.clone(), instruction }
}

pub(crate) fn program_of(game: Game) -> Pubkey {
    match game {
        Game::Zodiac => zodiac::ID,
        Game::Stargrid => stargrid::ID,
        Game::Modragon => modragon::ID,
    }
}

impl Market {
    /// Before `initialize`.
    pub fn on(chain: &Chain) -> Self {
        Self { chain: chain.clone(), config: config(&market::ID) }
    }

    pub fn trader(&self, wallet: &Wallet) -> Trader {
        Trader { market: self.clone(), wallet: wallet.clone() }
    }

    pub fn stall(&self, game: Game) -> Stall {
        self.chain.get(seeds::stall(game))
    }

    pub fn books(&self, game: Game) -> Books {
        self.stall(game).books
    }

    pub fn currency(&self, game: Game) -> TestMint {
        self.chain.mint(self.stall(game).currency_mint)
    }

    #[track_caller]
    pub fn listing(&self, address: Pubkey) -> Listing {
        self.chain.get(address)
    }

    #[track_caller]
    pub fn offer(&self, address: Pubkey) -> Offer {
        self.chain.get(address)
    }

    pub fn escrow(&self, mint: Pubkey) -> Pubkey {
        trine_common::seeds::escrow(&market::ID, &mint)
    }

    /// An NFT as its game's own account type reads it, or `None` for one that is no game's.
    pub fn traits(&self, mint: Pubkey) -> Option<Traits> {
        let chain = &self.chain;
        if let Some(it) = chain.find::<modragon::Creature>(modragon::seeds::creature(&mint)) {
            return Some(it.dragon.as_ref().map_or(Traits::of_egg(it.egg), Traits::of_dragon));
        }
        if let Some(it) = chain.find::<stargrid::Counter>(stargrid_tests::address::counter(mint)) {
            let pace = chain.get::<stargrid::Config>(config(&stargrid::ID)).setup.constants.pace;
            return Some(Traits::of_counter(&it.state, &pace));
        }
        let card = chain.find::<zodiac::state::Card>(zodiac::seeds::card(&mint))?;
        Some(Traits::of_card(&card.state))
    }

    /// An NFT that is no game's passes for a dragon, and is left for the program to refuse.
    pub fn kind_of(&self, mint: Pubkey) -> Kind {
        self.traits(mint).map_or(Kind::Dragon, |traits| traits.kind())
    }

    #[track_caller]
    pub fn assert_solvent(&self, game: Game) {
        let Stall { vault, books, .. } = self.stall(game);
        assert_eq!(self.chain.tokens_in(vault), books.owed().unwrap(), "the vault of {game:?}");
    }

    pub fn initialize(&self) -> Call {
        let studio = self.chain.studio();
        let accounts = accounts::Initialize {
            authority: studio.key(),
            config: self.config,
            program_data: get_program_data_address(&market::ID),
            system_program: system_program::ID,
        };
        call(&studio, accounts, instruction::Initialize {})
    }

    pub fn open_stall(&self, game: Game, currency: &TestMint) -> Call {
        let studio = self.chain.studio();
        let accounts = accounts::OpenStall {
            authority: studio.key(),
            config: self.config,
            stall: seeds::stall(game),
            vault: seeds::vault(game),
            game_config: config(&program_of(game)),
            currency_mint: currency.address,
            token_program: currency.program,
            system_program: system_program::ID,
        };
        call(&studio, accounts, instruction::OpenStall { game })
    }

    pub fn withdraw_fees(&self, game: Game, to: Pubkey, amount: u64) -> Call {
        let studio = self.chain.studio();
        let accounts = accounts::WithdrawFees {
            authority: studio.key(),
            config: self.config,
            stall: seeds::stall(game),
            till: self.till(game, to),
        };
        call(&studio, accounts, instruction::WithdrawFees { amount })
    }

    pub fn set_paused(&self, paused: bool) -> Call {
        self.govern(&self.chain.studio(), instruction::SetPaused { paused })
    }

    pub fn nominate(&self, nominee: Pubkey) -> Call {
        self.govern(&self.chain.studio(), instruction::NominateAuthority { nominee })
    }

    pub fn accept_authority(&self, nominee: &Wallet) -> Call {
        self.govern(nominee, instruction::AcceptAuthority {})
    }

    fn govern(&self, signer: &Wallet, arguments: impl InstructionData) -> Call {
        call(signer, accounts::Govern { authority: signer.key(), config: self.config }, arguments)
    }

    pub(crate) fn till(&self, game: Game, wallet: Pubkey) -> accounts::Till {
        let currency = self.currency(game);
        accounts::Till {
            currency_mint: currency.address,
            vault: seeds::vault(game),
            wallet_tokens: currency.account(wallet),
            token_program: currency.program,
        }
    }
}
