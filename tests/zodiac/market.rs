use crate::prelude::*;

fn listed(listing: Listing) -> (World, [Actor; 2], Pubkey) {
    let world = World::default();
    let [alice, bob] = world.actors();
    let mint = alice.dragon(2_000);
    alice.list(mint, listing).ok();
    (world, [alice, bob], mint)
}

#[test]
fn a_sale_pays_the_seller_95_percent_and_what_the_card_had_mined() {
    let (world, [alice, bob], mint) = listed(priced(1_000 * MST));
    let (before, lamports) = (world.books().mst, alice.wallet.lamports());
    assert!(!alice.holds(mint));
    world.chain.advance(30);
    purchase(&bob, mint, up_to(1_000 * MST, Mst)).ok();

    let (after, purse) = (world.books().mst, alice.purse());
    assert!(bob.holds(mint));
    assert_eq!((bob.mst(), purse.credit_mst), (99_000 * MST, 950 * MST));
    assert_eq!(
        (after.recycling - before.recycling, after.treasury - before.treasury),
        (10 * MST, 40 * MST)
    );
    assert_eq!(alice.wallet.lamports(), lamports + world.chain.rent(165), "the escrow's rent");
    assert!((20 * MST - 1..=20 * MST).contains(&purse.mining_owed));
    world.assert_solvent();

    bob.fund_mining(100 * MST).ok();
    bob.claim_mining(mint).refused(Error::NothingToClaim);
    let mst = alice.mst();
    alice.claim_past_mining().ok();
    alice.claim_past_mining().refused(Error::NothingToClaim);
    alice.claim_credit(Mst).ok();
    assert_eq!(alice.mst() - mst, 950 * MST + purse.mining_owed);
    world.assert_solvent();
}

#[test]
fn a_sale_in_usdt_needs_a_rate_that_gives_the_seller_their_minimum() {
    let (world, [alice, bob], mint) = listed(priced(1_000 * MST));
    let buy = purchase(&bob, mint, up_to(250 * USDT, Usdt));
    buy.refused(Error::UsdtNotAccepted);
    alice.reprice(mint, Listing { price: 1_000 * MST, min_usdt_proceeds: Some(237_500_000) }).ok();
    buy.refused(Error::NoUsdtRate);
    for (rate, error) in
        [(QUARTER - 1, Error::BelowSellersMinimum), (QUARTER + 1, Error::PriceAboveLimit)]
    {
        world.post_usdt_rate(rate, RateLifetime::Standard).ok();
        buy.refused(error);
    }
    world.post_usdt_rate(QUARTER, RateLifetime::Standard).ok();
    buy.ok();
    alice.claim_credit(Usdt).ok();
    assert_eq!((bob.usdt(), alice.usdt()), (99_750 * USDT, 100_000 * USDT + 237_500_000));
    assert_eq!((world.books().usdt.recycling, world.books().usdt.treasury), (2_500_000, 10 * USDT));
    world.assert_solvent();
}

#[test]
fn a_buyer_never_pays_more_or_gets_less_than_they_signed_for() {
    let (world, [alice, bob], mint) = listed(priced(100 * MST));
    let buy = purchase(&bob, mint, Offer { min_attack_milli: 2_000_000, ..up_to(100 * MST, Mst) });
    alice.reprice(mint, priced(100 * MST + 1)).ok();
    buy.refused(Error::PriceAboveLimit);
    alice.delist(mint).ok();
    alice.list(mint, priced(101 * MST)).ok();
    buy.refused(Error::PriceAboveLimit);

    alice.delist(mint).ok();
    world.set_stats(mint, stats(12, Grade::Gold, 1_800));
    alice.list(mint, priced(21)).ok();
    buy.refused(Error::AttackBelowLimit);
    let sale = bob.buy_card(mint, up_to(100 * MST, Mst)).ok().event::<events::CardSold>().sale;
    assert_eq!((sale.cost, sale.fee, sale.proceeds), (21, 2, 19));
}

#[test]
fn an_old_listing_does_not_wake_when_the_card_comes_back() {
    let (_, [alice, bob], mint) = listed(priced(MST));
    let buy = purchase(&bob, mint, up_to(MST, Mst));
    alice.delist(mint).ok();
    nft::transfer(&alice.wallet, mint, bob.key()).ok();
    nft::transfer(&bob.wallet, mint, alice.key()).ok();
    buy.refused(Error::NotListed);
    alice.reprice(mint, priced(MST)).refused(Error::NotListed);
    assert!(alice.holds(mint));
}

#[test]
fn a_listed_card_cannot_change_or_move() {
    let (_, [alice, bob], mint) = listed(priced(MST));
    alice.with(Prop::HappyWater);
    let calls = [
        alice.drink(mint),
        alice.upgrade(mint, u64::MAX),
        alice.join(mint, Willful),
        alice.list(mint, priced(MST)),
        alice.recycle(mint, Payout::default()),
    ];
    calls.iter().for_each(|call| call.refused(Error::CardListed));
    nft::transfer(&alice.wallet, mint, bob.key()).failed_with("insufficient funds");
    assert!(nft::burn(&alice.wallet, mint).result.is_err());
    alice.reprice(mint, priced(0)).refused(Error::ZeroAmount);
    alice.buy_card(mint, up_to(MST, Mst)).refused(Error::OwnListing);
}

#[test]
fn a_seller_cannot_block_a_sale_or_have_it_paid_to_another() {
    let (world, [alice, bob], mint) = listed(priced(100 * MST));
    world.mst.close(&alice.wallet);
    world.chain.mint(mint).close(&alice.wallet);
    let buy = purchase(&bob, mint, up_to(100 * MST, Mst));
    buy.swap(seeds::player(&alice.key()), seeds::player(&bob.key())).refused(Error::WrongPlayer);
    buy.swap(alice.key(), bob.key()).refused(Error::WrongPlayer);
    buy.ok();
    assert_eq!(alice.purse().credit_mst, 95 * MST);
}

#[test]
fn an_nft_with_copied_metadata_is_not_a_card() {
    let world = World::default();
    let [alice, mallory] = world.actors();
    let real = alice.dragon(2_000);
    let fake = nft::copy(&world.chain, real, mallory.key());
    mallory.with(Prop::HappyWater);
    let calls = [
        mallory.list(fake, priced(MST)),
        mallory.join(fake, Willful),
        mallory.drink(fake),
        mallory.upgrade(fake, u64::MAX),
        mallory.claim_mining(fake),
    ];
    for call in calls {
        call.refused(ErrorCode::AccountNotInitialized);
        call.swap(seeds::card(&fake), seeds::card(&real)).refused(Error::NotNftHolder);
    }
    mallory
        .recycle(fake, Payout::default())
        .swap(seeds::card(&fake), seeds::card(&real))
        .refused(Error::WrongAddress);
}
