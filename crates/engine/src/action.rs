use serde::{Deserialize, Serialize};

use crate::{Card, NewMeld};

/// What a seat asks to do. It is unchecked until a [`Game`](crate::Game) applies it.
// The variants without facts keep their braces, or serde would skip their unknown fields.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub enum Action {
    /// Where cards may be bought, drawing from the stock first offers the discard to the others.
    Draw {
        from: Pile,
    },
    Meld {
        melds: Vec<NewMeld>,
    },
    LayOff {
        /// An index into the view's melds.
        meld: usize,
        /// Low to high, for a run.
        cards: Vec<Card>,
        /// Required for a run, ignored for a set.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "ts", ts(optional))]
        end: Option<End>,
    },
    Swap {
        meld: usize,
        /// The card from the hand that replaces the wild.
        card: Card,
        /// The wild to take; a joker if left out.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "ts", ts(optional))]
        take: Option<Card>,
        /// The meld or lay-off that plays the freed wild, where the rules demand one.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "ts", ts(optional))]
        then: Option<Box<Action>>,
    },
    Undo {},
    Discard {
        card: Card,
    },
    Buy {},
    Pass {},
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub enum Pile {
    Stock,
    Discard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub enum End {
    Low,
    High,
}
