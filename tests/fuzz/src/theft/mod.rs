//! Worlds in which every player is a pass, and a thief holds the key of its session.
//!
//! The thief is the first to send each of a player's calls, and has plots of their own. What the
//! pass refuses, its owner sends, so that the game goes on. A session is given two real games and
//! the rogue program, which lends the pass's signature to anything.

mod estate;
mod plots;
mod victim;

use pass_tests::{PROGRAM, Pass, ROGUE, refused_by_pass, through_rogue};
use trine_harness::{Chain, Guests, Instruction, Pubkey, Sent, Wallet};

use crate::dice::Dice;
use crate::play::{Outcome, Play};
use crate::subject::{Call, Kind, Subject};
use crate::tally::Tally;
use estate::Estate;
use plots::{Attempt, Scene};
pub use plots::{Plot, actions};
pub use victim::Victim;

/// What a world's players are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cast {
    Wallets,
    Passes,
}

pub const GUESTS: Guests = Guests { programs: &[PROGRAM, ROGUE], wallet: owned_pass };

fn owned_pass(chain: &Chain) -> Wallet {
    let pass = Pass::create(chain);
    pass.owner.clone().relayed(pass.address, move |instructions, _| {
        send_free(&pass.owner, &[pass.execute(pass.owner.key(), instructions)])
    })
}

/// The fee is given back, since the games' checks expect it to fall on the player or on nobody.
fn send_free(payer: &Wallet, instructions: &[Instruction]) -> Sent {
    let sent = payer.send(instructions);
    payer.chain.airdrop(payer.key(), sent.fee);
    Sent { fee: 0, ..sent }
}

/// What a run must reach to have tested anything: thefts within the caps, and each defence.
pub fn never_seen(tally: &Tally) -> Vec<&'static str> {
    let defences = [
        "NeedsOwner",
        "NotPassOwner",
        "PassChanged",
        "SessionExpired",
        "SessionRevoked",
        "SolCapExceeded",
        "TokenAccountChanged",
        "TokenCapExceeded",
    ];
    let thefts = tally.never_accepted().into_iter().filter(|it| plots::BOUNDED.contains(it));
    thefts.chain(defences.into_iter().filter(|it| !tally.ever_refused(it))).collect()
}

impl<G: Subject> Play<G> {
    /// Gives what came of the thief's try.
    pub fn send_as_thief_first(
        &mut self,
        action: &'static str,
        kind: Kind,
        call: &Call,
        dice: &mut Dice,
    ) -> Sent {
        let pass = call.wallet.key();
        self.tend(pass, dice);
        let attempt = Attempt::InSession(call.instructions.clone());
        let sent = self.attempt(pass, action, kind, attempt, dice);
        if refused_by_pass(&sent) {
            drop(self.send(action, kind, call));
        }
        sent
    }

    pub fn steal(&mut self, plot: Plot, dice: &mut Dice) -> Option<Outcome> {
        let (pass, _) = dice.pick(&self.victims, |_| true)?;
        self.tend(pass, dice);
        let stage = self.game.stage();
        let accomplice = stage.anyone(dice).key();
        let attempt = plot(&Scene { stage, victim: &self.victims[&pass], accomplice }, dice)?;
        self.sending = Some((pass, None));
        // To a game's books, the most that a plot can be is an outside burn.
        let sent = self.attempt(pass, "burn_tokens", Kind::Outside, attempt, dice);
        self.sending = None;
        Some(Outcome::Sent { signer: pass, tampering: None, sent })
    }

    fn tend(&mut self, pass: Pubkey, dice: &mut Dice) {
        self.victims.get_mut(&pass).expect("a pass").tend(self.game.stage(), dice);
    }

    fn attempt(
        &mut self,
        pass: Pubkey,
        action: &'static str,
        kind: Kind,
        attempt: Attempt,
        dice: &mut Dice,
    ) -> Sent {
        let session = self.victims[&pass].session.clone();
        let (instruction, calls) = match attempt {
            Attempt::Bare(instruction) => (instruction, Vec::new()),
            Attempt::InSession(calls) => {
                let calls = Vec::from_iter(calls.into_iter().map(|call| disguise(call, dice)));
                (session.execute(&calls), calls)
            }
        };
        let key = session.key.clone();
        let thief = session.key.relayed(pass, move |instructions, _| send_free(&key, instructions));

        self.refresh();
        let before = Estate::of(self.game.stage(), &session);
        let sent = self.send(action, kind, &Call::new(&thief, instruction));
        if sent.result.is_ok() {
            let (stage, victim) = (self.game.stage(), self.victims.get_mut(&pass).expect("a pass"));
            victim.check_calls(stage, &calls, &sent);
            before.check_losses(stage, victim);
        }
        sent
    }
}

/// Mostly sends a call through the rogue program, unless it is to a game or the market. Those act
/// on the pass's signature alone, so a game gone bad is outside what a session promises.
fn disguise(call: Instruction, dice: &mut Dice) -> Instruction {
    let games = [zodiac::ID, stargrid::ID, modragon::ID, market::ID];
    if games.contains(&call.program_id) || dice.one_in(5) {
        return call;
    }
    through_rogue(dice.among(&["claim", "station"]), call)
}
