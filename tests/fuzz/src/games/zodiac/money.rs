//! The shop, credit, the treasury and mining.

use anchor_spl::token_2022::spl_token_2022::instruction::mint_to;
use trine_rules::zodiac::money::{Currency, RateLifetime};
use trine_rules::zodiac::shop::{Prop, PropOrder};

use super::Zodiac;
use crate::dice::Dice;
use crate::subject::{Call, Move, send};

pub const CURRENCIES: [Currency; 2] = [Currency::Mst, Currency::Usdt];

impl Zodiac {
    pub fn open_player(&self, dice: &mut Dice) -> Option<Move> {
        let (_, wallet) = dice.pick(&self.stage.wallets, |it| self.player(it.key()).is_none())?;
        send(self.actor(wallet).open_player())
    }

    pub fn buy_props(&self, dice: &mut Dice) -> Option<Move> {
        let (prop, count) = (dice.among(&Prop::ALL), dice.amount(8) as u32);
        let order =
            PropOrder { prop, count, currency: self.currency(dice), max_cost: dice.limit() };
        send(self.anyone(dice).order_props(order))
    }

    pub fn claim_credit(&self, dice: &mut Dice) -> Option<Move> {
        let currency = dice.among(&CURRENCIES);
        let (_, player) = dice.pick(&self.players, |player| {
            [player.purse.credit_mst, player.purse.credit_usdt][currency as usize] > 0
        })?;
        let actor = self.mostly(player.owner, dice);
        self.stage.open(self.world.token(currency).address, actor.key());
        send(actor.claim_credit(currency))
    }

    pub fn post_usdt_rate(&self, dice: &mut Dice) -> Option<Move> {
        let secs = RateLifetime::Seconds { secs: dice.between(0..=1_000_000) };
        let lifetime = dice.among(&[RateLifetime::Standard, RateLifetime::Fixed, secs]);
        send(self.world.post_usdt_rate(dice.amount(2_000_000_000), lifetime))
    }

    pub fn withdraw_treasury(&self, dice: &mut Dice) -> Option<Move> {
        let (currency, to) = (dice.among(&CURRENCIES), self.stage.anyone(dice).key());
        self.stage.open(self.world.token(currency).address, to);
        let amount = dice.amount(self.treasury(currency));
        send(self.stage.as_authority(self.world.withdraw_treasury(currency, amount, to)))
    }

    /// MST's supply grows outside the game, which releases eggs.
    pub fn mint_mst(&self, dice: &mut Dice) -> Option<Move> {
        let (mst, to) = (&self.world.mst, self.stage.anyone(dice).key());
        self.stage.open(mst.address, to);
        let account = dice.among(&[mst.account(to), self.config.setup.mining_vault]);
        send(self.minting(account, mst.units(dice.between(1..=400_000))))
    }

    pub fn fund_mining(&self, dice: &mut Dice) -> Option<Move> {
        let actor = self.anyone(dice);
        send(actor.fund_mining(dice.amount(actor.mst() / 5)))
    }

    pub fn claim_mining(&self, dice: &mut Dice) -> Option<Move> {
        dice.provided(self.can_pay_mining())?;
        let (actor, mint) = self.card(dice, |_| true)?;
        send(actor.claim_mining(mint))
    }

    pub fn claim_past_mining(&self, dice: &mut Dice) -> Option<Move> {
        dice.provided(self.can_pay_mining())?;
        let (_, player) = dice.pick(&self.players, |player| player.purse.mining_owed > 0)?;
        send(self.mostly(player.owner, dice).claim_past_mining())
    }

    fn can_pay_mining(&self) -> bool {
        self.stage.mirror.tokens_in(self.config.setup.mining_vault) > 0
    }

    pub fn currency(&self, dice: &mut Dice) -> Currency {
        let priced = self.stage.now() < self.ledger.books.usdt_rate.expires_at;
        if dice.one_in(if priced { 3 } else { 20 }) { Currency::Usdt } else { Currency::Mst }
    }

    pub fn treasury(&self, currency: Currency) -> u64 {
        [self.ledger.books.mst, self.ledger.books.usdt][currency as usize].treasury
    }

    pub fn minting(&self, account: trine_harness::Pubkey, amount: u64) -> Call {
        let (mst, studio) = (&self.world.mst, self.stage.chain.studio());
        let mint = mint_to(&mst.program, &mst.address, &account, &studio.key(), &[], amount);
        Call::new(&studio, mint.expect("a token program"))
    }
}
