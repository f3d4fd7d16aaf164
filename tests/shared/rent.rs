//! The rate of rent changes between a player's commitment and its settle.

use anchor_lang::solana_program::system_instruction::transfer;
use stargrid_tests::{Blueprint, address};
use trine_harness::{Engine, Options, Pubkey, Randomness, Sent, Wallet};
use trine_rules::modragon::Constants;
use trine_rules::modragon::Element::Fire;
use trine_rules::stargrid::Element::Water;
use trine_rules::stargrid::{Hex, Settings};
use trine_rules::zodiac::arena::FieldKind;
use trine_rules::zodiac::hatch::Incubator;
use zodiac::seeds;

/// Lamports a byte: the planned floor, mainnet's rate, and the rate that it can be reset to.
const RATES: [u64; 3] = [696, 5_080, 6_960];
const LITE: Options = Options { engine: Engine::Lite, seed: 0 };

/// A commitment that is ready for the keeper to settle.
struct Pending {
    /// Those to whom the settle returns lamports.
    wallets: Vec<Wallet>,
    keeper: Wallet,
    /// It holds the deposit.
    holder: Pubkey,
    settle: Box<dyn Fn() -> Vec<Sent>>,
}

fn zodiac() -> zodiac_tests::World {
    zodiac_tests::World::new(zodiac_tests::Plan { options: LITE, ..Default::default() })
}

fn lot(rate: u64) -> Pending {
    let world = zodiac();
    world.chain.set_rent(rate);
    let [opener, bidder] = world.actors();
    world.open_lot(1).signed_by(&opener.wallet).ok();
    bidder.bid(1, world.mst.units(200)).ok();
    world.chain.advance_to(world.lot(1).bidding.closes_at);
    Pending {
        wallets: vec![opener.wallet, bidder.wallet],
        keeper: world.game.keeper.clone(),
        holder: seeds::lot(1),
        settle: Box::new(move || vec![world.close_lot(1).send()]),
    }
}

fn egg(rate: u64) -> Pending {
    let world = zodiac();
    world.chain.set_rent(rate);
    let actor = world.actor();
    let egg = actor.win_egg();
    actor.start_hatch(egg, Incubator::General);
    world.ripen(egg);
    Pending {
        wallets: vec![actor.wallet],
        keeper: world.game.keeper.clone(),
        holder: egg,
        settle: Box::new(move || vec![world.hatch_egg(egg).send()]),
    }
}

fn challenge(rate: u64) -> Pending {
    let world = zodiac();
    let [(actor, card), _] = world.actors().map(|actor| {
        let card = actor.dragon(100);
        actor.join(card, FieldKind::Willful).ok();
        (actor, card)
    });
    world.chain.set_rent(rate);
    actor.challenge(card).ok();
    world.reveal(card);
    Pending {
        wallets: vec![actor.wallet],
        keeper: world.game.keeper.clone(),
        holder: seeds::challenge(&card),
        settle: Box::new(move || vec![world.settle_fight(card).send()]),
    }
}

fn stake_for_two_counters(rate: u64) -> Pending {
    let world = stargrid_tests::World::new(Blueprint { options: LITE, ..Blueprint::default() });
    world.chain.set_rent(rate);
    let pilot = world.pilot();
    let stake = pilot.next_stake();
    pilot.stake(Water, 2, u64::MAX).ok();
    Pending {
        wallets: vec![pilot.wallet],
        keeper: world.game.keeper.clone(),
        holder: stake,
        settle: Box::new(move || {
            (0..2).map(|index| world.mint_counter(stake, index).send()).collect()
        }),
    }
}

