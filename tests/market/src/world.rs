//! The three games and the market, on one chain.

use std::ops::Deref;

use modragon_tests::Breeder;
use stargrid_tests::{Bare, Blueprint, Pilot, TOKEN_SWAP};
use trine_harness::{Chain, Options, Program, Pubkey, Randomness, Sent, TestMint};
use trine_rules::market::Game;
use trine_rules::modragon::Constants;
use trine_rules::stargrid::Element;
use trine_rules::zodiac::market::Listing;
use zodiac_tests::{Actor, Plan};

use crate::{Call, Market, PROGRAM, Trader};

pub const GAMES: [Game; 3] = [Game::Zodiac, Game::Stargrid, Game::Modragon];

#[derive(Clone)]
pub struct World {
    pub market: Market,
    pub zodiac: zodiac_tests::World,
    pub stargrid: stargrid_tests::World,
    pub modragon: modragon_tests::World,
}

/// One wallet, in each of its roles. It is a [`Trader`] first.
pub struct Player {
    pub trader: Trader,
    pub actor: Actor,
    pub pilot: Pilot,
    pub breeder: Breeder,
}

impl Default for World {
    fn default() -> Self {
        Self::start(Options::default(), Randomness::Drand)
    }
}

impl World {
    /// With a stall open for each game.
    pub fn start(options: Options, randomness: Randomness) -> Self {
        let world = Self::deployed(options, randomness);
        world.initialize().ok();
        for game in GAMES {
            world.open_stall(game, &world.currency_of(game)).ok();
        }
        world
    }

    /// The games are ready to play, and the market is not yet set up. MST is under Token-2022.
    pub fn deployed(options: Options, randomness: Randomness) -> Self {
        Self::with_mst_under(anchor_spl::token_2022::ID, options, randomness)
    }

    pub fn with_mst_under(mst_program: Pubkey, options: Options, randomness: Randomness) -> Self {
        let programs = [
            PROGRAM,
            zodiac_tests::PROGRAM,
            Program { name: "stargrid", id: stargrid::ID },
            Program { name: "modragon", id: modragon::ID },
            TOKEN_SWAP,
        ];
        let chain = Chain::start(&programs, options);
        let game = |id| trine_harness::Game::new(&chain, id, randomness);
        let plan = Plan { randomness, mst_program, ..Plan::default() };
        let stargrid = Bare {
            blueprint: Blueprint::default(),
            chain: chain.clone(),
            game: game(stargrid::ID),
            blight: chain.create_mint(9),
            bdark: chain.create_mint(6),
        };
        let (game, currency) = (game(modragon::ID), chain.create_mint(6));
        let modragon = modragon_tests::World { chain: chain.clone(), game, currency };
        modragon.launch(Constants::default());
        Self {
            market: Market::on(&chain),
            zodiac: zodiac_tests::World::on(chain, plan),
            stargrid: stargrid.open(),
            modragon,
        }
    }

    /// The token that a game's NFTs should trade in.
    pub fn currency_of(&self, game: Game) -> TestMint {
        match game {
            Game::Zodiac => self.zodiac.mst.clone(),
            Game::Stargrid => self.stargrid.token(Element::Water).clone(),
            Game::Modragon => self.modragon.currency.clone(),
        }
    }

    /// A wallet that can play all three games, with plenty of each currency.
    pub fn player(&self) -> Player {
        let actor = self.zodiac.actor();
        let wallet = actor.wallet.clone();
        let pilot = Pilot { world: self.stargrid.clone(), wallet: wallet.clone() };
        pilot.create_driver().ok();
        self.stargrid.equip(&pilot);
        let trader = self.trader(&wallet);
        Player { trader, actor, pilot, breeder: self.modragon.breeder_of(wallet) }
    }

    pub fn players<const N: usize>(&self) -> [Player; N] {
        std::array::from_fn(|_| self.player())
    }
}

impl Deref for World {
    type Target = Market;

    fn deref(&self) -> &Market {
        &self.market
    }
}

impl Player {
    /// Lists a card on Zodiac's market for MST.
    pub fn list_card(&self, mint: Pubkey, price: u64) -> Call {
        self.actor.list(mint, Listing { price, min_usdt_proceeds: None })
    }

    /// Lists a card at an offer's price and accepts the offer, in one transaction.
    pub fn sell_card(&self, offer: Pubkey, mint: Pubkey) -> Sent {
        let price = self.market.offer(offer).state.price;
        let calls = [self.list_card(mint, price), self.accept_for_card(offer, mint)];
        self.wallet.send(&calls.map(|call| call.instruction))
    }
}

impl Deref for Player {
    type Target = Trader;

    fn deref(&self) -> &Trader {
        &self.trader
    }
}
