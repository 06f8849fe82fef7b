//! Limits on how many of something an address may have at once.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
};

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::{Address, lock};

const LONGEST_QUEUE: usize = 300;

type ByAddress = Arc<Mutex<HashMap<Address, Arc<Semaphore>>>>;

pub(crate) struct Places {
    each: usize,
    by_address: ByAddress,
}

/// One of an address's places, given back when it is dropped.
pub(crate) struct Place {
    by_address: ByAddress,
    address: Address,
    /// Both are `None` once it is being dropped, and the permit also while it is waited for.
    semaphore: Option<Arc<Semaphore>>,
    permit: Option<OwnedSemaphorePermit>,
}

impl Places {
    /// With no count, there is always a place.
    pub(super) fn new(each: Option<usize>) -> Places {
        Places { each: each.unwrap_or(Semaphore::MAX_PERMITS), by_address: Arc::default() }
    }

    pub(crate) fn take(&self, address: Address) -> Option<Place> {
        let mut place = self.join_queue(address);
        place.permit = Some(place.semaphore.clone()?.try_acquire_owned().ok()?);
        Some(place)
    }

    /// Waits behind the address's own earlier requests, unless there are too many of them.
    pub(crate) async fn wait(&self, address: Address) -> Option<Place> {
        let mut place = self.join_queue(address);
        // Each request in the queue has two references to the semaphore.
        let queued = Arc::strong_count(place.semaphore.as_ref()?) / 2;
        if queued > self.each.saturating_add(LONGEST_QUEUE) {
            return None;
        }
        place.permit = Some(place.semaphore.clone()?.acquire_owned().await.ok()?);
        Some(place)
    }

    fn join_queue(&self, address: Address) -> Place {
        let new = || Arc::new(Semaphore::new(self.each));
        let semaphore = lock(&self.by_address).entry(address).or_insert_with(new).clone();
        Place { by_address: self.by_address.clone(), address, semaphore: Some(semaphore), permit: None }
    }
}

impl Drop for Place {
    /// The last place of an address takes its entry with it.
    fn drop(&mut self) {
        let mut by_address = lock(&self.by_address);
        (self.permit, self.semaphore) = (None, None);
        if by_address.get(&self.address).is_some_and(|semaphore| Arc::strong_count(semaphore) == 1) {
            by_address.remove(&self.address);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::net::IpAddr;

    use super::*;

    #[test]
    fn a_queue_for_a_place_has_an_end() {
        use futures_util::FutureExt;

        let (places, address) = (Places::new(Some(1)), Address::from(IpAddr::from([127, 0, 0, 1])));
        let _held = places.take(address);
        let mut queue: Vec<_> = (0..LONGEST_QUEUE).map(|_| Box::pin(places.wait(address))).collect();
        assert!(queue.iter_mut().all(|waiting| waiting.now_or_never().is_none()));
        assert!(matches!(places.wait(address).now_or_never(), Some(None)));
    }

    #[test]
    fn places_are_counted_by_address_and_leave_nothing_behind() {
        let places = Places::new(Some(1));
        let [one, other] = [1, 2].map(|last| Address::from(IpAddr::from([127, 0, 0, last])));
        let held = places.take(one).unwrap();
        assert!(places.take(one).is_none());
        assert!(places.take(other).is_some());
        drop(held);
        assert!(places.take(one).is_some());
        assert!(lock(&places.by_address).is_empty());
    }
}
