use std::sync::LazyLock;

use axum::{Json, extract::State, response::Response};
use rummy_engine::{Preset, Rules, Start};
use rummy_protocol::{CheckedRules, PresetInfo, PresetList, RulesCheck};

use super::{Shared, error::Reply, extract::JsonBody, shares::json_from};
use crate::limits::Address;

pub(super) async fn presets() -> Json<&'static PresetList> {
    static PRESETS: LazyLock<PresetList> = LazyLock::new(|| {
        let info = |Preset { id, name, rules, .. }| PresetInfo {
            id,
            name,
            rules: rules.options(),
            facts: rules.facts(),
        };
        PresetList { presets: Preset::all().into_iter().map(info).collect() }
    });
    Json(&PRESETS)
}

pub(super) async fn check(
    State(app): Shared,
    address: Address,
    JsonBody(body): JsonBody<RulesCheck>,
) -> Reply<Response> {
    json_from(&app.workers.requests, address, || checked(body)).await
}

fn checked(body: RulesCheck) -> Reply<CheckedRules> {
    let rules = Rules::try_from(body.rules)?;
    if let Some(seats) = body.seats {
        rules.check_table(seats, &Start::default())?;
    }
    let facts = rules.facts();
    Ok(CheckedRules {
        rules: rules.options(),
        min_seats: facts.min_seats,
        max_seats: facts.max_seats,
        decks: facts.packs.iter().map(|pack| pack.decks).collect(),
        facts,
    })
}
