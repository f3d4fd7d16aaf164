//! The collection NFT, and refreshing a URI.

use anchor_spl::metadata::MasterEditionAccount;
use trine_common::SharedSettings;
use trine_harness::{Game, Sent, nft, swap_account};
use trine_rules::Refusal;
use zodiac::{CollectionCreated, UriRefreshed};

use crate::games::{Deployed, pre_fund};

fn create(game: &Game) -> Sent {
    game.keeper.send(&[game.create_collection(game.keeper.key())])
}

#[test]
fn anyone_creates_the_collection_once_even_at_pre_funded_addresses() {
    for Deployed { game, kind } in Deployed::each() {
        let (chain, mint) = (&game.chain, game.collection);
        pre_fund(chain, &game.create_collection(game.keeper.key()));
        assert_eq!(create(&game).event::<CollectionCreated>().mint, mint);

        let metadata = nft::metadata(chain, mint);
        assert_eq!((&*metadata.name, &*metadata.symbol), (kind.collection_name, kind.symbol));
        assert_eq!(metadata.uri, format!("https://studio.example/nft/{mint}.json"));
        assert_eq!((metadata.update_authority, metadata.collection_details), (game.config, None));
        let edition: MasterEditionAccount = chain.get(nft::edition_address(mint));
        assert_eq!((edition.max_supply, chain.mint(mint).supply()), (Some(0), 1));
        assert!(nft::is_held_by(chain, mint, game.config));
        create(&game).failed_with("already in use");
    }
}

#[test]
fn anyone_refreshes_a_uri_to_the_longest_base_and_nothing_else_changes() {
    for Deployed { game, kind } in Deployed::each() {
        create(&game).ok();
        let (mint, base_uri) = (game.collection, format!("https://{}/", "a".repeat(141)));
        let mut expected = nft::metadata(&game.chain, mint);
        expected.uri = format!("{base_uri}{mint}.json");
        let shared = SharedSettings { base_uri, ..game.shared_settings() };
        game.change_settings(&(kind.settings)().default, &shared);

        let event = game.keeper.send(&[game.refresh_uri(mint)]).event::<UriRefreshed>();
        assert_eq!((event.mint, &event.uri), (mint, &expected.uri));
        assert_eq!(nft::metadata(&game.chain, mint), expected);
    }
}

#[test]
fn a_copy_of_an_nft_is_not_refreshed() {
    for Deployed { game, .. } in Deployed::each() {
        create(&game).ok();
        let copy = nft::copy(&game.chain, game.collection, game.keeper.key());
        game.keeper.send(&[game.refresh_uri(copy)]).refused(Refusal::NotInCollection);

        let metadata = nft::metadata_address(game.collection);
        let forged = swap_account(
            game.refresh_uri(game.collection),
            metadata,
            game.chain.lookalike(metadata),
        );
        game.keeper.send(&[forged]).refused(Refusal::NotInCollection);
    }
}
