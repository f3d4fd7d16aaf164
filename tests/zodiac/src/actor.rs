//! The instructions that a player signs.

use anchor_lang::system_program;
use trine_harness::{Pubkey, Wallet, burn_nft_accounts, nft};
use trine_rules::zodiac::arena::FieldKind;
use trine_rules::zodiac::books::Purse;
use trine_rules::zodiac::hatch::Incubator;
use trine_rules::zodiac::market::{Listing, Offer};
use trine_rules::zodiac::money::Currency;
use trine_rules::zodiac::recycling::Payout;
use trine_rules::zodiac::shop::{Prop, PropOrder};
use zodiac::state::{Lot, Player};
use zodiac::{accounts, instruction, seeds};

use crate::{Call, World};

#[derive(Clone)]
pub struct Actor {
    pub world: World,
    pub wallet: Wallet,
}

impl Actor {
    pub fn key(&self) -> Pubkey {
        self.wallet.key()
    }

    pub fn mst(&self) -> u64 {
        self.world.mst.balance(self.key())
    }

    pub fn usdt(&self) -> u64 {
        self.world.usdt.balance(self.key())
    }

    pub fn purse(&self) -> Purse {
        self.world.chain.get::<Player>(seeds::player(&self.key())).purse
    }

    pub fn holds(&self, mint: Pubkey) -> bool {
        nft::is_held_by(&self.world.chain, mint, self.key())
    }

    /// The address of the egg from lot `number`, or from the airdrop for 0.
    pub fn egg(&self, number: u64) -> Pubkey {
        seeds::egg(&self.key(), number)
    }

    fn holding(&self, mint: Pubkey) -> Option<Pubkey> {
        self.holds(mint).then(|| nft::token_address(mint, self.key()))
    }

    /// In MST, with no limit on the price.
    pub fn buy_props(&self, prop: Prop, count: u32) -> Call {
        self.order_props(PropOrder { prop, count, currency: Currency::Mst, max_cost: u64::MAX })
    }

    pub fn open_player(&self) -> Call {
        let accounts = accounts::OpenPlayer {
            owner: self.key(),
            player: seeds::player(&self.key()),
            system_program: system_program::ID,
        };
        Call::new(&self.wallet, accounts, instruction::OpenPlayer {})
    }

    pub fn order_props(&self, order: PropOrder) -> Call {
        let accounts = accounts::BuyProps {
            owner: self.key(),
            config: self.world.game.config,
            ledger: seeds::ledger(),
            player: seeds::player(&self.key()),
            till: self.world.till(order.currency, self.key()),
        };
        Call::new(&self.wallet, accounts, instruction::BuyProps { order })
    }

    pub fn claim_credit(&self, currency: Currency) -> Call {
        let accounts = accounts::ClaimCredit {
            owner: self.key(),
            config: self.world.game.config,
            ledger: seeds::ledger(),
            player: seeds::player(&self.key()),
            till: self.world.till(currency, self.key()),
        };
        Call::new(&self.wallet, accounts, instruction::ClaimCredit { currency })
    }

    pub fn claim_airdrop(&self, rank: u32, proof: Vec<[u8; 32]>) -> Call {
        let accounts = accounts::ClaimAirdrop {
            owner: self.key(),
            ledger: seeds::ledger(),
            player: seeds::player(&self.key()),
            egg: self.egg(0),
            system_program: system_program::ID,
        };
        Call::new(&self.wallet, accounts, instruction::ClaimAirdrop { rank, proof })
    }

    pub fn incubate(&self, egg: Pubkey, incubator: Incubator) -> Call {
        let accounts = accounts::Incubate {
            owner: self.key(),
            config: self.world.game.config,
            provider: self.world.game.provider,
            player: seeds::player(&self.key()),
            egg,
            system_program: system_program::ID,
        };
        Call::new(&self.wallet, accounts, instruction::Incubate { incubator })
    }

    pub fn use_cradle(&self, egg: Pubkey) -> Call {
        let accounts = accounts::UseCradle {
            owner: self.key(),
            config: self.world.game.config,
            provider: self.world.game.provider,
            player: seeds::player(&self.key()),
            egg,
        };
        Call::new(&self.wallet, accounts, instruction::UseCradle {})
    }

    pub fn expire_egg(&self, egg: Pubkey) -> Call {
        let accounts = self.world.hatch_accounts(egg, self.key(), None);
        Call::new(&self.wallet, accounts, instruction::ExpireEgg {})
    }

    pub fn discard_egg(&self, egg: Pubkey) -> Call {
        let accounts = accounts::DiscardEgg { owner: self.key(), egg };
        Call::new(&self.wallet, accounts, instruction::DiscardEgg {})
    }

    pub fn bid(&self, number: u64, amount: u64) -> Call {
        let leading =
            self.world.chain.find::<Lot>(seeds::lot(number)).filter(|lot| lot.bidding.has_bid());
        let accounts = accounts::Bid {
            owner: self.key(),
            config: self.world.game.config,
            ledger: seeds::ledger(),
            player: seeds::player(&self.key()),
            lot: seeds::lot(number),
            outbid: leading.map(|lot| seeds::player(&lot.leader)),
            till: self.world.till(Currency::Mst, self.key()),
            system_program: system_program::ID,
        };
        Call::new(&self.wallet, accounts, instruction::Bid { amount })
    }

    pub fn drink(&self, mint: Pubkey) -> Call {
        let accounts = accounts::Drink {
            owner: self.key(),
            config: self.world.game.config,
            ledger: seeds::ledger(),
            player: seeds::player(&self.key()),
            card: seeds::card(&mint),
            nft_token: self.holding(mint),
            field: self.world.field_of(mint),
        };
        Call::new(&self.wallet, accounts, instruction::Drink {})
    }

