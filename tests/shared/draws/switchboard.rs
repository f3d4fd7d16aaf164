//! Binding and fulfilling under Switchboard, with accounts in its crate's layout.

use anchor_lang::error::ErrorCode;
use trine_beacon::{Binding, Evidence};
use trine_harness::oracle::{RandomnessAccount, Switchboard};
use trine_harness::{Game, Oracle, Pubkey, Randomness, Sent, days, hours};
use trine_rules::Refusal;
use zodiac::DrawChanged;
use zodiac::events::CardHatched;

use super::nursery::{Egg, Nursery};
use crate::games::unsigned;

const VALUE: [u8; 32] = [7; 32];

/// An incubated egg, and the operator who serves it.
pub struct Scene {
    pub nursery: Nursery,
    pub egg: Egg,
    pub oracle: Switchboard,
}

impl Scene {
    fn incubating() -> Self {
        let nursery = Nursery::start(Randomness::Switchboard);
        let Oracle::Switchboard(oracle) = nursery.game.oracle.clone() else { unreachable!() };
        Self { egg: nursery.incubate(), nursery, oracle }
    }

    pub fn due() -> Self {
        let scene = Self::incubating();
        scene.nursery.chain.advance(hours(48));
        scene
    }

    pub fn bind(&self, account: Pubkey) -> Sent {
        let operator = &self.oracle.operator;
        operator.send(&[self.nursery.game.bind_draw(operator.key(), self.egg.address, account)])
    }

    pub fn bind_fresh(&self) -> RandomnessAccount {
        let account = self.oracle.commit();
        self.bind(account.address).ok();
        account
    }

    pub fn fulfil(&self, account: Pubkey) -> Sent {
        self.egg.owner.send(&[self.nursery.game.fulfil_draw(self.egg.address, account)])
    }

    fn bind_altered(&self, alter: impl FnOnce(&mut RandomnessAccount)) -> Sent {
        let mut account = self.oracle.commit();
        alter(&mut account);
        account.write();
        self.bind(account.address)
    }

    fn any_key(&self) -> [u8; 32] {
        self.nursery.chain.random_bytes()
    }
}

#[test]
fn the_operator_binds_and_anyone_fulfils_long_after_the_reveal() {
    let scene = Scene::due();
    scene.egg.settle(None).refused(Refusal::DrawNotFulfilled);
    let mut account = scene.oracle.commit();
    let (address, seed_slot) = (account.address, account.data.seed_slot);
    let event = scene.bind(address).event::<DrawChanged>();
    assert_eq!((event.holder, event.draw), (scene.egg.address, scene.egg.draw()));
    assert_eq!(event.draw.binding, Binding::Bound { account: address, seed_slot });
    scene.fulfil(address).refused(Refusal::RandomnessNotRevealed);

    account.reveal(VALUE);
    scene.egg.settle(None).refused(Refusal::DrawNotFulfilled);
    scene.nursery.chain.advance(days(3));
    scene.fulfil(address).ok();
    let receipt = scene.egg.settle(None).event::<CardHatched>().receipt;
    assert_eq!(receipt.evidence, Evidence::Switchboard { account: address, value: VALUE });
}

#[test]
fn a_draw_binds_from_its_due_time() {
    let scene = Scene::incubating();
    scene.nursery.chain.advance(hours(48) - 1);
    scene.bind_altered(|_| ()).refused(Refusal::DrawNotDue);
    scene.nursery.chain.advance(1);
    scene.bind_altered(|_| ()).ok();
}

#[test]
fn only_the_operator_binds_and_only_its_own_account() {
    let scene = Scene::due();
    let (game, egg, account) = (&scene.nursery.game, &scene.egg, scene.oracle.commit().address);
    for signer in [&egg.owner, &game.chain.studio()] {
        signer
            .send(&[game.bind_draw(signer.key(), egg.address, account)])
            .refused(Refusal::NotOracleOperator);
    }
    let bind = game.bind_draw(scene.oracle.operator.key(), egg.address, account);
    egg.owner.send(&[unsigned(bind)]).refused(ErrorCode::AccountNotSigner);

    let players = egg.owner.key().to_bytes().into();
    scene
        .bind_altered(|account| account.data.authority = players)
        .refused(Refusal::NotOracleOperator);
}

#[test]
fn registering_oneself_as_an_operator_gives_no_power_over_a_draw() {
    let Scene { nursery, egg, .. } = Scene::due();
    let own = Game::new(&nursery.chain, nursery.game.id, Randomness::Switchboard);
    let Oracle::Switchboard(oracle) = &own.oracle else { unreachable!() };
    let (operator, account) = (&oracle.operator, oracle.commit().address);
    operator
        .send(&[own.bind_draw(operator.key(), egg.address, account)])
        .refused(Refusal::WrongProvider);
    operator.send(&[own.fulfil_draw(egg.address, account)]).refused(Refusal::WrongProvider);
}

