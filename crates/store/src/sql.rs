//! Running one query text on either database.

use serde::{Serialize, de::DeserializeOwned};
use sqlx::{
    PgConnection, PgPool, Postgres, Sqlite, SqliteConnection, SqlitePool, Transaction, pool::PoolConnection,
};

use crate::{Result, StoreError};

#[derive(Clone)]
pub(crate) enum Pool {
    Postgres(PgPool),
    Sqlite(SqlitePool),
}

/// A connection of a pool, or a transaction on one, which rolls back unless it is committed.
pub(crate) enum Link {
    Postgres(PoolConnection<Postgres>),
    Sqlite(PoolConnection<Sqlite>),
    PostgresTransaction(Transaction<'static, Postgres>),
    SqliteTransaction(Transaction<'static, Sqlite>),
}

pub(crate) enum Native<'a> {
    Postgres(&'a mut PgConnection),
    Sqlite(&'a mut SqliteConnection),
}

impl Pool {
    pub(crate) async fn link(&self) -> Result<Link> {
        Ok(match self {
            Pool::Postgres(pool) => Link::Postgres(pool.acquire().await?),
            Pool::Sqlite(pool) => Link::Sqlite(pool.acquire().await?),
        })
    }

    /// A transaction that will write.
    pub(crate) async fn begin(&self) -> Result<Link> {
        Ok(match self {
            Pool::Postgres(pool) => Link::PostgresTransaction(pool.begin().await?),
            // A deferred transaction that reads and then writes fails at once if another wrote in between.
            Pool::Sqlite(pool) => Link::SqliteTransaction(pool.begin_with("BEGIN IMMEDIATE").await?),
        })
    }

    /// A transaction whose reads all see the same moment, and which holds up no writer.
    pub(crate) async fn snapshot(&self) -> Result<Link> {
        Ok(match self {
            Pool::Postgres(pool) => Link::PostgresTransaction(
                pool.begin_with("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY").await?,
            ),
            Pool::Sqlite(pool) => Link::SqliteTransaction(pool.begin().await?),
        })
    }

    pub(crate) async fn close(&self) {
        match self {
            Pool::Postgres(pool) => pool.close().await,
            Pool::Sqlite(pool) => pool.close().await,
        }
    }
}

impl Link {
    pub(crate) fn is_postgres(&self) -> bool {
        matches!(self, Link::Postgres(_) | Link::PostgresTransaction(_))
    }

    pub(crate) fn native(&mut self) -> Native<'_> {
        match self {
            Link::Postgres(connection) => Native::Postgres(connection),
            Link::Sqlite(connection) => Native::Sqlite(connection),
            Link::PostgresTransaction(transaction) => Native::Postgres(transaction),
            Link::SqliteTransaction(transaction) => Native::Sqlite(transaction),
        }
    }

    pub(crate) async fn commit(self) -> Result<()> {
        match self {
            Link::PostgresTransaction(transaction) => transaction.commit().await?,
            Link::SqliteTransaction(transaction) => transaction.commit().await?,
            Link::Postgres(_) | Link::Sqlite(_) => {}
        }
        Ok(())
    }
}

/// `run!(link, SQL, values…)` runs a statement, and gives the number of rows that it changed.
macro_rules! run {
    ($link:expr, $sql:expr $(, $value:expr)* $(,)?) => {
        match $link.native() {
            $crate::sql::Native::Postgres(native) => {
                sqlx::query($sql)$(.bind($value))*.execute(native).await.map(|done| done.rows_affected())
            }
            $crate::sql::Native::Sqlite(native) => {
                sqlx::query($sql)$(.bind($value))*.execute(native).await.map(|done| done.rows_affected())
            }
        }
    };
}

/// `rows!(link, Row, SQL, values…)` gives every row of a query.
macro_rules! rows {
    ($link:expr, $row:ty, $sql:expr $(, $value:expr)* $(,)?) => {
        match $link.native() {
            $crate::sql::Native::Postgres(native) => {
                sqlx::query_as::<_, $row>($sql)$(.bind($value))*.fetch_all(native).await
            }
            $crate::sql::Native::Sqlite(native) => {
                sqlx::query_as::<_, $row>($sql)$(.bind($value))*.fetch_all(native).await
            }
        }
    };
}

pub(crate) fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("stored values have only string keys")
}

pub(crate) fn from_json<T: DeserializeOwned>(what: &'static str, json: &str) -> Result<T> {
    serde_json::from_str(json).map_err(|_| StoreError::Corrupt(what))
}

/// The name that a plain enum case has on the wire, which is also how it is stored.
pub(crate) fn to_word(case: &impl Serialize) -> String {
    to_json(case).trim_matches('"').to_owned()
}

pub(crate) fn from_word<T: DeserializeOwned>(what: &'static str, word: String) -> Result<T> {
    serde_json::from_value(word.into()).map_err(|_| StoreError::Corrupt(what))
}
