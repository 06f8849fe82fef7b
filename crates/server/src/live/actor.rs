//! The one task that owns a table: it checks, stores, and only then tells.

use std::{
    sync::Arc,
    time::{Duration, SystemTime, UNIX_EPOCH},
};

use rummy_protocol::{Problem, Request};
use rummy_store::{Caller, Lease, PlayerChange, StoreError};
use rummy_table::{Change, Input, Millis, Person, SocketId, Table, Thought};
use tokio::{
    sync::{
        mpsc::{self, error::TrySendError},
        oneshot,
    },
    time::Instant,
};
use uuid::Uuid;

use super::{faults, registry::Registration};
use crate::{Failure, telemetry::Gauged};

/// How long a table stays in memory with nobody there, so that a reload does not load it again.
const LINGER: Duration = Duration::from_secs(10);
/// How many updates a socket may fall behind before it is dropped.
const OUTBOX: usize = 256;

// A channel sets room aside for 32 of these at a time, so the large ones are boxed.
pub(super) enum Mail {
    Join(Box<Caller>, oneshot::Sender<Result<Line, Problem>>),
    Request(SocketId, Box<Request>),
    Left(SocketId),
    Thought(Box<Thought>),
    Player(Arc<(Uuid, PlayerChange)>),
    /// The table's epoch is now this.
    Claimed(i64),
    Stop,
}

/// Mail to a table that has ended is dropped.
#[derive(Clone)]
pub(super) struct Inbox(pub(super) mpsc::Sender<Mail>);

impl Inbox {
    pub(super) async fn send(&self, mail: Mail) {
        let _ = self.0.send(mail).await;
    }

    /// Sends without waiting for room.
    pub(super) fn post(&self, mail: Mail) {
        if let Err(TrySendError::Full(mail)) = self.0.try_send(mail) {
            let inbox = self.clone();
            tokio::spawn(async move { inbox.send(mail).await });
        }
    }
}

/// One socket's line to its table. Dropping it leaves the table.
pub(crate) struct Line {
    socket: SocketId,
    inbox: Inbox,
    /// Each list is what one input caused. It closes when the table lets go of the socket.
    pub(super) frames: mpsc::Receiver<Vec<String>>,
}

impl Line {
    pub(super) async fn request(&self, request: Request) {
        self.inbox.send(Mail::Request(self.socket, Box::new(request))).await;
    }
}

impl Drop for Line {
    fn drop(&mut self) {
        self.inbox.post(Mail::Left(self.socket));
    }
}

struct Outbox {
    socket: SocketId,
    player: Uuid,
    device: Uuid,
    frames: mpsc::Sender<Vec<String>>,
}

struct Actor<'a> {
    registration: &'a Registration,
    table: Table,
    lease: Lease,
    inbox: Inbox,
    outboxes: Vec<Outbox>,
    next_socket: SocketId,
    /// The table's clock is the time of day when it was loaded, plus the time that has passed since.
    loaded: (Millis, Instant),
}

pub(super) async fn run(registration: Registration, inbox: Inbox, mut mail: mpsc::Receiver<Mail>) {
    // Declared after `mail`, so dropped before it: whoever finds the inbox closed finds the registry clear.
    let registration = registration;
    let _loaded = Gauged::new("rummy_tables");
    match Box::pin(Actor::load(&registration, inbox)).await {
        Ok(mut actor) => match actor.serve(&mut mail).await {
            Ok(()) | Err(StoreError::Fenced) => {}
            Err(error) => {
                tracing::warn!(%error, "a table will be loaded again, since a write may have failed")
            }
        },
        Err(error) => tracing::error!(%error, "cannot load a table"),
    }
}

