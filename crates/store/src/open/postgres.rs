//! Opening Postgres, and refusing a set-up that would fail later, in the middle of a game.

use std::time::Duration;

use sqlx::{
    ConnectOptions, Connection, Executor, PgConnection, Row,
    postgres::{PgConnectOptions, PgPoolOptions},
};
use tokio::time::Instant;

use super::{Database, MIGRATIONS, Pools};
use crate::{
    OpenError,
    signals::{Listener, Signals},
    sql::{NativePool, PATIENCE, TIME_TO_PING, answered_by},
};

const WAIT_FOR_CONNECTION: Duration = Duration::from_secs(3);
/// A connection is tested as it goes back to the pool, and again only if it has lain there this long.
const TRUSTED_FOR: Duration = Duration::from_millis(50);
/// A frozen server must not keep its tables locked, nor a statement run on after we have given up on it. And
/// every query here has an index, which a plan cached while the tables were still tiny would otherwise pass over.
const SETTINGS: &str = "SET idle_in_transaction_session_timeout = '4s'; SET statement_timeout = '11s';
                        SET enable_seqscan = off; SET jit = off";

pub(super) async fn open(
    database: &Database,
    options: &PgConnectOptions,
    signals: &Signals,
) -> Result<Pools, OpenError> {
    let (mut first, listener) = connect_if_suitable(database, options).await?;
    MIGRATIONS.run(&mut first).await.map_err(|cause| database.unmigrated(cause))?;
    first.close().await.map_err(|cause| database.unreachable(cause))?;
    signals.follow(listener, options.clone());
    Ok(Pools { reads: pool(options, 6, signals.clone()), writes: pool(options, 4, signals.clone()) })
}

pub(super) async fn connect_once(options: &PgConnectOptions) -> sqlx::Result<NativePool> {
    let _ = connect(options).await?.close().await;
    PgPoolOptions::new().max_connections(1).connect_with(options.clone()).await.map(NativePool::Postgres)
}

/// Refuses a database that cannot hold all text, or that is reached through a pooler which shares out sessions.
pub(crate) async fn connect_if_suitable(
    database: &Database,
    options: &PgConnectOptions,
) -> Result<(PgConnection, Listener), OpenError> {
    let failed = |cause| database.unreachable(cause);
    let mut connection = connect(options).await.map_err(failed)?;

    // No statement is prepared here, since behind such a pooler that fails at random.
    let shown = answered_by(Instant::now() + PATIENCE, connection.fetch_one("SHOW server_encoding")).await;
    let encoding: String = shown.and_then(|row| row.try_get(0)).map_err(failed)?;
    // SQL_ASCII keeps whatever bytes it is given.
    if !["UTF8", "SQL_ASCII"].contains(&encoding.as_str()) {
        return Err(OpenError::Encoding { place: database.to_string(), encoding });
    }

    let mut listener = Listener::connect(options).await.map_err(failed)?;
    if !listener.hears(&mut connection).await.map_err(failed)? {
        return Err(OpenError::Pooler(database.to_string()));
    }
    Ok((connection, listener))
}

/// Not through a pool, which would retry until its time is up, and then hide the cause.
async fn connect(options: &PgConnectOptions) -> sqlx::Result<PgConnection> {
    answered_by(Instant::now() + PATIENCE, options.connect()).await
}

fn pool(options: &PgConnectOptions, connections: u32, signals: Signals) -> NativePool {
    let pool = PgPoolOptions::new()
        .max_connections(connections)
        .acquire_timeout(WAIT_FOR_CONNECTION)
        .test_before_acquire(false)
        .before_acquire(move |native, pooled| {
            // What cut off the listener will have cut this off too, and a ping would take long to show it.
            let is_from_before_a_gap = signals.complete_for().is_some_and(|time| time < pooled.age);
            Box::pin(async move {
                if is_from_before_a_gap {
                    return Ok(false);
                }
                if pooled.idle_for > TRUSTED_FOR {
                    answered_by(Instant::now() + TIME_TO_PING, native.ping()).await?;
                }
                Ok(true)
            })
        })
        .after_connect(|native, _| Box::pin(async move { native.execute(SETTINGS).await.map(drop) }));
    NativePool::Postgres(pool.connect_lazy_with(options.clone()))
}
