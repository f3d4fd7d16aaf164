//! Care, the fields and the market.

use trine_harness::Pubkey;
use trine_rules::zodiac::arena::{FieldKind, Seating};
use trine_rules::zodiac::market::{Listing, Offer};
use trine_rules::zodiac::recycling::Payout;
use trine_rules::zodiac::shop::Prop;
use zodiac::state::{Card, Challenge};
use zodiac_tests::Actor;

use super::{Zodiac, in_wallet};
use crate::dice::Dice;
use crate::subject::{Move, send};

impl Zodiac {
    pub fn drink(&self, dice: &mut Dice) -> Option<Move> {
        let (actor, mint) = self.card(dice, |card| {
            let thirsty = card.state.next_drink_at <= self.stage.now();
            thirsty && self.has(self.stage.owner_of(card.mint), Prop::HappyWater)
        })?;
        send(actor.drink(mint))
    }

    pub fn upgrade(&self, dice: &mut Dice) -> Option<Move> {
        let (actor, mint) = self.card(dice, |card| !is_listed(card))?;
        send(actor.upgrade(mint, dice.limit()))
    }

    pub fn apply_boosts(&self, dice: &mut Dice) -> Option<Move> {
        let (_, mint) = self.card(dice, |card| seated(card, |seat| seat.boosts.is_some()))?;
        send(self.world.apply_boosts(mint))
    }

    pub fn join_field(&self, dice: &mut Dice) -> Option<Move> {
        let (now, careless) = (self.stage.now(), dice.careless());
        let (actor, mint) =
            self.card(dice, |card| in_wallet(card) && card.state.may_join_at <= now)?;
        let attack = self.world.attack(mint);
        let kinds = FieldKind::ALL.into_iter().filter(|kind| careless || kind.takes(attack));
        send(actor.join(mint, dice.among(&kinds.collect::<Vec<_>>())))
    }

    pub fn shield(&self, dice: &mut Dice) -> Option<Move> {
        let (actor, mint) = self.card(dice, |card| {
            seated(card, |seat| seat.shielded_from.is_none())
                && self.has(card.owner, Prop::WarFreeCard)
        })?;
        send(actor.shield(mint))
    }

    pub fn make_challenge(&self, dice: &mut Dice) -> Option<Move> {
        let (actor, mint) = self.card(dice, |card| {
            card.state.cools_until <= self.stage.now() && seated(card, is_idle)
        })?;
        send(actor.challenge(mint))
    }

    pub fn settle_fight(&self, dice: &mut Dice) -> Option<Move> {
        let (_, challenge) =
            dice.pick(&self.challenges, |it| self.is_next(it) && self.stage.can_settle(&it.draw))?;
        send(self.world.settle_fight(challenge.mint))
    }

    pub fn expire_fight(&self, dice: &mut Dice) -> Option<Move> {
        let (_, challenge) =
            dice.pick(&self.challenges, |it| self.is_next(it) && self.stage.is_expiring(&it.draw))?;
        send(self.world.expire_fight(challenge.mint))
    }

    fn is_next(&self, Challenge { bout, .. }: &Challenge) -> bool {
        let mut fields = self.fields.values().map(|field| field.state);
        fields.any(|field| (field.kind, field.settled) == (bout.field, bout.number))
    }

    pub fn leave_field(&self, dice: &mut Dice) -> Option<Move> {
        let may_leave = |seat: &Seating| is_idle(seat) && seat.may_leave_at <= self.stage.now() + 1;
        let (actor, mint) = self.card(dice, |card| seated(card, may_leave))?;
        self.stage.open(mint, actor.key());
        send(actor.leave(mint))
    }

    pub fn finish_leaving(&self, dice: &mut Dice) -> Option<Move> {
        let (actor, mint) = self.card(dice, |card| seated(card, |it| it.leaving_from.is_some()))?;
        self.stage.open(mint, actor.key());
        send(self.world.finish_leaving(mint))
    }

    pub fn list_card(&self, dice: &mut Dice) -> Option<Move> {
        let (actor, mint) = self.card(dice, in_wallet)?;
        send(actor.list(mint, self.listing(dice)))
    }

    pub fn reprice_card(&self, dice: &mut Dice) -> Option<Move> {
        let (actor, mint) = self.card(dice, is_listed)?;
        send(actor.reprice(mint, self.listing(dice)))
    }

    pub fn delist_card(&self, dice: &mut Dice) -> Option<Move> {
        let (actor, mint) = self.card(dice, is_listed)?;
        self.stage.open(mint, actor.key());
        send(actor.delist(mint))
    }

    pub fn buy_card(&self, dice: &mut Dice) -> Option<Move> {
        let ((_, mint), buyer) = (self.card(dice, is_listed)?, self.anyone(dice));
        let (currency, max_cost) = (self.currency(dice), dice.limit());
        self.stage.open(mint, buyer.key());
        send(buyer.buy_card(mint, Offer { currency, max_cost, min_attack_milli: !dice.limit() }))
    }

    pub fn recycle_card(&self, dice: &mut Dice) -> Option<Move> {
        let (actor, mint) = self.card(dice, in_wallet)?;
        send(actor.recycle(mint, Payout { mst: !dice.limit(), usdt: 0 }))
    }

    pub fn retire_card(&self, dice: &mut Dice) -> Option<Move> {
        let (_, card) =
            dice.pick(&self.cards, |card| !self.stage.owners.contains_key(&card.mint))?;
        send(self.world.retire_card(card.mint))
    }

    /// Mostly a card that `fits` and is not burned, and mostly its owner.
    pub fn card(&self, dice: &mut Dice, fits: impl Fn(&Card) -> bool) -> Option<(Actor, Pubkey)> {
        let exists = |card: &Card| self.stage.owners.contains_key(&card.mint);
        let (_, card) = dice.pick(&self.cards, |card| exists(card) && fits(card))?;
        Some((self.mostly(self.stage.owner_of(card.mint), dice), card.mint))
    }

    fn listing(&self, dice: &mut Dice) -> Listing {
        let least = dice.amount(self.world.usdt.units(20));
        let price = dice.amount(self.world.mst.units(3_000));
        Listing { price, min_usdt_proceeds: (!dice.one_in(4)).then_some(least) }
    }
}

fn seated(card: &Card, fits: impl Fn(&Seating) -> bool) -> bool {
    card.state.seating().is_ok_and(fits)
}

fn is_idle(seating: &Seating) -> bool {
    !seating.challenging && seating.leaving_from.is_none()
}

fn is_listed(card: &Card) -> bool {
    card.state.listing().is_ok()
}
