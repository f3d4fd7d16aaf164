//! Zodiac's books against its vaults, and each total against its parts.

use std::collections::BTreeSet;

use trine_harness::Pubkey;
use trine_rules::zodiac::arena::Seat;
use trine_rules::zodiac::auction::{EGGS_PER_RELEASE, MST_PER_RELEASE};
use trine_rules::zodiac::books::{Funds, Purse};
use trine_rules::zodiac::card::TOP_LEVEL;
use trine_rules::zodiac::mining::{BLOCK_SECS, MST_PER_BLOCK};
use zodiac::events::{CardRecycled, EggDiscarded};
use zodiac::seeds;
use zodiac::state::{Card, Field};

use super::Zodiac;
use crate::shared::Margin;
use crate::subject::Accepted;

/// What the fuzzer has seen for itself.
#[derive(Default)]
pub struct Memory {
    surplus: [Margin; 2],
    mining_funds: Margin,
    peak_supply: u64,
    peak_extra_eggs: u32,
    /// The mint of every card that has existed.
    hatched: BTreeSet<Pubkey>,
    discarded_eggs: usize,
    /// The MST and the USDT that recycling has paid for all cards, and for airdropped ones.
    recycled: [(u64, u64); 2],
}

impl Memory {
    pub fn forget_mining_funds(&mut self) {
        self.mining_funds.forget();
    }
}

/// These can put tokens in a vault that its books do not list.
const GIFTS: [&str; 2] = ["give_to_vault", "withdraw_treasury"];

impl Zodiac {
    pub fn check_vaults(&mut self, last: &Accepted) {
        let (books, setup, stage) = (&self.ledger.books, &self.config.setup, &self.stage);
        let vaults = [(setup.mst_vault, books.mst), (setup.usdt_vault, books.usdt)];
        for ((vault, funds), surplus) in vaults.into_iter().zip(&mut self.memory.surplus) {
            let Funds { treasury, recycling, credits, held } = funds;
            let (holds, owes) =
                (stage.mirror.tokens_in(vault), treasury + recycling + credits + held);
            assert!(holds >= owes, "a vault holds {holds} and owes {owes}");
            surplus.keep("a vault's surplus", (holds - owes).into(), last.is(&GIFTS));
        }
        let credits = (self.total(|purse| purse.credit_mst), self.total(|purse| purse.credit_usdt));
        assert!(credits == (books.mst.credits, books.usdt.credits), "credits do not add up");
        let bids = self.lots.values().map(|lot| lot.bidding.top_bid);
        let fees = self.challenges.values().map(|challenge| challenge.bout.fee);
        assert!(bids.chain(fees).sum::<u64>() == books.mst.held, "bids and fees do not add up");

        for (address, player) in &self.players {
            stage.assert_deposit("a player", address, player.credit_lamports);
        }
        for (address, lot) in &self.lots {
            stage.assert_deposit("a lot", address, lot.deposit_lamports);
        }
        for (address, egg) in &self.eggs {
            stage.assert_deposit(
                "an egg",
                address,
                egg.incubation.map_or(0, |it| it.prepaid_lamports),
            );
        }
    }

    pub fn check_supply(&mut self, last: &Accepted) {
        let (memory, eggs, mst) = (&mut self.memory, &self.ledger.books.eggs, &self.world.mst);
        memory.hatched.extend(self.cards.values().map(|card| card.mint));
        memory.peak_supply = memory.peak_supply.max(self.stage.mirror.supplies[&mst.address]);
        memory.peak_extra_eggs = memory.peak_extra_eggs.max(self.config.settings.tuning.extra_eggs);
        // There is no MST yet when the game is set up.
        let earned = memory.peak_supply / mst.units(MST_PER_RELEASE) * EGGS_PER_RELEASE;
        let cap = earned + u64::from(self.config.setup.opening_eggs + memory.peak_extra_eggs);
        assert!(
            eggs.released <= cap,
            "{} eggs are released, above the cap of {cap}",
            eggs.released
        );
        assert!(eggs.lots_opened <= eggs.released, "more lots were opened than eggs released");
        assert!(
            self.lots.len() == usize::from(eggs.lots_running),
            "the running lots are miscounted"
        );

        memory.discarded_eggs += last.sent.events::<EggDiscarded>().len();
        let gone = memory.hatched.len() + memory.discarded_eggs;
        let made = (self.lots.len() + self.eggs.len() + gone) as u64;
        let due = eggs.lots_opened + self.total(|purse| purse.airdrop_claimed.into());
        assert!(made == due, "{due} lots and airdrop claims became {made} eggs");
    }

