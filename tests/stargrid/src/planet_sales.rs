//! The sale of planets.

use anchor_lang::system_program;
use stargrid::{PlanetOffer, accounts, instruction};
use trine_harness::{Pubkey, TestMint};
use trine_rules::stargrid::{Element, Hex, PlanetTerms};

use crate::{Call, Pilot, World, address};

impl World {
    pub fn open_planet_market(&self, currency: &TestMint) -> Call {
        let studio = self.chain.studio();
        let accounts = accounts::OpenPlanetMarket {
            authority: studio.key(),
            config: self.game.config,
            books: address::books(),
            currency_mint: currency.address,
            vault: address::planet_vault(),
            token_program: currency.program,
            system_program: system_program::ID,
        };
        Call::new(&studio, accounts, instruction::OpenPlanetMarket {})
    }

    /// What planets sell for, or WATER while their sale is closed.
    pub fn planet_currency(&self) -> TestMint {
        match self.books().planet_market.mint {
            mint if mint == Pubkey::default() => self.token(Element::Water).clone(),
            mint => self.chain.mint(mint),
        }
    }

    pub fn withdraw_planet_fees(&self, to: Pubkey, amount: u64) -> Call {
        let studio = self.chain.studio();
        let accounts = accounts::WithdrawPlanetFees {
            authority: studio.key(),
            config: self.game.config,
            books: address::books(),
            till: self.planet_till(to),
        };
        Call::new(&studio, accounts, instruction::WithdrawPlanetFees { amount })
    }

    fn planet_till(&self, wallet: Pubkey) -> accounts::PlanetTill {
        let currency = self.planet_currency();
        accounts::PlanetTill {
            currency_mint: currency.address,
            vault: address::planet_vault(),
            wallet_tokens: currency.account(wallet),
            token_program: currency.program,
        }
    }

    fn planet_deal(&self, hex: Hex, buyer: Pubkey) -> accounts::PlanetDeal {
        let seller = self.cell(hex).map(|cell| cell.owner).unwrap_or_default();
        accounts::PlanetDeal {
            config: self.game.config,
            books: address::books(),
            ledger: address::ledger(),
            cell: address::cell(hex),
            seller_player: address::player(seller),
            buyer_player: address::player(buyer),
        }
    }
}

impl Pilot {
    pub fn list_planet(&self, hex: Hex, price: u64) -> Call {
        Call::new(&self.wallet, self.listing(hex), instruction::ListPlanet { price })
    }

    pub fn delist_planet(&self, hex: Hex) -> Call {
        Call::new(&self.wallet, self.listing(hex), instruction::DelistPlanet {})
    }

    pub fn buy_planet(&self, hex: Hex, max_price: u64, min_land: u64) -> Call {
        let accounts = accounts::BuyPlanet {
            wallet: self.key(),
            deal: self.world.planet_deal(hex, self.key()),
            till: self.world.planet_till(self.key()),
        };
        Call::new(&self.wallet, accounts, instruction::BuyPlanet { max_price, min_land })
    }

    pub fn planet_offer(&self, id: u64) -> Pubkey {
        address::planet_offer(self.key(), id)
    }

    pub fn offer_for_planet(&self, id: u64, terms: PlanetTerms) -> Call {
        let accounts = accounts::OfferForPlanet {
            wallet: self.key(),
            config: self.world.game.config,
            books: address::books(),
            player: self.account(),
            offer: self.planet_offer(id),
            till: self.world.planet_till(self.key()),
            system_program: system_program::ID,
        };
        Call::new(&self.wallet, accounts, instruction::OfferForPlanet { id, terms })
    }

    pub fn cancel_planet_offer(&self, offer: Pubkey) -> Call {
        let accounts = accounts::CancelPlanetOffer {
            wallet: self.key(),
            config: self.world.game.config,
            books: address::books(),
            offer,
            till: self.world.planet_till(self.key()),
        };
        Call::new(&self.wallet, accounts, instruction::CancelPlanetOffer {})
    }

    #[track_caller]
    pub fn accept_planet_offer(&self, offer: Pubkey, hex: Hex, min_price: u64) -> Call {
        let buyer = self.world.chain.get::<PlanetOffer>(offer).buyer;
        let deal = self.world.planet_deal(hex, buyer);
        let accounts = accounts::AcceptPlanetOffer { wallet: self.key(), deal, offer, buyer };
        Call::new(&self.wallet, accounts, instruction::AcceptPlanetOffer { min_price })
    }

    pub fn claim_planet_proceeds(&self) -> Call {
        let accounts = accounts::ClaimPlanetProceeds {
            wallet: self.key(),
            config: self.world.game.config,
            books: address::books(),
            player: self.account(),
            till: self.world.planet_till(self.key()),
        };
        Call::new(&self.wallet, accounts, instruction::ClaimPlanetProceeds {})
    }

    fn listing(&self, hex: Hex) -> accounts::ListPlanet {
        accounts::ListPlanet {
            wallet: self.key(),
            config: self.world.game.config,
            books: address::books(),
            cell: address::cell(hex),
        }
    }
}
