//! What one address uses up is its own. How long others wait meanwhile is for the `neighbours` benchmark.

use tokio::{io::AsyncWriteExt, net::TcpSocket};

use crate::support::*;

async fn two_addresses(server: &Server) -> [Client; 2] {
    let (eve, ann) = (server.player("Eve").await, server.player("Ann").await);
    [eve.header("x-forwarded-for", "192.0.2.1"), ann.header("x-forwarded-for", "192.0.2.2")]
}

#[tokio::test]
async fn lists_and_records_have_rates_of_their_own() {
    let server = Server::with(&["--trusted-proxy", "127.0.0.1"]).await;
    let [eve, ann] = two_addresses(&server).await;
    let record = "games/01890000-0000-7000-8000-000000000000/record";
    for (method, path, status) in
        [("GET", "tables", 200), ("GET", record, 404), ("POST", "players/me/link", 200)]
    {
        let burst = async || {
            let answers = futures_util::future::join_all((0..40).map(|_| eve.send(method, path, ""))).await;
            answers.into_iter().find(|answer| answer.status != status)
        };
        eventually("it is refused", burst).await.refused(429, "rate_limited");
        assert_eq!(ann.send(method, path, "").await.status, status);
    }
    eve.read("players/me").await;
}

#[tokio::test]
async fn an_address_that_stores_too_much_starts_no_game_but_can_finish_its_own() {
    let server = Server::with(&["--trusted-proxy", "127.0.0.1"]).await;
    let [eve, ann] = two_addresses(&server).await;
    let partner = server.player("Bob").await.header("x-forwarded-for", "192.0.2.1");
    let mut in_play = Party::gather(&[eve.clone(), partner], classic(1)).await;
    in_play.start().await;

    // 60 sockets say 15 lines of 14 kB each, which is two thirds of the allowance.
    let line = json!({ "type": "chat", "text": format!("e{}", "\u{301}".repeat(14)).repeat(490) });
    for _ in 0..30 {
        let code = eve.make_table(classic(1)).await;
        for mut socket in [eve.connect(&code).await, eve.connect(&code).await] {
            for _ in 0..15 {
                socket.ok(line.clone()).await;
            }
        }
    }
    for (host, answer) in [(eve, "refused"), (ann, "ack")] {
        let mut party = Party::gather(&[host], classic(1)).await;
        party.host().ok(json!({ "type": "add_bot", "level": "casual" })).await;
        assert_eq!(party.host().ask(json!({ "type": "start" })).await["type"], answer);
    }
    in_play.reconnect().await;
    in_play.play_steps(4).await;
}

#[tokio::test]
async fn an_address_has_two_records_in_hand_at_most() {
    let server = Server::with(&["--trusted-proxy", "127.0.0.1"]).await;
    let [eve, ann] = two_addresses(&server).await;
    let mut unfinished = Vec::new();
    for _ in 0..2 {
        let mut stream =
            TcpSocket::new_v4().unwrap().connect(server.address().parse().unwrap()).await.unwrap();
        let head = "POST /api/v1/replays/1 HTTP/1.1\r\nx-forwarded-for: 192.0.2.1\r\ncontent-length: 9\r\nexpect: 100-continue\r\n\r\n";
        stream.write_all(head.as_bytes()).await.unwrap();
        // The server asks for the body only once the request has its place.
        stream.readable().await.unwrap();
        unfinished.push(stream);
    }
    let third = tokio::spawn(async move { eve.post("replays/1", json!({})).await });
    for _ in 0..10 {
        ann.post("replays/1", json!({})).await.refused(422, "bad_record");
    }
    assert!(!third.is_finished());
    unfinished.pop();
    third.await.unwrap().refused(422, "bad_record");
}
