//! What the games do behind the market's back.

use market_tests::Player;
use modragon_tests::ANY_PRICE;
use trine_harness::{Pubkey, branding};
use trine_rules::market::{Game, Kind};
use trine_rules::modragon::{Element, Quality};
use trine_rules::stargrid::{self as grid, Hex};

use super::Market;
use crate::dice::Dice;
use crate::subject::{Call, Move, send};

/// Two dragons, two Counters and a card.
pub fn first_nfts((place, player): (usize, &Player)) -> [(Pubkey, Game); 5] {
    let dragon = |element| (player.breeder.dragon(&[element]), Game::Modragon);
    let counter = |element| (player.pilot.new_counter(element), Game::Stargrid);
    [
        dragon(Element::Fire),
        dragon(Element::ALL[place]),
        counter(grid::Element::Water),
        counter(grid::Element::Earth),
        (player.actor.hatch_card(), Game::Zodiac),
    ]
}

impl Market {
    pub fn buy_egg(&self, dice: &mut Dice) -> Option<Move> {
        // A few at a time, since checking the world takes longer with each.
        let eggs = self.stage.owners.keys().filter(|&&mint| self.egg_closes_at(mint).is_some());
        (eggs.count() < 4 && self.stage.owners.len() < 50).then_some(())?;
        let (buyer, nonce) = (self.anyone(dice), dice.between(100..=u64::MAX));
        let sale = modragon_tests::World::standing_sale(dice.among(&Quality::ALL[2..]));
        let mint = modragon::seeds::bought_mint(&buyer.key(), nonce);
        self.mints.borrow_mut().insert(mint, Game::Modragon);
        let purchase = self.world.modragon.buy_egg(buyer.key(), sale, nonce, ANY_PRICE);
        send(Call::new(&buyer.wallet, purchase))
    }

    /// Wherever the egg is.
    pub fn hatch(&self, dice: &mut Dice) -> Option<Move> {
        let is_due =
            |mint: &Pubkey| self.egg_closes_at(*mint).is_some_and(|at| at <= self.stage.now());
        let due = self.stage.owners.keys().filter(|mint| is_due(mint));
        let (mint, ()) = dice.choose(due.map(|mint| (*mint, ())))?;
        let draw = self.creature(mint)?.draw?;
        // A draw that is about to expire can no longer be bound.
        (!self.stage.is_expiring(&draw)).then_some(())?;
        let modragon = &self.world.modragon;
        send(Call::new(&modragon.game.keeper, modragon.hatch(mint, modragon.fulfil_hatch(mint))))
    }

    pub fn station_or_recall(&self, dice: &mut Dice) -> Option<Move> {
        let modragon = &self.world.modragon;
        if let Some((mint, owner)) = dice.choose(self.stationed()).filter(|_| dice.one_in(2)) {
            self.stage.open(mint, owner);
            return send(Call::new(&self.players[&owner].wallet, modragon.recall(owner, mint)));
        }
        let (mint, holder) = self.held(dice, |kind| kind == Kind::Dragon)?;
        self.creature(mint)?.dragon?;
        send(Call::new(&holder.wallet, modragon.station(holder.key(), mint)))
    }

    /// Stations a second dragon if need be. The egg is never laid.
    pub fn breed(&self, dice: &mut Dice) -> Option<Move> {
        let (first, owner) = dice.choose(self.stationed())?;
        let (modragon, mirror) = (&self.world.modragon, &self.stage.mirror);
        let theirs = self.stage.owners.keys().filter(|&&mint| {
            mirror.balance(mint, owner) == 1 && self.kind_of(mint) == Kind::Dragon
        });
        let (second, ()) = dice.choose(theirs.map(|mint| (*mint, ())))?;
        let breeding = modragon.breed(owner, first, second, ANY_PRICE);
        let instructions = vec![modragon.station(owner, second), breeding];
        send(Call { wallet: self.players[&owner].wallet.clone(), instructions })
    }

    /// A session leaves a Counter resting and, if it was long, with its role to draw.
    pub fn log_in_or_out(&self, dice: &mut Dice) -> Option<Move> {
        let (player, mirror) = (self.anyone(dice), &self.stage.mirror);
        let pilot = &player.pilot;
        if pilot.state().session.is_some() {
            self.stage.open(pilot.counter_mint(), player.key());
            return send(pilot.settle().then(pilot.log_out()));
        }
        let mints = self.mints.borrow();
        let counters = mints.iter().filter(|&(&mint, &game)| {
            game == Game::Stargrid && mirror.balance(mint, player.key()) == 1
        });
        let (mint, ()) = dice.choose(counters.map(|(mint, _)| (*mint, ())))?;
        let hex = Hex { q: dice.between(-50..=50), s: dice.between(-50..=50) };
        send(pilot.log_in(pilot.login(mint, hex)))
    }

    pub fn settle_role(&self, dice: &mut Dice) -> Option<Move> {
        let mints = self.mints.borrow();
        let counters = mints.iter().filter(|(_, game)| **game == Game::Stargrid);
        let drawing = counters.filter_map(|(&mint, _)| {
            let counter = self.read::<stargrid::Counter>(stargrid_tests::address::counter(mint));
            Some((mint, counter?.draw?))
        });
        send(self.world.stargrid.reveal_role(dice.choose(drawing)?.0))
    }

    /// Also a new lead, which moves the time at which eggs stop trading.
    pub fn set_royalty(&self, dice: &mut Dice) -> Option<Move> {
        let (game, studio) = (&self.world.modragon.game, self.stage.chain.studio());
        let modragon::Config { settings, mut shared, .. } = self.dragons_config();
        shared.lead_secs = dice.between(10..=600);
        let royalty = branding("", "", dice.among(&[0, 1, 333, 1_000]), self.anyone(dice).key());
        let instructions = vec![
            game.announce_settings(studio.key(), &settings, &shared),
            game.announce_branding(studio.key(), &royalty),
        ];
        send(Call { wallet: studio, instructions })
    }

    pub fn apply_royalty(&self, _: &mut Dice) -> Option<Move> {
        let (game, studio) = (&self.world.modragon.game, self.stage.chain.studio());
        self.read::<modragon::Proposal>(trine_common::seeds::proposal(&game.id))?;
        send(Call::new(&game.keeper, game.apply_settings(studio.key())))
    }

    /// Each stationed dragon's mint and owner.
    fn stationed(&self) -> Vec<(Pubkey, Pubkey)> {
        let game = self.world.modragon.game.config;
        let held = self.stage.owners.iter().filter(|(_, owner)| **owner == game);
        held.filter_map(|(&mint, _)| Some((mint, self.creature(mint)?.stationed_by))).collect()
    }
}
