//! The `game` message, with the part that all viewers share serialised once.

use rummy_engine::{Event, Game, Seat};
use serde::Serialize;

use super::Match;

pub(crate) struct GameFrames<'a> {
    game: &'a Game,
    /// The message up to the last public field of its view, with both objects left open.
    shared: Vec<u8>,
}

/// What a viewer is told besides the view.
#[derive(Clone, Copy)]
pub(crate) enum News {
    /// What has happened since the step count that they last saw.
    Since(usize),
    /// They have just connected or changed seats, and need to catch up.
    CatchUp,
}

impl<'a> GameFrames<'a> {
    pub(crate) fn new(current: &'a Match) -> GameFrames<'a> {
        let (id, game) = (current.id(), current.game());
        let mut shared = Vec::with_capacity(1024);
        append(&mut shared, r#"{"type":"game","id":"#, &id);
        append(&mut shared, r#","step":"#, &game.steps());
        append(&mut shared, r#","view":"#, &game.public_view());
        shared.pop();
        GameFrames { game, shared }
    }

    /// The JSON of a [`rummy_protocol::GameMessage`].
    pub(crate) fn for_viewer(&self, viewer: Option<Seat>, news: News) -> String {
        let game = self.game;
        let mut frame = Vec::with_capacity(self.shared.len() + 256);
        frame.extend_from_slice(&self.shared);
        append(&mut frame, "", &game.private_view(viewer));
        // The private part's opening brace becomes the comma that joins the two.
        frame[self.shared.len()] = b',';
        match news {
            News::Since(step) => append(&mut frame, r#","events":"#, &game.events_since(step, viewer)),
            News::CatchUp => {
                let events = game.events_since(0, viewer);
                append(&mut frame, r#","events":[],"recent":"#, &last_turns(&events, 2 * game.seats()));
            }
        }
        if matches!(news, News::CatchUp | News::Since(0)) || game.turn().is_none() {
            append(&mut frame, r#","sheet":"#, &game.sheet());
        }
        frame.push(b'}');
        String::from_utf8(frame).expect("JSON is UTF-8")
    }
}

fn append(frame: &mut Vec<u8>, before: &str, value: &impl Serialize) {
    frame.extend_from_slice(before.as_bytes());
    serde_json::to_writer(frame, value).expect("views have only string keys");
}

/// The events of the last `turns` whole turns, and of the turn in progress.
fn last_turns(events: &[Event], turns: usize) -> &[Event] {
    let ends = events.iter().enumerate().filter(|(_, event)| event.ends_turn());
    &events[ends.rev().nth(turns).map_or(0, |(index, _)| index + 1)..]
}
