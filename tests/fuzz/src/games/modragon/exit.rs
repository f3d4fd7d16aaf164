//! Everyone leaves MODragon.

use trine_rules::modragon::Habitat;

use super::{Modragon, is_stationed};
use crate::play::Play;
use crate::subject::{Call, Subject};

pub fn settle_all(play: &mut Play<Modragon>) {
    let keeper = play.game.world.game.keeper.clone();
    for (address, breeding) in play.game.breedings.clone() {
        let round = play.deliver(address, &breeding.draw);
        play.must("lay", Call::new(&keeper, play.game.world.lay(keeper.key(), address, round)));
    }
    for (address, egg) in play.game.creatures.clone() {
        if let Some(draw) = egg.draw {
            let round = play.deliver(address, &draw);
            play.must("hatch", Call::new(&keeper, play.game.world.hatch(egg.mint, round)));
        }
    }
}

/// A burned egg is nobody's, and holds nothing.
pub fn expire_all(play: &mut Play<Modragon>) {
    for (address, breeding) in play.game.breedings.clone() {
        play.outwait(&breeding.draw);
        let (game, owner) = (&play.game, breeding.owner);
        let expiry = game.world.expire_breeding(owner, address);
        play.must("expire_breeding", Call::new(&game.stage.wallets[&owner], expiry));
    }
    for egg in play.game.creatures.clone().into_values() {
        let (game, owner) = (&play.game, play.game.stage.owner_of(egg.mint));
        if let Some((draw, wallet)) = egg.draw.zip(game.stage.wallets.get(&owner)) {
            play.outwait(&draw);
            play.must("expire_hatch", Call::new(wallet, game.world.expire_hatch(owner, egg.mint)));
        }
    }
    assert!(play.game.breedings.is_empty(), "a breeding keeps its deposit");
}

pub fn empty_ranches(play: &mut Play<Modragon>) {
    play.game.stage.wait(play.game.deadlines().into_iter().max().unwrap_or_default());
    for creature in play.game.creatures.clone().into_values().filter(is_stationed) {
        let (game, owner) = (&play.game, creature.stationed_by);
        game.stage.open(creature.mint, owner);
        let recall = game.world.recall(owner, creature.mint);
        play.must("recall", Call::new(&game.stage.wallets[&owner], recall));
    }
    for player in play.game.players.clone().into_values() {
        let (owner, wallet) = (player.owner, play.game.stage.wallets[&player.owner].clone());
        for habitat in Habitat::ALL {
            let (stone, mined) =
                (play.game.stone(habitat), play.game.claimable(&player.ranch, habitat));
            let due = play.game.stage.mirror.balance(stone, owner) + mined;
            if mined > 0 {
                play.game.stage.open(stone, owner);
                play.must("claim", Call::new(&wallet, play.game.world.claim(owner, habitat)));
            }
            let has = play.game.stage.mirror.balance(stone, owner);
            assert!(has == due, "a wallet did not get the stones that it had mined");
        }
        play.must("close_player", Call::new(&wallet, play.game.world.close_player(owner)));
    }
}

pub fn empty_treasury(play: &mut Play<Modragon>) {
    let (game, authority) = (&play.game, play.game.stage.authority());
    if game.treasury() > 0 {
        let to = game.world.currency.open(authority.key());
        let withdrawal = game.world.withdraw_treasury(authority.key(), to, game.treasury());
        play.must("withdraw_treasury", Call::new(&authority, withdrawal));
    }
    assert!(play.game.treasury() == 0, "the studio could not empty its treasury");
}
