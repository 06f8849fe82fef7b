//! Limits on rates and on counts per address. docs/hosting.md lists them for hosts.

use std::{
    collections::HashMap,
    net::{IpAddr, Ipv6Addr},
    num::NonZeroU32,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, NotUntil, Quota, RateLimiter};
use rummy_protocol::{Command, Problem};

pub(crate) const SOCKETS_PER_ADDRESS: usize = 200;
const CONNECTIONS_PER_ADDRESS: usize = 400;

/// `burst` at once, and then one more in each `refill_ms`.
fn quota(burst: u32, refill_ms: u64) -> Quota {
    let quota = Quota::with_period(Duration::from_millis(refill_ms)).zip(NonZeroU32::new(burst));
    quota.map(|(quota, burst)| quota.allow_burst(burst)).expect("no limit is zero")
}

/// Whom a limit counts against: an IPv4 address, or the /64 that one IPv6 household has.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Address(IpAddr);

impl From<IpAddr> for Address {
    fn from(ip: IpAddr) -> Address {
        Address(match ip.to_canonical() {
            IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
            ip => ip,
        })
    }
}

pub(crate) struct Limits {
    enabled: bool,
    pub(crate) requests: Rate,
    pub(crate) new_players: Rate,
    pub(crate) new_tables: Rate,
    /// Replays, reviews, downloads and changes to an account.
    pub(crate) costly_requests: Rate,
    /// Passwords, recovery codes and host keys, right or wrong.
    pub(crate) secrets_tried: Rate,
    pub(crate) wrong_codes: Misses,
    pub(crate) sockets: Count,
    /// HTTP connections, straight from an address that is no trusted proxy.
    pub(crate) connections: Count,
}

impl Limits {
    pub(crate) fn new(enabled: bool) -> Limits {
        let rate = |burst, refill_ms| Rate(enabled.then(|| RateLimiter::keyed(quota(burst, refill_ms))));
        let count = |max| Count { max: if enabled { max } else { usize::MAX }, held: Arc::default() };
        Limits {
            enabled,
            requests: rate(2000, 10),
            new_players: rate(100, 10_000),
            new_tables: rate(60, 30_000),
            costly_requests: rate(120, 1000),
            secrets_tried: rate(60, 10_000),
            wrong_codes: Misses { rate: rate(60, 10_000), barred_until: Mutex::default() },
            sockets: count(SOCKETS_PER_ADDRESS),
            connections: count(CONNECTIONS_PER_ADDRESS),
        }
    }

    pub(crate) fn for_socket(&self) -> SocketLimits {
        let limiters = || Box::new([quota(200, 20), quota(15, 1000)].map(RateLimiter::direct));
        SocketLimits(self.enabled.then(limiters))
    }

    pub(crate) fn forget_quiet_addresses(&self) {
        let Limits { requests, new_players, new_tables, costly_requests, secrets_tried, wrong_codes, .. } =
            self;
        for Rate(limiter) in
            [requests, new_players, new_tables, costly_requests, secrets_tried, &wrong_codes.rate]
        {
            limiter.iter().for_each(|limiter| {
                limiter.retain_recent();
                limiter.shrink_to_fit();
            });
        }
        lock(&wrong_codes.barred_until).retain(|_, until| *until > Instant::now());
    }
}

pub(crate) struct Rate(Option<DefaultKeyedRateLimiter<Address>>);

impl Rate {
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

type Held = Arc<Mutex<HashMap<Address, usize>>>;

pub(crate) struct Count {
    max: usize,
    held: Held,
}

/// One of an address's allowance, given back when it is dropped.
pub(crate) struct Counted(Held, Address);

impl Count {
    pub(crate) fn enter(&self, address: Address) -> Option<Counted> {
        let mut held = lock(&self.held);
        let count = Some(held.entry(address).or_default()).filter(|count| **count < self.max)?;
        *count += 1;
        Some(Counted(self.held.clone(), address))
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        let mut held = lock(&self.0);
        if let Some(count @ 2..) = held.remove(&self.1) {
            held.insert(self.1, count - 1);
        }
    }
}

/// For all of one socket's frames, and for its chat.
pub(crate) struct SocketLimits(Option<Box<[DefaultDirectRateLimiter; 2]>>);

impl SocketLimits {
    /// `command` is `None` for a frame that cannot be read.
    pub(crate) fn spend(&self, command: Option<&Command>) -> Result<(), Problem> {
        let Some([frames, chat]) = self.0.as_deref() else { return Ok(()) };
        let is_chat = matches!(command, Some(Command::Chat { .. }));
        let spent = frames.check().and_then(|()| if is_chat { chat.check() } else { Ok(()) });
        spent.map_err(|not_until| too_fast(wait_for(not_until)))
    }
}

fn wait_for(not_until: NotUntil<Instant>) -> Duration {
    not_until.wait_time_from(Instant::now())
}

fn too_fast(wait: Duration) -> Problem {
    metrics::counter!("rummy_rate_limited_total").increment(1);
    Problem::RateLimited { retry_seconds: wait.as_secs() + 1 }
}

/// For maps that a panic cannot leave half changed.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
