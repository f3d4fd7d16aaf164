use trine_rules::math::within_limit;

use super::deal::*;
use super::till::*;
use crate::prelude::*;

#[derive(Accounts)]
pub struct BuyPlanet<'info> {
    pub wallet: Signer<'info>,
    pub deal: PlanetDeal<'info>,
    pub till: PlanetTill<'info>,
}

impl BuyPlanet<'_> {
    pub fn run(&mut self, max_price: u64, min_land: u64) -> Result<()> {
        let deal = &mut self.deal;
        ensure(deal.buyer_player.wallet == self.wallet.key(), Refusal::WrongPlayer)?;
        let grid = deal.config.open_grid()?;
        ensure(deal.cell.listed, Refusal::PlanetNotListed)?;
        let price = within_limit(deal.cell.price, max_price)?;
        deal.settle(&grid)?.ensure_land(min_land)?;
        deal.close(&grid, price, None)?;
        self.till.pay_in(&deal.books, &self.wallet, price)
    }
}
