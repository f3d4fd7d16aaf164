//! The collection, URIs, and the accounts that a game nests in an instruction to mint or burn.

use anchor_lang::prelude::*;
use anchor_lang::solana_program::program::invoke;
use anchor_spl::associated_token::AssociatedToken;
use anchor_spl::metadata::Metadata;
use anchor_spl::metadata::mpl_token_metadata::instructions as metaplex;
use anchor_spl::token::{Token, TokenAccount};
use trine_common::nft::{Collection, Label, Member, Minting, NewNft, Stage, check_holder};
use trine_common::seeds;
use trine_rules::{Refusal, ensure};

use super::{COLLECTION_NAME, Config, SYMBOL};

impl Config {
    fn collection_name(&self) -> &str {
        self.branding.name().unwrap_or(COLLECTION_NAME)
    }

    fn label<'a>(&'a self, mint: &Pubkey, name: &'a str, stage: Stage) -> Label<'a> {
        Label {
            name,
            symbol: self.branding.symbol().unwrap_or(SYMBOL),
            uri: self.shared.uri_at(mint, stage),
            royalty: self.branding.royalty(),
        }
    }

    /// Gives an NFT this name and stage, with today's symbol, base URI and royalty.
    pub fn relabel<'info>(
        config: &Account<'info, Self>,
        nft: &Member<'_, 'info>,
        name: &str,
        stage: Stage,
    ) -> Result<()> {
        let label = config.label(nft.mint(), name, stage);
        emit!(NftRefreshed { mint: *nft.mint(), name: name.into(), uri: label.uri.clone() });
        nft.relabel(Self::signer(config), label)
    }
}

#[event]
pub struct CollectionCreated {
    pub mint: Pubkey,
}

#[event]
pub struct UriRefreshed {
    pub mint: Pubkey,
    pub uri: String,
}

#[event]
pub struct NftRefreshed {
    pub mint: Pubkey,
    pub name: String,
    pub uri: String,
}

/// The accounts that any new NFT needs besides its mint.
#[derive(Accounts)]
pub struct NftParts<'info> {
    /// CHECK: The owner's associated token account; that program checks it.
    #[account(mut)]
    pub nft_token: UncheckedAccount<'info>,
    /// CHECK: Metaplex checks it.
    #[account(mut)]
    pub nft_metadata: UncheckedAccount<'info>,
    /// CHECK: Metaplex checks it.
    #[account(mut)]
    pub nft_edition: UncheckedAccount<'info>,
    pub nft_token_program: Program<'info, Token>,
    pub associated_token_program: Program<'info, AssociatedToken>,
    pub metadata_program: Program<'info, Metadata>,
}

impl<'info> NftParts<'info> {
    fn minting<'a>(
        &'a self,
        config: &'a Account<'info, Config>,
        nft: NewNft<'a, 'info>,
    ) -> Minting<'a, 'info> {
        Minting {
            game: Config::signer(config),
            nft,
            token: &self.nft_token,
            metadata: &self.nft_metadata,
            edition: &self.nft_edition,
            token_program: &self.nft_token_program,
        }
    }
}

/// Nest this in an instruction that mints a member of the collection.
#[derive(Accounts)]
pub struct MintNft<'info> {
    pub parts: NftParts<'info>,
    /// CHECK: Compared with the config when the NFT is minted.
    #[cfg_attr(feature = "idl-build", account(seeds = [seeds::COLLECTION], bump))]
    pub collection_mint: UncheckedAccount<'info>,
    /// CHECK: Metaplex checks it.
    #[cfg_attr(feature = "idl-build", account(
        seeds = [b"metadata", anchor_spl::metadata::ID.as_ref(), collection_mint.key().as_ref()],
        seeds::program = anchor_spl::metadata::ID,
        bump,
    ))]
    pub collection_metadata: UncheckedAccount<'info>,
    /// CHECK: Metaplex checks it.
    #[cfg_attr(feature = "idl-build", account(
        seeds = [b"metadata", anchor_spl::metadata::ID.as_ref(), collection_mint.key().as_ref(), b"edition"],
        seeds::program = anchor_spl::metadata::ID,
        bump,
    ))]
    pub collection_edition: UncheckedAccount<'info>,
}

impl<'info> MintNft<'info> {
    /// Returns the lamports that the mint cost its payer.
    pub fn mint(&self, config: &Account<'info, Config>, nft: NewNft<'_, 'info>) -> Result<u64> {
        let ours = self.collection_mint.key() == config.collection;
        ensure(ours, Refusal::WrongAddress)?;
        let collection = Collection {
            mint: &self.collection_mint,
            metadata: &self.collection_metadata,
            edition: &self.collection_edition,
        };
        let label = config.label(nft.mint.key, nft.name, Stage::Minted);
        self.parts.minting(config, nft).run(label, Some(collection))
    }

