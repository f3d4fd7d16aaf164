use anchor_lang::system_program;
use stargrid::{accounts, instruction};
use trine_harness::{AccountMeta, Pubkey, burn_nft_accounts, mint_nft_accounts, nft};
use trine_rules::stargrid::{Attribute, Element};

use crate::{Call, Pilot, address};

impl Pilot {
    pub fn create_driver(&self) -> Call {
        let driver_mint = address::driver_mint(self.key());
        let accounts = accounts::CreateDriver {
            wallet: self.key(),
            config: self.world.game.config,
            books: address::books(),
            player: self.account(),
            driver_mint,
            nft: mint_nft_accounts!(stargrid, driver_mint, self.key()),
            system_program: system_program::ID,
        };
        self.call(accounts, instruction::CreateDriver {})
    }

    /// The address that the wallet's next stake will have.
    pub fn next_stake(&self) -> Pubkey {
        address::stake(self.key(), self.world.player(self.key()).stakes_made)
    }

    pub fn stake(&self, element: Element, counters: u8, max_lp: u64) -> Call {
        let lp = &self.world.pool(element).lp;
        let accounts = accounts::StakeLiquidity {
            wallet: self.key(),
            config: self.world.game.config,
            books: address::books(),
            player: self.account(),
            stake: self.next_stake(),
            lp_mint: lp.address,
            lp_token: lp.account(self.key()),
            vault: address::vault(element),
            lp_token_program: lp.program,
            system_program: system_program::ID,
        };
        self.call(accounts, instruction::StakeLiquidity { element, counters, max_lp })
    }

    /// Stakes for `count` Counters and has them minted. Returns the stake and their mints.
    pub fn new_counters(&self, element: Element, count: u8) -> (Pubkey, Vec<Pubkey>) {
        let stake = self.next_stake();
        self.stake(element, count, u64::MAX).ok();
        let mint = |index| {
            self.world.mint_counter(stake, index).ok();
            address::counter_mint(stake, index)
        };
        (stake, (0..count).map(mint).collect())
    }

    /// The mint of a new, singly created Counter.
    pub fn new_counter(&self, element: Element) -> Pubkey {
        self.new_counters(element, 1).1[0]
    }

    pub fn unstake_by_burn(&self, stake: Pubkey, mint: Pubkey) -> Call {
        let accounts = accounts::UnstakeByBurn {
            refund: self.refund(stake),
            counter: address::counter(mint),
            counter_mint: mint,
            nft: burn_nft_accounts!(stargrid, mint, self.key()),
        };
        self.call(accounts, instruction::UnstakeByBurn {})
    }

    /// The same, with the stake that created the Counter.
    pub fn unstake_by_burn_with_origin(&self, stake: Pubkey, mint: Pubkey) -> Call {
        let (mut call, origin) =
            (self.unstake_by_burn(stake, mint), self.world.counter(mint).stake);
        call.instructions[0].accounts.push(AccountMeta::new(origin, false));
        call
    }

    pub fn unstake_by_level(&self, stake: Pubkey, mint: Pubkey) -> Call {
        let (refund, counter) = (self.refund(stake), address::counter(mint));
        self.call(accounts::UnstakeByLevel { refund, counter }, instruction::UnstakeByLevel {})
    }

    pub fn unstake_by_time(&self, stake: Pubkey) -> Call {
        self.call(
            accounts::UnstakeByTime { refund: self.refund(stake) },
            instruction::UnstakeByTime {},
        )
    }

    pub fn improve(&self, mint: Pubkey, attribute: Attribute) -> Call {
        let accounts = accounts::ImproveCounter {
            wallet: self.key(),
            config: self.world.game.config,
            counter: address::counter(mint),
            counter_token: self.counter_token(mint),
        };
        self.call(accounts, instruction::ImproveCounter { attribute })
    }

    pub fn expire_role(&self, mint: Pubkey) -> Call {
        let (counter, counter_token) = (address::counter(mint), self.counter_token(mint));
        let accounts = accounts::ExpireRole { wallet: self.key(), counter, counter_token };
        self.call(accounts, instruction::ExpireRole {})
    }

    fn counter_token(&self, mint: Pubkey) -> Option<Pubkey> {
        Some(nft::token_address(mint, self.key())).filter(|&token| self.world.chain.exists(token))
    }

    fn refund(&self, stake: Pubkey) -> accounts::Refund {
        let element = self.world.stake(stake).state.element;
        let lp = &self.world.pool(element).lp;
        accounts::Refund {
            depositor: self.key(),
            config: self.world.game.config,
            books: address::books(),
            stake,
            lp_mint: lp.address,
            lp_token: lp.account(self.key()),
            vault: address::vault(element),
            lp_token_program: lp.program,
        }
    }
}
