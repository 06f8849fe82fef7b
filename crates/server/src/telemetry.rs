//! Logs and metrics. Neither ever holds a token, a password, a card, a secret or a table's code.

use std::{io::IsTerminal, time::Duration};

use axum::{Router, routing::get};
use metrics_exporter_prometheus::PrometheusBuilder;
use rummy_stored::Damage;
use tokio::net::TcpListener;
use tracing::Level;
use tracing_subscriber::{filter::Targets, layer::SubscriberExt, util::SubscriberInitExt};

use crate::{Failure, config::LogFormat};

const SECONDS: [f64; 10] = [0.0005, 0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.2, 1.0, 5.0];

pub(crate) fn start_logs(format: LogFormat) {
    // The level of other crates cannot be raised: some would log whole frames and queries.
    let filter = Targets::new().with_target("rummy", Level::INFO).with_default(Level::ERROR);
    let (logs, lines) = (tracing_subscriber::registry().with(filter), tracing_subscriber::fmt::layer());
    let lines = lines.with_writer(std::io::stderr).log_internal_errors(false);
    match format {
        LogFormat::Text => logs.with(lines.with_ansi(std::io::stderr().is_terminal())).init(),
        LogFormat::Json => logs.with(lines.json().flatten_event(true)).init(),
    }
    std::panic::set_hook(Box::new(|panic| {
        // A formatted message might hold cards, so only a fixed one is logged.
        let cause = panic.payload().downcast_ref::<&str>().copied();
        metrics::counter!("rummy_panics_total").increment(1);
        tracing::error!(at = panic.location().map(ToString::to_string), cause, "panic");
    }));
}

pub(crate) fn serve_metrics(listener: TcpListener) -> Result<(), Failure> {
    let recorder = PrometheusBuilder::new().set_buckets(&SECONDS)?.install_recorder()?;
    let upkeep = recorder.clone();
    tokio::spawn(async move {
        loop {
            tokio::time::sleep(Duration::from_secs(30)).await;
            upkeep.run_upkeep();
        }
    });
    tracing::info!("metrics are at http://{}/metrics", listener.local_addr()?);
    let router = Router::new().route("/metrics", get(async move || recorder.render()));
    tokio::spawn(axum::serve(listener, router).into_future());
    Ok(())
}

/// Names a damaged game for the host, each time that someone runs into it.
pub(crate) fn report_damage(damage: Damage) {
    let (game, step) = (damage.game.to_string(), damage.part.step());
    tracing::error!(game, step, "a stored game is damaged: {}. `rummy check` lists all damage", damage.part);
    let step = step.map(|step| step.to_string()).unwrap_or_default();
    metrics::counter!("rummy_damaged_games_total", "game" => game, "step" => step).increment(1);
}

/// Counts one in a gauge for as long as it lives.
pub(crate) struct Gauged(&'static str);

impl Gauged {
    pub(crate) fn new(gauge: &'static str) -> Gauged {
        metrics::gauge!(gauge).increment(1);
        Gauged(gauge)
    }
}

impl Drop for Gauged {
    fn drop(&mut self) {
        metrics::gauge!(self.0).decrement(1);
    }
}
