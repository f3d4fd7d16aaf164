//! The collection's name and symbol, the royalty, and bringing NFTs up to date with them.

use anchor_lang::error::ErrorCode;
use anchor_spl::metadata::mpl_token_metadata::instructions::SignMetadata;
use trine_common::{Branding, SharedSettings};
use trine_harness::{Pubkey, Sent, branding, hours, nft, swap_account};
use trine_rules::Refusal;
use zodiac::{BrandingAnnounced, BrandingApplied, NftRefreshed};

use crate::games::{Deployed, unsigned};

const ARTIST: Pubkey = Pubkey::new_from_array([7; 32]);

fn wyrms() -> Branding {
    branding("Wyrms of Ærth", "WYRM", 250, ARTIST)
}

impl Deployed {
    fn create_collection(&self) {
        let keeper = &self.game.keeper;
        keeper.send(&[self.game.create_collection(keeper.key())]).ok();
    }

    fn announce_defaults(&self) {
        let (game, studio) = (&self.game, self.game.chain.studio());
        let (settings, shared) = ((self.kind.settings)().default, game.shared_settings());
        studio.send(&[game.announce_settings(studio.key(), &settings, &shared)]).ok();
    }

    fn announce_branding(&self, branding: &Branding) -> Sent {
        let studio = self.game.chain.studio();
        studio.send(&[self.game.announce_branding(studio.key(), branding)])
    }

    fn apply_announced(&self) -> Sent {
        self.game.keeper.send(&[self.game.apply_settings(self.game.chain.studio().key())])
    }

    /// Changes the branding, and refreshes the collection's NFT.
    fn rebrand(&self, branding: &Branding) -> Sent {
        self.game.change_branding(&(self.kind.settings)().default, branding);
        self.game.keeper.send(&[self.game.refresh_nft(self.game.collection)])
    }

    /// The collection's royalty, and each creator with its share.
    fn royalty(&self) -> (u16, Vec<(Pubkey, u8)>) {
        let metadata = nft::metadata(&self.game.chain, self.game.collection);
        let creators = metadata.creators.into_iter().flatten();
        (metadata.seller_fee_basis_points, creators.map(|it| (it.address, it.share)).collect())
    }

    fn title(&self) -> [String; 2] {
        let metadata = nft::metadata(&self.game.chain, self.game.collection);
        [metadata.name, metadata.symbol]
    }
}

#[test]
fn only_the_authority_brands_at_once_and_only_before_the_collection_exists() {
    for deployed in Deployed::each() {
        let (game, studio) = (&deployed.game, deployed.game.chain.studio());
        let call = game.initialize_branding(studio.key(), &wyrms());
        let by_keeper = game.initialize_branding(game.keeper.key(), &wyrms());
        game.keeper.send(&[by_keeper]).refused(Refusal::NotAuthority);
        game.keeper.send(&[unsigned(call.clone())]).refused(ErrorCode::AccountNotSigner);
        assert_eq!(studio.send(&[call]).event::<BrandingApplied>().branding, wyrms());

        deployed.create_collection();
        assert_eq!(deployed.title(), ["Wyrms of Ærth", "WYRM"]);
        assert_eq!(deployed.royalty(), (250, vec![(ARTIST, 100)]));
        let again = game.initialize_branding(studio.key(), &Branding::default());
        let elsewhere = swap_account(again.clone(), game.collection, ARTIST);
        studio.send(&[again]).refused(Refusal::CollectionExists);
        studio.send(&[elsewhere]).refused(Refusal::WrongAddress);
    }
}

#[test]
fn a_royalty_starts_at_zero_and_changes_only_after_the_whole_delay() {
    for deployed in Deployed::each() {
        let (game, chain) = (&deployed.game, &deployed.game.chain);
        let refresh = || game.keeper.send(&[game.refresh_nft(game.collection)]);
        deployed.create_collection();
        deployed.announce_branding(&wyrms()).refused(ErrorCode::AccountNotInitialized);
        deployed.announce_defaults();
        let by_keeper = game.announce_branding(game.keeper.key(), &wyrms());
        game.keeper.send(&[by_keeper]).refused(Refusal::NotAuthority);

        // Adding it to a change that is due starts the delay again.
        chain.advance(hours(24));
        let announced = deployed.announce_branding(&wyrms()).event::<BrandingAnnounced>();
        assert_eq!(announced.applies_at, chain.now() + hours(24));
        chain.advance_to(announced.applies_at - 1);
        deployed.apply_announced().refused(Refusal::SettingsNotDue);
        refresh().ok();
        assert_eq!(deployed.royalty(), (0, vec![]));

        chain.advance(1);
        assert_eq!(deployed.apply_announced().event::<BrandingApplied>().branding, wyrms());
        assert_eq!(refresh().event::<NftRefreshed>().name, "Wyrms of Ærth");
        assert_eq!(deployed.title(), ["Wyrms of Ærth", "WYRM"]);
        assert_eq!(deployed.royalty(), (250, vec![(ARTIST, 100)]));

        deployed.rebrand(&Branding::default()).ok();
        assert_eq!(deployed.title(), [deployed.kind.collection_name, deployed.kind.symbol]);
        assert_eq!(deployed.royalty(), (0, vec![]));
    }
}

