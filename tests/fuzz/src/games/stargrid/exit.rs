//! Everyone leaves StarGrid.

use stargrid::Trust;
use trine_harness::days;
use trine_rules::stargrid::Element;

use super::{NOBODY, StarGrid};
use crate::play::Play;

pub fn settle_all(play: &mut Play<StarGrid>) {
    for (address, attack) in play.game.attacks.clone() {
        if play.must_expire(&attack.draw) {
            play.outwait(&attack.draw);
            play.must("expire_attack", play.game.world.expire_attack(attack.attacker));
        } else {
            let round = play.deliver(address, &attack.draw);
            play.must("settle_attack", play.game.world.settle_attack(attack.attacker, round));
        }
    }
    for (address, stake) in play.game.stakes.clone() {
        for index in stake.state.next_index()..stake.state.counters {
            play.must("mint_counter", play.game.world.mint_counter(address, index));
        }
    }
}

pub fn return_counters(play: &mut Play<StarGrid>) {
    play.game.stage.chain.advance(days(1));
    for counter in play.game.counters.clone().into_values().filter(|it| it.held_for != NOBODY) {
        let pilot = play.game.pilot(counter.held_for);
        play.game.stage.open(counter.mint, pilot.key());
        if pilot.counter_mint() == counter.mint {
            play.must("log_out", pilot.log_out());
        } else {
            play.must("reclaim_counter", pilot.reclaim(counter.mint));
        }
    }
    for (address, counter) in play.game.counters.clone() {
        let Some(draw) = counter.draw else { continue };
        let owner = play.game.stage.owner_of(counter.mint);
        if !play.is_abandoned() {
            let round = play.deliver(address, &draw);
            play.must("settle_role", play.game.world.settle_role(counter.mint, round));
        } else if play.game.stage.wallets.contains_key(&owner) {
            play.outwait(&draw);
            play.must("expire_role", play.game.pilot(owner).expire_role(counter.mint));
        }
    }
}

pub fn pay_all(play: &mut Play<StarGrid>) {
    play.game.stage.chain.advance(days(90));
    for player in play.game.players.clone().into_values() {
        let (wallet, pilot) = (player.wallet, play.game.pilot(player.wallet));
        for element in Element::ALL {
            let pool = pilot.world.pool(element);
            let earnings = player.state.earned[element] + player.state.maturing[element];
            let staked = play.game.staked(element, |stake| stake.depositor == wallet);
            let due = (pool.token.balance(wallet) + earnings, pool.lp.balance(wallet) + staked);
            [&pool.token, &pool.lp]
                .iter()
                .for_each(|mint| play.game.stage.open(mint.address, wallet));
            if earnings > 0 {
                play.must("withdraw", pilot.withdraw(element));
            }
            for (address, stake) in play.game.stakes.clone() {
                if (stake.depositor, stake.state.element) == (wallet, element) {
                    play.must("unstake_by_time", pilot.unstake_by_time(address));
                }
            }
            let has = (pool.token.balance(wallet), pool.lp.balance(wallet));
            assert!(has == due, "a wallet did not get its earnings and stakes");
        }
    }
    assert!(play.game.stakes.is_empty(), "a returned stake keeps its account, and so its rent");
}

/// Each record's payer gets the rent back, with no help from the other wallet.
pub fn close_trusts(play: &mut Play<StarGrid>) {
    for trust in play.game.trusts.clone().into_values() {
        let (pilot, other) = play.game.payer_and_other(&trust);
        if trust.state.later.by(Trust::side(pilot.key(), other)) {
            play.must("set_trust", pilot.set_trust(other, false));
        }
        play.game.stage.chain.advance(days(1));
        play.must("decline_trust", pilot.decline_trust(other));
    }
    assert!(play.game.trusts.is_empty(), "a trust record keeps its rent");
}
