use anchor_lang::solana_program::system_instruction::create_account;
use anchor_spl::token_2022::spl_token_2022::extension::{ExtensionType, transfer_fee};
use anchor_spl::token_2022::{ID as TOKEN_2022, spl_token_2022};
use anchor_spl::token_interface::Mint;
use modragon::{BreedingBegun, TreasuryWithdrawn};
use trine_rules::modragon::{AbilityFormula, Settings};
use trine_rules::time::TimeScale;

use crate::prelude::*;

fn deployed() -> World {
    World::deployed(Options::default(), Randomness::Drand)
}

#[test]
fn only_the_upgrade_authority_sets_the_game_up_and_only_once() {
    let world = deployed();
    let set_up = |who: &trine_harness::Wallet| {
        who.send(&[world.initialize(who.key(), Constants::default(), Settings::default())])
    };
    set_up(&world.chain.wallet()).refused(Error::NotUpgradeAuthority);
    set_up(&world.chain.studio()).ok();
    set_up(&world.chain.studio()).failed_with("already in use");

    for address in world.config().setup.stone_mints {
        let mint: Mint = world.chain.get(address);
        assert_eq!((mint.decimals, mint.supply), (6, 0));
        assert_eq!(
            (mint.mint_authority, mint.freeze_authority),
            (Some(world.game.config).into(), None.into())
        );
    }
}

#[test]
fn constants_out_of_bounds_are_refused() {
    let (world, good) = (deployed(), Constants::default());
    let studio = world.chain.studio();
    let set_up =
        |constants| studio.send(&[world.initialize(studio.key(), constants, Settings::default())]);
    set_up(Constants { time_scale: TimeScale { factor: 0 }, ..good })
        .refused(Error::TimeScaleOutOfBounds);
    for ability in [
        AbilityFormula { levels_per_ratio: 0, ..good.ability },
        AbilityFormula { star_bonus_bps: 10_001, ..good.ability },
        AbilityFormula { level_ratios_bps: [0, 0, 0, 0, 100_001], ..good.ability },
    ] {
        set_up(Constants { ability, ..good }).refused(Error::AbilityOutOfBounds);
    }
}

#[test]
fn settings_out_of_bounds_are_refused() {
    let (world, good) = (World::default(), Settings::default());
    let (studio, shared) = (world.chain.studio(), world.game.shared_settings());
    let announce =
        |settings| studio.send(&[world.game.announce_settings(studio.key(), &settings, &shared)]);
    for (settings, error) in [
        (Settings { breeding_secs: 3_599, ..good }, Error::BreedingTimeOutOfBounds),
        (Settings { breeding_secs: 2_592_001, ..good }, Error::BreedingTimeOutOfBounds),
        (Settings { breeding_unit_nanos: 0, ..good }, Error::BreedingUnitOutOfBounds),
        (Settings { level_cost_stones: 0, ..good }, Error::GrowthCostOutOfBounds),
        (Settings { star_cost_stones: 1_000_001, ..good }, Error::GrowthCostOutOfBounds),
        (Settings { elemental_yields: [0; 7], ..good }, Error::YieldOutOfBounds),
        (Settings { light_dark_yields: [2, 1, 3, 4, 5, 6, 7], ..good }, Error::YieldOutOfBounds),
    ] {
        announce(settings).refused(error);
    }
    announce(Settings { breeding_secs: 3_600, star_cost_stones: 1_000_000, ..good }).ok();
}

#[test]
fn a_currency_with_a_transfer_fee_or_ten_decimals_is_refused() {
    let mut world = deployed();
    let (studio, mint) = (world.chain.studio(), world.chain.empty_wallet());
    let (payer, address) = (studio.key(), mint.key());
    let space = ExtensionType::try_calculate_account_len::<spl_token_2022::state::Mint>(&[
        ExtensionType::TransferFeeConfig,
    ])
    .unwrap();
    let create = [
        create_account(&payer, &address, world.chain.rent(space), space as u64, &TOKEN_2022),
        transfer_fee::instruction::initialize_transfer_fee_config(
            &TOKEN_2022,
            &address,
            None,
            None,
            100,
            1_000,
        )
        .unwrap(),
        spl_token_2022::instruction::initialize_mint2(&TOKEN_2022, &address, &payer, None, 6)
            .unwrap(),
    ];
    studio.send_with(&create, &[&mint]).ok();

    for (currency, error) in [
        (world.chain.mint(address), Error::MintHasTransferFee),
        (world.chain.create_mint(10), Error::MintTooManyDecimals),
    ] {
        world.currency = currency;
        studio
            .send(&[world.initialize(payer, Constants::default(), Settings::default())])
            .refused(error);
    }
}

#[test]
fn a_plain_token_2022_currency_pays_and_is_withdrawn_in_its_own_decimals() {
    let mut world = deployed();
    world.currency = world.chain.create_mint_under(TOKEN_2022, 9);
    world.launch(Constants::default());
    let (alice, studio) = (world.breeder(), world.chain.studio());
    let begun = alice.breed(alice.miner(&[Fire]), alice.miner(&[Water])).event::<BreedingBegun>();
    assert_eq!(begun.price, 10_000_000_000);

    let (all, destination) = (2 * EGG_PRICE + begun.price, world.currency.open(studio.key()));
    studio.send(&[world.withdraw_treasury(studio.key(), destination, all)]).ok();
    assert_eq!((world.treasury(), world.currency.balance(studio.key())), (0, all));
}

