//! Prices are set in MST and can be paid in USDT at a posted rate.

use super::terms::{Terms, Tuning};
use super::{Refusal, Result};
use crate::time::{DAY, MINUTE};
use crate::{ensure, math};

/// A rate is kept in billionths.
const RATE_DECIMALS: u8 = 9;

stored! {
    pub enum Currency {
        Mst,
        Usdt,
    }

    /// In real seconds: a market price does not follow the time scale.
    pub enum RateLifetime {
        /// As long as the settings say.
        Standard,
        Seconds { secs: u32 },
        /// Until another rate is posted.
        Fixed,
    }

    #[derive(Default)]
    pub struct UsdtRate {
        /// The price of one whole MST, in billionths of a whole USDT.
        pub nano_usdt_per_mst: u64,
        /// The first second at which the rate no longer holds. A fixed rate has `i64::MAX`.
        pub expires_at: i64,
    }
}

pub(super) fn check_rate_lifetime(secs: u32) -> Result<()> {
    ensure((MINUTE..=30 * DAY).contains(&secs), Refusal::BadRateLifetime)
}

impl UsdtRate {
    pub fn new(
        nano_usdt_per_mst: u64,
        lifetime: RateLifetime,
        tuning: &Tuning,
        now: i64,
    ) -> Result<Self> {
        ensure(nano_usdt_per_mst > 0, Refusal::ZeroAmount)?;
        let lasting =
            |secs| check_rate_lifetime(secs).map(|()| now.saturating_add(i64::from(secs)));
        let expires_at = match lifetime {
            RateLifetime::Standard => lasting(tuning.rate_lifetime_secs)?,
            RateLifetime::Seconds { secs } => lasting(secs)?,
            RateLifetime::Fixed => i64::MAX,
        };
        Ok(Self { nano_usdt_per_mst, expires_at })
    }

    /// What a price of `mst` base units costs in base units of `currency`, rounded up.
    pub fn cost(&self, mst: u64, currency: Currency, terms: &Terms, now: i64) -> Result<u64> {
        if currency == Currency::Mst {
            return Ok(mst);
        }
        ensure(now < self.expires_at, Refusal::NoUsdtRate)?;
        let shift =
            RATE_DECIMALS.saturating_add(terms.mst_decimals).saturating_sub(terms.usdt_decimals);
        Ok(math::mul_div_up(mst, self.nano_usdt_per_mst, math::base_units(1, shift)?)?)
    }
}
