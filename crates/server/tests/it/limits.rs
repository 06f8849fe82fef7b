//! Limits on sizes, on counts, and on how slow a client may be.

use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
};
use tokio_tungstenite::tungstenite::{
    Message,
    protocol::frame::{
        Frame,
        coding::{Data, OpCode},
    },
};

use crate::support::*;

const KIB: usize = 1024;

fn allow_many_sockets() {
    let maximum = getrlimit(Resource::Nofile).maximum;
    setrlimit(Resource::Nofile, Rlimit { current: maximum.or(Some(10_240)), maximum }).unwrap();
}

fn padded(json: &str, bytes: usize) -> String {
    json.to_owned() + &" ".repeat(bytes - json.len())
}

/// Sends these bytes, and gives all that comes back until the server hangs up.
async fn exchange(address: &str, request: &str) -> String {
    let (mut stream, mut answer) = (TcpStream::connect(address).await.unwrap(), Vec::new());
    let _ = stream.write_all(request.as_bytes()).await;
    let _ = tokio::time::timeout(PATIENCE, stream.read_to_end(&mut answer)).await.expect("it hangs up");
    String::from_utf8_lossy(&answer).into()
}

#[tokio::test]
async fn a_message_over_16_kib_closes_the_socket_with_1009() {
    let server = Server::start().await;
    let mut party = Party::seated(&server, 3, classic(1)).await;
    let ping = r#"{"id":"a","type":"ping"}"#;
    party.sockets[1].send(padded(ping, 16 * KIB)).await;
    assert_eq!(party.sockets[1].answer().await["type"], "ack");
    party.sockets[1].send(padded(ping, 16 * KIB + 1)).await;
    assert_eq!(party.sockets[1].closed().await, Some(1009));

    for (kind, last) in [(Data::Text, false), (Data::Continue, true)] {
        party.sockets[2]
            .send(Message::Frame(Frame::message(vec![b' '; 9 * KIB], OpCode::Data(kind), last)))
            .await;
    }
    assert_eq!(party.sockets[2].closed().await, Some(1009));
    party.host().catch_up().await;
}

#[tokio::test]
async fn bodies_records_and_headers_have_a_size_limit() {
    let server = Server::start().await;
    let (visitor, name) = (server.visitor(), r#"{"name":"Ann"}"#);
    visitor.send("POST", "players", padded(name, 16 * KIB)).await.json(201);
    visitor.send("POST", "players", padded(name, 16 * KIB + 1)).await.refused(413, "too_large");
    visitor.send("POST", "replays/1", padded("{}", 4096 * KIB)).await.refused(422, "bad_record");
    visitor.send("POST", "replays/1", padded("{}", 4096 * KIB + 1)).await.refused(413, "too_large");

    let with_header =
        |bytes| format!("GET /healthz HTTP/1.1\r\nConnection: close\r\nX-Pad: {}\r\n\r\n", "x".repeat(bytes));
    assert!(exchange(&server.address(), &with_header(32 * KIB)).await.starts_with("HTTP/1.1 200"));
    assert!(exchange(&server.address(), &with_header(200 * KIB)).await.starts_with("HTTP/1.1 431"));
}

#[tokio::test]
async fn a_table_takes_100_spectators_and_16_sockets_of_one_player() {
    allow_many_sockets();
    let server = Server::start().await;
    let party = Party::seated(&server, 2, classic(1)).await;
    let (code, mut open) = (&party.code, Vec::new());
    for _ in 0..10 {
        let watcher = server.player("Eve").await;
        for _ in 0..10 {
            open.push(watcher.connect(code).await);
        }
    }
    let late = server.player("Fay").await;
    assert_has(
        &late.turned_away(code).await.json(429)["error"],
        json!({ "code": "limit_reached", "what": "spectators" }),
    );

    for _ in 1..16 {
        open.push(party.players[1].connect(code).await);
    }
    assert_eq!(party.players[1].turned_away(code).await.json(429)["error"]["what"], "sockets_per_player");
    open.remove(0);
    late.reconnect(code).await;
}

#[tokio::test]
async fn an_address_holds_200_sockets() {
    allow_many_sockets();
    let server = Server::with(&["--trusted-proxy", "127.0.0.1"]).await;
    let ann = server.player("Ann").await.header("x-forwarded-for", "192.0.2.1");
    let (mut code, mut open) = (String::new(), Vec::new());
    for count in 0..200 {
        if count % 15 == 0 {
            code = ann.make_table(classic(1)).await;
        }
        open.push(ann.connect(&code).await);
    }
    assert_eq!(ann.turned_away(&code).await.json(429)["error"]["what"], "sockets_per_address");
    ann.header("x-forwarded-for", "192.0.2.2").connect(&code).await;
    open.pop();
    ann.reconnect(&code).await;
}

#[tokio::test]
async fn an_address_holds_400_connections() {
    allow_many_sockets();
    let server = Server::with(&[]).await;
    let mut open = Vec::new();
    // Idle ones are closed after ten seconds, so on a slow machine more than 400 may be needed.
    while server.visitor().try_send("GET", "/healthz", "").await.is_ok() {
        assert!(open.len() < 900, "no connection was refused");
        for _ in 0..150 {
            open.push(TcpStream::connect(server.address()).await.unwrap());
        }
    }
    assert!(open.len() >= 400);
    open.clear();
    server.visitor().await_status("/healthz", 200).await;
}

/// They are one test, so that their ten seconds pass together.
#[tokio::test]
async fn slow_handshakes_bodies_and_readers_are_dropped_and_hold_nobody_up() {
    let server = Server::start().await;
    let mut party = Party::seated(&server, 1, classic(1)).await;
    let never_reads = server.player("Eve").await.connect(&party.code).await;
    let flood = async {
        let host = party.host();
        host.until(|host| host.table["spectators"] == 1).await;
        // Together more than the buffers of a connection hold.
        let line = json!({ "type": "chat", "text": "👩‍👩‍👧‍👦".repeat(500) });
        for _ in 0..700 {
            host.ok(line.clone()).await;
            host.heard.clear();
        }
        host.until(|host| host.table["spectators"] == 0).await;
    };
    let address = server.address();
    let (silent, half_a_head, half_a_body, ()) = tokio::join!(
        exchange(&address, ""),
        exchange(&address, "GET / HTTP/1.1\r\nHost: x\r\n"),
        exchange(&address, "POST /api/v1/players HTTP/1.1\r\nHost: x\r\nContent-Length: 99\r\n\r\n{"),
        flood,
    );
    assert_eq!([silent, half_a_head], ["", ""]);
    assert!(half_a_body.contains("too slowly"), "{half_a_body}");
    drop(never_reads);
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_client_that_asks_for_pages_and_reads_none_is_dropped() {
    let server = Server::start().await;
    let mut stream = TcpStream::connect(server.address()).await.unwrap();
    // The answers are more than the buffers of a connection hold, and the server stops reading once they are full.
    let requests = "GET / HTTP/1.1\r\nHost: x\r\n\r\n".repeat(1000);
    let asking = async { while stream.write_all(requests.as_bytes()).await.is_ok() {} };
    tokio::time::timeout(PATIENCE, asking).await.expect("it hangs up");
}
