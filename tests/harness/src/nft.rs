//! What a wallet or a marketplace can do with an NFT, outside the games.

use anchor_lang::prelude::Pubkey;
use anchor_lang::system_program;
use anchor_spl::associated_token::get_associated_token_address;
use anchor_spl::metadata::mpl_token_metadata::accounts::{MasterEdition, Metadata};
use anchor_spl::metadata::mpl_token_metadata::instructions as metaplex;
use anchor_spl::metadata::mpl_token_metadata::types::{Collection, DataV2};

use crate::{Chain, Instruction, Sent, Wallet};

pub fn token_address(mint: Pubkey, owner: Pubkey) -> Pubkey {
    get_associated_token_address(&owner, &mint)
}

pub fn metadata_address(mint: Pubkey) -> Pubkey {
    Metadata::find_pda(&mint).0
}

pub fn edition_address(mint: Pubkey) -> Pubkey {
    MasterEdition::find_pda(&mint).0
}

/// The NFT's metadata, without the zeros that pad its strings.
pub fn metadata(chain: &Chain, mint: Pubkey) -> Metadata {
    let account = chain.account(metadata_address(mint)).expect("a metadata account");
    let mut metadata = Metadata::safe_deserialize(&account.data).unwrap();
    for text in [&mut metadata.name, &mut metadata.symbol, &mut metadata.uri] {
        text.truncate(text.trim_end_matches('\0').len());
    }
    metadata
}

/// Whether the NFT is in `owner`'s associated token account.
pub fn is_held_by(chain: &Chain, mint: Pubkey, owner: Pubkey) -> bool {
    chain.tokens_in(token_address(mint, owner)) == 1
}

pub fn transfer(from: &Wallet, mint: Pubkey, to: Pubkey) -> Sent {
    from.chain.mint(mint).transfer(from, to, 1)
}

/// Burns through Metaplex, as wallets do.
pub fn burn(holder: &Wallet, mint: Pubkey) -> Sent {
    holder.send(&[burn_instruction(holder, mint)])
}

pub fn burn_instruction(holder: &Wallet, mint: Pubkey) -> Instruction {
    let collection = metadata(&holder.chain, mint).collection.filter(|member| member.verified);
    let burn = metaplex::BurnNft {
        metadata: metadata_address(mint),
        owner: holder.key(),
        mint,
        token_account: token_address(mint, holder.key()),
        master_edition_account: edition_address(mint),
        spl_token_program: anchor_spl::token::ID,
        collection_metadata: collection.map(|member| metadata_address(member.key)),
    };
    burn.instruction()
}

/// Mints to `owner` a real NFT with `original`'s name, symbol, URI and (unverified) collection.
pub fn copy(chain: &Chain, original: Pubkey, owner: Pubkey) -> Pubkey {
    let (forger, mint, original) =
        (chain.studio(), chain.create_mint(0), metadata(chain, original));
    mint.give(owner, 1);
    let (authority, mint) = (forger.key(), mint.address);
    let data = DataV2 {
        name: original.name,
        symbol: original.symbol,
        uri: original.uri,
        seller_fee_basis_points: 0,
        creators: None,
        collection: original.collection.map(|member| Collection { verified: false, ..member }),
        uses: None,
    };
    let describe = metaplex::CreateMetadataAccountV3Builder::new()
        .metadata(metadata_address(mint))
        .mint(mint)
        .mint_authority(authority)
        .payer(authority)
        .update_authority(original.update_authority, false)
        .system_program(system_program::ID)
        .data(data)
        .is_mutable(true)
        .instruction();
    forger.send(&[describe]).ok();
    mint
}
