use trine_harness::branding;

use crate::prelude::*;

fn set_royalty(world: &World, bps: u16, recipient: Pubkey) {
    let branding = branding("", "", bps, recipient);
    world.modragon.game.change_branding(&world.modragon.config().settings, &branding);
    world.stargrid.game.change_branding(&world.stargrid.grid().settings, &branding);
}

#[test]
fn a_games_royalty_comes_out_of_the_proceeds_and_waits_for_its_recipient() {
    let world = World::default();
    let [alice, bob, artist] = world.players();
    set_royalty(&world, 250, artist.key());
    for kind in LISTABLE {
        let (game, (mint, listing)) = (kind.game(), listed(&alice, kind));
        artist.claim_royalties(game).refused(Refusal::NoRoyalties);
        let sale = Sale { price: PRICE, fee: 50_000, royalty: 25_000, proceeds: 925_000 };
        assert_eq!(bob.buy(listing).ok().event::<Sold>().sale, sale);
        let offer = alice.offer_for(mint, PRICE);
        assert_eq!(bob.accept(offer, mint, 925_000).ok().event::<Sold>().sale, sale);

        let (balance, config) = (artist.balance(game), trine_common::seeds::config(&zodiac::ID));
        let claim = artist.claim_royalties(game);
        bob.claim_royalties(game).refused(Refusal::NotRoyaltyRecipient);
        let theirs = trine_common::seeds::config(&world.stall(game).program);
        claim.swap(theirs, config).refused(Refusal::WrongGameAccount);
        claim.ok();
        assert_eq!(artist.balance(game), balance + 50_000);
        world.assert_solvent(game);
    }
}

#[test]
fn a_new_royalty_cuts_no_proceeds_that_a_seller_signed_for() {
    let world = World::default();
    let [alice, bob, artist] = world.players();
    let ((_, listing), mint) = (listed(&alice, Kind::Dragon), own(&alice, Kind::Dragon));
    let ask = Ask { kind: Kind::Dragon, price: PRICE, min_proceeds: 950_000 };
    let late = [alice.ask(mint, ask), alice.accept(bob.offer_for(mint, PRICE), mint, 950_000)];
    set_royalty(&world, 1_000, artist.key());
    for call in late {
        call.refused(Refusal::ProceedsBelowLimit);
    }
    assert_eq!(bob.buy(listing).ok().event::<Sold>().sale.proceeds, 950_000);
}

#[test]
fn royalties_that_outlast_their_setting_go_to_the_games_authority() {
    let world = World::default();
    let [alice, bob, artist] = world.players();
    set_royalty(&world, 1_000, artist.key());
    let (_, listing) = listed(&alice, Kind::Dragon);
    set_royalty(&world, 0, Pubkey::default());
    assert_eq!(bob.buy(listing).ok().event::<Sold>().sale.royalty, 100_000);

    artist.claim_royalties(DRAGONS).refused(Refusal::NotRoyaltyRecipient);
    let studio = world.trader(&world.chain.studio());
    world.currency(DRAGONS).open(studio.key());
    studio.claim_royalties(DRAGONS).ok();
    assert_eq!(studio.balance(DRAGONS), 100_000);
}