/// The target stands in open space, so its defeat closes a cell too.
fn fatal_attack(rate: u64) -> Pending {
    let settings = Settings { raider_bps: 10_000, base_damage: 100, ..Settings::default() };
    let blueprint = Blueprint { options: LITE, settings, ..Blueprint::default() };
    let world = stargrid_tests::World::new(blueprint);
    let [raider, target] = [0, 1].map(|q| {
        let pilot = world.pilot();
        pilot.log_in(pilot.login(pilot.new_counter(Water), Hex { q, s: 0 })).ok();
        pilot.prepay_en(100, 7).ok();
        pilot
    });
    world.begin(6);
    for pilot in [&raider, &target] {
        pilot.settle().ok();
        world.reveal_role(pilot.counter_mint()).ok();
    }
    world.chain.set_rent(rate);
    target.wait().walk(&[Hex { q: 0, s: 1 }]).ok();
    raider.wait().attack(&target).ok();
    let settle = world.reveal_attack(raider.key());
    Pending {
        holder: address::attack(raider.key()),
        wallets: vec![raider.wallet, target.wallet],
        keeper: world.game.keeper.clone(),
        settle: Box::new(move || {
            let sent = settle.send();
            assert!(sent.event::<stargrid::AttackSettled>().spoils.is_some());
            vec![sent]
        }),
    }
}

fn breeding(rate: u64) -> Pending {
    let world = modragon_tests::World::start(LITE, Randomness::Drand, Constants::default());
    world.chain.set_rent(rate);
    let breeder = world.breeder();
    let breeding = breeder.pair(breeder.miner(&[Fire]), breeder.miner(&[Fire]));
    world.fulfil_lay(breeding);
    Pending {
        wallets: vec![breeder.wallet],
        keeper: world.game.keeper.clone(),
        holder: breeding,
        settle: Box::new(move || vec![world.lay_when_due(breeding)]),
    }
}

/// At every pair of rates, and even if the players have emptied their wallets, the settle goes
/// through, and costs the keeper no more than the deposit has risen by.
fn settles_at_any_rate(commit: fn(u64) -> Pending) {
    let deposits = RATES.map(|rate| {
        let Pending { keeper, holder, .. } = commit(rate);
        (rate, keeper.chain.lamports(holder))
    });
    assert!(deposits.is_sorted_by(|low, high| low.1 < high.1), "the rate had no effect");
    for ((then, paid), (now, due)) in deposits.into_iter().flat_map(|a| deposits.map(|b| (a, b))) {
        for emptied in [false, true] {
            // Shown only if the test fails.
            println!("from {then} to {now} lamports a byte, wallets emptied: {emptied}");
            let Pending { wallets, keeper, settle, .. } = commit(then);
            for wallet in wallets.iter().filter(|_| emptied) {
                let everything = transfer(&wallet.key(), &keeper.key(), wallet.lamports());
                keeper.send_with(&[everything], &[wallet]).ok();
            }
            keeper.chain.set_rent(now);
            let before = keeper.lamports();
            let fees: u64 = settle().iter().map(|sent| sent.ok().fee).sum();
            let loss = (before - fees).checked_sub(keeper.lamports()).expect("no profit");
            assert!(loss <= due.saturating_sub(paid), "the keeper lost {loss} lamports");
            for left in wallets.iter().map(Wallet::lamports) {
                assert!(left == 0 || left >= keeper.chain.rent(0), "a wallet has {left} lamports");
            }
        }
    }
}

#[test]
fn a_lot_closes_after_rent_rises_or_falls() {
    settles_at_any_rate(lot);
}

#[test]
fn an_egg_hatches_after_rent_rises_or_falls() {
    settles_at_any_rate(egg);
}

#[test]
fn a_fight_settles_after_rent_rises_or_falls() {
    settles_at_any_rate(challenge);
}

#[test]
fn a_stakes_counters_are_minted_after_rent_rises_or_falls() {
    settles_at_any_rate(stake_for_two_counters);
}

#[test]
fn an_attack_settles_after_rent_rises_or_falls() {
    settles_at_any_rate(fatal_attack);
}

#[test]
fn a_breeding_lays_after_rent_rises_or_falls() {
    settles_at_any_rate(breeding);
}
