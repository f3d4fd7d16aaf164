use market::seeds;
use market_tests::{GAMES, Player, World};
use trine_harness::{Chain, Pubkey, days};
use trine_rules::market::{Books, CardWants, DragonWants, Game, Wants};
use trine_rules::modragon::Quality;

use super::Cast;

const PRICE: u64 = 1_000_000;
const DRAGONS: Game = Game::Modragon;

pub struct Players {
    world: World,
    players: [Player; 2],
}

impl Cast for Players {
    fn gather() -> Box<dyn Cast> {
        let world = World::default();
        Box::new(Self { players: world.players(), world })
    }

    fn chain(&self) -> &Chain {
        &self.world.chain
    }

    /// Leaves a listing and an offer in each of their two states.
    fn play(&self) {
        let Self { world, players: [alice, bob] } = self;
        let [sold, unsold, won] = [(); 3].map(|()| {
            let mint = alice.breeder.egg(Quality::Rare);
            world.modragon.hatch_when_due(mint).ok();
            mint
        });
        alice.list(sold, PRICE).ok();
        bob.buy(alice.listing(sold)).ok();
        alice.list(unsold, 2 * PRICE).ok();
        alice.accept(bob.offer_for(won, 3 * PRICE), won, 0).ok();
        let dragon = DragonWants { quality: Some(Quality::Rare), ..Default::default() };
        bob.offer(Wants::Dragon { dragon }, 4 * PRICE);
        bob.offer(Wants::Card { card: CardWants::default() }, 5 * PRICE);
    }

    fn play_on(&self, note: &mut dyn FnMut(&str, u64)) {
        let Self { world, players: [alice, bob] } = self;
        let [sold, unsold, won] = [0, 1, 2].map(|nonce| bought(alice, nonce));
        let [filled, open, for_a_card] = [0, 1, 2].map(|nonce| seeds::offer(&bob.key(), nonce));
        world.chain.advance(days(1));
        alice.claim_proceeds(alice.listing(sold)).ok();
        alice.delist(alice.listing(unsold)).ok();
        alice.accept(open, unsold, 0).ok();
        bob.claim_nft(filled, won).ok();
        bob.claim_nft(open, unsold).ok();
        bob.cancel(for_a_card).ok();
        assert!([sold, unsold, won].into_iter().all(|mint| bob.holds(mint)));

        let fees = world.books(DRAGONS).fees;
        note("the studio's fees", fees);
        world.withdraw_fees(DRAGONS, alice.key(), fees).ok();
        for game in GAMES {
            assert_eq!(world.books(game), Books::default());
            world.assert_solvent(game);
        }
        for (name, player) in [("Alice", alice), ("Bob", bob)] {
            note(&format!("{name}'s currency"), player.balance(DRAGONS));
            note(&format!("{name}'s MST"), player.balance(Game::Zodiac));
            note(&format!("{name}'s lamports"), player.wallet.lamports());
        }
    }
}

fn bought(player: &Player, nonce: u64) -> Pubkey {
    modragon::seeds::bought_mint(&player.key(), nonce)
}
