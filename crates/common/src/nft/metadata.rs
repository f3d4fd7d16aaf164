//! Changes an NFT's metadata after it is minted.

use anchor_lang::prelude::*;
use anchor_spl::metadata::MetadataAccount;
use anchor_spl::metadata::mpl_token_metadata::types;
use trine_rules::{Refusal, ensure};

use super::label::{self, Label};
use crate::GameSigner;

/// Each stage has a URI of its own, so that nothing which caches by URI shows the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Minted,
    /// An egg that has become a dragon.
    Hatched,
}

impl Stage {
    /// The longest base URI leaves one byte for the mark, and `_` is no base58 digit.
    pub const fn uri_ending(self) -> &'static str {
        match self {
            Self::Minted => ".json",
            Self::Hatched => "_.json",
        }
    }
}

/// The metadata of a game's collection NFT, or of a verified member of that collection.
pub struct Member<'a, 'info> {
    account: &'a AccountInfo<'info>,
    metadata: Box<MetadataAccount>,
}

impl<'a, 'info> Member<'a, 'info> {
    /// Burning an NFT closes its metadata, or leaves one byte of it to hold Metaplex's fee.
    pub fn is_burned(account: &AccountInfo) -> bool {
        account.data_len() <= 1
    }

    #[inline(never)]
    pub fn read(collection: &Pubkey, account: &'a AccountInfo<'info>) -> Result<Self> {
        ensure(*account.owner == MetadataAccount::owner(), Refusal::NotInCollection)?;
        let metadata = MetadataAccount::try_deserialize(&mut &account.try_borrow_data()?[..])?;
        let member = Some(types::Collection { verified: true, key: *collection });
        ensure(
            metadata.mint == *collection || metadata.collection == member,
            Refusal::NotInCollection,
        )?;
        Ok(Self { account, metadata: Box::new(metadata) })
    }

    pub fn mint(&self) -> &Pubkey {
        &self.metadata.mint
    }

    pub fn name(&self) -> &str {
        unpadded(&self.metadata.name)
    }

    pub fn stage(&self) -> Stage {
        let hatched = unpadded(&self.metadata.uri).ends_with(Stage::Hatched.uri_ending());
        if hatched { Stage::Hatched } else { Stage::Minted }
    }

    /// Changes nothing else.
    #[inline(never)]
    pub fn set_uri(&self, game: GameSigner<'_, 'info>, uri: String) -> Result<()> {
        let data = types::DataV2 {
            name: self.name().into(),
            symbol: unpadded(&self.metadata.symbol).into(),
            uri,
            seller_fee_basis_points: self.metadata.seller_fee_basis_points,
            creators: self.metadata.creators.clone(),
            collection: self.metadata.collection.clone(),
            uses: None,
        };
        label::update(game, self.account, data)
    }

    #[inline(never)]
    pub fn relabel(&self, game: GameSigner<'_, 'info>, label: Label) -> Result<()> {
        let mut data = label.into_data(None);
        data.collection.clone_from(&self.metadata.collection);
        data.creators = self.with_verified_creators(data.creators);
        label::update(game, self.account, data)
    }

    /// A royalty's recipient can sign the metadata, and Metaplex then lets nobody else remove it.
    /// So it stays, with no share, unless there is no other creator to make up the 100%.
    fn with_verified_creators(
        &self,
        creators: Option<Vec<types::Creator>>,
    ) -> Option<Vec<types::Creator>> {
        let mut creators = creators.unwrap_or_default();
        for signed in self.metadata.creators.iter().flatten().filter(|creator| creator.verified) {
            let share = if creators.is_empty() { 100 } else { 0 };
            match creators.iter_mut().find(|creator| creator.address == signed.address) {
                Some(creator) => creator.verified = true,
                None => creators.push(types::Creator { share, ..*signed }),
            }
        }
        (!creators.is_empty()).then_some(creators)
    }
}

/// Metaplex pads its strings with zeros.
fn unpadded(text: &str) -> &str {
    let end = text.bytes().position(|byte| byte == 0).unwrap_or(text.len());
    &text[..end]
}
