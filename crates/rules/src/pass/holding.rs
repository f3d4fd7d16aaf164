//! What a session's call did to a token account, from its bytes before and after.

use super::{Bytes32, Refusal, Result};
use crate::ensure;

const BASE_LEN: usize = 165;
const MULTISIG_LEN: usize = 355;
/// Under Token-2022, the byte after the base tells an extended account from an extended mint.
const EXTENDED_ACCOUNT: u8 = 2;

const OWNER_AT: usize = 32;
const AMOUNT_AT: usize = 64;
const DELEGATE_AT: usize = 72;
const STATE_AT: usize = 108;
const NATIVE_AT: usize = 109;
const CLOSE_AUTHORITY_AT: usize = 129;
/// The bytes that say whether an optional field is there.
const TAG_LEN: usize = 4;
const FROZEN: u8 = 2;

/// A token account of either token program.
#[derive(Clone, Copy, Debug)]
pub struct Holding<'a> {
    lamports: u64,
    data: &'a [u8],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Movement {
    None,
    Spent {
        mint: Bytes32,
        amount: u64,
    },
    /// Tokens came in, or the account became the pass's.
    Received {
        mint: Bytes32,
    },
}

impl<'a> Holding<'a> {
    /// `None` if this account of a token program is a mint or a multisig.
    pub fn read(lamports: u64, data: &'a [u8]) -> Option<Self> {
        let extended = data.len() != MULTISIG_LEN && data.get(BASE_LEN) == Some(&EXTENDED_ACCOUNT);
        (data.len() == BASE_LEN || extended).then_some(Self { lamports, data })
    }

    pub fn mint(&self) -> Bytes32 {
        self.field(0)
    }

    pub fn amount(&self) -> u64 {
        u64::from_le_bytes(self.field(AMOUNT_AT))
    }

    /// Whether it is the pass's. Refuses one that the pass can spend as a delegate, which is
    /// someone else's money and under no cap.
    pub fn belongs_to(&self, pass: &Bytes32) -> Result<bool> {
        let own = self.field(OWNER_AT) == *pass;
        let delegated = self.has(DELEGATE_AT) && self.field(DELEGATE_AT + TAG_LEN) == *pass;
        ensure(own || !delegated, Refusal::DelegatedTokens)?;
        Ok(own)
    }

    fn field<const N: usize>(&self, at: usize) -> [u8; N] {
        *self.data[at..].first_chunk().expect("every field is inside the base account")
    }

    fn has(&self, option_at: usize) -> bool {
        self.field::<TAG_LEN>(option_at) != [0; TAG_LEN]
    }

    /// Its lamports, less those that are wrapped SOL and so count as its tokens.
    fn idle_lamports(&self) -> u64 {
        self.lamports.saturating_sub(if self.has(NATIVE_AT) { self.amount() } else { 0 })
    }
}

/// Compares an account that was or is the pass's. Only its amount may change.
pub fn movement(before: Option<Holding>, after: Option<Holding>) -> Result<Movement> {
    let Some(after) = after else {
        return ensure(before.is_none(), Refusal::TokenAccountChanged).map(|()| Movement::None);
    };
    let mint = after.mint();
    let Some(before) = before else {
        // A game freezes a new Driver as its delegate. Only a mint's own issuer can do that.
        let frozen = after.field(STATE_AT) == [FROZEN];
        let plain = (frozen || !after.has(DELEGATE_AT)) && !after.has(CLOSE_AUTHORITY_AT);
        return ensure(plain, Refusal::TokenAccountChanged).map(|()| Movement::Received { mint });
    };
    let same = before.data[..AMOUNT_AT] == after.data[..AMOUNT_AT]
        && before.data[DELEGATE_AT..] == after.data[DELEGATE_AT..]
        && before.idle_lamports() <= after.idle_lamports();
    ensure(same, Refusal::TokenAccountChanged)?;
    Ok(match before.amount().checked_sub(after.amount()) {
        Some(0) => Movement::None,
        Some(amount) => Movement::Spent { mint, amount },
        None => Movement::Received { mint },
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const RENT: u64 = 2_039_280;

    fn account(amount: u64, edits: &[usize]) -> Vec<u8> {
        let mut data = [vec![0; BASE_LEN], vec![EXTENDED_ACCOUNT, 0, 0, 0, 0]].concat();
        data[AMOUNT_AT..DELEGATE_AT].copy_from_slice(&amount.to_le_bytes());
        edits.iter().for_each(|&at| data[at] ^= 1);
        data
    }

    fn moved(before: (u64, &[u8]), after: (u64, &[u8])) -> Result<Movement> {
        movement(Holding::read(before.0, before.1), Holding::read(after.0, after.1))
    }

    #[test]
    fn no_byte_but_the_amount_may_change_even_in_an_extension() {
        let before = account(5, &[]);
        for at in (0..AMOUNT_AT).chain(DELEGATE_AT..before.len()) {
            let result = moved((RENT, &before), (RENT, &account(5, &[at])));
            assert_eq!(result, Err(Refusal::TokenAccountChanged), "byte {at}");
        }
        assert_eq!(moved((RENT, &before), (0, &[])), Err(Refusal::TokenAccountChanged));
    }

    #[test]
    fn lamports_leave_only_as_wrapped_sol_that_is_counted() {
        let spent = Ok(Movement::Spent { mint: [0; 32], amount: 2 });
        let (before, after) = (account(5, &[NATIVE_AT]), account(3, &[NATIVE_AT]));
        assert_eq!(moved((RENT + 5, &before), (RENT + 3, &after)), spent);
        let refused = Err(Refusal::TokenAccountChanged);
        assert_eq!(moved((RENT + 5, &before), (RENT + 2, &after)), refused);
        assert_eq!(moved((RENT + 5, &account(5, &[])), (RENT + 3, &account(3, &[]))), refused);
    }

    #[test]
    fn a_new_account_must_be_under_nobody_elses_control() {
        let opened = |edits| moved((0, &[]), (RENT, &account(0, edits)));
        assert_eq!(opened(&[]), Ok(Movement::Received { mint: [0; 32] }));
        assert_eq!(opened(&[DELEGATE_AT]), Err(Refusal::TokenAccountChanged));
        assert_eq!(opened(&[CLOSE_AUTHORITY_AT]), Err(Refusal::TokenAccountChanged));
    }
}
