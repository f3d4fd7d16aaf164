//! What a session can do when a program on its list lends the pass's signature to anything.

use anchor_lang::solana_program::system_instruction as system;
use anchor_spl::token::spl_token::native_mint;
use anchor_spl::token_2022::spl_token_2022::instruction::{self as token, AuthorityType};
use anchor_spl::{token::ID as TOKEN, token_2022::ID as TOKEN_2022};
use pass_tests::{Pass, ROGUE, SessionKey, cap, grant, terms, through_rogue, wallet_identity};
use trine_harness::{Chain, Instruction, Pubkey, SOL, Sent, TestMint};
use trine_rules::pass::Refusal::*;
use trine_rules::pass::everyday::GameKind::Modragon;

use crate::{chain, pay};

const CAP: u64 = 100;

/// A pass with 1,000 of a token, and a thief whose session may spend [`CAP`] of it and 1 SOL.
struct Theft {
    chain: Chain,
    session: SessionKey,
    mint: TestMint,
    pass: Pubkey,
    thief: Pubkey,
    /// The pass's token account, and the thief's.
    own: Pubkey,
    loot: Pubkey,
}

impl Theft {
    fn under(program: Pubkey) -> Self {
        let chain = chain();
        let theft = Self::of(&chain, chain.create_mint_under(program, 0));
        theft.mint.give(theft.pass, 1_000);
        theft
    }

    fn of(chain: &Chain, mint: TestMint) -> Self {
        let pass = Pass::create(chain);
        let terms = terms(&pass, &[grant(ROGUE.id, Modragon)], &[cap(mint.address, CAP)]);
        let session = SessionKey::open(&pass, terms);
        let (pass, thief) = (pass.address, session.key.key());
        let (own, loot) = (mint.open(pass), mint.open(thief));
        Self { chain: chain.clone(), session, mint, pass, thief, own, loot }
    }

    fn send(&self, instruction: Instruction) -> Sent {
        self.session.send(&[through_rogue("claim", instruction)])
    }

    fn transfer(&self, from: Pubkey, to: Pubkey, amount: u64) -> Instruction {
        let TestMint { program, address, decimals, .. } = &self.mint;
        token::transfer_checked(program, &from, address, &to, &self.pass, &[], amount, *decimals)
            .unwrap()
    }

    fn take(&self, amount: u64) -> Sent {
        self.send(self.transfer(self.own, self.loot, amount))
    }

    fn hand_over(&self, account: Pubkey, what: AuthorityType) -> Instruction {
        let Self { mint, thief, pass, .. } = self;
        token::set_authority(&mint.program, &account, Some(thief), what, pass, &[]).unwrap()
    }

    fn close(&self, account: Pubkey) -> Instruction {
        token::close_account(&self.mint.program, &account, &self.thief, &self.pass, &[]).unwrap()
    }

    /// An account of the pass's that is not its associated one.
    fn side_account(&self) -> Pubkey {
        let (studio, account, program) =
            (self.chain.studio(), self.chain.empty_wallet(), &self.mint.program);
        let (address, rent) = (account.key(), self.chain.rent(165));
        let instructions = [
            system::create_account(&studio.key(), &address, rent, 165, program),
            token::initialize_account3(program, &address, &self.mint.address, &self.pass).unwrap(),
        ];
        studio.send_with(&instructions, &[&account]).ok();
        address
    }
}

#[test]
fn caps_hold_to_the_unit_across_calls_and_no_refund_resets_them() {
    for theft in [TOKEN, TOKEN_2022].map(Theft::under) {
        let Theft { session, mint, pass, thief, own, loot, .. } = &theft;
        theft.take(CAP + 1).refused(TokenCapExceeded);
        let half = through_rogue("claim", theft.transfer(*own, *loot, CAP / 2 + 1));
        session.send(&[half.clone(), half]).refused(TokenCapExceeded);
        theft.take(CAP - 10).ok();
        mint.transfer(&session.key, *pass, CAP - 10).ok();
        let burn = |amount| token::burn(&mint.program, own, &mint.address, pass, &[], amount);
        theft.send(burn(11).unwrap()).refused(TokenCapExceeded);
        theft.send(burn(10).unwrap()).ok();
        theft.take(1).refused(TokenCapExceeded);

        theft.send(pay(&session.pass, *thief, SOL + 1)).refused(SolCapExceeded);
        theft.send(pay(&session.pass, *thief, SOL)).ok();
        session.key.send(&[system::transfer(thief, pass, SOL)]).ok();
        theft.send(pay(&session.pass, *thief, 1)).refused(SolCapExceeded);
    }
}

#[test]
fn approvals_authority_changes_and_closing_are_refused() {
    for theft in [TOKEN, TOKEN_2022].map(Theft::under) {
        let Theft { mint, pass, thief, own, .. } = &theft;
        let side = theft.side_account();
        let approve = token::approve(&mint.program, own, thief, pass, &[], 1).unwrap();
        theft.send(approve).refused(TokenAccountChanged);
        theft.send(theft.hand_over(*own, AuthorityType::CloseAccount)).refused(TokenAccountChanged);
        theft.send(theft.hand_over(side, AuthorityType::AccountOwner)).refused(TokenAccountChanged);
        theft.send(theft.close(side)).refused(TokenAccountChanged);
        theft.send(system::assign(pass, &ROGUE.id)).refused(PassChanged);
        theft.send(system::allocate(pass, 80)).refused(PassChanged);
    }
}

