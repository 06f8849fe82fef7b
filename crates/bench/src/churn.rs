//! What the server uses with nothing to do, and after game upon game.

use std::time::Duration;

use clap::Args;
use futures_util::{StreamExt, TryStreamExt, stream};
use serde_json::json;
use tokio::time::{sleep, timeout};

use crate::{Result, Target, api::Api, process::Process, progress, round, table::watch_bots};

const AT_ONCE: usize = 100;
const READINGS: usize = 10;
/// Longer than a table stays in memory after everyone has left.
const QUIET: Duration = Duration::from_secs(12);

#[derive(Args)]
pub(crate) struct Options {
    #[arg(long, default_value_t = 10_000)]
    games: usize,
}

pub(crate) async fn run(target: &Target, options: &Options) -> Result<()> {
    let (database, _scratch) = target.database()?;
    let server = Process::server(target, &database)?;
    let api = Api::new(server.address)?;
    let megabytes = || server.memory_kib().map(|kib| round(kib as f64 * 1024.0 / 1e6));

    sleep(Duration::from_secs(1)).await;
    let cpu_before = server.cpu()?;
    sleep(QUIET).await;
    println!(
        "{}",
        json!({"run": "idle", "mb": megabytes()?, "cpu_ms_in_12_s": (server.cpu()? - cpu_before).as_millis()})
    );

    let bar = progress("games", options.games);
    let play = async |_| -> Result<()> {
        let (_, token) = api.player().await?;
        timeout(Duration::from_secs(120), watch_bots(&api, &token, "classic", "casual")).await??;
        bar.inc(1);
        Ok(())
    };
    let mut readings = Vec::new();
    for _ in 0..READINGS {
        stream::iter(0..options.games / READINGS)
            .map(&play)
            .buffer_unordered(AT_ONCE)
            .try_collect::<()>()
            .await?;
        readings.push(megabytes()?);
    }
    bar.finish_and_clear();
    println!("{}", json!({"run": "churn", "games": options.games, "mb_after_each_tenth": readings}));
    Ok(())
}
