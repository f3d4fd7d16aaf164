//! One world, step by step.

use trine_beacon::{Binding, Draw};
use trine_harness::{Pubkey, Sent, days};
use trine_rules::draw::is_in_time;

use crate::dice::Dice;
use crate::mirror::{Change, Table};
use crate::script::Step;
use crate::shared::{self, Audit};
use crate::stage::Setting;
use crate::subject::{Accepted, Call, Kind, Move, Subject};
use crate::tamper::{self, Tampering};
use crate::theft::{self, Cast, Victim};

/// One call to the game in this many is tampered with.
const TAMPERED: u32 = 5;

pub struct Play<G> {
    pub game: G,
    /// The players that are passes.
    pub victims: Table<Victim>,
    audit: Audit,
    /// Whether the studio, the keeper and the providers have gone.
    abandoned: bool,
    /// Who is sending the present step, and how. It is still there if a check panics.
    pub sending: Option<(Pubkey, Option<Tampering>)>,
}

/// What a step did.
pub enum Outcome {
    Waited(i64),
    Sent { signer: Pubkey, tampering: Option<Tampering>, sent: Sent },
}

impl<G: Subject> Play<G> {
    pub fn start(world: u64, cast: Cast) -> Self {
        let start = || G::start(Setting::of(world), &mut Dice::new(world));
        let game = if cast == Cast::Passes { theft::GUESTS.join(start) } else { start() };
        let wallets = game.stage().wallets.iter();
        let victims = wallets.filter_map(|(key, it)| Some((*key, Victim::behind(it)?))).collect();
        let mut play =
            Self { game, victims, audit: Audit::default(), abandoned: false, sending: None };
        play.refresh();
        // The first check also takes the measures that later ones are compared with.
        play.set_paused(false);
        play
    }

    /// `None` if the step's action finds nothing to act on.
    pub fn step(&mut self, step: &Step<G>) -> Option<Outcome> {
        let mut dice = Dice::new(step.roll.into());
        let tampered = dice.one_in(TAMPERED) && step.action.kind != Kind::Outside;
        let mut call = match (step.action.build)(&self.game, &mut dice)? {
            Move::Send(call) => call,
            Move::Steal(plot) => return self.steal(plot, &mut dice),
            Move::WaitUntil(time) => {
                let secs = time - self.game.stage().now();
                self.game.stage().wait(time);
                return Some(Outcome::Waited(secs));
            }
        };
        let tampering =
            tampered.then(|| tamper::with(&mut call, self.game.stage(), &mut dice)).flatten();
        self.sending = Some((call.wallet.key(), tampering));
        let (action, kind) = (step.action.name, step.action.kind);
        let sent = if self.victims.contains_key(&call.wallet.key()) {
            self.send_as_thief_first(action, kind, &call, &mut dice)
        } else {
            self.send(action, kind, &call)
        };
        if sent.result.is_err() && sent.code().is_none() && tampering.is_none() {
            let crashed = sent.reason().is_some_and(|why| why.contains("failed to complete"));
            assert!(!crashed, "the program crashed instead of refusing: {sent}");
        }
        self.sending = None;
        Some(Outcome::Sent { signer: call.wallet.key(), tampering, sent })
    }

    /// Everyone leaves, under a pause, since that must stop no way out.
    pub fn finish(&mut self) {
        self.set_paused(true);
        shared::thaw_all(self.game.stage(), shared::vaults(self.game.stage()));
        self.abandoned = self.game.stage().setting.abandoned;
        G::leave(self);
        let held = self.game.nfts().iter().filter(|(_, held_for)| held_for.is_some()).count();
        assert!(held == 0, "the game still holds {held} NFTs");
    }

    /// What comes before this on the way out must not depend on a player's token account.
    pub fn thaw_players(&mut self) {
        shared::thaw_all(self.game.stage(), shared::pockets(self.game.stage()));
        self.refresh();
    }

