use anchor_spl::token_interface::TokenInterface;
use trine_common::account;
use trine_rules::market::{Books, Game};

use crate::prelude::*;

#[derive(Accounts)]
pub struct OpenStall<'info> {
    #[account(mut)]
    pub authority: Signer<'info>,
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    /// CHECK: Created here, at `["stall", game]`.
    #[account(mut)]
    pub stall: UncheckedAccount<'info>,
    /// CHECK: Created here, at `["vault", game]`.
    #[account(mut)]
    pub vault: UncheckedAccount<'info>,
    /// CHECK: The game's `Config`. Its owner is taken as the game's program.
    pub game_config: UncheckedAccount<'info>,
    /// CHECK: Compared with the game's config. The game has refused any unsafe extension.
    pub currency_mint: UncheckedAccount<'info>,
    pub token_program: Interface<'info, TokenInterface>,
    pub system_program: Program<'info, System>,
}

impl OpenStall<'_> {
    pub fn run(&self, game: Game) -> Result<()> {
        self.config.governance.check_authority(self.authority.key)?;
        let program = *self.game_config.owner;
        let currency_mint = GameConfig::read(game, &program, &self.game_config)?.currency_mint;
        ensure(*self.currency_mint.key == currency_mint, Refusal::WrongCurrency)?;

        let index = [game as u8];
        let bump_of = |seed: &[u8], account: &AccountInfo| {
            let (address, bump) = Pubkey::find_program_address(&[seed, &index], &crate::ID);
            ensure(address == *account.key, Shared::WrongAddress).map(|()| [bump])
        };
        open_token_account(
            &self.authority,
            &self.vault,
            &[seeds::VAULT, &index, &bump_of(seeds::VAULT, &self.vault)?],
            &self.currency_mint,
            &self.config.key(),
        )?;
        let stall = Stall {
            version: ACCOUNT_VERSION,
            game,
            program,
            currency_mint,
            vault: self.vault.key(),
            books: Books::default(),
            reserved: [0; 32],
        };
        let seeds = [seeds::STALL, &index, &bump_of(seeds::STALL, &self.stall)?];
        account::create(&self.authority, &self.stall, &seeds, &stall)?;
        emit!(StallOpened { game, program, currency_mint });
        Ok(())
    }
}
