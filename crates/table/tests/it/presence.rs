use serde_json::{Value, json};

use crate::world::*;

#[test]
fn the_hosts_role_passes_on_while_they_are_away_and_returns_with_them() {
    let mut world = World::seated(1, table_of("classic", 4), 2);
    world.leave(0);
    world.wait(9999);
    assert_eq!(world.last(1, "table")["you_host"], false);
    world.wait(1);
    assert_eq!(world.last(1, "table")["you_host"], true);
    world.connect(0);
    assert_eq!(world.last(1, "table")["host_name"], "Ann");
}

#[test]
fn a_host_who_gives_up_their_seat_passes_the_role_on_for_good() {
    let mut world = World::seated(1, table_of("classic", 4), 2);
    world.must(0, json!({"type": "leave"}));
    assert_eq!(world.refused(0, json!({"type": "start"})), "host_only");
    assert_eq!(world.last(1, "table")["you_host"], true);
}

#[test]
fn a_player_is_present_while_any_of_their_sockets_is() {
    let mut world = World::started(table_of("classic", 2), 2);
    let first = world.socket(1).unwrap();
    world.connect(1);
    world.close(first);
    assert_eq!(world.last(0, "table")["seats"][1]["connected"], true);
    assert_eq!(world.last(1, "game")["view"]["hand"], json!(world.game().open_hands()[1]));
}

#[test]
fn a_bot_stands_in_for_the_absent_until_they_return() {
    let mut world = World::started(table_of("twelve_step", 2), 2);
    let absent = world.game().waiting()[0];
    let stand_in = json!({"type": "stand_in", "seat": absent});
    assert_eq!(world.refused(1 - absent, stand_in.clone()), "seat_not_away");
    world.leave(absent);
    world.must(1 - absent, stand_in);
    assert_eq!(world.last(1 - absent, "notice")["notice"]["kind"], "stand_in");
    world.wait(9000);
    assert_eq!(world.game().waiting(), [1 - absent]);
    world.connect(absent);
    assert_eq!(world.last(1 - absent, "notice")["notice"]["kind"], "took_back");
    assert_eq!(world.last(absent, "table")["seats"][absent]["stand_in"], false);
}

#[test]
fn a_lost_seat_moves_after_two_minutes_and_an_agreement_and_can_be_taken_back() {
    let mut world = World::started(table_of("classic", 2), 2);
    let (ask, agree) =
        (json!({"type": "ask_seat", "seat": 1}), json!({"type": "answer_seat", "seat": 1, "agree": true}));
    let hand = json!(world.game().open_hands()[1]);
    world.connect(2);
    world.connect(3);
    assert_eq!(world.refused(2, ask.clone()), "seat_not_away");
    world.leave(1);
    world.wait(119_999);
    assert_eq!(world.refused(2, ask.clone()), "seat_not_away_long_enough");
    world.wait(1);
    assert_eq!(world.last(2, "table")["seats"][1]["claimable"], true);

    world.must(2, ask.clone());
    assert_eq!(world.refused(3, ask), "seat_already_asked");
    assert_eq!(world.refused(2, agree.clone()), "not_seated");
    assert_eq!(world.last(2, "game")["view"]["hand"], Value::Null);
    world.must(0, agree);
    assert_eq!(world.last(2, "game")["view"]["hand"], hand);
    assert_eq!(
        world.last(3, "notice")["notice"],
        json!({"kind": "seat_given", "seat": 1, "name": "Cat", "from": "Ben", "by": "Ann"})
    );

    world.restart();
    world.connect(2);
    world.connect(1);
    assert_eq!(
        (&world.last(1, "table")["former_seat"], &world.last(1, "game")["view"]["hand"]),
        (&json!(1), &Value::Null)
    );
    world.must(1, json!({"type": "take_back"}));
    assert_eq!([1, 2].map(|who| world.last(who, "game")["view"]["hand"].clone()), [hand, Value::Null]);
    assert_eq!(world.refused(2, json!({"type": "take_back"})), "nothing_to_take_back");
}

#[test]
fn a_request_for_a_seat_lapses_when_its_player_returns() {
    let mut world = World::started(table_of("classic", 2), 2);
    world.leave(1);
    world.connect(2);
    world.wait(120_000);
    world.must(2, json!({"type": "ask_seat", "seat": 1}));
    world.connect(1);
    assert_eq!(world.refused(0, json!({"type": "answer_seat", "seat": 1, "agree": true})), "no_seat_request");
}

#[test]
fn a_stand_in_that_was_asked_for_outlasts_a_reconnection_and_a_restart() {
    let mut world = World::started(table_of("classic", 2), 2);
    let stands_in = |world: &World| world.last(1, "table")["seats"][1]["stand_in"] == true;
    world.must(1, json!({"type": "stand_in", "seat": 1}));
    world.restart();
    world.connect(0);
    world.connect(1);
    assert!(stands_in(&world));
    world.must(1, json!({"type": "take_back"}));
    assert!(!stands_in(&world));

    world.leave(1);
    world.must(0, json!({"type": "stand_in", "seat": 1}));
    world.connect(1);
    assert!(!stands_in(&world));
}

#[test]
fn after_two_idle_minutes_the_others_may_call_a_stand_in() {
    let mut world = World::started(table_of("twelve_step", 2), 2);
    let idle = world.game().waiting()[0];
    let stand_in = json!({"type": "stand_in", "seat": idle});
    world.wait(100_000);
    world.must(idle, world.move_by(idle, draw()));
    world.wait(119_999);
    world.must(idle, json!({"type": "chat", "text": "one moment"}));
    assert_eq!(world.refused(1 - idle, stand_in.clone()), "seat_not_away");
    world.wait(1);
    assert_eq!(
        [idle, 1 - idle].map(|seat| world.last(0, "table")["seats"][seat]["idle"] == true),
        [true, false]
    );
    world.must(1 - idle, stand_in);
    world.wait(9000);
    assert_eq!(world.game().waiting(), [1 - idle]);

    world.connect_with(idle, true);
    assert_eq!(world.last(0, "table")["seats"][idle]["stand_in"], true);
    world.connect(idle);
    assert_eq!(world.last(0, "table")["seats"][idle]["stand_in"], false);
}

#[test]
fn a_host_who_idles_between_hands_does_not_hold_up_the_deal() {
    let mut world = World::started(table_of("twelve_step", 2), 2);
    world.finish_hand();
    world.must(1, world.about_hand(1, "ready"));
    world.wait(120_000);
    world.must(1, json!({"type": "stand_in", "seat": 0}));
    assert_eq!(world.game().hand_number(), 2);
}

#[test]
fn nobody_is_idle_while_a_clock_gives_them_time_or_the_table_is_paused() {
    let mut timed = World::started(json!({"rules": {"game": "classic"}, "turn_seconds": 600}), 2);
    let mut paused = World::started(table_of("classic", 2), 2);
    paused.must(0, json!({"type": "pause", "paused": true}));
    for world in [&mut timed, &mut paused] {
        let seat = world.game().waiting()[0];
        world.wait(500_000);
        assert_eq!(world.refused(1 - seat, json!({"type": "stand_in", "seat": seat})), "seat_not_away");
    }
}
