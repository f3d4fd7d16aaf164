use anchor_lang::system_program;
use stargrid::{accounts, instruction};
use trine_harness::{Pubkey, nft};
use trine_rules::stargrid::{Element, Fuel, Hex, Landing, Prepayment};

use crate::cranks::growing_cell;
use crate::{Call, NO_LIMIT, Pilot, address};

#[derive(Clone, Copy, Debug)]
pub struct Login {
    pub mint: Pubkey,
    pub hex: Hex,
    pub landing: Landing,
    pub growing: Option<Hex>,
    pub prepayment: Prepayment,
    pub max_cost: Fuel,
}

impl Pilot {
    /// A login that founds a planet and prepays 100 EN, at floor prices, for seven periods.
    pub fn login(&self, mint: Pubkey, hex: Hex) -> Login {
        let fuel = self.world.fuel(self.world.counter(mint).state.element, 100);
        let prepayment = Prepayment { fuel, periods: 7 };
        Login {
            mint,
            hex,
            landing: Landing::NewPlanet,
            growing: None,
            prepayment,
            max_cost: NO_LIMIT,
        }
    }

    pub fn log_in(&self, login: Login) -> Call {
        let Login { mint, hex, landing, growing, prepayment, max_cost } = login;
        let accounts = accounts::LogIn {
            wallet: self.key(),
            config: self.world.game.config,
            books: address::books(),
            ledger: address::ledger(),
            player: self.account(),
            counter: address::counter(mint),
            counter_mint: mint,
            counter_token: nft::token_address(mint, self.key()),
            escrow: address::escrow(mint),
            cell: address::cell(hex),
            growing_cell: growing.map(address::cell),
            home_cell: match landing {
                Landing::Beside { planet } => Some(address::cell(planet)),
                Landing::NewPlanet | Landing::Planet => None,
            },
            trust: self.trust_with_marker(hex),
            fuel: self.fuel_source(self.world.counter(mint).state.element),
            system_program: system_program::ID,
        };
        self.call(accounts, instruction::LogIn { hex, landing, prepayment, max_cost })
    }

    pub fn log_out(&self) -> Call {
        let accounts = accounts::LogOut {
            wallet: self.key(),
            departure: self.world.departure(self.key()),
            release: self.release(self.counter_mint()),
        };
        self.call(accounts, instruction::LogOut {})
    }

    pub fn reclaim(&self, mint: Pubkey) -> Call {
        let accounts = accounts::ReclaimCounter {
            wallet: self.key(),
            config: self.world.game.config,
            player: self.account(),
            counter: address::counter(mint),
            release: self.release(mint),
        };
        self.call(accounts, instruction::ReclaimCounter {})
    }

    pub fn prepay(&self, prepayment: Prepayment, max_cost: Fuel) -> Call {
        let accounts = accounts::Prepay {
            wallet: self.key(),
            config: self.world.game.config,
            books: address::books(),
            ledger: address::ledger(),
            player: self.account(),
            fuel: self.fuel_source(self.state().plan.element),
            system_program: system_program::ID,
        };
        self.call(accounts, instruction::Prepay { prepayment, max_cost })
    }

    /// Prepays whole EN at floor prices.
    pub fn prepay_en(&self, en: u64, periods: u8) -> Call {
        let fuel = self.world.fuel(self.state().plan.element, en);
        self.prepay(Prepayment { fuel, periods }, NO_LIMIT)
    }

    pub fn choose_planet(&self, hex: Hex) -> Call {
        let accounts = accounts::ChoosePlanet {
            wallet: self.key(),
            config: self.world.game.config,
            books: address::books(),
            ledger: address::ledger(),
            player: self.account(),
            chosen_cell: address::cell(hex),
            growing_cell: growing_cell(&self.world.player(self.key())),
        };
        self.call(accounts, instruction::ChoosePlanet {})
    }

    pub fn settle(&self) -> Call {
        self.world.settle(self.key()).by(&self.wallet)
    }

    pub fn withdraw(&self, element: Element) -> Call {
        let token = self.world.token(element);
        let accounts = accounts::Withdraw {
            wallet: self.key(),
            config: self.world.game.config,
            books: address::books(),
            ledger: address::ledger(),
            player: self.account(),
            mint: token.address,
            wallet_token: token.account(self.key()),
            token_program: token.program,
        };
        self.call(accounts, instruction::Withdraw { element })
    }

    fn release(&self, mint: Pubkey) -> accounts::Release {
        accounts::Release {
            counter_mint: mint,
            escrow: address::escrow(mint),
            counter_token: nft::token_address(mint, self.key()),
            token_program: anchor_spl::token::ID,
        }
    }
}