    /// Whether players must leave by themselves: by expiring their draws, and with no step of the
    /// studio's.
    pub fn is_abandoned(&self) -> bool {
        self.abandoned
    }

    /// Waits until a draw has expired, and not a second longer.
    pub fn outwait(&self, draw: &Draw) {
        self.game.stage().wait(draw.due_at + days(30));
    }

    /// Sends a part of the way out, which the game must accept. In an abandoned world, a player
    /// sends what the keeper would have.
    #[track_caller]
    pub fn must(&mut self, action: &'static str, call: impl Into<Call>) {
        let own = G::ACTIONS.iter().map(|own| (own.name, own.kind));
        let mut all = own.chain(shared::actions::<G>().map(|shared| (shared.name, shared.kind)));
        let (_, kind) = all.find(|(name, _)| *name == action).expect("a known action");
        let (mut call, wallets): (Call, _) = (call.into(), &self.game.stage().wallets);
        if self.abandoned {
            assert!(kind != Kind::Studio, "{action} needs the studio, which has gone");
            if !wallets.contains_key(&call.wallet.key()) {
                call = call.by(wallets.values().next().expect("a wallet"));
            }
        }
        let sent = self.send(action, kind, &call);
        assert!(sent.result.is_ok(), "on the way out, {action} was refused: {sent}");
    }

    /// Whether a draw must expire: its provider has gone, or may no longer bind it.
    pub fn must_expire(&self, draw: &Draw) -> bool {
        let now = self.game.stage().now();
        self.abandoned || (draw.binding == Binding::Unbound && !is_in_time(draw.due_at, now))
    }

    /// Waits for a draw's randomness and delivers it. Returns the round that settling takes.
    pub fn deliver(&mut self, holder: Pubkey, draw: &Draw) -> Option<Pubkey> {
        assert!(!self.abandoned, "the providers have gone");
        let stage = self.game.stage();
        if let Binding::Bound { account, .. } = draw.binding {
            let value = stage.chain.random_bytes();
            self.must("fulfil_draw", shared::reveal(stage, holder, draw, account, value));
            return None;
        }
        stage.provider_of(draw.provider).fulfil(holder, draw)
    }

    fn set_paused(&mut self, paused: bool) {
        self.must("set_paused", shared::pausing(self.game.stage(), paused));
    }

    pub fn send(&mut self, action: &'static str, kind: Kind, call: &Call) -> Sent {
        // Building a call can open a token account or write an oracle's.
        self.refresh();
        let (signer, office) = (call.wallet.key(), &self.game.stage().office);
        let (was_paused, was_authority) = (office.paused, signer == office.authority);
        let sent = call.wallet.send(&call.instructions);
        let changes = self.refresh();
        if sent.result.is_err() {
            shared::check_refusal(self.game.stage(), &changes, signer, &sent);
            return sent;
        }
        let commits = matches!(kind, Kind::Commitment | Kind::Purchase | Kind::Sale);
        assert!(!(commits && was_paused), "a paused game accepted {action}");
        assert!(kind != Kind::Studio || was_authority, "a stranger's {action} was accepted");
        let accepted = Accepted { action, kind, signer, sent: &sent };
        self.audit.check(&mut self.game, &changes, &accepted);
        self.game.check(&accepted);
        sent
    }

    pub fn refresh(&mut self) -> Vec<Change> {
        let stage = self.game.stage_mut();
        let (program, changes) = (stage.game().id, stage.mirror.refresh(&stage.chain));
        for Change { address, before, .. } in &changes {
            let after = self.game.stage().mirror.accounts.get(address);
            let ours = after.filter(|account| account.owner == program);
            if ours.is_some() || before.as_ref().is_some_and(|account| account.owner == program) {
                let data = ours.map(|account| account.data.clone()).unwrap_or_default();
                self.game.absorb(*address, &data);
            }
        }
        changes
    }
}
