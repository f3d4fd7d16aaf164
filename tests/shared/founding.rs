//! `initialize`: who may call it, and what it records.

use anchor_lang::solana_program::bpf_loader_upgradeable::{
    self as loader, get_program_data_address,
};
use trine_common::{Governance, SharedSettings};
use trine_harness::swap_account;
use trine_rules::Refusal;
use trine_rules::time::TimeScale;

use crate::games::{Deployed, Founding, State, pre_fund};

#[test]
fn the_upgrade_authority_founds_a_game_once_even_at_pre_funded_addresses() {
    for deployed in Deployed::each_blank() {
        let founding = deployed.founding();
        pre_fund(&deployed.game.chain, &(deployed.kind.initialize)(&founding));
        deployed.initialize(&founding).ok();

        let expected = State {
            governance: Governance::new(founding.authority),
            settings: (deployed.kind.settings)().default,
            shared: founding.shared.clone(),
        };
        assert_eq!(deployed.state(), expected);
        deployed.initialize(&founding).failed_with("already in use");
    }
}

#[test]
fn nobody_else_can_found_it_even_with_program_data_of_their_own() {
    for deployed in Deployed::each_blank() {
        let chain = &deployed.game.chain;
        let mallory = chain.wallet();
        let call = (deployed.kind.initialize)(&Founding {
            authority: mallory.key(),
            ..deployed.founding()
        });
        mallory.send(std::slice::from_ref(&call)).refused(Refusal::NotUpgradeAuthority);

        // The loader's header: a tag, a slot and an optional authority.
        let real = get_program_data_address(&deployed.game.id);
        let header = [&chain.account(real).unwrap().data[..13], mallory.key().as_ref()].concat();
        let hers = chain.random_bytes().into();
        chain.set_data(hers, loader::ID, header);
        mallory
            .send(&[swap_account(call.clone(), real, hers)])
            .refused(Refusal::NotUpgradeAuthority);

        let forged = swap_account(call, real, chain.lookalike(hers));
        mallory.send(&[forged]).refused(Refusal::NotUpgradeAuthority);
    }
}

#[test]
fn founding_checks_the_shared_settings_and_the_time_scale() {
    for deployed in Deployed::each_blank() {
        let good = deployed.founding();
        let shared = SharedSettings { lead_secs: 0, ..good.shared.clone() };
        deployed.initialize(&Founding { shared, ..good.clone() }).refused(Refusal::LeadOutOfBounds);

        let scaled = |factor| {
            deployed.initialize(&Founding { time_scale: TimeScale { factor }, ..good.clone() })
        };
        scaled(0).refused(Refusal::TimeScaleOutOfBounds);
        scaled(1_441).refused(Refusal::TimeScaleOutOfBounds);
        scaled(1_440).ok();
    }
}
