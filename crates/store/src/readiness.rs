//! Whether the server could serve a game now.

use std::sync::{
    Arc,
    atomic::{AtomicI64, Ordering::Relaxed},
};

use rummy_stored::Change;
use sqlx::postgres::PgDatabaseError;

use crate::{Result, Store, StoreError, error::sqlite_code, now, writer::Write};

/// How long a failing disk counts against readiness, unless a move is stored sooner.
const REMEMBERED_MS: i64 = 30_000;

/// When the disk last refused a write. A full one still takes the probe, which needs no new space.
#[derive(Clone, Default)]
pub(crate) struct DiskTrouble(Arc<AtomicI64>);

impl DiskTrouble {
    pub(crate) fn note<T>(&self, writes: &[&Write], outcome: &Result<T>) {
        let is_step = |change: &Change| matches!(change, Change::Step { .. });
        let has_step =
            |write: &&Write| matches!(write, Write::Changes(_, changes) if changes.iter().any(is_step));
        match outcome {
            Ok(_) if writes.iter().any(has_step) => self.0.store(0, Relaxed),
            Err(error) if is_the_disks_fault(error) => self.0.store(now(), Relaxed),
            _ => {}
        }
    }
}

/// A lost connection or a held lock is not, and the probe finds those by itself.
fn is_the_disks_fault(error: &StoreError) -> bool {
    let StoreError::Database(error) = error else { return false };
    match error.as_database_error().and_then(|error| error.try_downcast_ref::<PgDatabaseError>()) {
        // Disk full, an error of the system, and an internal error.
        Some(error) => ["53100", "58", "XX"].iter().any(|class| error.code().starts_with(class)),
        None => matches!(
            sqlite_code::of(error),
            Some(sqlite_code::FULL | sqlite_code::IOERR | sqlite_code::READONLY)
        ),
    }
}

impl Store {
    /// Succeeds only if a table could be loaded and a move stored now, and other servers would be heard.
    pub async fn probe(&self) -> Result<()> {
        if self.signals.complete_for().is_none() {
            return Err(StoreError::NotListening);
        }
        rows!(self.reads.link().await?, (i64,), "SELECT checks FROM probe")?;
        self.write(Write::Probe).await?;
        let is_recent = now() - self.disk_trouble.0.load(Relaxed) < REMEMBERED_MS;
        if is_recent { Err(StoreError::Disk) } else { Ok(()) }
    }
}
