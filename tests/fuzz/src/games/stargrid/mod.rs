mod books;
mod exit;
mod land;
mod map;
mod planet_sales;
mod production;
mod staking;

use anchor_lang::{AnchorDeserialize, Discriminator, Space};
use stargrid::{
    Attack, Books, Cell, Config, Counter, PeriodLedger, PlanetOffer, Player, Stake, Trust,
};
use stargrid_tests::{Blueprint, Pilot, World, address};
use trine_beacon::Draw;
use trine_harness::Pubkey;
use trine_rules::stargrid::{
    Element, Grid, Hex, Pace, PerElement, Period, PlayerState, Settings, Tokens, planet_capacity,
    truce_at,
};
use trine_rules::time::{HOUR, MINUTE};

use crate::dice::Dice;
use crate::mirror::{Table, put, track, track_one};
use crate::play::Play;
use crate::stage::{Setting, Stage, WALLETS, absorb_office};
use crate::subject::{Accepted, Action, Call, Subject, actions};

const NOBODY: Pubkey = Pubkey::new_from_array([0; 32]);

pub struct StarGrid {
    world: World,
    stage: Stage,
    config: Config,
    books: Books,
    rows: Vec<Period>,
    players: Table<Player>,
    stakes: Table<Stake>,
    counters: Table<Counter>,
    cells: Table<Cell>,
    /// Of the cells' planets, worked out only when a cell changes.
    capacities: Table<u64>,
    trusts: Table<Trust>,
    attacks: Table<Attack>,
    planet_offers: Table<PlanetOffer>,
    memory: books::Memory,
}

impl Subject for StarGrid {
    type Settings = Settings;

    const NAME: &str = "stargrid";
    const ACTIONS: &[Action<Self>] = &actions!(Self::{
        create_driver 40 Commitment, stake_liquidity 25 Commitment, mint_counter 60,
        unstake_by_burn 6, unstake_by_level 20, unstake_by_time 10, improve_counter 25,

        log_in 120 Commitment, prepay 100 Commitment, choose_planet 20, settle 60, withdraw 50,
        settle_role 60, log_out 15, evict 20 Commitment, reclaim_counter 60,

        move_counter 100, jump 25, found_planet 12 Commitment, mark_planet 90  Commitment,
        set_trust 35, close_trust 15, start_attack 100 Commitment, settle_attack 100 Raid,
        expire_role 80, expire_attack 80, decline_trust 15,

        list_planet 20 Commitment, delist_planet 6, buy_planet 20 Commitment,
        offer_for_planet 15 Commitment, cancel_planet_offer 6, accept_planet_offer 15 Commitment,
        claim_planet_proceeds 10, withdraw_planet_fees 6 Studio,
    });

    fn start(setting: Setting, dice: &mut Dice) -> Self {
        // Quicker than the default, so that Counters reach the levels that unlock things.
        let pace = Pace {
            time_scale: setting.scale,
            decay_bps: dice.between(10_000..=100_000),
            driver_growth: dice.between(500_000..=5_000_000),
            counter_growth: dice.between(500_000..=5_000_000),
            planet_growth: dice.between(10_000..=1_000_000),
            level_step: dice.between(500_000..=2_500_000),
        };
        let Setting { options, randomness, .. } = setting;
        let world = World::new(Blueprint { options, randomness, pace, settings: settings(dice) });
        world.open_planet_market(world.token(Element::Water)).ok();
        let pilots = [(); WALLETS].map(|()| world.newcomer());
        pilots.iter().for_each(|pilot| world.equip(pilot));
        let tokens = |element| {
            [world.token(element), world.bridged(element), &world.pool(element).lp]
                .map(Clone::clone)
        };
        let stage = Stage::new(
            &world.game,
            setting,
            pilots.map(|pilot| pilot.wallet).into(),
            Element::ALL.into_iter().flat_map(tokens).collect(),
            Element::ALL.map(address::vault).into_iter().chain([address::planet_vault()]).collect(),
        );
        Self {
            config: world.chain.get(world.game.config),
            books: world.books(),
            rows: Vec::new(),
            players: Table::new(),
            stakes: Table::new(),
            counters: Table::new(),
            cells: Table::new(),
            capacities: Table::new(),
            trusts: Table::new(),
            attacks: Table::new(),
            planet_offers: Table::new(),
            memory: books::Memory::default(),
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
        absorb_office!(self, stargrid, address, data);
        track_one(&mut self.books, data);
        track(&mut self.players, address, data);
        track(&mut self.stakes, address, data);
        track(&mut self.counters, address, data);
        track(&mut self.cells, address, data);
        track(&mut self.trusts, address, data);
        track(&mut self.attacks, address, data);
        track(&mut self.planet_offers, address, data);
        let planet = self.cells.get(&address).and_then(|cell| cell.planet);
        put(&mut self.capacities, address, planet.map(|planet| planet_capacity(planet.size)));
        if data.starts_with(PeriodLedger::DISCRIMINATOR) {
            let rows = data[PeriodLedger::EMPTY_SPACE..].chunks(Period::INIT_SPACE);
            self.rows = rows.map(|mut row| Period::deserialize(&mut row).expect("a row")).collect();
        }
    }

    fn settings(&self, dice: &mut Dice) -> Settings {
        settings(dice)
    }

    fn draws(&self) -> Vec<(Pubkey, Draw)> {
        let roles = self.counters.iter().filter_map(|(at, counter)| Some((*at, counter.draw?)));
        roles.chain(self.attacks.iter().map(|(at, attack)| (*at, attack.draw))).collect()
    }

    fn deadlines(&self) -> Vec<i64> {
        let grid = self.grid();
        let players = self.players.values().flat_map(|Player { state, .. }| {
            [state.rests_until, state.session.map_or(0, |session| session.ready_at)]
        });
        let stakes = self.stakes.values().map(|stake| stake.state.unlocks_at);
        let period = [truce_at(&grid), grid.constants.start_of(grid.period + 1)];
        // The next period is always near, so only a near unlock is worth a wait.
        players.chain(stakes.filter(|&time| time < period[1])).chain(period).collect()
    }

    fn nfts(&self) -> Vec<(Pubkey, Option<Pubkey>)> {
        let held_for = |counter: &Counter| (counter.held_for != NOBODY).then_some(counter.held_for);
        let counters = self.counters.values().map(|counter| (counter.mint, held_for(counter)));
        counters.chain(self.players.values().map(|player| (player.driver_mint, None))).collect()
    }

    fn claims(&self, wallet: Pubkey) -> Vec<(&'static str, u64)> {
        let Some(Player { state, proceeds, .. }) = self.player(wallet) else { return Vec::new() };
        let mut claims = vec![("the proceeds of a planet", *proceeds)];
        for element in Element::ALL {
            let on_hold = state.on_hold.fuel(element);
            claims.extend([
                ("a stake", self.staked(element, |stake| stake.depositor == wallet)),
                ("earnings", state.earned[element] + state.maturing[element]),
                ("what it had on hold", on_hold.bridged),
                ("what it had on hold", on_hold.native),
            ]);
        }
        claims
    }

    fn check(&mut self, last: &Accepted) {
        self.check_stakes(last);
        self.check_tokens(last);
        self.check_ledger();
        self.check_land();
        self.check_players();
        self.check_planet_sales(last);
    }

    fn leave(play: &mut Play<Self>) {
        exit::settle_all(play);
        exit::return_counters(play);
        play.thaw_players();
        planet_sales::take_money_back(play);
        exit::pay_all(play);
        exit::close_trusts(play);
    }
}

impl StarGrid {
    fn grid(&self) -> Grid {
        self.config.grid_at(self.stage.now())
    }

