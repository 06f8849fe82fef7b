//! The cookie that holds a browser's token.
//!
//! Browsers share cookies between the ports of a host name, so each server names its own for its port. The plain
//! name, which version 0.1.0 used, is still read, and is written only where that takes it from no other server.

use axum::{
    http::{HeaderMap, HeaderName, header, uri::Authority},
    response::AppendHeaders,
};
use cookie::{Cookie, SameSite, time};

use super::guard::is_https;
use crate::config::Config;

const PLAIN_NAME: &str = "rummy_token";
/// The most that browsers allow. Every visit renews it.
const DAYS: i64 = 400;
/// Each costs a query, if it is another server's.
const MOST_TRIED: usize = 4;

pub(super) type SetCookies = AppendHeaders<Vec<(HeaderName, String)>>;

fn own_name(config: &Config, request: &HeaderMap) -> String {
    let host = request.get(header::HOST).and_then(|host| Authority::try_from(host.as_bytes()).ok());
    let port = match &config.public_url {
        Some(url) => url.port_or_known_default(),
        None => host.and_then(|host| host.port_u16()),
    };
    format!("{PLAIN_NAME}_{}", port.unwrap_or(if is_https(config, request) { 443 } else { 80 }))
}

/// Those of any Rummy server on this host name.
fn sent(request: &HeaderMap) -> Vec<Cookie<'static>> {
    let lines = request.get_all(header::COOKIE).into_iter();
    let cookies =
        lines.flat_map(|line| Cookie::split_parse(String::from_utf8_lossy(line.as_bytes()).into_owned()));
    cookies.flatten().filter(|cookie| cookie.name().starts_with(PLAIN_NAME)).collect()
}

/// The tokens that may be this server's, the likeliest first. It may have moved to another port.
pub(super) fn tokens(config: &Config, request: &HeaderMap) -> Vec<String> {
    let mut cookies = sent(request);
    if cookies.len() > 1 {
        let own = own_name(config, request);
        cookies.sort_by_key(|cookie| (cookie.name() != own, cookie.name() != PLAIN_NAME));
        cookies.dedup_by(|a, b| a.value() == b.value());
    }
    cookies.iter().take(MOST_TRIED).map(|cookie| cookie.value().to_owned()).collect()
}

/// Puts `new` in this server's cookie and wherever the browser has `old`. With no `new`, it removes those cookies.
pub(super) fn replace(
    config: &Config,
    request: &HeaderMap,
    old: Option<&str>,
    new: Option<&str>,
) -> SetCookies {
    let sent = sent(request);
    let mut names = vec![own_name(config, request)];
    if sent.iter().all(|cookie| cookie.name() != PLAIN_NAME) {
        names.push(PLAIN_NAME.into());
    }
    let with_old = sent.iter().filter(|cookie| Some(cookie.value()) == old);
    names.extend(with_old.take(MOST_TRIED).map(|cookie| cookie.name().to_owned()));
    names.sort();
    names.dedup();

    let path = config.base_path().strip_suffix('/').filter(|path| !path.is_empty()).unwrap_or("/");
    let header = |name| {
        let cookie = Cookie::build((name, new.unwrap_or_default()))
            .path(path)
            .http_only(true)
            .same_site(SameSite::Lax)
            .secure(is_https(config, request))
            .max_age(time::Duration::days(if new.is_some() { DAYS } else { 0 }));
        (header::SET_COOKIE, cookie.to_string())
    };
    AppendHeaders(names.into_iter().map(header).collect())
}
