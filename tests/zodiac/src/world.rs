use std::cell::RefCell;
use std::rc::Rc;

use anchor_lang::system_program;
use trine_beacon::{Binding, Draw};
use trine_harness::{
    Chain, Game, Options, Program, Pubkey, Randomness, START_TIME, TestMint, Wallet, nft,
};
use trine_rules::time::TimeScale;
use trine_rules::zodiac::arena::{FieldKind, FieldState, Seat};
use trine_rules::zodiac::books::Books;
use trine_rules::zodiac::card::CardState;
use trine_rules::zodiac::money::Currency;
use trine_rules::zodiac::terms::{DEFAULT_OPENING_EGGS, Formula, Terms, Tuning};
use zodiac::state::{Card, Challenge, Egg, Field, Ledger, Lot, Player};
use zodiac::{Config, Launch, Settings, accounts, seeds};

use crate::Actor;

pub const PROGRAM: Program = Program { name: "zodiac", id: zodiac::ID };

/// How to set a world up.
#[derive(Clone, Copy)]
pub struct Plan {
    pub options: Options,
    pub randomness: Randomness,
    pub launch: Launch,
    pub tuning: Tuning,
    pub mst_decimals: u8,
    pub mst_program: Pubkey,
    pub usdt_decimals: u8,
}

impl Default for Plan {
    fn default() -> Self {
        Self {
            options: Options::default(),
            randomness: Randomness::default(),
            launch: Launch {
                formula: Formula::default(),
                time_scale: TimeScale::REAL,
                opening_eggs: DEFAULT_OPENING_EGGS,
                mining_starts_at: START_TIME,
            },
            tuning: Tuning::default(),
            mst_decimals: 9,
            mst_program: anchor_spl::token::ID,
            usdt_decimals: 6,
        }
    }
}

#[derive(Clone)]
pub struct World {
    pub chain: Chain,
    pub game: Game,
    pub mst: TestMint,
    pub usdt: TestMint,
    pub price_authority: Wallet,
    pub plan: Plan,
    /// Every actor's wallet, and every mint that a hatch was built for.
    pub(crate) wallets: Rc<RefCell<Vec<Pubkey>>>,
    pub(crate) mints: Rc<RefCell<std::collections::BTreeSet<Pubkey>>>,
}

impl Default for World {
    fn default() -> Self {
        Self::new(Plan::default())
    }
}

impl World {
    /// A game with its collection and fields, no airdrop and an empty mining vault.
    pub fn new(plan: Plan) -> Self {
        Self::on(Chain::start(&[PROGRAM], plan.options), plan)
    }

    /// The same, on a chain that has other programs too.
    pub fn on(chain: Chain, plan: Plan) -> Self {
        let world = Self::deployed_on(chain, plan);
        world.initialize().ok();
        let keeper = &world.game.keeper;
        let fields = FieldKind::ALL.map(|kind| world.create_field(kind).instruction);
        keeper.send(&[world.game.create_collection(keeper.key())]).ok();
        keeper.send(&fields).ok();
        world
    }

    /// The mints and the provider, with the game not yet initialised.
    pub fn before_launch(plan: Plan) -> Self {
        Self::deployed_on(Chain::start(&[PROGRAM], plan.options), plan)
    }

    fn deployed_on(chain: Chain, plan: Plan) -> Self {
        Self {
            game: Game::new(&chain, zodiac::ID, plan.randomness),
            mst: chain.create_mint_under(plan.mst_program, plan.mst_decimals),
            usdt: chain.create_mint(plan.usdt_decimals),
            price_authority: chain.wallet(),
            chain,
            plan,
            wallets: Rc::default(),
            mints: Rc::default(),
        }
    }

    /// A wallet with SOL, 100,000 MST, 100,000 USDT and a player account.
    pub fn actor(&self) -> Actor {
        let actor = self.newcomer();
        self.mst.give(actor.key(), self.mst.units(100_000));
        self.usdt.give(actor.key(), self.usdt.units(100_000));
        actor.open_player().ok();
        actor
    }

    pub fn actors<const N: usize>(&self) -> [Actor; N] {
        std::array::from_fn(|_| self.actor())
    }

    /// A wallet with nothing but SOL.
    pub fn newcomer(&self) -> Actor {
        let wallet = self.chain.wallet();
        self.wallets.borrow_mut().push(wallet.key());
        Actor { world: self.clone(), wallet }
    }

    pub fn settings(&self, tuning: Tuning) -> Settings {
        Settings { tuning, price_authority: self.price_authority.key() }
    }

    /// Changes the tuning, waiting out the delay.
    pub fn retune(&self, tuning: Tuning) {
        self.game.change_settings(&self.settings(tuning), &self.game.shared_settings());
    }

    pub fn terms(&self) -> Terms {
        self.chain.get::<Config>(self.game.config).setup.terms
    }

    pub fn books(&self) -> Books {
        self.chain.get::<Ledger>(seeds::ledger()).books
    }

    pub fn card(&self, mint: Pubkey) -> CardState {
        self.chain.get::<Card>(seeds::card(&mint)).state
    }

    /// In thousandths.
    pub fn attack(&self, mint: Pubkey) -> u64 {
        self.card(mint).stats.attack_milli
    }

    pub fn lot(&self, number: u64) -> Lot {
        self.chain.get(seeds::lot(number))
    }

