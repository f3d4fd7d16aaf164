use anchor_lang::{InstructionData, ToAccountMetas};
use trine_harness::{Instruction, Pubkey, Sent, Wallet, instruction};

/// A transaction that a wallet is about to send.
#[must_use = "say what you expect: `.ok()` or `.refused(…)`"]
#[derive(Clone)]
pub struct Call {
    pub wallet: Wallet,
    pub instructions: Vec<Instruction>,
}

impl Call {
    pub(crate) fn new(
        wallet: &Wallet,
        accounts: impl ToAccountMetas,
        data: impl InstructionData,
    ) -> Self {
        Self {
            wallet: wallet.clone(),
            instructions: vec![instruction(stargrid::ID, accounts, data)],
        }
    }

    /// Adds `next` to the same transaction.
    pub fn then(mut self, next: Self) -> Self {
        self.instructions.extend(next.instructions);
        self
    }

    /// Puts `new` wherever the transaction has `old`.
    #[track_caller]
    pub fn swap(mut self, old: Pubkey, new: Pubkey) -> Self {
        let metas = self.instructions.iter_mut().flat_map(|call| &mut call.accounts);
        let swapped = metas.filter(|meta| meta.pubkey == old).map(|meta| meta.pubkey = new).count();
        assert!(swapped > 0, "{old} is not in the transaction");
        self
    }

    /// Has `other` send it, and sign wherever the first wallet would have.
    pub fn by(mut self, other: &Wallet) -> Self {
        let metas = self.instructions.iter_mut().flat_map(|call| &mut call.accounts);
        metas.filter(|meta| meta.is_signer).for_each(|meta| meta.pubkey = other.key());
        self.wallet = other.clone();
        self
    }

    /// Has `other` send it with the same accounts, and so without the first wallet's signature.
    pub fn unsigned_by(mut self, other: &Wallet) -> Self {
        let metas = self.instructions.iter_mut().flat_map(|call| &mut call.accounts);
        metas.for_each(|meta| meta.is_signer = false);
        self.wallet = other.clone();
        self
    }

    #[track_caller]
    pub fn send(&self) -> Sent {
        self.wallet.send(&self.instructions)
    }

    /// Sends, and expects success.
    #[track_caller]
    pub fn ok(&self) -> Done {
        let sent = self.send();
        sent.ok();
        Done(sent)
    }

    /// Sends, and expects this error.
    #[track_caller]
    pub fn refused(&self, error: impl Into<u32> + std::fmt::Debug + Copy) {
        self.send().refused(error);
    }
}

/// A transaction that succeeded, and so needs no further check.
pub struct Done(Sent);

impl std::ops::Deref for Done {
    type Target = Sent;

    fn deref(&self) -> &Sent {
        &self.0
    }
}
