//! What each command on the socket does, and what everyone is told.

use sha2::{Digest, Sha256};

use crate::support::*;

/// The types of the messages that a command brings its sender.
async fn messages_for(socket: &mut Socket, command: Value) -> Value {
    socket.catch_up().await;
    socket.heard.clear();
    socket.ok(command).await;
    column(&json!(socket.heard), "type")
}

fn names(socket: &Socket) -> Value {
    column(&socket.table["seats"], "name")
}

#[tokio::test]
async fn seats_fill_from_the_lowest_and_are_renumbered_at_the_start() {
    let server = Server::start().await;
    let mut party =
        Party::seated(&server, 3, json!({ "rules": { "game": "twelve_step" }, "seats": 5 })).await;
    party.sockets[1].ok(json!({ "type": "leave" })).await;
    assert_eq!(
        messages_for(party.host(), json!({ "type": "add_bot", "level": "casual" })).await,
        json!(["table", "ack"])
    );
    assert_eq!(column(&party.host().table["seats"], "bot"), json!([false, true, false, null, null]));
    assert_has(&party.host().table["seats"][2], json!({ "name": "Cy", "connected": true, "entropy": "e2" }));

    party.host().ok(json!({ "type": "remove_seat", "seat": 1 })).await;
    party.host().ok(json!({ "type": "swap_seats", "seat": 0, "with": 4 })).await;
    party.host().ok(json!({ "type": "handicap", "seat": 2, "contract": 3, "score": 40 })).await;
    assert_eq!(names(party.host()), json!([null, null, "Cy", null, "Ann"]));

    assert_eq!(messages_for(party.host(), json!({ "type": "start" })).await, json!(["table", "game", "ack"]));
    party.catch_up().await;
    assert_eq!(names(party.host()), json!(["Cy", "Ann"]));
    let seats: Vec<_> = party.sockets.iter().map(|socket| &socket.table["you"]).collect();
    assert_eq!(json!(seats), json!([1, null, 0]));
    assert_has(&party.host().view()["seats"][0], json!({ "contract": 3, "score": 40 }));
}

#[tokio::test]
async fn a_view_has_the_published_shape_for_players_and_spectators() {
    let server = Server::start().await;
    let mut party = Party::playing(&server, 2, json!({ "rules": { "game": "twelve_step" } })).await;
    let watcher = server.player("Eve").await.connect(&party.code).await;
    assert_eq!(column(&json!(watcher.heard), "type"), json!(["table", "game", "ack"]));
    assert_has(&watcher.game, json!({ "id": party.host().game["id"], "step": 1 }));

    let turn = 1 - number(&watcher.view()["dealer"]);
    let public = json!({
        "phase": "draw", "hand_number": 1, "turn": turn, "waiting": [turn], "discards": 1, "melds": [],
        "result": null, "barred": null, "stock": watcher.view()["stock"], "discard": watcher.view()["discard"],
    });
    for socket in party.sockets.iter().chain([&watcher]) {
        assert_has(socket.view(), public.clone());
        for seat in list(&socket.view()["seats"]) {
            assert_has(seat, json!({ "cards": 13, "score": 0, "contract": 1, "down": false, "place": null }));
        }
    }
    assert_has(watcher.view(), json!({ "hand": null }));

    let (mover, upcard) = (party.awaited(), watcher.view()["discard"].clone());
    let take = mover.play(json!({ "type": "draw", "from": "discard" }));
    assert_eq!(messages_for(mover, take).await, json!(["game", "ack"]));
    assert_has(mover.view(), json!({ "phase": "play", "discard": null, "discards": 0 }));
    assert_eq!(list(&mover.view()["hand"]).len(), 14);
    assert_eq!(
        mover.game["events"],
        json!([{ "type": "drew", "seat": turn, "from": "discard", "card": upcard }])
    );
}