    pub fn field(&self, kind: FieldKind) -> FieldState {
        self.chain.get::<Field>(seeds::field(kind)).state
    }

    pub fn seats(&self, kind: FieldKind) -> Vec<Seat> {
        let data = self.chain.account(seeds::field(kind)).expect("a field").data;
        data[Field::SEATS_AT..]
            .chunks(size_of::<Seat>())
            .map(bytemuck::pod_read_unaligned)
            .collect()
    }

    pub fn challenge(&self, mint: Pubkey) -> Challenge {
        self.chain.get(seeds::challenge(&mint))
    }

    pub fn egg_draw(&self, egg: Pubkey) -> Option<Draw> {
        Some(self.chain.find::<Egg>(egg)?.incubation?.draw)
    }

    pub fn token(&self, currency: Currency) -> &TestMint {
        match currency {
            Currency::Mst => &self.mst,
            Currency::Usdt => &self.usdt,
        }
    }

    /// Every card that exists.
    pub fn cards(&self) -> Vec<Card> {
        self.mints.borrow().iter().filter_map(|mint| self.chain.find(seeds::card(mint))).collect()
    }

    /// Checks the books against the vaults, and each total against its parts.
    #[track_caller]
    pub fn assert_solvent(&self) {
        let (books, cards) = (self.books(), self.cards());
        assert_eq!(
            self.chain.tokens_in(seeds::mst_vault()),
            books.mst.owed().unwrap(),
            "the MST vault"
        );
        assert_eq!(
            self.chain.tokens_in(seeds::usdt_vault()),
            books.usdt.owed().unwrap(),
            "the USDT vault"
        );

        let wallets = self.wallets.borrow();
        let players: Vec<Player> =
            wallets.iter().filter_map(|wallet| self.chain.find(seeds::player(wallet))).collect();
        let total = |part: fn(&Player) -> u64| players.iter().map(part).sum::<u64>();
        assert_eq!(total(|player| player.purse.credit_mst), books.mst.credits);
        assert_eq!(total(|player| player.purse.credit_usdt), books.usdt.credits);

        let lots = (1..=books.eggs.lots_opened)
            .filter_map(|number| self.chain.find::<Lot>(seeds::lot(number)));
        let challenges = cards
            .iter()
            .filter_map(|card| self.chain.find::<Challenge>(seeds::challenge(&card.mint)));
        let held = lots
            .map(|lot| lot.bidding.top_bid)
            .chain(challenges.map(|challenge| challenge.bout.fee));
        assert_eq!(held.sum::<u64>(), books.mst.held);

        let mine = books.mine;
        assert_eq!(cards.len() as u64, mine.cards);
        assert_eq!(
            cards.iter().map(|card| card.state.stats.attack_milli).sum::<u64>(),
            mine.pool.weight
        );
        let on_cards: u64 = cards.iter().map(|card| mine.pool.owed(&card.state.share)).sum();
        let accounted =
            on_cards + total(|player| player.purse.mining_owed) + mine.paid + mine.forfeited;
        let fractions =
            mine.pool.emitted.checked_sub(accounted).expect("no more owed than was mined");
        assert!(
            fractions <= self.mints.borrow().len() as u64,
            "{fractions} base units are nobody's"
        );
    }

    pub(crate) fn till(&self, currency: Currency, wallet: Pubkey) -> accounts::Till {
        let token = self.token(currency);
        accounts::Till {
            currency_mint: token.address,
            vault: if currency == Currency::Mst { seeds::mst_vault() } else { seeds::usdt_vault() },
            wallet_tokens: token.account(wallet),
            token_program: token.program,
        }
    }

    pub(crate) fn mining_till(&self, wallet: Pubkey) -> accounts::Till {
        accounts::Till { vault: seeds::mining_vault(), ..self.till(Currency::Mst, wallet) }
    }

    pub(crate) fn custody(&self, mint: Pubkey, wallet: Pubkey) -> accounts::Custody {
        accounts::Custody {
            nft_mint: mint,
            nft_token: nft::token_address(mint, wallet),
            escrow: trine_common::seeds::escrow(&zodiac::ID, &mint),
            nft_token_program: anchor_spl::token::ID,
        }
    }

    /// The card's recorded owner. As with every verb's look-ups, a missing account is left for the
    /// program to refuse.
    pub(crate) fn owner_of(&self, mint: Pubkey) -> Pubkey {
        self.chain.find::<Card>(seeds::card(&mint)).map_or(system_program::ID, |card| card.owner)
    }

    pub(crate) fn field_of(&self, mint: Pubkey) -> Option<Pubkey> {
        let card = self.chain.find::<Card>(seeds::card(&mint))?;
        Some(seeds::field(card.state.seating().ok()?.field))
    }

    pub(crate) fn any_field_of(&self, mint: Pubkey) -> Pubkey {
        self.field_of(mint).unwrap_or(seeds::field(FieldKind::Willful))
    }

    /// The account of a draw's round, if that has been posted.
    pub(crate) fn posted_round(&self, draw: &Draw) -> Option<Pubkey> {
        let Binding::Round { round } = draw.binding else { return None };
        let address = trine_common::seeds::round(&zodiac::ID, &draw.provider, round);
        self.chain.find::<zodiac::Round>(address).map(|_| address)
    }
}
