use anchor_spl::associated_token::AssociatedToken;
use anchor_spl::metadata::Metadata;
use anchor_spl::token::Token;
use anchor_spl::token_interface::{Mint, TokenAccount};
use trine_common::nft::Labelling;
use trine_common::token::mint_to;
use trine_rules::stargrid::DECIMALS;

use crate::prelude::*;

#[derive(Accounts)]
#[instruction(element: Element)]
pub struct IssueToken<'info> {
    #[account(mut)]
    pub authority: Signer<'info>,
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    #[account(mut)]
    #[cfg_attr(feature = "idl-build", account(seeds = [seeds::BOOKS], bump))]
    pub books: Box<Account<'info, Books>>,
    #[account(
        init,
        payer = authority,
        mint::decimals = DECIMALS,
        mint::authority = config,
        seeds = [seeds::TOKEN, &[element as u8]],
        bump,
    )]
    pub mint: Box<InterfaceAccount<'info, Mint>>,
    #[account(
        init,
        payer = authority,
        associated_token::mint = mint,
        associated_token::authority = authority,
    )]
    pub authority_token: Box<InterfaceAccount<'info, TokenAccount>>,
    /// CHECK: Metaplex checks it.
    #[account(mut)]
    #[cfg_attr(feature = "idl-build", account(
        seeds = [b"metadata", anchor_spl::metadata::ID.as_ref(), mint.key().as_ref()],
        seeds::program = anchor_spl::metadata::ID,
        bump,
    ))]
    pub metadata: UncheckedAccount<'info>,
    pub token_program: Program<'info, Token>,
    pub associated_token_program: Program<'info, AssociatedToken>,
    pub metadata_program: Program<'info, Metadata>,
    pub system_program: Program<'info, System>,
}

impl IssueToken<'_> {
    pub fn run(&mut self, element: Element) -> Result<()> {
        self.config.governance.check_authority(self.authority.key)?;
        let amount = element.supply().pre_issue;
        self.books.record_mint(element, amount)?;
        let game = Config::signer(&self.config);
        mint_to(&self.mint, &*self.authority_token, game, amount)?;
        self.name_token(element)?;
        emit!(TokenIssued {
            element,
            mint: self.mint.key(),
            recipient: self.authority.key(),
            amount
        });
        Ok(())
    }

    /// Without metadata, wallets and exchanges would show an unknown token.
    fn name_token(&self, element: Element) -> Result<()> {
        let labelling = Labelling {
            game: Config::signer(&self.config),
            payer: &self.authority,
            mint: (*self.mint).as_ref(),
            metadata: &self.metadata,
            system_program: &self.system_program,
        };
        labelling.label_token(self.config.token_label(element))
    }
}
