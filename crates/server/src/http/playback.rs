//! One hand of a record as frames, so that the viewer needs no rules.

use rummy_engine::{Record, Step};
use rummy_protocol::{Frame, HandReplay, Limit, Problem};

/// Far above any hand that people play. A frame is fifty times the size of its step.
const MAX_FRAMES: usize = 5000;

pub(super) fn hand(record: &Record, hand_number: u32) -> Result<HandReplay, Problem> {
    let mut frames = Vec::new();
    let replayed = record.replay_with(|step, game| {
        if game.hand_number() == hand_number && frames.len() <= MAX_FRAMES {
            frames.push(Frame {
                step: game.steps(),
                view: game.view(None),
                hands: game.open_hands(),
                events: game.open_events_since(game.steps() - 1),
                by: if let Step::Move { by, .. } = step { *by } else { None },
            });
        }
    });
    let game = replayed
        .map_err(|illegal| Problem::BadRecord { cause: illegal.to_string(), step: Some(illegal.step) })?;
    match frames.len() {
        0 => Err(Problem::UnfinishedHand),
        1..=MAX_FRAMES => Ok(HandReplay {
            rules: record.rules().options(),
            names: record.players().iter().map(|player| player.name.clone()).collect(),
            hand_number,
            hands: game.hand_number(),
            sheet: game.sheet().to_vec(),
            fair: record.fairness.is_some(),
            frames,
        }),
        _ => Err(Problem::LimitReached { what: Limit::ReplaySteps, max: MAX_FRAMES }),
    }
}
