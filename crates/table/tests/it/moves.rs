use rummy_engine::{Chance, Phase, Step};
use rummy_protocol::{GameMessage, Request, ServerMessage};
use rummy_stored::Change;
use rummy_table::Input;
use serde_json::{Value, json};

use crate::world::*;

#[test]
fn a_resent_move_never_plays_twice_even_after_a_restart() {
    let mut world = World::started(table_of("twelve_step", 2), 2);
    let seat = world.game().waiting()[0];
    let command = world.move_by(seat, draw());
    world.must(seat, command.clone());
    assert_eq!(world.refused(seat, command.clone()), "stale");
    world.restart();
    world.connect(seat);
    assert_eq!(world.refused(seat, command), "stale");
}

#[test]
fn a_move_made_before_its_turn_began_is_stale() {
    let mut world = World::started(table_of("twelve_step", 2), 2);
    let next = 1 - world.game().waiting()[0];
    let early = world.move_by(next, draw());
    assert_eq!(world.refused(next, early.clone()), "not_your_turn");
    while world.game().waiting() != [next] {
        world.play_by_hint(1 - next);
    }
    assert_eq!(world.refused(next, early), "stale");
}

#[test]
fn a_game_frame_is_exactly_the_protocols_message() {
    let mut world = World::started(table_of("classic", 2), 2);
    let seat = world.game().waiting()[0];
    world.must(seat, world.move_by(seat, draw()));
    world.connect(2);

    let (id, game) = (world.disk.table.setup.game.unwrap(), world.game());
    let message = |viewer, events, recent, sheet| {
        let message = GameMessage { id, step: 2, view: game.view(viewer), events, recent, sheet };
        serde_json::to_value(ServerMessage::Game(Box::new(message))).unwrap()
    };
    for who in [0, 1] {
        assert_eq!(world.last(who, "game"), message(Some(who), game.events_since(1, Some(who)), None, None));
    }
    assert_eq!(world.last(2, "game"), message(None, vec![], Some(game.events_since(0, None)), Some(vec![])));
}

#[test]
fn the_next_hand_waits_for_everyone_present_unless_the_host_deals() {
    let mut world = World::started(table_of("twelve_step", 3), 3);
    assert_eq!(world.refused(0, world.about_hand(0, "ready")), "hand_not_over");
    world.finish_hand();
    let ready = world.about_hand(0, "ready");
    world.must(0, ready.clone());
    world.must(1, ready.clone());
    assert_eq!(world.game().phase(), Phase::HandOver);
    world.leave(2);
    assert_eq!(world.game().hand_number(), 2);
    assert_eq!(world.refused(1, ready), "stale");

    world.connect(2);
    world.finish_hand();
    world.must(0, world.about_hand(0, "deal"));
    assert_eq!(world.game().hand_number(), 3);
}

fn bots_alone() -> World {
    let mut world = World::new(1, table_of("twelve_step", 2));
    world.connect(0);
    for command in [
        json!({"type": "add_bot", "level": "steady"}),
        json!({"type": "add_bot", "level": "steady"}),
        json!({"type": "start"}),
    ] {
        world.must(0, command);
    }
    world
}

#[test]
fn bots_alone_deal_on_only_while_watched() {
    let mut world = bots_alone();
    world.leave(0);
    world.wait(3_600_000);
    assert_eq!(
        (world.game().hand_number(), world.game().phase(), world.table.is_idle()),
        (1, Phase::HandOver, true)
    );
    world.connect(1);
    world.wait(5000);
    assert_eq!(world.game().hand_number(), 2);
}

#[test]
fn a_bot_that_fails_still_moves() {
    let mut world = bots_alone();
    world.now = world.table.deadline().unwrap();
    world.handle(Input::Tick);
    world.fail_to_think();
    assert_eq!(json!(world.steps()[1])["action"], draw());
}

#[test]
fn the_host_can_turn_hints_off_but_not_advice() {
    let mut world = World::started(table_of("twelve_step", 2), 2);
    let seat = world.game().waiting()[0];
    assert_eq!(world.refused(1 - seat, json!({"type": "hint"})), "not_your_turn");
    world.must(0, json!({"type": "configure", "hints": false}));
    assert_eq!(world.refused(seat, json!({"type": "hint"})), "hints_off");
    assert_ne!(world.must(seat, json!({"type": "advice"}))["advice"], Value::Null);
}

