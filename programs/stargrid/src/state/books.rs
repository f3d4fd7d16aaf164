use trine_common::token::Vault;
use trine_rules::stargrid::{Growing, PerElement, PlanetFunds, PlanetState, Tokens};

use crate::prelude::*;

/// The game's totals, against which its vaults and mints can be checked.
#[account]
#[derive(InitSpace, Debug)]
pub struct Books {
    pub version: u8,
    pub water_staking: Staking,
    pub earth_staking: Staking,
    /// LP base units that each vault owes to depositors.
    pub staked: PerElement,
    /// The pre-issue and all withdrawals.
    pub minted: PerElement,
    /// Burned from wallets, for prepayments and planets.
    pub burned: Tokens,
    /// The capacity of all planets, at the sizes that their cells record.
    pub land: PerElement,
    pub planets: PerElement,
    pub drivers: u64,
    /// Counters ever paid for.
    pub counters: u64,
    pub planet_market: PlanetMarket,
    pub reserved: [u8; 40],
}

/// The token that planets sell for. Both keys are zero until `open_planet_market`.
#[derive(AnchorSerialize, AnchorDeserialize, InitSpace, Clone, Copy, Debug)]
pub struct PlanetMarket {
    pub mint: Pubkey,
    pub vault: Pubkey,
    pub funds: PlanetFunds,
}

impl PlanetMarket {
    pub fn ensure_open(&self) -> Result<()> {
        Ok(ensure(self.mint != NOBODY, Refusal::PlanetSalesClosed)?)
    }

    pub fn vault(&self) -> Vault<'_, Refusal> {
        Vault {
            mint: &self.mint,
            address: &self.vault,
            wrong_mint: Refusal::WrongMint,
            wrong_address: Refusal::Shared(trine_rules::Refusal::WrongAddress),
            too_few_tokens: Refusal::ShortOfCurrency,
        }
    }
}

/// An element's LP token. Both keys are zero until `open_staking`.
#[derive(AnchorSerialize, AnchorDeserialize, InitSpace, Clone, Copy, Debug)]
pub struct Staking {
    pub lp_mint: Pubkey,
    pub vault: Pubkey,
}

impl Books {
    pub fn staking(&self, element: Element) -> &Staking {
        match element {
            Element::Water => &self.water_staking,
            Element::Earth => &self.earth_staking,
        }
    }

    /// Where an element's LP tokens are staked.
    pub fn vault(&self, element: Element) -> Vault<'_, Refusal> {
        let Staking { lp_mint, vault } = self.staking(element);
        Vault {
            mint: lp_mint,
            address: vault,
            wrong_mint: Refusal::WrongMint,
            wrong_address: Refusal::Shared(trine_rules::Refusal::WrongAddress),
            too_few_tokens: Refusal::ShortOfLp,
        }
    }

    /// The emission curve keeps within the cap already. This holds even if that were wrong.
    pub fn record_mint(&mut self, element: Element, amount: u64) -> Result<()> {
        self.minted.credit(element, amount)?;
        Ok(ensure(self.minted[element] < element.supply().cap, Refusal::CapReached)?)
    }

    /// Puts a new planet on `cell`, with its owner's mark.
    pub fn record_founding(
        &mut self,
        cell: &mut Cell,
        owner: Pubkey,
        planet: PlanetState,
        fee: Fuel,
    ) -> Result<()> {
        (cell.owner, cell.marker, cell.planet) = (owner, owner, Some(planet));
        planet.count_in(&mut self.land, &mut self.planets)?;
        emit!(PlanetFounded { owner, hex: cell.hex, element: planet.element, fee });
        Ok(())
    }

    /// Writes a growing planet's settled size back to its cell, which must then be given.
    pub fn record_planet(
        &mut self,
        growing: Option<Growing>,
        cell: &Option<UncheckedAccount>,
    ) -> Result<()> {
        let Some(Growing { hex, size }) = growing else {
            return Ok(());
        };
        let mut site = Site::load(cell.as_ref().ok_or(Refusal::WrongCell)?, hex)?;
        let planet = site.cell.planet.as_mut().ok_or(Refusal::NoPlanet)?;
        if planet.size == size {
            return Ok(());
        }
        self.record_size(hex, planet, size)?;
        site.write()
    }

    pub fn record_size(&mut self, hex: Hex, planet: &mut PlanetState, size: u64) -> Result<()> {
        if planet.size != size {
            planet.grow_to(size, &mut self.land)?;
            emit!(PlanetGrew { hex, size });
        }
        Ok(())
    }
}
