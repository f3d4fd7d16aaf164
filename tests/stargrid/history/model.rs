//! A plain model of the economy, which steps every player through every period.
//!
//! It keeps no running totals and settles nothing late: at each period's start it works out
//! everyone's land and partners afresh from the planets and approvals, and at its end it pays
//! everyone. From the rules it takes only the three curves, which are tested on their own.

use std::collections::{BTreeMap, BTreeSet};

use trine_rules::stargrid::{Element, Hex, Pace, conversion_rate, period_maximum, planet_capacity};

const ONE: u64 = 1_000_000;
const EPD: u64 = 100_000 * ONE;

/// bLIGHT, bDARK, WATER and EARTH.
pub type Purse = [u64; 4];
/// What a period's EN costs at floor prices.
const FLOORS: Purse = [120_000_000_000, 40_000_000, 100_000_000, 208_300_000_000];

/// The places in a purse of the two tokens that an element burns.
fn burns(element: Element) -> [usize; 2] {
    [[0, 3], [1, 2]][element as usize]
}

fn part(amount: u64, of: u64, whole: u64) -> u64 {
    (u128::from(amount) * u128::from(of) / u128::from(whole)) as u64
}

pub struct Planet {
    pub element: Element,
    pub size: u64,
    pub owner: usize,
    marker: usize,
    share: u64,
}

#[derive(Default)]
pub struct Person {
    pub driver: u64,
    /// One Counter of each element.
    pub counters: [u64; 2],
    pub earned: [u64; 2],
    pub withdrawn: [u64; 2],
    pub on_hold: Purse,
    pub spent: Purse,
    /// For planets, and not yet claimed.
    pub proceeds: u64,
    /// Planets ever founded or bought.
    acquired: u64,
    playing: Option<Element>,
    growing: Option<Hex>,
    /// Every period's burn, past ones included.
    plan: BTreeMap<u32, Purse>,
    /// This period's output, after an exit.
    due: [u64; 2],
    land: [u64; 2],
    partners: u64,
}

/// How often the rarer things happened, to show that a history was worth running.
#[derive(Clone, Copy, Debug, Default)]
pub struct Seen {
    pub land_bound: u32,
    pub trusted: u32,
    pub part_filled: u32,
    pub marks: u32,
    pub logouts: u32,
    pub defeats: u32,
    pub late_defeats: u32,
    pub expiries: u32,
    pub declines: u32,
    pub sales: u32,
    pub growing_sold: u32,
    pub marked_sold: u32,
    pub sold_to_marker: u32,
}

pub struct Model {
    pub period: u32,
    pub people: Vec<Person>,
    pub planets: BTreeMap<Hex, Planet>,
    pub seen: Seen,
    pace: Pace,
    approvals: BTreeSet<(usize, usize)>,
    /// By loser: burns that stay in the totals until the defeat is settled on chain.
    unsettled: BTreeMap<usize, BTreeMap<u32, Purse>>,
    /// Those of them whose period began first.
    stranded: Vec<(u32, Purse)>,
}

impl Model {
    pub fn new(people: usize, pace: Pace, seen: Seen) -> Self {
        let person = |_| Person { driver: 10 * ONE, counters: [10 * ONE; 2], ..Person::default() };
        Self {
            period: 0,
            people: (0..people).map(person).collect(),
            planets: BTreeMap::new(),
            seen,
            pace,
            approvals: BTreeSet::new(),
            unsettled: BTreeMap::new(),
            stranded: Vec::new(),
        }
    }

    pub fn next_period(&mut self) {
        for who in 0..self.people.len() {
            self.produce(who);
        }
        self.period += 1;
        for (who, person) in self.people.iter_mut().enumerate() {
            person.earned = [0, 1].map(|element| person.earned[element] + person.due[element]);
            (person.due, person.land) = ([0; 2], [0; 2]);
            for planet in self.planets.values() {
                let owned = if planet.owner == who {
                    planet_capacity(planet.size) - planet.share
                } else {
                    0
                };
                let marked = if planet.marker == who { planet.share } else { 0 };
                person.land[planet.element as usize] += owned + marked;
            }
            let links = self.approvals.iter().filter(|(from, to)| *from == who || *to == who);
            person.partners =
                links.map(|(from, to)| from + to - who).collect::<BTreeSet<_>>().len() as u64;
        }
    }

