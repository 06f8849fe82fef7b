//! Logs and metrics tell how the server is doing, and nothing of what is played on it.

use crate::support::*;

fn figure(metrics: &str, name: &str) -> Option<f64> {
    metrics.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(' ')?.parse().ok())
}

#[tokio::test]
async fn metrics_count_tables_sockets_and_steps_off_the_public_port() {
    let server = Server::with(&["--metrics-listen", "127.0.0.1:0"]).await;
    let mut party = Party::playing(&server, 2, classic(1)).await;
    party.play_steps(3).await;
    let metrics = server.metrics().await;
    let figures = ["rummy_tables", "rummy_sockets", "rummy_steps_total"].map(|name| figure(&metrics, name));
    assert_eq!(figures, [1, 2, party.host().step()].map(|count| Some(count as f64)), "{metrics}");
    assert_eq!(figure(&metrics, r#"rummy_requests_total{status="201"}"#), Some(3.0));
    assert_eq!(server.visitor().get("/metrics").await.status, 404);

    drop(party);
    let emptied = async || (figure(&server.metrics().await, "rummy_sockets") == Some(0.0)).then_some(());
    eventually("the sockets are counted out", emptied).await;
}

#[tokio::test]
async fn no_secret_reaches_a_log_or_a_metric_even_when_things_fail() {
    let flags = ["--no-rate-limits", "--metrics-listen", "127.0.0.1:0", "--log-format", "json"];
    let launch = Launch::on(&Database::new().await).flags(&flags).env("RUST_LOG", "trace");
    let mut server = launch.env("RUMMY_HOST_KEY", "red-kite").start().await;
    let mut wish = classic(2);
    (wish["password"], wish["host_key"]) = (json!("open-sesame"), json!("red-kite"));
    let mut party = Party::playing(&server, 2, wish).await;
    party.host().ok(json!({ "type": "chat", "text": "between-us" })).await;
    party.play_hand().await;
    let ann = party.players[0].clone();
    let recovery = ann.post("players/me/recovery", json!({})).await.json(200);

    // A write of a deal that the database refuses, and then a stored game that cannot be read.
    let (database, step) = (server.database().clone(), party.host().step());
    let in_the_way =
        format!("INSERT INTO steps SELECT game, {step}, waiting, step || '!' FROM steps WHERE number = 0");
    database.execute(&in_the_way).await;
    let deal = party.host().after_hand("deal");
    assert_eq!(party.host().try_ask(deal).await, None);
    let mut socket = ann.connect(&party.code).await;
    assert_eq!(socket.table["damaged"], true);
    socket.ok(json!({ "type": "abandon", "game": socket.table["game_id"] })).await;
    socket.ok(json!({ "type": "start" })).await;
    party.reconnect().await;
    party.finish().await;

    let metrics = server.metrics().await;
    server.stop().await;
    let logs = server.logs();
    let lines: Vec<Value> = logs.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(lines.iter().all(|line| line["timestamp"].is_string() && line["message"].is_string()), "{logs}");
    assert!(lines.iter().any(|line| line["level"] == "ERROR"), "{logs}");

    let told = [logs, metrics, server.banner()].concat();
    for secret in ["open-sesame", "red-kite", "between-us", &party.code, text(&recovery["code"])] {
        assert!(!told.contains(secret), "{secret} in {told}");
    }
    for word in told.split(|c: char| !c.is_ascii_alphanumeric()) {
        assert!(word.len() < 64, "a token or a secret in {told}");
        assert!(word.parse::<rummy_engine::Card>().is_err(), "the card {word} in {told}");
    }
}