    pub fn check_recycling(&mut self, last: &Accepted) {
        let books = &self.ledger.books;
        for CardRecycled { mint, payout, .. } in last.sent.events() {
            let mut wallets = self.stage.wallets.keys();
            let is_airdropped = wallets.any(|it| seeds::mint(&seeds::egg(it, 0)) == mint);
            let funds = [(payout.mst, books.mst.recycling), (payout.usdt, books.usdt.recycling)];
            for ((paid, left), (all, airdropped)) in
                funds.into_iter().zip(&mut self.memory.recycled)
            {
                *all += paid;
                *airdropped += if is_airdropped { paid } else { 0 };
                assert!(*airdropped <= (*all + left) / 5, "the airdrop took too much of the fund");
            }
        }
    }

    pub fn check_mining(&mut self, last: &Accepted) {
        let (mine, setup) = (&self.ledger.books.mine, &self.config.setup);
        for Card { state, .. } in self.cards.values() {
            let (stats, ceiling) = (state.stats, state.stats.ceiling_milli(&setup.terms.formula));
            assert!(
                stats.attack_milli <= ceiling && stats.level <= TOP_LEVEL,
                "{stats:?} is too high"
            );
            assert!(state.share.weight == stats.attack_milli, "a card's weight is not its attack");
        }
        let weight: u64 = self.cards.values().map(|card| card.state.share.weight).sum();
        assert!(weight == mine.pool.weight, "the pool's weight is not the sum of the cards'");
        assert!(self.cards.len() as u64 == mine.cards, "the cards are miscounted");

        let secs = setup.terms.time_scale.elapsed(setup.mining_starts_at, self.stage.now());
        let flow = u128::from(self.world.mst.units(MST_PER_BLOCK)) * u128::from(secs);
        let emitted = mine.pool.emitted;
        assert!(u128::from(emitted) <= flow / u128::from(BLOCK_SECS), "mining outran its rate");
        let on_cards: u64 = self.cards.values().map(|card| mine.pool.owed(&card.state.share)).sum();
        let shared = on_cards + self.total(|purse| purse.mining_owed) + mine.paid + mine.forfeited;
        assert!(shared <= emitted, "{shared} was shared out of {emitted} mined");
        // Each card can keep a fraction of a base unit, and so can the pool.
        let lost = emitted - shared;
        assert!(lost <= self.memory.hatched.len() as u64 + 1, "{lost} of what was mined is lost");

        let funds = self.stage.mirror.tokens_in(setup.mining_vault) + mine.paid;
        let funded = last.is(&GIFTS) || last.is(&["fund_mining", "mint_mst"]);
        self.memory.mining_funds.keep("the mining vault plus its payouts", funds.into(), funded);
    }

    pub fn check_fields(&self) {
        for (address, Field { state: field, .. }) in &self.fields {
            let table = &self.stage.mirror.accounts[address].data[Field::SEATS_AT..];
            let seats: Vec<Seat> =
                table.chunks(size_of::<Seat>()).map(bytemuck::pod_read_unaligned).collect();
            let (mut cards, mut challenging) = (0, 0);
            for card in self.cards.values() {
                let Some(seating) = card.state.seating().ok().filter(|it| it.field == field.kind)
                else {
                    continue;
                };
                let Seat { mint, owner, .. } = seats[seating.seat as usize];
                let theirs = (mint, owner) == (card.mint.to_bytes(), card.owner.to_bytes());
                assert!(theirs, "a card's seat names another");
                (cards, challenging) = (cards + 1, challenging + u32::from(seating.challenging));
            }
            let taken = seats.iter().filter(|seat| seat.mint != [0; 32]).count() as u32;
            assert!([taken, field.cards] == [cards; 2], "a field's seats are miscounted");
            let open = self.challenges.values().filter(|it| it.bout.field == field.kind).count();
            let counts = [open as u32, field.challenges - field.settled];
            assert!(counts == [challenging; 2], "a field's challenges are miscounted");
        }
    }

    fn total(&self, part: impl Fn(&Purse) -> u64) -> u64 {
        self.players.values().map(|player| part(&player.purse)).sum()
    }
}
