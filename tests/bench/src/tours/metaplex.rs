//! The games' mint as bare instructions: the same calls and as long a label, with wallets signing
//! where a game signs with its addresses.

use anchor_lang::solana_program::system_instruction::create_account;
use anchor_spl::associated_token::spl_associated_token_account::instruction::create_associated_token_account;
use anchor_spl::metadata::mpl_token_metadata::instructions as metaplex;
use anchor_spl::metadata::mpl_token_metadata::types::{Collection, Creator, DataV2};
use anchor_spl::token::spl_token::instruction::{initialize_mint2, mint_to};
use anchor_spl::token::{ID as TOKEN, Mint};
use trine_common::Branding;
use trine_harness::nft::{edition_address, metadata_address, token_address};
use trine_harness::{Chain, Instruction, Options, Pubkey, Wallet};

use super::shared::with_and_without_branding;
use crate::Sample;

pub fn tour(options: Options) -> Vec<Sample> {
    with_and_without_branding("metaplex.mint", |branding| play(options, branding))
}

fn play(options: Options, branding: &Branding) -> Vec<Sample> {
    let chain = Chain::start(&[], options);
    let (studio, payer, owner) = (chain.studio(), chain.wallet(), chain.wallet());
    let (collection, mint) = (chain.empty_wallet(), chain.empty_wallet());
    let first = minting(&payer, collection.key(), studio.key(), None, branding);
    payer.send_with(&first, &[&studio, &collection]).ok();

    let member = minting(&payer, mint.key(), owner.key(), Some(collection.key()), branding);
    vec![Sample::take("metaplex.mint", &payer, &member, &[&studio, &mint]).0]
}

fn minting(
    payer: &Wallet,
    mint: Pubkey,
    owner: Pubkey,
    collection: Option<Pubkey>,
    branding: &Branding,
) -> Vec<Instruction> {
    let (chain, payer) = (&payer.chain, payer.key());
    let (authority, metadata) = (chain.studio().key(), metadata_address(mint));
    let data = DataV2 {
        name: "Silver Rabbit".into(),
        symbol: branding.symbol().unwrap_or("ZODIAC").into(),
        uri: format!("https://studio.example/nft/{mint}.json"),
        seller_fee_basis_points: branding.royalty_bps,
        creators: branding
            .royalty()
            .map(|it| vec![Creator { address: it.recipient, verified: false, share: 100 }]),
        collection: collection.map(|key| Collection { verified: false, key }),
        uses: None,
    };
    let mut instructions = vec![
        create_account(&payer, &mint, chain.rent(Mint::LEN), Mint::LEN as u64, &TOKEN),
        initialize_mint2(&TOKEN, &mint, &authority, Some(&authority), 0).unwrap(),
        create_associated_token_account(&payer, &owner, &mint, &TOKEN),
        mint_to(&TOKEN, &mint, &token_address(mint, owner), &authority, &[], 1).unwrap(),
        metaplex::CreateMetadataAccountV3Builder::new()
            .metadata(metadata)
            .mint(mint)
            .mint_authority(authority)
            .payer(payer)
            .update_authority(authority, true)
            .data(data)
            .is_mutable(true)
            .instruction(),
        metaplex::CreateMasterEditionV3Builder::new()
            .edition(edition_address(mint))
            .mint(mint)
            .update_authority(authority)
            .mint_authority(authority)
            .payer(payer)
            .metadata(metadata)
            .max_supply(0)
            .instruction(),
    ];
    instructions.extend(collection.map(|collection| {
        metaplex::VerifyCollectionBuilder::new()
            .metadata(metadata)
            .collection_authority(authority)
            .payer(payer)
            .collection_mint(collection)
            .collection(metadata_address(collection))
            .collection_master_edition_account(edition_address(collection))
            .instruction()
    }));
    instructions
}
