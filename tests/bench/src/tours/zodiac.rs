use trine_common::Branding;
use trine_harness::{Options, Pubkey, days, hours, nft};
use trine_rules::zodiac::airdrop::{self, MAX_PROOF_LEN};
use trine_rules::zodiac::arena::FieldKind::Willful;
use trine_rules::zodiac::card::Grade;
use trine_rules::zodiac::hatch::Incubator;
use trine_rules::zodiac::market::{Listing, Offer};
use trine_rules::zodiac::money::{Currency, RateLifetime};
use trine_rules::zodiac::recycling::Payout;
use trine_rules::zodiac::shop::Prop;
use trine_rules::zodiac::terms::Tuning;
use zodiac::events::{CardHatched, FightSettled};
use zodiac_tests::{Actor, Plan, World, stats};

use super::shared;
use crate::{Meter, Sample};

pub fn tour(options: Options) -> Vec<Sample> {
    shared::with_and_without_branding("zodiac.hatch", |branding| play(options, branding))
}

fn play(options: Options, branding: &Branding) -> Vec<Sample> {
    let mut meter = Meter::new("zodiac");
    let tuning = Tuning { recycling_min_cards: 1, extra_eggs: 5, ..Tuning::default() };
    let world = World::before_launch(Plan { options, tuning, ..Plan::default() });
    let game = &world.game;
    shared::post_real_round(&mut meter, "beacon.post", game, options.seed);
    meter.send(world.initialize());
    shared::create_collection(&mut meter, game, branding);
    meter.send(world.create_field(Willful));
    meter.send(world.post_usdt_rate(250_000_000, RateLifetime::Standard));
    meter.send(world.newcomer().open_player());

    let [alice, bob] = &world.actors();
    meter.send(bob.fund_mining(world.mst.units(50_000)));
    let egg = auction(&mut meter, alice, bob);
    let gift = claim_airdrop(&mut meter, alice);
    let own = hatch(&mut meter, alice, gift);
    let other = bob.hatch_card();
    arena(&mut meter, (alice, own), (bob, other));
    market(&mut meter, (alice, own), (bob, other));
    meter.send(world.withdraw_treasury(Currency::Mst, 1, alice.key()));
    expire(&mut meter, bob);

    alice.start_hatch(egg, Incubator::General);
    let pending = (egg, world.egg_draw(egg).unwrap());
    shared::govern(&mut meter, game, &world.settings(tuning), pending, game.collection);
    meter.samples
}

/// Alice outbids Bob. Returns her egg.
fn auction(meter: &mut Meter, alice: &Actor, bob: &Actor) -> Pubkey {
    let world = &alice.world;
    meter.send(world.release_eggs());
    meter.send(world.open_lot(1));
    bob.bid(1, world.mst.units(200)).ok();
    meter.send(alice.bid(1, world.mst.units(210)));
    meter.send(bob.claim_credit(Currency::Mst));
    world.chain.advance_to(world.lot(1).bidding.closes_at);
    meter.send(world.close_lot(1));
    alice.egg(1)
}

/// With the longest proof that the program takes. Returns the egg.
fn claim_airdrop(meter: &mut Meter, alice: &Actor) -> Pubkey {
    const RANK: u32 = 4_000_000;
    let sha256 = |parts: &[&[u8]]| solana_sha256_hasher::hashv(parts).to_bytes();
    let proof = Vec::from_iter((0..MAX_PROOF_LEN).map(|_| alice.world.chain.random_bytes()));
    let leaf = airdrop::leaf(alice.key().as_array(), RANK, sha256);
    let root = proof.iter().fold(leaf, |node, sibling| airdrop::node(&node, sibling, sha256));
    meter.send(alice.world.commit_airdrop(root));
    meter.send(alice.claim_airdrop(RANK, proof));
    alice.egg(0)
}

/// Returns the card's mint.
fn hatch(meter: &mut Meter, alice: &Actor, egg: Pubkey) -> Pubkey {
    meter.send(alice.buy_props(Prop::GeneralIncubator, 1));
    meter.send(alice.incubate(egg, Incubator::General));
    meter.send(alice.with(Prop::Cradle).use_cradle(egg));
    alice.world.ripen(egg);
    meter.send_as("zodiac.hatch", alice.world.hatch_egg(egg)).event::<CardHatched>().mint
}

/// In a field of 10. Bob's changes wait behind Alice's challenge, and both cards end in wallets.
fn arena(meter: &mut Meter, (alice, own): (&Actor, Pubkey), (bob, other): (&Actor, Pubkey)) {
    let world = &alice.world;
    world.crowd(Willful, 8, stats(12, Grade::Gold, 2_000), |_| false);
    meter.send(alice.join(own, Willful));
    bob.join(other, Willful).ok();
    meter.send(alice.with(Prop::HappyWater).drink(own));
    meter.send(alice.upgrade(own, u64::MAX));
    meter.send(bob.with(Prop::WarFreeCard).shield(other));
    world.chain.advance(hours(6));

    meter.send_as("zodiac.challenge", alice.challenge(own));
    bob.with(Prop::HappyWater).drink(other).ok();
    bob.leave(other).ok();
    world.reveal(own);
    meter.send(world.find_opponent(own));
    let settled: FightSettled = meter.send_as("zodiac.fight", world.settle_fight(own)).event();
    assert!(settled.fight.is_some() && settled.bout.seats == 10);
    meter.send(world.apply_boosts(other));
    meter.send(world.finish_leaving(other));
    world.chain.advance(hours(2));
    meter.send(alice.leave(own));
}

/// Gives up a challenge, an incubating egg and a fresh one.
fn expire(meter: &mut Meter, actor: &Actor) {
    let world = &actor.world;
    let (mint, incubating, fresh) = (actor.hatch_card(), actor.win_egg(), actor.win_egg());
    actor.join(mint, Willful).ok();
    actor.challenge(mint).ok();
    actor.start_hatch(incubating, Incubator::General);
    world.chain.advance(days(31));
    meter.send(world.expire_fight(mint));
    meter.send(actor.expire_egg(incubating));
    meter.send(actor.discard_egg(fresh));
}

/// Alice sells her card to Bob, who recycles it and burns his own.
fn market(meter: &mut Meter, (alice, own): (&Actor, Pubkey), (bob, other): (&Actor, Pubkey)) {
    let world = &alice.world;
    let priced = |whole| Listing { price: world.mst.units(whole), min_usdt_proceeds: None };
    meter.send_as("zodiac.claim", alice.claim_mining(own));
    meter.send_as("zodiac.list", alice.list(own, priced(500)));
    meter.send(alice.reprice(own, priced(400)));
    meter.send(alice.delist(own));

    alice.list(own, priced(300)).ok();
    world.chain.mint(own).open(bob.key());
    world.chain.advance(hours(1));
    let offer = Offer { currency: Currency::Mst, max_cost: u64::MAX, min_attack_milli: 0 };
    meter.send_as("zodiac.buy", bob.buy_card(own, offer));
    meter.send(alice.claim_past_mining());
    meter.send(bob.recycle(own, Payout::default()));
    nft::burn(&bob.wallet, other).ok();
    meter.send(world.retire_card(other));
}