#[tokio::test]
async fn the_deal_follows_from_the_commitment_and_entropy_by_the_published_recipe() {
    let server = Server::start().await;
    let mut party = Party::seated(&server, 2, classic(1)).await;
    let commitment = party.host().table["commitment"].clone();
    party.host().ok(json!({ "type": "entropy", "commitment": commitment, "entropy": "9f3a" })).await;
    party.start().await;
    let record = party.finish().await;

    let hash = |text: String| hex::encode(Sha256::digest(text));
    let secret = text(&record["fairness"]["secrets"][0]);
    assert_eq!(hash(secret.into()), commitment);
    let dealer = (0..2).min_by_key(|seat| hash(format!("{secret}:9f3a,e1:dealer:{seat}")));
    assert_eq!(record["dealer"], json!(dealer));

    let mut pack: Vec<&str> = list(&record["steps"][0]["shuffle"]).iter().map(text).collect();
    pack.sort();
    let mut keyed: Vec<_> =
        (0..).zip(pack).map(|(i, card)| (hash(format!("{secret}:9f3a,e1:0:{i}")), card)).collect();
    keyed.sort();
    assert_eq!(record["steps"][0]["shuffle"], keyed.iter().map(|(_, card)| *card).collect::<Value>());
}

#[tokio::test]
async fn a_player_gets_their_seat_back_on_any_socket() {
    let server = Server::start().await;
    let mut party = Party::playing(&server, 2, classic(1)).await;
    let view = party.sockets.pop().unwrap().view().clone();
    party.host().until(|host| host.table["seats"][1]["connected"] == false).await;

    for tab in [party.players[1].connect(&party.code).await, party.players[1].connect(&party.code).await] {
        assert_eq!((&tab.table["you"], tab.view()), (&json!(1), &view));
    }
    party.host().until(|host| host.table["seats"][1]["connected"] == true).await;
}

#[tokio::test]
async fn the_next_hand_waits_for_everyone_present_or_for_the_host() {
    let server = Server::start().await;
    let mut party = Party::playing(&server, 2, classic(4)).await;
    let ready = party.host().after_hand("ready");
    party.host().refused(ready.clone(), "hand_not_over").await;
    party.play_hand().await;
    let view = party.host().view().clone();
    assert_has(&view, json!({ "turn": null, "waiting": [], "hand_number": 1 }));
    assert_eq!(view["result"]["points"], column(&view["seats"], "score"));

    party.host().ok(ready.clone()).await;
    party.host().ok(ready.clone()).await;
    assert_eq!(party.host().phase(), "hand_over");
    party.sockets[1].ok(ready.clone()).await;
    assert_has(party.sockets[1].view(), json!({ "phase": "draw", "hand_number": 2, "result": null }));

    party.catch_up().await;
    party.play_hand().await;
    party.host().refused(ready, "stale").await;
    let deal = party.host().after_hand("deal");
    party.sockets[1].refused(deal.clone(), "host_only").await;
    party.host().ok(deal).await;

    party.catch_up().await;
    party.play_hand().await;
    let ready = party.host().after_hand("ready");
    party.host().ok(ready).await;
    party.sockets.pop();
    party.host().until(|host| host.view()["hand_number"] == 4).await;
}

#[tokio::test]
async fn a_rematch_keeps_the_seats_and_the_tally_and_renews_the_commitment() {
    let server = Server::start().await;
    let mut party = Party::playing(&server, 2, classic(1)).await;
    let (commitment, old_move) = (party.host().table["commitment"].clone(), party.awaited().hinted().await);
    party.host().refused(json!({ "type": "rematch" }), "game_not_over").await;
    party.finish().await;
    let wins: Value =
        list(&party.host().view()["seats"]).iter().map(|seat| u8::from(seat["place"] == 1)).collect();

    party.sockets[1].refused(json!({ "type": "rematch" }), "host_only").await;
    party.host().ok(json!({ "type": "rematch" })).await;
    let table = party.host().table.clone();
    assert_ne!(table["commitment"], commitment);
    assert_eq!(names(party.host()), json!(["Ann", "Bob"]));
    assert_eq!(
        ["entropy", "games", "wins"].map(|field| column(&table["seats"], field)),
        [json!(["", ""]), json!([1, 1]), wins]
    );
    party
        .host()
        .refused(json!({ "type": "entropy", "commitment": commitment, "entropy": "aa" }), "stale")
        .await;

    party.start().await;
    party.awaited().refused(old_move, "stale").await;
    assert_eq!(party.finish().await["fairness"]["commitment"], table["commitment"]);
}

