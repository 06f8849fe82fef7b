//! Reading requests. Axum's own rejections are plain text, so these wrap them in our errors.

use std::{sync::Arc, time::Duration};

use axum::{
    body::{Body, Bytes},
    extract::{FromRequest, FromRequestParts, Path, Query, Request},
    http::{HeaderMap, header, request::Parts},
};
use cookie::Cookie;
use rummy_protocol::Problem;
use rummy_store::Caller;
use serde::de::DeserializeOwned;

use super::error::{ApiError, Reply, malformed};
use crate::{app::App, secrets::hash_token};

pub(super) const COOKIE: &str = "rummy_token";
const MAX_BODY_BYTES: usize = 16 * 1024;
const TIME_FOR_BODY: Duration = Duration::from_secs(10);

/// The player whose token came with the request.
pub(super) struct Signed(pub(super) Caller);

/// Like [`Signed`], where no token is needed.
pub(super) struct Visitor(pub(super) Option<Caller>);

pub(super) fn cookie_token(headers: &HeaderMap) -> Option<String> {
    let lines =
        headers.get_all(header::COOKIE).into_iter().map(|line| String::from_utf8_lossy(line.as_bytes()));
    let mut cookies = lines.flat_map(Cookie::split_parse).flatten();
    cookies.find(|cookie| cookie.name() == COOKIE).map(|cookie| cookie.value().to_owned())
}

pub(super) fn token(headers: &HeaderMap) -> Option<String> {
    let authorization =
        headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok()?.split_once(' '));
    // A proxy in front may use the header for a sign-in of its own.
    let bearer = authorization.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"));
    bearer.map(|(_, token)| token.trim().to_owned()).or_else(|| cookie_token(headers))
}

impl FromRequestParts<Arc<App>> for Visitor {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Reply<Visitor> {
        let Some(token) = token(&parts.headers) else { return Ok(Visitor(None)) };
        Ok(Visitor(app.store.authenticate(&hash_token(&token), None).await?.map(|(caller, _)| caller)))
    }
}

impl FromRequestParts<Arc<App>> for Signed {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Reply<Signed> {
        Ok(Signed(Visitor::from_request_parts(parts, app).await?.0.ok_or(Problem::Unauthorized)?))
    }
}

/// A JSON body, whatever its content type says. An empty body is `{}`.
pub(super) struct Sent<T>(pub(super) T);

impl<T: DeserializeOwned, S: Send + Sync> FromRequest<S> for Sent<T> {
    type Rejection = ApiError;

    async fn from_request(request: Request, _: &S) -> Reply<Sent<T>> {
        let bytes = read_body(request.into_body(), MAX_BODY_BYTES, TIME_FOR_BODY).await?;
        let json = match bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(&bytes).trim_ascii() {
            [] => b"{}",
            json @ [b'{', ..] => json,
            _ => return Err(malformed("the body is a JSON object")),
        };
        let mut reader = serde_json::Deserializer::from_slice(json);
        let value = serde_path_to_error::deserialize(&mut reader).map_err(malformed)?;
        reader.end().map_err(malformed)?;
        Ok(Sent(value))
    }
}

pub(super) async fn read_body(body: Body, max_bytes: usize, patience: Duration) -> Reply<Bytes> {
    let read = tokio::time::timeout(patience, axum::body::to_bytes(body, max_bytes)).await;
    // The only other failure is a lost connection, and then nobody hears the answer.
    Ok(read
        .map_err(|_| malformed("the body came too slowly"))?
        .map_err(|_| Problem::TooLarge { max_bytes })?)
}

/// The variable parts of a path.
pub(super) struct At<T>(pub(super) T);

impl<T: DeserializeOwned + Send, S: Send + Sync> FromRequestParts<S> for At<T> {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Reply<At<T>> {
        Ok(At(Path::from_request_parts(parts, state).await.map_err(|_| Problem::NotFound)?.0))
    }
}

/// The query string.
pub(super) struct Asked<T>(pub(super) T);

impl<T: DeserializeOwned, S: Send + Sync> FromRequestParts<S> for Asked<T> {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Reply<Asked<T>> {
        Ok(Asked(Query::try_from_uri(&parts.uri).map_err(malformed)?.0))
    }
}
