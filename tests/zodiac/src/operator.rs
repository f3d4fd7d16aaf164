//! The instructions that the studio or the keeper sends.

use anchor_lang::system_program;
use trine_harness::{Pubkey, founding_accounts, mint_nft_accounts};
use trine_rules::zodiac::arena::{FieldKind, PURPOSE};
use trine_rules::zodiac::money::{Currency, RateLifetime};
use zodiac::state::{Challenge, Egg, Lot};
use zodiac::{Round, accounts, instruction, seeds};

use crate::{Call, World};

impl World {
    pub fn initialize(&self) -> Call {
        let (settings, shared) = (self.settings(self.plan.tuning), self.game.shared_settings());
        let accounts = accounts::Initialize {
            founding: founding_accounts!(zodiac, self.chain.studio().key(), self.game.provider),
            ledger: seeds::ledger(),
            mst_mint: self.mst.address,
            usdt_mint: self.usdt.address,
            mst_vault: seeds::mst_vault(),
            usdt_vault: seeds::usdt_vault(),
            mining_vault: seeds::mining_vault(),
            mst_token_program: self.mst.program,
            usdt_token_program: self.usdt.program,
        };
        Call::new(
            &self.chain.studio(),
            accounts,
            instruction::Initialize { launch: self.plan.launch, settings, shared },
        )
    }

    pub fn create_field(&self, kind: FieldKind) -> Call {
        let accounts = accounts::CreateField {
            payer: self.game.keeper.key(),
            field: seeds::field(kind),
            system_program: system_program::ID,
        };
        Call::new(&self.game.keeper, accounts, instruction::CreateField { kind })
    }

    pub fn commit_airdrop(&self, root: [u8; 32]) -> Call {
        let accounts = accounts::CommitAirdrop {
            authority: self.chain.studio().key(),
            config: self.game.config,
            ledger: seeds::ledger(),
        };
        Call::new(&self.chain.studio(), accounts, instruction::CommitAirdrop { root })
    }

    pub fn post_usdt_rate(&self, nano_usdt_per_mst: u64, lifetime: RateLifetime) -> Call {
        let accounts = accounts::PostUsdtRate {
            price_authority: self.price_authority.key(),
            config: self.game.config,
            ledger: seeds::ledger(),
        };
        Call::new(
            &self.price_authority,
            accounts,
            instruction::PostUsdtRate { nano_usdt_per_mst, lifetime },
        )
    }

    /// To the associated token account of the wallet `to`.
    pub fn withdraw_treasury(&self, currency: Currency, amount: u64, to: Pubkey) -> Call {
        let accounts = accounts::WithdrawTreasury {
            authority: self.chain.studio().key(),
            config: self.game.config,
            ledger: seeds::ledger(),
            till: self.till(currency, to),
        };
        Call::new(
            &self.chain.studio(),
            accounts,
            instruction::WithdrawTreasury { currency, amount },
        )
    }

    pub fn hatch_egg(&self, egg: Pubkey) -> Call {
        let round = self.egg_draw(egg).and_then(|draw| self.posted_round(&draw));
        let accounts = self.hatch_accounts(egg, self.game.keeper.key(), round);
        Call::new(&self.game.keeper, accounts, instruction::HatchEgg {})
    }

    pub(crate) fn hatch_accounts(
        &self,
        egg: Pubkey,
        settler: Pubkey,
        round: Option<Pubkey>,
    ) -> accounts::HatchEgg {
        let owner = self.chain.find::<Egg>(egg).map_or(egg, |egg| egg.owner);
        let mint = seeds::mint(&egg);
        self.mints.borrow_mut().insert(mint);
        accounts::HatchEgg {
            settler,
            owner,
            config: self.game.config,
            ledger: seeds::ledger(),
            egg,
            round,
            nft_mint: mint,
            card: seeds::card(&mint),
            nft: mint_nft_accounts!(zodiac, mint, owner),
            system_program: system_program::ID,
        }
    }

    pub fn release_eggs(&self) -> Call {
        let accounts = accounts::ReleaseEggs {
            config: self.game.config,
            ledger: seeds::ledger(),
            mst_mint: self.mst.address,
        };
        Call::new(&self.game.keeper, accounts, instruction::ReleaseEggs {})
    }

    pub fn open_lot(&self, number: u64) -> Call {
        let accounts = accounts::OpenLot {
            payer: self.game.keeper.key(),
            config: self.game.config,
            ledger: seeds::ledger(),
            lot: seeds::lot(number),
            system_program: system_program::ID,
        };
        Call::new(&self.game.keeper, accounts, instruction::OpenLot { number })
    }

