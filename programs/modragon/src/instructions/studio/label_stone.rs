use anchor_lang::prelude::*;
use anchor_spl::metadata::Metadata;
use trine_common::nft::{Label, Labelling};
use trine_rules::ensure;
use trine_rules::modragon::{Habitat, Refusal};

use crate::{Config, StoneLabelled};

#[derive(Accounts)]
pub struct LabelStone<'info> {
    #[account(mut)]
    pub payer: Signer<'info>,
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    /// CHECK: Compared with the config.
    pub stone_mint: UncheckedAccount<'info>,
    /// CHECK: Compared with the mint's metadata address.
    #[account(mut)]
    #[cfg_attr(feature = "idl-build", account(
        seeds = [b"metadata", anchor_spl::metadata::ID.as_ref(), stone_mint.key().as_ref()],
        seeds::program = anchor_spl::metadata::ID,
        bump,
    ))]
    pub stone_metadata: UncheckedAccount<'info>,
    pub metadata_program: Program<'info, Metadata>,
    pub system_program: Program<'info, System>,
}

impl LabelStone<'_> {
    pub fn run(&self, habitat: Habitat) -> Result<()> {
        let mint = self.stone_mint.key();
        ensure(mint == self.config.setup.stone_mints[habitat.index()], Refusal::WrongStone)?;
        let labelling = Labelling {
            game: Config::signer(&self.config),
            payer: &self.payer,
            mint: &self.stone_mint,
            metadata: &self.stone_metadata,
            system_program: &self.system_program,
        };
        let ((name, symbol), uri) = (habitat.stone(), self.config.shared.uri_of(&mint));
        labelling.label_token(Label { name, symbol, uri: uri.clone(), royalty: None })?;
        emit!(StoneLabelled { habitat, mint, uri });
        Ok(())
    }
}