#[tokio::test]
async fn bots_alone_deal_on_while_watched() {
    let server = Server::start().await;
    let ann = server.player("Ann").await;
    let mut watcher = ann.connect(&ann.make_table(classic(2)).await).await;
    for level in ["casual", "steady"] {
        watcher.ok(json!({ "type": "add_bot", "level": level })).await;
    }
    watcher.ok(json!({ "type": "start" })).await;
    watcher.until(|watcher| watcher.phase() == "game_over").await;
    assert_has(watcher.view(), json!({ "hand_number": 2, "hand": null }));
}

#[tokio::test]
async fn chat_reaches_everyone_and_outlives_a_restart() {
    let mut server = Server::start().await;
    let mut party = Party::seated(&server, 2, classic(1)).await;
    let mut watcher = server.player("Eve").await.connect(&party.code).await;
    let said = json!({ "type": "chat", "text": " <b>héllo</b> 👋\n" });
    assert_eq!(messages_for(&mut watcher, said).await, json!(["chat", "ack"]));

    let line = json!({ "name": "Eve", "text": "<b>héllo</b> 👋" });
    for socket in &mut party.sockets {
        assert_has(&socket.next_of("chat").await, line.clone());
    }
    server.restart().await;
    party.reconnect().await;
    let history = party.host().heard.iter().find(|message| message["type"] == "chat_history").unwrap();
    assert_has(&history["lines"][0], line);
}

#[tokio::test]
async fn a_pause_stops_play_and_the_clock() {
    let server = Server::start().await;
    let mut party =
        Party::playing(&server, 2, json!({ "rules": { "game": "classic" }, "turn_seconds": 600 })).await;
    let draw = party.awaited().hinted().await;
    party.sockets[1].ok(json!({ "type": "pause", "paused": true })).await;
    assert_eq!(party.host().next_of("clock").await["clock"], json!(null));
    assert_eq!(party.host().table["paused_by"], "Bob");
    party.awaited().refused(draw.clone(), "paused").await;

    party.sockets[1].ok(json!({ "type": "pause", "paused": false })).await;
    assert_eq!(party.host().next_of("clock").await["clock"]["total_ms"], 600_000);
    party.awaited().ok(draw).await;
}

#[tokio::test]
async fn a_stand_in_plays_for_one_who_is_away_and_is_marked() {
    let server = Server::start().await;
    let mut party = Party::playing(&server, 2, classic(1)).await;
    let stand_in = json!({ "type": "stand_in", "seat": 1 });
    party.host().refused(stand_in.clone(), "seat_not_away").await;
    party.sockets.pop();
    party.host().until(|host| host.table["seats"][1]["connected"] == false).await;
    let mut watcher = server.player("Eve").await.connect(&party.code).await;
    watcher.refused(json!({ "type": "ask_seat", "seat": 1 }), "seat_not_away_long_enough").await;

    party.host().ok(stand_in).await;
    let record = party.finish().await;
    for step in list(&record["steps"]) {
        assert_eq!(step["by"], if step["seat"] == 1 { json!("bot") } else { json!(null) });
    }
    let history = party.players[1].read("players/me/games").await;
    assert_eq!(column(&history["games"][0]["players"], "stand_in"), json!([false, true]));
}

#[tokio::test]
async fn questions_are_answered_in_the_ack_and_change_nothing() {
    let server = Server::start().await;
    let mut party = Party::playing(&server, 2, twelve_step()).await;
    let before = party.views();
    let mover = party.awaited();
    let choices = json!({ "type": "choices", "cards": [mover.view()["hand"][0]] });
    assert_has(&mover.ok(choices).await["choices"], json!({ "plays": [], "readings": [] }));
    assert!(mover.ok(json!({ "type": "advice" })).await["advice"]["lacking"].is_u64());
    assert_eq!(mover.ok(json!({ "type": "hint" })).await["hint"]["action"]["type"], "draw");

    party.host().ok(json!({ "type": "configure", "hints": false })).await;
    party.awaited().refused(json!({ "type": "hint" }), "hints_off").await;
    party.catch_up().await;
    assert_eq!(party.views(), before);
}
