//! The moves that no person makes: those of bots, of stand-ins, and of the clock.

use rand::{Rng, RngExt};
use rummy_engine::{Game, Proxy, Seat};
use rummy_stored::{Level, Millis};

use crate::{
    Job, Task,
    job::{Issuer, Ticket},
};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Mover {
    Bot(Level),
    StandIn,
    Clock,
}

impl Mover {
    /// How the move is marked in the record. A bot's own seat needs no mark.
    pub(crate) fn proxy(self) -> Option<Proxy> {
        match self {
            Mover::Bot(_) => None,
            Mover::StandIn => Some(Proxy::Bot),
            Mover::Clock => Some(Proxy::Clock),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct DueMove {
    pub(crate) seat: Seat,
    pub(crate) mover: Mover,
    /// The step count at which the seat's decision opened.
    pub(super) since: usize,
}

struct Planned {
    due: DueMove,
    /// When the thinking starts, or `None` once it has.
    starts_at: Option<Millis>,
    issuer: Issuer,
}

#[derive(Default)]
pub(super) struct Autoplay(Vec<Planned>);

impl Autoplay {
    /// Plans these moves, unless they are planned already, and cancels all others.
    pub(super) fn plan(&mut self, moves: &[DueMove], bot_delay: Millis, now: Millis) {
        self.0.retain(|planned| moves.contains(&planned.due));
        for &due in moves {
            if !self.0.iter().any(|planned| planned.due == due) {
                let delay = if due.mover == Mover::Clock { 0 } else { bot_delay };
                self.0.push(Planned { due, starts_at: Some(now + delay), issuer: Issuer::default() });
            }
        }
    }

    /// A job for each move whose delay is over.
    pub(super) fn start_thinking(&mut self, game: &Game, now: Millis, rng: &mut impl Rng) -> Vec<Job> {
        let mut jobs = Vec::new();
        for Planned { due, starts_at, issuer } in &mut self.0 {
            if starts_at.take_if(|at| *at <= now).is_none() {
                continue;
            }
            let task = match due.mover {
                Mover::Bot(level) => Task::BotMove { level: level.into(), seed: rng.random() },
                Mover::StandIn => Task::BotMove { level: Level::Steady.into(), seed: rng.random() },
                Mover::Clock => Task::ClockMove,
            };
            jobs.extend(game.observe(due.seat).map(|seen| Job::new(seen, task, issuer, None)));
        }
        jobs
    }

    /// The move that this ticket's job was for, if it is still due.
    pub(super) fn find(&self, ticket: &Ticket) -> Option<DueMove> {
        self.0.iter().find(|planned| planned.issuer.issued(ticket)).map(|planned| planned.due)
    }

    pub(super) fn deadline(&self) -> Option<Millis> {
        self.0.iter().filter_map(|planned| planned.starts_at).min()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}
