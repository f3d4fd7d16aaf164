//! A builder for each of MODragon's own instructions.

use anchor_lang::InstructionData;
use anchor_lang::system_program::ID as SYSTEM;
use anchor_spl::token::ID as TOKEN;
use modragon::{ID, accounts, instruction as args, seeds};
use trine_common::nft::Escrowed;
use trine_harness::{
    AccountMeta, Instruction, Pubkey, founding_accounts, instruction, mint_nft_accounts, nft,
};
use trine_rules::modragon::{Constants, Dragon, Habitat, Quality, Settings};

use crate::World;

impl World {
    pub fn initialize(
        &self,
        authority: Pubkey,
        constants: Constants,
        settings: Settings,
    ) -> Instruction {
        let [fire_stone, water_stone, wood_stone, earth_stone, light_dark_stone] =
            Habitat::ALL.map(seeds::stone_mint);
        let accounts = accounts::Initialize {
            founding: founding_accounts!(modragon, authority, self.game.provider),
            genesis: seeds::genesis(),
            habitats: seeds::habitats(),
            currency_mint: self.currency.address,
            treasury: seeds::treasury(),
            currency_token_program: self.currency.program,
            fire_stone,
            water_stone,
            wood_stone,
            earth_stone,
            light_dark_stone,
            token_program: TOKEN,
        };
        let shared = self.game.shared_settings();
        instruction(ID, accounts, args::Initialize { constants, settings, shared })
    }

    pub fn label_stone(&self, payer: Pubkey, habitat: Habitat) -> Instruction {
        let stone_mint = seeds::stone_mint(habitat);
        let accounts = accounts::LabelStone {
            payer,
            config: self.game.config,
            stone_mint,
            stone_metadata: nft::metadata_address(stone_mint),
            metadata_program: anchor_spl::metadata::ID,
            system_program: SYSTEM,
        };
        instruction(ID, accounts, args::LabelStone { habitat })
    }

    pub fn withdraw_treasury(
        &self,
        authority: Pubkey,
        destination: Pubkey,
        amount: u64,
    ) -> Instruction {
        let accounts = accounts::WithdrawTreasury {
            authority,
            config: self.game.config,
            currency_mint: self.currency.address,
            treasury: seeds::treasury(),
            destination,
            currency_token_program: self.currency.program,
        };
        instruction(ID, accounts, args::WithdrawTreasury { amount })
    }

    pub fn open_sale(
        &self,
        authority: Pubkey,
        quality: Quality,
        price: u64,
        supply: u32,
    ) -> Instruction {
        let accounts = accounts::OpenSale {
            authority,
            config: self.game.config,
            genesis: seeds::genesis(),
            sale: seeds::sale(self.genesis().sales),
            system_program: SYSTEM,
        };
        instruction(ID, accounts, args::OpenSale { quality, price, supply })
    }

    pub fn close_sale(&self, authority: Pubkey, sale: Pubkey) -> Instruction {
        let (config, genesis) = (self.game.config, seeds::genesis());
        instruction(
            ID,
            accounts::CloseSale { authority, config, genesis, sale },
            args::CloseSale {},
        )
    }

    pub fn buy_egg(&self, buyer: Pubkey, sale: Pubkey, nonce: u64, max_price: u64) -> Instruction {
        let mint = seeds::bought_mint(&buyer, nonce);
        let accounts = accounts::BuyEgg {
            buyer,
            config: self.game.config,
            provider: self.game.provider,
            sale,
            mint,
            creature: seeds::creature(&mint),
            payment: self.payment(buyer),
            nft: mint_nft_accounts!(modragon, mint, buyer),
            system_program: SYSTEM,
        };
        instruction(ID, accounts, args::BuyEgg { nonce, max_price })
    }

    pub fn hatch(&self, mint: Pubkey, round: Option<Pubkey>) -> Instruction {
        let (config, creature) = (self.game.config, seeds::creature(&mint));
        instruction(ID, accounts::Hatch { config, creature, round }, args::Hatch {})
    }

    /// Adds to a hatch, or to its expiry, the accounts with which it also renames the NFT.
    pub fn showing_dragon(mut hatch: Instruction, mint: Pubkey) -> Instruction {
        hatch.accounts.push(AccountMeta::new(nft::metadata_address(mint), false));
        hatch.accounts.push(AccountMeta::new_readonly(anchor_spl::metadata::ID, false));
        hatch
    }

    pub fn refresh_creature(&self, mint: Pubkey) -> Instruction {
        let accounts = accounts::RefreshCreature {
            config: self.game.config,
            creature: seeds::creature(&mint),
            nft_metadata: nft::metadata_address(mint),
            metadata_program: anchor_spl::metadata::ID,
        };
        instruction(ID, accounts, args::RefreshCreature {})
    }

    pub fn close_burned_egg(&self, mint: Pubkey) -> Instruction {
        let accounts =
            accounts::CloseBurnedEgg { creature: seeds::creature(&mint), nft_mint: mint };
        instruction(ID, accounts, args::CloseBurnedEgg {})
    }

    pub fn expire_hatch(&self, owner: Pubkey, mint: Pubkey) -> Instruction {
        let accounts = accounts::ExpireHatch {
            owner,
            config: self.game.config,
            creature: seeds::creature(&mint),
            nft_token: nft::token_address(mint, owner),
        };
        instruction(ID, accounts, args::ExpireHatch {})
    }

