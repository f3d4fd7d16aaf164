use stargrid::{AttackSettled, RoleDrawn};
use stargrid_tests::{Blueprint, Pilot, World, address};
use trine_harness::{Chain, Pubkey, days, nft};
use trine_rules::stargrid::Element::{self, Earth, Water};
use trine_rules::stargrid::{Hex, PlanetTerms, Role, Settings};

use super::{Cast, shared};

const NAMES: [&str; 3] = ["Alice", "Bob", "Carol"];
const ELEMENTS: [Element; 3] = [Water, Water, Earth];
/// What each pilot is given of each LP token.
const LP_UNITS: u64 = 25_000_000;
const CAROLS_PLANET: Hex = Hex { q: 2, s: 0 };
const PLANET_PRICE: u64 = 1_000;

pub struct Players {
    world: World,
    pilots: [Pilot; 3],
}

impl Cast for Players {
    fn gather() -> Box<dyn Cast> {
        // Every Counter becomes a raider, and its first blow is a defeat.
        let settings = Settings { raider_bps: 10_000, base_damage: 100, ..Settings::default() };
        let world = World::new(Blueprint { settings, ..Blueprint::default() });
        Box::new(Self { pilots: NAMES.map(|_| world.pilot()), world })
    }

    fn chain(&self) -> &Chain {
        &self.world.chain
    }

    fn play(&self) {
        let Self { world, pilots: pilots @ [alice, bob, carol] } = self;
        for (q, (pilot, element)) in (0..).zip(pilots.iter().zip(ELEMENTS)) {
            pilot.log_in(pilot.login(pilot.new_counter(element), Hex { q, s: 0 })).ok();
        }
        carol.set_trust(alice.key(), true).ok();
        carol.stake(Earth, 1, u64::MAX).ok();
        carol.wait().walk(&[Hex { q: 3, s: 0 }]).ok();

        world.begin(8);
        for pilot in pilots {
            pilot.settle().ok();
            pilot.prepay_en(100, 7).ok();
        }
        world.open_planet_market(world.token(Water)).ok();
        carol.list_planet(CAROLS_PLANET, PLANET_PRICE).ok();
        let (expires_at, hex) = (world.chain.now() + days(30), Some(CAROLS_PLANET));
        let terms =
            PlanetTerms { price: PLANET_PRICE, expires_at, min_land: 1, element: None, hex };
        bob.offer_for_planet(0, terms).ok();
        world.reveal_role(alice.counter_mint()).ok();
        alice.attack(bob).ok();
        world.game.fulfil(address::attack(alice.key()), &world.attack(alice.key()).draw);
        shared::explain_a_pause(&world.game);
        shared::announce(&world.game, &world.grid().settings);
    }

    fn play_on(&self, note: &mut dyn FnMut(&str, u64)) {
        let Self { world, pilots: pilots @ [alice, bob, carol] } = self;
        let draw = world.attack(alice.key()).draw;
        let round = shared::posted_round(&world.game, &draw);
        let settled: AttackSettled = world.settle_attack(alice.key(), round).ok().event();
        assert!(settled.spoils.is_some() && bob.state().session.is_none());
        shared::repost_round(&world.game, &draw);
        note("WATER that Alice looted", alice.state().on_hold.water);
        note("bLIGHT that Alice looted", alice.state().on_hold.fuel(Water).bridged);
        note("bLIGHT that Bob kept", bob.state().on_hold.fuel(Water).bridged);
        let drawn: RoleDrawn = world.reveal_role(carol.counter_mint()).ok().event();
        assert_eq!(drawn.role, Role::Raider);

        if world.chain.exists(bob.planet_offer(0)) {
            assert_eq!(world.cell(CAROLS_PLANET).map(|cell| cell.price), Some(PLANET_PRICE));
            carol.accept_planet_offer(bob.planet_offer(0), CAROLS_PLANET, PLANET_PRICE).ok();
            let before = world.token(Water).balance(carol.key());
            carol.claim_planet_proceeds().ok();
            note("Carol's proceeds", world.token(Water).balance(carol.key()) - before);
        }

        let unminted = address::stake(carol.key(), 1);
        world.mint_counter(unminted, 0).ok();
        assert!(nft::is_held_by(&world.chain, address::counter_mint(unminted, 0), carol.key()));
        carol.set_trust(alice.key(), false).ok();

        world.chain.advance(days(90));
        world.close_trust(alice.key(), carol.key()).ok();
        alice.log_out().ok();
        bob.reclaim(first_counter(bob)).ok();
        carol.log_out().ok();
        carol.unstake_by_time(unminted).ok();
        for ((name, pilot), element) in NAMES.into_iter().zip(pilots).zip(ELEMENTS) {
            let (token, counter) = (world.token(element), first_counter(pilot));
            let before = token.balance(pilot.key());
            pilot.withdraw(element).ok();
            pilot.unstake_by_time(address::stake(pilot.key(), 0)).ok();
            assert_eq!(world.pool(element).lp.balance(pilot.key()), LP_UNITS);
            assert!(nft::is_held_by(&world.chain, counter, pilot.key()));
            note(&format!("{name}'s earnings"), token.balance(pilot.key()) - before);
            note(&format!("{name}'s Counter's size"), world.counter(counter).state.size);
            note(&format!("{name}'s lamports"), pilot.wallet.lamports());
        }
        assert_eq!(Element::ALL.map(|it| world.chain.tokens_in(address::vault(it))), [0, 0]);
        shared::apply(&world.game, first_counter(alice));
        shared::pause_again(&world.game);
    }
}

fn first_counter(pilot: &Pilot) -> Pubkey {
    address::counter_mint(address::stake(pilot.key(), 0), 0)
}
