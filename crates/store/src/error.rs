use std::{io, path::PathBuf};

/// The database's own words, without the line of its source code that sqlx adds.
fn plainly(error: &sqlx::Error) -> String {
    error.as_database_error().map_or_else(|| error.to_string(), |error| error.message().to_owned())
}

/// SQLite's primary result codes.
pub(crate) mod sqlite_code {
    pub(crate) const BUSY: i32 = 5;
    pub(crate) const READONLY: i32 = 8;
    pub(crate) const IOERR: i32 = 10;
    pub(crate) const CORRUPT: i32 = 11;
    pub(crate) const FULL: i32 = 13;

    /// `None` for an error that is not SQLite's.
    pub(crate) fn of(error: &sqlx::Error) -> Option<i32> {
        let error = error.as_database_error()?;
        error.try_downcast_ref::<sqlx::sqlite::SqliteError>()?;
        Some(error.code()?.parse::<i32>().ok()? & 0xFF)
    }
}

pub(crate) fn is_bad_page(error: &sqlx::Error) -> bool {
    sqlite_code::of(error) == Some(sqlite_code::CORRUPT)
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
    #[error("the connection that hears other servers is lost")]
    NotListening,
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
    #[error("sslrootcert=system needs sslmode=verify-full, since anyone can get a certificate for some name")]
    WeakSslMode,
    #[error("cannot read the sslrootcert {}: {cause}", path.display())]
    RootCertificate { path: PathBuf, cause: io::Error },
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
        "cannot open {place} over TLS: {cause}. Check sslmode and sslrootcert in the URL, and the server's certificate"
    )]
    Tls { place: String, cause: sqlx::Error },
    #[error(
        "{0} is damaged or cut short. Keep a copy of it, and of any -wal file beside it. Then restore a backup into a new file with `rummy import`, or first save what can still be read with `rummy export`"
    )]
    Damaged(String),
    #[error(
        "{place} has the encoding {encoding}, which cannot hold every name and chat line. Make a new database with `createdb --encoding=UTF8 --locale=C --template=template0 NEW`, and move any games with `rummy export --database OLD_URL | rummy import --database NEW_URL`"
    )]
    Encoding { place: String, encoding: String },
    #[error(
        "{0} passes on no notifications, so it is behind a pooler in transaction or statement mode. Rummy needs whole sessions: connect to Postgres directly, or set the pooler to session mode (pool_mode = session in PgBouncer)"
    )]
    Pooler(String),
    #[error(
        "{place} was last used by a newer version of Rummy (it has migration {migration}). Upgrade Rummy, or restore a backup made before the upgrade"
    )]
    Newer { place: String, migration: i64 },
    #[error(
        "cannot set up {place}: {cause}. Rummy needs a database of its own, in which it may create tables"
    )]
    Migration { place: String, cause: sqlx::migrate::MigrateError },
}
