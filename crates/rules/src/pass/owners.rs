//! The keys that can do anything with a pass.

use super::{Bytes32, Refusal, Result};
use crate::ensure;

pub const MAX_OWNERS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "anchor",
    derive(anchor_lang::AnchorSerialize, anchor_lang::AnchorDeserialize, anchor_lang::InitSpace)
)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum OwnerKind {
    Wallet,
    Passkey,
    /// A key in a file. It signs as a wallet does.
    Recovery,
}

/// Every kind takes the same bytes, so that a client can filter passes by an owner's place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "anchor",
    derive(anchor_lang::AnchorSerialize, anchor_lang::AnchorDeserialize, anchor_lang::InitSpace)
)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Identity {
    pub kind: OwnerKind,
    /// A wallet's address, or the x coordinate of a passkey.
    pub id: [u8; 32],
    /// The first byte of a passkey's compressed point: 2 or 3. Otherwise 0.
    pub parity: u8,
    /// The SHA-256 of a passkey's relying party id. Otherwise zeros.
    pub site: [u8; 32],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "anchor",
    derive(anchor_lang::AnchorSerialize, anchor_lang::AnchorDeserialize, anchor_lang::InitSpace)
)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct OwnerRecord {
    pub identity: Identity,
    pub added_at: i64,
}

impl Identity {
    /// What the address of a pass that this key founds derives from.
    pub fn fingerprint(&self, sha256: impl Fn(&[&[u8]]) -> Bytes32) -> Bytes32 {
        sha256(&[&[self.kind as u8], &self.id, &[self.parity], &self.site])
    }

    fn is_well_formed(&self) -> bool {
        let fits_kind = match self.kind {
            OwnerKind::Passkey => matches!(self.parity, 2 | 3),
            OwnerKind::Wallet | OwnerKind::Recovery => self.parity == 0 && self.site == [0; 32],
        };
        fits_kind && self.id != [0; 32]
    }
}

/// Refuses unless `new` can join the `owners` of `pass`.
pub fn check_new(owners: &[OwnerRecord], new: &Identity, pass: &Bytes32) -> Result<()> {
    // A pass that owned itself could remove its last real owner.
    ensure(new.is_well_formed() && new.id != *pass, Refusal::BadOwner)?;
    ensure(owners.iter().all(|owner| owner.identity.id != new.id), Refusal::AlreadyOwner)?;
    ensure(owners.len() < MAX_OWNERS, Refusal::TooManyOwners)
}

/// The place of the owner `id`, if it may be removed.
pub fn removable(owners: &[OwnerRecord], id: &Bytes32) -> Result<usize> {
    let place = owners.iter().position(|owner| owner.identity.id == *id);
    let place = place.ok_or(Refusal::NotPassOwner)?;
    ensure(owners.len() > 1, Refusal::LastOwner)?;
    Ok(place)
}

/// Refuses unless the wallet or recovery key at `address` is an owner.
pub fn check_wallet(owners: &[OwnerRecord], address: &Bytes32) -> Result<()> {
    let is_it = |it: &Identity| it.kind != OwnerKind::Passkey && it.id == *address;
    ensure(owners.iter().any(|owner| is_it(&owner.identity)), Refusal::NotPassOwner)
}

/// The owner that is the passkey with this compressed point.
pub fn passkey<'a>(owners: &'a [OwnerRecord], point: &[u8; 33]) -> Result<&'a Identity> {
    let [parity, x @ ..] = point;
    (owners.iter().map(|owner| &owner.identity))
        .find(|it| it.kind == OwnerKind::Passkey && it.parity == *parity && it.id == *x)
        .ok_or(Refusal::NotPassOwner)
}
