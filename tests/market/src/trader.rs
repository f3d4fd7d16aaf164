//! What a player does on the market. Each verb reads the chain for the accounts that a client
//! would pass.

use anchor_lang::system_program;
use market::{OfferMade, accounts, instruction, seeds};
use trine_common::seeds::{config, escrow};
use trine_harness::{Pubkey, Wallet, days, nft};
use trine_rules::market::{Ask, Game, Kind, Wants};

use crate::studio::{call, program_of};
use crate::{Call, Market};

#[derive(Clone)]
pub struct Trader {
    pub market: Market,
    pub wallet: Wallet,
}

impl Trader {
    pub fn key(&self) -> Pubkey {
        self.wallet.key()
    }

    pub fn holds(&self, mint: Pubkey) -> bool {
        nft::is_held_by(&self.market.chain, mint, self.key())
    }

    /// In base units of the game's currency.
    pub fn balance(&self, game: Game) -> u64 {
        self.market.currency(game).balance(self.key())
    }

    pub fn listing(&self, mint: Pubkey) -> Pubkey {
        seeds::listing(&mint, &self.key())
    }

    pub fn list(&self, mint: Pubkey, price: u64) -> Call {
        self.ask(mint, Ask { kind: self.market.kind_of(mint), price, min_proceeds: 0 })
    }

    pub fn ask(&self, mint: Pubkey, ask: Ask) -> Call {
        let accounts = accounts::List {
            seller: self.key(),
            config: self.market.config,
            stall: seeds::stall(ask.kind.game()),
            listing: self.listing(mint),
            proof: self.proof(ask.kind, mint),
            custody: self.custody(mint),
            system_program: system_program::ID,
        };
        call(&self.wallet, accounts, instruction::List { ask })
    }

    pub fn reprice(&self, listing: Pubkey, price: u64) -> Call {
        let accounts =
            accounts::Reprice { seller: self.key(), config: self.market.config, listing };
        call(&self.wallet, accounts, instruction::Reprice { price })
    }

    pub fn delist(&self, listing: Pubkey) -> Call {
        let accounts = accounts::Delist {
            seller: self.key(),
            config: self.market.config,
            listing,
            custody: self.receiving(self.market.listing(listing).mint),
        };
        call(&self.wallet, accounts, instruction::Delist {})
    }

    /// Signs the price and the traits as they are now.
    pub fn buy(&self, listing: Pubkey) -> Call {
        let market::Listing { mint, state, .. } = self.market.listing(listing);
        let seen = self.market.traits(mint).expect("a genuine NFT");
        self.buy_if(listing, state.price, Wants::as_seen(&seen))
    }

    pub fn buy_if(&self, listing: Pubkey, max_price: u64, wants: Wants) -> Call {
        let market::Listing { mint, state, .. } = self.market.listing(listing);
        let accounts = accounts::Buy {
            buyer: self.key(),
            config: self.market.config,
            stall: seeds::stall(state.kind.game()),
            listing,
            proof: self.proof(state.kind, mint),
            custody: self.receiving(mint),
            till: self.market.till(state.kind.game(), self.key()),
        };
        call(&self.wallet, accounts, instruction::Buy { max_price, wants })
    }

    pub fn claim_proceeds(&self, listing: Pubkey) -> Call {
        let game = self.market.listing(listing).state.kind.game();
        let accounts = accounts::ClaimProceeds {
            seller: self.key(),
            config: self.market.config,
            stall: seeds::stall(game),
            listing,
            till: self.market.till(game, self.key()),
        };
        call(&self.wallet, accounts, instruction::ClaimProceeds {})
    }

    pub fn make_offer(
        &self,
        nonce: u64,
        mint: Option<Pubkey>,
        price: u64,
        expires_at: i64,
        wants: Wants,
    ) -> Call {
        let game = wants.kind().game();
        let accounts = accounts::MakeOffer {
            buyer: self.key(),
            config: self.market.config,
            stall: seeds::stall(game),
            offer: seeds::offer(&self.key(), nonce),
            till: self.market.till(game, self.key()),
            system_program: system_program::ID,
        };
        let arguments = instruction::MakeOffer { nonce, mint, price, expires_at, wants };
        call(&self.wallet, accounts, arguments)
    }

    /// Makes an offer of 30 days on traits, and returns its address.
    #[track_caller]
    pub fn offer(&self, wants: Wants, price: u64) -> Pubkey {
        self.offered(None, wants, price)
    }

    /// The same, on one NFT as it is now.
    #[track_caller]
    pub fn offer_for(&self, mint: Pubkey, price: u64) -> Pubkey {
        let seen = self.market.traits(mint).expect("a genuine NFT");
        self.offered(Some(mint), Wants::as_seen(&seen), price)
    }

