//! Everyone leaves the market. Those with a frozen account go last, and hold nobody up.

use market_tests::GAMES;
use trine_harness::Pubkey;
use trine_rules::market::{Books, Game};

use super::{Market, checks};
use crate::play::Play;
use crate::shared::pockets;

pub fn leave(play: &mut Play<Market>) {
    let frozen = Vec::from_iter(pockets(&play.game.stage).filter(|(_, it)| it.frozen));
    let (stuck, free): (Vec<Pubkey>, _) = (play.game.players.keys())
        .partition(|&&wallet| frozen.iter().any(|(_, account)| account.owner == wallet));
    for wallet in free {
        withdraw(play, wallet);
    }
    play.thaw_players();
    for wallet in stuck {
        withdraw(play, wallet);
    }
    assert!(play.game.listings.is_empty() && play.game.offers.is_empty(), "an order is left");
    if !play.is_abandoned() {
        GAMES.into_iter().for_each(|game| empty_stall(play, game));
    }
}

fn withdraw(play: &mut Play<Market>, wallet: Pubkey) {
    let market = &play.game;
    let trader =
        GAMES.map(|game| market.with_till(&market.players[&wallet], game))[0].trader.clone();
    let mut due = GAMES.map(|game| trader.balance(game));
    let mut nfts = Vec::new();
    for (address, listing) in play.game.listings.clone() {
        match listing.state.sold {
            _ if listing.seller != wallet => {}
            true => {
                due[listing.state.kind.game() as usize] += checks::proceeds(&listing);
                play.must("claim_proceeds", trader.claim_proceeds(address));
            }
            false => {
                nfts.push(listing.mint);
                play.must("delist", trader.delist(address));
            }
        }
    }
    for (address, offer) in play.game.offers.clone() {
        match offer.state.filled {
            _ if offer.buyer != wallet => {}
            true => {
                nfts.push(offer.mint);
                play.must("claim_nft", trader.claim_nft(address, offer.mint));
            }
            false => {
                due[offer.state.wants.kind().game() as usize] += offer.state.price;
                play.must("cancel_offer", trader.cancel(address));
            }
        }
    }
    assert!(GAMES.map(|game| trader.balance(game)) == due, "a wallet did not get its tokens back");
    assert!(nfts.into_iter().all(|mint| trader.holds(mint)), "a wallet did not get an NFT back");
}

fn empty_stall(play: &mut Play<Market>, game: Game) {
    let (world, stage) = (play.game.world.clone(), &play.game.stage);
    let (Books { fees, royalties, .. }, authority) = (world.books(game), stage.authority());
    let royalty = play.game.dragons_config().branding.royalty();
    let recipient = royalty.map_or(stage.chain.studio(), |it| stage.wallets[&it.recipient].clone());
    if fees > 0 {
        world.currency(game).open(authority.key());
        let withdrawal = world.withdraw_fees(game, authority.key(), fees);
        play.must("withdraw_fees", withdrawal.signed_by(&authority));
    }
    if royalties > 0 {
        world.currency(game).open(recipient.key());
        play.must("claim_royalties", world.trader(&recipient).claim_royalties(game));
    }
    assert!(world.books(game) == Books::default(), "the studio could not empty a stall");
}
