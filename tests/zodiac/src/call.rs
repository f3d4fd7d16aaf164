use anchor_lang::{InstructionData, ToAccountMetas};
use trine_harness::{Instruction, Pubkey, Sent, Wallet, instruction, swap_account};

/// An instruction and the wallet that will send it.
#[must_use = "send it: `.send()`, `.ok()` or `.refused(…)`"]
#[derive(Clone)]
pub struct Call {
    pub wallet: Wallet,
    pub instruction: Instruction,
}

/// A call that succeeded.
pub struct Done(Sent);

impl std::ops::Deref for Done {
    type Target = Sent;

    fn deref(&self) -> &Sent {
        &self.0
    }
}

impl Call {
    pub fn new(
        wallet: &Wallet,
        accounts: impl ToAccountMetas,
        arguments: impl InstructionData,
    ) -> Self {
        Self { wallet: wallet.clone(), instruction: instruction(zodiac::ID, accounts, arguments) }
    }

    #[track_caller]
    pub fn send(&self) -> Sent {
        self.wallet.send(std::slice::from_ref(&self.instruction))
    }

    /// Sends, and expects success.
    #[track_caller]
    pub fn ok(&self) -> Done {
        Done(self.send().ok().clone())
    }

    /// Sends, and expects this error with nothing changed.
    #[track_caller]
    pub fn refused(&self, error: impl Into<u32> + std::fmt::Debug + Copy) {
        self.send().refused(error);
    }

    /// The same call with `new` wherever it had `old`.
    #[track_caller]
    pub fn swap(&self, old: Pubkey, new: Pubkey) -> Self {
        Self {
            wallet: self.wallet.clone(),
            instruction: swap_account(self.instruction.clone(), old, new),
        }
    }

    /// The same call, with `wallet` in every signer's place.
    pub fn signed_by(&self, wallet: &Wallet) -> Self {
        let mut instruction = self.instruction.clone();
        instruction
            .accounts
            .iter_mut()
            .filter(|meta| meta.is_signer)
            .for_each(|meta| meta.pubkey = wallet.key());
        Self { wallet: wallet.clone(), instruction }
    }
}
