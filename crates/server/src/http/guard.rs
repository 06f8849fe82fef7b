//! What every request passes: whose it is, where it came from, and the headers on its answer.

use std::{
    net::{IpAddr, SocketAddr},
    sync::Once,
};

use axum::{
    extract::{Request, State},
    http::{HeaderMap, HeaderName, HeaderValue, Uri, header, uri::Authority},
    middleware::Next,
    response::{IntoResponse, Response},
};
use rummy_protocol::Problem;

use super::{Shared, error::ApiError};
use crate::{app::App, config::Config, limits::Address};

const HEADERS: [(&str, &str); 7] = [
    (
        "content-security-policy",
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'self'; form-action 'self'; \
         frame-ancestors 'none'",
    ),
    ("x-content-type-options", "nosniff"),
    ("x-frame-options", "DENY"),
    // A table's address is its key, so it must not reach other sites.
    ("referrer-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
    ("permissions-policy", "camera=(), microphone=(), geolocation=()"),
    ("cache-control", "no-store"),
];

/// The other end of the connection, which may be a proxy.
#[derive(Clone, Copy)]
pub(crate) struct Peer(pub(crate) IpAddr);

/// A proxy may pass the sub-path on or take it off.
pub(crate) fn strip_base_path(uri: &mut Uri, base_path: &str) {
    let base = base_path.trim_end_matches('/');
    let rest =
        uri.path_and_query().and_then(|whole| whole.as_str().strip_prefix(base)).filter(|_| !base.is_empty());
    let stripped = match rest {
        Some(rest) if rest.starts_with('/') => rest.parse().ok(),
        Some(rest) if rest.is_empty() || rest.starts_with('?') => format!("/{rest}").parse().ok(),
        _ => None,
    };
    if let Some(stripped) = stripped {
        *uri = stripped;
    }
}

pub(super) async fn guard(State(app): Shared, mut request: Request, next: Next) -> Response {
    let peer = request.extensions().get::<Peer>().map_or(IpAddr::from([0; 4]), |peer| peer.0);
    let address = Address::from(client_ip(&app.config, peer, request.headers()));
    request.extensions_mut().insert(address);
    let secure = is_https(&app.config, request.headers());

    let checked =
        app.limits.requests.spend(address).and_then(|()| check_origin(&app.config, request.headers()));
    let mut response = match checked {
        Ok(()) => next.run(request).await,
        Err(problem) => ApiError(problem).into_response(),
    };
    // HSTS is left to the proxy, since it binds every port and path of the host name.
    let https_only = secure.then_some(("cross-origin-opener-policy", "same-origin"));
    for (name, value) in HEADERS.into_iter().chain(https_only) {
        response
            .headers_mut()
            .entry(HeaderName::from_static(name))
            .or_insert(HeaderValue::from_static(value));
    }
    metrics::counter!("rummy_requests_total", "status" => response.status().as_str().to_owned()).increment(1);
    response
}

/// The last forwarded address that is not itself a trusted proxy. Anything before it is the client's own word.
fn client_ip(config: &Config, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
    if headers.contains_key("x-forwarded-for") && !config.trusts(peer) {
        static WARNED: Once = Once::new();
        WARNED.call_once(|| {
            tracing::warn!(
                "ignoring a forwarded address. If Rummy is behind a proxy, name it with --trusted-proxy, \
                 or all players share one address's limits"
            );
        });
    }
    let lines = headers.get_all("x-forwarded-for").into_iter().rev().map(|line| line.as_bytes());
    let mut hops = lines.flat_map(|line| line.rsplit(|&byte| byte == b',')).map_while(|hop| {
        let hop = str::from_utf8(hop).ok()?.trim();
        hop.parse().ok().or_else(|| hop.parse::<SocketAddr>().ok().map(|address| address.ip()))
    });
    let mut client = peer;
    while config.trusts(client)
        && let Some(hop) = hops.next()
    {
        client = hop;
    }
    client
}

fn text(headers: &HeaderMap, name: impl header::AsHeaderName) -> Option<&str> {
    headers.get(name)?.to_str().ok()
}

/// Browsers name the page that a request comes from; scripts send no origin, and no cookie unless they mean to.
fn check_origin(config: &Config, headers: &HeaderMap) -> Result<(), Problem> {
    let Some(origin) = headers.get(header::ORIGIN) else { return Ok(()) };
    let origin = origin.to_str().unwrap_or_default();
    let is_public =
        config.public_url.as_ref().is_some_and(|url| url.origin().ascii_serialization() == origin);
    let authorities = origin.split_once("://").zip(text(headers, header::HOST));
    let is_own = authorities.is_some_and(|((_, authority), host)| authority.eq_ignore_ascii_case(host));
    if is_public || is_own { Ok(()) } else { Err(Problem::ForeignOrigin) }
}

/// Whether the browser's own connection is encrypted. A client that lies about it harms only itself.
pub(super) fn is_https(config: &Config, headers: &HeaderMap) -> bool {
    match (text(headers, header::ORIGIN), text(headers, "x-forwarded-proto")) {
        (Some(origin), _) => origin.starts_with("https:"),
        (None, Some(scheme)) => scheme == "https",
        (None, None) => config.public_url.as_ref().is_some_and(|url| url.scheme() == "https"),
    }
}

/// The address to give to others, ending in `/`.
pub(super) fn public_url(app: &App, headers: &HeaderMap) -> String {
    if let Some(url) = &app.config.public_url {
        return url.to_string();
    }
    let host = text(headers, header::HOST).and_then(|host| host.parse::<Authority>().ok());
    let host = host.unwrap_or(Authority::from_static("localhost"));
    match app.lan_address.filter(|_| ["localhost", "127.0.0.1", "[::1]", "0.0.0.0"].contains(&host.host())) {
        Some(address) => format!("http://{address}/"),
        None => format!("{}://{host}/", if is_https(&app.config, headers) { "https" } else { "http" }),
    }
}
