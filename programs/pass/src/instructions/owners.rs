use anchor_lang::prelude::*;
use trine_rules::pass::owners::{self, Identity, OwnerRecord};

use crate::{Keys, OwnerAdded, OwnerRemoved};

#[derive(Accounts)]
pub struct ChangeOwners<'info> {
    pub pass: Signer<'info>,
    #[account(mut, has_one = pass @ trine_rules::Refusal::WrongAddress)]
    #[cfg_attr(feature = "idl-build", account(seeds = [crate::seeds::KEYS, pass.key().as_ref()], bump))]
    pub keys: Box<Account<'info, Keys>>,
}

impl ChangeOwners<'_> {
    pub fn add(&mut self, identity: Identity) -> Result<()> {
        owners::check_new(&self.keys.owners, &identity, self.pass.key.as_array())?;
        self.keys.owners.push(OwnerRecord { identity, added_at: trine_common::now()? });
        emit!(OwnerAdded { pass: self.pass.key(), identity });
        Ok(())
    }

    pub fn remove(&mut self, id: Pubkey) -> Result<()> {
        let keys = &mut **self.keys;
        let removed = keys.owners.remove(owners::removable(&keys.owners, id.as_array())?);
        keys.epoch += 1;
        keys.approved.clear();
        emit!(OwnerRemoved { pass: keys.pass, identity: removed.identity });
        Ok(())
    }
}
