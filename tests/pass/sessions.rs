use anchor_lang::AccountSerialize;
use anchor_lang::error::ErrorCode;
use pass::{SessionClosed, SessionOpened, Terms};
use pass_tests::{Pass, ROGUE, SessionKey, cap, grant, terms, through_rogue, wallet_identity};
use trine_harness::{Pubkey, Sent, swap_account};
use trine_rules::Refusal::WrongAddress;
use trine_rules::pass::Refusal::*;
use trine_rules::pass::everyday::GameKind::Modragon;
use trine_rules::pass::session::{Grant, MAX_CAPS};

use crate::{chain, pay};

fn usual_terms(pass: &Pass) -> Terms {
    terms(pass, &[grant(ROGUE.id, Modragon)], &[])
}

fn session() -> SessionKey {
    let pass = Pass::create(&chain());
    SessionKey::open(&pass, usual_terms(&pass))
}

fn spend(session: &SessionKey) -> Sent {
    session.send(&[through_rogue("claim", pay(&session.pass, session.key.key(), 1))])
}

#[test]
fn an_expired_session_is_refused_and_anyone_returns_its_rent_to_the_pass() {
    let session = session();
    let (pass, stranger) = (&session.pass, session.pass.chain.wallet());
    let close = [pass.close_session(session.key.key(), stranger.key())];
    pass.chain.advance_to(session.state().expires_at - 1);
    spend(&session).ok();
    stranger.send(&close).refused(SessionStillOpen);
    pass.chain.advance(1);
    spend(&session).refused(SessionExpired);
    let with_rent = pass.lamports() + pass.chain.lamports(session.account);
    assert_eq!(stranger.send(&close).event::<SessionClosed>().key, session.key.key());
    assert_eq!(pass.lamports(), with_rent);
}

#[test]
fn a_revoked_session_is_refused_even_if_its_account_is_refunded() {
    let session = session();
    let (pass, key) = (&session.pass, session.key.key());
    spend(&session).ok();
    let refund = pay(pass, session.account, pass.chain.lamports(session.account));
    pass.send(&[pass.close_session(key, pass.address), refund]).ok();
    spend(&session).refused(SessionRevoked);

    let opened: SessionOpened = pass.send(&[pass.open_session(key, usual_terms(pass))]).event();
    assert_eq!((opened.pass, opened.key), (pass.address, key));
    spend(&session).ok();
    session.key.send(&[pass.close_session(key, key)]).ok();
    spend(&session).refused(SessionRevoked);
}

#[test]
fn removing_an_owner_revokes_every_session() {
    let session = session();
    let (pass, lost) = (&session.pass, session.pass.chain.wallet().key());
    pass.send(&[pass.add_owner(wallet_identity(lost))]).ok();
    spend(&session).ok();
    pass.send(&[pass.remove_owner(lost)]).ok();
    spend(&session).refused(SessionRevoked);
    spend(&SessionKey::open(pass, usual_terms(pass))).ok();
}

#[test]
fn a_session_serves_only_its_own_key_and_pass() {
    let victim = session();
    let (pass, chain) = (&victim.pass, &victim.pass.chain);
    let own_pass = Pass::create(chain);
    let thief = SessionKey::open(&own_pass, usual_terms(&own_pass));
    spend(&SessionKey { pass: pass.clone(), ..thief.clone() }).refused(WrongAddress);
    spend(&SessionKey { key: thief.key.clone(), ..victim.clone() }).refused(WrongAddress);
    spend(&SessionKey { account: chain.lookalike(victim.account), ..victim.clone() })
        .refused(SessionRevoked);
    spend(&SessionKey { account: own_pass.keys, ..victim.clone() })
        .refused(ErrorCode::AccountDiscriminatorMismatch);
    let other_keys = swap_account(victim.execute(&[]), pass.keys, own_pass.keys);
    victim.key.send(&[other_keys]).refused(WrongAddress);
    let with_keys = |keys| victim.key.send(&[swap_account(victim.execute(&[]), pass.keys, keys)]);
    with_keys(chain.lookalike(pass.keys)).refused(WrongAddress);
    with_keys(victim.account).refused(ErrorCode::AccountDiscriminatorMismatch);

    let closing = own_pass.close_session(thief.key.key(), own_pass.address);
    own_pass.send(&[swap_account(closing, thief.account, victim.account)]).refused(WrongAddress);
    victim.key.send(&[pass.execute(victim.key.key(), &[])]).refused(NotPassOwner);
}

#[test]
fn a_call_changes_only_the_counts_of_what_it_spent() {
    let pass = Pass::create(&chain());
    let mints = [(); 3].map(|()| pass.chain.create_mint(0));
    let caps = [0, 1, 2].map(|at| cap(mints[at].address, 100 + at as u64));
    let grants = [grant(modragon::ID, Modragon), grant(ROGUE.id, Modragon)];
    let session = SessionKey::open(&pass, terms(&pass, &grants, &caps));
    let (mint, thief) = (&mints[1], session.key.key());
    mint.give(pass.address, 50);
    let transfer = mint.transfer_instruction(pass.address, mint.open(thief), 7);

    let mut expected = session.state();
    session.send(&[pay(&pass, thief, 5), transfer].map(|it| through_rogue("claim", it))).ok();
    (expected.lamports.spent, expected.tokens[1].spending.spent) = (5, 7);
    let mut bytes = Vec::new();
    expected.try_serialize(&mut bytes).unwrap();
    assert_eq!(pass.chain.account(session.account).unwrap().data, bytes);
}

#[test]
fn terms_out_of_bounds_are_refused() {
    let pass = Pass::create(&chain());
    let open = |change: &dyn Fn(&mut Terms)| {
        let mut terms = usual_terms(&pass);
        change(&mut terms);
        pass.send(&[pass.open_session(pass.chain.empty_wallet().key(), terms)])
    };
    open(&|it| it.expires_at += 1).refused(BadSessionLength);
    open(&|it| it.expires_at = pass.chain.now()).refused(BadSessionLength);
    open(&|it| it.grants[0].instructions += 1).refused(BadGrant);
    open(&|it| it.grants.push(it.grants[0])).refused(BadGrant);
    let holders = [
        pass::ID,
        anchor_lang::system_program::ID,
        anchor_spl::token::ID,
        anchor_spl::token_2022::ID,
        anchor_spl::associated_token::ID,
        anchor_spl::metadata::ID,
    ];
    for program in holders.map(|it| it.to_bytes()) {
        open(&|it| it.grants[0] = Grant { program, ..it.grants[0] }).refused(BadGrant);
    }
    let caps = |count| Vec::from_iter((0..count).map(|n| cap(Pubkey::from([n as u8; 32]), 1)));
    open(&|it| it.tokens = caps(MAX_CAPS + 1)).refused(BadCaps);
    open(&|it| it.tokens = [caps(1), caps(1)].concat()).refused(BadCaps);
    open(&|it| it.tokens = caps(MAX_CAPS)).ok();
}
