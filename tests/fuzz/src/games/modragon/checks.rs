//! MODragon's books against its tokens, and each total against its parts.

use std::collections::BTreeMap;

use anchor_lang::Discriminator;
use modragon::{BreedingBegun, Grown, Handbook, TreasuryWithdrawn};
use trine_harness::Pubkey;
use trine_rules::modragon::{Dragon, Habitat, MAX_STAR, Quality, STONE, handbook};
use trine_rules::time::DAY;

use super::{Modragon, is_stationed};
use crate::mirror::{Table, put};
use crate::shared::Margin;
use crate::subject::Accepted;

/// How many dragons there are of each form, by its index.
type Forms = BTreeMap<u16, u16>;

/// What the fuzzer has seen for itself.
#[derive(Default)]
pub struct Memory {
    /// Breeding prices, less withdrawals.
    takings: i128,
    gifts: Margin,
    stones: [Stones; 5],
    checked_at: i64,
    closed_players: u64,
    /// Each dragon's form, and each handbook's owner and forms, by account.
    forms: Table<u16>,
    handbooks: Table<(Pubkey, Forms)>,
}

#[derive(Default)]
struct Stones {
    spent: u64,
    burned_outside: Margin,
    /// Whole stones a day since the last check, or 0 in an empty habitat.
    pace: u32,
    /// The sum of every pace × the game seconds that it lasted.
    flow: u128,
}

impl Modragon {
    /// Checks what can be checked in one account alone.
    pub fn inspect(&mut self, address: Pubkey, data: &[u8]) {
        if let Some(dragon) = self.creatures.get(&address).and_then(|creature| creature.dragon) {
            let Dragon { quality, potential, star, level, ability, breedings, .. } = dragon;
            let capped = star <= MAX_STAR && level <= dragon.level_cap() && breedings <= 7;
            assert!(capped && quality.potential().contains(&potential), "{dragon:?} is past a cap");
            let due = self.config.setup.constants.ability.ability(quality, potential, star, level);
            assert!(due == Ok(ability), "{dragon:?} has the wrong ability");
            self.memory.forms.insert(address, dragon.form.index());
        }
        let book = data.strip_prefix(Handbook::DISCRIMINATOR).map(|bytes| {
            let Handbook { owner, counts, .. } = bytemuck::pod_read_unaligned(bytes);
            (owner, (0..).zip(counts).filter(|&(_, count)| count > 0).collect())
        });
        put(&mut self.memory.handbooks, address, book);
    }

    pub fn check_treasury(&mut self, last: &Accepted) {
        if last.is(&["breed"]) {
            let prices = last.sent.events::<BreedingBegun>().into_iter().map(|it| it.price);
            self.memory.takings += prices.map(i128::from).sum::<i128>();
        } else if last.is(&["withdraw_treasury"]) {
            let amounts = last.sent.events::<TreasuryWithdrawn>().into_iter().map(|it| it.amount);
            self.memory.takings -= amounts.map(i128::from).sum::<i128>();
        }
        let offers = self.sales.values().map(|sale| sale.offer);
        let sales: i128 = offers.map(|it| i128::from(it.price) * i128::from(it.sold)).sum();
        let gifts = i128::from(self.treasury()) - sales - self.memory.takings;
        let gift = last.is(&["give_to_vault", "withdraw_treasury"]);
        self.memory.gifts.keep("the treasury's surplus", gifts, gift);
        for (address, breeding) in &self.breedings {
            self.stage.assert_deposit("a breeding", address, breeding.prepaid_lamports);
        }
    }

    pub fn check_supply(&self) {
        for (at, quality) in Quality::ALL.into_iter().enumerate() {
            let (mut sold, mut offered) = (0, 0);
            for offer in self.sales.values().map(|it| it.offer).filter(|it| it.quality == quality) {
                assert!(offer.sold <= offer.supply, "a sale sold more than its supply");
                sold += offer.sold;
                offered += if offer.open { offer.supply } else { offer.sold };
            }
            assert!(offered == self.genesis.supply.offered[at], "the eggs on offer do not add up");
            assert!(offered <= self.config.setup.constants.genesis_caps[at], "a cap is passed");
            let eggs = self.creatures.values().filter(|it| it.generation == 0);
            let eggs = eggs.filter(|it| it.egg.quality == quality).count();
            assert!(eggs == sold as usize, "{sold} sales made {eggs} eggs");
        }
        for egg in self.creatures.values().filter(|it| it.dragon.is_none() && it.draw.is_none()) {
            assert!(self.stage.mirror.supplies[&egg.mint] == 0, "a live egg has lost its draw");
        }
        let bred = self.creatures.values().filter(|it| it.generation > 0).count();
        let dragons = self.creatures.values().filter_map(|it| it.dragon);
        let counted: usize = dragons.map(|dragon| usize::from(dragon.breedings)).sum();
        assert!(counted == 2 * (bred + self.breedings.len()), "the breedings do not add up");
    }

