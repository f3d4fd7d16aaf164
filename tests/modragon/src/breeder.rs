//! A player.

use std::cell::Cell;

use modragon::{BreedingBegun, EggBought, EggLaid, Player, StonesClaimed, seeds};
use trine_harness::{Instruction, Pubkey, Sent, Wallet, nft};
use trine_rules::modragon::{Dragon, Element, Form, Habitat, Quality, Ranch};

use crate::{ANY_PRICE, World};

pub struct Breeder {
    pub wallet: Wallet,
    world: World,
    nonces: Cell<u64>,
}

impl World {
    /// A new wallet with a million of the currency, a player account and an account for each stone.
    pub fn breeder(&self) -> Breeder {
        self.breeder_of(self.chain.wallet())
    }

    pub fn breeder_of(&self, wallet: Wallet) -> Breeder {
        let key = wallet.key();
        self.currency.give(key, self.currency.units(1_000_000));
        let stones = Habitat::ALL.map(|habitat| self.stone(habitat).open_instruction(key, key));
        wallet.send(&[&[self.open_player(key)], &stones[..]].concat()).ok();
        Breeder { wallet, world: self.clone(), nonces: Cell::new(0) }
    }
}

impl Breeder {
    pub fn key(&self) -> Pubkey {
        self.wallet.key()
    }

    #[track_caller]
    pub fn send(&self, instruction: Instruction) -> Sent {
        self.wallet.send(&[instruction])
    }

    pub fn ranch(&self) -> Ranch {
        self.world.chain.get::<Player>(seeds::player(&self.key())).ranch
    }

    pub fn powers(&self) -> [u64; 5] {
        self.ranch().shares.map(|share| share.weight)
    }

    pub fn stones(&self, habitat: Habitat) -> u64 {
        self.world.stone(habitat).balance(self.key())
    }

    pub fn holds(&self, mint: Pubkey) -> bool {
        nft::is_held_by(&self.world.chain, mint, self.key())
    }

    /// Uses the nonces 0, 1, 2 and so on.
    pub fn buy(&self, sale: Pubkey, max_price: u64) -> Sent {
        let nonce = self.nonces.replace(self.nonces.get() + 1);
        self.send(self.world.buy_egg(self.key(), sale, nonce, max_price))
    }

    pub fn station(&self, mint: Pubkey) -> Sent {
        self.send(self.world.station(self.key(), mint))
    }

    pub fn recall(&self, mint: Pubkey) -> Sent {
        self.send(self.world.recall(self.key(), mint))
    }

    pub fn claim(&self, habitat: Habitat) -> Sent {
        self.send(self.world.claim(self.key(), habitat))
    }

    pub fn level_up(&self, mint: Pubkey, to_level: u8) -> Sent {
        self.send(self.world.level_up(self.key(), mint, to_level, ANY_PRICE))
    }

    pub fn star_up(&self, mint: Pubkey) -> Sent {
        self.send(self.world.star_up(self.key(), mint, ANY_PRICE))
    }

    pub fn breed(&self, first: Pubkey, second: Pubkey) -> Sent {
        self.send(self.world.breed(self.key(), first, second, ANY_PRICE))
    }

    pub fn expire_hatch(&self, mint: Pubkey) -> Sent {
        self.send(self.world.expire_hatch(self.key(), mint))
    }

    pub fn expire_breeding(&self, breeding: Pubkey) -> Sent {
        self.send(self.world.expire_breeding(self.key(), breeding))
    }

    pub fn close_player(&self) -> Sent {
        self.send(self.world.close_player(self.key()))
    }

    // The rest are short stories that must succeed.

    /// Buys from the standing sale, and returns the mint.
    #[track_caller]
    pub fn egg(&self, quality: Quality) -> Pubkey {
        self.buy(World::standing_sale(quality), ANY_PRICE).event::<EggBought>().mint
    }

    /// A bought egg that has hatched at once as this dragon.
    #[track_caller]
    pub fn dragon_of(&self, form: Form, potential: u16) -> Pubkey {
        let (mint, formula) =
            (self.egg(form.quality()), self.world.config().setup.constants.ability);
        self.world.hatch_as(mint, Dragon::newborn(form, potential, &formula).unwrap());
        mint
    }

    /// A genesis dragon with these elements and the least potential of its quality.
    #[track_caller]
    pub fn dragon(&self, elements: &[Element]) -> Pubkey {
        let form = Form::new(elements, 0).expect("a form");
        self.dragon_of(form, *form.quality().potential().start())
    }

    /// As [`Self::dragon`], and stationed.
    #[track_caller]
    pub fn miner(&self, elements: &[Element]) -> Pubkey {
        let mint = self.dragon(elements);
        self.station(mint).ok();
        mint
    }

    /// Claims, and returns the base units.
    #[track_caller]
    pub fn collect(&self, habitat: Habitat) -> u64 {
        self.claim(habitat).event::<StonesClaimed>().amount
    }

    /// Begins a breeding, and returns its address.
    #[track_caller]
    pub fn pair(&self, first: Pubkey, second: Pubkey) -> Pubkey {
        self.breed(first, second).event::<BreedingBegun>().breeding
    }

    /// Breeds, waits for the egg and for its dragon, and stations that.
    #[track_caller]
    pub fn raise(&self, first: Pubkey, second: Pubkey) -> Pubkey {
        let child = self.world.lay_when_due(self.pair(first, second)).event::<EggLaid>().mint;
        self.world.hatch_when_due(child).ok();
        self.station(child).ok();
        child
    }

    /// Recalls a dragon and transfers it, and the buyer stations it.
    #[track_caller]
    pub fn sell(&self, mint: Pubkey, buyer: &Self) {
        self.recall(mint).ok();
        nft::transfer(&self.wallet, mint, buyer.key()).ok();
        buyer.station(mint).ok();
    }
}