#[test]
fn binding_refuses_a_wrong_owner_queue_or_layout() {
    let scene = Scene::due();
    let devnet = Pubkey::from_str_const("Aio4gaXjXzJNVLtzwtNVmSqGKpANtXhybbkhtAC94ji2");
    for owner in [scene.any_key().into(), devnet] {
        scene.bind_altered(|account| account.owner = owner).refused(Refusal::NotSwitchboardAccount);
    }
    let queue = scene.any_key().into();
    scene.bind_altered(|account| account.data.queue = queue).refused(Refusal::WrongQueue);

    let (chain, address) = (&scene.nursery.chain, scene.oracle.commit().address);
    let real = chain.account(address).unwrap().data;
    let other_type = [&[0; 8], &real[8..]].concat();
    for data in [&other_type[..], &real[..407], &real[..8], &[]] {
        chain.set_data(address, scene.oracle.program, data.to_vec());
        scene.bind(address).refused(Refusal::NotSwitchboardAccount);
    }
}

#[test]
fn binding_refuses_an_account_that_is_revealed_or_was_committed_in_another_slot() {
    let scene = Scene::due();
    let (stale, mut revealed) = (scene.oracle.commit(), scene.oracle.commit());
    revealed.reveal(VALUE);
    scene.bind(revealed.address).refused(Refusal::RandomnessAlreadyRevealed);
    scene.bind(stale.address).refused(Refusal::RandomnessNotFresh);

    let slot = scene.nursery.chain.slot();
    let revealed_at_once = |account: &mut RandomnessAccount| {
        (account.data.reveal_slot, account.data.value) = (slot, VALUE)
    };
    scene.bind_altered(revealed_at_once).refused(Refusal::RandomnessAlreadyRevealed);
    for seed_slot in [0, slot, u64::MAX] {
        scene
            .bind_altered(|account| account.data.seed_slot = seed_slot)
            .refused(Refusal::RandomnessNotFresh);
    }
}

#[test]
fn a_draw_is_bound_once_and_fulfilled_once() {
    let scene = Scene::due();
    let mut account = scene.bind_fresh();
    scene.bind_altered(|_| ()).refused(Refusal::DrawAlreadyBound);
    scene.egg.cradle().refused(Refusal::DrawNotSooner);
    account.reveal(VALUE);
    scene.fulfil(account.address).ok();

    account.recommit();
    scene.bind(account.address).refused(Refusal::DrawAlreadyBound);
    account.reveal([8; 32]);
    scene.fulfil(account.address).refused(Refusal::DrawNotBound);
    assert_eq!(scene.egg.settle(None).event::<CardHatched>().receipt.value(), VALUE);
}

#[test]
fn fulfilling_refuses_a_wrong_account_owner_or_queue_and_a_recommitted_account() {
    let scene = Scene::due();
    let mut twin = scene.oracle.commit();
    scene.fulfil(twin.address).refused(Refusal::DrawNotBound);
    let mut account = scene.bind_fresh();
    twin.reveal(VALUE);
    account.reveal(VALUE);
    scene.fulfil(twin.address).refused(Refusal::WrongRandomnessAccount);

    let mut reassigned = account.clone();
    reassigned.owner = scene.any_key().into();
    reassigned.write();
    scene.fulfil(account.address).refused(Refusal::NotSwitchboardAccount);

    let mut requeued = account.clone();
    requeued.data.queue = scene.any_key().into();
    requeued.write();
    scene.fulfil(account.address).refused(Refusal::WrongQueue);

    account.recommit();
    scene.fulfil(account.address).refused(Refusal::RandomnessRecommitted);
    account.reveal([8; 32]);
    scene.fulfil(account.address).refused(Refusal::RandomnessRecommitted);
}

#[test]
fn only_this_programs_pending_draws_can_be_bound() {
    let Scene { nursery, egg, oracle } = Scene::due();
    let (game, operator) = (&nursery.game, &oracle.operator);
    for holder in [nursery.lay().address, game.chain.lookalike(egg.address), game.config] {
        let bind = game.bind_draw(operator.key(), holder, oracle.commit().address);
        operator.send(&[bind]).refused(Refusal::NoDraw);
    }
}

#[test]
fn neither_providers_randomness_serves_the_others_draw() {
    let scene = Scene::due();
    let beacon = Game::new(&scene.nursery.chain, zodiac::ID, Randomness::Drand);
    scene.egg.settle(Some(beacon.post(1))).refused(Refusal::DrawNotFulfilled);

    scene.nursery.change_shared(beacon.shared_settings());
    let (egg, operator) = (scene.nursery.incubate(), &scene.oracle.operator);
    scene.nursery.chain.advance(hours(48));
    let account = scene.oracle.commit().address;
    operator
        .send(&[beacon.bind_draw(operator.key(), egg.address, account)])
        .refused(Refusal::WrongProviderKind);
    operator.send(&[beacon.fulfil_draw(egg.address, account)]).refused(Refusal::WrongProviderKind);
}