    pub fn total(&self, period: u32) -> Purse {
        let plans = self.people.iter().map(|person| &person.plan).chain(self.unsettled.values());
        let stranded =
            self.stranded.iter().filter(|(when, _)| *when == period).map(|(_, burn)| burn);
        let burns: Vec<_> = plans.filter_map(|plan| plan.get(&period)).chain(stranded).collect();
        [0, 1, 2, 3].map(|token| burns.iter().map(|burn| burn[token]).sum())
    }

    pub fn log_in(&mut self, who: usize, element: Element, growing: Option<Hex>) {
        (self.people[who].playing, self.people[who].growing) = (Some(element), growing);
    }

    pub fn choose(&mut self, who: usize, hex: Hex) {
        self.people[who].growing = Some(hex);
    }

    pub fn found(&mut self, who: usize, hex: Hex) {
        let element = self.people[who].playing.unwrap();
        self.people[who].acquired += 1;
        let (en, last) = (
            (self.people[who].acquired * 120).min(1_200),
            self.total(self.period.saturating_sub(1)),
        );
        for token in burns(element) {
            self.charge(who, token, (last[token].max(FLOORS[token]) * en).div_ceil(100_000));
        }
        self.people[who].growing.get_or_insert(hex);
        self.planets
            .insert(hex, Planet { element, size: 10 * ONE, owner: who, marker: who, share: 0 });
    }

    pub fn prepay(&mut self, who: usize, amounts: [u64; 2], periods: u8) {
        self.cancel(who, 100);
        let mut burn = [0; 4];
        for (token, amount) in burns(self.people[who].playing.unwrap()).into_iter().zip(amounts) {
            burn[token] = amount;
            self.charge(who, token, amount * u64::from(periods));
        }
        self.people[who]
            .plan
            .extend((1..=periods).map(|ahead| (self.period + u32::from(ahead), burn)));
    }

    pub fn mark(&mut self, who: usize, hex: Hex) {
        let planet = self.planets.get_mut(&hex).unwrap();
        planet.marker = who;
        planet.share = if planet.owner == who { 0 } else { planet_capacity(planet.size) / 5 };
        self.seen.marks += 1;
    }

    pub fn sell(&mut self, hex: Hex, buyer: usize, price: u64) {
        let planet = self.planets.get_mut(&hex).unwrap();
        let seller = std::mem::replace(&mut planet.owner, buyer);
        self.seen.sales += 1;
        self.seen.sold_to_marker += u32::from(planet.marker == buyer);
        if [seller, buyer].contains(&planet.marker) {
            (planet.marker, planet.share) = (buyer, 0);
        } else {
            self.seen.marked_sold += 1;
        }
        let seller = &mut self.people[seller];
        seller.proceeds += price * 19 / 20;
        let stopped = seller.growing.take_if(|growing| *growing == hex);
        self.seen.growing_sold += u32::from(stopped.is_some() && seller.playing.is_some());
        let buyer = &mut self.people[buyer];
        buyer.acquired += 1;
        if buyer.playing == Some(planet.element) {
            buyer.growing.get_or_insert(hex);
        }
    }

    pub fn trust(&mut self, from: usize, to: usize, approved: bool) {
        assert!(if approved {
            self.approvals.insert((from, to))
        } else {
            self.approvals.remove(&(from, to))
        });
    }

    /// `who` no longer approves `other`, and ends any approval in return.
    pub fn decline(&mut self, who: usize, other: usize) {
        assert!(!self.approvals.contains(&(who, other)));
        self.seen.declines += u32::from(self.approvals.remove(&(other, who)));
    }

    pub fn withdraw(&mut self, who: usize, element: Element) {
        let person = &mut self.people[who];
        person.withdrawn[element as usize] += std::mem::take(&mut person.earned[element as usize]);
    }

