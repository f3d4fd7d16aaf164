//! What a transaction did.

use anchor_lang::solana_program::instruction::error::InstructionError;
use anchor_lang::{AnchorDeserialize, Discriminator};
use base64::prelude::{BASE64_STANDARD, Engine};
use solana_transaction_error::TransactionError;

#[must_use = "say what you expect: `.ok()` or `.refused(…)`"]
#[derive(Clone, Debug)]
pub struct Sent {
    pub result: Result<(), TransactionError>,
    pub logs: Vec<String>,
    /// Of the given instructions and their CPIs.
    pub compute_units: u64,
    pub bytes: usize,
    /// Lamports that the sender paid the network.
    pub fee: u64,
}

impl Sent {
    /// Expects success.
    #[track_caller]
    pub fn ok(&self) -> &Self {
        assert!(self.result.is_ok(), "expected success, but {self}");
        self
    }

    /// Expects this error: a game's, a shared refusal, or one of Anchor's `ErrorCode`s.
    #[track_caller]
    pub fn refused(&self, error: impl Into<u32> + std::fmt::Debug + Copy) {
        assert!(self.code() == Some(error.into()), "expected {error:?}, but {self}");
    }

    /// Expects a failure whose logs or error contain `text`: for another program's errors.
    #[track_caller]
    pub fn failed_with(&self, text: &str) {
        let found = self.result.is_err() && self.to_string().contains(text);
        assert!(found, "expected a failure with {text:?}, but {self}");
    }

    /// The custom error code, if the transaction failed with one.
    pub fn code(&self) -> Option<u32> {
        match self.result {
            Err(TransactionError::InstructionError(_, InstructionError::Custom(code))) => {
                Some(code)
            }
            _ => None,
        }
    }

    /// Why the transaction failed: the name of the Anchor error, or else the runtime's words.
    pub fn reason(&self) -> Option<String> {
        let error = self.result.as_ref().err()?;
        let named =
            |log: &String| Some(log.split_once("Error Code: ")?.1.split_once('.')?.0.into());
        Some(self.logs.iter().find_map(named).unwrap_or_else(|| error.to_string()))
    }

    /// The events of one type, from a transaction that must have succeeded.
    #[track_caller]
    pub fn events<E: Discriminator + AnchorDeserialize>(&self) -> Vec<E> {
        let encoded = self.ok().logs.iter().filter_map(|log| log.strip_prefix("Program data: "));
        encoded
            .filter_map(|text| BASE64_STANDARD.decode(text).ok())
            .filter_map(|data| {
                Some(E::try_from_slice(data.strip_prefix(E::DISCRIMINATOR)?).unwrap())
            })
            .collect()
    }

    /// The only event of its type.
    #[track_caller]
    pub fn event<E: Discriminator + AnchorDeserialize>(&self) -> E {
        let mut events = self.events::<E>();
        assert!(events.len() == 1, "expected one {}, but {self}", std::any::type_name::<E>());
        events.remove(0)
    }
}

impl std::fmt::Display for Sent {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "the result was {:?}:\n  {}", self.result, self.logs.join("\n  "))
    }
}