    fn player(&self, wallet: Pubkey) -> Option<&Player> {
        self.players.values().find(|player| player.wallet == wallet)
    }

    fn cell(&self, hex: Hex) -> Option<&Cell> {
        self.cells.values().find(|cell| cell.hex == hex)
    }

    fn staked(&self, element: Element, counts: impl Fn(&Stake) -> bool) -> u64 {
        let stakes = self.stakes.values().filter(|it| it.state.element == element && counts(it));
        stakes.map(|stake| stake.state.unit_lp * u64::from(stake.state.units)).sum()
    }

    fn pilot(&self, wallet: Pubkey) -> Pilot {
        Pilot { world: self.world.clone(), wallet: self.stage.wallets[&wallet].clone() }
    }

    /// Mostly a wallet whose state `fits`. It has a Driver, since most calls are built from that.
    fn someone(
        &self,
        dice: &mut Dice,
        fits: impl Fn(&PlayerState) -> bool,
    ) -> Option<(Pilot, &Player)> {
        let (_, player) = dice.pick(&self.players, |player| fits(&player.state))?;
        Some((self.pilot(player.wallet), player))
    }

    /// Mostly `wallet`, and otherwise another with a Driver.
    fn mostly(&self, wallet: Pubkey, dice: &mut Dice) -> Option<Pilot> {
        let (_, player) = dice.pick(&self.players, |player| player.wallet == wallet)?;
        Some(self.pilot(player.wallet))
    }
}

fn settings(dice: &mut Dice) -> Settings {
    let Tokens { blight, bdark, water, earth } = Settings::default().floor_prices;
    let [blight, bdark, water, earth] =
        [blight, bdark, water, earth].map(|it| dice.between(1..=2 * it));
    let [water_lp, earth_lp] = [(); 2].map(|()| dice.between(1..=3_000_000));
    Settings {
        floor_prices: Tokens { blight, bdark, water, earth },
        least_prepayment_en: dice.between(1..=50),
        counter_stake: PerElement { water: water_lp, earth: earth_lp },
        max_batch: dice.between(1..=4),
        raider_bps: dice.between(5_000..=10_000),
        raider_attack: dice.between(1..=4),
        action_secs: dice.between(MINUTE..=HOUR),
        max_steps: dice.between(1..=16),
        trust_bps: dice.between(0..=1_000),
        trust_cap_bps: dice.between(1_000..=5_000),
        base_damage: dice.between(10..=100),
        truce_secs: dice.between(MINUTE..=HOUR),
        idle_periods: dice.between(1..=3),
    }
}

impl From<stargrid_tests::Call> for Call {
    fn from(call: stargrid_tests::Call) -> Self {
        Self { wallet: call.wallet, instructions: call.instructions }
    }
}
