use std::{net::SocketAddr, sync::Arc};

use rummy_protocol::Problem;
use rummy_store::Store;
use tokio::sync::Semaphore;
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use crate::{config::Config, limits::Limits, live::Registry};

/// What every request shares.
pub(crate) struct App {
    pub(crate) config: Config,
    pub(crate) store: Store,
    pub(crate) registry: Arc<Registry>,
    pub(crate) limits: Limits,
    pub(crate) version: Arc<str>,
    /// Where others on the home network reach this server, if they can.
    pub(crate) lan_address: Option<SocketAddr>,
    pub(crate) stopping: CancellationToken,
    /// Connections and tables, which a shutdown waits for.
    pub(crate) tasks: TaskTracker,
    /// Places for sockets that are being let in.
    pub(crate) doorway: Semaphore,
    pub(crate) heavy_work: Arc<Semaphore>,
}

impl App {
    /// Runs work that takes milliseconds or more (a password hash, a review), a few at a time.
    pub(crate) async fn heavy<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Problem> {
        let permit = self.heavy_work.clone().acquire_owned().await.map_err(|_| Problem::Unavailable)?;
        let work = tokio::task::spawn_blocking(move || {
            let _permit = permit;
            work()
        });
        work.await.map_err(|_| Problem::Unavailable)
    }
}
