//! The market, beside all three games. The games are the outside world here: they change NFTs and
//! settings without telling it.

mod checks;
mod exit;
mod orders;
mod outside;

use std::cell::RefCell;

use market::{Config, Listing, Offer, Stall, seeds};
use market_tests::{GAMES, Player, World};
use trine_beacon::Draw;
use trine_harness::{Pubkey, days};
use trine_rules::market::{Game, Kind};

use crate::dice::Dice;
use crate::mirror::{Table, decode, track, track_one};
use crate::play::Play;
use crate::stage::{Setting, Stage};
use crate::subject::{Accepted, Action, Subject, actions};

const WALLETS: usize = 4;
/// Of the games' shared actions, those that the market has or that wallets send.
const SHARED: [&str; 16] = [
    "wait",
    "wait_for_deadline",
    "set_paused",
    "nominate_authority",
    "accept_authority",
    "transfer_nft",
    "burn_nft",
    "transfer_tokens",
    "burn_tokens",
    "give_to_vault",
    "close_token_account",
    "freeze",
    "thaw",
    "approve",
    "move_as_delegate",
    "freeze_as_delegate",
];

pub struct Market {
    world: World,
    stage: Stage,
    players: Table<Player>,
    /// Every mint that a game has made, or has been asked to.
    mints: RefCell<Table<Game>>,
    /// The address of each egg's or dragon's record. Deriving it each time would be most of a run.
    creatures: RefCell<Table<Pubkey>>,
    config: Config,
    stalls: Table<Stall>,
    listings: Table<Listing>,
    offers: Table<Offer>,
    memory: checks::Memory,
}

impl Subject for Market {
    type Settings = ();

    const NAME: &str = "market";
    const ACTIONS: &[Action<Self>] = &actions!(Self::{
        list 130 Commitment, reprice 30 Commitment, delist 40, buy 130 Purchase, claim_proceeds 70,
        make_offer 110 Commitment, cancel_offer 35, accept_offer 130 Sale,
        accept_card_offer 50 Sale, claim_nft 90, withdraw_fees 15 Studio, claim_royalties 15,

        buy_egg 25 Outside, hatch 20 Outside, station_or_recall 15 Outside, breed 10 Outside,
        log_in_or_out 20 Outside, settle_role 10 Outside, set_royalty 4 Outside,
        apply_royalty 10 Outside,
    });

    fn shares(action: &str) -> bool {
        SHARED.contains(&action)
    }

