//! What a studio puts on its NFTs.

use anchor_lang::prelude::*;
use trine_rules::Refusal;
use trine_rules::governance::{check_collection_name, check_collection_symbol, check_royalty};

use crate::nft::Royalty;

/// All zeros means the game's own name and symbol, and no royalty.
#[derive(
    AnchorSerialize, AnchorDeserialize, InitSpace, Clone, Copy, Debug, Default, PartialEq, Eq,
)]
pub struct Branding {
    /// UTF-8, padded with zeros.
    pub collection_name: [u8; 32],
    /// ASCII, padded with zeros.
    pub collection_symbol: [u8; 10],
    /// What outside markets are asked to pay from each sale.
    pub royalty_bps: u16,
    pub royalty_recipient: Pubkey,
}

impl Branding {
    pub fn check(&self) -> trine_rules::Result<()> {
        check_collection_name(unpadded(&self.collection_name).ok_or(Refusal::BadCollectionName)?)?;
        let symbol = unpadded(&self.collection_symbol).ok_or(Refusal::BadCollectionSymbol)?;
        check_collection_symbol(symbol)?;
        check_royalty(self.royalty_bps, self.royalty_recipient != Pubkey::default())
    }

    pub fn name(&self) -> Option<&str> {
        chosen(&self.collection_name)
    }

    pub fn symbol(&self) -> Option<&str> {
        chosen(&self.collection_symbol)
    }

    pub fn royalty(&self) -> Option<Royalty> {
        let Self { royalty_bps: bps, royalty_recipient: recipient, .. } = *self;
        (bps > 0).then_some(Royalty { bps, recipient })
    }
}

fn chosen(padded: &[u8]) -> Option<&str> {
    if padded[0] == 0 { None } else { unpadded(padded) }
}

fn unpadded(padded: &[u8]) -> Option<&str> {
    let end = padded.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1);
    str::from_utf8(&padded[..end]).ok()
}
