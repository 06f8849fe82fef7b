use rummy_engine::{GameKind, Rules};

use crate::support::*;

fn record(moves: &[Value]) -> Value {
    let deal = json!({ "shuffle": Rules::standard(GameKind::Classic).pack(2) });
    let moves = moves.iter().map(|action| json!({ "seat": 0, "action": action }));
    let steps: Vec<Value> = [deal].into_iter().chain(moves).collect();
    json!({ "format": 1, "rules": { "game": "classic" }, "players": [{ "name": "" }, { "name": "" }], "dealer": 1, "steps": steps })
}

#[tokio::test]
async fn a_practice_game_is_played_by_the_rules_with_no_player_and_stores_nothing() {
    let server = Server::start().await;
    let (visitor, draw) = (server.visitor(), json!({ "type": "draw", "from": "stock" }));
    let drawn = record(std::slice::from_ref(&draw));
    let answer = visitor.post("practice", json!({ "record": drawn, "seat": 0, "since": 1 })).await.json(200);
    assert_eq!((&answer["step"], column(&answer["events"], "type")), (&json!(2), json!(["drew"])));
    let (hand, card) = (&answer["view"]["hand"], &answer["events"][0]["card"]);
    assert!(list(hand).contains(card) && answer["advice"].is_object() && answer["choices"].is_null());

    let selected = visitor.post("practice", json!({ "record": drawn, "seat": 0, "cards": [card] })).await;
    assert!(selected.json(200)["choices"].is_object());
    visitor.post("practice", json!({ "record": drawn, "seat": 2 })).await.refused(422, "no_such_seat");
    let twice = visitor.post("practice", json!({ "record": record(&[draw.clone(), draw]), "seat": 0 })).await;
    assert_eq!(twice.json(422)["error"]["fault"]["refusal"]["code"], "already_drawn");
    assert_eq!(server.database().texts("SELECT id FROM players UNION SELECT id FROM games").await, [""; 0]);
}

#[tokio::test]
async fn a_game_that_is_not_dealt_yet_can_be_asked_about() {
    let server = Server::start().await;
    let mut undealt = record(&[]);
    undealt["steps"] = json!([]);
    for preset in list(&server.visitor().read("presets").await["presets"]) {
        undealt["rules"] = preset["rules"].clone();
        undealt["players"] = json!(vec![json!({ "name": "" }); number(&preset["facts"]["min_seats"])]);
        let answer =
            server.visitor().post("practice", json!({ "record": undealt, "seat": 0, "cards": [] })).await;
        assert!([200, 422].contains(&answer.status), "{answer:?}");
    }
}
