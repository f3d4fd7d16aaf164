use anchor_lang::prelude::*;
use trine_common::ACCOUNT_VERSION;
use trine_rules::modragon::Quality;

use crate::{Config, Genesis, Sale, SaleEnded, SaleOpened, seeds};

#[derive(Accounts)]
pub struct OpenSale<'info> {
    #[account(mut)]
    pub authority: Signer<'info>,
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    #[account(mut)]
    #[cfg_attr(feature = "idl-build", account(seeds = [seeds::GENESIS], bump))]
    pub genesis: Box<Account<'info, Genesis>>,
    #[account(
        init,
        payer = authority,
        space = 8 + Sale::INIT_SPACE,
        seeds = [seeds::SALE, &genesis.sales.to_le_bytes()],
        bump,
    )]
    pub sale: Box<Account<'info, Sale>>,
    pub system_program: Program<'info, System>,
}

impl OpenSale<'_> {
    pub fn run(&mut self, quality: Quality, price: u64, supply: u32) -> Result<()> {
        self.config.governance.check_authority(self.authority.key)?;
        let offer =
            self.genesis.supply.open(quality, price, supply, &self.config.setup.constants)?;
        let number = self.genesis.sales;
        self.genesis.sales += 1;
        self.sale.set_inner(Sale { version: ACCOUNT_VERSION, number, offer, reserved: [0; 32] });
        emit!(SaleOpened { sale: self.sale.key(), number, quality, price, supply });
        Ok(())
    }
}

#[derive(Accounts)]
pub struct CloseSale<'info> {
    pub authority: Signer<'info>,
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    #[account(mut)]
    #[cfg_attr(feature = "idl-build", account(seeds = [seeds::GENESIS], bump))]
    pub genesis: Box<Account<'info, Genesis>>,
    /// It stays, as the record of what was sold.
    #[account(mut)]
    pub sale: Box<Account<'info, Sale>>,
}

impl CloseSale<'_> {
    pub fn run(&mut self) -> Result<()> {
        self.config.governance.check_authority(self.authority.key)?;
        let unsold = self.genesis.supply.close(&mut self.sale.offer)?;
        emit!(SaleEnded { sale: self.sale.key(), unsold });
        Ok(())
    }
}
