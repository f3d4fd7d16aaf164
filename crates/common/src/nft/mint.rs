//! Creates an NFT at a PDA mint.

use anchor_lang::prelude::*;
use anchor_lang::solana_program::instruction::Instruction;
use anchor_lang::solana_program::program::invoke;
use anchor_lang::system_program;
use anchor_spl::associated_token;
use anchor_spl::metadata::mpl_token_metadata::instructions as metaplex;
use anchor_spl::token::spl_token::instruction as token;
use anchor_spl::token::{ID as TOKEN, Mint, TokenAccount};

use super::{Label, Labelling};
use crate::{GameSigner, lamports};

/// The largest that Metaplex has made these accounts.
const METADATA_SPACE: usize = 679;
const EDITION_SPACE: usize = 282;
/// Metaplex's fee is 0.01 SOL. Some of its versions compute that from the rent of this many bytes.
const FEE_LAMPORTS: u64 = 10_000_000;
const FEE_SPACE: usize = 1_308;
const FEE_ABOVE_RENT: u64 = 5_440;

/// The most lamports that minting one NFT takes, for a player to prepay at commit.
pub fn mint_deposit() -> Result<u64> {
    let rent = Rent::get()?;
    let accounts = [Mint::LEN, TokenAccount::LEN, METADATA_SPACE, EDITION_SPACE];
    let fee = FEE_LAMPORTS.max(rent.minimum_balance(FEE_SPACE) + FEE_ABOVE_RENT);
    Ok(fee + accounts.iter().map(|&space| rent.minimum_balance(space)).sum::<u64>())
}

/// What a game says about the NFT that it is minting.
#[derive(Clone, Copy)]
pub struct NewNft<'a, 'info> {
    /// A signing wallet: a PDA with data cannot pay Metaplex's fee.
    pub payer: &'a AccountInfo<'info>,
    pub owner: &'a AccountInfo<'info>,
    pub mint: &'a AccountInfo<'info>,
    /// The mint's seeds, bump included.
    pub mint_seeds: &'a [&'a [u8]],
    pub system_program: &'a AccountInfo<'info>,
    /// At most 32 bytes.
    pub name: &'a str,
}

pub struct Collection<'a, 'info> {
    pub mint: &'a AccountInfo<'info>,
    pub metadata: &'a AccountInfo<'info>,
    pub edition: &'a AccountInfo<'info>,
}

/// The accounts of one mint. The programs that create `token`, `metadata` and `edition` check
/// their addresses.
pub struct Minting<'a, 'info> {
    pub game: GameSigner<'a, 'info>,
    pub nft: NewNft<'a, 'info>,
    pub token: &'a AccountInfo<'info>,
    pub metadata: &'a AccountInfo<'info>,
    pub edition: &'a AccountInfo<'info>,
    pub token_program: &'a AccountInfo<'info>,
}

impl<'info> Minting<'_, 'info> {
    /// Mints the NFT into its owner's associated token account, and returns the lamports that
    /// this cost the payer. Only the collection's own NFT has no `collection`.
    pub fn run(&self, label: Label, collection: Option<Collection<'_, 'info>>) -> Result<u64> {
        let NewNft { payer, owner, mint, mint_seeds, system_program, .. } = self.nft;
        let (before, game) = (payer.lamports(), self.game.key());
        lamports::create_account(payer, mint, mint_seeds, Mint::LEN, &TOKEN)?;

        let Self { token, metadata, edition, token_program, .. } = *self;
        let labelling = Labelling { game: self.game, payer, mint, metadata, system_program };
        let mut calls = Vec::with_capacity(6);
        calls.push(token::initialize_mint2(&TOKEN, mint.key, &game, Some(&game), 0)?);
        calls.push(self.open_token_account());
        calls.push(token::mint_to(&TOKEN, mint.key, token.key, &game, &[], 1)?);
        calls.push(labelling.creation(label, collection.as_ref().map(|it| *it.mint.key)));
        calls.push(self.create_edition());
        let mut accounts = Vec::with_capacity(12);
        accounts.extend([payer, owner, mint, token, metadata, edition]);
        accounts.extend([self.game.account, token_program, system_program]);
        if let Some(collection) = collection {
            calls.push(self.verify(&collection));
            accounts.extend([collection.mint, collection.metadata, collection.edition]);
        }
        self.game.invoke_all(calls, &accounts)?;
        Ok(before.saturating_sub(payer.lamports()))
    }

    /// The Associated Token program's `Create`. Its crate's builder would search for the address
    /// that the program then searches for again.
    fn open_token_account(&self) -> Instruction {
        const CREATE: u8 = 0;
        let NewNft { payer, owner, mint, .. } = self.nft;
        let accounts = vec![
            AccountMeta::new(*payer.key, true),
            AccountMeta::new(*self.token.key, false),
            AccountMeta::new_readonly(*owner.key, false),
            AccountMeta::new_readonly(*mint.key, false),
            AccountMeta::new_readonly(system_program::ID, false),
            AccountMeta::new_readonly(TOKEN, false),
        ];
        Instruction { program_id: associated_token::ID, accounts, data: vec![CREATE] }
    }

    fn create_edition(&self) -> Instruction {
        let create = metaplex::CreateMasterEditionV3 {
            edition: *self.edition.key,
            mint: *self.nft.mint.key,
            update_authority: self.game.key(),
            mint_authority: self.game.key(),
            payer: *self.nft.payer.key,
            metadata: *self.metadata.key,
            token_program: TOKEN,
            system_program: system_program::ID,
            rent: None,
        };
        let no_prints = metaplex::CreateMasterEditionV3InstructionArgs { max_supply: Some(0) };
        create.instruction(no_prints)
    }

    fn verify(&self, collection: &Collection<'_, 'info>) -> Instruction {
        let verify = metaplex::VerifyCollection {
            metadata: *self.metadata.key,
            collection_authority: self.game.key(),
            payer: *self.nft.payer.key,
            collection_mint: *collection.mint.key,
            collection: *collection.metadata.key,
            collection_master_edition_account: *collection.edition.key,
            collection_authority_record: None,
        };
        verify.instruction()
    }

    /// Makes the new NFT untransferable for good. Its owner must have signed.
    pub fn lock(&self) -> Result<()> {
        let NewNft { owner, mint, .. } = self.nft;
        let game = self.game.account;
        invoke(
            &token::approve(&TOKEN, self.token.key, game.key, owner.key, &[], 1)?,
            &[self.token, game, owner].map(Clone::clone),
        )?;
        let freeze = metaplex::FreezeDelegatedAccount {
            delegate: *game.key,
            token_account: *self.token.key,
            edition: *self.edition.key,
            mint: *mint.key,
            token_program: TOKEN,
        };
        self.game.invoke(
            freeze.instruction(),
            &[game, self.token, self.edition, mint, self.token_program].map(Clone::clone),
        )
    }
}
