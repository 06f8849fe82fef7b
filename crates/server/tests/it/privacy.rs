//! Nothing of a hand in play is reachable, and a private table's games stay with those who may enter it.

use crate::support::*;

const PARTS_OF_A_GAME: [&str; 4] = ["", "/record", "/scores.csv", "/hands/1"];

fn strings_in(value: &Value) -> Vec<&str> {
    match value {
        Value::String(text) => vec![text],
        Value::Array(items) => items.iter().flat_map(strings_in).collect(),
        Value::Object(fields) => fields.values().flat_map(strings_in).collect(),
        _ => Vec::new(),
    }
}

/// Asserts that every card and every hash in the value is among those that may be known.
#[track_caller]
fn assert_reveals_only(value: &Value, known: &Value) {
    let is_card = |text: &str| text.parse::<rummy_engine::Card>().is_ok();
    for text in strings_in(value).into_iter().filter(|text| is_card(text) || text.len() == 64) {
        assert!(strings_in(known).contains(&text), "{text} is revealed in {value}");
    }
}

#[tokio::test]
async fn no_socket_or_route_tells_of_anothers_cards_or_the_secret() {
    let server = Server::start().await;
    let mut party = Party::seated(&server, 2, classic(1)).await;
    let eve = server.player("Eve").await;
    let mut watcher = eve.connect(&party.code).await;
    party.start().await;
    let mover = party.awaited();
    mover.ok(mover.play(json!({ "type": "draw", "from": "stock" }))).await;
    party.catch_up().await;
    watcher.catch_up().await;

    let public = json!([watcher.view()["discard"], watcher.table["commitment"]]);
    let viewers = party.players.iter().zip(&party.sockets).chain([(&eve, &watcher)]);
    for (player, socket) in viewers {
        let known = json!([public, socket.view()["hand"]]);
        assert_reveals_only(&json!(socket.heard), &known);
        assert_reveals_only(&json!(player.connect(&party.code).await.heard), &known);

        let (game, table) = (party.game_path(), format!("tables/{}", party.code));
        let record = format!("{game}/record");
        for path in [&game, &record, &table, "players/me/games", "players/me/export"] {
            assert_reveals_only(&player.read(path).await, &public);
        }
        assert_reveals_only(&player.get(&format!("/t/{}", party.code)).await.boot(200), &public);
        assert_eq!(player.read(&record).await["steps"], json!([]));
        player.get(&format!("{game}/hands/1")).await.refused(404, "unfinished_hand");
    }
}

#[tokio::test]
async fn a_record_stops_at_the_last_finished_hand_even_once_abandoned() {
    let server = Server::start().await;
    let mut party = Party::playing(&server, 2, classic(3)).await;
    party.play_hand().await;
    let (ann, path) = (party.players[0].clone(), format!("{}/record", party.game_path()));
    let record = ann.read(&path).await;
    assert_eq!(list(&record["steps"]).len(), party.host().step());
    assert_eq!(list(&record["fairness"]["secrets"]).len(), 1);

    party.play_steps(3).await;
    assert_eq!(ann.read(&path).await, record);
    assert_eq!(ann.read("players/me/export").await["games"][0]["record"], record);
    let abandon = json!({ "type": "abandon", "game": party.host().game["id"] });
    party.host().ok(abandon).await;
    assert_eq!(ann.read(&path).await, record);
}

async fn assert_status(client: &Client, game: &str, status: u16) {
    for part in PARTS_OF_A_GAME {
        assert_eq!(client.get(&format!("{game}{part}")).await.status, status, "{game}{part}");
    }
}

#[tokio::test]
async fn a_game_is_open_to_those_who_may_enter_its_table() {
    let server = Server::start().await;
    let mut wish = classic(1);
    wish["password"] = json!("sesame");
    let mut party = Party::playing(&server, 2, wish).await;
    party.finish().await;
    let (game, eve) = (party.game_path(), server.player("Eve").await);
    assert_status(&eve, &game, 404).await;
    let hidden = eve.get(&game).await;
    hidden.refused(404, "unknown_game");
    for other in [uuid::Uuid::new_v4().to_string(), "x".into()] {
        assert_eq!(
            eve.get(&format!("games/{other}")).await.text,
            hidden.text,
            "it looks like no game at all"
        );
    }

    party.host().ok(json!({ "type": "configure", "visibility": "public" })).await;
    assert_status(&eve, &game, 404).await;
    assert_eq!(eve.read("tables").await["tables"], json!([]));
    eve.post(&format!("tables/{}/join", party.code), json!({ "password": "sesame" })).await.json(204);
    assert_status(&eve, &game, 200).await;
    eve.get(&format!("{game}/hands/1/review")).await.refused(403, "not_seated");
    eve.send("PUT", &format!("{game}/share"), "").await.refused(403, "not_seated");
}

#[tokio::test]
async fn a_shared_game_is_open_to_anyone_and_its_table_is_not() {
    let server = Server::start().await;
    let mut party = Party::playing(&server, 2, classic(1)).await;
    party.finish().await;
    let (game, eve) = (party.game_path(), server.player("Eve").await);
    let share = format!("{game}/share");
    eve.send("PUT", &share, "").await.refused(404, "unknown_game");
    party.host().ok(json!({ "type": "rematch" })).await;
    party.start().await;

    party.players[1].send("PUT", &share, "").await.json(204);
    for outsider in [&eve, &server.visitor()] {
        for part in PARTS_OF_A_GAME {
            let answer = outsider.get(&format!("{game}{part}")).await;
            assert!(answer.status == 200 && !answer.text.contains(&party.code), "{answer:?}");
        }
    }
    assert_status(&eve, &party.game_path(), 404).await;
    eve.send("DELETE", &share, "").await.refused(403, "not_seated");

    party.players[0].send("DELETE", &share, "").await.json(204);
    assert_status(&eve, &game, 404).await;
    assert_status(&server.visitor(), &game, 401).await;

    party.host().ok(json!({ "type": "configure", "visibility": "public" })).await;
    assert_status(&eve, &game, 200).await;
}

#[tokio::test]
async fn one_who_is_removed_and_locked_out_sees_no_more_of_the_table() {
    let mut server = Server::start().await;
    let mut party = Party::seated(&server, 3, classic(1)).await;
    for seat in [1, 2] {
        party.host().ok(json!({ "type": "remove_seat", "seat": seat })).await;
    }
    party.sockets[1].ok(json!({ "type": "sit" })).await;
    party.host().ok(json!({ "type": "configure", "locked": true })).await;
    let removed = party.players.pop().unwrap();
    party.sockets.pop().unwrap().closed().await;
    removed.turned_away(&party.code).await.refused(403, "table_locked");

    party.start().await;
    party.finish().await;
    assert_status(&removed, &party.game_path(), 404).await;
    let door = removed.read(&format!("tables/{}", party.code)).await;
    assert_has(&door, json!({ "locked": true, "names": [], "host_name": null, "game_id": null }));

    server.restart().await;
    let table = party.players[0].connect(&party.code).await.table;
    assert_eq!(column(&table["seats"], "name"), json!(["Ann", "Bob"]), "one who sat again keeps their name");
}
