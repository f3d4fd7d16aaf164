//! Builds instructions, and the account groups that every program nests in its own.

use anchor_lang::prelude::Pubkey;
use anchor_lang::{InstructionData, ToAccountMetas};

use crate::Instruction;

pub fn instruction(
    program_id: Pubkey,
    accounts: impl ToAccountMetas,
    arguments: impl InstructionData,
) -> Instruction {
    Instruction { program_id, accounts: accounts.to_account_metas(None), data: arguments.data() }
}

/// `instruction` with `new` wherever it had `old`.
#[track_caller]
pub fn swap_account(mut instruction: Instruction, old: Pubkey, new: Pubkey) -> Instruction {
    assert!(instruction.accounts.iter().any(|meta| meta.pubkey == old), "{old} is not in the list");
    for meta in instruction.accounts.iter_mut().filter(|meta| meta.pubkey == old) {
        meta.pubkey = new;
    }
    instruction
}

/// `founding_accounts!(zodiac, authority, provider)`
#[macro_export]
macro_rules! founding_accounts {
    ($program:ident, $authority:expr, $provider:expr) => {
        $program::accounts::Founding {
            authority: $authority,
            config: trine_common::seeds::config(&$program::ID),
            provider: $provider,
            program_data:
                anchor_lang::solana_program::bpf_loader_upgradeable::get_program_data_address(
                    &$program::ID,
                ),
            system_program: anchor_lang::system_program::ID,
        }
    };
}

/// `mint_nft_accounts!(zodiac, mint, owner)`
#[macro_export]
macro_rules! mint_nft_accounts {
    ($program:ident, $mint:expr, $owner:expr) => {{
        let collection = trine_common::seeds::collection(&$program::ID);
        $program::accounts::MintNft {
            parts: $program::accounts::NftParts {
                nft_token: $crate::nft::token_address($mint, $owner),
                nft_metadata: $crate::nft::metadata_address($mint),
                nft_edition: $crate::nft::edition_address($mint),
                nft_token_program: anchor_spl::token::ID,
                associated_token_program: anchor_spl::associated_token::ID,
                metadata_program: anchor_spl::metadata::ID,
            },
            collection_mint: collection,
            collection_metadata: $crate::nft::metadata_address(collection),
            collection_edition: $crate::nft::edition_address(collection),
        }
    }};
}

/// `burn_nft_accounts!(zodiac, mint, holder)`
#[macro_export]
macro_rules! burn_nft_accounts {
    ($program:ident, $mint:expr, $holder:expr) => {
        $program::accounts::BurnNft {
            nft_token: $crate::nft::token_address($mint, $holder),
            nft_metadata: $crate::nft::metadata_address($mint),
            nft_edition: $crate::nft::edition_address($mint),
            collection_metadata: $crate::nft::metadata_address(trine_common::seeds::collection(
                &$program::ID,
            )),
            nft_token_program: anchor_spl::token::ID,
            metadata_program: anchor_spl::metadata::ID,
        }
    };
}

/// The address that `seeds` give with their second-highest bump. The program could sign for it, so
/// only its own check keeps a second account from being made there.
pub fn with_lower_bump(seeds: &[&[u8]], program: Pubkey) -> Pubkey {
    let with = |bump| Pubkey::create_program_address(&[seeds, &[&[bump]]].concat(), &program).ok();
    (0..=u8::MAX).rev().filter_map(with).nth(1).expect("a second bump")
}