impl<'a> Actor<'a> {
    async fn load(registration: &'a Registration, inbox: Inbox) -> Result<Actor<'a>, Failure> {
        let Registration { registry, code } = registration;
        let (lease, stored) = registry.store.load_table(*code).await?.ok_or(Problem::UnknownTable)?;
        let now = SystemTime::now().duration_since(UNIX_EPOCH)?.as_millis() as Millis;
        let table = Table::load(*code, stored, now, rand::make_rng(), registry.version.clone())?;
        Ok(Actor {
            registration,
            table,
            lease,
            inbox,
            outboxes: Vec::new(),
            next_socket: 0,
            loaded: (now, Instant::now()),
        })
    }

    async fn serve(&mut self, mail: &mut mpsc::Receiver<Mail>) -> Result<(), StoreError> {
        let mut idle_until = None;
        loop {
            idle_until = self.table.is_idle().then(|| idle_until.unwrap_or(Instant::now() + LINGER));
            let (loaded_at, since) = self.loaded;
            let deadline = self.table.deadline().map(|at| since + Duration::from_millis(at - loaded_at));
            let next = match idle_until.or(deadline) {
                None => Ok(mail.recv().await),
                // Before the mail, so that a flood of it cannot hold a clock back.
                Some(at) if at <= Instant::now() => Err(()),
                Some(at) => tokio::time::timeout_at(at, mail.recv()).await.map_err(drop),
            };
            let input = match next {
                Err(()) if idle_until.is_some() => return Ok(()),
                Err(()) => Some(Input::Tick),
                Ok(None | Some(Mail::Stop)) => return Ok(()),
                Ok(Some(Mail::Claimed(epoch))) if epoch > self.lease.epoch() => {
                    return Err(StoreError::Fenced);
                }
                Ok(Some(mail)) => self.open(mail),
            };
            if let Some(input) = input {
                self.handle(input).await?;
            }
        }
    }

    fn open(&mut self, mail: Mail) -> Option<Input> {
        match mail {
            Mail::Join(caller, admitted) => self.join(*caller, admitted),
            Mail::Request(socket, request) => {
                faults::panic_if_asked(&request.id);
                Some(Input::Request(socket, *request))
            }
            Mail::Left(socket) => {
                self.outboxes.retain(|outbox| outbox.socket != socket);
                Some(Input::Disconnected(socket))
            }
            Mail::Thought(thought) => Some(Input::Thought(*thought)),
            Mail::Player(news) => self.player_changed(news.0, &news.1),
            Mail::Claimed(_) | Mail::Stop => None,
        }
    }

    fn join(&mut self, caller: Caller, admitted: oneshot::Sender<Result<Line, Problem>>) -> Option<Input> {
        if let Err(problem) = self.table.admit(caller.person.id) {
            drop(admitted.send(Err(problem)));
            return None;
        }
        let (socket, (sender, frames)) = (self.next_socket, mpsc::channel(OUTBOX));
        self.next_socket += 1;
        self.outboxes.push(Outbox {
            socket,
            player: caller.person.id,
            device: caller.device,
            frames: sender,
        });
        drop(admitted.send(Ok(Line { socket, inbox: self.inbox.clone(), frames })));
        Some(Input::Connected(socket, caller.person))
    }

    fn player_changed(&mut self, id: Uuid, change: &PlayerChange) -> Option<Input> {
        let (name, deleted) = match change {
            PlayerChange::Renamed { name } => (name, false),
            PlayerChange::Deleted { name } => (name, true),
            PlayerChange::SignedOut { device } => {
                self.outboxes.retain(|outbox| outbox.device != *device);
                return None;
            }
        };
        self.outboxes.retain(|outbox| !deleted || outbox.player != id);
        Some(Input::PlayerChanged { person: Person { id, name: name.clone() }, deleted })
    }

    async fn handle(&mut self, input: Input) -> Result<(), StoreError> {
        let registry = &self.registration.registry;
        let (loaded_at, since) = self.loaded;
        let effects = self.table.handle(loaded_at + since.elapsed().as_millis() as Millis, input);
        if !effects.changes.is_empty() {
            let steps = effects.changes.iter().filter(|change| matches!(change, Change::Step { .. })).count();
            registry.store.commit(self.lease, effects.changes).await?;
            metrics::counter!("rummy_steps_total").increment(steps as u64);
        }
        for (socket, frames) in effects.frames {
            let Some(index) = self.outboxes.iter().position(|outbox| outbox.socket == socket) else {
                continue;
            };
            if let Err(TrySendError::Full(_)) = self.outboxes[index].frames.try_send(frames) {
                metrics::counter!("rummy_slow_readers_total").increment(1);
                self.outboxes.remove(index);
            }
        }
        self.outboxes.retain(|outbox| !effects.shut_out.contains(&outbox.socket));
        for job in effects.jobs {
            registry.thinkers.submit(job, self.inbox.clone());
        }
        Ok(())
    }
}
