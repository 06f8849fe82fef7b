//! Many tables making moves. A move's time runs from when it was due, so a server that falls behind cannot hide it.

use std::time::Duration;

use clap::Args;
use futures_util::{StreamExt, TryStreamExt, stream};
use serde_json::{Value, json};
use tokio::{
    task::JoinSet,
    time::{Instant, sleep, sleep_until, timeout},
};

use crate::{
    Result, Target,
    api::Api,
    process::Process,
    progress,
    relay::MAX_ROOMS,
    round, spread,
    table::{People, Table, watch_bots},
};

const SET_UP_AT_ONCE: usize = 32;
const PATIENCE: Duration = Duration::from_secs(60);

#[derive(Args)]
pub(crate) struct Options {
    #[arg(long, default_value_t = 250, value_parser = clap::value_parser!(u32).range(1..=MAX_ROOMS as i64))]
    tables: u32,
    /// Moves a second over all tables, or 0 for flat out
    #[arg(long, default_value_t = 1000)]
    rate: u32,
    #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(u64).range(1..=3600))]
    seconds: u64,
    /// Run again with this many more tables of expert bots that never pause
    #[arg(long, default_value_t = 0)]
    expert_tables: u32,
    /// At the end, kill and restart the server, and time everyone coming back at once
    #[arg(long)]
    restart: bool,
    /// Leave out the baseline
    #[arg(long)]
    no_relay: bool,
}

pub(crate) async fn run(target: &Target, options: &Options) -> Result<()> {
    if !options.no_relay {
        let relay = Process::relay()?;
        let (api, empty) = (Api::new(relay.address)?, relay.memory_kib()?);
        let tables = set_up(options, async |room| Table::on_relay(&api, room).await).await?;
        measure("relay", &relay, empty, tables, options).await?;
    }
    let (database, _scratch) = target.database()?;
    let mut server = Process::server(target, &database)?;
    let (api, empty) = (Api::new(server.address)?, server.memory_kib()?);
    let tables = set_up(options, async |_| Ok(Table::Rummy(People::start(&api).await?))).await?;
    let mut tables = measure("rummy", &server, empty, tables, options).await?;

    if options.expert_tables > 0 {
        let mut experts = JoinSet::new();
        for _ in 0..options.expert_tables {
            experts.spawn(keep_experts_playing(api.clone()));
        }
        tables = measure("rummy with experts", &server, empty, tables, options).await?;
        experts.try_join_next().transpose()?.transpose()?;
    }
    if options.restart {
        restart(&mut server, &api, tables).await?;
    }
    Ok(())
}

async fn keep_experts_playing(api: Api) -> Result<()> {
    let (_, token) = api.player().await?;
    loop {
        watch_bots(&api, &token, "twelve_step", "expert").await?;
    }
}

/// A socket that is not read answers no pings, so each table plays on slowly until the last is ready.
async fn set_up(options: &Options, open: impl AsyncFn(usize) -> Result<Table>) -> Result<Vec<Table>> {
    let bar = progress("seating", options.tables as usize);
    let (all_ready, waiting) = tokio::sync::watch::channel(());
    let seat = async |room| -> Result<_> {
        let (mut table, mut waiting) = (timeout(PATIENCE, open(room)).await??, waiting.clone());
        bar.inc(1);
        Ok(tokio::spawn(async move {
            while timeout(Duration::from_secs(15), waiting.changed()).await.is_err() {
                timeout(PATIENCE, table.make_move()).await??;
            }
            Result::Ok(table)
        }))
    };
    let seated: Vec<_> = stream::iter(0..options.tables as usize)
        .map(&seat)
        .buffer_unordered(SET_UP_AT_ONCE)
        .try_collect()
        .await?;
    drop(all_ready);
    stream::iter(seated).then(async |table| table.await?).try_collect().await
}

async fn measure(
    name: &'static str,
    process: &Process,
    empty_kib: u64,
    tables: Vec<Table>,
    options: &Options,
) -> Result<Vec<Table>> {
    let (count, rate) = (options.tables, options.rate);
    let gap = Duration::from_secs(1).checked_div(rate);
    let (cpu_before, start) = (process.cpu()?, Instant::now() + Duration::from_millis(100));
    let end = start + Duration::from_secs(options.seconds);

    let mut playing = JoinSet::new();
    for (index, mut table) in (0..).zip(tables) {
        playing.spawn(async move {
            let mut times = Vec::new();
            loop {
                let due = gap.map_or(start.max(Instant::now()), |gap| {
                    start + gap * (index + count * times.len() as u32)
                });
                if due >= end {
                    return Result::Ok((table, times));
                }
                if due > Instant::now() {
                    sleep_until(due).await;
                }
                timeout(PATIENCE, table.make_move()).await??;
                times.push(due.elapsed());
            }
        });
    }
    let bar = progress(name, options.seconds as usize);
    while Instant::now() < end {
        sleep(Duration::from_secs(1).min(end - Instant::now())).await;
        bar.inc(1);
    }
    let (tables, times): (Vec<_>, Vec<_>) = playing.join_all().await.into_iter().collect::<Result<_>>()?;
    let times = times.concat();
    let report: Value = json!({
        "run": name,
        "sockets": 4 * count,
        "moves": times.len(),
        "moves_a_second": (times.len() as f64 / start.elapsed().as_secs_f64()).round(),
        "cpu_us_a_move": round((process.cpu()? - cpu_before).as_secs_f64() * 1e6 / times.len() as f64),
        "kib_a_socket": round(process.memory_kib()?.saturating_sub(empty_kib) as f64 / f64::from(4 * count)),
        "ms_to_all_views": spread(times),
    });
    bar.suspend(|| println!("{report}"));
    Ok(tables)
}

async fn restart(server: &mut Process, api: &Api, tables: Vec<Table>) -> Result<()> {
    let mut returning = JoinSet::new();
    let killed = Instant::now();
    server.restart()?;
    for table in tables {
        let Table::Rummy(mut people) = table else { continue };
        let (api, step) = (api.clone(), people.step()?);
        returning.spawn(timeout(PATIENCE, async move {
            people.disconnect();
            let mut retries = 0;
            let people = loop {
                if let Ok(people) = people.seating.connect(&api).await {
                    break people;
                }
                retries += 1;
                sleep(Duration::from_millis(500)).await;
            };
            if people.step()? != step {
                return Err("a game came back at another step".into());
            }
            let mut table = Table::Rummy(people);
            table.make_move().await.map(|()| (table, retries))
        }));
    }
    let back: Vec<(Table, u32)> =
        returning.join_all().await.into_iter().map(|table| table?).collect::<Result<_>>()?;
    let retries: u32 = back.iter().map(|(_, retries)| retries).sum();
    println!(
        "{}",
        json!({"run": "restart", "seconds_until_all_have_moved": round(killed.elapsed().as_secs_f64()), "retries": retries})
    );
    Ok(())
}
