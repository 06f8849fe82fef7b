//! Accepting connections. This is `axum::serve` with the limits that it lacks.

use std::{io::ErrorKind, net::SocketAddr, sync::Arc, time::Duration};

use axum::{Router, extract::Request};
use hyper::{body::Incoming, server::conn::http1, service::service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tower::ServiceExt;

use crate::{
    Failure,
    app::App,
    http::{Peer, strip_base_path},
};

/// For a request's headers, and for an idle connection's next request.
const TIME_FOR_HEADERS: Duration = Duration::from_secs(10);
const MAX_HEADER_BYTES: usize = 64 * 1024;
/// Room for everyone to come back at once after a restart.
const BACKLOG: u32 = 4096;

pub(crate) fn bind(address: SocketAddr, flag: &str) -> Result<TcpListener, Failure> {
    let listen = || {
        let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        socket.set_reuseaddr(cfg!(unix))?;
        socket.bind(address)?;
        socket.listen(BACKLOG)
    };
    listen().map_err(|cause| {
        let advice = match cause.kind() {
            ErrorKind::AddrInUse => "Stop the program that has this port, or choose another port",
            ErrorKind::PermissionDenied => "Choose a port above 1023",
            _ => "Choose an address of this machine",
        };
        format!("cannot listen on {address}: {cause}. {advice} with {flag}").into()
    })
}

/// Many systems start a process with room for only 1,024 open files.
pub(crate) fn allow_many_sockets() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let maximum = getrlimit(Resource::Nofile).maximum;
        let _ = setrlimit(Resource::Nofile, Rlimit { current: maximum.or(Some(10_240)), maximum });
    }
}

pub(crate) async fn accept(listener: TcpListener, app: &Arc<App>, router: Router) {
    loop {
        match listener.accept().await {
            Ok((stream, peer)) => drop(app.tasks.spawn(converse(stream, peer, app.clone(), router.clone()))),
            Err(error) if error.kind() == ErrorKind::ConnectionAborted => {}
            Err(error) => {
                tracing::error!(%error, "cannot accept a connection");
                tokio::time::sleep(Duration::from_millis(250)).await;
            }
        }
    }
}

fn set_options(stream: &TcpStream) -> std::io::Result<()> {
    // Hyper would wait for ever on a client that reads nothing.
    #[cfg(target_os = "linux")]
    {
        const MILLIS_TO_TAKE_BYTES: u32 = 20_000;
        // Some sandboxes lack the option, and serving without it is better than not serving.
        let _ = rustix::net::sockopt::set_tcp_user_timeout(stream, MILLIS_TO_TAKE_BYTES);
    }
    stream.set_nodelay(true)
}

async fn converse(stream: TcpStream, peer: SocketAddr, app: Arc<App>, router: Router) {
    let counted = (!app.config.trusts(peer.ip())).then(|| app.limits.connections.take(peer.ip().into()));
    if matches!(counted, Some(None)) || set_options(&stream).is_err() {
        return;
    }
    let service = service_fn(|mut request: Request<Incoming>| {
        request.extensions_mut().insert(Peer(peer.ip()));
        strip_base_path(request.uri_mut(), app.config.base_path());
        router.clone().oneshot(request)
    });
    let connection = http1::Builder::new()
        // Otherwise a client that hangs up cancels its request, perhaps between a commit and telling of it.
        .half_close(true)
        .timer(TokioTimer::new())
        .header_read_timeout(TIME_FOR_HEADERS)
        .max_buf_size(MAX_HEADER_BYTES)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades();
    let mut connection = std::pin::pin!(connection);
    if app.stopping.run_until_cancelled(connection.as_mut()).await.is_none() {
        connection.as_mut().graceful_shutdown();
        let _ = connection.await;
    }
}
