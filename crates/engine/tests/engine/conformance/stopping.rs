//! A game can be ended where it stands.

use rand::prelude::*;
use rummy_engine::{Due, Event, Phase, Record, Refusal, Step};
use serde_json::json;

use crate::support::*;

#[test]
fn a_stopped_game_keeps_its_totals_hides_its_hand_and_survives_in_a_record() {
    for (table, seed) in super::every_preset_at_every_seat_count().filter(|((_, seats, _), _)| *seats <= 3) {
        let rng = &mut rng(seed);
        let (whole, _) = play_out(table, rng, |_, _| {});
        for steps in [0, rng.random_range(1..whole.steps.len()), whole.steps.len() - 1] {
            let mut record = whole.clone();
            record.steps.truncate(steps);
            let before = record.replay().unwrap();
            record.stopped = true;
            let mut game = Record::parse(&serde_json::to_vec(&record).unwrap()).unwrap().replay().unwrap();

            let (view, view_before) = (game.public_view(), before.public_view());
            assert_eq!(
                (game.due(), view.phase, view.turn, view.stopped),
                (Due::GameOver, Phase::GameOver, None, true)
            );
            assert_eq!((view.can_undo, view.claims, view.waiting), (false, None, vec![]));
            assert_eq!((game.sheet(), view.result), (before.sheet(), view_before.result));
            let scores: Vec<i32> = view_before.seats.iter().map(|seat| seat.score).collect();
            assert_eq!(game.final_score().unwrap().totals, scores);
            assert_eq!(game.events_since(steps, None), [Event::GameEnded]);
            assert_eq!(game.steps(), steps + 1);

            assert_eq!(game.stop(), Err(Refusal::GameOver));
            assert_eq!(game.apply(&Step::by_player(0, action("draw"))), Err(Refusal::GameOver));
            assert_eq!(game.shuffle_due(), None);
        }
    }
}

#[test]
fn places_follow_the_contracts_and_scores_so_far() {
    let start = json!({"contracts": [2, 3, 3, 2], "scores": [0, 90, 40, 0]});
    let mut table = Table::starting(twelve_step(), serde_json::from_value(start).unwrap(), &[""; 4], "");
    table.game.stop().unwrap();
    assert_eq!(table.game.places(), Some(vec![3, 2, 1, 3]));
}

#[test]
fn a_record_cannot_stop_a_game_that_is_over() {
    let (mut record, _) = play_out((classic(), 2, Default::default()), &mut rng(0), |_, _| {});
    assert_eq!(json!(record).get("stopped"), None);
    record.stopped = true;
    let illegal = record.replay().map(drop).unwrap_err();
    assert_eq!((illegal.step, illegal.refusal), (record.steps.len(), Refusal::GameOver));
}
