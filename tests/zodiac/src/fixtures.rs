//! Short ways to the positions that tests start from.

use anchor_lang::AccountSerialize;
use bytemuck::Zeroable;
use trine_harness::Pubkey;
use trine_rules::pool::Rate;
use trine_rules::zodiac::arena::{Arena, FieldKind, Seat};
use trine_rules::zodiac::books::Purse;
use trine_rules::zodiac::card::{Grade, MILLI, Stats};
use trine_rules::zodiac::hatch::Incubator;
use trine_rules::zodiac::mining::{BLOCK_SECS, MST_PER_BLOCK};
use trine_rules::zodiac::shop::Prop;
use zodiac::events::{CardHatched, FightSettled};
use zodiac::seeds;
use zodiac::state::{Card, Field, Ledger, space};

use crate::{Actor, World};

/// A level 1 card with a whole-number attack.
pub fn stats(sign: u8, grade: Grade, attack: u64) -> Stats {
    Stats { sign, grade, level: 1, attack_milli: attack * MILLI }
}

impl Actor {
    /// Wins an egg at auction, which takes an hour.
    pub fn win_egg(&self) -> Pubkey {
        let world = &self.world;
        let number = world.books().eggs.lots_opened + 1;
        world.open_lot(number).ok();
        self.bid(number, world.mst.units(200)).ok();
        world.chain.advance_to(world.lot(number).bidding.closes_at);
        world.close_lot(number).ok();
        self.egg(number)
    }

    /// Buys an incubator and a cradle and uses both, in one transaction.
    pub fn start_hatch(&self, egg: Pubkey, incubator: Incubator) {
        let calls = [
            self.buy_props(incubator.prop(), 1),
            self.buy_props(Prop::Cradle, 1),
            self.incubate(egg, incubator),
            self.use_cradle(egg),
        ];
        self.wallet.send(&calls.map(|call| call.instruction)).ok();
    }

    /// Wins an egg and hatches it. Returns the card's mint.
    pub fn hatch_card(&self) -> Pubkey {
        let egg = self.win_egg();
        self.start_hatch(egg, Incubator::General);
        self.world.hatch(egg).mint
    }

    /// Claims the wallet's egg from the airdrop and starts its hatch. Returns the egg.
    pub fn start_airdrop(&self, rank: u32, proof: Vec<[u8; 32]>) -> Pubkey {
        self.claim_airdrop(rank, proof).ok();
        self.start_hatch(self.egg(0), Incubator::General);
        self.egg(0)
    }

    /// Hatches a card, and then writes `stats` into its account.
    pub fn card_with(&self, stats: Stats) -> Pubkey {
        let mint = self.hatch_card();
        self.world.set_stats(mint, stats);
        mint
    }

    /// A Gold dragon of level 1, whose ceiling is 7,200.
    pub fn dragon(&self, attack: u64) -> Pubkey {
        self.card_with(stats(12, Grade::Gold, attack))
    }

    /// Buys one prop, for the next call to use.
    pub fn with(&self, prop: Prop) -> &Self {
        self.buy_props(prop, 1).ok();
        self
    }
}

impl World {
    /// Waits for an incubating egg's randomness and delivers it.
    pub fn ripen(&self, egg: Pubkey) {
        self.game.fulfil(egg, &self.egg_draw(egg).expect("an incubating egg"));
    }

    pub fn hatch(&self, egg: Pubkey) -> CardHatched {
        self.ripen(egg);
        self.hatch_egg(egg).ok().event()
    }

    /// Waits for the randomness of a card's challenge and delivers it.
    pub fn reveal(&self, mint: Pubkey) {
        self.game.fulfil(seeds::challenge(&mint), &self.challenge(mint).draw);
    }

    pub fn fight(&self, mint: Pubkey) -> FightSettled {
        self.reveal(mint);
        self.settle_fight(mint).ok().event()
    }

    /// Gives a card in a wallet the stats that luck or long play could have, and the weight to match.
    pub fn set_stats(&self, mint: Pubkey, stats: Stats) {
        let (mut card, mut ledger) =
            (self.chain.get::<Card>(seeds::card(&mint)), self.chain.get::<Ledger>(seeds::ledger()));
        let rate = Rate { amount: self.mst.units(MST_PER_BLOCK), every_secs: BLOCK_SECS };
        let pool = &mut ledger.books.mine.pool;
        pool.accrue(self.chain.now(), rate, self.plan.launch.time_scale);
        pool.reweigh(&mut card.state.share, stats.attack_milli).unwrap();
        card.state.stats = stats;
        self.write(seeds::card(&mint), &card, space::<Card>(), &[]);
        self.write(seeds::ledger(), &ledger, space::<Ledger>(), &[]);
    }

    /// Seats `count` more cards, each of another wallet, by running the rules here and writing the
    /// accounts. The cards have no NFTs, which a fight never reads. Returns their mints.
    pub fn crowd(
        &self,
        kind: FieldKind,
        count: usize,
        stats: Stats,
        shielded: impl Fn(usize) -> bool,
    ) -> Vec<Pubkey> {
        let (terms, now) = (self.terms(), self.chain.now());
        let (mut field, mut ledger) = (
            self.chain.get::<Field>(seeds::field(kind)),
            self.chain.get::<Ledger>(seeds::ledger()),
        );
        let (mut seats, mut purse) =
            (self.seats(kind), Purse { props: [u32::MAX; 6], ..Purse::default() });
        let seat = |index| {
            let (mint, owner) = (self.chain.random_bytes(), self.chain.random_bytes());
            let mut state = ledger.books.mine.add_card(stats, &terms, now).unwrap();
            seats.resize(field.state.seats_after_join().unwrap() as usize, Seat::zeroed());
            let mut arena = Arena { field: &mut field.state, seats: &mut seats };
            arena.join(&mut state, mint, owner, &terms, now).unwrap();
            if shielded(index) {
                arena.shield(&mut state, &mut purse, &terms.formula).unwrap();
            }
            let card = Card::new(owner.into(), mint.into(), state, false);
            self.write(seeds::card(&card.mint), &card, space::<Card>(), &[]);
            card.mint
        };
        let mints: Vec<_> = (0..count).map(seat).collect();
        self.mints.borrow_mut().extend(&mints);
        self.write(seeds::field(kind), &field, Field::SEATS_AT, bytemuck::cast_slice(&seats));
        self.write(seeds::ledger(), &ledger, space::<Ledger>(), &[]);
        mints
    }

    fn write(&self, address: Pubkey, contents: &impl AccountSerialize, space: usize, tail: &[u8]) {
        let mut data = Vec::new();
        contents.try_serialize(&mut data).unwrap();
        data.resize(space, 0);
        data.extend_from_slice(tail);
        self.chain.set_data(address, zodiac::ID, data);
    }
}
