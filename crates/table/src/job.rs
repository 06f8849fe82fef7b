//! Thinking that is done away from the table: a bot's move, or the answer to a player's question.

use rummy_engine::{Action, Card, Observation, Refusal};
use rummy_protocol::{Ack, Level, Problem, ServerMessage};

use crate::{Person, SocketId, Table, automation::Ticket};

/// How many of one socket's questions may be open at once.
const MAX_QUESTIONS: usize = 16;

/// It holds one seat's observation, and nothing else of the game.
pub struct Job {
    seen: Observation,
    task: Task,
}

enum Task {
    Move { ticket: Ticket, level: Level, seed: u64 },
    Answer { socket: SocketId, id: String, question: Question },
}

pub(crate) enum Question {
    Choices(Vec<Card>),
    Advice,
    Hint,
}

/// What a job came to, for [`Input::Thought`](crate::Input::Thought).
pub struct Thought(Outcome);

enum Outcome {
    Moved(Ticket, Option<Action>),
    Answered(SocketId, ServerMessage),
}

impl Job {
    pub(crate) fn bot_move(ticket: Ticket, level: Level, seen: Observation, seed: u64) -> Job {
        Job { seen, task: Task::Move { ticket, level, seed } }
    }

    /// Whether a person is waiting for it, rather than a bot.
    pub fn is_question(&self) -> bool {
        matches!(self.task, Task::Answer { .. })
    }

    /// A bot that searches stops early once `keep_thinking` says no.
    pub fn run(&self, keep_thinking: &dyn Fn() -> bool) -> Thought {
        let seen = &self.seen;
        let (id, question) = match &self.task {
            Task::Move { ticket, level, seed } => {
                return Thought(Outcome::Moved(
                    *ticket,
                    Some(rummy_bots::choose(*level, seen, *seed, keep_thinking)),
                ));
            }
            Task::Answer { id, question, .. } => (id, question),
        };
        let mut ack = Ack { id: id.clone(), ..Ack::default() };
        match question {
            Question::Advice => ack.advice = Some(rummy_bots::advise(seen)),
            Question::Hint => ack.hint = Some(rummy_bots::hint(seen)),
            Question::Choices(cards) => match seen.position.choices(cards) {
                Ok(choices) => ack.choices = Some(choices),
                Err(refusal) => return self.conclude(Err(refusal.into())),
            },
        }
        self.conclude(Ok(ack))
    }

    /// What to tell the table if [`Job::run`] panicked.
    pub fn failed(&self) -> Thought {
        self.conclude(Err(Problem::Unavailable))
    }

    fn conclude(&self, answer: Result<Ack, Problem>) -> Thought {
        Thought(match &self.task {
            Task::Move { ticket, .. } => Outcome::Moved(*ticket, None),
            Task::Answer { socket, id, .. } => {
                let refuse = |problem| ServerMessage::refused(Some(id.clone()), problem);
                Outcome::Answered(*socket, answer.map_or_else(refuse, Into::into))
            }
        })
    }
}

impl Table {
    pub(crate) fn ask(
        &mut self,
        socket: SocketId,
        asker: &Person,
        id: &str,
        question: Question,
    ) -> Result<(), Problem> {
        let seat = self.seat_of(asker)?;
        let game = &self.current.as_ref().ok_or(Problem::NotStarted)?.game;
        if matches!(question, Question::Hint) {
            if !self.setup.settings.hints {
                return Err(Problem::HintsOff);
            }
            if !game.waiting().contains(&seat) {
                return Err(Refusal::NotYourTurn.into());
            }
        }
        let seen = game.observe(seat).ok_or(Problem::NotSeated)?;
        let viewer = self
            .viewers
            .iter_mut()
            .find(|viewer| viewer.socket == socket && viewer.questions < MAX_QUESTIONS);
        viewer.ok_or(Problem::RateLimited { retry_seconds: 1 })?.questions += 1;
        self.pending.jobs.push(Job { seen, task: Task::Answer { socket, id: id.to_owned(), question } });
        Ok(())
    }

    pub(crate) fn take_thought(&mut self, Thought(outcome): Thought) {
        match outcome {
            Outcome::Moved(ticket, action) => self.bot_moved(ticket, action),
            Outcome::Answered(socket, answer) => {
                if let Some(viewer) = self.viewers.iter_mut().find(|viewer| viewer.socket == socket) {
                    viewer.questions = viewer.questions.saturating_sub(1);
                    self.pending.answer = Some((socket, answer));
                }
            }
        }
    }
}
