//! Reads Switchboard On-Demand's randomness accounts.

use anchor_lang::prelude::*;
use switchboard_on_demand::{ON_DEMAND_DEVNET_PID, ON_DEMAND_MAINNET_PID, RandomnessAccountData};
use trine_rules::{Refusal, Result, ensure};

pub(crate) fn is_program(program: &Pubkey) -> bool {
    [ON_DEMAND_MAINNET_PID.to_bytes(), ON_DEMAND_DEVNET_PID.to_bytes()].contains(program.as_array())
}

pub(crate) struct Randomness {
    pub authority: Pubkey,
    pub seed_slot: u64,
    reveal_slot: u64,
    value: [u8; 32],
}

impl Randomness {
    pub fn read(account: &AccountInfo, program: &Pubkey, queue: &Pubkey) -> Result<Self> {
        // `parse` looks at the bytes alone, which any program could have written.
        ensure(account.owner == program, Refusal::NotSwitchboardAccount)?;
        let bytes = account.try_borrow_data().map_err(|_| Refusal::NotSwitchboardAccount)?;
        let data =
            RandomnessAccountData::parse(bytes).map_err(|_| Refusal::NotSwitchboardAccount)?;
        ensure(data.queue.to_bytes() == queue.to_bytes(), Refusal::WrongQueue)?;
        Ok(Self {
            authority: data.authority.to_bytes().into(),
            seed_slot: data.seed_slot,
            reveal_slot: data.reveal_slot,
            value: data.value,
        })
    }

    /// Refuses unless the account was committed in `slot`, so that nobody can know its value yet.
    pub fn check_fresh(&self, slot: u64) -> Result<()> {
        let blank = self.reveal_slot == 0 && self.value == [0; 32];
        ensure(blank, Refusal::RandomnessAlreadyRevealed)?;
        // A commit takes its seed from the slot before its own.
        ensure(self.seed_slot.checked_add(1) == Some(slot), Refusal::RandomnessNotFresh)
    }

    /// The crate's `get_value` works in the reveal slot only. Reading the field lets anyone
    /// fulfil later, so whoever reveals a bad value cannot bury it by not fulfilling.
    pub fn revealed_value(&self) -> Result<[u8; 32]> {
        ensure(self.reveal_slot > self.seed_slot, Refusal::RandomnessNotRevealed)?;
        Ok(self.value)
    }
}