    /// Mints an NFT that can never leave its owner, who must have signed.
    pub fn mint_locked(
        &self,
        config: &Account<'info, Config>,
        nft: NewNft<'_, 'info>,
    ) -> Result<u64> {
        let spent = self.mint(config, nft)?;
        self.parts.minting(config, nft).lock()?;
        Ok(spent)
    }
}

/// Nest this in an instruction that burns an NFT from its holder's wallet.
#[derive(Accounts)]
pub struct BurnNft<'info> {
    #[account(mut)]
    pub nft_token: Box<Account<'info, TokenAccount>>,
    /// CHECK: Metaplex checks it.
    #[account(mut)]
    #[cfg_attr(feature = "idl-build", account(
        seeds = [b"metadata", anchor_spl::metadata::ID.as_ref(), nft_token.mint.as_ref()],
        seeds::program = anchor_spl::metadata::ID,
        bump,
    ))]
    pub nft_metadata: UncheckedAccount<'info>,
    /// CHECK: Metaplex checks it.
    #[account(mut)]
    #[cfg_attr(feature = "idl-build", account(
        seeds = [b"metadata", anchor_spl::metadata::ID.as_ref(), nft_token.mint.as_ref(), b"edition"],
        seeds::program = anchor_spl::metadata::ID,
        bump,
    ))]
    pub nft_edition: UncheckedAccount<'info>,
    /// CHECK: Metaplex checks it.
    #[account(mut)]
    pub collection_metadata: UncheckedAccount<'info>,
    pub nft_token_program: Program<'info, Token>,
    pub metadata_program: Program<'info, Metadata>,
}

impl<'info> BurnNft<'info> {
    /// `holder` and `mint` must be writable. Metaplex gives the accounts' rent to the holder.
    pub fn burn(&self, holder: &Signer<'info>, mint: &AccountInfo<'info>) -> Result<()> {
        check_holder(&self.nft_token, mint.key, holder.key)?;
        let burn = metaplex::BurnNft {
            metadata: self.nft_metadata.key(),
            owner: holder.key(),
            mint: mint.key(),
            token_account: self.nft_token.key(),
            master_edition_account: self.nft_edition.key(),
            spl_token_program: Token::id(),
            collection_metadata: Some(self.collection_metadata.key()),
        };
        let mut accounts = self.to_account_infos();
        accounts.extend([holder.to_account_info(), mint.clone()]);
        Ok(invoke(&burn.instruction(), &accounts)?)
    }
}

#[derive(Accounts)]
pub struct CreateCollection<'info> {
    #[account(mut)]
    pub payer: Signer<'info>,
    #[cfg_attr(feature = "idl-build", account(seeds = [seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    /// CHECK: Created here, at its seeds.
    #[account(mut, seeds = [seeds::COLLECTION], bump)]
    pub collection_mint: UncheckedAccount<'info>,
    pub parts: NftParts<'info>,
    pub system_program: Program<'info, System>,
}

impl CreateCollection<'_> {
    pub fn run(&self, bumps: &CreateCollectionBumps) -> Result<()> {
        let mint = self.collection_mint.key();
        let nft = NewNft {
            payer: &self.payer,
            owner: Config::signer(&self.config).account,
            mint: &self.collection_mint,
            mint_seeds: &[seeds::COLLECTION, &[bumps.collection_mint]],
            system_program: &self.system_program,
            name: self.config.collection_name(),
        };
        let label = self.config.label(&mint, nft.name, Stage::Minted);
        self.parts.minting(&self.config, nft).run(label, None)?;
        emit!(CollectionCreated { mint });
        Ok(())
    }
}

#[derive(Accounts)]
pub struct RefreshUri<'info> {
    #[cfg_attr(feature = "idl-build", account(seeds = [seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    /// CHECK: Read as Metaplex metadata, and refused unless it is of this collection.
    #[account(mut)]
    pub nft_metadata: UncheckedAccount<'info>,
    pub metadata_program: Program<'info, Metadata>,
}

impl RefreshUri<'_> {
    pub fn run(&self) -> Result<()> {
        let nft = Member::read(&self.config.collection, &self.nft_metadata)?;
        let (mint, uri) = (*nft.mint(), self.config.shared.uri_at(nft.mint(), nft.stage()));
        nft.set_uri(Config::signer(&self.config), uri.clone())?;
        emit!(UriRefreshed { mint, uri });
        Ok(())
    }

    pub fn refresh_nft(&self) -> Result<()> {
        let config = &self.config;
        let nft = Member::read(&config.collection, &self.nft_metadata)?;
        let is_collection = *nft.mint() == config.collection;
        let name = if is_collection { config.collection_name() } else { nft.name() };
        Config::relabel(config, &nft, name, nft.stage())
    }
}
