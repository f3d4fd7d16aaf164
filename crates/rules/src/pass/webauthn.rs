//! Reads a passkey's assertion out of an instruction to the secp256r1 precompile.
//!
//! The precompile checks whatever its offsets point at, in any instruction of the transaction. So
//! only one layout is accepted, in which the bytes read here are the bytes that it checked.

use super::{Bytes32, Refusal, Result};
use crate::ensure;

const HEADER_LEN: usize = 16;
const KEY_AT: u16 = HEADER_LEN as u16;
const SIGNATURE_AT: u16 = KEY_AT + 33;
const MESSAGE_AT: u16 = SIGNATURE_AT + 64;
const THIS_INSTRUCTION: u16 = u16::MAX;

/// The user was present, and was verified.
const REQUIRED_FLAGS: u8 = 0b101;

/// A browser's client data always begins with this, and then the challenge in base64url.
pub const CLIENT_DATA_START: &str = r#"{"type":"webauthn.get","challenge":""#;
const IN_ANOTHER_SITES_FRAME: &[u8] = br#""crossOrigin":true"#;

/// The start of the precompile's data, which the key, the signature and the message follow.
pub fn precompile_header(message_len: u16) -> [u8; HEADER_LEN] {
    let (signatures, here) = (1, THIS_INSTRUCTION);
    let fields = [signatures, SIGNATURE_AT, here, KEY_AT, here, MESSAGE_AT, message_len, here];
    core::array::from_fn(|at| fields[at / 2].to_le_bytes()[at % 2])
}

#[derive(Clone, Copy, Debug)]
pub struct Assertion<'a> {
    /// The compressed point that signed.
    pub key: &'a [u8; 33],
    site: &'a Bytes32,
    flags: u8,
    client_data_hash: &'a Bytes32,
}

impl<'a> Assertion<'a> {
    pub fn from_precompile(data: &'a [u8]) -> Result<Self> {
        Self::read(data).ok_or(Refusal::BadPrecompileOffsets)
    }

    fn read(data: &'a [u8]) -> Option<Self> {
        let message = data.get(MESSAGE_AT.into()..)?;
        let key = data.strip_prefix(&precompile_header(message.len().try_into().ok()?))?;
        let (authenticator_data, client_data_hash) = message.split_last_chunk()?;
        let (site, rest) = authenticator_data.split_first_chunk()?;
        Some(Self { key: key.first_chunk()?, site, flags: *rest.first()?, client_data_hash })
    }

    /// Refuses unless a verified user signed `challenge`, given in base64url, on `site`.
    /// `client_data_end` is what follows the challenge's closing quote.
    pub fn check(
        &self,
        site: &Bytes32,
        challenge: &[u8],
        client_data_end: &[u8],
        sha256: impl Fn(&[&[u8]]) -> Bytes32,
    ) -> Result<()> {
        let framed = (client_data_end.windows(IN_ANOTHER_SITES_FRAME.len()))
            .any(|it| it == IN_ANOTHER_SITES_FRAME);
        ensure(self.site == site && !framed, Refusal::WrongSite)?;
        ensure(self.flags & REQUIRED_FLAGS == REQUIRED_FLAGS, Refusal::UserNotVerified)?;
        let hash = sha256(&[CLIENT_DATA_START.as_bytes(), challenge, b"\"", client_data_end]);
        ensure(hash == *self.client_data_hash, Refusal::WrongChallenge)
    }
}
