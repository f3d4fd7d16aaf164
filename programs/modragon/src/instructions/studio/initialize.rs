use anchor_lang::prelude::*;
use anchor_lang::solana_program::program::invoke;
use anchor_spl::token::{self, Token};
use anchor_spl::token_2022::spl_token_2022::instruction::{initialize_account3, initialize_mint2};
use anchor_spl::token_interface::{Mint, TokenInterface};
use trine_common::{ACCOUNT_VERSION, SharedSettings, account, lamports};
use trine_rules::modragon::{Constants, Habitat, Mines, STONE_DECIMALS, Settings};
use trine_rules::{Refusal, ensure};

use crate::shared::*;
use crate::{Genesis, Habitats, seeds};

#[derive(Accounts)]
pub struct Initialize<'info> {
    pub founding: Founding<'info>,
    /// CHECK: Created here.
    #[account(mut, seeds = [seeds::GENESIS], bump)]
    pub genesis: UncheckedAccount<'info>,
    /// CHECK: Created here.
    #[account(mut, seeds = [seeds::HABITATS], bump)]
    pub habitats: UncheckedAccount<'info>,
    pub currency_mint: Box<InterfaceAccount<'info, Mint>>,
    /// CHECK: Created here, once the mint has been checked.
    #[account(mut, seeds = [seeds::TREASURY], bump)]
    pub treasury: UncheckedAccount<'info>,
    pub currency_token_program: Interface<'info, TokenInterface>,
    /// CHECK: Created here, at its seeds.
    #[account(mut)]
    pub fire_stone: UncheckedAccount<'info>,
    /// CHECK: Created here, at its seeds.
    #[account(mut)]
    pub water_stone: UncheckedAccount<'info>,
    /// CHECK: Created here, at its seeds.
    #[account(mut)]
    pub wood_stone: UncheckedAccount<'info>,
    /// CHECK: Created here, at its seeds.
    #[account(mut)]
    pub earth_stone: UncheckedAccount<'info>,
    /// CHECK: Created here, at its seeds.
    #[account(mut)]
    pub light_dark_stone: UncheckedAccount<'info>,
    pub token_program: Program<'info, Token>,
}

impl<'info> Initialize<'info> {
    pub fn run(
        &mut self,
        bumps: &InitializeBumps,
        constants: Constants,
        settings: Settings,
        shared: SharedSettings,
    ) -> Result<()> {
        constants.check()?;
        trine_common::token::check_mint(&self.currency_mint)?;
        let setup = Setup {
            currency_mint: self.currency_mint.key(),
            currency_decimals: self.currency_mint.decimals,
            treasury: self.treasury.key(),
            stone_mints: self.stones().map(|mint| mint.key()),
            constants,
        };
        self.founding.run(&bumps.founding, setup, settings, shared)?;
        self.open_books(bumps, &settings)?;
        self.create_treasury(bumps.treasury)?;
        Habitat::ALL.into_iter().try_for_each(|habitat| self.create_stone(habitat))
    }

    fn stones(&self) -> [&AccountInfo<'info>; 5] {
        [
            &self.fire_stone,
            &self.water_stone,
            &self.wood_stone,
            &self.earth_stone,
            &self.light_dark_stone,
        ]
    }

    #[inline(never)]
    fn open_books(&self, bumps: &InitializeBumps, settings: &Settings) -> Result<()> {
        let (version, payer) = (ACCOUNT_VERSION, &self.founding.authority);
        let genesis = Genesis { version, sales: 0, supply: Default::default(), reserved: [0; 64] };
        account::create(payer, &self.genesis, &[seeds::GENESIS, &[bumps.genesis]], &genesis)?;
        let mines = Mines::starting_at(trine_common::now()?, settings);
        let habitats = Habitats { version, mines, reserved: [0; 128] };
        account::create(payer, &self.habitats, &[seeds::HABITATS, &[bumps.habitats]], &habitats)?;
        Ok(())
    }

    /// No extension that `check_mint` allows adds anything to a token account.
    #[inline(never)]
    fn create_treasury(&self, bump: u8) -> Result<()> {
        let (treasury, mint) =
            (self.treasury.to_account_info(), self.currency_mint.to_account_info());
        let (seeds, space) = ([seeds::TREASURY, &[bump]], token::TokenAccount::LEN);
        lamports::create_account(&self.founding.authority, &treasury, &seeds, space, mint.owner)?;
        let call =
            initialize_account3(mint.owner, treasury.key, mint.key, &self.founding.config.key())?;
        Ok(invoke(&call, &[treasury, mint])?)
    }

    #[inline(never)]
    fn create_stone(&self, habitat: Habitat) -> Result<()> {
        let (mint, number) = (self.stones()[habitat.index()], [habitat as u8]);
        let (address, bump) = Pubkey::find_program_address(&[seeds::STONE, &number], &crate::ID);
        ensure(address == *mint.key, Refusal::WrongAddress)?;
        let seeds = [seeds::STONE, &number, &[bump]];
        lamports::create_account(
            &self.founding.authority,
            mint,
            &seeds,
            token::Mint::LEN,
            &token::ID,
        )?;
        let call = initialize_mint2(
            &token::ID,
            mint.key,
            &self.founding.config.key(),
            None,
            STONE_DECIMALS,
        )?;
        Ok(invoke(&call, std::slice::from_ref(mint))?)
    }
}
