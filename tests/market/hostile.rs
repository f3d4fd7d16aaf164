//! Copies, wrong accounts, and token accounts that others have spoiled.

use anchor_lang::solana_program::system_instruction;
use anchor_spl::token::{ID as TOKEN, spl_token::instruction as token};

use crate::prelude::*;

#[test]
fn a_copied_nft_is_refused() {
    let world = World::default();
    let [alice, bob] = world.players();
    for kind in LISTABLE {
        let genuine = own(&alice, kind);
        let copy = nft::copy(&world.chain, genuine, alice.key());
        let offer = bob.offer(any(kind), PRICE);
        for call in [alice.list(genuine, PRICE), alice.accept(offer, genuine, 0)] {
            let held = |mint| nft::token_address(mint, alice.key());
            let forged = call.swap(genuine, copy).swap(held(genuine), held(copy));
            let forged = forged.swap(world.escrow(genuine), world.escrow(copy));
            forged.refused(Refusal::NotGenuine);

            // The genuine NFT's account, with the copy's mint in it, under a forger's program.
            let state = call.instruction.accounts[5].pubkey;
            let mut data = world.chain.account(state).unwrap().data;
            data[9..41].copy_from_slice(copy.as_ref());
            let fake = Pubkey::new_unique();
            world.chain.set_data(fake, Pubkey::new_unique(), data);
            forged.swap(state, fake).refused(Refusal::NotGenuine);
            call.swap(held(genuine), held(copy)).refused(Shared::NotNftHolder);
        }
    }
    let driver = stargrid_tests::address::driver_mint(alice.key());
    let call = alice.ask(driver, Ask { kind: Kind::Counter, price: PRICE, min_proceeds: 0 });
    let state = stargrid_tests::address::counter(driver);
    call.swap(state, alice.pilot.account()).refused(Refusal::NotGenuine);
}

#[test]
fn a_closed_or_frozen_token_account_blocks_nobody_else() {
    let world = World::default();
    let [alice, bob, carol, dave] = world.players();
    let gem = world.currency(DRAGONS);
    let [(_, frozen), (closed_mint, closed)] = [&alice, &bob].map(|it| listed(it, Kind::Dragon));
    let offers = [&alice, &bob].map(|it| it.offer(any(Kind::Dragon), PRICE));
    gem.freeze(alice.key());
    gem.close(&bob.wallet);
    world.chain.mint(closed_mint).close(&bob.wallet);
    let all = bob.wallet.lamports() - 5_000;
    bob.wallet.send(&[system_instruction::transfer(&bob.key(), &dave.key(), all)]).ok();

    for (listing, offer) in [frozen, closed].into_iter().zip(offers) {
        let mint = carol.buy(listing).ok().event::<Sold>().mint;
        carol.accept(offer, mint, 0).ok();
    }
    world.withdraw_fees(DRAGONS, dave.key(), world.books(DRAGONS).fees).ok();

    // Each loses nothing: a new token account takes what is theirs.
    alice.claim_proceeds(frozen).send().failed_with("frozen");
    alice.claim_nft(offers[0], world.offer(offers[0]).mint).ok();
    world.chain.airdrop(bob.key(), 1_000_000_000);
    gem.open(bob.key());
    bob.claim_proceeds(closed).ok();
    bob.claim_nft(offers[1], closed_mint).ok();
    assert_eq!((bob.balance(DRAGONS), world.books(DRAGONS).proceeds), (950_000, 950_000));
    world.assert_solvent(DRAGONS);
}

#[test]
fn a_delegate_of_the_sellers_has_no_hold_on_a_listed_nft() {
    let world = World::default();
    let [alice, bob, delegate] = world.players();
    let mint = own(&alice, Kind::Dragon);
    let (held, key) = (nft::token_address(mint, alice.key()), delegate.key());
    alice.wallet.send(&[token::approve(&TOKEN, &held, &key, &alice.key(), &[], 1).unwrap()]).ok();
    let theirs = world.chain.mint(mint).open(key);
    delegate.list(mint, PRICE).swap(theirs, held).refused(Shared::NotNftHolder);

    alice.list(mint, PRICE).ok();
    for from in [held, world.escrow(mint)] {
        let theft = token::transfer(&TOKEN, &from, &theirs, &key, &[], 1).unwrap();
        assert!(delegate.wallet.send(&[theft]).result.is_err());
    }
    bob.buy(alice.listing(mint)).ok();
    assert!(bob.holds(mint));
}

#[test]
fn one_order_cannot_reach_anothers_nft_or_another_games_vault() {
    let world = World::default();
    let [alice, bob] = world.players();
    let [(cheap, listing), (dear, _)] = [(); 2].map(|()| listed(&alice, Kind::Dragon));
    let (state, held) = (modragon::seeds::creature, |mint| nft::token_address(mint, bob.key()));
    let purchase = bob.buy(listing);
    world.chain.mint(dear).open(bob.key());
    let other = purchase.swap(cheap, dear).swap(held(cheap), held(dear));
    other.swap(world.escrow(cheap), world.escrow(dear)).refused(Shared::WrongAddress);
    purchase.swap(state(&cheap), state(&dear)).refused(Refusal::NotGenuine);
    purchase.swap(world.escrow(cheap), world.escrow(dear)).send().failed_with("0x3");

    let gem = world.currency(DRAGONS);
    purchase.swap(seeds::vault(DRAGONS), gem.account(alice.key())).refused(Refusal::WrongCurrency);
    let config = world.modragon.game.config;
    purchase.swap(config, world.chain.lookalike(config)).refused(Refusal::WrongGameAccount);
    purchase.ok();

    let offer = alice.offer(any(Kind::Dragon), PRICE);
    let expiry = world.chain.now() + 1;
    let cheaper = alice.make_offer(9, None, 1, expiry, any(Kind::Dragon));
    for call in [alice.claim_proceeds(listing), alice.cancel(offer), cheaper] {
        call.swap(seeds::stall(DRAGONS), seeds::stall(Game::Stargrid)).refused(Refusal::WrongStall);
    }
    bob.accept(offer, cheap, 0).ok();
    alice.claim_nft(offer, dear).refused(Shared::WrongAddress);
}

#[test]
fn lamports_sent_ahead_block_no_listing_offer_or_escrow() {
    let world = World::default();
    let [alice, bob] = world.players();
    let [dragon, card] = [Kind::Dragon, Kind::Card].map(|kind| own(&alice, kind));
    let offer = seeds::offer(&bob.key(), 0);
    for address in [alice.listing(dragon), world.escrow(dragon), world.escrow(card), offer] {
        world.chain.airdrop(address, 1_000_000);
    }
    alice.list(dragon, PRICE).ok();
    bob.make_offer(0, None, PRICE, world.chain.now() + 1, any(Kind::Card)).ok();
    alice.sell_card(offer, card).ok();
    bob.claim_nft(offer, card).ok();
}