#[test]
fn only_the_authority_withdraws_and_no_more_than_is_there() {
    let world = World::default();
    let (alice, studio) = (world.breeder(), world.chain.studio());
    alice.egg(Common);
    let destination = world.currency.open(studio.key());
    let withdraw =
        |amount| studio.send(&[world.withdraw_treasury(studio.key(), destination, amount)]);

    alice.send(world.withdraw_treasury(alice.key(), destination, 1)).refused(Error::NotAuthority);
    withdraw(EGG_PRICE + 1).refused(Error::TreasuryTooSmall);
    assert_eq!(withdraw(7).event::<TreasuryWithdrawn>().amount, 7);
    assert_eq!((world.treasury(), world.chain.tokens_in(destination)), (EGG_PRICE - 7, 7));
}

#[test]
fn the_authority_cannot_withdraw_a_dragon_from_escrow() {
    let world = World::default();
    let (dragon, studio) = (world.breeder().miner(&[Fire]), world.chain.studio());
    let withdraw =
        world.withdraw_treasury(studio.key(), world.chain.mint(dragon).open(studio.key()), 1);
    let withdraw = swap_account(withdraw, seeds::treasury(), World::escrow(dragon));
    studio
        .send(&[swap_account(withdraw, world.currency.address, dragon)])
        .refused(Error::WrongAddress);
}

#[test]
fn stones_get_a_name_and_follow_the_base_uri() {
    let world = World::default();
    let (alice, mint) = (world.breeder(), seeds::stone_mint(Habitat::LightDark));
    for habitat in Habitat::ALL {
        alice.send(world.label_stone(alice.key(), habitat)).ok();
    }
    let mut shared = world.game.shared_settings();
    shared.base_uri = "https://moved.example/".into();
    world.game.change_settings(&Settings::default(), &shared);
    let label = world.label_stone(alice.key(), Habitat::LightDark);
    alice.send(label.clone()).ok();
    let metadata = nft::metadata(&world.chain, mint);
    assert_eq!(metadata.name, "Light and Dark Stone");
    assert_eq!(metadata.uri, format!("https://moved.example/{mint}.json"));

    let egg = nft::metadata_address(alice.egg(Common));
    alice.send(swap_account(label, nft::metadata_address(mint), egg)).refused(Error::WrongAddress);
}

#[test]
fn a_pause_stops_commitments_and_nothing_else() {
    let world = World::default();
    let alice = world.breeder();
    let [a, b, c, d] = [Fire, Water, Wood, Earth].map(|element| alice.miner(&[element]));
    let (idle, egg, breeding) = (alice.dragon(&[Dark]), alice.egg(Common), alice.pair(a, b));
    world.game.pause(true);

    alice.buy(World::standing_sale(Common), ANY_PRICE).refused(Error::Paused);
    alice.station(idle).refused(Error::Paused);
    alice.breed(c, d).refused(Error::Paused);
    alice.level_up(a, 2).refused(Error::Paused);
    alice.star_up(a).refused(Error::Paused);

    world.lay_when_due(breeding).ok();
    world.hatch_when_due(egg).ok();
    world.hatch_when_due(seeds::bred_mint(&breeding)).ok();
    alice.claim(Habitat::Fire).ok();
    alice.recall(a).ok();
    alice.send(world.sync_habitats()).ok();

    world.game.pause(false);
    alice.breed(c, d).ok();
}

#[test]
fn the_time_scale_speeds_up_hatching_breeding_and_mining() {
    let constants = Constants { time_scale: TimeScale { factor: 24 }, ..Constants::default() };
    let world = World::start(Options::default(), Randomness::Drand, constants);
    let (alice, start) = (world.breeder(), world.chain.now());
    assert_eq!(world.creature(alice.egg(Common)).draw.unwrap().due_at, start + hours(2));
    let breeding = alice.pair(alice.miner(&[Fire]), alice.miner(&[Fire]));
    assert_eq!(world.breeding(breeding).draw.due_at, start + hours(1));
    world.chain.advance(hours(1));
    assert_mined(alice.collect(Habitat::Fire), 2_000);
}

#[test]
fn lamports_sent_ahead_to_any_new_address_block_nothing() {
    let world = deployed();
    let (chain, studio) = (&world.chain, world.chain.studio());
    let prefunded = |call: trine_harness::Instruction| {
        for meta in
            call.accounts.iter().filter(|meta| meta.is_writable && !chain.exists(meta.pubkey))
        {
            chain.airdrop(meta.pubkey, chain.rent(0));
        }
        studio.send(&[call]).ok();
    };
    let me = studio.key();
    prefunded(world.initialize(me, Constants::default(), Settings::default()));
    prefunded(world.game.create_collection(me));
    prefunded(world.label_stone(me, Habitat::Fire));
    prefunded(world.open_sale(me, Common, 1, 2));
    prefunded(world.open_player(me));
    world.currency.give(me, world.currency.units(100));
    let [a, b] = [0, 1].map(|nonce| {
        let mint = seeds::bought_mint(&me, nonce);
        prefunded(world.buy_egg(me, seeds::sale(0), nonce, 1));
        world.hatch_when_due(mint).ok();
        prefunded(world.station(me, mint));
        mint
    });
    prefunded(world.breed(me, a, b, ANY_PRICE));
    let breeding = seeds::breeding(&a, 0);
    prefunded(world.lay(me, breeding, world.fulfil_lay(breeding)));
    assert!(nft::is_held_by(chain, seeds::bred_mint(&breeding), me));
}
