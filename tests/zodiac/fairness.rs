//! The window between a round becoming public and its fight being settled.

use crate::prelude::*;

const SEATED: usize = 5;

/// Five seated cards that may all leave, and one in a wallet. The first two have challenged, and
/// their round is public. The fifth is shielded.
struct Window {
    world: World,
    cards: Vec<(Actor, Pubkey)>,
}

impl Window {
    fn open(seed: u64) -> Self {
        let mut plan = Plan::default();
        plan.options.seed = seed;
        let world = World::new(plan);
        // Rats at the ceiling of 600, and dragons that one drink takes out of the Primary field.
        let (rat, dragon) = (stats(1, Grade::Gold, 600), stats(12, Grade::Gold, 995));
        let player = |stats| {
            let actor = world.actor();
            actor.with(Prop::HappyWater).buy_props(Prop::WarFreeCard, 2).ok();
            let mint = actor.card_with(stats);
            (actor, mint)
        };
        let cards = Vec::from([rat, dragon, dragon, rat, dragon, dragon].map(player));
        for (actor, mint) in &cards[..SEATED] {
            actor.join(*mint, Primary).ok();
        }
        cards[4].0.shield(cards[4].1).ok();
        world.chain.advance(hours(6));
        for (actor, mint) in &cards[..2] {
            actor.challenge(*mint).ok();
        }
        world.reveal(cards[1].1);
        Self { world, cards }
    }

    /// Every action that can touch a seat, for one card.
    fn actions(&self, index: usize) -> [Box<dyn Fn() -> Call + '_>; 9] {
        let (world, (actor, mint)) = (&self.world, &self.cards[index]);
        [
            Box::new(move || actor.join(*mint, Primary)),
            Box::new(move || actor.shield(*mint)),
            Box::new(move || actor.upgrade(*mint, u64::MAX)),
            Box::new(move || actor.drink(*mint)),
            Box::new(move || world.apply_boosts(*mint)),
            Box::new(move || actor.challenge(*mint)),
            Box::new(move || actor.shield(*mint)),
            Box::new(move || actor.leave(*mint)),
            Box::new(move || world.finish_leaving(*mint)),
        ]
    }

    /// Tries the chosen actions on every card, and counts how many of each went through.
    fn meddle(&self, chosen: &[usize], accepted: &mut [usize; 9]) {
        for index in 0..self.cards.len() {
            let actions = self.actions(index);
            for &action in chosen {
                accepted[action] += usize::from(actions[action]().send().result.is_ok());
            }
        }
    }

    fn settle(&self, index: usize) -> events::Fight {
        self.world.fight(self.cards[index].1).fight.unwrap()
    }
}

#[test]
fn no_action_in_the_window_changes_an_opponent_or_a_winner() {
    let mut accepted = [0; 9];
    for seed in 0..2 {
        let untouched = Window::open(seed);
        let expected = [untouched.settle(0), untouched.settle(1)];
        // Exits and challenges rule each other out, so they get separate runs.
        for chosen in [&[0, 1, 2, 3, 4, 5, 6][..], &[3, 2, 4, 7, 8, 0]] {
            let window = Window::open(seed);
            let (world, second) = (&window.world, window.cards[1].1);
            window.meddle(chosen, &mut accepted);
            world.settle_fight(second).refused(Error::EarlierFightsPending);
            for (_, mint) in &window.cards[1..] {
                let forced = world.settle_against(window.cards[0].1, Some(*mint));
                if *mint != expected[0].opponent_mint {
                    forced.refused(Error::WrongOpponent);
                }
            }
            assert_eq!(window.settle(0), expected[0]);

            // Past every cooldown, so that the first challenger can act again too.
            world.chain.advance(days(2));
            window.meddle(chosen, &mut accepted);
            assert_eq!(window.settle(1), expected[1]);
            window.meddle(&[4, 8], &mut accepted);
            world.assert_solvent();
        }
    }
    assert!(!accepted.contains(&0), "every kind of action must have gone through: {accepted:?}");
}

