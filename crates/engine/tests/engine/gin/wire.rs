//! The JSON that clients and records rely on.

use rummy_engine::{Action, Start};
use serde_json::json;

use super::*;

#[test]
fn a_knock_is_a_declare() {
    let knock =
        json!({"type": "declare", "card": "Kd", "melds": [{"kind": "run", "cards": ["3h", "4h", "5h"]}]});
    assert_eq!(json!(action("knock Kd run 3h 4h 5h")), knock);
    assert_eq!(serde_json::from_value::<Action>(knock).unwrap(), action("knock Kd run 3h 4h 5h"));
    assert_eq!(json!(action("knock - ")), json!({"type": "declare", "melds": []}));
}

#[test]
fn the_view_of_a_spectator_at_the_offer() {
    let seat = json!({"cards": 10, "score": 0, "contract": null, "down": false, "place": null, "boxes": 0, "bonus": null});
    let view = json!({
        "phase": "offer", "hand_number": 1, "dealer": 1, "turn": 0, "waiting": [0], "stock": 31, "discard": "Qd",
        "discards": 1, "melds": [], "seats": [seat, seat], "result": null, "can_undo": false, "hand": null,
        "barred": null, "upcard": "Qd", "knock_limit": 10, "doubled": false, "stock_only": false,
    });
    assert_eq!(json!(Table::new(gin(), &[ANN, BEN], "Qd").game.view(None)), view);
}

#[test]
fn the_view_and_events_of_a_knock_that_ends_the_game() {
    let start = Start { contracts: vec![], scores: vec![95, 10] };
    let mut table = Table::starting(gin(), start, &[ANN, BEN], "Qd Kd");
    table.play(&format!("pass; pass; draw; knock Kd {ANNS_MELDS}"));
    let view = json!(table.game.view(Some(1)));
    assert_eq!(
        [&view["upcard"], &view["discard"], &view["hand"]],
        [&json!("Qd"), &json!("Kd"), &json!(["Ac", "8c", "2d", "2s"])]
    );
    assert_eq!(table.view().melds.iter().map(|meld| meld.owner).collect::<Vec<_>>(), [0, 0, 0, 1]);
    let seats = json!([
        {"cards": 1, "score": 101, "contract": null, "down": true, "place": 1, "boxes": 1, "bonus": 225},
        {"cards": 4, "score": 10, "contract": null, "down": true, "place": 2, "boxes": 0, "bonus": 0},
    ]);
    assert_eq!(view["seats"], seats);
    let result = json!({
        "out": 0, "winner": 0, "ending": "knock", "points": [6, 0], "left": [["7d"], ["Ac", "8c", "2d", "2s"]],
        "deadwood": [7, 13], "laid_off": ["6h", "7h", "9h"],
        "lines": [{"seat": 0, "code": "opponent_deadwood", "points": 13}, {"seat": 0, "code": "own_deadwood", "points": -7}],
    });
    assert_eq!(view["result"], result);
    let bonuses = json!([
        {"seat": 0, "code": "boxes", "count": 1, "points": 25},
        {"seat": 0, "code": "game", "points": 100},
        {"seat": 0, "code": "shutout", "points": 100},
    ]);
    assert_eq!(view["final_score"], json!({"places": [1, 2], "totals": [326, 10], "bonuses": bonuses}));

    let knockers = json!(action(&format!("meld {ANNS_MELDS}")))["melds"].take();
    let events = json!([
        {"type": "discarded", "seat": 0, "card": "Kd"},
        {"type": "declared", "seat": 0, "deadwood": 7},
        {"type": "melded", "seat": 0, "first": 0, "melds": knockers, "went_down": true},
        {"type": "laid_off", "seat": 1, "meld": 0, "cards": ["6h", "7h"], "end": "high"},
        {"type": "laid_off", "seat": 1, "meld": 1, "cards": ["9h"], "end": null},
        {"type": "melded", "seat": 1, "first": 3, "melds": [{"kind": "set", "cards": ["Td", "Th", "Ts"]}], "went_down": true},
        {"type": "hand_ended", "out": 0},
        {"type": "game_ended"},
    ]);
    assert_eq!(json!(table.game.events_since(table.game.steps() - 1, None)), events);
}

#[test]
fn a_lay_off_makes_nobody_down() {
    let table = knocked(gin(), [ANN, "Ah 2h 6h 7h 9h Tc Ks Qs 5s 5d"], ANNS_MELDS);
    assert_eq!(table.view().seats.iter().map(|seat| seat.down).collect::<Vec<_>>(), [true, false]);
}
