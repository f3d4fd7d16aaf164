mod checks;
mod dragons;
mod exit;
mod studio;

use modragon::{Breeding, Config, Creature, Genesis, Habitats, Player, Sale, seeds};
use modragon_tests::World;
use trine_beacon::Draw;
use trine_harness::Pubkey;
use trine_rules::modragon::{Constants, Habitat, Ranch, Settings};
use trine_rules::time::{DAY, HOUR};

use crate::dice::Dice;
use crate::mirror::{Table, track, track_one};
use crate::play::Play;
use crate::stage::{Setting, Stage, absorb_office};
use crate::subject::{Accepted, Action, Subject, actions};

/// Fewer than in the other games, so that each has pairs to breed and tiers to reach.
const WALLETS: usize = 6;

pub struct Modragon {
    world: World,
    stage: Stage,
    config: Config,
    genesis: Genesis,
    habitats: Habitats,
    sales: Table<Sale>,
    creatures: Table<Creature>,
    players: Table<Player>,
    breedings: Table<Breeding>,
    memory: checks::Memory,
}

impl Subject for Modragon {
    type Settings = Settings;

    const NAME: &str = "modragon";
    const ACTIONS: &[Action<Self>] = &actions!(Self::{
        withdraw_treasury 15 Studio, open_sale 10 Studio, close_sale 4 Studio, label_stone 2,
        sync_habitats 20, buy_egg 60 Commitment, hatch 80,

        open_player 30, close_player 15, station 120 Commitment, recall 70, claim 120,
        level_up 60 Commitment, star_up 40 Commitment, breed 25 Commitment, lay 60,
        expire_hatch 20, expire_breeding 60, refresh_creature 3, close_burned_egg 3,
    });

    fn start(setting: Setting, dice: &mut Dice) -> Self {
        let constants = Constants {
            time_scale: setting.scale,
            genesis_caps: [10, 8, 12, 8, 4].map(|most| dice.between(2..=most)),
            ..Constants::default()
        };
        let world = World::start(setting.options, setting.randomness, constants);
        let stones = Habitat::ALL.map(|habitat| world.stone(habitat));
        let stage = Stage::new(
            &world.game,
            setting,
            (0..WALLETS).map(|_| world.breeder().wallet).collect(),
            stones.into_iter().chain([world.currency.clone()]).collect(),
            vec![seeds::treasury()],
        );
        Self {
            config: world.config(),
            genesis: world.genesis(),
            habitats: world.chain.get(seeds::habitats()),
            sales: Table::new(),
            creatures: Table::new(),
            players: Table::new(),
            breedings: Table::new(),
            memory: checks::Memory::default(),
            world,
            stage,
        }
    }

    fn stage(&self) -> &Stage {
        &self.stage
    }

    fn stage_mut(&mut self) -> &mut Stage {
        &mut self.stage
    }

    fn absorb(&mut self, address: Pubkey, data: &[u8]) {
        absorb_office!(self, modragon, address, data);
        track_one(&mut self.genesis, data);
        track_one(&mut self.habitats, data);
        track(&mut self.sales, address, data);
        track(&mut self.creatures, address, data);
        track(&mut self.players, address, data);
        track(&mut self.breedings, address, data);
        self.inspect(address, data);
    }

    fn settings(&self, dice: &mut Dice) -> Settings {
        let mut yields = || {
            let most = dice.among(&[10, 10_000, 10_000, 10_000_000]);
            let mut yields = [(); 7].map(|()| dice.between(1..=most));
            yields.sort_unstable();
            yields
        };
        Settings {
            elemental_yields: yields(),
            light_dark_yields: yields(),
            breeding_secs: dice.between(HOUR..=3 * DAY),
            breeding_unit_nanos: dice.between(1..=50_000_000),
            level_cost_stones: dice.between(1..=4),
            star_cost_stones: dice.between(1..=200),
        }
    }

    fn draws(&self) -> Vec<(Pubkey, Draw)> {
        let eggs = self.creatures.iter().filter_map(|(at, egg)| Some((*at, egg.draw?)));
        eggs.chain(self.breedings.iter().map(|(at, breeding)| (*at, breeding.draw))).collect()
    }

    fn deadlines(&self) -> Vec<i64> {
        self.creatures.values().filter_map(|it| Some(it.dragon?.breeding_until)).collect()
    }

    fn nfts(&self) -> Vec<(Pubkey, Option<Pubkey>)> {
        let held_for = |it: &Creature| is_stationed(it).then_some(it.stationed_by);
        self.creatures.values().map(|creature| (creature.mint, held_for(creature))).collect()
    }

    fn claims(&self, wallet: Pubkey) -> Vec<(&'static str, u64)> {
        let ranch = self.ranch(wallet).copied().unwrap_or_default();
        let habitats = self.habitats.mines.pools.iter().zip(&ranch.shares);
        let claims = |(pool, share): (&trine_rules::pool::Pool, _)| {
            [("stones", pool.owed(share)), ("power", share.weight)]
        };
        habitats.flat_map(claims).collect()
    }

    fn check(&mut self, last: &Accepted) {
        self.check_treasury(last);
        self.check_supply();
        self.check_stones(last);
        self.check_power();
    }

    fn leave(play: &mut Play<Self>) {
        if play.is_abandoned() {
            exit::expire_all(play);
        } else {
            exit::settle_all(play);
        }
        exit::empty_ranches(play);
        play.thaw_players();
        if !play.is_abandoned() {
            exit::empty_treasury(play);
        }
    }
}

impl Modragon {
    fn ranch(&self, wallet: Pubkey) -> Option<&Ranch> {
        self.players.values().find(|player| player.owner == wallet).map(|player| &player.ranch)
    }

    fn stone(&self, habitat: Habitat) -> Pubkey {
        self.config.setup.stone_mints[habitat as usize]
    }

    fn claimable(&self, ranch: &Ranch, habitat: Habitat) -> u64 {
        ranch.claimable(habitat, &self.habitats.mines, self.stage.now(), self.stage.setting.scale)
    }

    fn treasury(&self) -> u64 {
        self.stage.mirror.tokens_in(self.config.setup.treasury)
    }
}

fn is_stationed(creature: &Creature) -> bool {
    *creature.stationed_by.as_array() != [0; 32]
}