    pub fn open_player(&self, owner: Pubkey) -> Instruction {
        let (player, handbook) = (seeds::player(&owner), seeds::handbook(&owner));
        let accounts = accounts::OpenPlayer { owner, player, handbook, system_program: SYSTEM };
        instruction(ID, accounts, args::OpenPlayer {})
    }

    pub fn close_player(&self, owner: Pubkey) -> Instruction {
        let (player, handbook) = (seeds::player(&owner), seeds::handbook(&owner));
        let accounts =
            accounts::ClosePlayer { owner, player, handbook, habitats: seeds::habitats() };
        instruction(ID, accounts, args::ClosePlayer {})
    }

    pub fn station(&self, owner: Pubkey, mint: Pubkey) -> Instruction {
        let accounts = accounts::Station {
            owner,
            config: self.game.config,
            habitats: seeds::habitats(),
            player: seeds::player(&owner),
            handbook: seeds::handbook(&owner),
            creature: seeds::creature(&mint),
            mint,
            nft_token: nft::token_address(mint, owner),
            escrow: Self::escrow(mint),
            token_program: TOKEN,
            system_program: SYSTEM,
        };
        instruction(ID, accounts, args::Station {})
    }

    pub fn recall(&self, owner: Pubkey, mint: Pubkey) -> Instruction {
        let accounts = accounts::Recall {
            owner,
            config: self.game.config,
            habitats: seeds::habitats(),
            player: seeds::player(&owner),
            handbook: seeds::handbook(&owner),
            creature: seeds::creature(&mint),
            mint,
            nft_token: nft::token_address(mint, owner),
            escrow: Self::escrow(mint),
            token_program: TOKEN,
        };
        instruction(ID, accounts, args::Recall {})
    }

    pub fn claim(&self, owner: Pubkey, habitat: Habitat) -> Instruction {
        let stone = self.stone(habitat);
        let accounts = accounts::Claim {
            owner,
            config: self.game.config,
            habitats: seeds::habitats(),
            player: seeds::player(&owner),
            stone_mint: stone.address,
            stones: stone.account(owner),
            token_program: TOKEN,
        };
        instruction(ID, accounts, args::Claim { habitat })
    }

    pub fn sync_habitats(&self) -> Instruction {
        let accounts =
            accounts::SyncHabitats { config: self.game.config, habitats: seeds::habitats() };
        instruction(ID, accounts, args::SyncHabitats {})
    }

    pub fn level_up(
        &self,
        owner: Pubkey,
        mint: Pubkey,
        to_level: u8,
        max_cost: u64,
    ) -> Instruction {
        instruction(ID, self.grow(owner, mint), args::LevelUp { to_level, max_cost })
    }

    pub fn star_up(&self, owner: Pubkey, mint: Pubkey, max_cost: u64) -> Instruction {
        instruction(ID, self.grow(owner, mint), args::StarUp { max_cost })
    }

    pub fn breed(
        &self,
        owner: Pubkey,
        first: Pubkey,
        second: Pubkey,
        max_price: u64,
    ) -> Instruction {
        let accounts = accounts::Breed {
            owner,
            config: self.game.config,
            provider: self.game.provider,
            player: seeds::player(&owner),
            first_parent: seeds::creature(&first),
            second_parent: seeds::creature(&second),
            breeding: seeds::breeding(&first, self.creature(first).breedings()),
            payment: self.payment(owner),
            system_program: SYSTEM,
        };
        instruction(ID, accounts, args::Breed { max_price })
    }

    pub fn lay(&self, settler: Pubkey, breeding: Pubkey, round: Option<Pubkey>) -> Instruction {
        let (owner, mint) = (self.breeding(breeding).owner, seeds::bred_mint(&breeding));
        let accounts = accounts::Lay {
            settler,
            config: self.game.config,
            provider: self.game.provider,
            breeding,
            owner,
            mint,
            creature: seeds::creature(&mint),
            nft: mint_nft_accounts!(modragon, mint, owner),
            system_program: SYSTEM,
            round,
        };
        instruction(ID, accounts, args::Lay {})
    }

    pub fn expire_breeding(&self, signer: Pubkey, breeding: Pubkey) -> Instruction {
        Instruction { data: args::ExpireBreeding {}.data(), ..self.lay(signer, breeding, None) }
    }

    pub fn escrow(mint: Pubkey) -> Pubkey {
        trine_common::seeds::escrow(&ID, &mint)
    }

    /// An egg has no habitat, so Fire's stone stands in.
    fn grow(&self, owner: Pubkey, mint: Pubkey) -> accounts::Grow {
        let creature = self.creature(mint);
        let stone = self.stone(creature.dragon.as_ref().map_or(Habitat::Fire, Dragon::habitat));
        let stationed = creature.in_escrow();
        accounts::Grow {
            owner,
            config: self.game.config,
            creature: seeds::creature(&mint),
            stone_mint: stone.address,
            stones: stone.account(owner),
            token_program: TOKEN,
            habitats: stationed.then(seeds::habitats),
            player: stationed.then(|| seeds::player(&owner)),
            nft_token: (!stationed).then(|| nft::token_address(mint, owner)),
        }
    }

    fn payment(&self, payer: Pubkey) -> accounts::Payment {
        accounts::Payment {
            currency_mint: self.currency.address,
            source: self.currency.account(payer),
            treasury: seeds::treasury(),
            currency_token_program: self.currency.program,
        }
    }
}
