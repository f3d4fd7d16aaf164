use anchor_lang::system_program;
use stargrid::{accounts, instruction};
use trine_harness::{AccountMeta, Pubkey};
use trine_rules::stargrid::{Fuel, Hex};

use crate::{Call, Pilot, address};

impl Pilot {
    pub fn walk(&self, path: &[Hex]) -> Call {
        let (last, between) =
            path.split_last().map_or((self.hex(), path), |(last, rest)| (*last, rest));
        let accounts = accounts::MoveCounter {
            wallet: self.key(),
            config: self.world.game.config,
            player: self.account(),
            counter: address::counter(self.counter_mint()),
            origin: address::cell(self.hex()),
            destination: address::cell(last),
            system_program: system_program::ID,
        };
        let mut call = self.call(accounts, instruction::MoveCounter { path: path.to_vec() });
        let cells = between.iter().map(|&hex| AccountMeta::new_readonly(address::cell(hex), false));
        call.instructions[0].accounts.extend(cells);
        call
    }

    pub fn jump(&self, to: Hex) -> Call {
        let accounts = accounts::Jump {
            wallet: self.key(),
            config: self.world.game.config,
            player: self.account(),
            origin: address::cell(self.hex()),
            destination: address::cell(to),
            trust: self.trust_with_marker(to),
        };
        self.call(accounts, instruction::Jump { to })
    }

    /// `hex` is where the Counter will be standing.
    pub fn found_planet(&self, hex: Hex, max_cost: Fuel) -> Call {
        let accounts = accounts::FoundPlanet {
            wallet: self.key(),
            config: self.world.game.config,
            books: address::books(),
            ledger: address::ledger(),
            player: self.account(),
            cell: address::cell(hex),
            fuel: self.fuel_source(self.state().plan.element),
        };
        self.call(accounts, instruction::FoundPlanet { max_cost })
    }

    /// `hex` is where the Counter will be standing.
    pub fn mark(&self, hex: Hex) -> Call {
        let (me, planet) = (self.key(), self.world.cell(hex).filter(|cell| cell.planet.is_some()));
        let (owner, marker) = planet.map_or((me, me), |cell| (cell.owner, cell.marker));
        let accounts = accounts::MarkPlanet {
            wallet: me,
            config: self.world.game.config,
            ledger: address::ledger(),
            player: self.account(),
            cell: address::cell(hex),
            owner_player: (owner != me).then(|| address::player(owner)),
            marker_player: (marker != me && marker != owner).then(|| address::player(marker)),
            trust: self.trust_with_marker(hex),
        };
        self.call(accounts, instruction::MarkPlanet {})
    }

    /// One step, ending in a mark.
    pub fn walk_and_mark(&self, hex: Hex) -> Call {
        self.walk(&[hex]).then(self.mark(hex))
    }

    pub fn set_trust(&self, other: Pubkey, approved: bool) -> Call {
        let accounts = accounts::SetTrust {
            wallet: self.key(),
            config: self.world.game.config,
            ledger: address::ledger(),
            player: self.account(),
            other_player: address::player(other),
            trust: address::trust(self.key(), other),
            system_program: system_program::ID,
        };
        self.call(accounts, instruction::SetTrust { approved })
    }

    pub fn decline_trust(&self, other: Pubkey) -> Call {
        let accounts = accounts::DeclineTrust {
            wallet: self.key(),
            config: self.world.game.config,
            ledger: address::ledger(),
            player: self.account(),
            other_player: address::player(other),
            trust: address::trust(self.key(), other),
        };
        self.call(accounts, instruction::DeclineTrust {})
    }

    pub fn attack(&self, target: &Pilot) -> Call {
        let accounts = accounts::StartAttack {
            wallet: self.key(),
            config: self.world.game.config,
            provider: self.world.game.provider,
            ledger: address::ledger(),
            player: self.account(),
            counter: address::counter(self.counter_mint()),
            target_player: target.account(),
            target_counter: address::counter(target.counter_mint()),
            trust: address::trust(self.key(), target.key()),
            attack: address::attack(self.key()),
            system_program: system_program::ID,
        };
        self.call(accounts, instruction::StartAttack {})
    }
}
