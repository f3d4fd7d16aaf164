//! The pass: who owns one, what a passkey must sign, and what a session may do.

pub mod approval;
pub mod everyday;
pub mod holding;
pub mod owners;
mod refusal;
pub mod session;
pub mod webauthn;

pub use refusal::{Refusal, Result};

/// An address, a hash or a key's x coordinate.
pub type Bytes32 = [u8; 32];