#[test]
fn an_account_that_is_not_the_associated_one_is_capped_and_receives_nothing() {
    let theft = Theft::under(TOKEN);
    let side = theft.side_account();
    theft.send(theft.transfer(theft.own, side, 1)).refused(NotAssociatedAccount);
    theft.session.pass.send(&[theft.transfer(theft.own, side, 500)]).ok();
    theft.send(theft.transfer(side, theft.loot, CAP + 1)).refused(TokenCapExceeded);
    theft.send(theft.transfer(side, theft.loot, CAP)).ok();
    theft.take(1).refused(TokenCapExceeded);
}

#[test]
fn wrapped_sol_counts_as_a_token_and_cannot_be_unwrapped_to_a_thief() {
    let chain = chain();
    let mut native = vec![0; 82];
    (native[44], native[45]) = (native_mint::DECIMALS, 1);
    chain.set_data(native_mint::ID, TOKEN, native);
    let theft = Theft::of(&chain, chain.mint(native_mint::ID));
    let sync = token::sync_native(&TOKEN, &theft.own).unwrap();
    theft.session.pass.send(&[pay(&theft.session.pass, theft.own, SOL), sync]).ok();
    theft.send(theft.close(theft.own)).refused(TokenAccountChanged);
    theft.take(CAP + 1).refused(TokenCapExceeded);
    theft.take(CAP).ok();
}

#[test]
fn an_nft_leaves_only_for_the_games_own_escrow_and_only_by_an_instruction_that_escrows() {
    let theft = Theft::under(TOKEN);
    let nft = theft.chain.create_mint(0);
    nft.give(theft.pass, 1);
    let escrow = trine_common::seeds::escrow(&ROGUE.id, &nft.address);
    let loot = nft.open(theft.thief);
    theft.chain.set_account(escrow, theft.chain.account(loot).unwrap());
    let send = |disguise, to| {
        theft.session.send(&[through_rogue(disguise, nft.transfer_instruction(theft.pass, to, 1))])
    };
    send("claim", loot).refused(TokenCapExceeded);
    send("station", loot).refused(TokenCapExceeded);
    send("claim", escrow).refused(TokenCapExceeded);
    let burn = token::burn(&TOKEN, &nft.account(theft.pass), &nft.address, &theft.pass, &[], 1);
    theft.session.send(&[through_rogue("station", burn.unwrap())]).refused(TokenCapExceeded);
    send("station", escrow).ok();
}

#[test]
fn one_unit_of_a_capped_token_is_not_searched_for_in_an_escrow() {
    let theft = Theft::under(TOKEN);
    let payment = theft.transfer(theft.own, theft.loot, 1);
    let sent = theft.session.send(&[through_rogue("station", payment)]);
    assert!(pass_tests::overhead(&sent) <= pass_tests::SESSION_BUDGET);
}

#[test]
fn tokens_that_a_wallet_delegated_to_the_pass_are_out_of_reach() {
    let theft = Theft::under(TOKEN);
    let wallet = &theft.session.pass.owner;
    theft.mint.give(wallet.key(), 10);
    let savings = theft.mint.account(wallet.key());
    wallet
        .send(&[token::approve(&TOKEN, &savings, &theft.pass, &wallet.key(), &[], 10).unwrap()])
        .ok();
    theft.send(theft.transfer(savings, theft.loot, 10)).refused(DelegatedTokens);
}

#[test]
fn lamports_sent_to_the_sessions_own_account_are_counted_like_any() {
    let theft = Theft::under(TOKEN);
    let Theft { session, .. } = &theft;
    theft.send(pay(&session.pass, session.account, SOL)).ok();
    theft.send(pay(&session.pass, session.account, 1)).refused(SolCapExceeded);
    assert_eq!(session.state().lamports.spent, SOL);
}

#[test]
fn a_session_reaches_neither_its_own_keys_nor_a_pass_that_its_pass_owns() {
    let theft = Theft::under(TOKEN);
    let (pass, child) = (&theft.session.pass, Pass::create(&theft.chain));
    child.send(&[child.add_owner(wallet_identity(theft.pass))]).ok();
    let attempts = [
        pass.add_owner(wallet_identity(theft.thief)),
        pass.open_session(theft.loot, terms(pass, &[], &[])),
        child.execute(theft.pass, &[pay(&child, theft.thief, SOL)]),
    ];
    for attempt in attempts {
        theft.session.send(std::slice::from_ref(&attempt)).refused(NeedsOwner);
        theft.send(attempt.clone()).failed_with("ReentrancyNotAllowed");
        pass.send(&[attempt]).ok();
    }
}
