//! Moving everything out of one database and into another, of either kind.
//!
//! An export holds the rows of one version of the schema. Import builds that version, fills it, and then runs
//! the later migrations, so an old export needs no code of its own.

mod export;
mod file;
mod import;
mod layout;
#[cfg(test)]
mod tests;

use std::{fmt, io};

use sqlx::{AssertSqlSafe, migrate::MigrateError};

use crate::{OpenError, StoreError, sql::Link};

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

/// How much was moved, in words for a host.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Moved(Vec<(String, u64)>);

impl fmt::Display for Moved {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let count = |noun: &str| {
            let plural = format!("{noun}s");
            let rows = self.0.iter().find(|(table, _)| *table == plural).map_or(0, |(_, rows)| *rows);
            format!("{rows} {}", if rows == 1 { noun } else { &plural })
        };
        write!(f, "{}, {}, {} and {}", count("player"), count("table"), count("game"), count("step"))
    }
}

/// Only names from our own migrations reach these statements, never one from an export.
async fn execute(link: &mut Link, sql: String) -> Result<()> {
    run!(link, AssertSqlSafe(sql))?;
    Ok(())
}

/// The last migration that the database has had, if it has had any.
async fn schema_version(link: &mut Link) -> Result<Option<i64>> {
    let sql = match link.is_postgres() {
        true => "SELECT to_regclass('_sqlx_migrations') IS NOT NULL",
        false => "SELECT EXISTS (SELECT 1 FROM sqlite_schema WHERE name = '_sqlx_migrations')",
    };
    if rows!(link, (bool,), sql)? != [(true,)] {
        return Ok(None);
    }
    Ok(rows!(link, (Option<i64>,), "SELECT max(version) FROM _sqlx_migrations")?.pop().and_then(|row| row.0))
}
