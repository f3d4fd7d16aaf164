//! Wrong signers, other players' accounts and lookalikes, across every instruction.

use trine_harness::{Instruction, Wallet};

use crate::prelude::*;

struct Scene {
    world: World,
    alice: Breeder,
    bob: Breeder,
    /// Alice's stationed dragons. The first is at its level cap.
    miners: [Pubkey; 2],
    /// In Alice's wallet.
    idle: Pubkey,
    /// Alice's, and ready to hatch.
    egg: Pubkey,
    /// Alice's, and ready to lay.
    breeding: Pubkey,
}

impl Scene {
    fn new() -> Self {
        let world = World::default();
        let (alice, bob) = (world.breeder(), world.breeder());
        let miners = [alice.miner(&[Fire]), alice.miner(&[Fire])];
        let (idle, egg) = (alice.dragon(&[Fire]), alice.egg(Common));
        let breeding = alice.pair(miners[0], miners[1]);
        bob.miner(&[Fire]);
        world.chain.advance(days(2));
        alice.claim(Habitat::Fire).ok();
        bob.claim(Habitat::Fire).ok();
        alice.level_up(miners[0], 5).ok();
        world.chain.advance(days(1));
        Self { world, alice, bob, miners, idle, egg, breeding }
    }

    /// What Alice could send, each one by itself or all in this order.
    fn alices_calls(&self) -> Vec<Instruction> {
        let (world, me, [a, b]) = (&self.world, self.alice.key(), self.miners);
        let spare = self.alice.miner(&[Fire]);
        vec![
            world.buy_egg(me, World::standing_sale(Common), 99, ANY_PRICE),
            world.open_player(me),
            world.level_up(me, self.idle, 2, ANY_PRICE),
            world.station(me, self.idle),
            world.recall(me, spare),
            world.claim(me, Habitat::Fire),
            world.level_up(me, b, 2, ANY_PRICE),
            world.star_up(me, a, ANY_PRICE),
            world.breed(me, a, b, ANY_PRICE),
            world.lay(me, self.breeding, world.fulfil_lay(self.breeding)),
            world.hatch(self.egg, world.fulfil_hatch(self.egg)),
            world.sync_habitats(),
            world.label_stone(me, Habitat::Fire),
        ]
    }

    /// Every instruction of the game, with the wallet that can send it.
    fn all_calls(&self) -> Vec<(Wallet, Instruction)> {
        let (world, studio, carol) = (&self.world, self.world.chain.studio(), self.world.breeder());
        let by_studio = [
            world.open_sale(studio.key(), Rare, 1, 1),
            world.close_sale(studio.key(), World::standing_sale(Epic)),
            world.withdraw_treasury(studio.key(), world.currency.open(studio.key()), 1),
        ];
        let by_alice =
            self.alices_calls().into_iter().map(|call| (self.alice.wallet.clone(), call));
        let by_carol = (carol.wallet.clone(), world.close_player(carol.key()));
        let dave = world.breeder();
        let (egg, breeding) =
            (dave.egg(Common), dave.pair(dave.miner(&[Wood]), dave.miner(&[Wood])));
        world.chain.advance(days(32));
        let by_dave =
            [world.expire_hatch(dave.key(), egg), world.expire_breeding(dave.key(), breeding)];
        by_alice
            .chain(by_studio.map(|call| (studio.clone(), call)))
            .chain([by_carol])
            .chain(by_dave.map(|call| (dave.wallet.clone(), call)))
            .collect()
    }
}

#[test]
fn no_instruction_goes_through_without_its_signature() {
    let scene = Scene::new();
    for (signer, call) in scene.all_calls() {
        if call.accounts.iter().any(|meta| meta.is_signer) {
            let mut unsigned = call.clone();
            unsigned.accounts.iter_mut().for_each(|meta| meta.is_signer = false);
            scene.bob.send(unsigned).refused(ErrorCode::AccountNotSigner);
        }
        signer.send(&[call]).ok();
    }
}

#[test]
fn a_byte_for_byte_copy_of_any_game_account_is_refused() {
    let scene = Scene::new();
    let (chain, mut copies) = (&scene.world.chain, 0);
    for (signer, call) in scene.all_calls() {
        let ours = |address: &Pubkey| {
            chain.account(*address).is_some_and(|account| account.owner == modragon::ID)
        };
        for address in call.accounts.iter().map(|meta| meta.pubkey).filter(ours) {
            let sent =
                signer.send(&[swap_account(call.clone(), address, chain.lookalike(address))]);
            // Only `open_player` derives an address before it reads the account.
            let derives = call == scene.world.open_player(signer.key());
            sent.refused(if derives {
                ErrorCode::ConstraintSeeds
            } else {
                ErrorCode::AccountOwnedByWrongProgram
            });
            copies += 1;
        }
        signer.send(&[call]).ok();
    }
    assert!(copies > 45, "only {copies} accounts were tried");
}

