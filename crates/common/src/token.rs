//! Fungible tokens, under SPL Token or Token-2022.

use anchor_lang::prelude::*;
use anchor_lang::solana_program::instruction::Instruction;
use anchor_lang::solana_program::program::invoke;
use anchor_spl::token_2022::spl_token_2022::extension::{
    BaseStateWithExtensions, ExtensionType, StateWithExtensions,
};
use anchor_spl::token_2022::spl_token_2022::{instruction, state};
use anchor_spl::token_interface::Mint;
use trine_rules::{Refusal, ensure};

use crate::GameSigner;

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

/// Moves one mint's tokens. The token program checks that each account belongs to the mint; the
/// caller checks that the mint and the vault are the game's, and lists the token program. An
/// amount of 0 does nothing.
#[derive(Clone, Copy)]
pub struct Currency<'a, 'info> {
    mint: &'a AccountInfo<'info>,
    decimals: u8,
}

impl<'a, 'info> Currency<'a, 'info> {
    pub fn of(mint: &'a InterfaceAccount<'info, Mint>) -> Self {
        Self { mint: mint.as_ref(), decimals: mint.decimals }
    }

    /// From a token account whose `owner` signed the transaction.
    pub fn pay(
        self,
        from: &impl AsRef<AccountInfo<'info>>,
        to: &impl AsRef<AccountInfo<'info>>,
        owner: &impl AsRef<AccountInfo<'info>>,
        amount: u64,
    ) -> Result<()> {
        self.transfer(from.as_ref(), to.as_ref(), Authority::Wallet(owner.as_ref()), amount)
    }

    /// From one of the game's vaults.
    pub fn pay_out(
        self,
        vault: &impl AsRef<AccountInfo<'info>>,
        to: &impl AsRef<AccountInfo<'info>>,
        game: GameSigner<'_, 'info>,
        amount: u64,
    ) -> Result<()> {
        self.transfer(vault.as_ref(), to.as_ref(), Authority::Game(game), amount)
    }

    /// From a token account whose `owner` signed the transaction.
    pub fn burn(
        self,
        from: &impl AsRef<AccountInfo<'info>>,
        owner: &impl AsRef<AccountInfo<'info>>,
        amount: u64,
    ) -> Result<()> {
        self.destroy(from.as_ref(), Authority::Wallet(owner.as_ref()), amount)
    }

    /// From one of the game's vaults.
    pub fn burn_held(
        self,
        vault: &impl AsRef<AccountInfo<'info>>,
        game: GameSigner<'_, 'info>,
        amount: u64,
    ) -> Result<()> {
        self.destroy(vault.as_ref(), Authority::Game(game), amount)
    }

    /// For a mint whose authority is the game.
    pub fn mint_to(
        self,
        to: &impl AsRef<AccountInfo<'info>>,
        game: GameSigner<'_, 'info>,
        amount: u64,
    ) -> Result<()> {
        if amount == 0 {
            return Ok(());
        }
        let (mint, to) = (self.mint, to.as_ref());
        let call = instruction::mint_to(mint.owner, mint.key, to.key, &game.key(), &[], amount)?;
        game.invoke(call, &[mint.clone(), to.clone(), game.account.clone()])
    }

    fn transfer(
        self,
        from: &AccountInfo<'info>,
        to: &AccountInfo<'info>,
        authority: Authority<'_, 'info>,
        amount: u64,
    ) -> Result<()> {
        if amount == 0 {
            return Ok(());
        }
        let (mint, owner) = (self.mint, authority.account());
        let call = instruction::transfer_checked(
            mint.owner,
            from.key,
            mint.key,
            to.key,
            owner.key,
            &[],
            amount,
            self.decimals,
        )?;
        authority.invoke(call, &[from.clone(), mint.clone(), to.clone(), owner.clone()])
    }

    fn destroy(
        self,
        from: &AccountInfo<'info>,
        authority: Authority<'_, 'info>,
        amount: u64,
    ) -> Result<()> {
        if amount == 0 {
            return Ok(());
        }
        let (mint, owner) = (self.mint, authority.account());
        let call = instruction::burn(mint.owner, from.key, mint.key, owner.key, &[], amount)?;
        authority.invoke(call, &[from.clone(), mint.clone(), owner.clone()])
    }
}

#[derive(Clone, Copy)]
enum Authority<'a, 'info> {
    Wallet(&'a AccountInfo<'info>),
    Game(GameSigner<'a, 'info>),
}

impl<'a, 'info> Authority<'a, 'info> {
    fn account(self) -> &'a AccountInfo<'info> {
        match self {
            Self::Wallet(wallet) => wallet,
            Self::Game(game) => game.account,
        }
    }

    fn invoke(self, call: Instruction, accounts: &[AccountInfo<'info>]) -> Result<()> {
        match self {
            Self::Wallet(_) => Ok(invoke(&call, accounts)?),
            Self::Game(game) => game.invoke(call, accounts),
        }
    }
}
