//! News that loaded tables must follow, from this server or from others on the same Postgres.

use std::time::Duration;

use rummy_protocol::TableCode;
use serde::{Deserialize, Serialize};
use sqlx::postgres::{PgConnectOptions, PgListener, PgPoolOptions};
use tokio::sync::mpsc;
use uuid::Uuid;

use crate::{
    Result,
    sql::{Link, Native, to_json},
};

const CHANNEL: &str = "rummy";

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Signal {
    /// Another server has loaded this table. An owner with a lower epoch must let go.
    Claimed {
        code: TableCode,
        epoch: i64,
    },
    Player {
        id: Uuid,
        change: PlayerChange,
    },
    /// Signals may have been lost, so every loaded table must check its epoch.
    Gap,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PlayerChange {
    Renamed { name: String },
    SignedOut { device: Uuid },
    Deleted { name: String },
}

#[derive(Clone)]
pub(crate) struct Signals {
    /// Tells this server's own notifications from those of others.
    server: Uuid,
    /// Unbounded, since each signal costs its sender a commit and its receiver far less.
    local: mpsc::UnboundedSender<Signal>,
}

impl Signals {
    pub(crate) fn new() -> (Signals, mpsc::UnboundedReceiver<Signal>) {
        let (local, receiver) = mpsc::unbounded_channel();
        (Signals { server: Uuid::new_v4(), local }, receiver)
    }

    /// Other servers hear of it when the transaction commits.
    pub(crate) async fn tell_others(&self, transaction: &mut Link, signal: &Signal) -> Result<()> {
        if let Native::Postgres(native) = transaction.native() {
            let payload = to_json(&(self.server, signal));
            sqlx::query("SELECT pg_notify($1, $2)").bind(CHANNEL).bind(payload).execute(native).await?;
        }
        Ok(())
    }

    pub(crate) async fn commit_and_tell_all(&self, mut transaction: Link, signals: &[Signal]) -> Result<()> {
        for signal in signals {
            self.tell_others(&mut transaction, signal).await?;
        }
        transaction.commit().await?;
        for signal in signals {
            let _ = self.local.send(signal.clone());
        }
        Ok(())
    }

    pub(crate) fn listen(&self, options: PgConnectOptions) {
        let signals = self.clone();
        tokio::spawn(async move {
            while !signals.local.is_closed() {
                if let Err(error) = signals.relay(&options).await {
                    tracing::debug!(%error, "not listening to other servers");
                }
                tokio::time::sleep(Duration::from_millis(500)).await;
            }
        });
    }

    /// Passes on notifications until the connection is lost.
    async fn relay(&self, options: &PgConnectOptions) -> Result<()> {
        let pool = PgPoolOptions::new().max_connections(1).acquire_timeout(Duration::from_secs(1));
        let pool = pool.idle_timeout(None).max_lifetime(None).connect_lazy_with(options.clone());
        let mut listener = PgListener::connect_with(&pool).await?;
        listener.eager_reconnect(false);
        listener.listen(CHANNEL).await?;
        let _ = self.local.send(Signal::Gap);
        while let Some(notification) = listener.try_recv().await? {
            // A signal that cannot be read is from a newer version.
            if let Ok((server, signal)) = serde_json::from_str::<(Uuid, Signal)>(notification.payload())
                && server != self.server
            {
                let _ = self.local.send(signal);
            }
        }
        Ok(())
    }
}