    pub fn log_out(&mut self, who: usize) {
        self.produce(who);
        self.people[who].playing = None;
        self.cancel(who, 100);
        self.seen.logouts += 1;
    }

    pub fn defeat(&mut self, winner: usize, loser: usize) {
        self.produce(loser);
        self.people[loser].playing = None;
        let (later, mut loot) = self.cancel(loser, 80);
        self.unsettled.insert(loser, later);
        loot = loot.map(|amount| amount / 10);
        let Person { earned, due, .. } = &mut self.people[loser];
        for element in 0..2 {
            let taken = (earned[element] + due[element]) / 5;
            due[element] -= taken - earned[element] / 5;
            earned[element] -= earned[element] / 5;
            loot[2 + element] += taken;
        }
        let on_hold = &mut self.people[winner].on_hold;
        *on_hold = [0, 1, 2, 3].map(|token| on_hold[token] + loot[token]);
        self.seen.defeats += 1;
    }

    /// The chain has now settled the defeat, and taken its burns out of the periods not yet begun.
    pub fn release_totals(&mut self, loser: usize) {
        let burns = self.unsettled.remove(&loser).unwrap();
        let begun: Vec<_> =
            burns.into_iter().filter(|(period, _)| *period <= self.period).collect();
        self.seen.late_defeats += u32::from(!begun.is_empty());
        self.stranded.extend(begun);
    }

    /// Drops the periods not yet begun, and puts a percentage of their sum on hold.
    fn cancel(&mut self, who: usize, percent: u64) -> (BTreeMap<u32, Purse>, Purse) {
        let person = &mut self.people[who];
        let later = person.plan.split_off(&(self.period + 1));
        let sum: Purse = [0, 1, 2, 3].map(|token| later.values().map(|burn| burn[token]).sum());
        person.on_hold =
            [0, 1, 2, 3].map(|token| person.on_hold[token] + part(sum[token], percent, 100));
        (later, sum)
    }

    fn charge(&mut self, who: usize, token: usize, amount: u64) {
        let person = &mut self.people[who];
        let held = person.on_hold[token].min(amount);
        person.on_hold[token] -= held;
        person.spent[token] += amount - held;
    }

    fn produce(&mut self, who: usize) {
        let (total, pace) = (self.total(self.period), self.pace);
        let person = &mut self.people[who];
        let (Some(element), Some(burn)) = (person.playing, person.plan.get(&self.period)) else {
            return;
        };
        let (counter, land) = (person.counters[element as usize], person.land[element as usize]);

        let [first, second] =
            burns(element).map(|token| part(burn[token], EPD, total[token].max(FLOORS[token])));
        let en_b = first.min(second);
        let driver_rate =
            (conversion_rate(person.driver) + (person.partners * 5_000).min(50_000)).min(ONE);
        let en_d = part(en_b.min(person.driver), driver_rate, ONE);
        let en_c = part(en_d.min(counter), conversion_rate(counter), ONE);
        person.due[element as usize] +=
            part(en_c.min(land), period_maximum(element, self.period, &pace), EPD);

        let fill = |input, capacity| part(input, ONE, capacity).min(ONE);
        let driver_fill = fill(en_b, person.driver);
        let counter_fill = fill(en_d, counter).max(driver_fill);
        person.driver += part(pace.driver_growth.into(), driver_fill, ONE);
        person.counters[element as usize] += part(pace.counter_growth.into(), counter_fill, ONE);
        if let Some(planet) = person.growing.and_then(|hex| self.planets.get_mut(&hex)) {
            let planet_fill = fill(en_c, planet_capacity(planet.size)).max(counter_fill);
            planet.size += part(pace.planet_growth.into(), planet_fill, ONE);
        }
        self.seen.land_bound += u32::from(land < en_c);
        self.seen.trusted += u32::from(person.partners > 0 && land >= en_c);
        self.seen.part_filled += u32::from(driver_fill < ONE);
    }
}
