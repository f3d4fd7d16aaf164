//! Everyone leaves Zodiac.

use trine_beacon::Binding;
use trine_harness::{Pubkey, days};
use trine_rules::zodiac::card::{CardState, Place};
use zodiac::seeds;

use super::Zodiac;
use super::money::CURRENCIES;
use crate::play::Play;

/// Ends every lot that has a bid, every egg and every challenge.
pub fn settle_all(play: &mut Play<Zodiac>) {
    for lot in play.game.lots.clone().into_values().filter(|lot| lot.bidding.has_bid()) {
        play.game.stage.wait(lot.bidding.closes_at);
        play.must("close_lot", play.game.world.close_lot(lot.number));
    }
    for (address, egg) in play.game.eggs.clone() {
        let owner = play.game.actor(&play.game.stage.wallets[&egg.owner]);
        match egg.incubation.map(|incubation| incubation.draw) {
            None => play.must("discard_egg", owner.discard_egg(address)),
            Some(draw) if play.must_expire(&draw) => {
                play.outwait(&draw);
                play.must("expire_egg", owner.expire_egg(address));
            }
            Some(draw) => {
                play.deliver(address, &draw);
                play.must("hatch_egg", play.game.world.hatch_egg(address));
            }
        }
    }
    let mut challenges = Vec::from_iter(play.game.challenges.clone());
    challenges.sort_by_key(|(_, challenge)| challenge.bout.number);
    for (address, challenge) in challenges {
        let (draw, mint) = (challenge.draw, challenge.mint);
        if !matches!(draw.binding, Binding::Revealed { .. }) {
            if play.must_expire(&draw) {
                play.outwait(&draw);
                play.must("expire_fight", play.game.world.expire_fight(mint));
                continue;
            }
            play.deliver(address, &draw);
        }
        play.must("settle_fight", play.game.world.settle_fight(mint));
    }
    assert!(play.game.eggs.is_empty() && play.game.challenges.is_empty(), "a deposit is left");
}

pub fn return_cards(play: &mut Play<Zodiac>) {
    play.game.stage.chain.advance(days(1));
    for card in play.game.cards.clone().into_values() {
        let (game, mint) = (&play.game, card.mint);
        let Some(owner) = game.stage.wallets.get(&game.stage.owner_of(mint)) else {
            play.must("retire_card", game.world.retire_card(mint));
            continue;
        };
        game.stage.open(mint, owner.key());
        match card.state.place {
            Place::Wallet => {}
            Place::Market { .. } => play.must("delist_card", game.actor(owner).delist(mint)),
            Place::Field { seating } if seating.leaving_from.is_some() => {
                play.must("finish_leaving", game.world.finish_leaving(mint));
            }
            Place::Field { .. } => play.must("leave_field", game.actor(owner).leave(mint)),
        }
    }
}

/// The mining vault gets what the books say that it owes, and no more.
pub fn pay_all(play: &mut Play<Zodiac>) {
    let (game, vault) = (&play.game, seeds::mining_vault());
    let (mine, terms, now) = (game.ledger.books.mine, *game.terms(), game.stage.now());
    let short = mine.owed(&terms, now).unwrap().saturating_sub(game.stage.mirror.tokens_in(vault));
    // The vault's funder is outside the game, and is no step of a player's way out.
    let funding = game.minting(vault, short);
    funding.wallet.send(&funding.instructions).ok();
    play.game.memory.forget_mining_funds();

    for wallet in play.game.stage.wallets.clone().into_values() {
        let (game, key) = (&play.game, wallet.key());
        game.stage.currencies.iter().for_each(|token| game.stage.open(token.address, key));
        let (actor, purse) = (game.actor(&wallet), game.player(key).map(|player| player.purse));
        let purse = purse.unwrap_or_default();
        let mined = |state: &CardState| mine.rewards_of(state, &terms, now).unwrap();
        let cards = game.cards.values().filter(|card| game.stage.owner_of(card.mint) == key);
        let cards: Vec<(Pubkey, u64)> = cards.map(|card| (card.mint, mined(&card.state))).collect();
        let rewards = purse.mining_owed + cards.iter().map(|(_, mined)| mined).sum::<u64>();
        let due = (actor.mst() + purse.credit_mst + rewards, actor.usdt() + purse.credit_usdt);

        for (mint, _) in cards.into_iter().filter(|(_, mined)| *mined > 0) {
            play.must("claim_mining", actor.claim_mining(mint));
        }
        if purse.mining_owed > 0 {
            play.must("claim_past_mining", actor.claim_past_mining());
        }
        for (currency, credit) in CURRENCIES.into_iter().zip([purse.credit_mst, purse.credit_usdt])
        {
            if credit > 0 {
                play.must("claim_credit", actor.claim_credit(currency));
            }
        }
        assert!((actor.mst(), actor.usdt()) == due, "a wallet did not get what it was owed");
        let deposits = play.game.player(key).map_or(0, |player| player.credit_lamports);
        assert!(deposits == 0, "a wallet did not get its deposits back");
    }
    for funds in [play.game.ledger.books.mst, play.game.ledger.books.usdt] {
        assert!(funds.credits == 0 && funds.held == 0, "{funds:?} has something of a player's");
    }
}

pub fn empty_treasury(play: &mut Play<Zodiac>) {
    for currency in CURRENCIES {
        let (game, amount) = (&play.game, play.game.treasury(currency));
        let to = *game.stage.wallets.keys().next().expect("a wallet");
        if amount > 0 {
            let withdrawal = game.world.withdraw_treasury(currency, amount, to);
            play.must("withdraw_treasury", game.stage.as_authority(withdrawal));
        }
    }
    for funds in [play.game.ledger.books.mst, play.game.ledger.books.usdt] {
        assert!(funds.owed() == Ok(funds.recycling), "{funds:?} is more than the recycling fund");
    }
}
