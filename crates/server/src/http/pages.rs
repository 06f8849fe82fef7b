//! The client: its files, and its one page with what a first visit needs written into it.

use axum::{
    Extension,
    extract::{FromRequestParts, Request, State},
    http::{HeaderMap, Method, StatusCode, Uri, header},
    response::{Html, IntoResponse, Response},
};
use rummy_protocol::{Boot, Problem, TableInfo};
use rummy_store::Caller;

use super::{
    Shared,
    error::{ApiError, Reply},
    extract::{At, Visitor, cookie_token},
    guard::public_url,
    sessions::set_cookie,
    tables,
};
use crate::{app::App, client_files, limits::Address};

/// The first part of each path that the client shows a page for.
const CLIENT_ROUTES: [&str; 8] = ["", "games", "replay", "stats", "account", "link", "new", "rules"];

pub(super) async fn table(
    State(app): Shared,
    Extension(address): Extension<Address>,
    visitor: Reply<Visitor>,
    code: Reply<At<String>>,
    headers: HeaderMap,
) -> Response {
    let Ok(Visitor(caller)) = visitor else { return try_again() };
    let code = code.map(|At(code)| code).unwrap_or_default();
    let asker = caller.as_ref().map(|caller| caller.person.id);
    let table =
        async { Ok(app.store.table_info(&tables::find(&app, address, &code, asker).await?).await?) }.await;
    let status = table.as_ref().err().map_or(StatusCode::OK, ApiError::status);
    (status, page(&app, &headers, caller, Some(table))).into_response()
}

pub(super) async fn file_or_page(State(app): Shared, request: Request) -> Reply<Response> {
    let (mut parts, _) = request.into_parts();
    if ![Method::GET, Method::HEAD].contains(&parts.method) {
        return Err(Problem::NotFound.into());
    }
    if let Some(file) = file(&parts.uri) {
        return Ok(file);
    }
    let status = match parts.uri.path().split('/').nth(1).unwrap_or_default() {
        "api" | "assets" => return Err(Problem::NotFound.into()),
        first if CLIENT_ROUTES.contains(&first) => StatusCode::OK,
        _ => StatusCode::NOT_FOUND,
    };
    Ok(match Visitor::from_request_parts(&mut parts, &app).await {
        Ok(Visitor(caller)) => (status, page(&app, &parts.headers, caller, None)).into_response(),
        Err(_) => try_again(),
    })
}

/// For when the database cannot say whose a cookie is. The client would take them for a newcomer, and replace it.
fn try_again() -> Response {
    let page = r#"<!doctype html><html lang="en"><meta name="viewport" content="width=device-width">
<meta name="color-scheme" content="dark"><title>Rummy</title>
<h1>Reconnecting…</h1><p>The server cannot reach its games just now. This page will try again by itself.</p>"#;
    (StatusCode::SERVICE_UNAVAILABLE, [(header::REFRESH, "3")], Html(page)).into_response()
}

fn file(uri: &Uri) -> Option<Response> {
    let path = uri.path().strip_prefix('/').filter(|path| *path != "index.html")?;
    let file = client_files::get(path)?;
    let caching = if path.starts_with("assets/") {
        "public, max-age=31536000, immutable"
    } else {
        "public, max-age=86400"
    };
    let headers = [(header::CONTENT_TYPE, file.metadata.mimetype()), (header::CACHE_CONTROL, caching)];
    Some((headers, file.data).into_response())
}

fn page(app: &App, request: &HeaderMap, caller: Option<Caller>, table: Option<Reply<TableInfo>>) -> Response {
    let (table, table_error) = match table.transpose() {
        Ok(table) => (table, None),
        Err(ApiError(problem)) => (None, Some(problem.into())),
    };
    let boot = Boot {
        version: app.version.to_string(),
        public_url: public_url(app, request),
        host_key_required: app.config.host_key.is_some(),
        public_list: app.config.public_list,
        me: caller.as_ref().map(Caller::me),
        table,
        table_error,
    };
    // No name can close the script element.
    let json = serde_json::to_string(&boot).expect("it has only string keys").replace('<', "\\u003c");
    let head = format!(
        r#"<base href="{}"><script type="application/json" id="boot">{json}</script>"#,
        app.config.base_path()
    );
    let html = String::from_utf8_lossy(&client_files::index()).replacen("<!--boot-->", &head, 1);
    let renewed = caller.and(cookie_token(request)).map(|token| set_cookie(app, request, Some(&token)));
    (renewed, Html(html)).into_response()
}
