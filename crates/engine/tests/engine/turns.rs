//! The rules that both games share.

use rummy_engine::{BadMeld, Event, Game, Phase, Refusal, Start, Step};
use serde_json::json;

use crate::support::*;

/// Thirteen cards that one play lays.
pub(crate) const ALL_SPADES: &str = "As 2s 3s 4s 5s 6s 7s 8s 9s Ts Js Qs Ks";

#[test]
fn thirteen_cards_are_dealt_one_at_a_time_from_the_leader_and_the_next_is_turned_up() {
    for (rules, order) in [(twelve_step(), [2, 0, 1]), (classic(), [0, 1, 2])] {
        let mut game = Game::new(rules, 3, 1, &Start::default()).unwrap();
        let pack = game.shuffle_due().unwrap().cards;
        game.apply(&Step::Shuffle(pack.clone())).unwrap();
        for (first, seat) in order.into_iter().enumerate() {
            assert_eq!(
                game.open_hands()[seat],
                pack[first..39].iter().step_by(3).copied().collect::<Vec<_>>()
            );
        }
        let view = game.public_view();
        assert_eq!((view.turn, view.discard, view.stock), (Some(order[0]), Some(pack[39]), pack.len() - 40));
    }
}

#[test]
fn the_turn_passes_to_the_next_seat() {
    for rules in [twelve_step(), classic()] {
        let mut table = Table::new(rules, &["", "", ""], "");
        assert_eq!([(); 4].map(|()| table.idle(1).view().turn.unwrap()), [1, 2, 0, 1]);
    }
}

#[test]
fn the_deal_moves_on_one_seat_each_hand() {
    for (rules, dealers) in
        [(twelve_step(), [2, 0]), (classic().with(json!({"length": {"hands": 2}})), [1, 2])]
    {
        let mut table = Table::new(rules, &["", "", ""], "");
        table.stall();
        assert_eq!((table.view().hand_number, table.view().dealer), (1, dealers[0]));
        table.deal(&["", "", ""], "");
        assert_eq!(
            (table.view().hand_number, table.view().dealer, table.view().turn),
            (2, dealers[1], Some(1))
        );
    }
}

#[test]
fn a_turn_is_one_draw_then_one_discard() {
    let mut table = Table::new(classic(), &["5s 5h 5d", ""], "Qd 7h");
    assert_eq!(table.would("discard 5s"), Err(Refusal::DrawFirst));
    assert_eq!(table.would("meld set 5s 5h 5d"), Err(Refusal::DrawFirst));
    assert!(table.play("draw").holds(0, "7h"));
    assert_eq!(table.would("draw"), Err(Refusal::AlreadyDrawn));
    assert_eq!(table.would("take"), Err(Refusal::AlreadyDrawn));
    assert!(table.play("discard 5s; take").holds(1, "5s"));
    assert_eq!(table.view().discard, Some(card("Qd")));
}

#[test]
fn only_the_seat_on_turn_moves() {
    let mut table = Table::new(classic(), &["", ""], "");
    assert_eq!(table.by(1, "draw"), Err(Refusal::NotYourTurn));
    assert_eq!(table.by(usize::MAX, "draw"), Err(Refusal::NotYourTurn));
}

#[test]
fn only_cards_that_are_held_are_played() {
    let mut table = Table::new(twelve_step(), &["5s 5h 5d 9s 9h", "9d"], "");
    let not_held = |name| Err(Refusal::NotInHand { card: card(name) });
    assert_eq!(table.play("draw").would("discard 9d"), not_held("9d"));
    assert_eq!(table.would("meld set 5s 5h 5d, set 9s 9h 9h"), not_held("9h"));
    assert_eq!(table.would("meld set 5s 5h 5d, set 5s 5h 5d"), not_held("5s"));
    assert_eq!(table.would("meld"), Err(Refusal::NoCards));
}

#[test]
fn a_wild_may_start_the_pile_be_picked_up_and_be_discarded() {
    for rules in [twelve_step(), classic()] {
        let mut table = Table::new(rules, &["5s", "JK"], "JK");
        assert!(table.play("take; discard 5s; draw; discard JK").holds(0, "JK"));
        assert_eq!(table.view().discard, Some(card("JK")));
    }
}

#[test]
fn a_player_goes_out_by_discarding_their_last_card() {
    let mut table = Table::new(classic(), &[ALL_SPADES, ""], "Qd As");
    assert_eq!(table.play("draw").would(&format!("meld run {ALL_SPADES} As")), Err(Refusal::MustKeepDiscard));
    table.play(&format!("meld run {ALL_SPADES}"));
    assert_eq!(table.would("lay 0 high As"), Err(Refusal::MustKeepDiscard));
    assert_eq!(table.play("discard As").view().result.unwrap().out, Some(0));
}

