use std::{
    fmt,
    fs::{self, File, TryLockError},
    path::{Path, PathBuf},
    str::FromStr,
    sync::Arc,
    time::Duration,
};

use sqlx::{
    ConnectOptions, Connection, Executor, PgConnection,
    migrate::{MigrateError, Migrator},
    postgres::{PgConnectOptions, PgPoolOptions},
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous},
};
use tokio::sync::mpsc;

use crate::{OpenError, Signal, Store, readiness::DiskTrouble, signals::Signals, sql::Pool, writer};

pub(crate) static MIGRATIONS: Migrator = sqlx::migrate!("../../migrations");

const WAIT_FOR_CONNECTION: Duration = Duration::from_secs(3);
/// A connection is tested as it goes back to the pool, and again only if it has lain there this long.
const TRUSTED_FOR: Duration = Duration::from_millis(50);

/// Where the data lives. It is displayed without its password.
#[derive(Clone)]
pub struct Database(pub(crate) Place);

#[derive(Clone)]
pub(crate) enum Place {
    Postgres(Box<PgConnectOptions>),
    Sqlite(PathBuf),
}

impl Database {
    pub fn sqlite(path: PathBuf) -> Database {
        Database(Place::Sqlite(path))
    }

    fn unreachable(&self, cause: sqlx::Error) -> OpenError {
        OpenError::Unreachable { place: self.to_string(), cause }
    }

    /// One connection to the database as it is: nothing is made, migrated or locked.
    pub(crate) async fn connect_once(&self) -> Result<Pool, OpenError> {
        let pool = match &self.0 {
            Place::Postgres(options) => {
                let options = options.clone().application_name("rummy").disable_statement_logging();
                let _ = reach_postgres(self, &options).await?.close().await;
                PgPoolOptions::new().max_connections(1).connect_with(options).await.map(Pool::Postgres)
            }
            Place::Sqlite(path) => {
                let options = sqlite_options(path).row_buffer_size(1024);
                SqlitePoolOptions::new().max_connections(1).connect_with(options).await.map(Pool::Sqlite)
            }
        };
        pool.map_err(|cause| self.unreachable(cause))
    }

    pub(crate) fn check_known(&self, migrations: &Migrator, version: i64) -> Result<(), OpenError> {
        match migrations.version_exists(version) {
            true => Ok(()),
            false => Err(self.unmigrated(MigrateError::VersionMissing(version))),
        }
    }

    pub(crate) fn unmigrated(&self, cause: MigrateError) -> OpenError {
        let place = self.to_string();
        match cause {
            MigrateError::VersionMissing(migration) => OpenError::Newer { place, migration },
            cause => OpenError::Migration { place, cause },
        }
    }
}

impl FromStr for Database {
    type Err = OpenError;

    fn from_str(url: &str) -> Result<Database, OpenError> {
        let place = match url.split_once(':').map(|(scheme, _)| scheme) {
            Some("postgres" | "postgresql") => {
                url.parse().ok().map(|options| Place::Postgres(Box::new(options)))
            }
            // A database in memory would lose every game.
            Some("sqlite") if !url.contains(":memory:") && !url.contains("mode=memory") => {
                let path =
                    SqliteConnectOptions::from_str(url).map(|options| options.get_filename().to_owned());
                path.ok().filter(|path| path.file_name().is_some()).map(Place::Sqlite)
            }
            _ => None,
        };
        place.map(Database).ok_or(OpenError::BadUrl)
    }
}

impl fmt::Display for Database {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Place::Postgres(options) => {
                let name = options.get_database().unwrap_or(options.get_username());
                write!(f, "Postgres database {name} at {}:{}", options.get_host(), options.get_port())
            }
            Place::Sqlite(path) => {
                write!(f, "SQLite file {}", std::path::absolute(path).as_ref().unwrap_or(path).display())
            }
        }
    }
}

