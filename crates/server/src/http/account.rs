//! A player's own name, devices, statistics and data.

use std::sync::Arc;

use axum::{
    Extension, Json,
    body::Body,
    extract::State,
    http::{HeaderMap, StatusCode},
    response::IntoResponse,
};
use futures_util::{StreamExt, stream};
use rummy_protocol::{DeviceList, Me, NameBody, Problem, Stats, clean_name};
use rummy_store::StoreError;
use serde::Deserialize;
use serde_json::json;
use uuid::Uuid;

use super::{
    Shared,
    error::Reply,
    extract::{Asked, At, Sent, Signed},
    games::download,
    sessions::set_cookie,
};
use crate::{app::App, limits::Address};

pub(super) async fn me(Signed(caller): Signed) -> Json<Me> {
    Json(caller.me())
}

pub(super) async fn rename(
    State(app): Shared,
    Extension(address): Extension<Address>,
    Signed(caller): Signed,
    Sent(body): Sent<NameBody>,
) -> Reply<Json<Me>> {
    let name = clean_name(&body.name)?;
    app.limits.costly_requests.spend(address)?;
    app.store.rename(caller.person.id, name.clone()).await?;
    Ok(Json(Me { name, ..caller.me() }))
}

pub(super) async fn delete(
    State(app): Shared,
    Signed(caller): Signed,
    headers: HeaderMap,
) -> Reply<impl IntoResponse> {
    app.store.delete_player(caller.person.id).await?;
    Ok((StatusCode::NO_CONTENT, set_cookie(&app, &headers, None)))
}

pub(super) async fn devices(State(app): Shared, Signed(caller): Signed) -> Reply<Json<DeviceList>> {
    Ok(Json(DeviceList { devices: app.store.devices(&caller).await? }))
}

pub(super) async fn sign_out(
    State(app): Shared,
    Signed(caller): Signed,
    At(device): At<Uuid>,
    headers: HeaderMap,
) -> Reply<impl IntoResponse> {
    if !app.store.sign_out(caller.person.id, device).await? {
        return Err(Problem::NotFound.into());
    }
    Ok((StatusCode::NO_CONTENT, (device == caller.device).then(|| set_cookie(&app, &headers, None)), ()))
}

#[derive(Deserialize)]
pub(super) struct Period {
    year: Option<i64>,
}

pub(super) async fn stats(
    State(app): Shared,
    Signed(caller): Signed,
    Asked(period): Asked<Period>,
) -> Reply<Json<Stats>> {
    Ok(Json(app.store.stats(caller.person.id, period.year).await?))
}

/// All that is kept about the player. Their games are streamed one by one, so any number fits in memory.
pub(super) async fn export(
    State(app): Shared,
    Extension(address): Extension<Address>,
    Signed(caller): Signed,
) -> Reply<impl IntoResponse> {
    app.limits.costly_requests.spend(address)?;
    let player = caller.person.id;
    let chat = app
        .store
        .chat_by(player)
        .await?
        .into_iter()
        .map(|(code, text)| json!({ "code": code, "text": text }));
    let head = format!(
        r#"{{"player":{},"devices":{},"stats":{},"chat":{},"games":["#,
        json!(caller.me()),
        json!(app.store.devices(&caller).await?),
        json!(app.store.stats(player, None).await?),
        json!(chat.collect::<Vec<_>>()),
    );
    let games = stream::try_unfold(Some(None), move |page| next_game(app.clone(), player, page));
    let body = stream::iter([Ok(head)]).chain(games).chain(stream::iter([Ok("]}\n".to_owned())]));
    Ok((download("application/json", "rummy-player.json"), Body::from_stream(body)))
}

/// `None` when there are no more games, or else the `before` that finds the next.
type Cursor = Option<Option<i64>>;

async fn next_game(
    app: Arc<App>,
    player: Uuid,
    cursor: Cursor,
) -> Result<Option<(String, Cursor)>, StoreError> {
    let Some(before) = cursor else { return Ok(None) };
    let mut page = app.store.games_of(player, None, before, 1).await?;
    let Some(summary) = page.games.pop() else { return Ok(None) };
    let record = match app.store.game(summary.id, Some(player)).await? {
        Some(game) => Some(app.store.record(&game).await?),
        None => None,
    };
    let comma = if before.is_some() { "," } else { "" };
    let next = page.next.and_then(|next| next.parse().ok()).map(Some);
    Ok(Some((format!("{comma}\n{}", json!({ "summary": summary, "record": record })), next)))
}
