use anchor_lang::solana_program::system_instruction::transfer;
use pass_tests::{PROGRAM, Pass, SessionKey, grant, terms, wallet_identity};
use trine_harness::{Chain, Options, SOL, Wallet};
use trine_rules::pass::everyday::GameKind;

use super::Cast;

pub struct Players {
    pass: Pass,
    second_owner: Wallet,
    session: SessionKey,
}

impl Cast for Players {
    fn gather() -> Box<dyn Cast> {
        let chain = Chain::start(&[PROGRAM], Options::default());
        let pass = Pass::create(&chain);
        Box::new(Self { second_owner: chain.wallet(), session: SessionKey::new(&pass), pass })
    }

    fn chain(&self) -> &Chain {
        &self.pass.chain
    }

    fn play(&self) {
        let Self { pass, second_owner, session } = self;
        pass.send(&[pass.add_owner(wallet_identity(second_owner.key()))]).ok();
        let terms = terms(pass, &[grant(modragon::ID, GameKind::Modragon)], &[]);
        pass.send(&[pass.open_session(session.key.key(), terms)]).ok();
    }

    fn play_on(&self, note: &mut dyn FnMut(&str, u64)) {
        let Self { pass, second_owner, session } = self;
        let (key, owner) = (session.key.key(), second_owner.key());
        note("the session's seconds", (session.state().expires_at - pass.chain.now()) as u64);
        session.key.send(&[pass.close_session(key, key)]).ok();
        let calls = [transfer(&pass.address, &owner, SOL), pass.remove_owner(pass.owner.key())];
        second_owner.send(&[pass.execute(owner, &calls)]).ok();
        note("the pass's owners", pass.state().owners.len() as u64);
        note("the pass's lamports", pass.lamports());
        note("the second owner's lamports", second_owner.lamports());
    }
}
