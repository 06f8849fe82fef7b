//! Whatever is refused has a stable code, reaches nobody else, and changes nothing.

use tokio_tungstenite::tungstenite::{
    Message,
    protocol::frame::{
        Frame,
        coding::{Data, OpCode},
    },
};

use crate::support::*;

/// Sends each command on the socket of that index, and then compares the table with how it was.
async fn assert_refused(server: &mut Server, party: &mut Party, cases: Vec<(usize, Value, &str)>) {
    let state = |party: &Party| -> Vec<_> {
        party.sockets.iter().map(|socket| (socket.table.clone(), socket.view().clone())).collect()
    };
    party.catch_up().await;
    let before = state(party);
    party.sockets.iter_mut().for_each(|socket| socket.heard.clear());
    for (sender, command, code) in cases {
        party.sockets[sender].refused(command, code).await;
    }
    party.catch_up().await;
    let mut heard = party.sockets.iter().flat_map(|socket| &socket.heard);
    assert_eq!(heard.find(|message| message["type"] != "refused" && message["type"] != "ack"), None);

    server.restart().await;
    party.reconnect().await;
    party.catch_up().await;
    assert_eq!(state(party), before);
}

/// Ann and Bob in a table's only two seats, and Eve watching.
async fn watched_table(server: &Server) -> Party {
    let mut party = Party::seated(server, 2, json!({ "rules": { "game": "twelve_step" }, "seats": 2 })).await;
    let eve = server.player("Eve").await;
    party.sockets.push(eve.connect(&party.code).await);
    party.players.push(eve);
    party
}

#[tokio::test]
async fn in_the_waiting_room() {
    let mut server = Server::start().await;
    let mut party = watched_table(&server).await;
    let (commitment, game) = (party.host().table["commitment"].clone(), uuid::Uuid::new_v4());
    let entropy = |entropy: &str| json!({ "type": "entropy", "commitment": commitment, "entropy": entropy });
    let cases = vec![
        (0, json!({ "type": "sit" }), "already_seated"),
        (2, json!({ "type": "sit" }), "table_full"),
        (2, json!({ "type": "sit", "entropy": "XYZ" }), "bad_entropy"),
        (0, entropy("9F3A"), "bad_entropy"),
        (0, entropy("a,b"), "bad_entropy"),
        (0, entropy(&"a".repeat(65)), "bad_entropy"),
        (2, entropy("aa"), "not_seated"),
        (0, json!({ "type": "entropy", "commitment": "00", "entropy": "aa" }), "stale"),
        (0, json!({ "type": "add_bot", "level": "steady" }), "table_full"),
        (0, json!({ "type": "add_bot", "level": "godlike" }), "malformed"),
        (1, json!({ "type": "add_bot", "level": "steady" }), "host_only"),
        (1, json!({ "type": "start" }), "host_only"),
        (1, json!({ "type": "remove_seat", "seat": 0 }), "host_only"),
        (1, json!({ "type": "swap_seats", "seat": 0, "with": 1 }), "host_only"),
        (1, json!({ "type": "handicap", "seat": 0, "score": 500 }), "host_only"),
        (2, json!({ "type": "configure", "locked": true }), "host_only"),
        (2, json!({ "type": "leave" }), "not_seated"),
        (0, json!({ "type": "remove_seat", "seat": u64::MAX }), "no_such_seat"),
        (0, json!({ "type": "swap_seats", "seat": 0, "with": 2 }), "no_such_seat"),
        (0, json!({ "type": "handicap", "seat": 0, "contract": 13 }), "out_of_range"),
        (0, json!({ "type": "handicap", "seat": 0, "scroe": 50 }), "malformed"),
        (0, json!({ "type": "configure", "lock": true }), "malformed"),
        (0, json!({ "type": "configure", "hints": false, "seats": 99 }), "seat_count"),
        (0, json!({ "type": "configure", "seats": 3, "turn_seconds": 9 }), "bad_setting"),
        (0, json!({ "type": "play", "game": game, "step": 0, "action": { "type": "pass" } }), "not_started"),
        (0, json!({ "type": "ready", "game": game, "hand_number": 1 }), "not_started"),
        (0, json!({ "type": "rematch" }), "not_started"),
        (0, json!({ "type": "hint" }), "not_started"),
        (0, json!({ "type": "chat", "text": " \n" }), "bad_chat"),
        (0, json!({ "type": "chat", "text": "a\0b" }), "bad_chat"),
        (0, json!({ "type": "chat", "text": "é".repeat(501) }), "bad_chat"),
    ];
    assert_refused(&mut server, &mut party, cases).await;

    party.sockets[1].ok(json!({ "type": "leave" })).await;
    party.host().refused(json!({ "type": "start" }), "seat_count").await;
}