    pub fn check_stones(&mut self, last: &Accepted) {
        let (memory, mines, now) = (&mut self.memory, &self.habitats.mines, self.stage.now());
        if last.is(&["level_up", "star_up"]) {
            for Grown { habitat, stones_burned, .. } in last.sent.events() {
                memory.stones[habitat as usize].spent += stones_burned;
            }
        }
        memory.closed_players += u64::from(last.is(&["close_player"]));
        let secs = self.stage.setting.scale.elapsed(memory.checked_at, now);
        memory.checked_at = now;
        for (at, stones) in memory.stones.iter_mut().enumerate() {
            let (pool, claimed) = (&mines.pools[at], mines.claimed[at]);
            let supply = self.stage.mirror.supplies[&self.config.setup.stone_mints[at]];
            assert!(supply <= claimed, "{supply} stones exist, and {claimed} were claimed");
            let burned = i128::from(claimed - supply) - i128::from(stones.spent);
            stones.burned_outside.keep(
                "the stones not accounted for",
                burned,
                last.is(&["burn_tokens"]),
            );

            let owed: u64 = self.players.values().map(|it| pool.owed(&it.ranch.shares[at])).sum();
            assert!(claimed + owed <= pool.emitted, "more stones were shared out than mined");
            // Each player account can keep a fraction of a base unit, and so can the pool.
            let lost = pool.emitted - claimed - owed;
            let fractions = self.players.len() as u64 + memory.closed_players + 1;
            assert!(lost <= fractions, "{lost} of the stones that were mined are lost");

            stones.flow += u128::from(stones.pace) * u128::from(secs);
            stones.pace = if pool.weight > 0 { mines.stones_a_day[at] } else { 0 };
            let (due, emitted) = (stones.flow * u128::from(STONE) / u128::from(DAY), pool.emitted);
            let on_time =
                u128::from(emitted) == due || (emitted < due as u64 && pool.accrued_to < now);
            assert!(on_time, "a habitat yielded {emitted} where its pace gives {due}");
        }
    }

    pub fn check_power(&self) {
        let (mut powers, mut stationed) = ([0; 5], 0);
        for player in self.players.values() {
            let (mut abilities, mut forms, mut distinct) = ([0; 5], Forms::new(), [0; 5]);
            let theirs = self.creatures.iter().filter(|(_, it)| it.stationed_by == player.owner);
            for (address, creature) in theirs {
                let dragon = creature.dragon.expect("no egg is stationed");
                abilities[dragon.habitat() as usize] += u64::from(dragon.ability);
                let count = forms.entry(self.memory.forms[address]).or_default();
                distinct[dragon.quality as usize] += u16::from(*count == 0);
                *count += 1;
            }
            let (ranch, dragons) = (&player.ranch, u32::from(forms.values().sum::<u16>()));
            let book = self.memory.handbooks.values().find(|(owner, _)| *owner == player.owner);
            assert!(book.is_some_and(|(_, book)| *book == forms), "a handbook lists other forms");
            let counted = (ranch.dragons, ranch.distinct_forms, ranch.abilities);
            assert!(
                counted == (dragons, distinct, abilities),
                "a ranch is not the sum of its dragons"
            );
            let bonus = u64::from(handbook::bonus(&distinct));
            for at in 0..Habitat::ALL.len() {
                let power = abilities[at] + bonus;
                assert!(ranch.shares[at].weight == power, "a share is not ability plus the bonus");
                powers[at] += power;
            }
            stationed += dragons as usize;
        }
        let pools = self.habitats.mines.pools.map(|pool| pool.weight);
        assert!(pools == powers, "a habitat's power is not the sum of the players'");
        let all = self.creatures.values().filter(|creature| is_stationed(creature)).count();
        assert!(all == stationed, "a stationed dragon is on no ranch");
    }
}
