use anchor_lang::prelude::*;
use anchor_spl::metadata::Metadata;
use anchor_spl::metadata::mpl_token_metadata::accounts::Metadata as MetadataRecord;
use anchor_spl::metadata::mpl_token_metadata::{instructions as metaplex, types};
use trine_rules::Refusal::WrongAddress;
use trine_rules::ensure;
use trine_rules::modragon::{Habitat, Refusal};

use crate::{Config, StoneLabelled};

#[derive(Accounts)]
pub struct LabelStone<'info> {
    #[account(mut)]
    pub payer: Signer<'info>,
    pub config: Box<Account<'info, Config>>,
    /// CHECK: Compared with the config.
    pub stone_mint: UncheckedAccount<'info>,
    /// CHECK: Compared with the mint's metadata address.
    #[account(mut)]
    pub stone_metadata: UncheckedAccount<'info>,
    pub metadata_program: Program<'info, Metadata>,
    pub system_program: Program<'info, System>,
}

impl LabelStone<'_> {
    pub fn run(&self, habitat: Habitat) -> Result<()> {
        let (game, mint, metadata) =
            (Config::signer(&self.config), self.stone_mint.key(), self.stone_metadata.key());
        ensure(mint == self.config.setup.stone_mints[habitat.index()], Refusal::WrongStone)?;
        // An update names no mint, so without this it could relabel any of the game's NFTs.
        ensure(metadata == MetadataRecord::find_pda(&mint).0, WrongAddress)?;

        let ((name, symbol), uri) = (habitat.stone(), self.config.shared.uri_of(&mint));
        let data = types::DataV2 {
            name: name.into(),
            symbol: symbol.into(),
            uri: uri.clone(),
            seller_fee_basis_points: 0,
            creators: None,
            collection: None,
            uses: None,
        };
        let call = if self.stone_metadata.data_is_empty() {
            let create = metaplex::CreateMetadataAccountV3 {
                metadata,
                mint,
                mint_authority: game.key(),
                payer: self.payer.key(),
                update_authority: (game.key(), true),
                system_program: self.system_program.key(),
                rent: None,
            };
            create.instruction(metaplex::CreateMetadataAccountV3InstructionArgs {
                data,
                is_mutable: true,
                collection_details: None,
            })
        } else {
            let update =
                metaplex::UpdateMetadataAccountV2 { metadata, update_authority: game.key() };
            update.instruction(metaplex::UpdateMetadataAccountV2InstructionArgs {
                data: Some(data),
                new_update_authority: None,
                primary_sale_happened: None,
                is_mutable: None,
            })
        };
        game.invoke(call, &self.to_account_infos())?;
        emit!(StoneLabelled { habitat, mint, uri });
        Ok(())
    }
}