#[test]
fn another_wallet_cannot_use_a_players_accounts() {
    let Scene { world, alice, bob, miners: [a, b], idle, .. } = Scene::new();
    let (me, her) = (bob.key(), alice.key());
    for call in [
        world.station(her, idle),
        world.recall(her, a),
        world.claim(her, Habitat::Fire),
        world.level_up(her, b, 2, ANY_PRICE),
        world.star_up(her, a, ANY_PRICE),
        world.breed(her, a, b, ANY_PRICE),
        world.close_player(her),
    ] {
        bob.send(swap_account(call, her, me)).refused(Error::NotYourRanch);
    }
    let own = bob.miner(&[Water]);
    for call in
        [world.station(me, bob.dragon(&[Wood])), world.recall(me, own), world.close_player(me)]
    {
        bob.send(swap_account(call, seeds::handbook(&me), seeds::handbook(&her)))
            .refused(Error::NotYourRanch);
    }
}

#[test]
fn another_wallet_cannot_use_a_players_dragons_or_tokens() {
    let Scene { world, alice, bob, miners: [a, b], idle, .. } = Scene::new();
    let (me, her, stone) = (bob.key(), alice.key(), world.stone(Habitat::Fire));
    world.chain.mint(a).open(me);
    bob.recall(a).refused(Error::NotStationedByYou);
    bob.star_up(a).refused(Error::NotStationedByYou);
    bob.breed(a, b).refused(Error::NotStationedByYou);
    for call in [world.station(me, idle), world.level_up(me, idle, 2, ANY_PRICE)] {
        bob.send(swap_account(call, nft::token_address(idle, me), nft::token_address(idle, her)))
            .refused(Error::NotNftHolder);
    }

    let owner_mismatch = "custom program error: 0x4";
    let buy = world.buy_egg(me, World::standing_sale(Common), 99, ANY_PRICE);
    bob.send(swap_account(buy, world.currency.account(me), world.currency.account(her)))
        .failed_with(owner_mismatch);
    let level = world.level_up(me, bob.dragon(&[Fire]), 2, ANY_PRICE);
    bob.send(swap_account(level, stone.account(me), stone.account(her)))
        .failed_with(owner_mismatch);

    let (claim, recall) = (world.claim(her, Habitat::Fire), world.recall(her, a));
    alice
        .send(swap_account(claim, stone.account(her), stone.account(me)))
        .refused(Error::WrongAddress);
    alice
        .send(swap_account(recall, nft::token_address(a, her), nft::token_address(a, me)))
        .refused(Error::WrongAddress);
}

#[test]
fn an_nft_with_copied_metadata_is_not_a_dragon() {
    let Scene { world, bob, idle, .. } = Scene::new();
    let (me, fake) = (bob.key(), nft::copy(&world.chain, idle, bob.key()));
    bob.station(fake).refused(ErrorCode::AccountNotInitialized);
    let station =
        swap_account(world.station(me, fake), seeds::creature(&fake), seeds::creature(&idle));
    bob.send(station).refused(Error::WrongAddress);
    let level = world.level_up(me, idle, 2, ANY_PRICE);
    bob.send(swap_account(level, nft::token_address(idle, me), nft::token_address(fake, me)))
        .refused(Error::NotNftHolder);
    bob.send(world.game.refresh_uri(fake)).refused(Error::NotInCollection);
}

#[test]
fn a_recall_cannot_take_another_dragon_from_escrow() {
    let Scene { world, bob, miners: [hers, _], .. } = Scene::new();
    let (me, own) = (bob.key(), bob.miner(&[Water]));
    let from_her_escrow =
        swap_account(world.recall(me, own), World::escrow(own), World::escrow(hers));
    bob.send(from_her_escrow.clone()).failed_with("custom program error: 0x3");
    let into_her_mint =
        swap_account(from_her_escrow, nft::token_address(own, me), world.chain.mint(hers).open(me));
    bob.send(into_her_mint.clone()).refused(Error::WrongAddress);
    bob.send(swap_account(into_her_mint, own, hers)).refused(Error::WrongAddress);
}

#[test]
fn payment_goes_only_to_the_treasury_in_the_games_currency() {
    let Scene { world, alice, miners: [a, b], .. } = Scene::new();
    let (me, worthless) = (alice.key(), world.chain.create_mint(6));
    worthless.give(me, u64::MAX);
    for call in [
        world.buy_egg(me, World::standing_sale(Common), 99, ANY_PRICE),
        world.breed(me, a, b, ANY_PRICE),
    ] {
        let to_herself = swap_account(call.clone(), seeds::treasury(), world.currency.account(me));
        alice.send(to_herself).refused(Error::WrongAddress);
        let from_worthless = swap_account(call, world.currency.account(me), worthless.account(me));
        alice.send(from_worthless.clone()).failed_with("custom program error: 0x3");
        alice
            .send(swap_account(from_worthless, world.currency.address, worthless.address))
            .refused(Error::WrongAddress);
    }
}

#[test]
fn a_claim_mints_only_its_own_habitats_stone() {
    let Scene { world, alice, .. } = Scene::new();
    let (me, fire, water) = (alice.key(), world.stone(Habitat::Fire), world.stone(Habitat::Water));
    let claim = swap_account(world.claim(me, Habitat::Fire), fire.address, water.address);
    alice.send(swap_account(claim, fire.account(me), water.account(me))).refused(Error::WrongStone);
}
