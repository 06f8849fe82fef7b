use std::{io, path::PathBuf};

/// The database's own words, without the line of its source code that sqlx adds.
fn plainly(error: &sqlx::Error) -> String {
    error.as_database_error().map_or_else(|| error.to_string(), |error| error.message().to_owned())
}

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    /// A write that fails this way may have landed.
    #[error("the database failed: {}", plainly(.0))]
    Database(#[from] sqlx::Error),
    #[error("the database did not confirm the write")]
    NoAnswer,
    #[error("the database's disk is full or failing")]
    Disk,
    #[error("the table has been loaded again, here or by another server")]
    Fenced,
    /// It says where but not what, since the value may hold cards or a secret.
    #[error("a stored {0} cannot be read")]
    Corrupt(&'static str),
}

/// Why a database cannot be used, and what to do about it.
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error(
        "the database URL must be postgres://USER:PASSWORD@HOST/NAME or sqlite://PATH. In a password, write / as %2F, ? as %3F and # as %23"
    )]
    BadUrl,
    #[error("cannot write {}: {cause}. Choose a place that this user may write, with --database sqlite://PATH", path.display())]
    File { path: PathBuf, cause: io::Error },
    #[error(
        "another Rummy server is using {}. A SQLite file takes one server: stop the other, choose another file with --database, or let both share Postgres",
        .0.display()
    )]
    InUse(PathBuf),
    #[error(
        "cannot open {place}: {}. Check that it is there and running, and that --database or DATABASE_URL is right",
 plainly(.cause)
    )]
    Unreachable { place: String, cause: sqlx::Error },
    #[error(
        "{place} was last used by a newer version of Rummy (it has migration {migration}). Upgrade Rummy, or restore a backup made before the upgrade"
    )]
    Newer { place: String, migration: i64 },
    #[error(
        "cannot set up {place}: {cause}. Rummy needs a database of its own, in which it may create tables"
    )]
    Migration { place: String, cause: sqlx::migrate::MigrateError },
}
