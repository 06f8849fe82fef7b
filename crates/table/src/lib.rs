//! One table as a plain state machine: seats, presence, clocks, chat and the dealer's secrets.
//!
//! [`Table::handle`] takes the time and an [`Input`], and answers with [`Effects`]. It does no I/O and reads
//! no clock, so a test can drive it through any schedule of faults.

mod automation;
mod change;
mod chat;
mod commands;
mod countdown;
mod frames;
mod job;
mod play;
mod presence;
mod publish;
mod room;
mod seating;
mod setup;
mod table;

pub use change::{Change, SeatResult, Stored, StoredChat, StoredGame};
pub use chat::CHAT_LINES;
pub use job::{Job, Thought};
pub use setup::{GameHeader, Occupant, Setup, Who};
pub use table::{BadStore, Effects, Input, Table};

/// Milliseconds since 1970, on a clock that never goes back while the table is loaded.
pub type Millis = u64;
pub type PlayerId = uuid::Uuid;
/// Names one socket for as long as the table is loaded.
pub type SocketId = u64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    pub id: PlayerId,
    pub name: String,
}
