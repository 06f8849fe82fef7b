//! Whose statistics a game and its hands go into.

use rummy_engine::Phase;
use rummy_stored::{Change, HandPlayed, PlayerId, SeatResult};
use serde_json::{Value, json};

use crate::world::*;

/// Each of its hands is played to its end, whoever makes their contract.
fn table(hands: usize) -> Value {
    let contracts = vec![json!({"sets": [3], "hand_size": 7}); hands];
    json!({"rules": {"game": "twelve_step", "contracts": contracts, "progress": "together"}})
}

/// Ann has seat 0, and `second` seat 1, unless a stand-in plays it.
fn play_hand(world: &mut World, second: Option<usize>) {
    if world.game().phase() == Phase::HandOver {
        world.must(0, world.about_hand(0, "deal"));
    }
    while let Some(&seat) = world.game().waiting().first() {
        match if seat == 0 { Some(0) } else { second } {
            Some(who) => world.play_by_hint(who),
            None => world.wait(900),
        }
    }
}

fn results(world: &World) -> (&[SeatResult], &[HandPlayed]) {
    let ended = world.written.iter().find_map(|change| match change {
        Change::GameEnded { results, hands, .. } => Some((&results[..], &hands[..])),
        _ => None,
    });
    ended.expect("the game is over")
}

fn hands_of(world: &World, player: PlayerId) -> usize {
    results(world).1.iter().filter(|hand| hand.player == player).count()
}

#[test]
fn a_game_that_a_stand_in_mostly_played_is_nobodys() {
    for (hands_away, credited_to) in [(1, Some(person(1).id)), (7, None)] {
        let mut world = World::started(table(8), 2);
        world.leave(1);
        world.must(0, json!({"type": "stand_in", "seat": 1}));
        (0..hands_away).for_each(|_| play_hand(&mut world, None));
        world.restart();
        (0..2).for_each(|who| _ = world.connect(who));
        (hands_away..8).for_each(|_| play_hand(&mut world, Some(1)));

        assert_eq!(results(&world).0[0].credited_to, Some(person(0).id));
        assert_eq!(results(&world).0[1].credited_to, credited_to);
        assert_eq!(hands_of(&world, person(1).id), 8 - hands_away);
        assert_eq!(world.last(0, "table")["seats"][1]["games"], u32::from(credited_to.is_some()));
    }
}

#[test]
fn a_seat_that_is_given_away_leaves_its_hands_to_who_played_them() {
    let mut world = World::started(table(6), 2);
    (0..5).for_each(|_| play_hand(&mut world, Some(1)));
    world.leave(1);
    world.connect(2);
    world.wait(120_000);
    world.must(2, json!({"type": "ask_seat", "seat": 1}));
    world.must(0, json!({"type": "answer_seat", "seat": 1, "agree": true}));
    world.restart();
    world.connect(0);
    world.connect(2);
    play_hand(&mut world, Some(2));

    assert_eq!(results(&world).0[1].credited_to, Some(person(1).id));
    assert_eq!([1, 2].map(|who| hands_of(&world, person(who).id)), [5, 1]);
}

#[test]
fn starting_points_are_in_the_score_but_not_in_the_points() {
    let mut world = World::seated(1, table(1), 2);
    world.must(0, json!({"type": "handicap", "seat": 1, "score": 120}));
    world.must(0, json!({"type": "start"}));
    world.finish_hand();
    let (points, result) = (world.game().sheet()[0].points[1], &results(&world).0[1]);
    assert_eq!((result.score, result.points), (points + 120, points));
}
