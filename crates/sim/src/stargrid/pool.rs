//! A constant-product pool of a token and USDT, as a stand-in for SPL Token Swap.

use anyhow::{Context, Result};
use trine_rules::math::{self, BPS};

/// In base units.
#[derive(Clone, Copy, Debug)]
pub struct Pool {
    pub tokens: u64,
    pub usdt: u64,
    pub lp: u64,
    pub fee_bps: u16,
}

impl Pool {
    /// Base units of USDT for one of the token.
    pub fn price(&self) -> f64 {
        self.usdt as f64 / self.tokens as f64
    }

    fn output(&self, input: u64, from: u64, to: u64) -> Result<u64> {
        let input = input - math::bps_up(input, self.fee_bps)?;
        Ok(math::mul_div_down(to, input, math::add(from, input)?)?)
    }

    /// Returns the USDT paid out.
    pub fn sell(&mut self, tokens: u64) -> Result<u64> {
        let usdt = self.output(tokens, self.tokens, self.usdt)?;
        (self.tokens, self.usdt) = (self.tokens + tokens, self.usdt - usdt);
        Ok(usdt)
    }

    /// Returns the tokens paid out.
    pub fn spend(&mut self, usdt: u64) -> Result<u64> {
        let tokens = self.output(usdt, self.usdt, self.tokens)?;
        (self.tokens, self.usdt) = (self.tokens - tokens, math::add(self.usdt, usdt)?);
        Ok(tokens)
    }

    /// Returns the USDT that exactly `tokens` cost.
    pub fn buy(&mut self, tokens: u64) -> Result<u64> {
        let left = self.tokens.checked_sub(tokens).context("a pool has run out of its token")?;
        let before_fee = math::mul_div_up(self.usdt, tokens, left)?;
        let usdt = math::mul_div_up(before_fee, BPS, BPS - u64::from(self.fee_bps))?;
        (self.tokens, self.usdt) = (left, math::add(self.usdt, usdt)?);
        Ok(usdt)
    }

    /// A single-sided deposit for exactly `lp`. Returns the USDT that it takes.
    pub fn deposit(&mut self, lp: u64) -> Result<u64> {
        let supply = math::add(self.lp, lp)?;
        let grown = |usdt| math::mul_div_up(usdt, supply, self.lp);
        let before_fee = grown(grown(self.usdt)?)? - self.usdt;
        let usdt = before_fee + math::bps_up(before_fee / 2, self.fee_bps)?;
        (self.usdt, self.lp) = (math::add(self.usdt, usdt)?, supply);
        Ok(usdt)
    }

    /// Takes out both sides and sells the token. Returns all the USDT.
    pub fn withdraw(&mut self, lp: u64) -> Result<u64> {
        let part = |side| math::mul_div_down(side, lp, self.lp);
        let (tokens, usdt) = (part(self.tokens)?, part(self.usdt)?);
        (self.tokens, self.usdt, self.lp) = (self.tokens - tokens, self.usdt - usdt, self.lp - lp);
        Ok(usdt + self.sell(tokens)?)
    }
}
