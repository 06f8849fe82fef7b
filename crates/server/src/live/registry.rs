use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
};

use rummy_protocol::{Limit, Problem, TableCode};
use rummy_store::{Caller, Signal, Store};
use tokio::sync::{mpsc, oneshot};
use tokio_util::task::TaskTracker;

use super::{
    actor::{self, Inbox, Line, Mail},
    thinkers::Thinkers,
};
use crate::limits::lock;

const MAX_TABLES: usize = 20_000;
const INBOX: usize = 64;

/// The tables that this server has in memory. Its lock guards the map, never a game.
pub(crate) struct Registry {
    /// `None` once the server is stopping.
    tables: Mutex<Option<HashMap<TableCode, Inbox>>>,
    pub(super) store: Store,
    pub(super) thinkers: Thinkers,
    pub(super) version: Arc<str>,
    tasks: TaskTracker,
}

/// Holds a table's place in the registry until its actor ends, by panic too. No second actor starts before then.
pub(super) struct Registration {
    pub(super) registry: Arc<Registry>,
    pub(super) code: TableCode,
}

impl Drop for Registration {
    fn drop(&mut self) {
        lock(&self.registry.tables).as_mut().map(|tables| tables.remove(&self.code));
    }
}

impl Registry {
    pub(crate) fn new(store: Store, version: Arc<str>, tasks: TaskTracker) -> Arc<Registry> {
        Arc::new(Registry {
            tables: Mutex::new(Some(HashMap::new())),
            store,
            thinkers: Thinkers::start(),
            version,
            tasks,
        })
    }

    /// Opens a line to a table, and loads it if need be.
    pub(crate) async fn connect(self: &Arc<Self>, code: TableCode, caller: Caller) -> Result<Line, Problem> {
        // The second try is for an actor that was just ending.
        for _ in 0..2 {
            let (admitted, answer) = oneshot::channel();
            let inbox = self.inbox(code)?;
            inbox.send(Mail::Join(Box::new(caller.clone()), admitted)).await;
            if let Ok(answer) = answer.await {
                return answer;
            }
        }
        Err(Problem::Unavailable)
    }

    fn inbox(self: &Arc<Self>, code: TableCode) -> Result<Inbox, Problem> {
        let mut guard = lock(&self.tables);
        let tables = guard.as_mut().ok_or(Problem::Unavailable)?;
        if let Some(inbox) = tables.get(&code) {
            return Ok(inbox.clone());
        }
        if tables.len() >= MAX_TABLES {
            return Err(Problem::LimitReached { what: Limit::Tables, max: MAX_TABLES });
        }
        let (sender, mail) = mpsc::channel(INBOX);
        let inbox = Inbox(sender);
        tables.insert(code, inbox.clone());
        drop(guard);
        self.tasks.spawn(actor::run(Registration { registry: self.clone(), code }, inbox.clone(), mail));
        Ok(inbox)
    }

    fn loaded(&self) -> Vec<(TableCode, Inbox)> {
        lock(&self.tables).iter().flatten().map(|(code, inbox)| (*code, inbox.clone())).collect()
    }

    /// Passes the store's signals on to the tables that they concern.
    pub(crate) async fn follow(self: Arc<Self>, mut signals: mpsc::UnboundedReceiver<Signal>) {
        while let Some(signal) = signals.recv().await {
            match signal {
                Signal::Claimed { code, epoch } => {
                    let inbox = lock(&self.tables).as_ref().and_then(|tables| tables.get(&code).cloned());
                    inbox.inspect(|inbox| inbox.post(Mail::Claimed(epoch)));
                }
                Signal::Player { id, change } => {
                    let news = Arc::new((id, change));
                    self.loaded().iter().for_each(|(_, inbox)| inbox.post(Mail::Player(news.clone())));
                }
                Signal::Gap => {
                    for (code, inbox) in self.loaded() {
                        let epoch = self.store.epoch(code).await.ok().flatten();
                        inbox.post(epoch.map_or(Mail::Stop, Mail::Claimed));
                    }
                }
            }
        }
    }

    /// Each table finishes what it has been sent, and then closes its sockets.
    pub(crate) fn stop(&self) {
        let tables = lock(&self.tables).take();
        tables.iter().flatten().for_each(|(_, inbox)| inbox.post(Mail::Stop));
    }
}
