use pass_tests::{Approval, Pass, Passkey, wallet_identity};
use trine_harness::{Chain, Engine, Instruction, SOL, Sent, Wallet};
use trine_rules::pass::Refusal::*;
use trine_rules::pass::approval::{MAX_ACTIONS, MAX_SECS};

use crate::{chain, chain_on, pay};

/// A pass with a passkey, which is about to approve a payment. Anyone relays it.
struct Scene {
    pass: Pass,
    passkey: Passkey,
    relayer: Wallet,
    payment: [Instruction; 1],
    approval: Approval,
}

impl Scene {
    fn on(chain: &Chain) -> Self {
        let (pass, passkey, relayer) = (Pass::create(chain), Passkey::new(chain), chain.wallet());
        pass.send(&[pass.add_owner(passkey.identity())]).ok();
        let payment = [pay(&pass, relayer.key(), SOL)];
        Self { approval: Approval::of(&pass, &[&payment]), pass, passkey, relayer, payment }
    }

    /// Sends `first`, and then the payment.
    fn pay_after(&self, first: &[Instruction]) -> Sent {
        self.relayer.send(&[first, &[self.pass.execute_approved(&self.payment)]].concat())
    }

    /// Offers the signature of another approval as this one's.
    fn pay_signed(&self, change: impl FnOnce(&mut Approval)) -> Sent {
        let mut signed = self.approval.clone();
        change(&mut signed);
        self.pay_after(&[self.passkey.sign(&signed), self.approval.approve()])
    }

    /// Signs and sends a changed approval.
    fn pay_changed(&self, change: impl FnOnce(&mut Approval)) -> Sent {
        let mut approval = self.approval.clone();
        change(&mut approval);
        self.pay_after(&self.passkey.approve(&approval))
    }
}

#[test]
fn both_engines_run_the_precompile() {
    for engine in [Engine::Bank, Engine::Lite] {
        let scene = Scene::on(&chain_on(engine));
        let mut forged = scene.passkey.approve(&scene.approval);
        forged[0].data[60] ^= 1;
        // The precompile's `InvalidSignature`, in the instruction after the compute budget's.
        scene.pay_after(&forged).failed_with("InstructionError(2, Custom(2))");
        let before = scene.pass.lamports();
        scene.pay_signed(|_| {}).ok();
        assert_eq!(before - scene.pass.lamports(), SOL);
    }
}

#[test]
fn a_signature_cannot_be_replayed() {
    let scene = Scene::on(&chain());
    let signed = scene.passkey.approve(&scene.approval);
    let again = scene.pass.execute_approved(&scene.payment);
    scene.pay_after(&[&signed[..], &[again]].concat()).refused(NotApproved);
    scene.pay_after(&signed).ok();
    scene.pay_after(&signed).refused(SignatureReplayed);
    scene.pay_after(&[]).refused(NotApproved);
    let renumbered = Approval { counter: 1, ..scene.approval.clone() }.approve();
    scene.pay_after(&[signed[0].clone(), renumbered]).refused(WrongChallenge);
    scene.pay_changed(|it| it.counter = 2).refused(SignatureReplayed);
}

#[test]
fn a_signature_for_another_pass_action_or_program_is_refused() {
    let scene = Scene::on(&chain());
    let Scene { pass, passkey, relayer, .. } = &scene;
    let other = Pass::create(&pass.chain);
    other.send(&[other.add_owner(passkey.identity())]).ok();
    scene.pay_signed(|it| it.pass = other.address).refused(WrongChallenge);
    scene.pay_signed(|it| it.program = pass_tests::ROGUE.id).refused(WrongChallenge);
    scene.pay_signed(|it| it.expires_at -= 1).refused(WrongChallenge);
    scene.pay_signed(|it| it.kind = "webauthn.create").refused(WrongChallenge);

    let [payment] = scene.payment.clone();
    let mut other_program = payment.clone();
    other_program.program_id = pass_tests::ROGUE.id;
    let others = [
        vec![pay(pass, relayer.key(), 1)],
        vec![pay(pass, other.address, SOL)],
        vec![other_program],
        vec![payment.clone(), payment],
    ];
    for action in others {
        let actions = Approval::of(pass, &[&action]).actions;
        scene.pay_signed(|it| it.actions.clone_from(&actions)).refused(WrongChallenge);
        scene.pay_changed(|it| it.actions = actions).refused(NotApproved);
    }
}

#[test]
fn a_signature_from_another_site_or_key_or_with_no_verified_user_is_refused() {
    let scene = Scene::on(&chain());
    scene.pay_changed(|it| it.site = "play.example.com.evil.example").refused(WrongSite);
    scene.pay_changed(|it| it.cross_origin = true).refused(WrongSite);
    scene.pay_changed(|it| it.flags = 0b001).refused(UserNotVerified);
    scene.pay_changed(|it| it.flags = 0b100).refused(UserNotVerified);
    let stranger = Passkey::new(&scene.pass.chain);
    scene.pay_after(&stranger.approve(&scene.approval)).refused(NotPassOwner);
}

