use crate::prelude::*;

const STARTS_AT: i64 = START_TIME + days(1);

/// Alice's card has attack 1,024 and Bob's 3,072. Mining has not started.
fn miners(funding: u64) -> (World, [Actor; 2], [Pubkey; 2]) {
    let mut plan = Plan::default();
    plan.launch.mining_starts_at = STARTS_AT;
    let world = World::new(plan);
    let [alice, bob, funder] = world.actors();
    if funding > 0 {
        funder.fund_mining(funding).ok();
    }
    let cards = [alice.dragon(1_024), bob.dragon(3_072)];
    (world, [alice, bob], cards)
}

/// Claims, and expects `amount` less at most the one base unit that rounding keeps on the card.
#[track_caller]
fn assert_claims(actor: &Actor, mint: Pubkey, amount: u64) {
    let before = actor.mst();
    actor.claim_mining(mint).ok();
    let paid = actor.mst() - before;
    assert!(paid.abs_diff(amount) <= 1, "paid {paid}, expected {amount}");
}

#[test]
fn two_mst_every_three_seconds_are_shared_by_attack_from_the_start_time() {
    let (world, [alice, bob], [a, b]) = miners(10_000 * MST);
    for offset in [-1, 0] {
        world.chain.advance_to(STARTS_AT + offset);
        alice.claim_mining(a).refused(Error::NothingToClaim);
    }
    world.chain.advance(1);
    assert_claims(&alice, a, MST / 6);
    world.chain.advance_to(STARTS_AT + hours(1));
    assert_claims(&alice, a, 600 * MST - MST / 6);
    assert_claims(&bob, b, 1_800 * MST);
    world.assert_solvent();

    let vault = world.chain.tokens_in(seeds::mining_vault());
    assert_eq!(
        world.books().mine.runway_secs(vault, &world.terms(), world.chain.now()),
        Ok(7_600 / 2 * 3)
    );
}

#[test]
fn a_card_mines_wherever_it_is_and_a_fight_changes_its_share_from_then_on() {
    let (world, [alice, bob], [a, b]) = miners(10_000 * MST);
    alice.join(a, Willful).ok();
    bob.list(b, priced(MST)).ok();
    world.chain.advance_to(STARTS_AT + 300);
    bob.claim_mining(a).refused(Error::NotOwner);
    assert_claims(&bob, b, 150 * MST);

    bob.delist(b).ok();
    bob.join(b, Willful).ok();
    alice.challenge(a).ok();
    world.chain.advance_to(STARTS_AT + 600);
    let won = world.fight(a).fight.unwrap().duel.challenger_won;
    assert_claims(&alice, a, 100 * MST);
    world.chain.advance(3);
    let (own, other) = if won { (1_392_640, 2_764_800) } else { (921_600, 3_194_880) };
    assert_claims(&alice, a, 2 * MST * own / (own + other));
    world.assert_solvent();
}

#[test]
fn rewards_go_with_the_nft_and_are_paid_once() {
    let (world, [alice, bob], [a, _]) = miners(10_000 * MST);
    world.chain.advance_to(STARTS_AT + 300);
    let signed = alice.claim_mining(a);
    nft::transfer(&alice.wallet, a, bob.key()).ok();
    signed.refused(Error::NotNftHolder);
    alice.claim_mining(a).refused(Error::NotNftHolder);
    assert_claims(&bob, a, 50 * MST);
    nft::transfer(&bob.wallet, a, alice.key()).ok();
    signed.refused(Error::NothingToClaim);
}

#[test]
fn a_short_vault_pays_what_it_has_and_owes_the_rest() {
    let (world, [alice, bob], [a, _]) = miners(0);
    world.chain.advance_to(STARTS_AT + 300);
    alice.claim_mining(a).refused(Error::MiningVaultEmpty);
    alice
        .claim_mining(a)
        .swap(seeds::mining_vault(), seeds::mst_vault())
        .refused(Error::WrongVault);
    bob.fund_mining(0).refused(Error::ZeroAmount);
    bob.fund_mining(20 * MST).ok();
    let claimed: events::MiningClaimed = alice.claim_mining(a).ok().event();
    assert!(claimed.amount == 20 * MST && claimed.still_owed.abs_diff(30 * MST) <= 1);

    bob.wallet
        .send(&[world.mst.transfer_instruction(bob.key(), seeds::mining_vault(), 100 * MST)])
        .ok();
    assert_claims(&alice, a, 30 * MST);
}

#[test]
fn anyone_can_take_a_burned_card_out_of_the_pool() {
    let (world, [alice, bob], [a, b]) = miners(10_000 * MST);
    world.chain.advance_to(STARTS_AT + 300);
    world.retire_card(a).refused(Error::CardNotBurned);
    nft::burn(&alice.wallet, a).ok();
    alice.claim_mining(a).refused(Error::NotNftHolder);
    world.retire_card(b).swap(b, a).refused(Error::WrongAddress);
    let retired: events::CardRetired = world.retire_card(a).ok().event();
    assert!(retired.forfeited.abs_diff(50 * MST) <= 1);
    world
        .retire_card(a)
        .swap(Pubkey::default(), alice.key())
        .refused(ErrorCode::AccountNotInitialized);

    world.chain.advance(300);
    assert_claims(&bob, b, (150 + 200) * MST);
    world.assert_solvent();
}

#[test]
fn a_tiny_rate_over_a_huge_weight_strands_nothing_and_an_empty_pool_earns_nothing() {
    let world = World::new(Plan { mst_decimals: 0, ..Plan::default() });
    let alice = world.actor();
    alice.fund_mining(1_000).ok();
    world.chain.advance(days(10));
    let mint = alice.card_with(Stats { level: 9, ..stats(12, Grade::Gold, 1_843_199) });
    let before = alice.mst();
    for _ in 0..60 {
        world.chain.advance(1);
        let sent = alice.claim_mining(mint).send();
        assert!(sent.result.is_ok() || sent.code() == Some(Error::NothingToClaim.into()));
    }
    let (paid, left) = (alice.mst() - before, world.chain.tokens_in(seeds::mining_vault()));
    let owed = world.books().mine.owed(&world.terms(), world.chain.now()).unwrap();
    assert_eq!((paid + owed, paid + left), (40, 1_000));
    assert!(owed <= 1);
}

#[test]
fn the_fastest_game_with_nine_decimals_stops_mining_after_222_days_and_says_so() {
    let mut plan = Plan::default();
    plan.launch.time_scale.factor = 1_440;
    let world = World::new(plan);
    let (alice, terms) = (world.actor(), world.terms());
    let mint = alice.dragon(1_024);
    // 2^64 base units, at 960 MST a second.
    let (lifetime, started_at) = (19_215_358, world.chain.now());
    assert_eq!(trine_rules::zodiac::mining::lifetime_secs(&terms), Ok(lifetime as u64));
    alice.fund_mining(1_000 * MST).ok();

    for (time, left) in [(lifetime - 100, 100), (lifetime + 1, 0), (lifetime + days(1), 0)] {
        world.chain.advance_to(started_at + time);
        alice.claim_mining(mint).ok();
        alice.fund_mining(1_000 * MST).ok();
        let (mine, now) = (world.books().mine, world.chain.now());
        assert_eq!(mine.secs_left(&terms, now), Ok(left));
        assert_eq!(mine.runway_secs(u64::MAX, &terms, now), Ok(left));
        let in_an_hour = mine.forecast(&world.card(mint), 3_600, &terms).unwrap();
        assert_eq!(in_an_hour / (960 * MST), left);
    }
}
