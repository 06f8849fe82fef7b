use serde::Serialize;

use crate::{Card, Event, Meld, MeldKind, Position, Rank, Rules, Seat, Suit};

/// A game as one viewer may know it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct View {
    #[serde(flatten)]
    pub public: PublicView,
    #[serde(flatten)]
    pub private: PrivateView,
}

/// What anyone watching may know.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct PublicView {
    pub phase: Phase,
    pub hand_number: u32,
    pub dealer: Seat,
    /// `null` once the hand is over.
    pub turn: Option<Seat>,
    /// Every seat whose action is awaited.
    pub waiting: Vec<Seat>,
    pub stock: usize,
    /// The top discard.
    pub discard: Option<Card>,
    pub discards: usize,
    /// In the order laid.
    pub melds: Vec<MeldView>,
    pub seats: Vec<SeatView>,
    pub result: Option<HandResult>,
    /// Whether the seat on turn may undo a play now.
    pub can_undo: bool,
    /// The seats that have claimed the discard on offer. Absent outside the phase `buy`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional))]
    pub claims: Option<Vec<Seat>>,
}

/// What only one seat knows. A spectator gets `null`s.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct PrivateView {
    pub hand: Option<Vec<Card>>,
    /// The card that may not be discarded. It is private, since it tells whether a twin is held.
    pub barred: Option<Card>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub enum Phase {
    /// Before the first deal, or a new stock is due. Only a replay stops here.
    Shuffle,
    Draw,
    Buy,
    Play,
    HandOver,
    GameOver,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct SeatView {
    pub cards: usize,
    pub score: i32,
    /// Numbered from 1, and one past the last when all are done. `null` in Classic.
    pub contract: Option<usize>,
    pub down: bool,
    /// From 1, once the game is over.
    pub place: Option<usize>,
    /// The buys made in this hand. Absent at a table without buying.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional))]
    pub buys: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct MeldView {
    pub owner: Seat,
    pub kind: MeldKind,
    pub cards: Vec<Card>,
    /// Each card that counts as wild here. Absent if there is none.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "ts", ts(as = "Option<Vec<StandsFor>>", optional))]
    pub wilds: Vec<StandsFor>,
}

/// What the wild at `index` of a meld stands for. In a set it has no suit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct StandsFor {
    pub index: usize,
    pub rank: Rank,
    pub suit: Option<Suit>,
}

impl Meld {
    pub fn view(&self, rules: &Rules) -> MeldView {
        let stands_for = |index| {
            let (rank, suit) = self.stands_for(index);
            StandsFor { index, rank, suit }
        };
        MeldView {
            owner: self.owner(),
            kind: self.kind(),
            cards: self.cards().to_vec(),
            wilds: self.wilds(rules).map(stands_for).collect(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct HandResult {
    /// `null` if the hand was blocked.
    pub out: Option<Seat>,
    pub points: Vec<i32>,
    /// The cards left in each hand.
    pub left: Vec<Vec<Card>>,
}

/// All that one seat may know about the hand in play. Bots and the coach get nothing else.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Observation {
    pub view: PublicView,
    pub position: Position,
    /// Every event since the deal.
    pub history: Vec<Event>,
}