impl Store {
    /// Connects and migrates. The receiver tells of changes that loaded tables must follow.
    pub async fn open(database: &Database) -> Result<(Store, mpsc::UnboundedReceiver<Signal>), OpenError> {
        let (signals, receiver) = Signals::new();
        let (reads, writes, lock) = match &database.0 {
            Place::Postgres(options) => {
                let options = options.clone().application_name("rummy").disable_statement_logging();
                let (reads, writes) = open_postgres(database, &options).await?;
                signals.listen(options);
                (reads, writes, None)
            }
            Place::Sqlite(path) => {
                let lock = lock(path)?;
                let (reads, writes) = open_sqlite(database, path).await?;
                (reads, writes, Some(Arc::new(lock)))
            }
        };
        let disk_trouble = DiskTrouble::default();
        let writer = writer::spawn(writes.clone(), signals.clone(), disk_trouble.clone());
        Ok((Store { reads, writes, writer, signals, disk_trouble, _lock: lock }, receiver))
    }

    /// Waits for connections in use, and closes all.
    pub async fn close(&self) {
        self.reads.close().await;
        self.writes.close().await;
    }
}

/// A pool would retry until its time is up, and then hide the cause.
async fn reach_postgres(database: &Database, options: &PgConnectOptions) -> Result<PgConnection, OpenError> {
    let timed_out = |_| sqlx::Error::Io(std::io::ErrorKind::TimedOut.into());
    let first = tokio::time::timeout(Duration::from_secs(10), options.connect()).await.map_err(timed_out);
    first.flatten().map_err(|cause| database.unreachable(cause))
}

async fn open_postgres(database: &Database, options: &PgConnectOptions) -> Result<(Pool, Pool), OpenError> {
    let mut first = reach_postgres(database, options).await?;
    MIGRATIONS.run(&mut first).await.map_err(|cause| database.unmigrated(cause))?;
    first.close().await.map_err(|cause| database.unreachable(cause))?;

    let pool = |connections| {
        let pool = PgPoolOptions::new().max_connections(connections).acquire_timeout(WAIT_FOR_CONNECTION);
        let pool = pool.test_before_acquire(false).before_acquire(|native, pooled| {
            Box::pin(async move {
                if pooled.idle_for > TRUSTED_FOR {
                    native.ping().await?;
                }
                Ok(true)
            })
        });
        // A frozen server must not keep its tables locked. And every query here has an index, which a plan
        // cached while the tables were still tiny would otherwise pass over.
        let settings =
            "SET idle_in_transaction_session_timeout = '4s'; SET enable_seqscan = off; SET jit = off";
        pool.after_connect(move |native, _| Box::pin(async move { native.execute(settings).await.map(drop) }))
    };
    let writes = pool(4).connect_lazy_with(options.clone());
    Ok((Pool::Postgres(pool(6).connect_lazy_with(options.clone())), Pool::Postgres(writes)))
}

fn sqlite_options(path: &Path) -> SqliteConnectOptions {
    SqliteConnectOptions::new()
        .filename(path)
        .synchronous(SqliteSynchronous::Full)
        .disable_statement_logging()
}

async fn open_sqlite(database: &Database, path: &Path) -> Result<(Pool, Pool), OpenError> {
    let options = sqlite_options(path).journal_mode(SqliteJournalMode::Wal);
    let pool = |connections| {
        let pool = SqlitePoolOptions::new().max_connections(connections).test_before_acquire(false);
        pool.acquire_timeout(2 * WAIT_FOR_CONNECTION)
    };
    let writes = pool(1).connect_with(options.clone()).await.map_err(|cause| database.unreachable(cause))?;
    MIGRATIONS.run(&writes).await.map_err(|cause| database.unmigrated(cause))?;
    Ok((Pool::Sqlite(pool(3).connect_lazy_with(options.read_only(true))), Pool::Sqlite(writes)))
}

/// Makes the database file if need be, and locks a file beside it for as long as this process lives.
pub(crate) fn lock(path: &Path) -> Result<File, OpenError> {
    let failed = |cause| OpenError::File { path: path.to_owned(), cause };
    let mut options = File::options();
    options.create(true).append(true);
    // The file holds every hand in play.
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);

    if !path.exists() {
        path.parent().map_or(Ok(()), fs::create_dir_all).map_err(failed)?;
        options.open(path).map_err(failed)?;
    }
    let mut beside = path.canonicalize().map_err(failed)?.into_os_string();
    beside.push(".lock");
    let lock = options.open(beside).map_err(failed)?;
    match lock.try_lock() {
        Ok(()) => Ok(lock),
        Err(TryLockError::WouldBlock) => Err(OpenError::InUse(path.to_owned())),
        Err(TryLockError::Error(cause)) => Err(failed(cause)),
    }
}
