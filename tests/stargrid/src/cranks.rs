//! What anyone can do. The keeper sends these.

use anchor_lang::system_program;
use stargrid::{Player, Trust, accounts, instruction};
use trine_harness::{Pubkey, mint_nft_accounts};

use crate::{Call, World, address};

impl World {
    pub fn mint_counter(&self, stake: Pubkey, index: u8) -> Call {
        let (depositor, mint) = (self.stake(stake).depositor, address::counter_mint(stake, index));
        let accounts = accounts::MintCounter {
            payer: self.game.keeper.key(),
            config: self.game.config,
            stake,
            depositor,
            counter_mint: mint,
            counter: address::counter(mint),
            nft: mint_nft_accounts!(stargrid, mint, depositor),
            system_program: system_program::ID,
        };
        Call::new(&self.game.keeper, accounts, instruction::MintCounter { index })
    }

    pub fn settle(&self, wallet: Pubkey) -> Call {
        let player = self.player(wallet);
        let accounts = accounts::Settle {
            config: self.game.config,
            provider: self.game.provider,
            books: address::books(),
            ledger: address::ledger(),
            player: address::player(wallet),
            counter: player.state.session.map(|_| address::counter(player.counter_mint)),
            growing_cell: growing_cell(&player),
        };
        Call::new(&self.game.keeper, accounts, instruction::Settle {})
    }

    pub fn evict(&self, wallet: Pubkey) -> Call {
        let accounts = accounts::Evict { wallet, departure: self.departure(wallet) };
        Call::new(&self.game.keeper, accounts, instruction::Evict {})
    }

    pub fn settle_role(&self, mint: Pubkey, round: Option<Pubkey>) -> Call {
        let accounts = accounts::SettleRole { counter: address::counter(mint), round };
        Call::new(&self.game.keeper, accounts, instruction::SettleRole {})
    }

    /// Waits for a role draw's randomness and delivers it, ready to settle.
    pub fn reveal_role(&self, mint: Pubkey) -> Call {
        let draw = self.counter(mint).draw.expect("a pending role draw");
        self.settle_role(mint, self.game.fulfil(address::counter(mint), &draw))
    }

    pub fn settle_attack(&self, attacker: Pubkey, round: Option<Pubkey>) -> Call {
        let target = self.attack(attacker).target;
        let accounts = accounts::SettleAttack {
            attack: address::attack(attacker),
            attacker,
            attacker_player: address::player(attacker),
            target,
            departure: self.departure(target),
            round,
        };
        Call::new(&self.game.keeper, accounts, instruction::SettleAttack {})
    }

    /// Waits for an attack's randomness and delivers it, ready to settle.
    pub fn reveal_attack(&self, attacker: Pubkey) -> Call {
        let round = self.game.fulfil(address::attack(attacker), &self.attack(attacker).draw);
        self.settle_attack(attacker, round)
    }

    pub fn expire_attack(&self, attacker: Pubkey) -> Call {
        let accounts = accounts::ExpireAttack {
            attack: address::attack(attacker),
            attacker,
            attacker_player: address::player(attacker),
            target_player: address::player(self.attack(attacker).target),
        };
        Call::new(&self.game.keeper, accounts, instruction::ExpireAttack {})
    }

    pub fn close_trust(&self, a: Pubkey, b: Pubkey) -> Call {
        let trust = address::trust(a, b);
        let rent_payer = self.chain.get::<Trust>(trust).rent_payer;
        let accounts = accounts::CloseTrust { config: self.game.config, trust, rent_payer };
        Call::new(&self.game.keeper, accounts, instruction::CloseTrust {})
    }

    pub(crate) fn departure(&self, wallet: Pubkey) -> accounts::Departure {
        let player = self.player(wallet);
        accounts::Departure {
            config: self.game.config,
            provider: self.game.provider,
            books: address::books(),
            ledger: address::ledger(),
            player: address::player(wallet),
            counter: address::counter(player.counter_mint),
            cell: address::cell(
                player.state.session.map(|session| session.hex).unwrap_or_default(),
            ),
            growing_cell: growing_cell(&player),
        }
    }
}

pub(crate) fn growing_cell(player: &Player) -> Option<Pubkey> {
    Some(address::cell(player.state.session?.growing?.hex))
}
