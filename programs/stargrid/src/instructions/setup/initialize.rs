use anchor_spl::token_interface::Mint;
use trine_common::SharedSettings;
use trine_common::token::check_mint;
use trine_rules::stargrid::{Constants, Pace};

use crate::prelude::*;

#[derive(Accounts)]
pub struct Initialize<'info> {
    pub founding: Founding<'info>,
    #[account(
        init,
        payer = founding.authority,
        space = 8 + Books::INIT_SPACE,
        seeds = [seeds::BOOKS],
        bump,
    )]
    pub books: Box<Account<'info, Books>>,
    #[account(
        init,
        payer = founding.authority,
        space = PeriodLedger::EMPTY_SPACE,
        seeds = [seeds::LEDGER],
        bump,
    )]
    pub ledger: Box<Account<'info, PeriodLedger>>,
    pub blight_mint: Box<InterfaceAccount<'info, Mint>>,
    pub bdark_mint: Box<InterfaceAccount<'info, Mint>>,
    pub system_program: Program<'info, System>,
}

impl Initialize<'_> {
    pub fn run(
        &mut self,
        bumps: &InitializeBumps,
        pace: Pace,
        settings: Settings,
        shared: SharedSettings,
    ) -> Result<()> {
        pace.check()?;
        check_mint(&self.blight_mint)?;
        check_mint(&self.bdark_mint)?;
        ensure(self.blight_mint.key() != self.bdark_mint.key(), Refusal::SameMint)?;

        let mint_of = |element: Element| {
            Pubkey::find_program_address(&[seeds::TOKEN, &[element as u8]], &crate::ID).0
        };
        let setup = Setup {
            constants: Constants {
                pace,
                opened_at: trine_common::now()?,
                blight_decimals: self.blight_mint.decimals,
                bdark_decimals: self.bdark_mint.decimals,
            },
            blight_mint: self.blight_mint.key(),
            bdark_mint: self.bdark_mint.key(),
            water_mint: mint_of(Element::Water),
            earth_mint: mint_of(Element::Earth),
        };
        self.books.version = ACCOUNT_VERSION;
        self.ledger.version = ACCOUNT_VERSION;
        self.founding.run(&bumps.founding, setup, settings, shared)
    }
}
