use trine_rules::stargrid::PlanetTerms;

use super::till::*;
use crate::prelude::*;

#[derive(Accounts)]
#[instruction(id: u64)]
pub struct OfferForPlanet<'info> {
    #[account(mut)]
    pub wallet: Signer<'info>,
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    #[account(mut)]
    #[cfg_attr(feature = "idl-build", account(seeds = [seeds::BOOKS], bump))]
    pub books: Box<Account<'info, Books>>,
    /// Only a wallet with a Driver can own a planet.
    #[account(has_one = wallet @ Refusal::WrongPlayer)]
    #[cfg_attr(feature = "idl-build", account(
        seeds = [seeds::PLAYER, wallet.key().as_ref()], bump
    ))]
    pub player: Box<Account<'info, Player>>,
    /// CHECK: Created here.
    #[account(mut, seeds = [seeds::PLANET_OFFER, wallet.key().as_ref(), &id.to_le_bytes()], bump)]
    pub offer: UncheckedAccount<'info>,
    pub till: PlanetTill<'info>,
    pub system_program: Program<'info, System>,
}

impl OfferForPlanet<'_> {
    pub fn run(&mut self, bumps: &OfferForPlanetBumps, id: u64, terms: PlanetTerms) -> Result<()> {
        let (grid, buyer) = (self.config.open_grid()?, self.wallet.key());
        self.books.planet_market.ensure_open()?;
        self.books.planet_market.funds.hold_offer(&terms, grid.now)?;
        self.till.pay_in(&self.books, &self.wallet, terms.price)?;
        let offer = PlanetOffer { version: ACCOUNT_VERSION, buyer, id, reserved: [0; 16], terms };
        let seeds = [seeds::PLANET_OFFER, buyer.as_ref(), &id.to_le_bytes(), &[bumps.offer]];
        trine_common::account::create(&self.wallet, &self.offer, &seeds, &offer)?;
        emit!(PlanetOffered { buyer, offer: self.offer.key(), terms });
        Ok(())
    }
}

#[derive(Accounts)]
pub struct CancelPlanetOffer<'info> {
    #[account(mut)]
    pub wallet: Signer<'info>,
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    #[account(mut)]
    #[cfg_attr(feature = "idl-build", account(seeds = [seeds::BOOKS], bump))]
    pub books: Box<Account<'info, Books>>,
    #[account(mut, close = wallet, constraint = offer.buyer == wallet.key() @ Refusal::WrongPlayer)]
    pub offer: Box<Account<'info, PlanetOffer>>,
    pub till: PlanetTill<'info>,
}

impl CancelPlanetOffer<'_> {
    pub fn run(&mut self) -> Result<()> {
        let PlanetOffer { buyer, terms, .. } = **self.offer;
        self.books.planet_market.funds.release_offer(&terms)?;
        self.till.pay_player(&self.books, &self.config, &self.wallet, terms.price)?;
        emit!(PlanetOfferCancelled { buyer, offer: self.offer.key(), price: terms.price });
        Ok(())
    }
}
