use trine_harness::{Chain, Pubkey, hours};
use trine_rules::zodiac::arena::FieldKind::Willful;
use trine_rules::zodiac::hatch::Incubator;
use trine_rules::zodiac::market::{Listing, Offer};
use trine_rules::zodiac::money::Currency::{Mst, Usdt};
use trine_rules::zodiac::money::RateLifetime;
use trine_rules::zodiac::shop::Prop;
use zodiac::events::FightSettled;
use zodiac::seeds;
use zodiac_tests::{Actor, Airdrop, Call, World};

use super::{Cast, shared};

const MST: u64 = 1_000_000_000;
const USDT: u64 = 1_000_000;
/// The lots from which these came.
const FIGHTER: u64 = 1;
const DEFENDER: u64 = 2;
const LISTED: u64 = 3;
const OPEN_LOT: u64 = 4;

pub struct Players {
    world: World,
    actors: [Actor; 3],
}

impl Cast for Players {
    fn gather() -> Box<dyn Cast> {
        let world = World::default();
        Box::new(Self { actors: world.actors(), world })
    }

    fn chain(&self) -> &Chain {
        &self.world.chain
    }

    fn play(&self) {
        let Self { world, actors: [alice, bob, carol] } = self;
        world.commit_airdrop(self.airdrop().root()).ok();
        world.post_usdt_rate(250_000_000, RateLifetime::Fixed).ok();
        world.mst.give(bob.key(), 1_000_000 * MST);
        bob.fund_mining(1_000_000 * MST).ok();

        let [fighter, defender, listed] = [alice, bob, alice].map(Actor::hatch_card);
        alice.join(fighter, Willful).ok();
        bob.join(defender, Willful).ok();
        alice.list(listed, Listing { price: 400 * MST, min_usdt_proceeds: Some(95 * USDT) }).ok();
        carol.claim_airdrop(1, self.airdrop().proof(1)).ok();
        carol.with(Prop::SuperIncubator).incubate(carol.egg(0), Incubator::Super).ok();
        world.chain.advance(hours(6));

        world.open_lot(OPEN_LOT).ok();
        bob.bid(OPEN_LOT, 200 * MST).ok();
        alice.bid(OPEN_LOT, 250 * MST).ok();
        alice.challenge(fighter).ok();
        bob.with(Prop::HappyWater).drink(defender).ok();
        bob.leave(defender).ok();
        alice.buy_props(Prop::GeneralIncubator, 1).ok();
        world.reveal(fighter);
        shared::explain_a_pause(&world.game);
        shared::announce(&world.game, &world.settings(world.plan.tuning));
    }

    fn play_on(&self, note: &mut dyn FnMut(&str, u64)) {
        let Self { world, actors: [alice, bob, carol] } = self;
        let (fighter, defender) = (card(alice, FIGHTER), card(bob, DEFENDER));
        let draw = world.challenge(fighter).draw;
        let settled: FightSettled = world.settle_fight(fighter).ok().event();
        assert_eq!(settled.fight.unwrap().opponent_mint, defender);
        shared::repost_round(&world.game, &draw);
        world.finish_leaving(defender).ok();
        note("the fighter's attack", world.attack(fighter));
        note("the defender's attack", world.attack(defender));

        let hatched = world.hatch(carol.egg(0));
        assert_eq!(hatched.stats.sign, 12, "the first on the airdrop's list hatches a Dragon");
        note("the hatched card's grade", hatched.stats.grade as u64);
        note("the hatched card's attack", hatched.stats.attack_milli);
        bob.claim_airdrop(2, self.airdrop().proof(2)).ok();
        world.close_lot(OPEN_LOT).ok();
        alice.incubate(alice.egg(OPEN_LOT), Incubator::General).ok();
        alice.leave(fighter).ok();

        let listed = card(alice, LISTED);
        world.chain.mint(listed).open(carol.key());
        let offer = Offer { currency: Usdt, max_cost: 100 * USDT, min_attack_milli: 0 };
        carol.buy_card(listed, offer).ok();
        assert!(alice.holds(fighter) && bob.holds(defender) && carol.holds(listed));
        self.pay_everyone(note, [(alice, fighter), (bob, defender), (carol, hatched.mint)]);
        shared::apply(&world.game, fighter);
        shared::pause_again(&world.game);
    }
}

impl Players {
    fn airdrop(&self) -> Airdrop {
        let [_, bob, carol] = &self.actors;
        Airdrop::new([carol.key(), bob.key()])
    }

    fn pay_everyone(&self, note: &mut dyn FnMut(&str, u64), miners: [(&Actor, Pubkey); 3]) {
        let Self { world, actors: [alice, bob, carol] } = self;
        let gain = |actor: &Actor, call: Call| {
            let before = (actor.mst(), actor.usdt());
            call.ok();
            (actor.mst() - before.0, actor.usdt() - before.1)
        };
        assert_eq!(gain(bob, bob.claim_credit(Mst)), (200 * MST, 0), "the beaten bid");
        assert_eq!(gain(alice, alice.claim_credit(Usdt)), (0, 95 * USDT), "the sale, less 5%");

        world.chain.advance(hours(1));
        note("MST mined by the sold card", gain(alice, alice.claim_past_mining()).0);
        for (name, (actor, mint)) in ["Alice", "Bob", "Carol"].into_iter().zip(miners) {
            note(&format!("MST mined by {name}'s card"), gain(actor, actor.claim_mining(mint)).0);
            note(&format!("{name}'s lamports"), actor.wallet.lamports());
        }

        // Bids of 850, three hatches at 200, props for 1,105 and a fight's 10.
        let (revenue, fee) = (2_565 * MST, 5 * USDT);
        let withdraw = |currency, amount| world.withdraw_treasury(currency, amount, carol.key());
        assert_eq!(gain(carol, withdraw(Mst, world.books().mst.treasury)).0, revenue / 5 * 4);
        assert_eq!(gain(carol, withdraw(Usdt, world.books().usdt.treasury)).1, fee / 5 * 4);
        let vaults = [seeds::mst_vault(), seeds::usdt_vault()];
        let left = vaults.map(|vault| world.chain.tokens_in(vault));
        assert_eq!(left, [revenue / 5, fee / 5], "only the recycling fund is left");
    }
}

fn card(actor: &Actor, lot: u64) -> Pubkey {
    seeds::mint(&actor.egg(lot))
}