#[test]
fn a_lay_off_adds_to_a_set_or_to_one_end_of_a_run_on_anyones_meld() {
    let mut table = Table::new(classic(), &["9s 9h 9d 6h 7h 8h Ac", "9c 4h 5h 9h Jh"], "");
    table.play("draw; meld set 9s 9h 9d, run 6h 7h 8h; discard Ac; draw");
    assert_eq!(table.would("lay 1 9h"), Err(Refusal::EndRequired));
    assert_eq!(table.would("lay 1 low 9h"), Err(BadMeld::OutOfSequence.into()));
    assert_eq!(table.would("lay 1 low 5h 4h"), Err(BadMeld::OutOfSequence.into()));
    assert_eq!(table.would("lay 1 high 9h Jh"), Err(BadMeld::OutOfSequence.into()));
    assert_eq!(table.would("lay 1 high"), Err(Refusal::NoCards));
    assert_eq!(table.would("lay 2 9c"), Err(Refusal::NoSuchMeld { meld: 2 }));
    table.play("lay 0 low 9c; lay 1 low 4h 5h; lay 1 high 9h");
    assert_eq!(table.melds(), ["set 9s 9h 9d 9c", "run 4h 5h 6h 7h 8h 9h"]);
    assert!(table.view().melds.iter().all(|meld| meld.owner == 0));
}

#[test]
fn a_lay_off_never_moves_a_wild_or_turns_the_corner() {
    let mut table = Table::new(classic(), &["JK JK Ah As 2s 3s 2h Jh Ks JK", ""], "");
    table.play("draw; meld run JK JK Ah, run As 2s 3s");
    assert_eq!(table.would("lay 0 high 2h"), Err(BadMeld::TurnsCorner.into()));
    assert_eq!(table.would("lay 1 low Ks"), Err(BadMeld::TurnsCorner.into()));
    assert_eq!(table.would("lay 1 low JK Ks"), Err(BadMeld::TurnsCorner.into()));
    assert_eq!(table.would("lay 0 low Jh"), Ok(()));
}

#[test]
fn a_swap_in_a_run_needs_the_exact_card() {
    let mut table = Table::new(classic(), &["6h JK 8h 9s 9h 9d 7h 7s", ""], "");
    table.play("draw; meld run 6h JK 8h, set 9s 9h 9d");
    assert_eq!(table.would("swap 0 7s then lay 1 JK"), Err(Refusal::NothingToSwap { card: card("7s") }));
    assert_eq!(table.play("swap 0 7h then lay 1 JK").melds(), ["run 6h 7h 8h", "set 9s 9h 9d JK"]);
}

#[test]
fn of_two_jokers_that_stand_for_a_card_the_lower_is_swapped() {
    let between = "2s 3s 4s 5s 6s 7s 8s 9s Ts Js Qs";
    let mut table = Table::new(classic(), &[&format!("JK {between} Kd"), "Ks JK As 9h 9d"], "");
    table.play(&format!("draw; meld run JK {between}; discard Kd; draw; lay 0 high Ks JK"));
    assert_eq!(table.play("swap 0 As then meld set 9h 9d JK").melds()[0], format!("run As {between} Ks JK"));
}

#[test]
fn a_swap_in_a_set_takes_any_natural_that_keeps_it_valid() {
    let mut table = Table::new(classic(), &["7h 7c JK 9s 9h 9d 7h 7s 7d JK", ""], "");
    table.play("draw; meld set 7h 7c JK, set 9s 9h 9d");
    let swap = |name| table.would(&format!("swap 0 {name} then lay 1 JK"));
    assert_eq!([swap("7s"), swap("7d")], [Ok(()), Ok(())]);
    assert_eq!(swap("7h"), Err(Refusal::NothingToSwap { card: card("7h") }));
    assert_eq!(swap("JK"), Err(Refusal::NothingToSwap { card: card("JK") }));
}

#[test]
fn plays_are_undone_newest_first_and_a_draw_never() {
    let mut table = Table::new(classic(), &["6h JK 8h 9s 9h 9d 7h", ""], "Qd");
    let mut views = Vec::new();
    for line in ["take", "meld run 6h JK 8h", "swap 0 7h then meld set 9s 9h JK", "lay 1 9d"] {
        views.push(table.play(line).game.view(Some(0)));
    }
    for view in views.iter().rev().skip(1) {
        assert_eq!(table.play("undo").game.view(Some(0)), *view);
    }
    assert_eq!(table.would("undo"), Err(Refusal::NothingToUndo));
}

#[test]
fn a_discard_ends_the_chance_to_undo() {
    let mut table = Table::new(classic(), &["9s 9h 9d Qd", ""], "");
    table.play("draw; meld set 9s 9h 9d; discard Qd; idle; draw");
    assert_eq!(table.would("undo"), Err(Refusal::NothingToUndo));
}

#[test]
fn a_turn_has_at_most_twenty_undos() {
    let mut table = Table::new(classic(), &["9s 9h 9d 9c Qd", ""], "");
    table.play("draw").play(&["meld set 9s 9h 9d; undo"; 20].join(";")).play("meld set 9s 9h 9d");
    assert_eq!(table.would("undo"), Err(Refusal::UndoLimit { max: 20 }));
    assert!(!table.view().can_undo);
    assert_eq!(table.play("discard Qd; idle; draw; lay 0 9c").would("undo"), Ok(()));
}

