use super::till::*;
use crate::prelude::*;

#[derive(Accounts)]
pub struct ClaimPlanetProceeds<'info> {
    pub wallet: Signer<'info>,
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    #[account(mut)]
    #[cfg_attr(feature = "idl-build", account(seeds = [seeds::BOOKS], bump))]
    pub books: Box<Account<'info, Books>>,
    #[account(mut, has_one = wallet @ Refusal::WrongPlayer)]
    #[cfg_attr(feature = "idl-build", account(
        seeds = [seeds::PLAYER, wallet.key().as_ref()], bump
    ))]
    pub player: Box<Account<'info, Player>>,
    pub till: PlanetTill<'info>,
}

impl ClaimPlanetProceeds<'_> {
    pub fn run(&mut self) -> Result<()> {
        let amount = self.books.planet_market.funds.claim(&mut self.player.proceeds)?;
        self.till.pay_player(&self.books, &self.config, &self.wallet, amount)?;
        emit!(PlanetProceedsClaimed { wallet: self.wallet.key(), amount });
        Ok(())
    }
}

#[derive(Accounts)]
pub struct WithdrawPlanetFees<'info> {
    pub authority: Signer<'info>,
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    #[account(mut)]
    #[cfg_attr(feature = "idl-build", account(seeds = [seeds::BOOKS], bump))]
    pub books: Box<Account<'info, Books>>,
    pub till: PlanetTill<'info>,
}

impl WithdrawPlanetFees<'_> {
    pub fn run(&mut self, amount: u64) -> Result<()> {
        self.config.governance.check_authority(self.authority.key)?;
        self.books.planet_market.funds.withdraw_fees(amount)?;
        self.till.pay_out(&self.books, &self.config, amount)?;
        emit!(PlanetFeesWithdrawn { amount });
        Ok(())
    }
}
