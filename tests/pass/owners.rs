use anchor_lang::error::ErrorCode;
use anchor_lang::solana_program::system_instruction;
use pass::{OwnerAdded, OwnerRemoved, PassCreated};
use pass_tests::{Pass, Passkey, wallet_identity};
use trine_harness::{Pubkey, SOL, swap_account};
use trine_rules::Refusal::WrongAddress;
use trine_rules::pass::Refusal::*;
use trine_rules::pass::owners::{Identity, MAX_OWNERS, OwnerKind};

use crate::{chain, pay};

#[test]
fn anyone_creates_a_pass_once_and_only_for_the_key_that_its_address_comes_from() {
    let chain = chain();
    let (pass, stranger) = (Pass::unborn(&chain), chain.wallet());
    let founder = wallet_identity(pass.owner.key());
    stranger.send(&[pass.create_pass(wallet_identity(stranger.key()))]).refused(WrongAddress);

    // Lamports that were sent ahead neither block it nor are paid twice.
    chain.airdrop(pass.keys, 1_000_000);
    let created: PassCreated = stranger.send(&[pass.create_pass(founder)]).event();
    assert_eq!((created.pass, created.founder), (pass.address, founder));
    let rent = chain.rent(chain.account(pass.keys).unwrap().data.len());
    assert_eq!((chain.lamports(pass.keys), pass.lamports()), (rent, 10 * SOL - rent + 1_000_000));
    stranger.send(&[pass.create_pass(founder)]).failed_with("already in use");
}

#[test]
fn nobody_but_an_owner_acts_for_a_pass_or_changes_its_keys() {
    let chain = chain();
    let (pass, theirs) = (Pass::create(&chain), Pass::create(&chain));
    let (thief, theft) = (&theirs.owner, [pay(&pass, theirs.owner.key(), SOL)]);
    let attempt = pass.execute(thief.key(), &theft);
    thief.send(std::slice::from_ref(&attempt)).refused(NotPassOwner);
    thief.send(&[swap_account(attempt, pass.keys, theirs.keys)]).refused(WrongAddress);
    thief.send(&[pass.execute_approved(&theft)]).refused(NotApproved);

    let mut unsigned = pass.execute(pass.owner.key(), &theft);
    unsigned.accounts[2].is_signer = false;
    thief.send(&[unsigned]).refused(ErrorCode::AccountNotSigner);
    let mut adding = pass.add_owner(wallet_identity(thief.key()));
    theirs
        .send(&[swap_account(adding.clone(), pass.address, theirs.address)])
        .refused(WrongAddress);
    adding.accounts[0].is_signer = false;
    thief.send(&[adding]).refused(ErrorCode::AccountNotSigner);

    pass.send(&theft).ok();
}

#[test]
fn the_last_owner_cannot_be_removed() {
    let pass = Pass::create(&chain());
    let (founder, heir) = (pass.owner.key(), pass.chain.wallet());
    pass.send(&[pass.remove_owner(founder)]).refused(LastOwner);
    // A pass that owned itself would be as lost as one with no owner.
    pass.send(&[pass.add_owner(wallet_identity(pass.address))]).refused(BadOwner);

    let recovery = Identity { kind: OwnerKind::Recovery, ..wallet_identity(heir.key()) };
    assert_eq!(pass.send(&[pass.add_owner(recovery)]).event::<OwnerAdded>().identity, recovery);
    pass.send(&[pass.remove_owner(founder), pass.remove_owner(heir.key())]).refused(LastOwner);
    let removal = pass.execute(heir.key(), &[pass.remove_owner(founder)]);
    assert_eq!(heir.send(&[removal]).event::<OwnerRemoved>().identity.id, founder.to_bytes());
    pass.send(&[pay(&pass, founder, SOL)]).refused(NotPassOwner);
    heir.send(&[pass.execute(heir.key(), &[pass.remove_owner(heir.key())])]).refused(LastOwner);
}

#[test]
fn owners_are_well_formed_distinct_and_few() {
    let pass = Pass::create(&chain());
    let add = |identity| pass.send(&[pass.add_owner(identity)]);
    let (founder, passkey) = (wallet_identity(pass.owner.key()), Passkey::new(&pass.chain));
    add(Identity { kind: OwnerKind::Recovery, ..founder }).refused(AlreadyOwner);
    add(wallet_identity(Pubkey::default())).refused(BadOwner);
    add(Identity { parity: 4, ..passkey.identity() }).refused(BadOwner);
    add(Identity { kind: OwnerKind::Wallet, ..passkey.identity() }).refused(BadOwner);
    pass.send(&[pass.remove_owner(passkey.identity().id)]).refused(NotPassOwner);
    for _ in 1..MAX_OWNERS {
        add(Passkey::new(&pass.chain).identity()).ok();
    }
    add(passkey.identity()).refused(TooManyOwners);
}

#[test]
fn not_even_an_owner_can_give_the_pass_to_another_program() {
    let pass = Pass::create(&chain());
    pass.send(&[system_instruction::assign(&pass.address, &pass::ID)]).refused(PassChanged);
    pass.send(&[system_instruction::allocate(&pass.address, 1)]).refused(PassChanged);
}

#[test]
fn a_pass_can_own_another_and_a_call_must_stay_inside_its_accounts() {
    let chain = chain();
    let (child, parent) = (Pass::create(&chain), Pass::create(&chain));
    child.send(&[child.add_owner(wallet_identity(parent.address))]).ok();
    let all = pay(&child, parent.address, child.lamports());
    parent.send(&[child.execute(parent.address, &[all])]).ok();
    assert_eq!(child.lamports(), 0);

    let mut short = parent.execute(parent.owner.key(), &[pay(&parent, child.address, SOL)]);
    short.accounts.pop();
    parent.owner.send(&[short]).refused(BadCall);
}
