use anchor_lang::prelude::*;
use anchor_lang::solana_program::program::invoke;
use anchor_spl::token::TokenAccount;
use anchor_spl::token_2022::spl_token_2022::instruction::initialize_account3;
use anchor_spl::token_interface::{Mint, TokenInterface};
use trine_common::token::check_mint;
use trine_common::{ACCOUNT_VERSION, SharedSettings, lamports};
use trine_rules::ensure;
use trine_rules::zodiac::Refusal;
use trine_rules::zodiac::books::Books;
use trine_rules::zodiac::terms::Terms;

use crate::shared::*;
use crate::state::{Ledger, create};
use crate::{Launch, Settings, Setup, seeds};

#[derive(Accounts)]
pub struct Initialize<'info> {
    pub founding: Founding<'info>,
    /// CHECK: Created here, at its seeds.
    #[account(mut, seeds = [seeds::LEDGER], bump)]
    pub ledger: UncheckedAccount<'info>,
    pub mst_mint: Box<InterfaceAccount<'info, Mint>>,
    pub usdt_mint: Box<InterfaceAccount<'info, Mint>>,
    /// CHECK: Created here, at its seeds.
    #[account(mut, seeds = [seeds::MST_VAULT], bump)]
    pub mst_vault: UncheckedAccount<'info>,
    /// CHECK: Created here, at its seeds.
    #[account(mut, seeds = [seeds::USDT_VAULT], bump)]
    pub usdt_vault: UncheckedAccount<'info>,
    /// CHECK: Created here, at its seeds.
    #[account(mut, seeds = [seeds::MINING_VAULT], bump)]
    pub mining_vault: UncheckedAccount<'info>,
    pub mst_token_program: Interface<'info, TokenInterface>,
    pub usdt_token_program: Interface<'info, TokenInterface>,
}

impl<'info> Initialize<'info> {
    pub fn run(
        &mut self,
        bumps: &InitializeBumps,
        launch: Launch,
        settings: Settings,
        shared: SharedSettings,
    ) -> Result<()> {
        self.founding.run(&bumps.founding, self.setup(launch)?, settings, shared)?;
        self.create_vault(
            &self.mst_vault,
            &[seeds::MST_VAULT, &[bumps.mst_vault]],
            &self.mst_mint,
        )?;
        self.create_vault(
            &self.usdt_vault,
            &[seeds::USDT_VAULT, &[bumps.usdt_vault]],
            &self.usdt_mint,
        )?;
        self.create_vault(
            &self.mining_vault,
            &[seeds::MINING_VAULT, &[bumps.mining_vault]],
            &self.mst_mint,
        )?;
        self.create_ledger(bumps.ledger, launch)
    }

    fn setup(&self, launch: Launch) -> Result<Setup> {
        let Launch { formula, time_scale, opening_eggs, mining_starts_at } = launch;
        formula.check()?;
        time_scale.check()?;
        check_mint(&self.mst_mint)?;
        check_mint(&self.usdt_mint)?;
        ensure(self.mst_mint.key() != self.usdt_mint.key(), Refusal::SameMint)?;
        let (mst_decimals, usdt_decimals) = (self.mst_mint.decimals, self.usdt_mint.decimals);
        Ok(Setup {
            mst_mint: self.mst_mint.key(),
            usdt_mint: self.usdt_mint.key(),
            mst_vault: self.mst_vault.key(),
            usdt_vault: self.usdt_vault.key(),
            mining_vault: self.mining_vault.key(),
            terms: Terms { formula, time_scale, mst_decimals, usdt_decimals },
            opening_eggs,
            mining_starts_at,
        })
    }

    /// No mint that `check_mint` accepts needs an extension on its accounts.
    #[inline(never)]
    fn create_vault(
        &self,
        vault: &AccountInfo<'info>,
        seeds: &[&[u8]],
        mint: &InterfaceAccount<'info, Mint>,
    ) -> Result<()> {
        let mint = mint.to_account_info();
        lamports::create_account(
            &self.founding.authority,
            vault,
            seeds,
            TokenAccount::LEN,
            mint.owner,
        )?;
        let initialize =
            initialize_account3(mint.owner, vault.key, mint.key, &self.founding.config.key())?;
        Ok(invoke(&initialize, &[vault.clone(), mint])?)
    }

    #[inline(never)]
    fn create_ledger(&self, bump: u8, launch: Launch) -> Result<()> {
        let books = Books::new(self.mst_mint.supply, launch.opening_eggs, launch.mining_starts_at)?;
        let ledger = Ledger {
            version: ACCOUNT_VERSION,
            books,
            airdrop_root: None,
            top_eggs_hatched: [0; 2],
            recycled: Default::default(),
            reserved: [0; 94],
        };
        create(&self.founding.authority, &self.ledger, &[seeds::LEDGER, &[bump]], &ledger)?;
        Ok(())
    }
}
