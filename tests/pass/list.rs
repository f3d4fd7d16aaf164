//! What a session's list lets through.

use anchor_lang::system_program;
use pass_tests::{
    GAMES, Pass, ROGUE, SessionKey, gives_up, grant, refused_by_pass, terms, through_rogue,
};
use trine_harness::idl::Idl;
use trine_harness::{AccountMeta, Instruction, Pubkey};
use trine_rules::pass::Refusal::NeedsOwner;
use trine_rules::pass::everyday::GameKind::{self, Modragon};
use trine_rules::pass::session::Grant;

use crate::{chain, pay};

fn widest_session() -> SessionKey {
    let pass = Pass::create(&chain());
    let grants = GAMES.map(|(_, program, game)| grant(program, game));
    SessionKey::open(&pass, terms(&pass, &grants, &[]))
}

fn signed(session: &SessionKey, program_id: Pubkey, data: &[u8]) -> [Instruction; 1] {
    let accounts = vec![AccountMeta::new(session.pass.address, true)];
    [Instruction { program_id, accounts, data: data.into() }]
}

#[test]
fn each_everyday_instruction_is_in_its_idl_and_none_sells_or_gives_up() {
    for (name, _, game) in GAMES {
        let idl = Idl::of(name);
        for everyday in game.everyday() {
            assert_eq!(idl.instructions.name_of(&everyday.discriminator), Some(everyday.name));
            assert!(!gives_up(everyday.name), "{name}.{}", everyday.name);
        }
    }
}

/// The games are not on this chain, so a call that the pass lets through fails in the runtime.
#[test]
fn of_every_instruction_in_every_idl_only_the_everyday_ones_get_through() {
    let session = widest_session();
    let games = GAMES.map(|(name, program, game)| (name, program, game.everyday()));
    let others = [("market", market::ID, &[][..]), ("pass", pass::ID, &[])];
    for (idl, program, everyday) in games.into_iter().chain(others) {
        for name in Idl::of(idl).instructions.names() {
            let hash = openssl::sha::sha256(format!("global:{name}").as_bytes());
            let sent = session.send(&signed(&session, program, &hash[..8]));
            let refused = sent.code() == Some(NeedsOwner.into()) && refused_by_pass(&sent);
            assert_eq!(refused, everyday.iter().all(|it| it.name != name), "{idl}.{name}: {sent}");
        }
    }
}

#[test]
fn no_instruction_of_any_other_program_gets_through() {
    let session = widest_session();
    let programs = [
        system_program::ID,
        anchor_spl::token::ID,
        anchor_spl::token_2022::ID,
        anchor_spl::associated_token::ID,
        anchor_spl::metadata::ID,
        stargrid_tests::TOKEN_SWAP.id,
        anchor_lang::solana_program::bpf_loader_upgradeable::ID,
        ROGUE.id,
    ];
    let disguises =
        GameKind::ALL.iter().flat_map(|game| game.everyday()).map(|it| it.discriminator);
    // Metaplex has the most instructions, and fewer than this.
    let tags = (0..64u64).map(u64::to_le_bytes);
    for data in tags.chain(disguises) {
        for program in programs {
            session.send(&signed(&session, program, &data)).refused(NeedsOwner);
        }
    }
    session.send(&signed(&session, zodiac::ID, &[])).refused(NeedsOwner);
}

#[test]
fn a_narrowed_list_holds_and_a_session_lends_no_other_signature() {
    let pass = Pass::create(&chain());
    let claim = Modragon.everyday().iter().position(|it| it.name == "claim").unwrap();
    let only_claim = Grant { instructions: 1 << claim, ..grant(ROGUE.id, Modragon) };
    let session = SessionKey::open(&pass, terms(&pass, &[only_claim], &[]));
    let payment = pay(&pass, session.key.key(), 1);
    session.send(&[through_rogue("breed", payment.clone())]).refused(NeedsOwner);
    session.send(&[through_rogue("claim", payment.clone())]).ok();

    let mut from_the_fee_payer = payment;
    from_the_fee_payer.accounts[0].pubkey = session.key.key();
    session.send(&[through_rogue("claim", from_the_fee_payer)]).refused(NeedsOwner);
}

#[test]
fn a_session_opens_only_the_passs_own_token_accounts_and_pays_within_its_cap() {
    let session = widest_session();
    let (pass, mint) = (&session.pass, session.pass.chain.create_mint(6));
    session.send(&[mint.open_instruction(pass.address, session.key.key())]).refused(NeedsOwner);
    let own = mint.open_instruction(pass.address, pass.address);
    let mut by_the_rogue = own.clone();
    by_the_rogue.accounts[5].pubkey = ROGUE.id;
    session.send(&[by_the_rogue]).refused(NeedsOwner);
    // `RecoverNested`
    session.send(&[Instruction { data: vec![2], ..own.clone() }]).refused(NeedsOwner);
    session.send(&[own]).ok();
    assert_eq!(session.state().lamports.spent, pass.chain.lamports(mint.account(pass.address)));
}
