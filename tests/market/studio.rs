use market_tests::{Market, PROGRAM};
use trine_harness::{Chain, Options, Program, Randomness};

use crate::prelude::*;

#[test]
fn only_the_upgrade_authority_sets_the_market_up_and_a_stall_opens_once() {
    let world = World::deployed(Options::default(), Randomness::Drand);
    let (stranger, gem) = (world.chain.wallet(), world.currency_of(DRAGONS));
    let initialize = world.initialize();
    initialize.signed_by(&stranger).refused(Shared::NotUpgradeAuthority);
    let program_data = initialize.instruction.accounts[2].pubkey;
    let copy = world.chain.lookalike(program_data);
    initialize.swap(program_data, copy).refused(Shared::NotUpgradeAuthority);
    initialize.ok();
    initialize.send().failed_with("already in use");

    let open = world.open_stall(DRAGONS, &gem);
    open.signed_by(&stranger).refused(Shared::NotAuthority);
    world.open_stall(DRAGONS, &world.zodiac.mst).refused(Refusal::WrongCurrency);
    open.swap(seeds::stall(DRAGONS), seeds::stall(Game::Zodiac)).refused(Shared::WrongAddress);
    open.swap(world.modragon.game.config, stranger.key()).refused(Refusal::WrongGameAccount);
    open.ok();
    open.send().failed_with("already in use");
    assert_eq!(world.stall(DRAGONS).program, modragon::ID);
}

#[test]
fn the_market_runs_beside_one_game() {
    let programs = [PROGRAM, Program { name: "modragon", id: modragon::ID }];
    let chain = Chain::start(&programs, Options::default());
    let (market, currency) = (Market::on(&chain), chain.create_mint(6));
    let game = trine_harness::Game::new(&chain, modragon::ID, Randomness::Drand);
    let modragon = modragon_tests::World { chain, game, currency };
    modragon.launch(Default::default());
    market.initialize().ok();
    market.open_stall(DRAGONS, &modragon.currency).ok();
    market.open_stall(Game::Zodiac, &modragon.currency).refused(Refusal::WrongGameAccount);

    let breeders = [modragon.breeder(), modragon.breeder()];
    let [alice, bob] = breeders.each_ref().map(|breeder| market.trader(&breeder.wallet));
    let mint = breeders[0].egg(Quality::Common);
    alice.list(mint, PRICE).ok();
    bob.buy(alice.listing(mint)).ok();
    assert!(bob.holds(mint));
}

#[test]
fn the_studio_withdraws_its_fees_and_nothing_else() {
    let world = World::default();
    let [alice, bob, till] = world.players();
    bob.buy(listed(&alice, Kind::Dragon).1).ok();
    bob.offer(any(Kind::Egg), PRICE);
    let (before, withdraw) =
        (till.balance(DRAGONS), |amount| world.withdraw_fees(DRAGONS, till.key(), amount));
    withdraw(50_001).refused(Refusal::FeesTooSmall);
    withdraw(0).refused(Refusal::ZeroAmount);
    withdraw(1).signed_by(&till.wallet).refused(Shared::NotAuthority);
    world.currency(DRAGONS).open(world.config);
    world.withdraw_fees(DRAGONS, world.config, 1).refused(Shared::WrongAddress);
    withdraw(50_000).ok();
    withdraw(1).refused(Refusal::FeesTooSmall);
    assert_eq!(till.balance(DRAGONS), before + 50_000);
    assert_eq!(
        world.books(DRAGONS),
        Books { proceeds: 950_000, offers: PRICE, ..Books::default() }
    );
    world.assert_solvent(DRAGONS);
}

#[test]
fn the_authority_changes_hands_in_two_steps() {
    let world = World::default();
    let (heir, stranger) = (world.chain.wallet(), world.chain.wallet());
    world.nominate(heir.key()).signed_by(&heir).refused(Shared::NotAuthority);
    world.nominate(heir.key()).ok();
    world.set_paused(true).signed_by(&heir).refused(Shared::NotAuthority);
    world.accept_authority(&stranger).refused(Shared::NotNominated);
    world.accept_authority(&heir).ok();
    world.set_paused(true).refused(Shared::NotAuthority);
    world.set_paused(true).signed_by(&heir).ok();
}
