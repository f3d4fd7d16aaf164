//! A card is bought with the signature that moves every vault and escrow. Here that goes to the
//! program in `impostor/`, which the studio has named as Zodiac.

use anchor_spl::token::{ID as TOKEN, spl_token::instruction as token};
use market_tests::Call;
use trine_common::seeds::{config, escrow};
use trine_harness::{Chain, Guests, Options, Program, Randomness};

use crate::prelude::*;

const IMPOSTOR: Program =
    Program { name: "probes/impostor_probe", id: Pubkey::new_from_array([0x77; 32]) };

/// Places among the accounts of Zodiac's `buy_card`.
const SELLER: u8 = 1;
const ESCROW: u8 = 7;
const CARD_SOURCE: u8 = 8;
const NFT_PROGRAM: u8 = 9;
const PAYEE: u8 = 11;
const VAULT: u8 = 12;
const MST_PROGRAM: u8 = 13;

const TRANSFER: u8 = 3;
const APPROVE: u8 = 4;

/// The token program, the two accounts, the instruction and its amount.
type Step = (u8, u8, u8, u8, u64);

const DELIVER: Step = (NFT_PROGRAM, CARD_SOURCE, ESCROW, TRANSFER, 1);

const fn take(amount: u64) -> Step {
    (MST_PROGRAM, VAULT, PAYEE, TRANSFER, amount)
}

struct Plot {
    world: World,
    seller: Player,
    mint: Pubkey,
    script: Pubkey,
    sale: Call,
}

impl Plot {
    /// The card is in its seller's wallet, and the vault holds two offers.
    fn new() -> Self {
        let guests = Guests { programs: &[IMPOSTOR], wallet: Chain::empty_wallet };
        let world = guests.join(|| World::deployed(Options::default(), Randomness::Drand));
        let forge = |genuine| {
            let (copy, chain) = (Pubkey::new_unique(), &world.chain);
            chain.set_data(copy, IMPOSTOR.id, chain.account(genuine).unwrap().data);
            copy
        };
        let (genuine, mst) = (config(&zodiac::ID), world.currency_of(Game::Zodiac));
        world.initialize().ok();
        world.open_stall(DRAGONS, &world.currency_of(DRAGONS)).ok();
        world.open_stall(Game::Zodiac, &mst).swap(genuine, forge(genuine)).ok();

        let [seller, buyer] = world.players();
        let [offer, _] = [(); 2].map(|()| buyer.offer(any(Kind::Card), PRICE));
        let mint = own(&seller, Kind::Card);
        let (card, held) = (zodiac::seeds::card(&mint), nft::token_address(mint, seller.key()));
        seller.list_card(mint, PRICE).ok();
        let listed_card = forge(card);
        seller.actor.delist(mint).ok();
        // So that a script can deliver it with the one signature that it has.
        let approval = token::approve(&TOKEN, &held, &world.config, &seller.key(), &[], 1);
        seller.wallet.send(&[approval.unwrap()]).ok();

        let script = Pubkey::new_unique();
        let sale = (seller.accept_for_card(offer, mint))
            .swap(zodiac::ID, IMPOSTOR.id)
            .swap(genuine, script)
            .swap(card, listed_card)
            .swap(escrow(&zodiac::ID, &mint), held)
            .swap(zodiac::seeds::mst_vault(), mst.account(seller.key()));
        Self { world, seller, mint, script, sale }
    }

    fn following(&self, steps: &[Step]) -> &Call {
        let bytes = steps.iter().flat_map(|&(program, first, second, tag, amount)| {
            [program, first, second, tag].into_iter().chain(amount.to_le_bytes())
        });
        self.world.chain.set_data(self.script, IMPOSTOR.id, bytes.collect());
        &self.sale
    }
}

#[test]
fn a_false_zodiac_is_given_no_other_vault_or_escrow() {
    const LEDGER: u8 = 3;
    let plot = Plot::new();
    let Plot { world, seller, .. } = &plot;
    let (dragon, _) = listed(&world.player(), Kind::Dragon);
    for ours in [seeds::vault(DRAGONS), world.escrow(dragon)] {
        let sale =
            plot.following(&[DELIVER, take(PRICE), (NFT_PROGRAM, LEDGER, SELLER, APPROVE, 1)]);
        for theirs in [zodiac::seeds::ledger(), zodiac::seeds::player(&seller.key())] {
            sale.swap(theirs, ours).refused(Shared::WrongAddress);
        }
    }
}

#[test]
fn a_false_zodiac_must_deliver_and_can_take_only_the_price() {
    let plot = Plot::new();
    let thefts: [&[Step]; 4] = [
        &[take(PRICE)],
        &[DELIVER, take(PRICE + 1)],
        &[DELIVER, take(PRICE), (MST_PROGRAM, VAULT, SELLER, APPROVE, PRICE)],
        &[DELIVER, take(PRICE), (NFT_PROGRAM, ESCROW, SELLER, APPROVE, 1)],
    ];
    for steps in thefts {
        plot.following(steps).refused(Refusal::WrongGameAccount);
    }
    plot.following(&[DELIVER, take(PRICE)]).ok();
    assert_eq!(plot.world.chain.tokens_in(plot.world.escrow(plot.mint)), 1);
    plot.world.assert_solvent(Game::Zodiac);
}