    fn start(setting: Setting, _: &mut Dice) -> Self {
        let world = World::start(setting.options, setting.randomness);
        let players = world.players::<WALLETS>();
        let mints = players.iter().enumerate().flat_map(outside::first_nfts).collect();
        // Zodiac's own vault is paid when a card is sold to an offer.
        let vaults = GAMES.map(seeds::vault).into_iter().chain([zodiac::seeds::mst_vault()]);
        let mut stage = Stage::new(
            &world.modragon.game,
            setting,
            players.iter().map(|player| player.wallet.clone()).collect(),
            GAMES.map(|game| world.currency(game)).into(),
            vaults.collect(),
        );
        // The market is governed by the same instructions as a game.
        (stage.games[0].id, stage.games[0].config) = (market::ID, world.config);
        Self {
            players: players.into_iter().map(|player| (player.key(), player)).collect(),
            mints: RefCell::new(mints),
            creatures: RefCell::default(),
            config: world.chain.get(world.config),
            stalls: Table::new(),
            listings: Table::new(),
            offers: Table::new(),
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
        track_one(&mut self.config, data);
        let trine_common::Governance { authority, nominee, paused } = self.config.governance;
        let office = &mut self.stage.office;
        (office.authority, office.nominee, office.paused) = (authority, nominee, paused);
        track(&mut self.stalls, address, data);
        track(&mut self.listings, address, data);
        track(&mut self.offers, address, data);
    }

    fn settings(&self, _: &mut Dice) {}

    /// The market has no draws of its own.
    fn draws(&self) -> Vec<(Pubkey, Draw)> {
        Vec::new()
    }

    fn deadlines(&self) -> Vec<i64> {
        let eggs =
            self.mints.borrow().keys().filter_map(|&mint| self.egg_closes_at(mint)).collect();
        // Waiting for a distant expiry would outlast every other offer, and every egg's draw.
        let expiries = self.offers.values().map(|offer| offer.state.expires_at);
        [eggs, Vec::from_iter(expiries.filter(|&at| at <= self.stage.now() + days(1)))].concat()
    }

    fn nfts(&self) -> Vec<(Pubkey, Option<Pubkey>)> {
        let listed = self.listings.values().filter(|it| !it.state.sold);
        let won = self.offers.values().filter(|it| it.state.filled);
        let mut held = Table::new();
        for (mint, wallet) in
            listed.map(|it| (it.mint, it.seller)).chain(won.map(|it| (it.mint, it.buyer)))
        {
            assert!(held.insert(mint, wallet).is_none(), "two orders claim one NFT");
        }
        let mints = self.mints.borrow();
        let minted = mints.keys().filter(|mint| self.stage.mirror.supplies.contains_key(mint));
        minted.map(|mint| (*mint, held.get(mint).copied())).collect()
    }

    fn claims(&self, wallet: Pubkey) -> Vec<(&'static str, u64)> {
        let listings = || self.listings.values().filter(|it| it.seller == wallet);
        let offers = || self.offers.values().filter(|it| it.buyer == wallet);
        vec![
            ("a listing", listings().count() as u64),
            ("an offer", offers().count() as u64),
            ("proceeds", listings().filter(|it| it.state.sold).map(checks::proceeds).sum()),
            ("an NFT that it had won", offers().filter(|it| it.state.filled).count() as u64),
        ]
    }

    fn check(&mut self, last: &Accepted) {
        self.check_sales(last);
        self.check_books(last);
        self.remember();
    }

    fn leave(play: &mut Play<Self>) {
        exit::leave(play);
    }
}

impl Market {
    /// One of a game's accounts, from the mirror.
    fn read<T: anchor_lang::Discriminator + anchor_lang::AnchorDeserialize>(
        &self,
        address: Pubkey,
    ) -> Option<T> {
        decode(&self.stage.mirror.accounts.get(&address)?.data)
    }

    fn creature(&self, mint: Pubkey) -> Option<modragon::Creature> {
        let mut creatures = self.creatures.borrow_mut();
        self.read(*creatures.entry(mint).or_insert_with(|| modragon::seeds::creature(&mint)))
    }

    /// An egg whose record has closed passes for a dragon, and is left for the program to refuse.
    fn kind_of(&self, mint: Pubkey) -> Kind {
        match self.mints.borrow()[&mint] {
            Game::Zodiac => Kind::Card,
            Game::Stargrid => Kind::Counter,
            Game::Modragon if self.creature(mint).is_some_and(|it| it.dragon.is_none()) => {
                Kind::Egg
            }
            Game::Modragon => Kind::Dragon,
        }
    }

    fn dragons_config(&self) -> modragon::Config {
        self.read(self.world.modragon.game.config).expect("MODragon's config")
    }

    fn egg_closes_at(&self, mint: Pubkey) -> Option<i64> {
        self.mints.borrow().get(&mint).filter(|&&game| game == Game::Modragon)?;
        Some(self.creature(mint)?.draw?.due_at - i64::from(self.dragons_config().shared.lead_secs))
    }

    fn anyone(&self, dice: &mut Dice) -> &Player {
        &self.players[&self.stage.anyone(dice).key()]
    }

    fn mostly(&self, wallet: Pubkey, dice: &mut Dice) -> &Player {
        &self.players[&self.stage.mostly(wallet, dice).key()]
    }

    /// Mostly an NFT in a player's wallet, of a kind that `fits`, with mostly its holder.
    fn held(&self, dice: &mut Dice, fits: impl Fn(Kind) -> bool) -> Option<(Pubkey, &Player)> {
        let (any, mirror) = (dice.careless(), &self.stage.mirror);
        let owners = self.stage.owners.iter().map(|(mint, owner)| (*mint, *owner));
        let (mint, owner) = dice.choose(owners.filter(|&(mint, owner)| {
            let in_wallet = self.players.contains_key(&owner) && mirror.balance(mint, owner) == 1;
            any || (in_wallet && fits(self.kind_of(mint)))
        }))?;
        Some((mint, self.mostly(owner, dice)))
    }
}
