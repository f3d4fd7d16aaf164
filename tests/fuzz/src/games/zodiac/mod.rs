mod cards;
mod checks;
mod eggs;
mod exit;
mod money;

use trine_beacon::Draw;
use trine_harness::{Pubkey, START_TIME, Wallet, days};
use trine_rules::time::{HOUR, MINUTE};
use trine_rules::zodiac::card::Place;
use trine_rules::zodiac::terms::{Terms, Tuning};
use zodiac::state::{Card, Challenge, Egg, Field, Ledger, Lot, Player};
use zodiac::{Config, Launch, Settings, seeds};
use zodiac_tests::{Actor, Airdrop, Plan, World};

use crate::dice::Dice;
use crate::mirror::{Table, track, track_one};
use crate::play::Play;
use crate::stage::{Setting, Stage, WALLETS, absorb_office};
use crate::subject::{Accepted, Action, Call, Subject, actions};

pub struct Zodiac {
    world: World,
    stage: Stage,
    /// Lists the wallets in their order.
    airdrop: Airdrop,
    config: Config,
    ledger: Ledger,
    players: Table<Player>,
    lots: Table<Lot>,
    eggs: Table<Egg>,
    cards: Table<Card>,
    fields: Table<Field>,
    challenges: Table<Challenge>,
    memory: checks::Memory,
}

impl Subject for Zodiac {
    type Settings = Settings;

    const NAME: &str = "zodiac";
    const ACTIONS: &[Action<Self>] = &actions!(Self::{
        open_player 15, buy_props 45 Commitment, claim_credit 25, post_usdt_rate 10,
        withdraw_treasury 10 Studio, mint_mst 8  Outside, fund_mining 10, claim_mining 30,
        claim_past_mining 20,

        commit_airdrop 20 Studio, claim_airdrop 20, release_eggs 10, open_lot 30, bid 50,
        close_lot 60, incubate 60 Commitment, use_cradle 50 Commitment, hatch_egg 80,
        expire_egg 40, discard_egg 2,

        drink 40 Commitment, upgrade 25 Commitment, apply_boosts 15, join_field 60 Commitment,
        shield 12 Commitment, make_challenge 70 Commitment, settle_fight 80, expire_fight 60,
        leave_field 30, finish_leaving 25, list_card 20 Commitment, reprice_card 8 Commitment,
        delist_card 10, buy_card 25 Purchase, recycle_card 6 Commitment, retire_card 15,
    });