#[test]
fn when_a_turn_ends_with_no_stock_the_discards_under_the_top_one_are_shuffled() {
    let mut table = Table::new(twelve_step(), &["", ""], "");
    assert_eq!(table.apply(Step::Shuffle(Vec::new())), Err(Refusal::NoShuffleDue));
    let before = table.idle(81).view();
    assert_eq!((before.phase, before.stock, before.discards), (Phase::Shuffle, 0, 82));
    assert_eq!(table.by(1, "take"), Err(Refusal::ShuffleDue));

    let order = table.game.shuffle_due().unwrap().cards;
    let with_the_top = [order.clone(), vec![before.discard.unwrap()]].concat();
    assert_eq!(table.apply(Step::Shuffle(with_the_top)), Err(Refusal::WrongCards));
    table.apply(Step::Shuffle(order.clone())).unwrap();
    let after = table.view();
    assert_eq!((after.turn, after.stock, after.discards, after.discard), (Some(1), 81, 1, before.discard));
    assert_eq!(table.idle(1).view().discard, Some(order[0]));
}

#[test]
fn no_stock_is_made_for_a_hand_that_is_over() {
    let mut table = Table::new(classic(), &[ALL_SPADES, ""], "");
    table.idle(82).play(&format!("draw; meld run {ALL_SPADES}"));
    table.play(&format!("discard {}", table.hand(0)[0]));
    assert_eq!((table.view().stock, table.view().phase), (0, Phase::GameOver));
}

#[test]
fn a_hand_ends_blocked_after_150_turns_that_leave_the_melds_unchanged() {
    for rules in [twelve_step(), classic()] {
        let mut table = Table::new(rules, &["", ""], "");
        assert_eq!(table.stall(), 150);
        assert_eq!(table.view().result.unwrap().out, None);
        assert!(table.game.events_since(0, None).contains(&Event::HandEnded { out: None }));
    }
}

#[test]
fn a_play_starts_the_150_turns_afresh_unless_it_is_undone() {
    for (plays, turns_left) in [("meld set 9s 9h 9d", 150), ("meld set 9s 9h 9d; undo", 139)] {
        let mut table = Table::new(classic(), &["9s 9h 9d Qd", ""], "");
        assert_eq!(table.idle(10).play(&format!("draw; {plays}; discard Qd")).stall(), turns_left);
    }
}

#[test]
fn players_who_tie_share_a_place() {
    let mut table = Table::new(classic(), &["9s 9h 9d Qd", "", ""], "");
    table.play("draw; meld set 9s 9h 9d; discard Qd").stall();
    assert_eq!(table.game.places(), Some(vec![1, 2, 2]));

    let start = Start { contracts: Vec::new(), scores: vec![5, 9, 5] };
    let mut table = Table::starting(classic(), start, &["", "", ""], "");
    table.stall();
    assert_eq!(table.game.places(), Some(vec![1, 3, 1]));
}

#[test]
fn nobody_moves_once_the_hand_or_the_game_is_over() {
    for (rules, refusal) in [(twelve_step(), Refusal::HandOver), (classic(), Refusal::GameOver)] {
        let mut table = Table::new(rules, &["", ""], "");
        table.stall();
        assert_eq!(table.by(0, "draw"), Err(refusal));
        assert_eq!((table.view().turn, table.view().waiting), (None, vec![]));
    }
}

#[test]
fn a_game_ends_after_hand_1000() {
    let mut table = Table::new(twelve_step(), &["", ""], "");
    while table.stall() > 0 && table.game.phase() == Phase::HandOver {
        table.deal(&["", ""], "");
    }
    assert_eq!((table.view().hand_number, table.game.shuffle_due()), (1000, None));
}

#[test]
fn a_view_has_the_fields_of_the_interface() {
    let mut table = Table::new(classic(), &["6h JK 8h 9h Qd", ALL_SPADES], "Kd");
    table.play("draw; meld run 6h JK 8h 9h; discard Qd; take");
    let seat =
        |cards, down| json!({"cards": cards, "score": 0, "contract": null, "down": down, "place": null});
    let wilds = json!([{"index": 1, "rank": "7", "suit": "h"}]);
    assert_eq!(
        json!(table.game.view(Some(1))),
        json!({
            "phase": "play", "hand_number": 1, "dealer": 1, "turn": 1, "waiting": [1],
            "hand": cards(&format!("Qd {ALL_SPADES}")), "barred": "Qd", "stock": 82, "discard": "Kd", "discards": 1,
            "melds": [{"owner": 0, "kind": "run", "cards": ["6h", "JK", "8h", "9h"], "wilds": wilds}],
            "seats": [seat(9, true), seat(14, false)], "result": null, "can_undo": false,
        })
    );
}