/// In each, the precompile checks a true signature of a stranger's, while the bytes where the pass
/// would look name the owner.
#[test]
fn a_precompile_whose_offsets_point_elsewhere_is_refused() {
    let scene = Scene::on(&chain());
    let (approve, stranger) = (scene.approval.approve(), Passkey::new(&scene.pass.chain));
    let genuine = stranger.sign(&scene.approval);
    let mut posing = genuine.clone();
    posing.data[16..49].copy_from_slice(&scene.passkey.sign(&scene.approval).data[16..49]);
    let with = |instruction: &Instruction, field: usize, value: u16| {
        let mut changed = instruction.clone();
        changed.data[2 * field..][..2].copy_from_slice(&value.to_le_bytes());
        changed
    };
    // The genuine instruction is the third of its transaction, after the compute budget's.
    let after_genuine =
        |second: Instruction| scene.pay_after(&[genuine.clone(), second, approve.clone()]);
    after_genuine(with(&posing, 4, 2)).refused(BadPrecompileOffsets);
    after_genuine(with(&genuine, 2, 2)).refused(BadPrecompileOffsets);
    after_genuine(with(&genuine, 7, 2)).refused(BadPrecompileOffsets);

    let end = posing.data.len() as u16;
    let mut key_at_the_end = with(&posing, 3, end);
    key_at_the_end.data.extend(&genuine.data[16..49]);
    scene.pay_after(&[key_at_the_end, approve.clone()]).refused(BadPrecompileOffsets);

    // An old signature of the owner's, with the hash that the pass wants after the signed bytes.
    let mut extended = scene.passkey.sign(&Approval { counter: 9, ..scene.approval.clone() });
    extended.data.extend(&genuine.data[usize::from(end) - 32..]);
    scene.pay_after(&[extended, approve]).refused(BadPrecompileOffsets);
}

#[test]
fn the_signature_must_be_the_precompiles_and_come_just_before() {
    let scene = Scene::on(&chain());
    let [signature, approve] = scene.passkey.approve(&scene.approval);
    scene.pay_after(std::slice::from_ref(&approve)).refused(NoPasskeySignature);
    let between = scene.pass.execute(scene.pass.owner.key(), &[]);
    let owner = &scene.pass.owner;
    owner.send(&[signature.clone(), between, approve.clone()]).refused(NoPasskeySignature);

    let mut forged = approve;
    forged.accounts[2].pubkey = scene.pass.chain.lookalike(scene.pass.keys);
    scene.pay_after(&[signature, forged]).refused(anchor_lang::error::ErrorCode::ConstraintAddress);
}

#[test]
fn an_approval_expires_before_or_after_it_is_recorded() {
    let scene = Scene::on(&chain());
    let (chain, now) = (&scene.pass.chain, scene.pass.chain.now());
    scene.pay_changed(|it| it.expires_at = now).refused(ApprovalExpired);
    scene.pay_changed(|it| it.expires_at = now + MAX_SECS + 1).refused(ApprovalTooLong);
    scene.relayer.send(&scene.passkey.approve(&scene.approval)).ok();
    chain.advance_to(scene.approval.expires_at);
    scene.pay_after(&[]).refused(ApprovalExpired);
}

#[test]
fn one_signature_approves_several_actions_which_run_once_each_in_any_order() {
    let Scene { pass, passkey, relayer, .. } = Scene::on(&chain());
    // With the most owners too, the keys are as long as they can be.
    for _ in 0..4 {
        pass.send(&[pass.add_owner(Passkey::new(&pass.chain).identity())]).ok();
    }
    let payments = Vec::from_iter((0..=MAX_ACTIONS).map(|n| [pay(&pass, relayer.key(), n as u64)]));
    let actions = Vec::from_iter(payments.iter().map(|it| &it[..]));
    relayer.send(&passkey.approve(&Approval::of(&pass, &actions))).refused(TooManyApprovals);
    relayer.send(&passkey.approve(&Approval::of(&pass, &actions[1..]))).ok();
    for at in [3, 1, 6, 2, 5, 4] {
        relayer.send(&[pass.execute_approved(actions[at])]).ok();
        relayer.send(&[pass.execute_approved(actions[at])]).refused(NotApproved);
    }
}

#[test]
fn an_approved_change_of_owners_is_kept_and_a_removal_cancels_what_waits() {
    let Scene { pass, passkey, relayer, payment, .. } = Scene::on(&chain());
    let adding = [pass.add_owner(wallet_identity(relayer.key()))];
    relayer.send(&passkey.approve(&Approval::of(&pass, &[&adding, &payment]))).ok();
    relayer.send(&[pass.execute_approved(&adding)]).ok();
    assert_eq!((pass.state().owners.len(), pass.state().approved.len()), (3, 1));

    pass.send(&[pass.remove_owner(passkey.identity().id)]).ok();
    relayer.send(&[pass.execute_approved(&payment)]).refused(NotApproved);
    relayer.send(&passkey.approve(&Approval::of(&pass, &[&payment]))).refused(NotPassOwner);
}