    pub fn close_lot(&self, number: u64) -> Call {
        let lot = self.chain.find::<Lot>(seeds::lot(number));
        let (leader, rent_payer) = lot.map(|lot| (lot.leader, lot.rent_payer)).unwrap_or_default();
        let accounts = accounts::CloseLot {
            settler: self.game.keeper.key(),
            ledger: seeds::ledger(),
            lot: seeds::lot(number),
            rent_payer,
            egg: seeds::egg(&leader, number),
            system_program: system_program::ID,
        };
        Call::new(&self.game.keeper, accounts, instruction::CloseLot {})
    }

    pub fn apply_boosts(&self, mint: Pubkey) -> Call {
        let accounts = accounts::ApplyBoosts {
            config: self.game.config,
            ledger: seeds::ledger(),
            card: seeds::card(&mint),
            field: self.any_field_of(mint),
        };
        Call::new(&self.game.keeper, accounts, instruction::ApplyBoosts {})
    }

    pub fn find_opponent(&self, mint: Pubkey) -> Call {
        let accounts = accounts::FindOpponent {
            field: self.any_field_of(mint),
            challenge: seeds::challenge(&mint),
            round: self.challenge_round(mint),
        };
        Call::new(&self.game.keeper, accounts, instruction::FindOpponent {})
    }

    pub fn settle_against(&self, mint: Pubkey, opponent: Option<Pubkey>) -> Call {
        let accounts = accounts::SettleFight {
            round: self.challenge_round(mint),
            opponent: opponent.as_ref().map(seeds::card),
            ..self.fight_accounts(mint)
        };
        Call::new(&self.game.keeper, accounts, instruction::SettleFight {})
    }

    pub fn expire_fight(&self, mint: Pubkey) -> Call {
        Call::new(&self.game.keeper, self.fight_accounts(mint), instruction::ExpireFight {})
    }

    fn fight_accounts(&self, mint: Pubkey) -> accounts::SettleFight {
        let owner = self.owner_of(mint);
        accounts::SettleFight {
            owner,
            config: self.game.config,
            ledger: seeds::ledger(),
            field: self.any_field_of(mint),
            challenge: seeds::challenge(&mint),
            round: None,
            player: seeds::player(&owner),
            card: seeds::card(&mint),
            opponent: None,
        }
    }

    pub fn finish_leaving(&self, mint: Pubkey) -> Call {
        let owner = self.owner_of(mint);
        let accounts = accounts::LeaveField {
            caller: self.game.keeper.key(),
            owner,
            config: self.game.config,
            ledger: seeds::ledger(),
            card: seeds::card(&mint),
            field: self.any_field_of(mint),
            custody: self.custody(mint, owner),
        };
        Call::new(&self.game.keeper, accounts, instruction::FinishLeaving {})
    }

    pub fn retire_card(&self, mint: Pubkey) -> Call {
        let accounts = accounts::RetireCard {
            owner: self.owner_of(mint),
            config: self.game.config,
            ledger: seeds::ledger(),
            card: seeds::card(&mint),
            nft_mint: mint,
        };
        Call::new(&self.game.keeper, accounts, instruction::RetireCard {})
    }

    /// Settles a card's challenge against the opponent that the rules draw from the seat table.
    pub fn settle_fight(&self, mint: Pubkey) -> Call {
        self.settle_against(mint, self.opponent_of(mint))
    }

    /// None also if the challenge cannot be settled yet.
    pub fn opponent_of(&self, mint: Pubkey) -> Option<Pubkey> {
        let address = seeds::challenge(&mint);
        let Challenge { owner, bout, draw, least_open, .. } = self.chain.find(address)?;
        let round = self.posted_round(&draw).map(|round| self.chain.get::<Round>(round));
        let posted = round.as_ref().map(|Round { provider, round, signature, .. }| {
            trine_beacon::PostedRound { provider: *provider, round: *round, signature }
        });
        let mut dice =
            draw.settle(address, posted, self.chain.now()).ok()?.dice(&zodiac::ID, PURPOSE);
        let seats = self.seats(bout.field);
        let search = self
            .field(bout.field)
            .search(&seats, &bout, owner.as_array(), &mut dice, least_open)
            .ok()?;
        Some(seats[search.seat? as usize].mint.into())
    }

    fn challenge_round(&self, mint: Pubkey) -> Option<Pubkey> {
        self.posted_round(&self.chain.find::<Challenge>(seeds::challenge(&mint))?.draw)
    }
}
