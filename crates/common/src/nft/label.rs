//! The name, symbol, URI and royalty that wallets show for a mint, be it an NFT or a fungible token.

use anchor_lang::prelude::*;
use anchor_lang::solana_program::instruction::Instruction;
use anchor_lang::system_program;
use anchor_spl::metadata::mpl_token_metadata::accounts::Metadata;
use anchor_spl::metadata::mpl_token_metadata::{instructions as metaplex, types};
use trine_rules::{Refusal, ensure};

use crate::GameSigner;

pub struct Label<'a> {
    /// At most 32 bytes.
    pub name: &'a str,
    /// At most 10 bytes.
    pub symbol: &'a str,
    pub uri: String,
    pub royalty: Option<Royalty>,
}

#[derive(Clone, Copy)]
pub struct Royalty {
    pub bps: u16,
    pub recipient: Pubkey,
}

impl Label<'_> {
    pub(super) fn into_data(self, collection: Option<Pubkey>) -> types::DataV2 {
        let sole_creator = |Royalty { recipient: address, .. }| {
            vec![types::Creator { address, verified: false, share: 100 }]
        };
        types::DataV2 {
            name: self.name.into(),
            symbol: self.symbol.into(),
            uri: self.uri,
            seller_fee_basis_points: self.royalty.map_or(0, |royalty| royalty.bps),
            creators: self.royalty.map(sole_creator),
            collection: collection.map(|key| types::Collection { verified: false, key }),
            uses: None,
        }
    }
}

/// The Metaplex metadata of a mint whose authority is the game. The instruction must list Metaplex.
pub struct Labelling<'a, 'info> {
    pub game: GameSigner<'a, 'info>,
    /// A signing wallet.
    pub payer: &'a AccountInfo<'info>,
    pub mint: &'a AccountInfo<'info>,
    pub metadata: &'a AccountInfo<'info>,
    pub system_program: &'a AccountInfo<'info>,
}

impl Labelling<'_, '_> {
    /// Labels a fungible token, or replaces its label.
    pub fn label_token(&self, label: Label) -> Result<()> {
        // An update names no mint, so without this it could relabel any of the game's NFTs.
        ensure(*self.metadata.key == Metadata::find_pda(self.mint.key).0, Refusal::WrongAddress)?;
        if self.metadata.data_is_empty() {
            let Self { game, payer, mint, metadata, system_program } = *self;
            let accounts = [metadata, mint, game.account, payer, system_program];
            game.invoke_all(vec![self.creation(label, None)], &accounts)
        } else {
            update(self.game, self.metadata, label.into_data(None))
        }
    }

    /// Metaplex checks the metadata's address. The `collection` starts unverified.
    #[inline(never)]
    pub(super) fn creation(&self, label: Label, collection: Option<Pubkey>) -> Instruction {
        let Self { game, payer, mint, metadata, .. } = *self;
        let create = metaplex::CreateMetadataAccountV3 {
            metadata: *metadata.key,
            mint: *mint.key,
            mint_authority: game.key(),
            payer: *payer.key,
            update_authority: (game.key(), true),
            system_program: system_program::ID,
            rent: None,
        };
        create.instruction(metaplex::CreateMetadataAccountV3InstructionArgs {
            data: label.into_data(collection),
            is_mutable: true,
            collection_details: None,
        })
    }
}

pub(super) fn update<'info>(
    game: GameSigner<'_, 'info>,
    metadata: &AccountInfo<'info>,
    data: types::DataV2,
) -> Result<()> {
    let update =
        metaplex::UpdateMetadataAccountV2 { metadata: *metadata.key, update_authority: game.key() };
    game.invoke(
        update.instruction(metaplex::UpdateMetadataAccountV2InstructionArgs {
            data: Some(data),
            new_update_authority: None,
            primary_sale_happened: None,
            is_mutable: None,
        }),
        &[metadata.clone(), game.account.clone()],
    )
}
