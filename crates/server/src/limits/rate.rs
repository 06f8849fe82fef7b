//! Limits on how often something may be done.

use std::{
    collections::HashMap,
    num::NonZeroU32,
    sync::Mutex,
    time::{Duration, Instant},
};

use governor::{DefaultKeyedRateLimiter, NotUntil, Quota, RateLimiter};
use rummy_protocol::Problem;

use super::{Address, lock, too_fast};

/// `burst` at once, and then one more in each `refill_ms`.
pub(super) fn quota(burst: u32, refill_ms: u64) -> Quota {
    let quota = Quota::with_period(Duration::from_millis(refill_ms)).zip(NonZeroU32::new(burst));
    quota.map(|(quota, burst)| quota.allow_burst(burst)).expect("no limit is zero")
}

pub(crate) struct Rate(Option<DefaultKeyedRateLimiter<Address>>);

impl Rate {
    /// With no quota, nothing is refused.
    pub(super) fn new(quota: Option<Quota>) -> Rate {
        Rate(quota.map(RateLimiter::keyed))
    }

    pub(super) fn forget_quiet_addresses(&self) {
        if let Some(limiter) = &self.0 {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }

    pub(crate) fn spend(&self, address: Address) -> Result<(), Problem> {
        self.wait(address).map_or(Ok(()), |wait| Err(too_fast(wait)))
    }

    fn wait(&self, address: Address) -> Option<Duration> {
        self.0.as_ref()?.check_key(&address).err().map(wait_for)
    }
}

/// Counts only wrong guesses. Once they are used up, a right guess is refused too, or it would stand out.
pub(crate) struct Misses {
    rate: Rate,
    barred_until: Mutex<HashMap<Address, Instant>>,
}

impl Misses {
    pub(super) fn new(rate: Rate) -> Misses {
        Misses { rate, barred_until: Mutex::default() }
    }

    pub(super) fn forget_quiet_addresses(&self) {
        self.rate.forget_quiet_addresses();
        lock(&self.barred_until).retain(|_, until| *until > Instant::now());
    }

    pub(crate) fn check(&self, address: Address) -> Result<(), Problem> {
        let wait = lock(&self.barred_until)
            .get(&address)
            .and_then(|until| until.checked_duration_since(Instant::now()));
        wait.map_or(Ok(()), |wait| Err(too_fast(wait)))
    }

    pub(crate) fn miss(&self, address: Address) {
        if let Some(wait) = self.rate.wait(address) {
            lock(&self.barred_until).insert(address, Instant::now() + wait);
        }
    }
}

pub(super) fn wait_for(not_until: NotUntil<Instant>) -> Duration {
    not_until.wait_time_from(Instant::now())
}
