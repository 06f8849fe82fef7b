//! Stored games. Everything here is made from the record, which ends with the last finished hand.

use std::time::Duration;

use axum::{
    Extension, Json,
    body::Body,
    extract::State,
    http::{HeaderName, Method, StatusCode, header},
    response::IntoResponse,
};
use rummy_engine::Record;
use rummy_protocol::{GameDetail, GameList, GameStatus, HandReplay, Problem, Review};
use rummy_store::SavedGame;
use serde::Deserialize;

use super::{
    Shared,
    error::Reply,
    extract::{Asked, At, Signed, Visitor, read_body},
    playback, score_csv,
};
use crate::{app::App, limits::Address};

const PAGE: usize = 20;
const MAX_PAGE: usize = 100;
const MAX_RECORD_BYTES: usize = 4 << 20;
const TIME_FOR_RECORD: Duration = Duration::from_secs(30);

#[derive(Deserialize)]
pub(super) struct Page {
    status: Option<GameStatus>,
    before: Option<i64>,
    limit: Option<usize>,
}

pub(super) async fn list(
    State(app): Shared,
    Signed(caller): Signed,
    Asked(page): Asked<Page>,
) -> Reply<Json<GameList>> {
    let limit = page.limit.unwrap_or(PAGE);
    if !(1..=MAX_PAGE).contains(&limit) {
        return Err(Problem::BadSetting { setting: "limit", min: 1, max: MAX_PAGE as u32 }.into());
    }
    Ok(Json(app.store.games_of(caller.person.id, page.status, page.before, limit).await?))
}

async fn find(app: &App, id: &str, Visitor(caller): Visitor) -> Reply<SavedGame> {
    let asker = caller.map(|caller| caller.person.id);
    let game = match id.parse() {
        Ok(id) => app.store.game(id, asker).await?,
        Err(_) => None,
    };
    Ok(game.ok_or(if asker.is_some() { Problem::UnknownGame } else { Problem::Unauthorized })?)
}

pub(super) fn download(content_type: &str, name: &str) -> [(HeaderName, String); 2] {
    [
        (header::CONTENT_TYPE, content_type.into()),
        (header::CONTENT_DISPOSITION, format!("attachment; filename=\"{name}\"")),
    ]
}

pub(super) async fn detail(
    State(app): Shared,
    visitor: Visitor,
    At(id): At<String>,
) -> Reply<Json<GameDetail>> {
    Ok(Json(find(&app, &id, visitor).await?.detail))
}

pub(super) async fn record(
    State(app): Shared,
    visitor: Visitor,
    At(id): At<String>,
) -> Reply<impl IntoResponse> {
    let game = find(&app, &id, visitor).await?;
    let name = format!("rummy-{}.json", game.detail.id);
    Ok((download("application/json", &name), Json(app.store.record(&game).await?)))
}

pub(super) async fn scores(
    State(app): Shared,
    visitor: Visitor,
    At(id): At<String>,
) -> Reply<impl IntoResponse> {
    let game = find(&app, &id, visitor).await?.detail;
    Ok((download("text/csv; charset=utf-8", &format!("rummy-{}.csv", game.id)), score_csv::write(&game)))
}

pub(super) async fn share(
    State(app): Shared,
    method: Method,
    Signed(caller): Signed,
    At(id): At<String>,
) -> Reply<StatusCode> {
    let game = find(&app, &id, Visitor(Some(caller))).await?;
    game.detail.you.ok_or(Problem::NotSeated)?;
    app.store.share(&game, method == Method::PUT).await?;
    Ok(StatusCode::NO_CONTENT)
}

pub(super) async fn hand(
    State(app): Shared,
    Extension(address): Extension<Address>,
    visitor: Visitor,
    At((id, number)): At<(String, u32)>,
) -> Reply<Json<HandReplay>> {
    app.limits.costly_requests.spend(address)?;
    let record = app.store.record(&find(&app, &id, visitor).await?).await?;
    Ok(Json(app.heavy(move || playback::hand(&record, number)).await??))
}

pub(super) async fn review(
    State(app): Shared,
    Extension(address): Extension<Address>,
    Signed(caller): Signed,
    At((id, number)): At<(String, u32)>,
) -> Reply<Json<Review>> {
    app.limits.costly_requests.spend(address)?;
    let game = find(&app, &id, Visitor(Some(caller))).await?;
    let seat = game.detail.you.ok_or(Problem::NotSeated)?;
    let record = app.store.record(&game).await?;
    Ok(Json(
        app.heavy(move || rummy_bots::review(&record, number, seat)).await?.ok_or(Problem::UnfinishedHand)?,
    ))
}

pub(super) async fn replay_file(
    State(app): Shared,
    Extension(address): Extension<Address>,
    At(number): At<u32>,
    body: Body,
) -> Reply<Json<HandReplay>> {
    app.limits.costly_requests.spend(address)?;
    let bytes = read_body(body, MAX_RECORD_BYTES, TIME_FOR_RECORD).await?;
    let replay = app.heavy(move || {
        let record =
            Record::parse(&bytes).map_err(|bad| Problem::BadRecord { cause: bad.to_string(), step: None })?;
        playback::hand(&record, number)
    });
    Ok(Json(replay.await??))
}
