//! The one task that gathers all tables' writes into shared commits.

use std::{
    ops::Range,
    time::{Duration, Instant},
};

use rummy_protocol::TableCode;
use rummy_stored::Change;
use tokio::sync::{mpsc, oneshot};
use uuid::Uuid;

use crate::{
    Lease, Result, Store, StoreError, apply,
    error::sqlite_code,
    readiness::DiskTrouble,
    signals::Signals,
    sql::{PATIENCE, Pool},
    step_batch,
};

const BATCH: usize = 512;
/// A commit costs as much CPU as dozens of rows, so after a batch this small the next one waits to fill. A write
/// that comes alone is no sign that others will.
const SMALL_BATCH: Range<usize> = 2..16;
const GATHER_FOR: Duration = Duration::from_millis(3);

pub(crate) enum Write {
    Changes(Lease, Vec<Change>),
    /// Raises a table's epoch.
    Claim(TableCode),
    Enter(TableCode, Uuid),
    Probe,
}

/// What a write came to. A claim gives the new epoch, or `None` if there is no such table.
pub(crate) type Written = Result<Option<i64>>;

pub(crate) struct Job {
    write: Write,
    /// Dropping it says that the database did not answer.
    done: oneshot::Sender<Written>,
}

impl Store {
    /// Gives up after [`PATIENCE`], however many writes are ahead. One that had begun by then may still land.
    pub(crate) async fn write(&self, write: Write) -> Written {
        let (done, written) = oneshot::channel();
        let answer = tokio::time::timeout(PATIENCE, async {
            self.writer.send(Job { write, done }).await.ok()?;
            written.await.ok()
        });
        answer.await.ok().flatten().unwrap_or(Err(StoreError::NoAnswer))
    }
}

pub(crate) fn spawn(pool: Pool, signals: Signals, disk_trouble: DiskTrouble) -> mpsc::Sender<Job> {
    let (sender, mut queue) = mpsc::channel::<Job>(8 * BATCH);
    tokio::spawn(async move {
        let writer = Writer { pool, signals, disk_trouble };
        let mut batch = Vec::new();
        while queue.recv_many(&mut batch, BATCH).await > 0 {
            let (started, is_worth_waiting) = (Instant::now(), SMALL_BATCH.contains(&batch.len()));
            let (steps, others) = batch.drain(..).partition(|job| step_batch::is_only_steps(&job.write));
            for jobs in [steps, others] {
                writer.commit_or_split(jobs).await;
            }
            if is_worth_waiting {
                tokio::time::sleep_until((started + GATHER_FOR).into()).await;
            }
        }
    });
    sender
}

struct Writer {
    pool: Pool,
    signals: Signals,
    disk_trouble: DiskTrouble,
}

impl Writer {
    /// One table's refused write must not fail the others, so a failed batch is tried again one by one.
    /// That is safe even if the batch did land: a step cannot be stored twice, and all else can.
    async fn commit_or_split(&self, mut jobs: Vec<Job>) {
        jobs.retain(|job| !job.done.is_closed());
        if jobs.is_empty() {
            return;
        }
        let mut outcome = self.commit(&jobs).await;
        if let Ok(written) = outcome {
            return jobs.into_iter().zip(written).for_each(|(job, written)| drop(job.done.send(written)));
        }
        for job in jobs {
            if let Err(error) = &outcome
                && is_a_stall(error)
            {
                return tracing::error!(%error, "cannot write");
            }
            outcome = self.commit(std::slice::from_ref(&job)).await;
            let written = match &mut outcome {
                Ok(written) => written.remove(0),
                Err(error) => {
                    tracing::error!(%error, "a write was refused");
                    continue;
                }
            };
            drop(job.done.send(written));
        }
    }

    async fn commit(&self, jobs: &[Job]) -> Result<Vec<Written>> {
        let started = Instant::now();
        let writes: Vec<&Write> = jobs.iter().map(|job| &job.write).collect();
        let outcome = tokio::time::timeout(PATIENCE, async {
            if writes.iter().all(|write| step_batch::is_only_steps(write)) {
                return step_batch::insert(&mut self.pool.link().await?, &writes).await;
            }
            let mut transaction = self.pool.begin().await?;
            let mut written = Vec::new();
            for write in &writes {
                written.push(apply::write(&mut transaction, write, &self.signals).await?);
            }
            transaction.commit().await.map(|()| written)
        });
        let outcome = outcome.await.unwrap_or(Err(StoreError::NoAnswer));
        self.disk_trouble.note(&writes, &outcome);
        match outcome {
            Ok(_) => {
                metrics::histogram!("rummy_commit_seconds").record(started.elapsed());
                metrics::counter!("rummy_writes_total").increment(jobs.len() as u64);
            }
            Err(_) => metrics::counter!("rummy_failed_commits_total").increment(1),
        }
        outcome
    }
}

/// Whether the database kept the write waiting, as it would any other.
fn is_a_stall(error: &StoreError) -> bool {
    match error {
        StoreError::NoAnswer | StoreError::Database(sqlx::Error::PoolTimedOut) => true,
        StoreError::Database(sqlx::Error::Io(error)) => error.kind() == std::io::ErrorKind::TimedOut,
        StoreError::Database(error) => sqlite_code::of(error) == Some(sqlite_code::BUSY),
        _ => false,
    }
}
