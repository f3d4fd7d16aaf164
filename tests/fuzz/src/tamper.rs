//! Changes to a well-formed call. The game may accept or refuse the result, but its books must
//! hold either way.

use trine_harness::{Account, AccountMeta, Pubkey};

use crate::dice::Dice;
use crate::stage::Stage;
use crate::subject::Call;

/// Each number is a place in the last instruction's accounts.
#[derive(Clone, Copy)]
pub enum Tampering {
    SameType(usize),
    AnyAccount(usize),
    Lookalike(usize),
    LeftOut(usize),
    Exchanged(usize, usize),
    Prefunded(usize),
    Delegated(usize),
    OtherSigner,
    ByDelegate,
    Unsigned,
    Twice,
}

pub fn with(call: &mut Call, stage: &Stage, dice: &mut Dice) -> Option<Tampering> {
    let accounts = &stage.mirror.accounts;
    let metas = &mut call.instructions.last_mut()?.accounts;
    let exists = |meta: &AccountMeta| accounts.contains_key(&meta.pubkey);
    Some(match dice.between(0..=18) {
        0..=6 => {
            let at = place(metas, dice, exists)?;
            let (address, original) = (metas[at].pubkey, &accounts[&metas[at].pubkey]);
            // A token account of another mint would rarely get past the token program.
            let mint = |address: &Pubkey| stage.mirror.holdings.get(address).map(|it| it.mint);
            let any_mint = dice.one_in(4);
            let twins = accounts.iter().filter(|(other, account)| {
                **other != address
                    && same_type(original, account, stage)
                    && (any_mint || mint(other) == mint(&address))
            });
            metas[at].pubkey = dice.choose(twins.map(|(other, _)| (*other, ())))?.0;
            Tampering::SameType(at)
        }
        7 => {
            let at = place(metas, dice, |_| true)?;
            metas[at].pubkey = dice.pick(accounts, |_| true)?.0;
            Tampering::AnyAccount(at)
        }
        8 => {
            let at = place(metas, dice, exists)?;
            metas[at].pubkey = stage.chain.lookalike(metas[at].pubkey);
            Tampering::Lookalike(at)
        }
        9 => {
            // This is how Anchor spells an optional account that is absent.
            let at = place(metas, dice, |_| true)?;
            metas[at] = AccountMeta::new_readonly(stage.game().id, false);
            Tampering::LeftOut(at)
        }
        10 => {
            let first = place(metas, dice, |meta| meta.is_writable)?;
            let other = |meta: &AccountMeta| meta.is_writable && meta.pubkey != metas[first].pubkey;
            let second = place(metas, dice, other)?;
            metas.swap(first, second);
            Tampering::Exchanged(first, second)
        }
        11 => {
            let at = place(metas, dice, |meta| meta.is_writable)?;
            stage.chain.airdrop(metas[at].pubkey, dice.between(1_000_000..=30_000_000));
            Tampering::Prefunded(at)
        }
        12 | 13 => {
            *call = call.clone().by(stage.anyone(dice));
            Tampering::OtherSigner
        }
        14 => {
            let metas = call.instructions.iter_mut().flat_map(|call| &mut call.accounts);
            metas.for_each(|meta| meta.is_signer = false);
            call.wallet = stage.anyone(dice).clone();
            Tampering::Unsigned
        }
        15 | 16 => {
            let (holdings, signer) = (&stage.mirror.holdings, call.wallet.key());
            let lent = |address: &Pubkey| {
                let mint = holdings.get(address)?.mint;
                let mut twins = holdings.iter().filter(|(_, it)| it.mint == mint);
                twins.find(|(_, it)| it.is_lent_to(signer) || it.is_lent_to(stage.game().config))
            };
            let at = place(metas, dice, |meta| lent(&meta.pubkey).is_some())?;
            metas[at].pubkey = *lent(&metas[at].pubkey)?.0;
            Tampering::Delegated(at)
        }
        17 => {
            let holdings = metas.iter().filter_map(|meta| stage.mirror.holdings.get(&meta.pubkey));
            let delegate = holdings.filter_map(|it| stage.wallets.get(&it.delegation?.0)).next()?;
            *call = call.clone().by(delegate);
            Tampering::ByDelegate
        }
        _ => {
            // Longer data would not fit in one transaction twice.
            let last = call.instructions.last().filter(|last| last.data.len() < 100)?;
            call.instructions.push(last.clone());
            Tampering::Twice
        }
    })
}

fn place(
    metas: &[AccountMeta],
    dice: &mut Dice,
    fits: impl Fn(&AccountMeta) -> bool,
) -> Option<usize> {
    let places: Vec<_> =
        (0..metas.len()).filter(|&at| !metas[at].is_signer && fits(&metas[at])).collect();
    (!places.is_empty()).then(|| dice.among(&places))
}

fn same_type(a: &Account, b: &Account, stage: &Stage) -> bool {
    let ours = a.owner == stage.game().id;
    a.owner == b.owner
        && if ours { a.data.get(..8) == b.data.get(..8) } else { a.data.len() == b.data.len() }
}

impl std::fmt::Display for Tampering {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::SameType(at) => write!(f, "account {at} swapped for another of its type"),
            Self::AnyAccount(at) => write!(f, "account {at} swapped for any other"),
            Self::Lookalike(at) => write!(f, "account {at} copied under another program"),
            Self::LeftOut(at) => write!(f, "account {at} left out"),
            Self::Exchanged(first, second) => write!(f, "accounts {first} and {second} exchanged"),
            Self::Prefunded(at) => write!(f, "lamports sent ahead to account {at}"),
            Self::Delegated(at) => {
                write!(f, "account {at} swapped for one lent to it or to the game")
            }
            Self::ByDelegate => write!(f, "as the delegate of one of its token accounts"),
            Self::OtherSigner => write!(f, "in another signer's place"),
            Self::Unsigned => write!(f, "without its signature"),
            Self::Twice => write!(f, "twice in one transaction"),
        }
    }
}
