use anchor_lang::solana_program::system_instruction::create_account;
use anchor_spl::token_2022::{ID as TOKEN_2022, spl_token_2022};
use anchor_spl::token_interface::Mint;
use trine_rules::time::TimeScale;

use crate::scenes::*;

fn mint_with_transfer_fee(bare: &Bare) -> Pubkey {
    use spl_token_2022::extension::ExtensionType;
    use spl_token_2022::extension::transfer_fee::instruction::initialize_transfer_fee_config;
    let (studio, mint) = (bare.chain.studio(), bare.chain.empty_wallet());
    let extensions = [ExtensionType::TransferFeeConfig];
    let space =
        ExtensionType::try_calculate_account_len::<spl_token_2022::state::Mint>(&extensions)
            .unwrap();
    let (payer, address) = (studio.key(), mint.key());
    let instructions = [
        create_account(&payer, &address, bare.chain.rent(space), space as u64, &TOKEN_2022),
        initialize_transfer_fee_config(&TOKEN_2022, &address, None, None, 100, u64::MAX).unwrap(),
        spl_token_2022::instruction::initialize_mint2(&TOKEN_2022, &address, &payer, None, 6)
            .unwrap(),
    ];
    studio.send_with(&instructions, &[&mint]).ok();
    address
}

#[test]
fn each_token_is_pre_issued_once_and_only_the_game_can_mint_more() {
    let bare = Bare::new(Blueprint::default());
    bare.initialize().ok();
    for (element, symbol, whole) in [(WATER, "WATER", 1_300_000), (EARTH, "EARTH", 2_500_000_000)] {
        bare.issue_token(element).ok();
        let token = bare.chain.mint(address::token(element));
        assert_eq!((token.decimals, token.supply()), (6, whole * 1_000_000));
        assert_eq!(token.balance(bare.chain.studio().key()), token.supply());
        assert_eq!(nft::metadata(&bare.chain, token.address).symbol, symbol);
        let mint: Mint = bare.chain.get(token.address);
        assert_eq!(
            (mint.mint_authority, mint.freeze_authority),
            (Some(bare.game.config).into(), None.into())
        );
        bare.issue_token(element).send().failed_with(IN_USE);
    }
}

#[test]
fn each_token_has_a_uri_for_its_logo_which_anyone_can_renew() {
    let bare = Bare::new(Blueprint::default());
    let (game, studio) = (&bare.game, bare.chain.studio());
    let label = |element| {
        let metadata = nft::metadata(&bare.chain, address::token(element));
        [metadata.name, metadata.uri]
    };
    let uri = |base, element| format!("https://{base}/{}.json", address::token(element));
    bare.initialize().ok();
    for (element, name) in [(WATER, "StarGrid WATER"), (EARTH, "StarGrid EARTH")] {
        bare.issue_token(element).ok();
        assert_eq!(label(element), [name.into(), uri("studio.example/nft", element)]);
    }

    let branding = trine_harness::branding("Voidfarers", "VOID", 500, studio.key());
    studio.send(&[game.initialize_branding(studio.key(), &branding)]).ok();
    let base_uri = "https://moved.example/".into();
    let shared = trine_common::SharedSettings { base_uri, ..game.shared_settings() };
    game.change_settings(&bare.blueprint.settings, &shared);
    for (element, name) in [(WATER, "WATER"), (EARTH, "EARTH")] {
        bare.label_token(element).ok();
        assert_eq!(label(element), [name.into(), uri("moved.example", element)]);
    }

    let (water, earth) = (address::token(WATER), address::token(EARTH));
    let metadata = (nft::metadata_address(water), nft::metadata_address(earth));
    for (own, other) in [(water, earth), metadata] {
        bare.label_token(WATER).swap(own, other).refused(Shared::WrongAddress);
    }
}

#[test]
fn only_the_studio_sets_up_and_only_once() {
    let bare = Bare::new(Blueprint::default());
    let (stranger, lp) = (bare.chain.wallet(), bare.chain.create_mint(6).address);
    bare.initialize().by(&stranger).refused(Shared::NotUpgradeAuthority);
    bare.initialize().ok();
    bare.initialize().send().failed_with(IN_USE);

    let account = |owner| nft::token_address(address::token(WATER), owner);
    let issue =
        bare.issue_token(WATER).swap(account(bare.chain.studio().key()), account(stranger.key()));
    issue.by(&stranger).refused(Shared::NotAuthority);
    bare.open_staking(WATER, lp).by(&stranger).refused(Shared::NotAuthority);
    bare.open_staking(WATER, lp).ok();
    bare.open_staking(WATER, bare.chain.create_mint(6).address).send().failed_with(IN_USE);
}

#[test]
fn unusable_mints_are_refused_by_name() {
    let bare = Bare::new(Blueprint::default());
    let (taxed, fine) = (mint_with_transfer_fee(&bare), bare.chain.create_mint(10).address);
    for outside in [bare.blight.address, bare.bdark.address] {
        bare.initialize().swap(outside, taxed).refused(Shared::MintHasTransferFee);
        bare.initialize().swap(outside, fine).refused(Shared::MintTooManyDecimals);
    }
    bare.initialize().swap(bare.bdark.address, bare.blight.address).refused(Refusal::SameMint);
    bare.initialize().ok();

    let lp = bare.chain.create_mint(6).address;
    bare.open_staking(WATER, taxed).refused(Shared::MintHasTransferFee);
    bare.open_staking(WATER, bare.blight.address).refused(Refusal::SameMint);
    bare.open_staking(WATER, lp).ok();
    bare.open_staking(EARTH, lp).refused(Refusal::SameMint);
}

#[test]
fn numbers_out_of_bounds_are_refused_at_set_up_and_later() {
    let mut bare = Bare::new(Blueprint::default());
    bare.blueprint.pace.decay_bps = 9_999;
    bare.initialize().refused(Refusal::DecayOutOfBounds);
    let settings = Settings { max_steps: 17, ..Settings::default() };
    bare.blueprint = Blueprint { settings, ..Blueprint::default() };
    bare.initialize().refused(Refusal::ActionOutOfBounds);

    bare.blueprint = Blueprint::default();
    bare.initialize().ok();
    let (studio, shared) = (bare.chain.studio(), bare.game.shared_settings());
    let announce = bare.game.announce_settings(studio.key(), &settings, &shared);
    studio.send(&[announce]).refused(Refusal::ActionOutOfBounds);
}

#[test]
fn the_time_scale_shortens_every_timer() {
    let pace = Pace { time_scale: TimeScale { factor: 60 }, ..Pace::default() };
    let world = World::new(Blueprint { pace, ..Blueprint::default() });
    let (start, alice) = (world.chain.now(), settler(&world, WATER, at(0, 0)));
    assert_eq!(world.stake(address::stake(alice.key(), 0)).state.unlocks_at, start + hours(36));
    assert_eq!(alice.state().session.unwrap().ready_at, start + 60);

    world.chain.advance(minutes(48));
    alice.log_out().ok();
    assert_close(alice.state().earned.water, full_output(WATER, 1, 10.0, 0.0));
    assert_eq!(alice.state().rests_until, start + minutes(72));
}