#[test]
fn a_fight_that_is_rolled_back_ends_the_same_way() {
    let expected = Window::open(0).settle(0);
    let window = Window::open(0);
    let (world, (alice, mint)) = (&window.world, &window.cards[0]);
    let calls = [world.settle_fight(*mint), alice.challenge(*mint)];
    let mst = alice.mst();
    alice.wallet.send(&calls.map(|call| call.instruction)).refused(Error::Cooling);
    assert_eq!((window.settle(0), alice.mst(), alice.purse().credit_mst), (expected, mst, 0));
}

#[test]
fn a_seat_that_is_vacated_and_taken_again_is_not_drawn_by_an_older_challenge() {
    let world = World::default();
    let [alice, bob, carol] = world.actors();
    let c = carol.dragon(100);
    let [a, b] = seat(Willful, [(&alice, 100), (&bob, 100)]);
    world.chain.advance(hours(6));
    bob.leave(b).ok();
    alice.challenge(a).ok();
    world.reveal(a);
    assert_eq!(carol.join(c, Willful).ok().event::<events::FieldJoined>().seat, 1);
    assert_eq!(world.fight(a).fight, None);
}

#[test]
fn a_boost_counts_in_the_next_challenge_whether_or_not_anyone_applied_it() {
    let fight = |apply: bool| {
        let world = World::default();
        let [alice, bob] = world.actors();
        let [a, b] = seat(Willful, [(&alice, 100), (&bob, 7_200)]);
        bob.with(Prop::WarFreeCard).shield(b).ok();
        alice.challenge(a).ok();
        bob.upgrade(b, u64::MAX).ok();
        bob.with(Prop::HappyWater).drink(b).ok();
        bob.challenge(b).ok();
        world.apply_boosts(b).refused(Error::EarlierFightsPending);
        world.chain.advance(days(1));
        bob.with(Prop::HappyWater).drink(b).refused(Error::DrinkWaiting);

        assert_eq!(world.fight(a).fight, None);
        assert_eq!(world.attack(b), 7_200_000);
        if apply {
            world.apply_boosts(b).ok();
        }
        world.fight(b).fight.unwrap()
    };
    let (applied, left) = (fight(true), fight(false));
    assert_eq!(applied, left);
    assert_eq!(left.duel.challenger_before, Stats { level: 2, ..stats(12, Grade::Gold, 7_272) });
}

#[test]
fn exits_drinks_and_upgrades_go_through_in_a_field_that_is_never_idle() {
    let world = World::default();
    let [alice, bob, rivals] = world.actors();
    let attackers = seat(Willful, [(&rivals, 100); 4]);
    let [a, b] = seat(Willful, [(&alice, 2_000), (&bob, 2_000)]);
    bob.with(Prop::WarFreeCard).shield(b).ok();
    world.chain.advance(hours(6));

    // Each step makes a new challenge before it settles the oldest.
    rivals.challenge(attackers[0]).ok();
    let step = |oldest: usize| {
        rivals.challenge(attackers[oldest + 1]).ok();
        let fight = world.fight(attackers[oldest]).fight;
        let field = world.field(Willful);
        assert!(field.settled < field.challenges);
        fight.map(|fight| fight.opponent_mint)
    };

    alice.leave(a).ok();
    bob.with(Prop::HappyWater).drink(b).ok();
    for level in 1..=8 {
        assert_eq!(
            bob.upgrade(b, u64::MAX).ok().event::<events::CardUpgraded>().cost,
            level * 2_400 * MST
        );
    }
    bob.upgrade(b, u64::MAX).refused(Error::TopLevel);
    world.finish_leaving(a).refused(Error::EarlierFightsPending);
    alice.with(Prop::HappyWater).with(Prop::WarFreeCard);
    for call in [
        alice.leave(a),
        alice.challenge(a),
        alice.drink(a),
        alice.shield(a),
        alice.upgrade(a, u64::MAX),
    ] {
        call.refused(Error::CardLeaving);
    }

    assert_eq!(step(0), Some(a), "an exit does not escape a challenge made before it");
    assert_eq!(step(1), None, "but it does escape every later one");
    // Whatever its owner has done to the card's token account, anyone can open it and finish.
    world.chain.mint(a).close(&alice.wallet);
    world.chain.mint(a).open(alice.key());
    world.finish_leaving(a).ok();
    world.apply_boosts(b).ok();
    assert!(alice.holds(a));
    assert_eq!(world.card(b).stats, Stats { level: 9, ..stats(12, Grade::Gold, 2_020) });
    world.assert_solvent();
}