#[test]
fn a_plain_announcement_keeps_the_branding_in_force_and_drops_a_pending_one() {
    for deployed in Deployed::each() {
        let game = &deployed.game;
        deployed.create_collection();
        deployed.rebrand(&wyrms()).ok();
        deployed.announce_defaults();
        deployed.announce_branding(&branding("Other", "OTHER", 1_000, ARTIST)).ok();

        let base_uri = format!("https://{}/", "a".repeat(141));
        let shared = SharedSettings { base_uri: base_uri.clone(), ..game.shared_settings() };
        game.change_settings(&(deployed.kind.settings)().default, &shared);
        let event = game.keeper.send(&[game.refresh_nft(game.collection)]).event::<NftRefreshed>();
        assert_eq!(event.uri, format!("{base_uri}{}.json", game.collection));
        assert_eq!(deployed.title(), ["Wyrms of Ærth", "WYRM"]);
        assert_eq!(deployed.royalty(), (250, vec![(ARTIST, 100)]));
    }
}

#[test]
fn a_branding_out_of_bounds_is_refused_by_name() {
    let mut not_utf8 = wyrms();
    not_utf8.collection_name[0] = 0xff;
    let refused = [
        (branding("", "", 1_001, ARTIST), Refusal::RoyaltyOutOfBounds),
        (branding("", "", 1, Pubkey::default()), Refusal::RoyaltyNeedsRecipient),
        (branding("Two\nlines", "", 0, ARTIST), Refusal::BadCollectionName),
        (branding("\0Hidden", "", 0, ARTIST), Refusal::BadCollectionName),
        (not_utf8, Refusal::BadCollectionName),
        (branding("", "A B", 0, ARTIST), Refusal::BadCollectionSymbol),
    ];
    for deployed in Deployed::each() {
        let (game, studio) = (&deployed.game, deployed.game.chain.studio());
        deployed.announce_defaults();
        for (branding, refusal) in &refused {
            studio.send(&[game.initialize_branding(studio.key(), branding)]).refused(*refusal);
            deployed.announce_branding(branding).refused(*refusal);
        }
        deployed.create_collection();
        let (name, symbol) = ("n".repeat(32), "S".repeat(10));
        deployed.rebrand(&branding(&name, &symbol, 1_000, ARTIST)).ok();
        assert_eq!((deployed.title(), deployed.royalty().0), ([name, symbol], 1_000));
    }
}

#[test]
fn a_recipient_who_signs_the_metadata_blocks_no_refresh_and_keeps_no_royalty() {
    for deployed in Deployed::each() {
        let (game, first) = (&deployed.game, deployed.game.chain.wallet());
        deployed.create_collection();
        deployed.rebrand(&branding("", "", 500, first.key())).ok();
        let metadata = nft::metadata_address(game.collection);
        first.send(&[SignMetadata { metadata, creator: first.key() }.instruction()]).ok();

        deployed.rebrand(&branding("", "", 400, first.key())).ok();
        assert_eq!(deployed.royalty(), (400, vec![(first.key(), 100)]));
        deployed.rebrand(&wyrms()).ok();
        assert_eq!(deployed.royalty(), (250, vec![(ARTIST, 100), (first.key(), 0)]));
        deployed.rebrand(&Branding::default()).ok();
        assert_eq!(deployed.royalty().0, 0);
    }
}

#[test]
fn a_copy_of_an_nft_is_not_rebranded() {
    for deployed in Deployed::each() {
        let game = &deployed.game;
        deployed.create_collection();
        let copy = nft::copy(&game.chain, game.collection, game.keeper.key());
        game.keeper.send(&[game.refresh_nft(copy)]).refused(Refusal::NotInCollection);
    }
}
