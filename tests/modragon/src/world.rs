//! The game, its studio and its keeper.

use modragon::{Breeding, Config, Creature, Genesis, Habitats, seeds};
use trine_harness::{Chain, Game, Options, Program, Pubkey, Randomness, Sent, TestMint};
use trine_rules::modragon::{Constants, Dragon, Habitat, Mines, Quality, Settings};

/// The price of an egg in the standing sales, in base units.
pub const EGG_PRICE: u64 = 5_000_000;

#[derive(Clone)]
pub struct World {
    pub chain: Chain,
    pub game: Game,
    pub currency: TestMint,
}

impl Default for World {
    fn default() -> Self {
        Self::under(Randomness::Drand)
    }
}

impl World {
    pub fn under(randomness: Randomness) -> Self {
        Self::start(Options::default(), randomness, Constants::default())
    }

    /// A game that is ready to play.
    pub fn start(options: Options, randomness: Randomness, constants: Constants) -> Self {
        let world = Self::deployed(options, randomness);
        world.launch(constants);
        world
    }

    /// The program and a currency with 6 decimals, before `initialize`.
    pub fn deployed(options: Options, randomness: Randomness) -> Self {
        let chain = Chain::start(&[Program { name: "modragon", id: modragon::ID }], options);
        Self {
            game: Game::new(&chain, modragon::ID, randomness),
            currency: chain.create_mint(6),
            chain,
        }
    }

    /// Sets the game up, and opens the standing sales: half of each quality's cap.
    pub fn launch(&self, constants: Constants) {
        let studio = self.chain.studio();
        studio.send(&[self.initialize(studio.key(), constants, Settings::default())]).ok();
        studio.send(&[self.game.create_collection(studio.key())]).ok();
        for (quality, cap) in Quality::ALL.into_iter().zip(constants.genesis_caps) {
            self.offer(quality, EGG_PRICE, cap / 2).ok();
        }
    }

    pub fn standing_sale(quality: Quality) -> Pubkey {
        seeds::sale(quality as u32)
    }

    /// Opens a sale as the studio.
    pub fn offer(&self, quality: Quality, price: u64, supply: u32) -> Sent {
        let studio = self.chain.studio();
        studio.send(&[self.open_sale(studio.key(), quality, price, supply)])
    }

    /// Changes the settings as the studio, which takes a day.
    pub fn retune(&self, change: impl FnOnce(&mut Settings)) {
        let Config { mut settings, shared, .. } = self.config();
        change(&mut settings);
        self.game.change_settings(&settings, &shared);
    }

    /// Waits for an egg's randomness, and hatches it as the keeper.
    pub fn hatch_when_due(&self, mint: Pubkey) -> Sent {
        let round = self.fulfil_hatch(mint);
        self.game.keeper.send(&[self.hatch(mint, round)])
    }

    /// Waits for a breeding's randomness, and lays its egg as the keeper.
    pub fn lay_when_due(&self, breeding: Pubkey) -> Sent {
        let (round, keeper) = (self.fulfil_lay(breeding), &self.game.keeper);
        keeper.send(&[self.lay(keeper.key(), breeding, round)])
    }

    pub fn fulfil_hatch(&self, mint: Pubkey) -> Option<Pubkey> {
        self.game.fulfil(seeds::creature(&mint), &self.creature(mint).draw.expect("an egg"))
    }

    pub fn fulfil_lay(&self, breeding: Pubkey) -> Option<Pubkey> {
        self.game.fulfil(breeding, &self.breeding(breeding).draw)
    }

    pub fn config(&self) -> Config {
        self.chain.get(self.game.config)
    }

    pub fn genesis(&self) -> Genesis {
        self.chain.get(seeds::genesis())
    }

    pub fn mines(&self) -> Mines {
        self.chain.get::<Habitats>(seeds::habitats()).mines
    }

    #[track_caller]
    pub fn creature(&self, mint: Pubkey) -> Creature {
        self.chain.get(seeds::creature(&mint))
    }

    #[track_caller]
    pub fn dragon(&self, mint: Pubkey) -> Dragon {
        self.creature(mint).dragon.expect("a hatched dragon")
    }

    #[track_caller]
    pub fn breeding(&self, address: Pubkey) -> Breeding {
        self.chain.get(address)
    }

    pub fn stone(&self, habitat: Habitat) -> TestMint {
        self.chain.mint(seeds::stone_mint(habitat))
    }

    pub fn treasury(&self) -> u64 {
        self.chain.tokens_in(seeds::treasury())
    }

    /// Writes the result of an egg's draw in place of rolling it, for a test that needs a certain
    /// dragon.
    pub fn hatch_as(&self, mint: Pubkey, dragon: Dragon) {
        self.chain.edit(seeds::creature(&mint), |egg: &mut Creature| {
            assert_eq!((egg.dragon, egg.egg.quality), (None, dragon.quality));
            (egg.dragon, egg.draw) = (Some(dragon), None);
        });
    }
}
