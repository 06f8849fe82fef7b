//! What a table asks the store to keep, and what it wants back.

use std::collections::HashMap;

use rummy_engine::{Contract, GameKind, HandScore, Seat, Step};
use rummy_protocol::ChatLine;
use uuid::Uuid;

use crate::{GameHeader, PlayerId, Setup, Who};

/// The changes from one input are committed together or not at all.
#[derive(Clone)]
pub enum Change {
    Setup(Box<Setup>),
    GameStarted {
        game: Uuid,
        header: Box<GameHeader>,
        seats: Vec<Who>,
    },
    /// `waiting` has a bit for each seat that is awaited after this step.
    Step {
        game: Uuid,
        index: usize,
        step: Step,
        waiting: u16,
    },
    /// `steps` counts the game's steps up to the end of this hand.
    HandEnded {
        game: Uuid,
        hand_number: u32,
        steps: usize,
        score: HandScore,
    },
    GameEnded {
        game: Uuid,
        kind: GameKind,
        results: Vec<SeatResult>,
    },
    GameAbandoned {
        game: Uuid,
    },
    SeatMoved {
        game: Uuid,
        seat: Seat,
        player: PlayerId,
    },
    /// The player counts as a stranger again.
    Removed(PlayerId),
    Chat(StoredChat),
}

#[derive(Clone, Debug, PartialEq)]
pub struct SeatResult {
    /// `None` for a bot.
    pub player: Option<PlayerId>,
    pub place: usize,
    pub score: i32,
    pub stand_in: bool,
    /// For each hand, the contract played and whether it was laid.
    pub contracts: Vec<(Contract, bool)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct StoredChat {
    pub author: PlayerId,
    pub line: ChatLine,
}

/// All that is needed to load a table.
#[derive(Clone)]
pub struct Stored {
    pub setup: Setup,
    /// Of everyone in [`Setup::people`].
    pub names: HashMap<PlayerId, String>,
    pub game: Option<StoredGame>,
    /// Oldest first.
    pub chat: Vec<StoredChat>,
}

#[derive(Clone)]
pub struct StoredGame {
    pub id: Uuid,
    pub header: GameHeader,
    pub steps: Vec<Step>,
}
