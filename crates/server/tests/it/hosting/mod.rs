//! What docs/hosting.md promises: proxies, several servers, backups, upgrades and faults of the database.

mod backups;
mod damage;
mod fixtures;
mod postgres_setups;
#[cfg(unix)]
mod proxies;
#[cfg(unix)]
mod proxy;
#[cfg(unix)]
mod several_servers;
mod stalls;

use std::path::Path;

use crate::support::{Database, Outcome, rummy, run};

/// `rummy export FILE` or `rummy import FILE`.
async fn transfer(command: &str, file: &Path, database: &Database) -> Outcome {
    run(rummy(&[command, "--database", &database.url]).arg(file)).await
}

#[track_caller]
fn assert_done(outcome: Outcome) -> Outcome {
    assert_eq!(outcome.code, Some(0), "{outcome:?}");
    outcome
}
