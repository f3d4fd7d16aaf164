//! Fungible tokens, under SPL Token or Token-2022.

use anchor_lang::prelude::*;
use anchor_lang::solana_program::program::{invoke, invoke_signed};
use anchor_spl::token_2022::spl_token_2022::extension::{
    BaseStateWithExtensions, ExtensionType, StateWithExtensions,
};
use anchor_spl::token_2022::spl_token_2022::{instruction, state};
use anchor_spl::token_interface::{Mint, TokenAccount};
use trine_rules::{Refusal, ensure};

use crate::{GameSigner, seeds};

pub const MAX_DECIMALS: u8 = 9;

/// Refuses an outside mint with which a vault could come to hold less than the books say.
pub fn check_mint(mint: &InterfaceAccount<Mint>) -> Result<()> {
    ensure(mint.decimals <= MAX_DECIMALS, Refusal::MintTooManyDecimals)?;
    let account: &AccountInfo = mint.as_ref();
    let data = account.try_borrow_data()?;
    let extensions = StateWithExtensions::<state::Mint>::unpack(&data)?
        .get_extension_types()
        .map_err(|_| Refusal::MintHasUnknownExtension)?;
    Ok(extensions.into_iter().try_for_each(check_extension)?)
}

fn check_extension(extension: ExtensionType) -> trine_rules::Result<()> {
    use ExtensionType::*;
    Err(match extension {
        MetadataPointer | TokenMetadata | GroupPointer | TokenGroup | GroupMemberPointer
        | TokenGroupMember => return Ok(()),
        TransferFeeConfig | ConfidentialTransferFeeConfig => Refusal::MintHasTransferFee,
        TransferHook => Refusal::MintHasTransferHook,
        PermanentDelegate => Refusal::MintHasPermanentDelegate,
        NonTransferable => Refusal::MintNotTransferable,
        MintCloseAuthority => Refusal::MintHasCloseAuthority,
        DefaultAccountState => Refusal::MintHasDefaultState,
        Pausable => Refusal::MintIsPausable,
        InterestBearingConfig | ScaledUiAmount => Refusal::MintHasScaledAmounts,
        ConfidentialTransferMint | ConfidentialMintBurn => Refusal::MintHasConfidentialTransfers,
        _ => Refusal::MintHasUnknownExtension,
    })
}

/// One of a game's vaults, as its config or books name it, with the game's own refusals.
pub struct Vault<'a, R> {
    pub mint: &'a Pubkey,
    pub address: &'a Pubkey,
    pub wrong_mint: R,
    pub wrong_address: R,
    pub too_few_tokens: R,
}

/// The accounts that an instruction was given for a payment. It must also list the token program,
/// which checks that `tokens` is of `mint`.
#[derive(Clone, Copy)]
pub struct Payment<'a, 'info> {
    pub mint: &'a InterfaceAccount<'info, Mint>,
    pub vault: &'a AccountInfo<'info>,
    /// The payer's or the payee's.
    pub tokens: &'a InterfaceAccount<'info, TokenAccount>,
}

impl<R: Copy + Into<Error>> Vault<'_, R> {
    pub fn check(&self, payment: Payment) -> Result<()> {
        ensure(payment.mint.key() == *self.mint, self.wrong_mint)
            .and(ensure(payment.vault.key == self.address, self.wrong_address))
            .map_err(Into::into)
    }

    pub fn pay_in<'info>(
        &self,
        payment: Payment<'_, 'info>,
        payer: &Signer<'info>,
        amount: u64,
    ) -> Result<()> {
        self.check(payment)?;
        ensure(payment.tokens.amount >= amount, self.too_few_tokens).map_err(Into::into)?;
        transfer(payment.mint, payment.tokens.as_ref(), payment.vault, payer, &[], amount)
    }

    pub fn pay_out<'info>(
        &self,
        payment: Payment<'_, 'info>,
        game: GameSigner<'_, 'info>,
        amount: u64,
    ) -> Result<()> {
        self.check(payment)?;
        let (to, seeds) = (payment.tokens.as_ref(), [seeds::CONFIG, &[game.bump]]);
        transfer(payment.mint, payment.vault, to, game.account, &[&seeds], amount)
    }
}

fn transfer<'info>(
    mint: &InterfaceAccount<'info, Mint>,
    from: &AccountInfo<'info>,
    to: &AccountInfo<'info>,
    owner: &AccountInfo<'info>,
    seeds: &[&[&[u8]]],
    amount: u64,
) -> Result<()> {
    if amount == 0 {
        return Ok(());
    }
    let (decimals, mint): (u8, &AccountInfo) = (mint.decimals, mint.as_ref());
    let call = instruction::transfer_checked(
        mint.owner,
        from.key,
        mint.key,
        to.key,
        owner.key,
        &[],
        amount,
        decimals,
    )?;
    Ok(invoke_signed(&call, &[from.clone(), mint.clone(), to.clone(), owner.clone()], seeds)?)
}

/// Burns from an account of the signing `owner`. Here and in [`mint_to`], the caller checks that
/// the mint is the game's, and lists the token program.
pub fn burn<'info>(
    mint: &InterfaceAccount<'info, Mint>,
    from: &AccountInfo<'info>,
    owner: &AccountInfo<'info>,
    amount: u64,
) -> Result<()> {
    if amount == 0 {
        return Ok(());
    }
    let mint: &AccountInfo = mint.as_ref();
    let call = instruction::burn(mint.owner, from.key, mint.key, owner.key, &[], amount)?;
    Ok(invoke(&call, &[from.clone(), mint.clone(), owner.clone()])?)
}

/// For a mint whose authority is the game.
pub fn mint_to<'info>(
    mint: &InterfaceAccount<'info, Mint>,
    to: &impl AsRef<AccountInfo<'info>>,
    game: GameSigner<'_, 'info>,
    amount: u64,
) -> Result<()> {
    if amount == 0 {
        return Ok(());
    }
    let (mint, to): (&AccountInfo, _) = (mint.as_ref(), to.as_ref());
    let call = instruction::mint_to(mint.owner, mint.key, to.key, &game.key(), &[], amount)?;
    game.invoke(call, &[mint.clone(), to.clone(), game.account.clone()])
}
