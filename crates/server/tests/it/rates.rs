//! Limits on rates, and whose address they count against.
//!
//! A limit allows a burst, and then one more in each period. So however slow the machine is, the number let
//! through lies between the burst and what the time taken allows.

use std::time::Instant;

use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
};

use crate::support::*;

#[track_caller]
fn assert_within(passed: usize, burst: usize, period_ms: usize, since: Instant) {
    let most = burst + since.elapsed().as_millis() as usize / period_ms + 1;
    assert!((burst..=most).contains(&passed), "{passed} passed, not {burst} to {most}");
}

/// Repeats a request until it is refused for its rate. Until then it must get `status`.
async fn exhaust(burst: usize, period_ms: usize, status: u16, mut request: impl AsyncFnMut() -> Answer) {
    let started = Instant::now();
    for passed in 0.. {
        let answer = request().await;
        if answer.status != status {
            answer.refused(429, "rate_limited");
            assert_eq!(answer.header("retry-after"), answer.json(429)["error"]["retry_seconds"].to_string());
            return assert_within(passed, burst, period_ms, started);
        }
        assert_within(passed.max(burst), burst, period_ms, started);
    }
}

async fn exhaust_sign_ins(mut client: impl FnMut() -> Client) {
    exhaust(60, 10_000, 401, async || client().post("sessions", json!({ "credential": "guess" })).await)
        .await;
}

#[tokio::test]
async fn new_players_new_tables_and_costly_requests() {
    let server = Server::with(&["--trusted-proxy", "127.0.0.1"]).await;
    let ann = server.player("Ann").await.header("x-forwarded-for", "192.0.2.1");
    exhaust(100, 10_000, 201, async || ann.post("players", json!({ "name": "Bob" })).await).await;
    exhaust(60, 30_000, 201, async || ann.post("tables", classic(1)).await).await;
    exhaust(120, 1000, 422, async || ann.post("replays/1", json!({})).await).await;
    ann.read("players/me/games").await;
}

#[tokio::test]
async fn requests_of_any_kind() {
    let server = Server::with(&[]).await;
    let requests =
        "GET /healthz HTTP/1.1\r\n\r\n".repeat(2999) + "GET /healthz HTTP/1.1\r\nConnection: close\r\n\r\n";
    let (mut stream, started) = (TcpStream::connect(server.address()).await.unwrap(), Instant::now());
    let ((mut reader, mut writer), mut answers) = (stream.split(), String::new());
    tokio::try_join!(writer.write_all(requests.as_bytes()), reader.read_to_string(&mut answers)).unwrap();
    let [passed, refused] = ["HTTP/1.1 200", "HTTP/1.1 429"].map(|status| answers.matches(status).count());
    assert_eq!(passed + refused, 3000);
    assert_within(passed, 2000, 10, started);
}

#[tokio::test]
async fn guesses_at_codes_do_not_lock_out_those_already_in() {
    let server = Server::with(&[]).await;
    let party = Party::seated(&server, 2, classic(1)).await;
    let (eve, invitation) = (server.player("Eve").await, format!("/t/{}", party.code));
    exhaust(60, 10_000, 404, async || eve.get("tables/K7QM2XWD").await).await;

    // The bar may lift between two requests, and then another wrong guess brings it back.
    let is_barred = async || {
        eve.get("/t/K7QM2XWD").await;
        let statuses = [eve.get(&invitation).await.status, eve.turned_away("K7QM2XWD").await.status];
        (statuses == [429, 429]).then_some(())
    };
    eventually("a right guess looks like a wrong one", is_barred).await;
    party.players[1].connect(&party.code).await;
}

#[tokio::test]
async fn guesses_at_passwords_and_host_keys() {
    let server = Server::with(&["--trusted-proxy", "127.0.0.1", "--host-key", "kite"]).await;
    let wish = json!({ "rules": { "game": "classic" }, "password": "sesame", "host_key": "kite" });
    let join = format!("tables/{}/join", server.player("Ann").await.make_table(wish).await);
    let eve = server.player("Eve").await.header("x-forwarded-for", "192.0.2.1");
    exhaust(60, 10_000, 403, async || eve.post(&join, json!({ "password": "guess" })).await).await;
    let eve = eve.header("x-forwarded-for", "192.0.2.2");
    exhaust(60, 10_000, 403, async || eve.post("tables", classic(1)).await).await;
}

#[tokio::test]
async fn commands_and_chat_on_one_socket() {
    let server = Server::with(&[]).await;
    let mut party = Party::seated(&server, 2, classic(1)).await;
    let floods = [(json!({ "type": "ping" }), 200, 20), (json!({ "type": "chat", "text": "Hi" }), 15, 1000)];
    for (socket, (command, burst, period_ms)) in party.sockets.iter_mut().zip(floods) {
        let (started, mut passed) = (Instant::now(), 0);
        for _ in 0..2 * burst {
            socket.tell(command.clone()).await;
        }
        for _ in 0..2 * burst {
            let answer = socket.answer().await;
            assert!(
                answer["id"].is_string() && (answer["type"] == "ack" || answer["code"] == "rate_limited"),
                "{answer}"
            );
            passed += usize::from(answer["type"] == "ack");
        }
        // Connecting and sitting took two commands.
        assert_within(passed.max(burst).min(passed + 2), burst, period_ms, started);
        eventually("it may speak again", async || {
            (socket.ask(command.clone()).await["type"] == "ack").then_some(())
        })
        .await;
    }
}

#[tokio::test]
async fn a_forwarded_address_is_ignored_unless_the_proxy_is_named() {
    for flags in [&[][..], &["--trusted-proxy", "192.0.2.0/24"]] {
        let (server, mut last) = (Server::with(flags).await, 0);
        exhaust_sign_ins(|| {
            last += 1;
            server.visitor().header("x-forwarded-for", &format!("198.51.100.{last}"))
        })
        .await;
    }
}

#[tokio::test]
async fn behind_named_proxies_only_the_address_that_they_saw_counts() {
    let server = Server::with(&["--trusted-proxy", "127.0.0.1,192.0.2.0/24"]).await;
    let from = |chain: String| server.visitor().header("x-forwarded-for", &chain);
    let chains: [fn(usize) -> String; 3] = [
        |n| format!("203.0.113.{n}, 198.51.100.1"),
        |n| format!("198.51.100.2:{n}, 192.0.2.{n}"),
        // One household has a whole /64.
        |n| format!("2001:db8::{n}"),
    ];
    for chain in chains {
        let mut n = 0;
        exhaust_sign_ins(|| {
            n += 1;
            from(chain(n))
        })
        .await;
    }
}

#[tokio::test]
async fn no_rate_limits_lifts_them() {
    let server = Server::with(&["--no-rate-limits"]).await;
    for _ in 0..80 {
        server
            .visitor()
            .post("sessions", json!({ "credential": "guess" }))
            .await
            .refused(401, "bad_credential");
    }
}
