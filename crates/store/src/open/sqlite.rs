//! Opening a SQLite file, and making it and its lock.

use std::{
    fs::{self, File, TryLockError},
    io,
    path::Path,
};

use sqlx::{
    ConnectOptions,
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous},
};

use super::{Database, MIGRATIONS, Pools};
use crate::{
    OpenError,
    sql::{NativePool, PATIENCE},
};

fn options(path: &Path) -> SqliteConnectOptions {
    SqliteConnectOptions::new()
        .filename(path)
        .busy_timeout(PATIENCE)
        // On macOS, a plain fsync leaves the data in the drive's cache.
        .pragma("fullfsync", "ON")
        .disable_statement_logging()
}

pub(super) async fn open(database: &Database, path: &Path) -> Result<Pools, OpenError> {
    let options = options(path).synchronous(SqliteSynchronous::Full).journal_mode(SqliteJournalMode::Wal);
    let pool = |connections| {
        SqlitePoolOptions::new()
            .max_connections(connections)
            .test_before_acquire(false)
            .acquire_timeout(PATIENCE)
    };
    let writes = pool(1).connect_with(options.clone()).await.map_err(|cause| database.unreachable(cause))?;
    MIGRATIONS.run(&writes).await.map_err(|cause| database.unmigrated(cause))?;
    let reads = pool(3).connect_lazy_with(options.read_only(true));
    Ok(Pools { reads: NativePool::Sqlite(reads), writes: NativePool::Sqlite(writes) })
}

/// This reads nothing from the file, so it works on a damaged one. `synchronous` is left at its default, `FULL`.
pub(super) async fn connect_once(path: &Path) -> sqlx::Result<NativePool> {
    // An export of a damaged database may hold rows whose parents were lost.
    let options = options(path).foreign_keys(false).row_buffer_size(1024);
    SqlitePoolOptions::new().max_connections(1).connect_with(options).await.map(NativePool::Sqlite)
}

/// Makes the database file if need be, and locks a file beside it for as long as this process lives.
pub(crate) fn lock(path: &Path) -> Result<File, OpenError> {
    let failed = |cause| OpenError::File { path: path.to_owned(), cause };
    if !path.exists() {
        let path = std::path::absolute(path).map_err(failed)?;
        let folder = path.parent().unwrap_or(&path);
        make_folder(folder).map_err(failed)?;
        open_or_make(&path, folder).map_err(failed)?;
    }
    let mut beside = path.canonicalize().map_err(failed)?.into_os_string();
    beside.push(".lock");
    let lock = open_or_make(beside.as_ref(), path).map_err(failed)?;
    match lock.try_lock() {
        Ok(()) => Ok(lock),
        Err(TryLockError::WouldBlock) => Err(OpenError::InUse(path.to_owned())),
        Err(TryLockError::Error(cause)) => Err(failed(cause)),
    }
}

fn make_folder(folder: &Path) -> io::Result<()> {
    let Some(parent) = folder.parent().filter(|_| !folder.exists()) else { return Ok(()) };
    make_folder(parent)?;
    fs::create_dir_all(folder)?;
    copy_owner(parent, folder);
    Ok(())
}

/// A new file gets the owner of `model`, and nobody else may read it, as it holds every hand in play.
fn open_or_make(path: &Path, model: &Path) -> io::Result<File> {
    let mut options = File::options();
    // Windows cannot lock a file that is open only for appending.
    options.read(true).write(true).create(true).truncate(false);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);

    let is_new = !path.exists();
    let file = options.open(path)?;
    if is_new {
        copy_owner(model, path);
    }
    Ok(file)
}

/// So that a service can open what root makes in its folder. It fails for other users, who need none of it.
#[cfg(unix)]
fn copy_owner(from: &Path, to: &Path) {
    use std::os::unix::fs::{MetadataExt, lchown};
    let _ = fs::metadata(from).and_then(|model| lchown(to, Some(model.uid()), Some(model.gid())));
}

#[cfg(not(unix))]
fn copy_owner(_: &Path, _: &Path) {}

#[cfg(test)]
mod tests {
    use std::io::{Read, Seek, Write};

    use crate::{Store, testing::*};

    #[test]
    fn the_lock_file_is_open_as_windows_needs() {
        let folder = tempfile::tempdir().unwrap();
        let mut lock = super::lock(&folder.path().join("new/rummy.db")).unwrap();
        for byte in [b"a", b"b"] {
            lock.write_all(byte).unwrap();
            lock.rewind().unwrap();
        }
        let mut text = String::new();
        lock.read_to_string(&mut text).unwrap();
        assert_eq!(text, "b", "it is open for appending");
    }

    #[tokio::test]
    async fn the_server_and_import_flush_the_drives_cache() {
        let (database, _folder) = blank_sqlite();
        let (store, _signals) = Store::open(&database).await.unwrap();
        for mut link in [store.writes.link().await.unwrap(), link(&database).await] {
            let sql = "SELECT fullfsync, synchronous FROM pragma_fullfsync, pragma_synchronous";
            assert_eq!(rows!(link, (i64, i64), sql).unwrap(), [(1, 2)]);
        }
    }
}
