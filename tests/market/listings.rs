use market::ProceedsClaimed;

use crate::prelude::*;

#[test]
fn each_kind_sells_in_its_games_currency_for_a_fee_of_five_percent() {
    let world = World::default();
    let [alice, bob] = world.players();
    for kind in LISTABLE {
        let (game, mint) = (kind.game(), own(&alice, kind));
        let before = (alice.balance(game), bob.balance(game), world.books(game).fees);
        let (lamports, listing) = (alice.wallet.lamports(), alice.listing(mint));
        let mut paid = alice.list(mint, 5).ok().fee;
        assert!(!alice.holds(mint));
        paid += alice.reprice(listing, 1_001).ok().fee;
        alice.claim_proceeds(listing).refused(Refusal::NotSold);

        let sold = bob.buy(listing).ok().event::<Sold>();
        assert_eq!(sold.sale, Sale { price: 1_001, fee: 51, royalty: 0, proceeds: 950 });
        assert_eq!((sold.seller, sold.buyer, sold.offer), (alice.key(), bob.key(), None));
        assert_eq!((sold.kind, Some(sold.traits)), (kind, world.traits(mint)));
        assert!(bob.holds(mint) && !world.chain.exists(world.escrow(mint)));
        assert_eq!(world.currency(game).address, world.currency_of(game).address);
        world.assert_solvent(game);

        let claimed = alice.claim_proceeds(listing).ok();
        assert_eq!(claimed.event::<ProceedsClaimed>().amount, 950);
        assert_eq!(
            (alice.balance(game), bob.balance(game), world.books(game).fees),
            (before.0 + 950, before.1 - 1_001, before.2 + 51)
        );
        // The refused claim cost a fee too.
        assert_eq!(alice.wallet.lamports(), lamports - paid - 2 * claimed.fee, "all the rent");
        assert!(!world.chain.exists(listing));
        world.assert_solvent(game);
    }
}

#[test]
fn a_delisting_returns_the_nft_and_all_the_rent() {
    let world = World::default();
    let alice = world.player();
    for kind in LISTABLE {
        let (mint, lamports) = (own(&alice, kind), alice.wallet.lamports());
        let fees = alice.list(mint, PRICE).ok().fee + alice.delist(alice.listing(mint)).ok().fee;
        assert!(alice.holds(mint) && !world.chain.exists(alice.listing(mint)));
        assert_eq!(alice.wallet.lamports(), lamports - fees);
    }
}

#[test]
fn a_price_is_above_zero_and_within_the_buyers_limit_and_means() {
    let world = World::default();
    let [alice, bob] = world.players();
    alice.list(own(&alice, Kind::Dragon), 0).refused(Refusal::ZeroAmount);
    let (_, listing) = listed(&alice, Kind::Dragon);
    alice.reprice(listing, 0).refused(Refusal::ZeroAmount);
    alice.buy(listing).refused(Refusal::OwnOrder);

    let purchase = bob.buy(listing);
    alice.reprice(listing, PRICE + 1).ok();
    purchase.refused(Shared::PriceAboveLimit);
    alice.reprice(listing, u64::MAX).ok();
    bob.buy(listing).refused(Refusal::NotEnoughTokens);
    alice.reprice(listing, 1).ok();
    let sale = purchase.ok().event::<Sold>().sale;
    assert_eq!(sale, Sale { price: 1, fee: 1, royalty: 0, proceeds: 0 });
    alice.claim_proceeds(listing).ok();
    world.assert_solvent(DRAGONS);
}

#[test]
fn a_listing_never_wakes_when_its_nft_comes_back() {
    let world = World::default();
    let [alice, bob, carol] = world.players();
    let (mint, first) = listed(&alice, Kind::Dragon);
    let late = carol.buy(first);
    alice.delist(first).ok();
    nft::transfer(&alice.wallet, mint, bob.key()).ok();
    nft::transfer(&bob.wallet, mint, alice.key()).ok();
    late.refused(Anchor::AccountNotInitialized);

    // A sold listing stays open for its claim while the NFT is in the same escrow again.
    alice.list(mint, PRICE).ok();
    bob.buy(first).ok();
    bob.list(mint, 9 * PRICE).ok();
    late.refused(Refusal::AlreadySold);
    alice.delist(first).refused(Refusal::AlreadySold);
    alice.reprice(first, 2 * PRICE).refused(Refusal::AlreadySold);

    alice.buy(bob.listing(mint)).ok();
    late.refused(Refusal::AlreadySold);
    alice.list(mint, PRICE).refused(Refusal::ProceedsUnclaimed);
    let calls = [alice.claim_proceeds(first), alice.list(mint, 3 * PRICE)];
    alice.wallet.send(&calls.map(|call| call.instruction)).ok();
    late.refused(Shared::PriceAboveLimit);
    world.assert_solvent(DRAGONS);
}

#[test]
fn an_nft_is_either_in_play_or_listed() {
    let world = World::default();
    let alice = world.player();
    let stationed = alice.breeder.miner(&[Fire]);
    alice.list(stationed, PRICE).refused(Shared::NotNftHolder);
    let (dragon, _) = listed(&alice, Kind::Dragon);
    alice.list(dragon, PRICE).refused(Shared::NotNftHolder);
    alice.breeder.station(dragon).refused(Shared::NotNftHolder);
    alice.breeder.level_up(dragon, 2).refused(Shared::NotNftHolder);

    let (counter, _) = listed(&alice, Kind::Counter);
    let login = alice.pilot.login(counter, Default::default());
    alice.pilot.log_in(login).refused(Shared::NotNftHolder);
}

#[test]
fn a_counters_stake_stays_with_its_depositor() {
    let world = World::default();
    let [alice, bob] = world.players();
    let (stake, mints) = alice.pilot.new_counters(GridElement::Water, 2);
    for &mint in &mints {
        alice.list(mint, PRICE).ok();
    }
    assert!(alice.pilot.unstake_by_burn(stake, mints[0]).send().result.is_err());
    bob.buy(alice.listing(mints[0])).ok();
    let not_depositor = trine_rules::stargrid::Refusal::NotDepositor;
    bob.pilot.unstake_by_burn(stake, mints[0]).refused(not_depositor);

    world.chain.advance(days(90));
    alice.pilot.unstake_by_time(stake).ok();
    bob.buy(alice.listing(mints[1])).ok();
    bob.pilot.log_in(bob.pilot.login(mints[1], Default::default())).ok();
}
