//! The ways to get a token: as a new player, by a one-time link, or by a recovery code.

use std::time::Duration;

use axum::{
    Extension, Json,
    extract::State,
    http::{HeaderMap, HeaderName, StatusCode, header},
    response::IntoResponse,
};
use cookie::{Cookie, SameSite, time};
use rummy_protocol::{DeviceLink, NameBody, NewSession, Problem, RecoveryCode, Session, clean_name};
use rummy_store::NewDevice;
use rummy_table::Person;

use super::{
    Shared,
    error::Reply,
    extract::{COOKIE, Sent, Signed},
    guard::{is_https, public_url},
};
use crate::{app::App, limits::Address, secrets};

const LINK_LASTS: Duration = Duration::from_secs(600);
/// The most that browsers allow. Every visit renews it.
const COOKIE_DAYS: i64 = 400;

/// The header that gives a browser its token, or takes it away.
pub(super) fn set_cookie(app: &App, request: &HeaderMap, token: Option<&str>) -> [(HeaderName, String); 1] {
    let cookie = Cookie::build((COOKIE, token.unwrap_or_default()))
        .path(app.config.base_path().strip_suffix('/').filter(|path| !path.is_empty()).unwrap_or("/"))
        .http_only(true)
        .same_site(SameSite::Lax)
        .secure(is_https(&app.config, request))
        .max_age(time::Duration::days(if token.is_some() { COOKIE_DAYS } else { 0 }));
    [(header::SET_COOKIE, cookie.to_string())]
}

fn new_device(request: &HeaderMap) -> (String, NewDevice) {
    // Most browsers also claim to be those after them.
    const BROWSERS: [(&str, &str); 7] = [
        ("Edg", "Edge"),
        ("SamsungBrowser", "Samsung Internet"),
        ("Firefox", "Firefox"),
        ("FxiOS", "Firefox"),
        ("CriOS", "Chrome"),
        ("Chrome", "Chrome"),
        ("Safari", "Safari"),
    ];
    const SYSTEMS: [&str; 6] = ["iPhone", "iPad", "Android", "Windows", "Mac", "Linux"];
    let agent = request.get(header::USER_AGENT).and_then(|agent| agent.to_str().ok()).unwrap_or_default();
    let browser = BROWSERS.into_iter().find(|(mark, _)| agent.contains(mark)).map(|(_, name)| name);
    let system = SYSTEMS.into_iter().find(|name| agent.contains(name));
    let label = browser.into_iter().chain(system).collect::<Vec<_>>().join(", ");

    let token = secrets::new_token();
    let token_hash = secrets::hash_token(&token);
    (token, NewDevice { token_hash, label })
}

fn welcome(
    app: &App,
    request: &HeaderMap,
    Person { id, name }: Person,
    token: String,
) -> impl IntoResponse + use<> {
    (
        StatusCode::CREATED,
        set_cookie(app, request, Some(&token)),
        Json(Session { id: id.to_string(), name, token }),
    )
}

pub(super) async fn create_player(
    State(app): Shared,
    Extension(address): Extension<Address>,
    headers: HeaderMap,
    Sent(body): Sent<NameBody>,
) -> Reply<impl IntoResponse> {
    let name = clean_name(&body.name)?;
    app.limits.new_players.spend(address)?;
    let (token, device) = new_device(&headers);
    let person = app.store.create_player(name, &device).await?;
    Ok(welcome(&app, &headers, person, token))
}

pub(super) async fn sign_in(
    State(app): Shared,
    Extension(address): Extension<Address>,
    headers: HeaderMap,
    Sent(body): Sent<NewSession>,
) -> Reply<impl IntoResponse> {
    app.limits.secrets_tried.spend(address)?;
    let (token, device) = new_device(&headers);
    let person = app.store.sign_in(&secrets::hash_credential(&body.credential), &device).await?;
    Ok(welcome(&app, &headers, person.ok_or(Problem::BadCredential)?, token))
}

pub(super) async fn make_link(
    State(app): Shared,
    Signed(caller): Signed,
    headers: HeaderMap,
) -> Reply<Json<DeviceLink>> {
    let token = secrets::new_token();
    app.store.set_link(caller.person.id, &secrets::hash_credential(&token), LINK_LASTS).await?;
    // After the `#`, so that no proxy logs it and no link preview uses it up.
    let url = format!("{}link#{token}", public_url(&app, &headers));
    Ok(Json(DeviceLink { url, token, expires_in_seconds: LINK_LASTS.as_secs() as u32 }))
}

pub(super) async fn make_recovery_code(
    State(app): Shared,
    Signed(caller): Signed,
) -> Reply<Json<RecoveryCode>> {
    let code = secrets::new_recovery_code();
    app.store.set_recovery_code(caller.person.id, &secrets::hash_credential(&code)).await?;
    Ok(Json(RecoveryCode { code }))
}
