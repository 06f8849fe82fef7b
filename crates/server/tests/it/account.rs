//! Staying yourself: a new name, other devices, a recovery code, one's data, and leaving for good.

use tokio::{io::AsyncWriteExt, net::TcpStream};

use crate::support::*;

async fn sign_in(server: &Server, credential: &str) -> Answer {
    let phone =
        server.visitor().header("user-agent", "Mozilla/5.0 (Android 15; Mobile) Gecko/140.0 Firefox/140.0");
    phone.post("sessions", json!({ "credential": credential })).await
}

async fn link_token(player: &Client) -> String {
    let link = player.post("players/me/link", json!({})).await.json(200);
    assert!(text(&link["url"]).ends_with(&format!("/link#{}", text(&link["token"]))));
    text(&link["token"]).to_owned()
}

async fn recovery_code(player: &Client) -> String {
    text(&player.post("players/me/recovery", json!({})).await.json(200)["code"]).to_owned()
}

#[tokio::test]
async fn a_new_name_shows_at_the_table_and_in_history() {
    let server = Server::start().await;
    let mut party = Party::playing(&server, 2, classic(1)).await;
    let renamed = party.players[1].send("PATCH", "players/me", r#"{"name":" Robert "}"#).await;
    assert_eq!(renamed.json(200)["name"], "Robert");
    party.host().until(|host| host.table["seats"][1]["name"] == "Robert").await;

    party.sockets[1].ok(json!({ "type": "chat", "text": "It is me" })).await;
    assert_eq!(party.host().next_of("chat").await["name"], "Robert");
    let history = party.players[0].read("players/me/games").await;
    assert_eq!(column(&history["games"][0]["players"], "name"), json!(["Ann", "Robert"]));
}

#[tokio::test]
async fn a_change_is_carried_through_even_if_its_sender_hangs_up() {
    let server = Server::start().await;
    let mut party = Party::seated(&server, 2, classic(1)).await;
    let request = format!(
        "DELETE /api/v1/players/me HTTP/1.1\r\nAuthorization: Bearer {}\r\n\r\n",
        party.players[1].token
    );
    TcpStream::connect(server.address()).await.unwrap().write_all(request.as_bytes()).await.unwrap();
    party.host().until(|host| host.table["seats"][1]["name"] == "Former player").await;
}

#[tokio::test]
async fn a_link_moves_a_seat_to_another_device_once() {
    let server = Server::start().await;
    let party = Party::playing(&server, 2, classic(1)).await;
    let bob = &party.players[1];
    let (replaced, token) = (link_token(bob).await, link_token(bob).await);
    sign_in(&server, &replaced).await.refused(401, "bad_credential");

    let (first, second) = tokio::join!(sign_in(&server, &token), sign_in(&server, &token));
    let (used, late) = if first.status == 201 { (first, second) } else { (second, first) };
    late.refused(401, "bad_credential");
    let phone = server.visitor().signed_in(&used);
    assert!(phone.id == bob.id && phone.token != bob.token);
    assert_eq!(phone.connect(&party.code).await.view(), party.sockets[1].view());

    let expired = link_token(bob).await;
    server.database().execute("UPDATE players SET link_expires_at = link_expires_at - 600001").await;
    sign_in(&server, &expired).await.refused(401, "bad_credential");
}

#[tokio::test]
async fn a_recovery_code_restores_a_player_however_it_is_typed() {
    let server = Server::start().await;
    let ann = server.player("Ann").await;
    assert_eq!(ann.read("players/me").await["has_recovery_code"], false);
    let (replaced, code) = (recovery_code(&ann).await, recovery_code(&ann).await);
    assert_eq!(ann.read("players/me").await["has_recovery_code"], true);

    for typed in [code.clone(), code.to_lowercase().replace('-', " "), code.replace('-', "") + "\n"] {
        assert_has(&sign_in(&server, &typed).await.json(201), json!({ "id": ann.id, "name": "Ann" }));
    }
    for wrong in [&replaced, "", &code[..code.len() - 1], &ann.token] {
        sign_in(&server, wrong).await.refused(401, "bad_credential");
    }
}

#[tokio::test]
async fn a_device_that_is_signed_out_loses_its_token_and_its_socket() {
    let server = Server::start().await;
    let mut party = Party::playing(&server, 2, classic(1)).await;
    let ann = party.players[0].clone();
    let phone = server.visitor().signed_in(&sign_in(&server, &link_token(&ann).await).await);
    let (mut on_phone, phones_link) = (phone.connect(&party.code).await, link_token(&phone).await);

    let devices = ann.read("players/me/devices").await["devices"].take();
    assert_eq!(list(&devices).len(), 2);
    let other = list(&devices).iter().find(|device| device["current"] == false).unwrap();
    assert_eq!(other["label"], "Firefox, Android");
    let path = format!("players/me/devices/{}", text(&other["id"]));
    party.players[1].send("DELETE", &path, "").await.refused(404, "not_found");
    ann.send("DELETE", &path, "").await.json(204);

    on_phone.closed().await;
    phone.turned_away(&party.code).await.refused(401, "unauthorized");
    sign_in(&server, &phones_link).await.refused(401, "bad_credential");
    party.play_steps(4).await;
}

#[tokio::test]
async fn a_player_keeps_at_most_fifty_devices() {
    let server = Server::start().await;
    let first = server.player("Ann").await;
    let (code, mut last) = (recovery_code(&first).await, first.clone());
    let mut socket = first.connect(&first.make_table(classic(1)).await).await;
    for _ in 0..50 {
        last = server.visitor().signed_in(&sign_in(&server, &code).await);
    }
    assert_eq!(list(&last.read("players/me/devices").await["devices"]).len(), 50);
    first.get("players/me").await.refused(401, "unauthorized");
    socket.closed().await;
}

#[tokio::test]
async fn the_download_has_all_of_a_players_data_and_no_secret() {
    let server = Server::start().await;
    let mut party = Party::playing(&server, 2, classic(1)).await;
    let record = party.finish().await;
    party.host().ok(json!({ "type": "chat", "text": "Again?" })).await;
    party.sockets[1].ok(json!({ "type": "chat", "text": "Yes" })).await;
    party.host().ok(json!({ "type": "rematch" })).await;
    party.start().await;

    let ann = &party.players[0];
    let answer = ann.get("players/me/export").await;
    let data = answer.json(200);
    assert!(answer.header("content-disposition").starts_with("attachment"));
    assert_eq!(data["player"], ann.read("players/me").await);
    assert_eq!(data["stats"], ann.read("players/me/stats").await);
    assert_eq!(data["devices"], ann.read("players/me/devices").await["devices"]);
    assert_eq!(data["chat"], json!([{ "code": party.code, "text": "Again?" }]));
    assert_eq!(column(&data["games"], "summary"), ann.read("players/me/games").await["games"]);
    assert_eq!(data["games"][1]["record"], record);
    assert!(!answer.text.contains(&ann.token) && !answer.text.contains("_hash"));

    assert_eq!(server.player("Eve").await.read("players/me/export").await["games"], json!([]));
}

#[tokio::test]
async fn a_deleted_player_leaves_others_games_whole_under_no_name() {
    let mut server = Server::start().await;
    let mut party = Party::playing(&server, 2, classic(1)).await;
    let (mut record, finished) = (party.finish().await, party.game_path());
    party.sockets[1].ok(json!({ "type": "chat", "text": "Bob was here" })).await;
    party.host().ok(json!({ "type": "rematch" })).await;
    party.start().await;

    let (bob, mut bobs_socket) = (party.players.pop().unwrap(), party.sockets.pop().unwrap());
    let credentials = [link_token(&bob).await, recovery_code(&bob).await];
    bob.send("DELETE", "players/me", "").await.json(204);
    bobs_socket.closed().await;
    bob.get("players/me").await.refused(401, "unauthorized");
    for credential in credentials {
        sign_in(&server, &credential).await.refused(401, "bad_credential");
    }

    let ann = party.players[0].clone();
    record["players"][1]["name"] = json!("Former player");
    assert_eq!(ann.read(&format!("{finished}/record")).await, record);
    assert!(!ann.get("players/me/export").await.text.contains("Bob"));
    for _ in ["in memory", "as stored"] {
        let greeting = json!(ann.connect(&party.code).await.heard).to_string();
        assert!(greeting.contains("Former player") && !greeting.contains("Bob"), "{greeting}");
        server.restart().await;
    }

    party.reconnect().await;
    party.host().ok(json!({ "type": "stand_in", "seat": 1 })).await;
    party.finish().await;
    assert_eq!(ann.read("players/me/stats").await["games"][0]["played"], 2);
    for table in ["entries", "game_totals", "rivalries"] {
        let sql = format!("SELECT player_id FROM {table} WHERE player_id = '{}'", bob.id);
        assert_eq!(server.database().texts(&sql).await, [""; 0], "{table}");
    }
}

#[tokio::test]
async fn a_face_follows_its_player_to_other_devices_the_table_and_the_history() {
    let server = Server::start().await;
    let mut party = Party::playing(&server, 2, classic(1)).await;
    let (bob, game) = (party.players[1].clone(), party.game_path());
    let change = async |body: Value| bob.send("PATCH", "players/me", body.to_string()).await;
    for face in [-1, 24] {
        change(json!({ "name": "Rob", "face": face })).await.refused(422, "bad_setting");
    }
    assert_has(&change(json!({ "face": 23 })).await.json(200), json!({ "name": "Bob", "face": 23 }));
    assert_has(&change(json!({ "name": "Rob" })).await.json(200), json!({ "name": "Rob", "face": 23 }));

    party.host().until(|host| host.table["seats"][1]["face"] == 23).await;
    assert_eq!(column(&bob.read(&game).await["players"], "face"), json!([null, 23]));
    assert_eq!(sign_in(&server, &link_token(&bob).await).await.json(201)["face"], 23);
    assert_eq!(
        server.visitor().post("players", json!({ "name": "Cy", "face": 0 })).await.json(201)["face"],
        0
    );
}
