//! A wallet's Driver, land, balances and prepayment, and the settling of its periods.

use super::{
    Element, FIRST_SIZE, Fuel, Grid, Ledger, PerElement, Plan, Refusal, Result, Session, Stages,
    Tokens, resize_in,
};
use crate::{ensure, math};

/// What others can change about a player's production. A change counts from the next period.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(
    feature = "anchor",
    derive(anchor_lang::AnchorSerialize, anchor_lang::AnchorDeserialize, anchor_lang::InitSpace)
)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
pub struct Holdings {
    /// The capacity of own planets, less what markers took, plus what own marks took.
    pub land: PerElement,
    /// Distinct wallets that this one approved or is approved by.
    pub partners: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "anchor",
    derive(anchor_lang::AnchorSerialize, anchor_lang::AnchorDeserialize, anchor_lang::InitSpace)
)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
pub struct PlayerState {
    /// Every period before this one is settled.
    pub period: u32,
    pub driver_size: u64,
    pub planets_founded: u32,
    /// In force in `period`.
    pub holdings: Holdings,
    /// In force after `period`.
    pub next_holdings: Holdings,
    /// Settled and ready to withdraw.
    pub earned: PerElement,
    /// Settled early by an exit, and payable when `period` ends.
    pub maturing: PerElement,
    /// Pays for burns before the wallet does, and can never be withdrawn.
    pub on_hold: Tokens,
    pub plan: Plan,
    /// Off the map, the wallet cannot log in before this. On the map, its Counter is at peace until
    /// then: nobody can attack or evict it.
    pub rests_until: i64,
    /// Whether an attack by or on the wallet's Counter is pending.
    pub in_combat: bool,
    /// Present while a Counter is logged in.
    pub session: Option<Session>,
}

/// The prepaid periods that one call worked out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
pub struct Settlement {
    pub periods: u8,
    /// Base units of the plan's element.
    pub output: u64,
    /// The newest of those periods.
    pub last: PeriodPay,
}

/// What one prepaid period made. Period 0 produces nothing, so zeros mean that there was none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(
    feature = "anchor",
    derive(anchor_lang::AnchorSerialize, anchor_lang::AnchorDeserialize, anchor_lang::InitSpace)
)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
pub struct PeriodPay {
    pub period: u32,
    pub element: Element,
    pub output: u64,
}

impl PlayerState {
    pub fn new(grid: &Grid) -> Self {
        Self {
            period: grid.period,
            driver_size: FIRST_SIZE,
            planets_founded: 0,
            holdings: Holdings::default(),
            next_holdings: Holdings::default(),
            earned: PerElement::default(),
            maturing: PerElement::default(),
            on_hold: Tokens::default(),
            plan: Plan::default(),
            rests_until: 0,
            in_combat: false,
            session: None,
        }
    }

    /// Settles every period that has ended: eight at most, as no more can be prepaid.
    ///
    /// A wallet in combat stays in the period of the attack, so that the attack's result does not
    /// depend on when it is settled.
    pub fn catch_up(&mut self, grid: &Grid, ledger: &(impl Ledger + ?Sized)) -> Result<Settlement> {
        let mut settlement = Settlement::default();
        while self.period < grid.period {
            self.ensure_out_of_combat()?;
            self.produce(grid, ledger, &mut settlement)?;
            self.end_period()?;
            if self.plan.current == Fuel::NONE && self.period < grid.period {
                // Nothing changes in periods without a burn.
                self.plan.previous = Fuel::NONE;
                self.period = grid.period;
            }
        }
        Ok(settlement)
    }

    /// Whether settling now would pay a period or bring the Counter and planet up to date.
    pub fn settle_due(&self, grid: &Grid) -> bool {
        let ended = (self.period < grid.period && self.plan.current != Fuel::NONE)
            || (self.period + 1 < grid.period && self.period < self.plan.future.last_period);
        !self.in_combat && self.session.is_some_and(|session| ended || session.has_new_growth)
    }

    /// Takes all of the earnings in `element`'s token.
    pub fn withdraw(&mut self, grid: &Grid, element: Element) -> Result<u64> {
        self.ensure_free(grid)?;
        ensure(self.earned[element] > 0, Refusal::NothingToWithdraw)?;
        Ok(core::mem::take(&mut self.earned[element]))
    }

    /// The inputs of the period that the player is in, if a Counter is logged in.
    pub fn stages(&self) -> Option<Stages> {
        let (session, element) = (self.session.as_ref()?, self.plan.element);
        Some(Stages {
            element,
            driver_size: self.driver_size,
            partners: self.holdings.partners,
            counter_size: session.counter_size,
            land: self.holdings.land[element],
            planet_size: session.growing.map(|planet| planet.size),
        })
    }

    pub fn ensure_out_of_combat(&self) -> Result<()> {
        ensure(!self.in_combat, Refusal::InCombat)
    }

    /// A change made before catching up would reach back into past periods.
    pub(super) fn ensure_caught_up(&self, grid: &Grid) -> Result<()> {
        ensure(self.period == grid.period, Refusal::NotSettled)
    }

    pub(super) fn ensure_free(&self, grid: &Grid) -> Result<()> {
        self.ensure_out_of_combat()?;
        self.ensure_caught_up(grid)
    }

    /// Works out `self.period`. Call it once: when the period has ended, or at an exit.
    pub(super) fn produce(
        &mut self,
        grid: &Grid,
        ledger: &(impl Ledger + ?Sized),
        settlement: &mut Settlement,
    ) -> Result<()> {
        let (Some(stages), Some(session)) = (self.stages(), &mut self.session) else {
            return Ok(());
        };
        if self.plan.current == Fuel::NONE {
            return Ok(());
        }
        let row = ledger.row(self.period).ok_or(Refusal::PeriodMissing)?;
        let made = stages.produce(self.plan.current, &row, grid.pace())?;

        self.maturing.credit(stages.element, made.output)?;
        self.driver_size = math::add(self.driver_size, made.driver_growth)?;
        session.counter_size = math::add(session.counter_size, made.counter_growth)?;
        session.has_new_growth = true;
        if let Some(planet) = &mut session.growing {
            let before = planet.size;
            planet.size = math::add(before, made.planet_growth)?;
            resize_in(&mut self.next_holdings.land, stages.element, before, planet.size)?;
        }
        settlement.periods += 1;
        settlement.last =
            PeriodPay { period: self.period, element: stages.element, output: made.output };
        settlement.output = math::add(settlement.output, made.output)?;
        Ok(())
    }

    fn end_period(&mut self) -> Result<()> {
        for element in Element::ALL {
            self.earned.credit(element, core::mem::take(&mut self.maturing[element]))?;
        }
        self.period += 1;
        self.holdings = self.next_holdings;
        self.plan.previous = self.plan.current;
        self.plan.current = self.plan.future.fuel_in(self.period);
        Ok(())
    }
}
