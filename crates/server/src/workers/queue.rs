//! A queue in which nobody waits behind another's backlog: addresses take turns, and so do the askers at each.

use std::collections::VecDeque;

use super::Payer;
use crate::limits::Address;

pub(super) struct FairQueue<T>(VecDeque<(Address, Askers<T>)>);

/// No list in here is ever empty.
type Askers<T> = VecDeque<(u128, VecDeque<T>)>;

impl<T> FairQueue<T> {
    pub(super) fn new() -> FairQueue<T> {
        FairQueue(VecDeque::new())
    }

    pub(super) fn push(&mut self, payer: Payer, item: T) {
        entry(entry(&mut self.0, payer.address), payer.asker).push_back(item);
    }

    pub(super) fn pop(&mut self) -> Option<(Address, T)> {
        let (address, mut askers) = self.0.pop_front()?;
        let (asker, mut items) = askers.pop_front()?;
        let item = items.pop_front()?;
        if !items.is_empty() {
            askers.push_back((asker, items));
        }
        if !askers.is_empty() {
            self.0.push_back((address, askers));
        }
        Some((address, item))
    }

    /// Drops those of the address's items that are not to be kept.
    pub(super) fn retain_of(&mut self, address: Address, keep: impl Fn(&T) -> bool) {
        for (_, askers) in self.0.iter_mut().filter(|(other, _)| *other == address) {
            askers.iter_mut().for_each(|(_, items)| items.retain(&keep));
            askers.retain(|(_, items)| !items.is_empty());
        }
        self.0.retain(|(_, askers)| !askers.is_empty());
    }

    /// Each asker at this address, with how many items they have waiting.
    pub(super) fn backlog(&self, address: Address) -> impl Iterator<Item = (u128, usize)> {
        let askers = self.0.iter().filter(move |(other, _)| *other == address).flat_map(|(_, askers)| askers);
        askers.map(|(asker, items)| (*asker, items.len()))
    }

    pub(super) fn addresses(&self) -> usize {
        self.0.len()
    }
}

/// The list for this key, which joins the back of the line if it is new.
fn entry<K: PartialEq, V: Default>(line: &mut VecDeque<(K, V)>, key: K) -> &mut V {
    let index = line.iter().position(|(other, _)| *other == key).unwrap_or_else(|| {
        line.push_back((key, V::default()));
        line.len() - 1
    });
    &mut line[index].1
}

#[cfg(test)]
mod tests {
    use std::net::IpAddr;

    use super::*;

    fn payer(address: u8, asker: u128) -> Payer {
        Payer { address: IpAddr::from([127, 0, 0, address]).into(), asker }
    }

    fn drain(mut queue: FairQueue<char>) -> String {
        std::iter::from_fn(|| queue.pop()).map(|(_, item)| item).collect()
    }

    #[test]
    fn a_backlog_holds_up_neither_another_address_nor_another_asker() {
        let mut queue = FairQueue::new();
        for (address, asker, item) in [(1, 1, 'a'), (1, 1, 'a'), (1, 1, 'a'), (1, 2, 'b'), (2, 3, 'c')] {
            queue.push(payer(address, asker), item);
        }
        assert_eq!(drain(queue), "acbaa");
    }

    #[test]
    fn dropping_all_that_an_address_asked_for_leaves_the_rest() {
        let mut queue = FairQueue::new();
        for (address, item) in [(1, 'x'), (2, 'x'), (3, 'y')] {
            queue.push(payer(address, 1), item);
        }
        queue.retain_of(payer(1, 1).address, |&item| item != 'x');
        assert_eq!((queue.addresses(), drain(queue)), (2, "xy".into()));
    }
}
