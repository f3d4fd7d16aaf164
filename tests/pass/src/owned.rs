//! A pass, and the instructions that its owners send.

use anchor_lang::{InstructionData, ToAccountMetas, system_program};
use pass::{Call, Keys, Terms, accounts, instruction, seeds};
use trine_harness::{AccountMeta, Chain, Instruction, Pubkey, SOL, Sent, Wallet};
use trine_rules::pass::owners::{Identity, OwnerKind};

#[derive(Clone)]
pub struct Pass {
    pub chain: Chain,
    pub address: Pubkey,
    pub keys: Pubkey,
    /// The wallet that founds it.
    pub owner: Wallet,
}

pub fn wallet_identity(address: Pubkey) -> Identity {
    Identity { kind: OwnerKind::Wallet, id: address.to_bytes(), parity: 0, site: [0; 32] }
}

/// Instructions as calls of `pass`, and the remaining accounts that those point into.
pub fn pack(pass: Pubkey, instructions: &[Instruction]) -> (Vec<Call>, Vec<AccountMeta>) {
    let mut table = Vec::<AccountMeta>::new();
    let mut byte_of = |meta: &AccountMeta| {
        let place = table.iter().position(|it| it.pubkey == meta.pubkey).unwrap_or_else(|| {
            table.push(AccountMeta::new_readonly(meta.pubkey, false));
            table.len() - 1
        });
        table[place].is_writable |= meta.is_writable;
        table[place].is_signer |= meta.is_signer && meta.pubkey != pass;
        let signer = if meta.is_signer { Call::SIGNER } else { 0 };
        place as u8 + signer + if meta.is_writable { Call::WRITABLE } else { 0 }
    };
    let call = |instruction: &Instruction| Call {
        program: byte_of(&AccountMeta::new_readonly(instruction.program_id, false)),
        accounts: instruction.accounts.iter().map(&mut byte_of).collect(),
        data: instruction.data.clone(),
    };
    (instructions.iter().map(call).collect(), table)
}

impl Pass {
    /// A new wallet's pass, with 10 SOL.
    pub fn create(chain: &Chain) -> Self {
        let pass = Self::unborn(chain);
        pass.owner.send(&[pass.create_pass(wallet_identity(pass.owner.key()))]).ok();
        pass
    }

    /// The same, funded and not yet created.
    pub fn unborn(chain: &Chain) -> Self {
        let owner = chain.empty_wallet();
        let (address, _) = seeds::pass(&wallet_identity(owner.key()), 0);
        chain.airdrop(owner.key(), 10 * SOL);
        chain.airdrop(address, 10 * SOL);
        Self { chain: chain.clone(), address, keys: seeds::keys(&address), owner }
    }

    /// The pass that `wallet` stands for, if it does.
    pub fn behind(wallet: &Wallet) -> Option<Self> {
        let (owner, address) = (wallet.keyholder(), wallet.key());
        let keys = (owner.key() != address).then(|| seeds::keys(&address))?;
        Some(Self { chain: wallet.chain.clone(), address, keys, owner })
    }

    pub fn state(&self) -> Keys {
        self.chain.get(self.keys)
    }

    pub fn lamports(&self) -> u64 {
        self.chain.lamports(self.address)
    }

    /// Sends instructions as the pass, by its founder.
    #[track_caller]
    pub fn send(&self, instructions: &[Instruction]) -> Sent {
        self.owner.send(&[self.execute(self.owner.key(), instructions)])
    }

    /// The pass as a wallet for the games' fixtures. Its founder signs.
    pub fn wallet(&self) -> Wallet {
        let pass = self.clone();
        self.owner.relayed(self.address, move |instructions, _| pass.send(instructions))
    }

    pub fn create_pass(&self, founder: Identity) -> Instruction {
        let (pass, keys, system_program) = (self.address, self.keys, system_program::ID);
        let accounts = accounts::CreatePass { pass, keys, system_program };
        call(accounts, instruction::CreatePass { founder, serial: 0 })
    }

    pub fn execute(&self, owner: Pubkey, instructions: &[Instruction]) -> Instruction {
        let accounts = accounts::Execute { pass: self.address, keys: self.keys, owner };
        self.wrap(accounts, instructions, |calls| instruction::Execute { calls })
    }

    pub fn execute_approved(&self, instructions: &[Instruction]) -> Instruction {
        let accounts = accounts::ExecuteApproved { pass: self.address, keys: self.keys };
        self.wrap(accounts, instructions, |calls| instruction::ExecuteApproved { calls })
    }

    pub fn add_owner(&self, owner: Identity) -> Instruction {
        let accounts = accounts::ChangeOwners { pass: self.address, keys: self.keys };
        call(accounts, instruction::AddOwner { owner })
    }

    pub fn remove_owner(&self, id: impl Into<Pubkey>) -> Instruction {
        let accounts = accounts::ChangeOwners { pass: self.address, keys: self.keys };
        call(accounts, instruction::RemoveOwner { id: id.into() })
    }

    pub fn open_session(&self, key: Pubkey, terms: Terms) -> Instruction {
        let accounts = accounts::OpenSession {
            pass: self.address,
            keys: self.keys,
            session: seeds::session(&self.address, &key),
            system_program: system_program::ID,
        };
        call(accounts, instruction::OpenSession { key, terms })
    }

    pub fn close_session(&self, key: Pubkey, closer: Pubkey) -> Instruction {
        let (pass, session) = (self.address, seeds::session(&self.address, &key));
        let accounts = accounts::CloseSession { pass, keys: self.keys, closer, session };
        call(accounts, instruction::CloseSession {})
    }

    pub(crate) fn wrap<D: InstructionData>(
        &self,
        accounts: impl ToAccountMetas,
        instructions: &[Instruction],
        data: impl FnOnce(Vec<Call>) -> D,
    ) -> Instruction {
        let (calls, table) = pack(self.address, instructions);
        let mut wrapped = call(accounts, data(calls));
        wrapped.accounts.extend(table);
        wrapped
    }
}

pub(crate) fn call(accounts: impl ToAccountMetas, data: impl InstructionData) -> Instruction {
    trine_harness::instruction(pass::ID, accounts, data)
}