    pub fn upgrade(&self, mint: Pubkey, max_cost: u64) -> Call {
        let accounts = accounts::Upgrade {
            owner: self.key(),
            config: self.world.game.config,
            ledger: seeds::ledger(),
            card: seeds::card(&mint),
            nft_token: self.holding(mint),
            field: self.world.field_of(mint),
            till: self.world.till(Currency::Mst, self.key()),
        };
        Call::new(&self.wallet, accounts, instruction::Upgrade { max_cost })
    }

    pub fn join(&self, mint: Pubkey, kind: FieldKind) -> Call {
        let accounts = accounts::JoinField {
            owner: self.key(),
            config: self.world.game.config,
            player: seeds::player(&self.key()),
            card: seeds::card(&mint),
            field: seeds::field(kind),
            custody: self.world.custody(mint, self.key()),
            system_program: system_program::ID,
        };
        Call::new(&self.wallet, accounts, instruction::JoinField {})
    }

    pub fn shield(&self, mint: Pubkey) -> Call {
        let accounts = accounts::Shield {
            owner: self.key(),
            config: self.world.game.config,
            player: seeds::player(&self.key()),
            card: seeds::card(&mint),
            field: self.world.any_field_of(mint),
        };
        Call::new(&self.wallet, accounts, instruction::Shield {})
    }

    pub fn challenge(&self, mint: Pubkey) -> Call {
        let accounts = accounts::MakeChallenge {
            owner: self.key(),
            config: self.world.game.config,
            ledger: seeds::ledger(),
            provider: self.world.game.provider,
            card: seeds::card(&mint),
            field: self.world.any_field_of(mint),
            challenge: seeds::challenge(&mint),
            till: self.world.till(Currency::Mst, self.key()),
            system_program: system_program::ID,
        };
        Call::new(&self.wallet, accounts, instruction::MakeChallenge {})
    }

    pub fn leave(&self, mint: Pubkey) -> Call {
        let accounts = accounts::LeaveField {
            caller: self.key(),
            owner: self.key(),
            config: self.world.game.config,
            ledger: seeds::ledger(),
            card: seeds::card(&mint),
            field: self.world.any_field_of(mint),
            custody: self.world.custody(mint, self.key()),
        };
        Call::new(&self.wallet, accounts, instruction::LeaveField {})
    }

    pub fn list(&self, mint: Pubkey, listing: Listing) -> Call {
        let accounts = accounts::ListCard {
            owner: self.key(),
            config: self.world.game.config,
            player: seeds::player(&self.key()),
            card: seeds::card(&mint),
            custody: self.world.custody(mint, self.key()),
            system_program: system_program::ID,
        };
        Call::new(&self.wallet, accounts, instruction::ListCard { listing })
    }

    pub fn reprice(&self, mint: Pubkey, listing: Listing) -> Call {
        let accounts = accounts::RepriceCard {
            owner: self.key(),
            config: self.world.game.config,
            card: seeds::card(&mint),
        };
        Call::new(&self.wallet, accounts, instruction::RepriceCard { listing })
    }

    pub fn delist(&self, mint: Pubkey) -> Call {
        let accounts = accounts::DelistCard {
            owner: self.key(),
            config: self.world.game.config,
            card: seeds::card(&mint),
            custody: self.world.custody(mint, self.key()),
        };
        Call::new(&self.wallet, accounts, instruction::DelistCard {})
    }

    /// The buyer needs a token account for the NFT.
    pub fn buy_card(&self, mint: Pubkey, offer: Offer) -> Call {
        let seller = self.world.owner_of(mint);
        let accounts = accounts::BuyCard {
            buyer: self.key(),
            seller,
            config: self.world.game.config,
            ledger: seeds::ledger(),
            seller_player: seeds::player(&seller),
            card: seeds::card(&mint),
            custody: self.world.custody(mint, self.key()),
            till: self.world.till(offer.currency, self.key()),
        };
        Call::new(&self.wallet, accounts, instruction::BuyCard { offer })
    }

    pub fn recycle(&self, mint: Pubkey, least: Payout) -> Call {
        let accounts = accounts::RecycleCard {
            owner: self.key(),
            config: self.world.game.config,
            ledger: seeds::ledger(),
            player: seeds::player(&self.key()),
            card: seeds::card(&mint),
            nft_mint: mint,
            nft: burn_nft_accounts!(zodiac, mint, self.key()),
        };
        Call::new(&self.wallet, accounts, instruction::RecycleCard { least })
    }

    pub fn fund_mining(&self, amount: u64) -> Call {
        let accounts = accounts::FundMining {
            funder: self.key(),
            config: self.world.game.config,
            till: self.world.mining_till(self.key()),
        };
        Call::new(&self.wallet, accounts, instruction::FundMining { amount })
    }

    pub fn claim_mining(&self, mint: Pubkey) -> Call {
        let accounts = accounts::ClaimMining {
            owner: self.key(),
            config: self.world.game.config,
            ledger: seeds::ledger(),
            card: seeds::card(&mint),
            nft_token: self.holding(mint),
            till: self.world.mining_till(self.key()),
        };
        Call::new(&self.wallet, accounts, instruction::ClaimMining {})
    }

    pub fn claim_past_mining(&self) -> Call {
        let accounts = accounts::ClaimPastMining {
            owner: self.key(),
            config: self.world.game.config,
            ledger: seeds::ledger(),
            player: seeds::player(&self.key()),
            till: self.world.mining_till(self.key()),
        };
        Call::new(&self.wallet, accounts, instruction::ClaimPastMining {})
    }
}
