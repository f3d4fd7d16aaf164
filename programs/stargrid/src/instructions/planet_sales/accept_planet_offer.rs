use super::deal::*;
use crate::prelude::*;

#[derive(Accounts)]
pub struct AcceptPlanetOffer<'info> {
    pub wallet: Signer<'info>,
    pub deal: PlanetDeal<'info>,
    #[account(mut, close = buyer, has_one = buyer @ trine_rules::Refusal::WrongRentPayer)]
    pub offer: Box<Account<'info, PlanetOffer>>,
    /// CHECK: Only receives the offer's rent.
    #[account(mut)]
    pub buyer: UncheckedAccount<'info>,
}

impl AcceptPlanetOffer<'_> {
    pub fn run(&mut self, min_price: u64) -> Result<()> {
        let (deal, terms) = (&mut self.deal, self.offer.terms);
        ensure(deal.cell.owner == self.wallet.key(), Refusal::NotYourPlanet)?;
        ensure(deal.buyer_player.wallet == self.offer.buyer, Refusal::WrongPlayer)?;
        // An offer can be cancelled and made again, at the same address, while this is on its way.
        ensure(terms.price >= min_price, Refusal::OfferBelowLimit)?;
        let grid = deal.config.open_grid()?;
        let planet = deal.settle(&grid)?;
        terms.ensure_met(deal.cell.hex, &planet, grid.now)?;
        deal.books.planet_market.funds.release_offer(&terms)?;
        deal.close(&grid, terms.price, Some(self.offer.key()))?;
        lamports::refund(&self.offer.to_account_info(), &self.buyer, &deal.books.to_account_info())
    }
}
