//! What a studio does before anyone plays.

use anchor_lang::system_program;
use stargrid::{accounts, instruction};
use trine_common::Branding;
use trine_harness::{
    Chain, Game, Options, Program, Pubkey, Randomness, TestMint, founding_accounts, nft,
};
use trine_rules::stargrid::{Element, Pace, Settings};

use crate::amm::TOKEN_SWAP;
use crate::{Call, Pool, World, address};

#[derive(Clone, Copy, Debug, Default)]
pub struct Blueprint {
    pub options: Options,
    pub randomness: Randomness,
    pub pace: Pace,
    pub settings: Settings,
}

/// The program, deployed and not yet set up.
pub struct Bare {
    pub blueprint: Blueprint,
    pub chain: Chain,
    pub game: Game,
    /// SPL Token, with 9 decimals.
    pub blight: TestMint,
    /// Token-2022, with 6 decimals.
    pub bdark: TestMint,
}

impl Bare {
    pub fn new(blueprint: Blueprint) -> Self {
        let programs = [Program { name: "stargrid", id: stargrid::ID }, TOKEN_SWAP];
        let chain = Chain::start(&programs, blueprint.options);
        Self {
            blueprint,
            game: Game::new(&chain, stargrid::ID, blueprint.randomness),
            blight: chain.create_mint(9),
            bdark: chain.create_mint_under(anchor_spl::token_2022::ID, 6),
            chain,
        }
    }

    pub fn initialize(&self) -> Call {
        let (studio, Blueprint { pace, settings, .. }) = (self.chain.studio(), self.blueprint);
        let accounts = accounts::Initialize {
            founding: founding_accounts!(stargrid, studio.key(), self.game.provider),
            books: address::books(),
            ledger: address::ledger(),
            blight_mint: self.blight.address,
            bdark_mint: self.bdark.address,
            system_program: system_program::ID,
        };
        let shared = self.game.shared_settings();
        Call::new(&studio, accounts, instruction::Initialize { pace, settings, shared })
    }

    pub fn issue_token(&self, element: Element) -> Call {
        let (studio, mint) = (self.chain.studio(), address::token(element));
        let accounts = accounts::IssueToken {
            authority: studio.key(),
            config: self.game.config,
            books: address::books(),
            mint,
            authority_token: nft::token_address(mint, studio.key()),
            metadata: nft::metadata_address(mint),
            token_program: anchor_spl::token::ID,
            associated_token_program: anchor_spl::associated_token::ID,
            metadata_program: anchor_spl::metadata::ID,
            system_program: system_program::ID,
        };
        Call::new(&studio, accounts, instruction::IssueToken { element })
    }

    pub fn label_token(&self, element: Element) -> Call {
        let (keeper, mint) = (&self.game.keeper, address::token(element));
        let accounts = accounts::LabelToken {
            payer: keeper.key(),
            config: self.game.config,
            mint,
            metadata: nft::metadata_address(mint),
            metadata_program: anchor_spl::metadata::ID,
            system_program: system_program::ID,
        };
        Call::new(keeper, accounts, instruction::LabelToken { element })
    }

    pub fn open_staking(&self, element: Element, lp_mint: Pubkey) -> Call {
        let studio = self.chain.studio();
        let accounts = accounts::OpenStaking {
            authority: studio.key(),
            config: self.game.config,
            books: address::books(),
            lp_mint,
            vault: address::vault(element),
            lp_token_program: self.chain.mint(lp_mint).program,
            system_program: system_program::ID,
        };
        Call::new(&studio, accounts, instruction::OpenStaking { element })
    }

    /// Runs every step. Half of each pre-issue seeds its pool, and the studio keeps the rest to
    /// hand to players.
    pub fn open(self) -> World {
        self.open_with(&Branding::default())
    }

    pub fn open_with(self, branding: &Branding) -> World {
        let (studio, stable) = (self.chain.studio(), self.chain.create_mint(6));
        self.initialize().ok();
        // A world with no branding is set up as release 0.1.0 would.
        if *branding != Branding::default() {
            studio.send(&[self.game.initialize_branding(studio.key(), branding)]).ok();
        }
        studio.send(&[self.game.create_collection(studio.key())]).ok();
        let pools = Element::ALL.map(|element| {
            self.issue_token(element).ok();
            let token = self.chain.mint(address::token(element));
            let reserves = ((&token, token.supply() / 2), (&stable, stable.units(50_000)));
            let pool = Pool::create(&self.chain, reserves.0, reserves.1);
            self.open_staking(element, pool.lp.address).ok();
            pool
        });
        let Self { chain, game, blight, bdark, .. } = self;
        World { chain, game, blight, bdark, stable, pools }
    }
}
