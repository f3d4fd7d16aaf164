use anchor_lang::solana_program::system_instruction;
use anchor_spl::token_2022::spl_token_2022::extension::{ExtensionType, transfer_fee};
use anchor_spl::token_2022::spl_token_2022::{ID as TOKEN_2022, instruction as token, state};

use crate::prelude::*;

type Mistake<T> = (fn(&mut T), Error);

#[test]
fn set_up_refuses_numbers_out_of_bounds_and_happens_once() {
    let world = World::before_launch(Plan::default());
    let mistakes: [Mistake<Plan>; 6] = [
        (|plan| plan.launch.formula.grade_factors_pct = [100, 200, 150, 300], Error::BadFormula),
        (|plan| plan.launch.formula.least_attack = 0, Error::BadFormula),
        (|plan| plan.launch.formula.ceiling = 99, Error::BadFormula),
        (|plan| plan.launch.time_scale.factor = 0, Error::TimeScaleOutOfBounds),
        (|plan| plan.launch.opening_eggs = 1_000_001, Error::BadEggBatch),
        (|plan| plan.tuning.lots = 0, Error::BadAuctionSettings),
    ];
    for (mistake, error) in mistakes {
        let mut mistaken = world.clone();
        mistake(&mut mistaken.plan);
        mistaken.initialize().refused(error);
    }
    world.initialize().ok();
    world.initialize().send().failed_with("already in use");
    world.create_field(Master).ok();
    world.create_field(Master).send().failed_with("already in use");
}

#[test]
fn set_up_refuses_mints_that_the_books_could_not_follow() {
    let world = World::before_launch(Plan::default());
    let (studio, taxed) = (world.chain.studio(), world.chain.empty_wallet());
    let space = ExtensionType::try_calculate_account_len::<state::Mint>(&[
        ExtensionType::TransferFeeConfig,
    ])
    .unwrap();
    let create = [
        system_instruction::create_account(
            &studio.key(),
            &taxed.key(),
            world.chain.rent(space),
            space as u64,
            &TOKEN_2022,
        ),
        transfer_fee::instruction::initialize_transfer_fee_config(
            &TOKEN_2022,
            &taxed.key(),
            None,
            None,
            100,
            u64::MAX,
        )
        .unwrap(),
        token::initialize_mint2(&TOKEN_2022, &taxed.key(), &studio.key(), None, 6).unwrap(),
    ];
    studio.send_with(&create, &[&taxed]).ok();

    for mint in [world.mst.address, world.usdt.address] {
        world.initialize().swap(mint, taxed.key()).refused(Error::MintHasTransferFee);
        world
            .initialize()
            .swap(mint, world.chain.create_mint(10).address)
            .refused(Error::MintTooManyDecimals);
    }
    world.initialize().swap(world.usdt.address, world.mst.address).refused(Error::SameMint);
}

#[test]
fn settings_out_of_bounds_cannot_be_announced() {
    let world = World::default();
    let studio = world.chain.studio();
    let mistakes: [Mistake<Tuning>; 9] = [
        (|tuning| tuning.odds.signs_bps[0] += 1, Error::BadSignOdds),
        (
            |tuning| (tuning.odds.signs_bps[0], tuning.odds.signs_bps[11]) = (2_050, 0),
            Error::BadSignOdds,
        ),
        (|tuning| tuning.odds.lower_grade_bps = 10_000, Error::BadGradeOdds),
        (|tuning| tuning.lots = 101, Error::BadAuctionSettings),
        (|tuning| tuning.lot_quiet_secs = 59, Error::BadAuctionSettings),
        (|tuning| tuning.extra_eggs = 1_000_001, Error::BadEggBatch),
        (|tuning| tuning.rate_lifetime_secs = 0, Error::BadRateLifetime),
        (|tuning| tuning.recycling_cap_bps = 1_001, Error::BadRecyclingSettings),
        (|tuning| tuning.recycling_min_cards = 0, Error::BadRecyclingSettings),
    ];
    for (mistake, error) in mistakes {
        let mut settings = world.settings(Tuning::default());
        mistake(&mut settings.tuning);
        studio
            .send(&[world.game.announce_settings(
                studio.key(),
                &settings,
                &world.game.shared_settings(),
            )])
            .refused(error);
    }
}

#[test]
fn the_studio_can_withdraw_its_treasury_and_nothing_else() {
    let world = World::default();
    let (alice, studio) = (world.actor(), world.chain.studio().key());
    let account = world.mst.open(studio);
    alice.buy_props(Prop::SuperIncubator, 1).ok();
    alice.fund_mining(500 * MST).ok();
    world.open_lot(1).ok();
    alice.bid(1, 5_000 * MST).ok();

    let withdraw = |amount| world.withdraw_treasury(Mst, amount, studio);
    withdraw(0).refused(Error::ZeroAmount);
    withdraw(800 * MST + 1).refused(Error::TreasuryShort);
    withdraw(MST).swap(seeds::mst_vault(), seeds::mining_vault()).refused(Error::WrongVault);
    withdraw(MST).swap(account, seeds::mst_vault()).refused(Error::WrongVault);
    withdraw(300 * MST).swap(account, seeds::mining_vault()).ok();
    withdraw(500 * MST).ok();
    assert_eq!(
        (world.mst.balance(studio), world.chain.tokens_in(seeds::mining_vault())),
        (500 * MST, 800 * MST)
    );
    world.assert_solvent();
}
