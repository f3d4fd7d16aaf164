use trine_common::nft::NewNft;
use trine_rules::stargrid::PlayerState;

use crate::prelude::*;

#[derive(Accounts)]
pub struct CreateDriver<'info> {
    #[account(mut)]
    pub wallet: Signer<'info>,
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    #[account(mut)]
    #[cfg_attr(feature = "idl-build", account(seeds = [seeds::BOOKS], bump))]
    pub books: Box<Account<'info, Books>>,
    #[account(
        init,
        payer = wallet,
        space = 8 + Player::INIT_SPACE,
        seeds = [seeds::PLAYER, wallet.key().as_ref()],
        bump,
    )]
    pub player: Box<Account<'info, Player>>,
    /// CHECK: Created here, at its seeds.
    #[account(mut, seeds = [seeds::DRIVER_MINT, wallet.key().as_ref()], bump)]
    pub driver_mint: UncheckedAccount<'info>,
    pub nft: MintNft<'info>,
    pub system_program: Program<'info, System>,
}

impl CreateDriver<'_> {
    pub fn run(&mut self, bumps: &CreateDriverBumps) -> Result<()> {
        let grid = self.config.open_grid()?;
        self.books.drivers += 1;
        let (wallet, mint, number) =
            (self.wallet.key(), self.driver_mint.key(), self.books.drivers);
        self.player.set_inner(Player {
            version: ACCOUNT_VERSION,
            wallet,
            driver_mint: mint,
            counter_mint: NOBODY,
            attack: NOBODY,
            number,
            stakes_made: 0,
            proceeds: 0,
            last_pay: Default::default(),
            reserved: [0; 43],
            state: PlayerState::new(&grid),
        });
        let nft = NewNft {
            payer: &self.wallet,
            owner: &self.wallet,
            mint: &self.driver_mint,
            mint_seeds: &[seeds::DRIVER_MINT, wallet.as_ref(), &[bumps.driver_mint]],
            system_program: &self.system_program,
            name: &format!("Driver #{number}"),
        };
        self.nft.mint_locked(&self.config, nft)?;
        emit!(DriverCreated { wallet, mint, number });
        Ok(())
    }
}
