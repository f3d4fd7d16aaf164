//! Seeded random histories, played on the program and on a plain model, must pay the same.

mod model;
mod moves;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use trine_harness::{Engine, Options};

use crate::scenes::*;
use model::{Model, Purse, Seen};

const PLAYERS: usize = 5;
const STEPS: usize = 500;

/// An attack that the chain has yet to settle.
struct Pending {
    attacker: usize,
    target: usize,
    fatal: bool,
    /// Whether nobody will settle it.
    expires: bool,
    /// Whether the model has applied it.
    applied: bool,
}

struct History {
    world: World,
    pilots: Vec<Pilot>,
    /// Each pilot's WATER and EARTH Counter.
    counters: Vec<[Pubkey; 2]>,
    opening_purses: Vec<Purse>,
    pending: Vec<Pending>,
    model: Model,
    rng: ChaCha8Rng,
}

fn purse(tokens: Tokens) -> Purse {
    [tokens.blight, tokens.bdark, tokens.water, tokens.earth]
}

fn wallet_purse(pilot: &Pilot) -> Purse {
    let world = &pilot.world;
    [&world.blight, &world.bdark, world.token(WATER), world.token(EARTH)]
        .map(|token| token.balance(pilot.key()))
}

impl History {
    fn new(options: Options, seen: Seen) -> Self {
        // Fast growth makes land the limit, and so marks matter, within days.
        let (driver_growth, counter_growth) = (3_000_000, 4_000_000);
        let pace =
            Pace { driver_growth, counter_growth, planet_growth: 300_000, ..Pace::default() };
        let world = World::new(Blueprint { options, pace, ..raiding(Randomness::Drand, 60) });
        let pilots: Vec<_> = (0..PLAYERS).map(|_| world.pilot()).collect();
        world.open_planet_market(&world.stable).ok();
        pilots.iter().for_each(|pilot| world.stable.give(pilot.key(), world.stable.units(1_000)));
        Self {
            counters: pilots
                .iter()
                .map(|pilot| Element::ALL.map(|element| pilot.new_counter(element)))
                .collect(),
            opening_purses: pilots.iter().map(wallet_purse).collect(),
            pending: Vec::new(),
            model: Model::new(PLAYERS, pace, seen),
            rng: ChaCha8Rng::seed_from_u64(options.seed),
            world,
            pilots,
        }
    }

    fn run(mut self) -> Seen {
        for _ in 0..STEPS {
            let wait = match self.rng.random_range(0..100) {
                0 => days(self.rng.random_range(2..20)),
                1..5 => {
                    self.world.start_of(self.model.period + 1)
                        - self.world.chain.now()
                        - self.rng.random_range(0..2)
                }
                _ => minutes(self.rng.random_range(0..150)),
            };
            self.world.chain.advance(wait);
            self.follow_clock();
            self.play_one_move();
        }
        while !self.pending.is_empty() {
            self.settle_attack(0);
        }
        self.world.chain.advance(days(365));
        self.follow_clock();
        self.compare_everything();
        self.model.seen
    }

    /// A defeat belongs to the period of its attack, so the model applies it before moving on.
    fn follow_clock(&mut self) {
        let period = self.world.period();
        while self.model.period < period {
            for attack in self.pending.iter_mut().filter(|attack| attack.fatal && !attack.applied) {
                self.model.defeat(attack.attacker, attack.target);
                attack.applied = true;
            }
            self.model.next_period();
        }
    }

    fn settle_attack(&mut self, index: usize) {
        let wallet = self.pilots[self.pending[index].attacker].key();
        if self.pending[index].expires {
            let expires_at = self.world.attack(wallet).draw.due_at + days(30);
            self.world.chain.advance_to(expires_at.max(self.world.chain.now()));
            self.follow_clock();
            self.world.expire_attack(wallet).ok();
            self.pending.remove(index);
            self.model.seen.expiries += 1;
            return;
        }
        let settle = self.world.reveal_attack(wallet);
        self.follow_clock();
        let Pending { attacker, target, fatal, applied, .. } = self.pending.remove(index);
        assert_eq!(settle.ok().event::<stargrid::AttackSettled>().spoils.is_some(), fatal);
        if fatal && !applied {
            self.model.defeat(attacker, target);
        }
        if fatal {
            self.model.release_totals(target);
        }
    }

    /// For a player whom the chain has just settled.
    #[track_caller]
    fn compare_player(&self, who: usize) {
        let (state, person) = (self.pilots[who].state(), &self.model.people[who]);
        assert_eq!([state.earned.water, state.earned.earth], person.earned);
        assert_eq!((state.driver_size, purse(state.on_hold)), (person.driver, person.on_hold));
        assert_eq!(self.world.player(self.pilots[who].key()).proceeds, person.proceeds);
        let sizes = self.counters[who].map(|mint| self.world.counter(mint).state.size);
        assert_eq!(sizes, person.counters);
        let gained = [0, 0, person.withdrawn[0], person.withdrawn[1]];
        let expected = [0, 1, 2, 3]
            .map(|token| self.opening_purses[who][token] + gained[token] - person.spent[token]);
        assert_eq!(wallet_purse(&self.pilots[who]), expected);
    }

    fn compare_everything(&self) {
        let mut land = PerElement::default();
        for (who, pilot) in self.pilots.iter().enumerate() {
            pilot.settle().ok();
            self.compare_player(who);
            for element in Element::ALL {
                land[element] += pilot.state().holdings.land[element];
            }
        }
        for (&hex, planet) in &self.model.planets {
            let cell = self.world.cell(hex).unwrap();
            assert_eq!(cell.owner, self.pilots[planet.owner].key());
            let on_chain = cell.planet.unwrap();
            assert_eq!((on_chain.element, on_chain.size), (planet.element, planet.size));
        }
        for row in self.world.ledger() {
            assert_eq!(purse(row.burned), self.model.total(row.number), "period {}", row.number);
        }
        let books = self.world.books();
        assert_eq!(books.land, land);
        assert_eq!(self.world.token(WATER).supply(), books.minted.water - books.burned.water);
        assert_eq!(self.world.token(EARTH).supply(), books.minted.earth - books.burned.earth);
    }
}

fn play(engine: Engine, seeds: std::ops::Range<u64>) -> Seen {
    let seen = seeds.fold(Seen::default(), |seen, seed| {
        println!("seed {seed}");
        History::new(Options { engine, seed }, seen).run()
    });
    println!("{seen:?}");
    seen
}

#[test]
fn the_program_pays_what_the_model_pays() {
    let seen = play(Engine::Lite, 1..9);
    let Seen { land_bound, trusted, part_filled, marks, logouts, defeats, .. } = seen;
    assert!(
        [land_bound, trusted, part_filled, marks, logouts, defeats]
            .iter()
            .all(|&count| count >= 20)
    );
    assert!([seen.late_defeats, seen.expiries, seen.declines].iter().all(|&count| count >= 3));
    let sales = [seen.sales, seen.growing_sold, seen.marked_sold, seen.sold_to_marker];
    assert!(sales.iter().all(|&count| count >= 3));
}

#[test]
fn it_does_so_on_a_validators_bank_too() {
    assert!(play(Engine::Bank, 0..1).defeats > 0);
}
