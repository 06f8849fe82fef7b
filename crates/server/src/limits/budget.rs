//! An allowance for costs that are known only afterwards. Unlike a rate, it can be overdrawn, and the debt must
//! then be waited off.

use std::{
    collections::HashMap,
    sync::Mutex,
    time::{Duration, Instant},
};

use super::{Address, lock};

pub(super) struct Budget {
    seconds_per_unit: f64,
    /// How long an empty allowance takes to fill.
    time_to_fill: Duration,
    /// When each address's allowance is full again.
    full_at: Mutex<HashMap<Address, Instant>>,
}

impl Budget {
    /// `burst` units at once, and `refill` more in each `period`.
    pub(super) fn new(burst: u64, refill: u64, period: Duration) -> Budget {
        let seconds_per_unit = period.as_secs_f64() / refill as f64;
        let time_to_fill = Duration::from_secs_f64(seconds_per_unit * burst as f64);
        Budget { seconds_per_unit, time_to_fill, full_at: Mutex::default() }
    }

    pub(super) fn charge(&self, address: Address, units: u64) {
        self.charge_at(Instant::now(), address, units);
    }

    /// How long until the address has `reserve_percent` of its allowance, if it has less.
    pub(super) fn wait(&self, address: Address, reserve_percent: u32) -> Option<Duration> {
        self.wait_at(Instant::now(), address, reserve_percent)
    }

    pub(super) fn forget_quiet_addresses(&self) {
        let now = Instant::now();
        lock(&self.full_at).retain(|_, full_at| *full_at > now);
    }

    fn charge_at(&self, now: Instant, address: Address, units: u64) {
        let mut all = lock(&self.full_at);
        let full_at = all.entry(address).or_insert(now);
        *full_at = now.max(*full_at) + Duration::from_secs_f64(self.seconds_per_unit * units as f64);
    }

    fn wait_at(&self, now: Instant, address: Address, reserve_percent: u32) -> Option<Duration> {
        let used = lock(&self.full_at).get(&address)?.checked_duration_since(now)?;
        used.checked_sub(self.time_to_fill * (100 - reserve_percent) / 100)
    }
}

#[cfg(test)]
mod tests {
    use std::net::IpAddr;

    use super::*;
    use crate::limits::Limits;

    fn address(last: u8) -> Address {
        IpAddr::from([127, 0, 0, last]).into()
    }

    #[test]
    fn a_debt_is_waited_off_and_is_nobody_elses() {
        let (budget, now) = (Budget::new(100, 10, Duration::from_secs(10)), Instant::now());
        budget.charge_at(now, address(1), 70);
        assert_eq!(budget.wait_at(now, address(1), 0), None);
        assert_eq!(budget.wait_at(now, address(1), 50), Some(Duration::from_secs(20)));
        budget.charge_at(now, address(1), 70);
        assert_eq!(budget.wait_at(now, address(1), 0), Some(Duration::from_secs(40)));
        assert_eq!(budget.wait_at(now + Duration::from_secs(41), address(1), 0), None);
        assert_eq!(budget.wait_at(now, address(2), 50), None);
    }

    #[test]
    fn one_address_stores_less_than_200_megabytes_in_a_day() {
        let (storage, start) = (Limits::new(true).storage, Instant::now());
        let (mut now, mut stored) = (start, 0);
        while now < start + Duration::from_secs(24 * 3600) {
            storage.charge_at(now, address(1), 100_000);
            stored += 100_000;
            now += storage.wait_at(now, address(1), 0).unwrap_or_default();
        }
        assert!((150_000_000..200_000_000).contains(&stored), "{stored}");
    }
}
