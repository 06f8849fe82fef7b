//! Moving everything out of one database and into another, of either kind, and finding damage on the way.
//!
//! An export holds the rows of one version of the schema. Import builds that version, fills it, and then runs
//! the later migrations, so an old export needs no code of its own.

mod damage;
mod export;
mod file;
mod import;
mod layout;
mod replay;
mod rows;
mod salvage;
#[cfg(test)]
mod tests;

use std::{fmt, io};

pub use damage::Finding;
use sqlx::migrate::MigrateError;

use self::{layout::Kind, rows::all_rows};
use crate::{OpenError, StoreError, error::is_bad_page, sql::Link};

/// Why an export or an import failed. No database has been changed.
#[derive(Debug, thiserror::Error)]
pub enum TransferError {
    #[error(transparent)]
    Open(#[from] OpenError),
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("cannot write the export: {0}")]
    Write(io::Error),
    #[error("cannot read the export: {0}")]
    Read(io::Error),
    #[error("Rummy has never used the {0}. Give the same --database or DATABASE_URL as the server has")]
    Unused(String),
    #[error(
        "the {0} is too damaged to say what it holds. Keep a copy of it, and restore a backup into a new file with `rummy import`"
    )]
    Ruined(String),
    #[error(
        "the {place} already holds {table}, and import never overwrites. Name a new database with --database"
    )]
    NotEmpty { place: String, table: String },
    #[error("this is not a file made by `rummy export`. If it is compressed, unpack it first")]
    NotAnExport,
    #[error("this export was made by a newer version of Rummy. Upgrade Rummy, then import it")]
    Newer,
    #[error("the export is cut short after line {0}")]
    CutShort(u64),
    #[error("the export is damaged at line {line}: {cause}")]
    Damaged { line: u64, cause: String },
}

impl From<sqlx::Error> for TransferError {
    fn from(error: sqlx::Error) -> TransferError {
        StoreError::from(error).into()
    }
}

impl From<MigrateError> for TransferError {
    fn from(error: MigrateError) -> TransferError {
        sqlx::Error::from(error).into()
    }
}

type Result<T> = std::result::Result<T, TransferError>;

/// What was moved or checked. It displays as how much that was, in words for a host.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Summary {
    /// Of each table.
    rows: Vec<(String, u64)>,
    pub damage: Vec<Finding>,
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let count = |noun: &str| {
            let plural = format!("{noun}s");
            let rows = self.rows.iter().find(|(table, _)| *table == plural).map_or(0, |(_, rows)| *rows);
            format!("{rows} {}", if rows == 1 { noun } else { &plural })
        };
        write!(f, "{}, {}, {} and {}", count("player"), count("table"), count("game"), count("step"))
    }
}

/// Gives `None` where a SQLite file has a bad page. The transaction goes on.
fn unless_bad_page<T>(outcome: Result<T>) -> Result<Option<T>> {
    match outcome {
        Err(TransferError::Store(StoreError::Database(error))) if is_bad_page(&error) => Ok(None),
        outcome => outcome.map(Some),
    }
}

/// The last migration that the database has had, if it has had any.
async fn schema_version(link: &mut Link) -> Result<Option<i64>> {
    let sql = match link.is_postgres() {
        true => "SELECT 1 WHERE to_regclass('_sqlx_migrations') IS NOT NULL",
        false => "SELECT 1 FROM sqlite_schema WHERE name = '_sqlx_migrations' LIMIT 1",
    };
    if all_rows(link, sql.into(), &[]).await?.is_empty() {
        return Ok(None);
    }
    let sql = "SELECT max(version) FROM _sqlx_migrations";
    let rows = match unless_bad_page(all_rows(link, sql.into(), &[Kind::Number]).await)? {
        Some(rows) => rows,
        // That read only the index.
        None => all_rows(link, format!("{sql} NOT INDEXED"), &[Kind::Number]).await?,
    };
    Ok(rows.first().and_then(|row| row.values[0].as_i64()))
}
