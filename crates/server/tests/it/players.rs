//! Making a player, and what a token opens.

use sha2::{Digest, Sha256};

use crate::support::*;

#[tokio::test]
async fn names_in_any_script_are_trimmed_and_kept() {
    let server = Server::start().await;
    let longest = "👩‍👩‍👧‍👦".repeat(24);
    for name in ["Ann", "李明", "محمد", "Zoë O'Neil", "'); DROP TABLE x;", "</script>", &longest] {
        let made = server.visitor().post("players", json!({ "name": format!("  {name}\n") })).await;
        assert_eq!(made.json(201)["name"], name);
        let player = server.visitor().signed_in(&made);
        assert_has(&player.read("players/me").await, json!({ "id": player.id, "name": name }));
    }
}

#[tokio::test]
async fn a_bad_name_makes_no_player_and_renames_none() {
    let server = Server::start().await;
    let ann = server.player("Ann").await;
    for name in ["", "   ", "\u{200B}", "a\0b", "a\nb", "a\u{202E}b", &"x".repeat(25)] {
        let body = json!({ "name": name });
        server.visitor().post("players", body.clone()).await.refused(422, "bad_name");
        ann.send("PATCH", "players/me", body.to_string()).await.refused(422, "bad_name");
    }
    assert_eq!(server.database().texts("SELECT name FROM players").await, ["Ann"]);
}

#[tokio::test]
async fn a_body_that_cannot_be_read_is_malformed() {
    let server = Server::start().await;
    let deep = format!(r#"{{"name":{}"#, "[".repeat(10_000));
    let bodies: [&[u8]; 9] = [
        b"",
        b"{",
        b"null",
        br#"["Ann"]"#,
        br#"{"name":7}"#,
        br#"{"name":"Ann"} x"#,
        br#"{"name":"\ud800"}"#,
        b"{\"name\":\"\xff\"}",
        deep.as_bytes(),
    ];
    for body in bodies {
        server.visitor().send("POST", "players", body).await.refused(400, "malformed");
    }
    server.visitor().send("POST", "players", "\u{FEFF}{\"name\":\"Ann\"}\r\n").await.json(201);
    assert_eq!(server.database().texts("SELECT name FROM players").await, ["Ann"]);
}

#[tokio::test]
async fn only_the_open_routes_answer_without_a_token() {
    let server = Server::start().await;
    let party = Party::playing(&server, 2, classic(1)).await;
    let (table, game) = (format!("tables/{}", party.code), party.game_path());
    let closed = [
        ("GET", "players/me".to_owned()),
        ("PATCH", "players/me".into()),
        ("DELETE", "players/me".into()),
        ("GET", "players/me/games".into()),
        ("GET", "players/me/stats".into()),
        ("GET", "players/me/export".into()),
        ("GET", "players/me/devices".into()),
        ("DELETE", format!("players/me/devices/{}", party.players[0].id)),
        ("POST", "players/me/link".into()),
        ("POST", "players/me/recovery".into()),
        ("POST", "tables".into()),
        ("GET", table.clone()),
        ("POST", format!("{table}/join")),
        ("GET", game.clone()),
        ("GET", format!("{game}/record")),
        ("GET", format!("{game}/scores.csv")),
        ("GET", format!("{game}/hands/1")),
        ("GET", format!("{game}/hands/1/review")),
        ("PUT", format!("{game}/share")),
        ("DELETE", format!("{game}/share")),
    ];
    let wrong = server.visitor().header("authorization", &format!("Bearer {}", "0".repeat(64)));
    for client in [server.visitor(), wrong] {
        for (method, path) in &closed {
            let answer = client.send(method, path, "{}").await;
            answer.refused(401, "unauthorized");
            assert_eq!(answer.header("www-authenticate"), "Bearer");
        }
        client.turned_away(&party.code).await.refused(401, "unauthorized");
        for path in ["/", &format!("/t/{}", party.code), "/healthz", "/readyz", "presets", "tables"] {
            client.await_status(path, 200).await;
        }
    }
}

#[tokio::test]
async fn an_unknown_route_or_method_gets_a_json_error() {
    let server = Server::start().await;
    let ann = server.player("Ann").await;
    for path in ["nothing", "/api/v2/presets", "/api", "/assets/gone.js", "/assets/..%2f..%2fCargo.toml"] {
        ann.get(path).await.refused(404, "not_found");
    }
    for (method, path) in [("GET", "players"), ("PUT", "tables"), ("POST", "/readyz")] {
        ann.send(method, path, "").await.refused(405, "method_not_allowed");
    }
}

#[tokio::test]
async fn tokens_and_passwords_are_stored_only_as_hashes() {
    let server = Server::start().await;
    let (ann, database) = (server.player("Ann").await, server.database());
    let sha256 = |text: &str| hex::encode(Sha256::digest(text));
    let stored = database.texts("SELECT token_hash FROM devices").await;
    assert_eq!(stored, [sha256(&ann.token)]);
    let with_hash = server.visitor().header("authorization", &format!("Bearer {}", stored[0]));
    with_hash.get("players/me").await.refused(401, "unauthorized");

    let link = ann.post("players/me/link", json!({})).await.json(200);
    let recovery = ann.post("players/me/recovery", json!({})).await.json(200);
    for (column, secret) in [("link_hash", &link["token"]), ("recovery_hash", &recovery["code"])] {
        let stored = database.texts(&format!("SELECT {column} FROM players")).await;
        assert_eq!(stored, [sha256(&text(secret).replace('-', "").to_uppercase())]);
    }

    for _ in 0..2 {
        ann.make_table(json!({ "rules": { "game": "classic" }, "password": "open sesame" })).await;
    }
    let hashes = database.texts("SELECT password_hash FROM tables").await;
    assert!(hashes.iter().all(|hash| hash.starts_with("$argon2id$")), "{hashes:?}");
    assert_ne!(hashes[0], hashes[1], "each has its own salt");
    assert!(!database.texts("SELECT setup FROM tables").await.concat().contains("sesame"));
}
