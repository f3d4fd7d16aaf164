//! Reads the games' accounts.
//!
//! The market imports no game, so that it builds and deploys without them. It reads the leading
//! fields of their released accounts, whose places never change.

mod config;
mod nft;
pub mod zodiac;

use anchor_lang::prelude::*;
use trine_rules::ensure;
use trine_rules::market::Refusal;

pub use config::GameConfig;
pub use nft::*;

const ADDRESS: usize = size_of::<Pubkey>();

/// What is left to read of an account.
struct Fields<'a>(&'a [u8]);

impl<'a> Fields<'a> {
    /// The fields after the version byte, if `program` wrote `data` as an account of this type.
    fn of(
        account: &AccountInfo,
        data: &'a [u8],
        program: &Pubkey,
        discriminator: [u8; 8],
        refusal: Refusal,
    ) -> Result<Self> {
        ensure(account.owner == program && data.starts_with(&discriminator), refusal)?;
        let mut fields = Self(data);
        fields.skip(discriminator.len() + 1)?;
        Ok(fields)
    }

    fn skip(&mut self, bytes: usize) -> Result<()> {
        self.0 = self.0.get(bytes..).ok_or(Refusal::WrongGameAccount)?;
        Ok(())
    }

    fn next<T: AnchorDeserialize>(&mut self) -> Result<T> {
        Ok(T::deserialize(&mut self.0).map_err(|_| Refusal::WrongGameAccount)?)
    }
}