#[tokio::test]
async fn in_a_game() {
    let mut server = Server::start().await;
    let mut party = watched_table(&server).await;
    party.start().await;
    let turn = number(&party.host().view()["turn"]);
    let mover = &mut party.sockets[turn];
    let draw = json!({ "type": "draw", "from": "stock" });
    let resent = mover.play(draw.clone());
    mover
        .refused(mover.play(json!({ "type": "discard", "card": mover.view()["hand"][0] })), "draw_first")
        .await;
    mover.ok(resent.clone()).await;

    let (hand, game) = (list(&mover.view()["hand"]), mover.game["id"].clone());
    let names = "A23456789TJQK".chars().flat_map(|rank| [format!("{rank}s"), format!("{rank}h")]);
    let not_held = names.map(Value::from).find(|card| !hand.contains(card)).unwrap();
    let discard = json!({ "type": "discard", "card": hand[0] });
    let at =
        |game: &Value, step: Value| json!({ "type": "play", "game": game, "step": step, "action": discard });
    let play = |action| mover.play(action);
    let cases = vec![
        (turn, resent, "stale"),
        (turn, at(&game, json!(u64::MAX)), "stale"),
        (turn, at(&json!(uuid::Uuid::new_v4()), json!(2)), "stale"),
        (turn, at(&json!("x"), json!(2)), "malformed"),
        (turn, at(&game, json!(-1)), "malformed"),
        (1 - turn, play(draw.clone()), "not_your_turn"),
        (1 - turn, json!({ "type": "hint" }), "not_your_turn"),
        (2, play(discard.clone()), "not_seated"),
        (2, json!({ "type": "advice" }), "not_seated"),
        (2, json!({ "type": "pause", "paused": true }), "not_seated"),
        (2, json!({ "type": "stand_in", "seat": 0 }), "not_seated"),
        (turn, play(draw), "already_drawn"),
        (turn, play(json!({ "type": "discard", "card": not_held })), "not_in_hand"),
        (turn, json!({ "type": "choices", "cards": [not_held] }), "not_in_hand"),
        (turn, play(json!({ "type": "undo" })), "nothing_to_undo"),
        (turn, play(json!({ "type": "buy" })), "nothing_to_buy"),
        (turn, play(json!({ "type": "meld", "melds": [] })), "no_cards"),
        (turn, play(json!({ "type": "discard", "card": "1x" })), "malformed"),
        (turn, play(json!({ "type": "discard", "card": hand[0], "face": "down" })), "malformed"),
        (turn, play(json!({ "type": "undo", "all": true })), "malformed"),
        (turn, play(json!({ "type": "knock" })), "malformed"),
        (2, json!({ "type": "sit" }), "already_started"),
        (1, json!({ "type": "leave" }), "already_started"),
        (0, json!({ "type": "start" }), "already_started"),
        (0, json!({ "type": "add_bot", "level": "steady" }), "already_started"),
        (0, json!({ "type": "configure", "rules": { "game": "classic" } }), "already_started"),
        (
            0,
            json!({ "type": "entropy", "commitment": mover.table["commitment"], "entropy": "" }),
            "already_started",
        ),
        (0, json!({ "type": "deal", "game": game, "hand_number": 1 }), "hand_not_over"),
        (1, json!({ "type": "abandon", "game": game }), "host_only"),
        (0, json!({ "type": "stand_in", "seat": 99 }), "no_such_seat"),
        (0, json!({ "type": "take_back" }), "nothing_to_take_back"),
        (2, json!({ "type": "ask_seat", "seat": 0 }), "seat_not_away"),
        (0, json!({ "type": "answer_seat", "seat": 1, "agree": true }), "no_seat_request"),
    ];
    assert_refused(&mut server, &mut party, cases).await;
}

#[tokio::test]
async fn one_move_sent_from_two_tabs_at_once_is_played_once() {
    let server = Server::start().await;
    let mut party = Party::playing(&server, 2, classic(1)).await;
    let turn = number(&party.host().view()["turn"]);
    let (mut tab, mover) = (party.players[turn].connect(&party.code).await, &mut party.sockets[turn]);
    let draw = mover.hinted().await;
    let (first, second) = tokio::join!(mover.ask(draw.clone()), tab.ask(draw));
    let codes = json!([first["code"], second["code"]]);
    assert!(codes == json!([null, "stale"]) || codes == json!(["stale", null]), "{codes}");
    assert_eq!([mover.step(), tab.step()], [2, 2]);
}

#[tokio::test]
async fn a_frame_that_cannot_be_read_is_malformed_and_the_socket_stays_open() {
    let server = Server::start().await;
    let mut party = Party::seated(&server, 1, classic(1)).await;
    let swaps = r#"{"type":"swap","meld":0,"card":"As","then":"#.repeat(300);
    let deep = format!(r#"{{"id":"a","type":"play","action":{swaps}null{}}}"#, "}".repeat(300));
    for (frame, id) in [
        (Message::from(""), None),
        ("ping".into(), None),
        (r#"["a","ping"]"#.into(), None),
        (r#"{"id":"a","type":"ping""#.into(), None),
        (r#"{"type":"ping"}"#.into(), None),
        (r#"{"id":7,"type":"ping"}"#.into(), None),
        (Message::binary(br#"{"id":"a","type":"ping"}"#.to_vec()), None),
        (r#"{"id":"a"}"#.into(), Some("a")),
        (r#"{"id":"a","type":0}"#.into(), Some("a")),
        (r#"{"id":"","type":"dance"}"#.into(), Some("")),
        (r#"{"id":"é\"","type":"chat"}"#.into(), Some("é\"")),
        (deep.into(), Some("a")),
    ] {
        party.host().send(frame).await;
        let answer = party.host().answer().await;
        assert_has(&answer, json!({ "type": "refused", "code": "malformed", "id": id }));
        assert!(!text(&answer["message"]).is_empty());
    }
    party.host().send(r#"{"id":"a","type":"swap_seats","seat":0,"with":"one"}"#).await;
    assert!(text(&party.host().answer().await["message"]).contains("with: invalid type"));
    party.host().send(r#"{"id":"z","type":"ping"}"#).await;
    assert_eq!(party.host().next().await, json!({ "type": "ack", "id": "z" }));

    party.host().send(Message::Frame(Frame::message(vec![0xFF], OpCode::Data(Data::Text), true))).await;
    assert_eq!(party.host().closed().await, Some(1007));
}
