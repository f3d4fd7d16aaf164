//! Changes an NFT's URI after it is minted.

use anchor_lang::prelude::*;
use anchor_spl::metadata::MetadataAccount;
use anchor_spl::metadata::mpl_token_metadata::types;
use trine_rules::{Refusal, ensure};

use super::label;
use crate::{GameSigner, SharedSettings};

/// Points the collection's NFT, or a verified member of it, at today's base URI. Returns its mint
/// and new URI.
pub fn refresh_uri<'info>(
    game: GameSigner<'_, 'info>,
    collection: &Pubkey,
    settings: &SharedSettings,
    account: &AccountInfo<'info>,
) -> Result<(Pubkey, String)> {
    ensure(*account.owner == MetadataAccount::owner(), Refusal::NotInCollection)?;
    let metadata = MetadataAccount::try_deserialize(&mut &account.try_borrow_data()?[..])?;
    let uri = settings.uri_of(&metadata.mint);
    let member = Some(types::Collection { verified: true, key: *collection });
    ensure(
        metadata.mint == *collection || metadata.collection == member,
        Refusal::NotInCollection,
    )?;
    // Metaplex pads its strings with zeros.
    let unpadded = |text: &str| text.trim_end_matches('\0').to_owned();
    let data = types::DataV2 {
        name: unpadded(&metadata.name),
        symbol: unpadded(&metadata.symbol),
        uri: uri.clone(),
        seller_fee_basis_points: metadata.seller_fee_basis_points,
        creators: metadata.creators.clone(),
        collection: metadata.collection.clone(),
        uses: metadata.uses.clone(),
    };
    label::update(game, account, data)?;
    Ok((metadata.mint, uri))
}
