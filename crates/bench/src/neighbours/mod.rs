//! What one greedy visitor costs everyone else, with the server's limits on.

mod abuses;
mod stage;

use std::{net::Ipv4Addr, time::Duration};

use clap::Args;
use futures_util::future::{join_all, try_join_all};
use serde_json::json;
use tokio::time::{Instant, sleep, sleep_until, timeout};

use self::{abuses::Abuse, stage::Stage};
use crate::{
    Result, Target,
    api::Api,
    database::bytes_stored,
    process::Process,
    round, spread,
    table::{People, Seating},
};

const MOVE_EVERY: Duration = Duration::from_millis(200);
const PATIENCE: Duration = Duration::from_secs(30);
const SECONDS_A_DAY: f64 = 86_400.0;

#[derive(Args)]
pub(crate) struct Options {
    /// Run only these abuses, each alone and then together [default: all]
    #[arg(long, value_delimiter = ',')]
    only: Vec<Abuse>,
    /// The length of each run
    #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(u64).range(1..=600))]
    seconds: u64,
    /// The length of the last run, which only stores, or 0 for none
    #[arg(long, default_value_t = 1080, value_parser = clap::value_parser!(u64).range(0..=3600))]
    storage_seconds: u64,
    /// Well-behaved tables, each at an address of its own
    #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u8).range(1..=250))]
    tables: u8,
    /// The length of the game whose record is downloaded
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..=1000))]
    hands: u32,
}

pub(crate) async fn run(target: &Target, options: &Options) -> Result<()> {
    let (database, _scratch) = target.database()?;
    let server = Process::server(target, &database)?;
    let api = Api::new(server.address)?;
    let stage = Stage::set(&api, options.hands).await?;
    let mut tables = Vec::new();
    for _ in 0..options.tables {
        tables.push(People::start(&api).await?.seating);
    }
    drop(server);

    let scene = Scene { target, database: &database, stage, tables };
    let length = Duration::from_secs(options.seconds);
    let own_bytes = scene.measure("no abuse", &[], length, None).await?;
    let abuses = if options.only.is_empty() { clap::ValueEnum::value_variants() } else { &options.only[..] };
    for abuse in abuses {
        scene.measure(&abuse.to_string(), &[*abuse], length, Some(own_bytes)).await?;
    }
    if abuses.len() > 1 {
        scene.measure("all at once", abuses, length, Some(own_bytes)).await?;
    }
    if options.storage_seconds > 0 {
        scene.measure_storage(Duration::from_secs(options.storage_seconds)).await?;
    }
    Ok(())
}

/// Each run starts the server afresh, so that the visitor has their whole allowance.
struct Scene<'a> {
    target: &'a Target,
    database: &'a str,
    stage: Stage,
    tables: Vec<Seating>,
}

impl Scene<'_> {
    /// Gives the bytes stored. `own_bytes` is what the well-behaved tables store by themselves.
    async fn measure(
        &self,
        name: &str,
        abuses: &[Abuse],
        length: Duration,
        own_bytes: Option<i64>,
    ) -> Result<i64> {
        let server = Process::server_with_limits(self.target, self.database)?;
        let tables = (1..).zip(&self.tables).map(async |(number, table)| {
            table.connect(&Api::from_address(server.address, Ipv4Addr::new(127, 0, 1, number))?).await
        });
        let tables = try_join_all(tables).await?;

        let (before, start, count) =
            (bytes_stored(self.database).await?, Instant::now(), tables.len() as u32);
        let playing = (0..)
            .zip(tables)
            .map(|(index, table)| play(table, start + MOVE_EVERY * index / count, start + length));
        let (waits, answers) =
            tokio::join!(join_all(playing), abuses::commit(abuses, &self.stage, server.address, length));
        let bytes = bytes_stored(self.database).await? - before;
        let report = json!({
            "run": name,
            "move_ms": spread(waits.iter().flat_map(|waits| waits.moves.clone()).collect()),
            "choices_ms": spread(waits.iter().flat_map(|waits| waits.choices.clone()).collect()),
            "tables_cut_off": waits.iter().filter_map(|waits| waits.failure.as_ref()).collect::<Vec<_>>(),
            "peak_mb": megabytes(server.peak_memory_kib()? as f64 * 1024.0),
            "visitor_stored_mb": megabytes(own_bytes.map_or(0, |own| bytes - own).max(0) as f64),
            "visitor_got": answers?,
        });
        println!("{report}");
        Ok(bytes)
    }

    /// The visitor is alone, so every byte is theirs. The last third of the run sets the pace for the rest of the
    /// day, which overstates it if they still had some of their first allowance by then.
    async fn measure_storage(&self, length: Duration) -> Result<()> {
        let server = Process::server_with_limits(self.target, self.database)?;
        let before = bytes_stored(self.database).await?;
        let two_thirds_in = async {
            sleep(length * 2 / 3).await;
            bytes_stored(self.database).await
        };
        let storing = [Abuse::Restarts, Abuse::Bots, Abuse::Moves];
        let (later, answers) =
            tokio::try_join!(two_thirds_in, abuses::commit(&storing, &self.stage, server.address, length))?;
        let after = bytes_stored(self.database).await?;
        let (stored, pace) = ((after - before) as f64, (after - later) as f64 / (length / 3).as_secs_f64());
        let report = json!({
            "run": "storage",
            "visitor_stored_mb": megabytes(stored),
            "last_kb_a_second": round(pace / 1e3),
            "mb_a_day": megabytes(stored + pace * (SECONDS_A_DAY - length.as_secs_f64())),
            "visitor_got": answers,
        });
        println!("{report}");
        Ok(())
    }
}

fn megabytes(bytes: f64) -> f64 {
    round(bytes / 1e6)
}

#[derive(Default)]
struct Waits {
    moves: Vec<Duration>,
    choices: Vec<Duration>,
    failure: Option<String>,
}

/// Makes a move and then selects some cards, again and again.
async fn play(mut table: People, mut due: Instant, end: Instant) -> Waits {
    let mut waits = Waits::default();
    while due < end {
        sleep_until(due).await;
        let mut outcome = timed(&mut waits.moves, table.draw_or_discard()).await;
        if outcome.is_ok() && table.is_in_a_hand() {
            outcome = timed(&mut waits.choices, table.ask_choices()).await;
        }
        if let Err(failure) = outcome {
            waits.failure = Some(failure.to_string());
            break;
        }
        due = Instant::now().max(due + MOVE_EVERY);
    }
    waits
}

async fn timed(times: &mut Vec<Duration>, work: impl Future<Output = Result<()>>) -> Result<()> {
    let started = Instant::now();
    let outcome = timeout(PATIENCE, work).await;
    times.push(started.elapsed());
    outcome?
}