    fn start(setting: Setting, dice: &mut Dice) -> Self {
        let world = World::new(Plan {
            options: setting.options,
            randomness: setting.randomness,
            launch: Launch {
                time_scale: setting.scale,
                opening_eggs: dice.between(5..=30),
                mining_starts_at: START_TIME + dice.between(-days(1)..=days(3)),
                ..Plan::default().launch
            },
            tuning: tuning(0, dice),
            mst_decimals: dice.among(&[9, 9, 6, 0]),
            mst_program: dice.among(&[anchor_spl::token::ID, anchor_spl::token_2022::ID]),
            usdt_decimals: dice.among(&[6, 6, 9, 2]),
        });
        // Two start with nothing but SOL.
        let join = |at| if at < 2 { world.newcomer().wallet } else { world.actor().wallet };
        let stage = Stage::new(
            &world.game,
            setting,
            (0..WALLETS).map(join).collect(),
            vec![world.mst.clone(), world.usdt.clone()],
            vec![seeds::mst_vault(), seeds::usdt_vault(), seeds::mining_vault()],
        );
        Self {
            airdrop: Airdrop::new(stage.wallets.keys().copied()),
            config: world.chain.get(world.game.config),
            ledger: world.chain.get(seeds::ledger()),
            players: Table::new(),
            lots: Table::new(),
            eggs: Table::new(),
            cards: Table::new(),
            fields: Table::new(),
            challenges: Table::new(),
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
        absorb_office!(self, zodiac, address, data);
        track_one(&mut self.ledger, data);
        track(&mut self.players, address, data);
        track(&mut self.lots, address, data);
        track(&mut self.eggs, address, data);
        track(&mut self.cards, address, data);
        track(&mut self.fields, address, data);
        track(&mut self.challenges, address, data);
    }

    fn settings(&self, dice: &mut Dice) -> Settings {
        self.world.settings(tuning(self.config.settings.tuning.extra_eggs, dice))
    }

    fn draws(&self) -> Vec<(Pubkey, Draw)> {
        let eggs = self.eggs.iter().filter_map(|(at, egg)| Some((*at, egg.incubation?.draw)));
        eggs.chain(self.challenges.iter().map(|(at, challenge)| (*at, challenge.draw))).collect()
    }

    fn deadlines(&self) -> Vec<i64> {
        let cards = self.cards.values().flat_map(|Card { state, .. }| {
            let may_leave_at = state.seating().map_or(0, |seating| seating.may_leave_at);
            [state.cools_until, state.may_join_at, may_leave_at]
        });
        cards.chain(self.lots.values().map(|lot| lot.bidding.closes_at)).collect()
    }

    fn nfts(&self) -> Vec<(Pubkey, Option<Pubkey>)> {
        let held_for = |card: &Card| (!in_wallet(card)).then_some(card.owner);
        self.cards.values().map(|card| (card.mint, held_for(card))).collect()
    }

    fn claims(&self, wallet: Pubkey) -> Vec<(&'static str, u64)> {
        let Some(Player { purse, credit_lamports, .. }) = self.player(wallet) else {
            return Vec::new();
        };
        vec![
            ("MST credit", purse.credit_mst),
            ("USDT credit", purse.credit_usdt),
            ("a deposit", *credit_lamports),
            ("mining rewards", purse.mining_owed),
            ("props", purse.props.iter().copied().map(u64::from).sum()),
        ]
    }

    fn check(&mut self, last: &Accepted) {
        self.check_vaults(last);
        self.check_supply(last);
        self.check_recycling(last);
        self.check_mining(last);
        self.check_fields();
    }

    fn leave(play: &mut Play<Self>) {
        exit::settle_all(play);
        exit::return_cards(play);
        play.thaw_players();
        exit::pay_all(play);
        if !play.is_abandoned() {
            exit::empty_treasury(play);
        }
    }
}

impl Zodiac {
    fn terms(&self) -> &Terms {
        &self.config.setup.terms
    }

    fn player(&self, wallet: Pubkey) -> Option<&Player> {
        self.players.values().find(|player| player.owner == wallet)
    }

    fn actor(&self, wallet: &Wallet) -> Actor {
        Actor { world: self.world.clone(), wallet: wallet.clone() }
    }

    fn anyone(&self, dice: &mut Dice) -> Actor {
        self.actor(self.stage.anyone(dice))
    }

    fn mostly(&self, wallet: Pubkey, dice: &mut Dice) -> Actor {
        self.actor(self.stage.mostly(wallet, dice))
    }
}

fn in_wallet(card: &Card) -> bool {
    matches!(card.state.place, Place::Wallet)
}

/// The extra eggs can also fall, which must release none a second time.
fn tuning(extra_eggs: u32, dice: &mut Dice) -> Tuning {
    Tuning {
        lots: dice.between(1..=6),
        lot_quiet_secs: dice.between(MINUTE..=2 * HOUR),
        extra_eggs: (extra_eggs + dice.between(0..=12)).saturating_sub(4),
        rate_lifetime_secs: dice.between(MINUTE..=100 * HOUR),
        recycling_cap_bps: dice.between(1..=1_000),
        recycling_min_cards: dice.between(1..=12),
        ..Tuning::default()
    }
}

impl From<zodiac_tests::Call> for Call {
    fn from(call: zodiac_tests::Call) -> Self {
        Self::new(&call.wallet, call.instruction)
    }
}
