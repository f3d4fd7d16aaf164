//! Switchboard's program binary is not published, so its accounts are written here in the layout
//! of its own crate.

use anchor_lang::prelude::Pubkey;
use bytemuck::Zeroable;
use switchboard_on_demand::{Discriminator, ON_DEMAND_MAINNET_PID, RandomnessAccountData};
use trine_beacon::Source;

use crate::{Chain, Wallet};

#[derive(Clone)]
pub struct Switchboard {
    pub program: Pubkey,
    pub queue: Pubkey,
    pub operator: Wallet,
}

/// A randomness account. Change its fields and [`Self::write`] it to make a bad one.
#[derive(Clone)]
pub struct RandomnessAccount {
    chain: Chain,
    pub address: Pubkey,
    pub owner: Pubkey,
    pub data: Box<RandomnessAccountData>,
}

impl Switchboard {
    pub fn new(chain: &Chain) -> Self {
        let program = ON_DEMAND_MAINNET_PID.to_bytes().into();
        Self { program, queue: chain.random_bytes().into(), operator: chain.wallet() }
    }

    pub fn source(&self) -> Source {
        Source::Switchboard {
            program: self.program,
            queue: self.queue,
            operator: self.operator.key(),
        }
    }

    /// A new account, committed in the current slot.
    pub fn commit(&self) -> RandomnessAccount {
        let chain = self.operator.chain.clone();
        let mut data = Box::new(RandomnessAccountData::zeroed());
        data.authority = self.operator.key().to_bytes().into();
        data.queue = self.queue.to_bytes().into();
        let address = chain.random_bytes().into();
        let mut account = RandomnessAccount { chain, address, owner: self.program, data };
        account.recommit();
        account
    }
}

impl RandomnessAccount {
    pub fn recommit(&mut self) {
        self.data.seed_slot = self.chain.slot() - 1;
        self.data.seed_slothash = self.chain.random_bytes();
        (self.data.reveal_slot, self.data.value) = (0, [0; 32]);
        self.write();
    }

    /// Reveals `value` in the next slot.
    pub fn reveal(&mut self, value: [u8; 32]) {
        self.chain.advance(0);
        (self.data.reveal_slot, self.data.value) = (self.chain.slot(), value);
        self.write();
    }

    pub fn write(&self) {
        let bytes =
            [RandomnessAccountData::DISCRIMINATOR, bytemuck::bytes_of(&*self.data)].concat();
        self.chain.set_data(self.address, self.owner, bytes);
    }
}
