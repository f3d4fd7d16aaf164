//! Changes to an NFT after it is minted.

use anchor_lang::prelude::*;
use anchor_lang::solana_program::program::invoke;
use anchor_spl::metadata::MetadataAccount;
use anchor_spl::metadata::mpl_token_metadata::{instructions as metaplex, types};
use anchor_spl::token::{ID as TOKEN, TokenAccount};
use trine_rules::{Refusal, ensure};

use super::escrow::check_holder;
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

/// Burns an NFT from its signing holder's wallet. Metaplex checks the other accounts against the
/// mint, and gives their rent to the holder.
pub struct Burn<'a, 'info> {
    pub holder: &'a Signer<'info>,
    pub mint: &'a AccountInfo<'info>,
    pub token: &'a Account<'info, TokenAccount>,
    pub metadata: &'a AccountInfo<'info>,
    pub edition: &'a AccountInfo<'info>,
    pub collection_metadata: &'a AccountInfo<'info>,
    pub token_program: &'a AccountInfo<'info>,
}

impl Burn<'_, '_> {
    pub fn run(&self) -> Result<()> {
        let Self { holder, mint, token, metadata, edition, collection_metadata, token_program } =
            *self;
        check_holder(token, mint.key, holder.key)?;
        let burn = metaplex::BurnNft {
            metadata: *metadata.key,
            owner: *holder.key,
            mint: *mint.key,
            token_account: token.key(),
            master_edition_account: *edition.key,
            spl_token_program: TOKEN,
            collection_metadata: Some(*collection_metadata.key),
        };
        let accounts: [&AccountInfo; 7] =
            [metadata, holder, mint, token.as_ref(), edition, token_program, collection_metadata];
        Ok(invoke(&burn.instruction(), &accounts.map(Clone::clone))?)
    }
}
