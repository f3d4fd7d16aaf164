use modragon::{EggBought, EggLaid, seeds};
use modragon_tests::{Breeder, World};
use trine_harness::{Chain, Pubkey, days};
use trine_rules::modragon::{Habitat, Quality};

use super::{Cast, shared};

/// Of each egg in the standing sales, in base units.
const PRICE: u64 = 5_000_000;

pub struct Players {
    world: World,
    alice: Breeder,
    bob: Breeder,
}

impl Cast for Players {
    fn gather() -> Box<dyn Cast> {
        let world = World::default();
        Box::new(Self { alice: world.breeder(), bob: world.breeder(), world })
    }

    fn chain(&self) -> &Chain {
        &self.world.chain
    }

    fn play(&self) {
        let Self { world, alice, bob } = self;
        let purchases = [(alice, Quality::Rare), (alice, Quality::Rare), (bob, Quality::Legendary)];
        let [first, second, _] = purchases.map(|(breeder, quality)| {
            let mint = breeder.egg(quality);
            world.hatch_when_due(mint).ok();
            breeder.station(mint).ok();
            mint
        });
        world.chain.advance(days(2));
        alice.collect(world.dragon(first).habitat());
        alice.level_up(first, 5).ok();

        bob.egg(Quality::Epic);
        world.fulfil_lay(alice.pair(first, second));
        shared::explain_a_pause(&world.game);
        shared::announce(&world.game, &world.config().settings);
    }

    fn play_on(&self, note: &mut dyn FnMut(&str, u64)) {
        let Self { world, alice, bob } = self;
        let (keeper, studio) = (&world.game.keeper, world.chain.studio());
        let breeding = seeds::breeding(&bought(alice, 0), 0);
        let draw = world.breeding(breeding).draw;
        let lay = world.lay(keeper.key(), breeding, shared::posted_round(&world.game, &draw));
        let laid: EggLaid = keeper.send(&[lay]).event();
        shared::repost_round(&world.game, &draw);
        for (name, mint) in [("bred", laid.mint), ("bought", bought(bob, 1))] {
            world.hatch_when_due(mint).ok();
            let dragon = world.dragon(mint);
            note(&format!("the {name} dragon's quality"), dragon.quality as u64);
            note(&format!("the {name} dragon's potential"), dragon.potential.into());
            note(&format!("the {name} dragon's habitat"), dragon.habitat().index() as u64);
        }
        alice.star_up(bought(alice, 0)).ok();
        note("the grown dragon's ability", world.dragon(bought(alice, 0)).ability.into());
        assert_eq!(bob.ranch().bonus, 10, "the handbook's tier for one Legendary");

        self.leave(note, "Alice", alice, &[bought(alice, 0), bought(alice, 1)]);
        self.leave(note, "Bob", bob, &[bought(bob, 0)]);
        let sale = World::standing_sale(Quality::Common);
        let purchase = world.buy_egg(bob.key(), sale, 2, PRICE);
        assert!(bob.holds(bob.send(purchase).event::<EggBought>().mint));

        world.offer(Quality::Legendary, PRICE, 1).ok();
        note("Legendaries offered", world.genesis().supply.offered[4].into());
        let to = world.currency.open(studio.key());
        studio.send(&[world.close_sale(studio.key(), sale)]).ok();
        studio.send(&[world.withdraw_treasury(studio.key(), to, world.treasury())]).ok();
        note("the studio's takings", world.currency.balance(studio.key()));
        shared::apply(&world.game, laid.mint);
        shared::pause_again(&world.game);
    }
}

impl Players {
    /// Recalls every dragon, claims every stone and closes the player's accounts.
    fn leave(&self, note: &mut dyn FnMut(&str, u64), name: &str, who: &Breeder, mints: &[Pubkey]) {
        for &mint in mints {
            who.recall(mint).ok();
            assert!(who.holds(mint));
        }
        let (mines, now) = (self.world.mines(), self.world.chain.now());
        let scale = self.world.config().setup.constants.time_scale;
        for habitat in Habitat::ALL {
            if who.ranch().claimable(habitat, &mines, now, scale) > 0 {
                who.claim(habitat).ok();
            }
            note(&format!("{name}'s {habitat:?} stones"), who.stones(habitat));
        }
        who.close_player().ok();
        note(&format!("{name}'s lamports"), who.wallet.lamports());
    }
}

fn bought(breeder: &Breeder, nonce: u64) -> Pubkey {
    seeds::bought_mint(&breeder.key(), nonce)
}
