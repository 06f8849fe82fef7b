use rummy_engine::{BadMeld, Card, Meld, MeldKind, NewMeld};
use serde_json::json;

use crate::support::*;

#[test]
fn every_card_has_one_two_letter_name() {
    assert_eq!(cards(&text(&Card::all().collect::<Vec<_>>())), Card::all().collect::<Vec<_>>());
    assert_eq!(Card::all().count(), 53);
    for name in ["", "A", "10h", "as", "AS", "jk", "1s", " As", "Asx", "A♠", "c2"] {
        assert!(name.parse::<Card>().is_err(), "{name}");
    }
}

#[test]
fn a_meld_holds_at_least_one_natural() {
    assert_eq!(twelve_step().set("9c JK 2h"), Ok(()));
    assert_eq!(twelve_step().set("2s 2h JK"), Err(BadMeld::NoNatural));
    assert_eq!(twelve_step().run("2h JK 2c JK"), Err(BadMeld::NoNatural));
    assert_eq!(classic().set("JK JK JK"), Err(BadMeld::NoNatural));
    assert_eq!(classic().run("JK JK JK"), Err(BadMeld::NoNatural));
}

#[test]
fn a_set_is_three_or_more_of_a_rank() {
    assert_eq!(twelve_step().set("5s 5h JK 2d"), Ok(()));
    assert_eq!(classic().set("7h 7c 7s"), Ok(()));
    for rules in [twelve_step(), classic()] {
        assert_eq!(rules.set("5s 5h"), Err(BadMeld::SetTooShort { min: 3 }));
        assert_eq!(rules.set("5s 5h 6d"), Err(BadMeld::MixedRanks));
    }
}

#[test]
fn a_run_is_one_suit_in_sequence_from_low_to_high() {
    for rules in [twelve_step(), classic()] {
        assert_eq!(rules.run("5d 6d 7d 8d"), Ok(()));
        assert_eq!(rules.run("9c Tc JK Qc"), Ok(()));
        assert_eq!(rules.run("5d 6d 7h 8d"), Err(BadMeld::MixedSuits));
        assert_eq!(rules.run("5d 6d 7d 9d"), Err(BadMeld::OutOfSequence));
        assert_eq!(rules.run("8d 7d 6d 5d"), Err(BadMeld::OutOfSequence));
    }
}

#[test]
fn an_ace_is_low_or_high() {
    assert_eq!(twelve_step().run("As 2s 3s 4s"), Ok(()));
    assert_eq!(twelve_step().run("Js Qs Ks As"), Ok(()));
    assert_eq!(classic().run("JK JK Ah"), Ok(()));
}

#[test]
fn a_run_never_turns_the_corner() {
    assert_eq!(twelve_step().run("Qd Kd Ad 2d"), Err(BadMeld::TurnsCorner));
    assert_eq!(twelve_step().run("2d Qd Kd Ad"), Ok(()));
    for run in ["Kh Ah 2h", "JK Ah 2h", "JK JK 2h", "JK JK JK 2h", "Kh JK JK"] {
        assert_eq!(classic().run(run), Err(BadMeld::TurnsCorner), "{run}");
    }
}

#[test]
fn the_longest_run_is_from_ace_to_ace() {
    let longest = "As 2s 3s 4s 5s 6s 7s 8s 9s Ts Js Qs Ks As";
    assert_eq!(classic().run(longest), Ok(()));
    assert_eq!(classic().run(&format!("{longest} JK")), Err(BadMeld::TurnsCorner));
}

#[test]
fn each_wild_in_a_run_stands_for_one_card() {
    let wilds = |rules, names| {
        let run = Meld::new(&rules, 0, &NewMeld { kind: MeldKind::Run, cards: cards(names) });
        json!(run.unwrap().view(&rules).wilds)
    };
    assert_eq!(wilds(twelve_step(), "6h 2c 8h 9h"), json!([{"index": 1, "rank": "7", "suit": "h"}]));
    assert_eq!(
        wilds(classic(), "JK JK Ah"),
        json!([{"index": 0, "rank": "Q", "suit": "h"}, {"index": 1, "rank": "K", "suit": "h"}])
    );
}

#[test]
fn in_twelve_step_a_set_may_repeat_suits_and_its_wilds_may_touch() {
    assert_eq!(twelve_step().set("7h 7h 7s 7s 7d JK JK 2c"), Ok(()));
}

#[test]
fn in_twelve_step_a_run_is_four_or_more() {
    assert_eq!(twelve_step().run("5d 6d 7d"), Err(BadMeld::RunTooShort { min: 4 }));
}

#[test]
fn in_twelve_step_wilds_may_not_touch_in_a_run() {
    assert_eq!(twelve_step().run("6h JK 2c 9h"), Err(BadMeld::AdjacentWilds));
}

#[test]
fn in_twelve_step_a_two_is_wild_even_in_its_own_place() {
    assert_eq!(twelve_step().run("Ah 2h JK 4h"), Err(BadMeld::AdjacentWilds));
    assert_eq!(twelve_step().set("2s 2h 2d"), Err(BadMeld::NoNatural));
}

#[test]
fn in_classic_a_set_is_at_most_four_of_different_suits() {
    assert_eq!(classic().set("7h 7c 7s 7d"), Ok(()));
    assert_eq!(classic().set("7h 7h 7s"), Err(BadMeld::RepeatedSuit));
    assert_eq!(classic().set("7h 7c 7s 7d JK"), Err(BadMeld::SetTooLong { max: 4 }));
}

#[test]
fn in_classic_a_run_is_three_or_more() {
    assert_eq!(classic().run("5d 6d 7d"), Ok(()));
    assert_eq!(classic().run("5d 6d"), Err(BadMeld::RunTooShort { min: 3 }));
}

#[test]
fn in_classic_only_jokers_are_wild_and_they_may_touch() {
    assert_eq!(classic().run("6h JK JK 9h"), Ok(()));
    assert_eq!(classic().run("6h 2h 8h"), Err(BadMeld::OutOfSequence));
    assert_eq!(classic().set("2s 2h 2d"), Ok(()));
}