    #[track_caller]
    fn offered(&self, mint: Option<Pubkey>, wants: Wants, price: u64) -> Pubkey {
        let chain = &self.market.chain;
        let nonce = (0..).find(|&nonce| !chain.exists(seeds::offer(&self.key(), nonce))).unwrap();
        let call = self.make_offer(nonce, mint, price, chain.now() + days(30), wants);
        call.ok().event::<OfferMade>().offer
    }

    pub fn cancel(&self, offer: Pubkey) -> Call {
        let game = self.market.offer(offer).state.wants.kind().game();
        let accounts = accounts::CancelOffer {
            buyer: self.key(),
            config: self.market.config,
            stall: seeds::stall(game),
            offer,
            till: self.market.till(game, self.key()),
        };
        call(&self.wallet, accounts, instruction::CancelOffer {})
    }

    pub fn accept(&self, offer: Pubkey, mint: Pubkey, min_proceeds: u64) -> Call {
        let kind = self.market.kind_of(mint);
        let accounts = accounts::AcceptOffer {
            seller: self.key(),
            config: self.market.config,
            stall: seeds::stall(kind.game()),
            offer,
            proof: self.proof(kind, mint),
            custody: self.custody(mint),
            till: self.market.till(kind.game(), self.key()),
            system_program: system_program::ID,
        };
        call(&self.wallet, accounts, instruction::AcceptOffer { min_proceeds })
    }

    /// For a card that the wallet lists on Zodiac's market.
    pub fn accept_for_card(&self, offer: Pubkey, mint: Pubkey) -> Call {
        let mst = self.market.currency(Game::Zodiac);
        let accounts = accounts::AcceptCardOffer {
            seller: self.key(),
            config: self.market.config,
            stall: seeds::stall(Game::Zodiac),
            offer,
            vault: seeds::vault(Game::Zodiac),
            nft_mint: mint,
            escrow: self.market.escrow(mint),
            card: zodiac::seeds::card(&mint),
            zodiac_program: zodiac::ID,
            zodiac_config: config(&zodiac::ID),
            zodiac_ledger: zodiac::seeds::ledger(),
            seller_player: zodiac::seeds::player(&self.key()),
            zodiac_escrow: escrow(&zodiac::ID, &mint),
            zodiac_vault: zodiac::seeds::mst_vault(),
            currency_mint: mst.address,
            token_program: mst.program,
            nft_token_program: anchor_spl::token::ID,
            system_program: system_program::ID,
        };
        call(&self.wallet, accounts, instruction::AcceptCardOffer {})
    }

    /// `mint` is the NFT that the wallet expects.
    pub fn claim_nft(&self, offer: Pubkey, mint: Pubkey) -> Call {
        let accounts = accounts::ClaimNft {
            buyer: self.key(),
            config: self.market.config,
            offer,
            custody: self.receiving(mint),
        };
        call(&self.wallet, accounts, instruction::ClaimNft {})
    }

    pub fn claim_royalties(&self, game: Game) -> Call {
        let accounts = accounts::ClaimRoyalties {
            recipient: self.key(),
            config: self.market.config,
            stall: seeds::stall(game),
            game_config: config(&program_of(game)),
            till: self.market.till(game, self.key()),
        };
        call(&self.wallet, accounts, instruction::ClaimRoyalties {})
    }

    fn proof(&self, kind: Kind, mint: Pubkey) -> accounts::Proof {
        let creature = modragon::seeds::creature(&mint);
        let draw = self.market.chain.find::<modragon::Creature>(creature).and_then(|it| it.draw);
        accounts::Proof {
            game_config: config(&program_of(kind.game())),
            nft_state: match kind {
                Kind::Dragon | Kind::Egg => creature,
                Kind::Counter => stargrid_tests::address::counter(mint),
                Kind::Card => zodiac::seeds::card(&mint),
            },
            provider: draw.map(|draw| draw.provider),
        }
    }

    fn custody(&self, mint: Pubkey) -> accounts::Custody {
        accounts::Custody {
            nft_mint: mint,
            nft_token: nft::token_address(mint, self.key()),
            escrow: self.market.escrow(mint),
            nft_token_program: anchor_spl::token::ID,
        }
    }

    /// Also opens the wallet's token account for the NFT, as a client would.
    fn receiving(&self, mint: Pubkey) -> accounts::Custody {
        let (chain, custody) = (&self.market.chain, self.custody(mint));
        if chain.account(custody.nft_token).is_none_or(|it| it.data.is_empty()) {
            chain.mint(mint).open(self.key());
        }
        custody
    }
}
