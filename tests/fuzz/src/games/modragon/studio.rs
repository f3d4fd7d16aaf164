//! Sales, the treasury and what the keeper settles.

use modragon_tests::World;
use trine_harness::nft;
use trine_rules::modragon::{Habitat, Quality};

use super::Modragon;
use crate::dice::Dice;
use crate::subject::{Call, Move, send};

impl Modragon {
    pub fn withdraw_treasury(&self, dice: &mut Dice) -> Option<Move> {
        let (authority, to) = (self.stage.authority(), self.stage.anyone(dice).key());
        let (to, amount) = (self.world.currency.account(to), dice.amount(self.treasury()));
        send(Call::new(&authority, self.world.withdraw_treasury(authority.key(), to, amount)))
    }

    pub fn open_sale(&self, dice: &mut Dice) -> Option<Move> {
        let (authority, quality) = (self.stage.authority(), dice.among(&Quality::ALL));
        let left = self.genesis.supply.left(quality, &self.config.setup.constants);
        let (price, supply) = (dice.amount(100_000_000), dice.amount(left.into()) as u32);
        send(Call::new(&authority, self.world.open_sale(authority.key(), quality, price, supply)))
    }

    pub fn close_sale(&self, dice: &mut Dice) -> Option<Move> {
        let (sale, _) = dice.pick(&self.sales, |sale| sale.offer.open)?;
        let authority = self.stage.authority();
        send(Call::new(&authority, self.world.close_sale(authority.key(), sale)))
    }

    pub fn label_stone(&self, dice: &mut Dice) -> Option<Move> {
        let payer = self.stage.anyone(dice);
        send(Call::new(payer, self.world.label_stone(payer.key(), dice.among(&Habitat::ALL))))
    }

    pub fn sync_habitats(&self, dice: &mut Dice) -> Option<Move> {
        send(Call::new(self.stage.anyone(dice), self.world.sync_habitats()))
    }

    /// Some nonces come up twice.
    pub fn buy_egg(&self, dice: &mut Dice) -> Option<Move> {
        let (sale, _) =
            dice.pick(&self.sales, |sale| sale.offer.quote().is_ok_and(|it| it < u64::MAX))?;
        let (buyer, nonce) = (self.stage.anyone(dice), dice.between(0..=40));
        send(Call::new(buyer, self.world.buy_egg(buyer.key(), sale, nonce, dice.limit())))
    }

    pub fn hatch(&self, dice: &mut Dice) -> Option<Move> {
        let (_, egg) = dice
            .pick(&self.creatures, |egg| egg.draw.is_some_and(|it| self.stage.can_settle(&it)))?;
        let round = egg.draw.and_then(|draw| self.stage.round_of(&draw));
        let hatch = self.world.hatch(egg.mint, round);
        let call = if dice.one_in(2) { hatch } else { World::showing_dragon(hatch, egg.mint) };
        send(Call::new(self.stage.anyone(dice), call))
    }

    pub fn refresh_creature(&self, dice: &mut Dice) -> Option<Move> {
        let (mint, _) = dice.pick(&self.stage.owners, |_| true)?;
        send(Call::new(self.stage.anyone(dice), self.world.refresh_creature(mint)))
    }

    /// Few eggs are burned by chance, so mostly the holder burns one in the same transaction.
    pub fn close_burned_egg(&self, dice: &mut Dice) -> Option<Move> {
        let (_, egg) = dice.pick(&self.creatures, |egg| egg.draw.is_some())?;
        let close = self.world.close_burned_egg(egg.mint);
        match self.stage.wallets.get(&self.stage.owner_of(egg.mint)) {
            Some(holder) if !dice.one_in(4) => {
                let instructions = vec![nft::burn_instruction(holder, egg.mint), close];
                send(Call { wallet: holder.clone(), instructions })
            }
            _ => send(Call::new(self.stage.anyone(dice), close)),
        }
    }

    pub fn lay(&self, dice: &mut Dice) -> Option<Move> {
        let (address, breeding) =
            dice.pick(&self.breedings, |it| self.stage.can_settle(&it.draw))?;
        let (settler, round) = (self.stage.anyone(dice), self.stage.round_of(&breeding.draw));
        send(Call::new(settler, self.world.lay(settler.key(), address, round)))
    }
}
