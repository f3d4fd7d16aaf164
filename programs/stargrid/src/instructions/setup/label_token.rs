use anchor_spl::metadata::Metadata;
use trine_common::nft::{Label, Labelling};

use crate::prelude::*;

#[event]
pub struct TokenLabelled {
    pub element: Element,
    pub mint: Pubkey,
    pub uri: String,
}

#[derive(Accounts)]
pub struct LabelToken<'info> {
    #[account(mut)]
    pub payer: Signer<'info>,
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    /// CHECK: Compared with the config.
    pub mint: UncheckedAccount<'info>,
    /// CHECK: Compared with the mint's metadata address.
    #[account(mut)]
    #[cfg_attr(feature = "idl-build", account(
        seeds = [b"metadata", anchor_spl::metadata::ID.as_ref(), mint.key().as_ref()],
        seeds::program = anchor_spl::metadata::ID,
        bump,
    ))]
    pub metadata: UncheckedAccount<'info>,
    pub metadata_program: Program<'info, Metadata>,
    pub system_program: Program<'info, System>,
}

impl LabelToken<'_> {
    pub fn run(&self, element: Element) -> Result<()> {
        let mint = self.mint.key();
        ensure(mint == *self.config.setup.mint_of(element), trine_rules::Refusal::WrongAddress)?;
        let labelling = Labelling {
            game: Config::signer(&self.config),
            payer: &self.payer,
            mint: &self.mint,
            metadata: &self.metadata,
            system_program: &self.system_program,
        };
        let label = self.config.token_label(element);
        emit!(TokenLabelled { element, mint, uri: label.uri.clone() });
        labelling.label_token(label)
    }
}

impl Config {
    /// A studio that names its own collection gets tokens that do not mention StarGrid.
    pub(super) fn token_label(&self, element: Element) -> Label<'static> {
        let (own_name, symbol) = match element {
            Element::Water => ("StarGrid WATER", "WATER"),
            Element::Earth => ("StarGrid EARTH", "EARTH"),
        };
        let name = if self.branding.name().is_some() { symbol } else { own_name };
        Label { name, symbol, uri: self.shared.uri_of(self.setup.mint_of(element)), royalty: None }
    }
}
