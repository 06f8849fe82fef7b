use serde::Serialize;

use crate::{Card, End, NewMeld, Pile, Seat};

/// Something that happened, as one viewer may know it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub enum Event {
    /// `upcard` starts the discard pile.
    Dealt {
        hand_number: u32,
        dealer: Seat,
        upcard: Card,
    },
    /// `card` is `null` where someone else drew from the stock. A buyer's extra card is drawn too.
    Drew {
        seat: Seat,
        from: Pile,
        card: Option<Card>,
    },
    /// The seat on turn passed up the discard, and others may buy it.
    Offered {
        seat: Seat,
        card: Card,
    },
    Claimed {
        seat: Seat,
    },
    Passed {
        seat: Seat,
    },
    /// `ahead_of` are the other claimants, who come later in turn order.
    Bought {
        seat: Seat,
        card: Card,
        ahead_of: Vec<Seat>,
    },
    /// `first` is the index of the first new meld, and `went_down` says that the seat had none before.
    Melded {
        seat: Seat,
        first: usize,
        melds: Vec<NewMeld>,
        went_down: bool,
    },
    LaidOff {
        seat: Seat,
        meld: usize,
        cards: Vec<Card>,
        end: Option<End>,
    },
    /// A play of the freed wild follows as an event of its own.
    Swapped {
        seat: Seat,
        meld: usize,
        card: Card,
        took: Card,
    },
    /// The seat's newest play was taken back, a swap together with its play of the freed wild.
    Undid {
        seat: Seat,
    },
    Discarded {
        seat: Seat,
        card: Card,
    },
    /// The discards under the top one became a stock of this size.
    Reshuffled {
        stock: usize,
    },
    /// `out` is `null` if the hand was blocked.
    HandEnded {
        out: Option<Seat>,
    },
    GameEnded,
}

/// What really happened. It cannot be serialised: only [`Fact::seen_by`] lets it out.
// A table keeps a hand's facts in memory, so the common ones are small and the rest are boxed.
#[derive(Clone, Debug)]
pub(crate) enum Fact {
    Drew { seat: Seat, from: Pile, card: Card },
    Discarded { seat: Seat, card: Card },
    Public(Box<Event>),
}

impl Fact {
    pub(crate) fn seen_by(&self, sees_hand_of: impl Fn(Seat) -> bool) -> Event {
        match *self {
            Fact::Drew { seat, from, card } => Event::Drew {
                seat,
                from,
                card: (from == Pile::Discard || sees_hand_of(seat)).then_some(card),
            },
            Fact::Discarded { seat, card } => Event::Discarded { seat, card },
            Fact::Public(ref event) => (**event).clone(),
        }
    }
}

impl From<Event> for Fact {
    fn from(event: Event) -> Fact {
        Fact::Public(Box::new(event))
    }
}
