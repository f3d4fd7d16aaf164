//! A Zodiac game with airdropped eggs, which take no time to get.

use std::cell::Cell;

use trine_beacon::{Binding, Draw};
use trine_common::SharedSettings;
use trine_harness::{Chain, Game, Instruction, Pubkey, Randomness, Sent, Wallet};
use trine_rules::time::TimeScale;
use trine_rules::zodiac::hatch::Incubator;
use trine_rules::zodiac::shop::Prop;
use zodiac::Config;
use zodiac_tests::{Actor, Airdrop, Plan, World};

const EGGS: usize = 5;

pub struct Nursery {
    pub chain: Chain,
    /// With the provider that the game started under.
    pub game: Game,
    actors: [Actor; EGGS],
    airdrop: Airdrop,
    laid: Cell<usize>,
}

pub struct Egg {
    pub address: Pubkey,
    pub owner: Wallet,
    actor: Actor,
}

impl Nursery {
    pub fn start(randomness: Randomness) -> Self {
        Self::at_scale(randomness, 1)
    }

    pub fn at_scale(randomness: Randomness, factor: u32) -> Self {
        let mut plan = Plan { randomness, ..Plan::default() };
        plan.launch.time_scale = TimeScale { factor };
        let world = World::new(plan);
        let actors: [Actor; EGGS] = world.actors();
        let airdrop = Airdrop::new(actors.iter().map(Actor::key));
        world.commit_airdrop(airdrop.root()).ok();
        Self { chain: world.chain, game: world.game, actors, airdrop, laid: Cell::new(0) }
    }

    /// The next wallet claims its egg, and buys enough props that no refusal is for want of one.
    pub fn lay(&self) -> Egg {
        let index = self.laid.replace(self.laid.get() + 1);
        let (actor, rank) = (self.actors[index].clone(), index as u32 + 1);
        actor.claim_airdrop(rank, self.airdrop.proof(rank)).ok();
        actor.buy_props(Prop::GeneralIncubator, 2).ok();
        actor.buy_props(Prop::Cradle, 2).ok();
        Egg { address: actor.egg(0), owner: actor.wallet.clone(), actor }
    }

    pub fn incubate(&self) -> Egg {
        let egg = self.lay();
        egg.incubate().ok();
        egg
    }

    /// Takes 24 hours.
    pub fn change_shared(&self, shared: SharedSettings) {
        self.game.change_settings(&self.chain.get::<Config>(self.game.config).settings, &shared);
    }
}

impl Egg {
    pub fn draw(&self) -> Draw {
        self.actor.world.egg_draw(self.address).expect("an incubating egg")
    }

    pub fn round(&self) -> u64 {
        let Binding::Round { round } = self.draw().binding else { panic!("not a drand draw") };
        round
    }

    pub fn incubate(&self) -> Sent {
        self.incubate_under(self.owner.chain.get::<Config>(self.game().config).shared.provider)
    }

    pub fn incubate_under(&self, provider: Pubkey) -> Sent {
        let call = self.actor.incubate(self.address, Incubator::General);
        call.swap(self.game().provider, provider).send()
    }

    pub fn cradle(&self) -> Sent {
        self.cradle_under(self.draw().provider)
    }

    pub fn cradle_under(&self, provider: Pubkey) -> Sent {
        self.actor.use_cradle(self.address).swap(self.game().provider, provider).send()
    }

    /// Waits for the first provider's randomness, and returns the round to settle with.
    pub fn fulfil(&self) -> Option<Pubkey> {
        self.game().fulfil(self.address, &self.draw())
    }

    pub fn settle_instruction(&self, settler: &Wallet, round: Option<Pubkey>) -> Instruction {
        let mut call = self.actor.world.hatch_egg(self.address).signed_by(settler).instruction;
        let egg_at = call.accounts.iter().position(|meta| meta.pubkey == self.address).unwrap();
        // The round follows the egg, and Anchor reads the program's own id as "none".
        call.accounts[egg_at + 1].pubkey = round.unwrap_or(zodiac::ID);
        call
    }

    pub fn settle(&self, round: Option<Pubkey>) -> Sent {
        let keeper = &self.game().keeper;
        keeper.send(&[self.settle_instruction(keeper, round)])
    }

    fn game(&self) -> &Game {
        &self.actor.world.game
    }
}
