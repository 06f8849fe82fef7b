use crate::{Card, Event, Pile, Seat};

/// What has happened in one hand. It cannot be serialised: only [`Log::events_since`] lets it out.
#[derive(Clone, Default)]
pub(crate) struct Log {
    /// The index of the step being applied.
    step: u32,
    is_muted: bool,
    entries: Vec<(u32, Fact)>,
    /// The events of the [`Fact::Public`] entries.
    public: Vec<Event>,
}

// A table keeps its hand's log in memory, so the common facts are small and the rest are kept apart.
#[derive(Clone, Copy)]
enum Fact {
    Drew { seat: u8, from: Pile, card: Card },
    Discarded { seat: u8, card: Card },
    Public { index: u32 },
}

impl Log {
    /// A log that keeps nothing, for play that nobody watches.
    pub(crate) fn muted() -> Log {
        Log { is_muted: true, ..Log::default() }
    }

    /// What is noted from now on belongs to the step with this index.
    pub(crate) fn begin_step(&mut self, step: usize) {
        self.step = step as u32;
    }

    /// Forgets the hand, and keeps the step.
    pub(crate) fn clear(&mut self) {
        *self = Log { step: self.step, ..Log::default() };
    }

    /// Only its drawer sees a card from the stock.
    pub(crate) fn drew(&mut self, seat: Seat, from: Pile, card: Card) {
        self.note(Fact::Drew { seat: seat as u8, from, card });
    }

    pub(crate) fn discarded(&mut self, seat: Seat, card: Card) {
        self.note(Fact::Discarded { seat: seat as u8, card });
    }

    /// Notes an event that every viewer sees whole.
    pub(crate) fn announce(&mut self, event: Event) {
        if !self.is_muted {
            self.note(Fact::Public { index: self.public.len() as u32 });
            // Events are large, so doubling the room for them would waste much.
            if self.public.len() == self.public.capacity() {
                self.public.reserve_exact(1 + self.public.len() / 4);
            }
            self.public.push(event);
        }
    }

    fn note(&mut self, fact: Fact) {
        if !self.is_muted {
            self.entries.push((self.step, fact));
        }
    }

    /// The events of the steps from index `step` on.
    pub(crate) fn events_since(&self, step: usize, sees_hand_of: impl Fn(Seat) -> bool) -> Vec<Event> {
        let event = |&(_, fact): &(u32, Fact)| match fact {
            Fact::Drew { seat, from, card } => {
                let is_seen = from == Pile::Discard || sees_hand_of(seat.into());
                Event::Drew { seat: seat.into(), from, card: is_seen.then_some(card) }
            }
            Fact::Discarded { seat, card } => Event::Discarded { seat: seat.into(), card },
            Fact::Public { index } => self.public[index as usize].clone(),
        };
        let first = self.entries.partition_point(|&(at, _)| (at as usize) < step);
        self.entries[first..].iter().map(event).collect()
    }
}
