//! Threads that run bots and answer questions, so that no table and no move waits for either.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{
        Arc, Mutex,
        atomic::{AtomicU32, Ordering::Relaxed},
        mpsc,
    },
    thread,
    time::{Duration, Instant},
};

use rummy_table::Job;
use tokio::runtime::Handle;

use super::{
    actor::{Inbox, Mail},
    faults,
};
use crate::{limits::lock, serve::half_the_cores};

/// The most that a bot may think about a draw or a discard, shared out among those that are waiting for a thread.
const THINKING_TIME: Duration = Duration::from_millis(95);

/// The queues need no bound of their own: a table has one job open for each bot, and a few for each socket.
pub(super) struct Thinkers {
    bots: Lane,
    questions: Lane,
}

struct Lane {
    queue: mpsc::Sender<(Job, Inbox)>,
    waiting: Arc<AtomicU32>,
}

impl Thinkers {
    pub(super) fn start() -> Thinkers {
        Thinkers { bots: Lane::start("bots", 10), questions: Lane::start("questions", 2) }
    }

    pub(super) fn submit(&self, job: Job, inbox: Inbox) {
        let lane = if job.is_question() { &self.questions } else { &self.bots };
        lane.waiting.fetch_add(1, Relaxed);
        let _ = lane.queue.send((job, inbox));
    }
}

impl Lane {
    fn start(name: &'static str, niceness: i32) -> Lane {
        let (queue, jobs) = mpsc::channel::<(Job, Inbox)>();
        let (jobs, waiting) = (Arc::new(Mutex::new(jobs)), Arc::new(AtomicU32::new(0)));
        for _ in 0..half_the_cores() {
            let (jobs, waiting, runtime) = (jobs.clone(), waiting.clone(), Handle::current());
            let work = move || {
                let _runtime = runtime.enter();
                yield_to_players(niceness);
                while let Ok((job, inbox)) = { lock(&jobs).recv() } {
                    waiting.fetch_sub(1, Relaxed);
                    let started = Instant::now();
                    let keep_thinking = || started.elapsed() < THINKING_TIME / (1 + waiting.load(Relaxed));
                    let thought = catch_unwind(AssertUnwindSafe(|| {
                        faults::panic_if_asked(name);
                        job.run(&keep_thinking)
                    }));
                    metrics::histogram!("rummy_thinking_seconds", "for" => name).record(started.elapsed());
                    inbox.post(Mail::Thought(Box::new(thought.unwrap_or_else(|_| job.failed()))));
                }
            };
            thread::Builder::new()
                .name(name.into())
                .spawn(work)
                .expect("the system lets a server start a few threads");
        }
        Lane { queue, waiting }
    }
}

/// Lowers the priority of this thread. Only Linux can do that for less than a whole process.
fn yield_to_players(_niceness: i32) {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(_niceness);
}
