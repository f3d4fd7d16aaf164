use crate::prelude::*;

const PRICES: [(Prop, u64); 6] = [
    (Prop::GeneralIncubator, 100),
    (Prop::AdvancedIncubator, 500),
    (Prop::SuperIncubator, 1_000),
    (Prop::Cradle, 100),
    (Prop::WarFreeCard, 5),
    (Prop::HappyWater, 5),
];

fn in_usdt(prop: Prop, max_cost: u64) -> PropOrder {
    PropOrder { prop, count: 1, currency: Usdt, max_cost }
}

#[test]
fn the_six_props_cost_their_listed_prices_in_either_currency() {
    let world = World::default();
    let alice = world.actor();
    world.post_usdt_rate(QUARTER, RateLifetime::Standard).ok();
    for (prop, price) in PRICES {
        let (mst, usdt) = (alice.mst(), alice.usdt());
        alice.buy_props(prop, 3).ok();
        alice.order_props(in_usdt(prop, u64::MAX)).ok();
        assert_eq!((mst - alice.mst(), usdt - alice.usdt()), (3 * price * MST, price * USDT / 4));
    }
    assert_eq!(alice.purse().props, [4; 6]);
    world.assert_solvent();
}

#[test]
fn a_fifth_of_revenue_goes_to_the_recycling_fund_in_the_currency_paid() {
    let world = World::default();
    let alice = world.actor();
    world.post_usdt_rate(QUARTER, RateLifetime::Standard).ok();
    alice.buy_props(Prop::SuperIncubator, 1).ok();
    alice.order_props(in_usdt(Prop::Cradle, u64::MAX)).ok();
    let books = world.books();
    assert_eq!((books.mst.recycling, books.mst.treasury), (200 * MST, 800 * MST));
    assert_eq!((books.usdt.recycling, books.usdt.treasury), (5 * USDT, 20 * USDT));
}

#[test]
fn a_rate_that_rises_after_signing_never_costs_more_than_the_limit() {
    let world = World::default();
    let order = world.actor().order_props(in_usdt(Prop::Cradle, 25 * USDT));
    world.post_usdt_rate(QUARTER + 1, RateLifetime::Standard).ok();
    order.refused(Error::PriceAboveLimit);
    world.post_usdt_rate(QUARTER, RateLifetime::Standard).ok();
    order.ok();
}

#[test]
fn a_rate_holds_until_the_second_that_it_expires() {
    let world = World::default();
    let order = world.actor().order_props(in_usdt(Prop::Cradle, u64::MAX));
    order.refused(Error::NoUsdtRate);
    for (lifetime, secs) in
        [(RateLifetime::Standard, hours(1)), (RateLifetime::Seconds { secs: 90 }, 90)]
    {
        world.post_usdt_rate(QUARTER, lifetime).ok();
        world.chain.advance(secs - 1);
        order.ok();
        for _ in 0..2 {
            world.chain.advance(1);
            order.refused(Error::NoUsdtRate);
        }
    }
    world.post_usdt_rate(QUARTER, RateLifetime::Fixed).ok();
    world.chain.advance(days(3_650));
    order.ok();
}

#[test]
fn bad_orders_and_rates_are_refused() {
    let world = World::default();
    let alice = world.actor();
    alice.buy_props(Prop::Cradle, 0).refused(Error::ZeroAmount);
    alice.buy_props(Prop::SuperIncubator, 101).refused(Error::NotEnoughTokens);
    alice.buy_props(Prop::SuperIncubator, u32::MAX).refused(Error::Overflow);
    let cradle = alice.buy_props(Prop::Cradle, 1);
    cradle.swap(world.mst.address, world.usdt.address).refused(Error::WrongMint);
    cradle
        .swap(world.mst.account(alice.key()), world.usdt.account(alice.key()))
        .refused(Error::WrongMint);
    alice.claim_credit(Mst).refused(Error::NothingToClaim);
    world.post_usdt_rate(0, RateLifetime::Fixed).refused(Error::ZeroAmount);
    world.post_usdt_rate(1, RateLifetime::Seconds { secs: 59 }).refused(Error::BadRateLifetime);
}

#[test]
fn prices_follow_each_mints_decimals_and_round_up_under_token_2022_too() {
    let mst_program = anchor_spl::token_2022::ID;
    let world =
        World::new(Plan { mst_decimals: 0, usdt_decimals: 2, mst_program, ..Plan::default() });
    let alice = world.actor();
    alice.buy_props(Prop::HappyWater, 1).ok();
    // 5 MST at 0.0021 USDT is 1.05 cents.
    world.post_usdt_rate(2_100_000, RateLifetime::Standard).ok();
    alice.order_props(in_usdt(Prop::HappyWater, 2)).ok();
    assert_eq!((alice.mst(), alice.usdt()), (99_995, 9_999_998));
    world.withdraw_treasury(Mst, 4, alice.key()).ok();
    assert_eq!(alice.mst(), 99_999);
    world.assert_solvent();
}
