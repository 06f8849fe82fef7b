use axum::Json;
use rummy_engine::{Card, Preset, Rules, Start};
use rummy_protocol::{CheckedRules, PresetInfo, PresetList, RulesCheck};

use super::{error::Reply, extract::Sent};

pub(super) async fn presets() -> Json<PresetList> {
    let info =
        |preset: Preset| PresetInfo { id: preset.id, name: preset.name, rules: preset.rules.options() };
    Json(PresetList { presets: Preset::all().into_iter().map(info).collect() })
}

pub(super) async fn check(Sent(body): Sent<RulesCheck>) -> Reply<Json<CheckedRules>> {
    let rules = Rules::try_from(body.rules)?;
    if let Some(seats) = body.seats {
        rules.check_table(seats, &Start::default())?;
    }
    let (min_seats, max_seats) = rules.seats().into_inner();
    let decks = |seats| rules.pack(seats).into_iter().filter(|&card| card != Card::JOKER).count() / 52;
    Ok(Json(CheckedRules {
        rules: rules.options(),
        min_seats,
        max_seats,
        decks: rules.seats().map(decks).collect(),
    }))
}
