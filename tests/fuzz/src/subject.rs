//! What the fuzzer needs to know about a game.

use anchor_lang::AnchorSerialize;
use trine_beacon::Draw;
use trine_harness::{Instruction, Pubkey, Sent, Wallet};

use crate::dice::Dice;
use crate::play::Play;
use crate::stage::{Setting, Stage};
use crate::theft::Plot;

pub trait Subject: Sized + 'static {
    type Settings: AnchorSerialize;

    const NAME: &str;
    /// The game's own. Those in `shared` come on top.
    const ACTIONS: &[Action<Self>];

    /// Whether one of the actions in `shared` applies. All do to a game.
    fn shares(_action: &str) -> bool {
        true
    }

    fn start(setting: Setting, dice: &mut Dice) -> Self;
    fn stage(&self) -> &Stage;
    fn stage_mut(&mut self) -> &mut Stage;
    /// Takes in an account that changed. `data` is empty unless the program owns it.
    fn absorb(&mut self, address: Pubkey, data: &[u8]);

    fn settings(&self, dice: &mut Dice) -> Self::Settings;
    /// The pending draws, by the account that holds each.
    fn draws(&self) -> Vec<(Pubkey, Draw)>;
    /// The times at which something becomes possible, or stops being so.
    fn deadlines(&self) -> Vec<i64>;
    /// Each NFT's mint and, if the game says that it holds the NFT, for whom.
    fn nfts(&self) -> Vec<(Pubkey, Option<Pubkey>)>;
    /// What a wallet has in the game that nobody else may lessen.
    fn claims(&self, wallet: Pubkey) -> Vec<(&'static str, u64)>;

    /// Panics unless the books are right after an accepted transaction.
    fn check(&mut self, last: &Accepted);
    /// Takes everyone out of the paused game, and panics unless each gets all that is theirs.
    fn leave(play: &mut Play<Self>);
}

pub struct Action<G> {
    pub name: &'static str,
    /// How often it is tried. A try that finds nothing to act on is not a step.
    pub weight: u32,
    pub kind: Kind,
    pub build: fn(&G, &mut Dice) -> Option<Move>,
}

/// What an action alone may do, or when it must be refused.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Plain,
    /// A pause stops it.
    Commitment,
    /// A commitment that gives another wallet's NFT to the signer.
    Purchase,
    /// A commitment that gives the signer's NFT to another wallet.
    Sale,
    /// It can take from a wallet that did not sign.
    Raid,
    /// Only the authority may send it.
    Studio,
    /// It is sent to the token programs or to Metaplex, and the game is not told.
    Outside,
}

/// `actions![Self::{ bid 100, drink 50 Commitment }]` names each action after its function.
macro_rules! actions {
    ($from:ident::{ $($name:ident $weight:literal $($kind:ident)?),* $(,)? }) => {
        [$($crate::subject::Action {
            name: stringify!($name),
            weight: $weight,
            kind: $crate::subject::actions!(@kind $($kind)?),
            build: $from::$name,
        }),*]
    };
    (@kind) => { $crate::subject::Kind::Plain };
    (@kind $kind:ident) => { $crate::subject::Kind::$kind };
}
pub(crate) use actions;

pub enum Move {
    WaitUntil(i64),
    Send(Call),
    Steal(Plot),
}

#[derive(Clone)]
pub struct Call {
    pub wallet: Wallet,
    pub instructions: Vec<Instruction>,
}

impl Call {
    pub fn new(wallet: &Wallet, instruction: Instruction) -> Self {
        Self { wallet: wallet.clone(), instructions: vec![instruction] }
    }

    /// The same call, with `wallet` in every signer's place.
    pub fn by(mut self, wallet: &Wallet) -> Self {
        let metas = self.instructions.iter_mut().flat_map(|call| &mut call.accounts);
        metas.filter(|meta| meta.is_signer).for_each(|meta| meta.pubkey = wallet.key());
        Self { wallet: wallet.clone(), ..self }
    }
}

pub fn send(call: impl Into<Call>) -> Option<Move> {
    Some(Move::Send(call.into()))
}

/// A transaction that went through.
pub struct Accepted<'a> {
    pub action: &'static str,
    pub kind: Kind,
    pub signer: Pubkey,
    pub sent: &'a Sent,
}

impl Accepted<'_> {
    pub fn is(&self, actions: &[&str]) -> bool {
        actions.contains(&self.action)
    }
}