#[test]
fn a_socket_may_have_sixteen_questions_open() {
    let mut world = World::started(table_of("classic", 2), 2);
    let socket = world.socket(0).unwrap();
    let ask = |world: &mut World| {
        world.handle(Input::Request(socket, Request::parse(r#"{"id":"open","type":"advice"}"#).unwrap()));
        world.jobs.len()
    };
    assert_eq!((0..17).map(|_| ask(&mut world)).max(), Some(16));
    assert_eq!(world.last(0, "refused")["code"], "rate_limited");
    world.think(0);
    assert_eq!(ask(&mut world), 16);
}

#[test]
fn a_job_is_unwanted_once_its_socket_closes_or_its_move_is_no_longer_due() {
    let mut world = World::started(table_of("classic", 2), 2);
    let socket = world.socket(0).unwrap();
    world.handle(Input::Request(socket, Request::parse(r#"{"id":"open","type":"advice"}"#).unwrap()));
    assert!(world.jobs[0].is_wanted());
    world.close(socket);
    assert!(!world.jobs[0].is_wanted());

    let mut world = bots_alone();
    world.now = world.table.deadline().unwrap();
    world.handle(Input::Tick);
    assert!(world.jobs[0].is_wanted());
    world.must(0, json!({"type": "pause", "paused": true}));
    assert!(!world.jobs[0].is_wanted());
}

#[test]
fn a_damaged_game_is_named_and_only_its_owner_can_start_afresh() {
    let mut world = World::started(table_of("classic", 2), 2);
    let (seat, game) = (world.game().waiting()[0], world.disk.table.setup.game.unwrap());
    let command = world.move_by(seat, draw());
    world.must(seat, command.clone());
    world.disk.steps.push(world.disk.steps[1].clone());
    world.restart();
    assert_eq!(world.table.damage().unwrap().to_string(), format!("game {game}: step 2 is illegal"));

    world.connect(0);
    world.connect(1);
    assert_eq!((&world.last(1, "table")["damaged"], world.last(1, "game")), (&json!(true), Value::Null));
    assert_eq!(world.refused(seat, command), "damaged_game");
    let abandon = json!({"type": "abandon", "game": game});
    assert_eq!(world.refused(1, abandon.clone()), "host_only");
    world.must(0, abandon);
    world.must(0, json!({"type": "start"}));
    assert_eq!(
        (&world.last(1, "table")["damaged"], &world.last(1, "game")["step"]),
        (&json!(false), &json!(1))
    );
}

#[test]
fn a_game_that_reaches_the_step_limit_ends_with_places() {
    let mut world = World::started(json!({"rules": {"game": "classic", "length": {"hands": 1000}}}), 2);
    let header = world.disk.header.clone().unwrap();
    let mut game = world.game();
    while game.steps() < 199_999 || game.waiting().is_empty() {
        let step = match game.shuffle_due() {
            Some(due) => Step::Shuffle(Chance::new(&header.last_secret, &header.entropy).shuffle(&due)),
            None => Step::by_player(game.waiting()[0], game.fallback(game.waiting()[0]).unwrap()),
        };
        game.apply(&step).unwrap();
        world.disk.steps.push(step);
    }
    world.restart();
    world.connect(0);
    world.connect(1);
    if let Some(&seat) = game.waiting().first().filter(|_| game.steps() < 200_000) {
        world.must(seat, world.move_by(seat, json!(game.fallback(seat))));
    }
    let view = world.last(1, "game")["view"].clone();
    assert_eq!((&view["phase"], &view["stopped"]), (&json!("game_over"), &json!(true)));
    assert!(view["seats"][0]["place"].is_u64());
    assert!(world.written.iter().any(|change| matches!(change, Change::GameEnded { stopped: true, .. })));

    world.restart();
    world.connect(1);
    assert_eq!(world.last(1, "game")["view"], view);
}
