//! The HTTP routes.

mod account;
mod error;
mod extract;
mod games;
mod guard;
mod pages;
mod playback;
mod rules;
mod score_csv;
mod sessions;
mod tables;

use std::{sync::Arc, time::Duration};

use axum::{
    Router,
    extract::State,
    middleware,
    routing::{delete, get, post, put},
};
pub(crate) use guard::{Peer, strip_base_path};
use rummy_protocol::Problem;
use tower_http::compression::{
    CompressionLayer, Predicate,
    predicate::{NotForContentType, SizeAbove},
};

use self::error::{ApiError, Reply};
use crate::app::App;

type Shared = State<Arc<App>>;

const TIME_TO_BE_READY: Duration = Duration::from_secs(2);

pub(crate) fn router(app: Arc<App>) -> Router {
    let api = Router::new()
        .route("/players", post(sessions::create_player))
        .route("/sessions", post(sessions::sign_in))
        .route("/players/me", get(account::me).patch(account::rename).delete(account::delete))
        .route("/players/me/devices", get(account::devices))
        .route("/players/me/devices/{id}", delete(account::sign_out))
        .route("/players/me/link", post(sessions::make_link))
        .route("/players/me/recovery", post(sessions::make_recovery_code))
        .route("/players/me/export", get(account::export))
        .route("/players/me/games", get(games::list))
        .route("/players/me/stats", get(account::stats))
        .route("/presets", get(rules::presets))
        .route("/rules/check", post(rules::check))
        .route("/tables", get(tables::list).post(tables::create))
        .route("/tables/{code}", get(tables::info))
        .route("/tables/{code}/join", post(tables::join))
        .route(
            "/tables/{code}/ws",
            get(tables::socket).layer(middleware::from_fn_with_state(app.clone(), tables::queue_up)),
        )
        .route("/games/{id}", get(games::detail))
        .route("/games/{id}/record", get(games::record))
        .route("/games/{id}/scores.csv", get(games::scores))
        .route("/games/{id}/share", put(games::share).delete(games::share))
        .route("/games/{id}/hands/{number}", get(games::hand))
        .route("/games/{id}/hands/{number}/review", get(games::review))
        .route("/replays/{number}", post(games::replay_file))
        .fallback(async || ApiError(Problem::NotFound));
    let worth_compressing =
        SizeAbove::new(1024).and(NotForContentType::IMAGES).and(NotForContentType::const_new("font/"));
    Router::new()
        .nest("/api/v1", api)
        .route("/healthz", get(async || "ok\n"))
        .route("/readyz", get(ready))
        .route("/t/{code}", get(pages::table))
        .route("/t/{code}/", get(pages::table))
        .fallback(pages::file_or_page)
        .method_not_allowed_fallback(async || ApiError(Problem::MethodNotAllowed))
        .layer(middleware::from_fn_with_state(app.clone(), guard::guard))
        .layer(CompressionLayer::new().compress_when(worth_compressing))
        .with_state(app)
}

async fn ready(State(app): Shared) -> Reply<&'static str> {
    match tokio::time::timeout(TIME_TO_BE_READY, app.store.probe()).await {
        Ok(Ok(())) if !app.stopping.is_cancelled() => Ok("ready\n"),
        _ => Err(Problem::Unavailable.into()),
    }
}
