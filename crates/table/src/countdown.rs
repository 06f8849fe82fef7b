use crate::Millis;

/// A length of time that is used up only while it runs.
#[derive(Clone, Copy)]
pub(crate) struct Countdown {
    pub(crate) total: Millis,
    state: State,
}

#[derive(Clone, Copy)]
enum State {
    Stopped { left: Millis },
    Running { ends: Millis },
}

impl Countdown {
    pub(crate) fn new(total: Millis) -> Countdown {
        Countdown { total, state: State::Stopped { left: total } }
    }

    pub(crate) fn set_running(&mut self, running: bool, now: Millis) {
        self.state = match (self.state, running) {
            (State::Stopped { left }, true) => State::Running { ends: now + left },
            (State::Running { ends }, false) => State::Stopped { left: ends.saturating_sub(now) },
            (unchanged, _) => unchanged,
        };
    }

    /// When it runs out, if it is running.
    pub(crate) fn ends(self) -> Option<Millis> {
        match self.state {
            State::Running { ends } => Some(ends),
            State::Stopped { .. } => None,
        }
    }
}
