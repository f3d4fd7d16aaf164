//! Outside mints: which are accepted at set-up, and which are refused by name.

use anchor_lang::solana_program::system_instruction::create_account;
use anchor_spl::token_2022::ID as TOKEN_2022;
use anchor_spl::token_2022::spl_token_2022::extension::{self as ext, ExtensionType};
use anchor_spl::token_2022::spl_token_2022::instruction as token;
use anchor_spl::token_2022::spl_token_2022::state::{AccountState, Mint};
use trine_harness::{Chain, Instruction, Pubkey, TestMint};
use trine_rules::Refusal;

use crate::games::{Deployed, Founding};

/// A mint with one extension, made by the real Token-2022 program.
fn mint_with(chain: &Chain, extension: ExtensionType) -> TestMint {
    let (studio, mint) = (chain.studio(), chain.empty_wallet());
    let (authority, address) = (studio.key(), mint.key());
    let space = ExtensionType::try_calculate_account_len::<Mint>(&[extension]).unwrap();
    let calls = [
        create_account(&authority, &address, chain.rent(space), space as u64, &TOKEN_2022),
        initialize(extension, &address, authority),
        token::initialize_mint2(&TOKEN_2022, &address, &authority, Some(&authority), 6).unwrap(),
    ];
    studio.send_with(&calls, &[&mint]).ok();
    chain.mint(address)
}

fn initialize(extension: ExtensionType, mint: &Pubkey, authority: Pubkey) -> Instruction {
    use ExtensionType::*;
    let (program, key) = (&TOKEN_2022, Some(authority));
    match extension {
        TransferFeeConfig => ext::transfer_fee::instruction::initialize_transfer_fee_config(
            program, mint, None, None, 100, 1,
        ),
        TransferHook => ext::transfer_hook::instruction::initialize(program, mint, key, key),
        PermanentDelegate => token::initialize_permanent_delegate(program, mint, &authority),
        NonTransferable => token::initialize_non_transferable_mint(program, mint),
        MintCloseAuthority => token::initialize_mint_close_authority(program, mint, key.as_ref()),
        DefaultAccountState => {
            ext::default_account_state::instruction::initialize_default_account_state(
                program,
                mint,
                &AccountState::Frozen,
            )
        }
        Pausable => ext::pausable::instruction::initialize(program, mint, &authority),
        InterestBearingConfig => {
            ext::interest_bearing_mint::instruction::initialize(program, mint, key, 100)
        }
        ScaledUiAmount => ext::scaled_ui_amount::instruction::initialize(program, mint, key, 2.0),
        ConfidentialTransferMint => {
            ext::confidential_transfer::instruction::initialize_mint(program, mint, key, true, None)
        }
        MetadataPointer => {
            ext::metadata_pointer::instruction::initialize(program, mint, key, Some(*mint))
        }
        other => panic!("no test makes a mint with {other:?}"),
    }
    .unwrap()
}

/// A mint from some later Token-2022, with an extension that has no number yet.
fn mint_from_the_future(chain: &Chain) -> TestMint {
    const FIRST_EXTENSION_AT: usize = 166;
    let mint = mint_with(chain, ExtensionType::MetadataPointer);
    let mut account = chain.account(mint.address).unwrap();
    account.data[FIRST_EXTENSION_AT..][..2].copy_from_slice(&999u16.to_le_bytes());
    chain.set_account(mint.address, account);
    mint
}

#[test]
fn each_unsafe_mint_is_refused_by_name_in_each_place() {
    use ExtensionType::*;
    for deployed in Deployed::each_blank() {
        let (chain, good) = (&deployed.game.chain, deployed.founding());
        let with = |extension| mint_with(chain, extension);
        let cases = [
            (with(TransferFeeConfig), Refusal::MintHasTransferFee),
            (with(TransferHook), Refusal::MintHasTransferHook),
            (with(PermanentDelegate), Refusal::MintHasPermanentDelegate),
            (with(NonTransferable), Refusal::MintNotTransferable),
            (with(MintCloseAuthority), Refusal::MintHasCloseAuthority),
            (with(DefaultAccountState), Refusal::MintHasDefaultState),
            (with(Pausable), Refusal::MintIsPausable),
            (with(InterestBearingConfig), Refusal::MintHasScaledAmounts),
            (with(ScaledUiAmount), Refusal::MintHasScaledAmounts),
            (with(ConfidentialTransferMint), Refusal::MintHasConfidentialTransfers),
            (mint_from_the_future(chain), Refusal::MintHasUnknownExtension),
            (chain.create_mint(10), Refusal::MintTooManyDecimals),
            (chain.create_mint_under(TOKEN_2022, 10), Refusal::MintTooManyDecimals),
        ];
        for (mint, refusal) in cases {
            for place in 0..deployed.kind.outside_mints {
                let mut founding = good.clone();
                founding.mints[place] = mint.clone();
                deployed.initialize(&founding).refused(refusal);
            }
        }
    }
}

#[test]
fn token_2022_is_accepted_plain_or_with_metadata() {
    for deployed in Deployed::each_blank() {
        let chain = &deployed.game.chain;
        let mints = [
            mint_with(chain, ExtensionType::MetadataPointer),
            chain.create_mint_under(TOKEN_2022, 0),
        ];
        deployed.initialize(&Founding { mints, ..deployed.founding() }).ok();
    }
}
