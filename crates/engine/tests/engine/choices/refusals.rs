//! A selection that cannot be played is told why, in terms of what the player meant.

use rummy_engine::{BadMeld, Refusal, Rules};
use serde_json::json;

use crate::support::*;

fn no_meld(rules: Rules, selection: &str) -> Refusal {
    Table::new(rules, &[selection, ""], "").choices(selection).no_meld.unwrap()
}

#[test]
fn cards_of_a_rank_are_judged_as_a_set() {
    assert_eq!(no_meld(classic(), "7h 7s"), BadMeld::SetTooShort { min: 3 }.into());
    assert_eq!(no_meld(classic(), "7h 7h 7s"), BadMeld::RepeatedSuit.into());
    assert_eq!(no_meld(classic(), "7h 7h JK"), BadMeld::RepeatedSuit.into());
    assert_eq!(no_meld(classic(), "7h 7c 7s 7d JK"), BadMeld::SetTooLong { max: 4 }.into());
    assert_eq!(no_meld(classic(), "7h 7c 8s"), BadMeld::MixedRanks.into());
    assert_eq!(no_meld(twelve_step(), "2s 2h JK"), BadMeld::NoNatural.into());
}

#[test]
fn cards_of_a_suit_are_judged_as_a_run() {
    assert_eq!(no_meld(twelve_step(), "5d 6d 7d"), BadMeld::RunTooShort { min: 4 }.into());
    assert_eq!(no_meld(twelve_step(), "9h 6h JK 2c"), BadMeld::AdjacentWilds.into());
    assert_eq!(no_meld(classic(), "5d 6d 7d 8h"), BadMeld::MixedSuits.into());
    assert_eq!(no_meld(classic(), "5d 6d 8d"), BadMeld::OutOfSequence.into());
    assert_eq!(no_meld(classic(), "5d 5d 6d 7d"), BadMeld::OutOfSequence.into());
    assert_eq!(no_meld(classic(), "2h Kh Ah"), BadMeld::TurnsCorner.into());
    let one_wild = classic().with(json!({"wilds_in_meld": "at_most_one"}));
    assert_eq!(no_meld(one_wild, "5d JK JK 8d"), BadMeld::TooManyWilds { max: 1 }.into());
}

#[test]
fn good_melds_are_judged_by_the_contract() {
    let contract = twelve_step().contract(1).unwrap().clone();
    for selection in ["5s 5h 5d", "5s 5h 5d 9s 9h Kd", "5s 5h 5d 9s Ts Js Qs"] {
        assert_eq!(no_meld(twelve_step(), selection), Refusal::ContractNotMet { contract: contract.clone() });
    }
    let exact = twelve_step().with(json!({"meld_length": "exact"}));
    assert_eq!(no_meld(exact, "5s 5h 5d 9s 9h 9d 9c"), Refusal::ContractNotExact { contract });
}

#[test]
fn a_low_opening_is_told_its_best_total() {
    let rules = classic().with(json!({"first_meld_points": 30}));
    assert_eq!(no_meld(rules, "7h 8h JK"), Refusal::FirstMeldTooLow { needed: 30, points: 24 });
}

#[test]
fn a_player_who_is_not_down_is_told_so_for_every_meld() {
    let mut table = Table::new(twelve_step(), &["5s 5h 5d 9s 9h 9d Ac", "5c"], "");
    table.play("draw; meld set 5s 5h 5d, set 9s 9h 9d; discard Ac; draw");
    assert_eq!(table.choices("5c").misfits, [Some(Refusal::NotDown), Some(Refusal::NotDown)]);
}

#[test]
fn each_meld_says_why_a_card_does_not_fit() {
    let mut table =
        Table::on_contracts(twelve_step(), &[2, 1], &["5s 5h 5d 6h JK 8h JK 5c 7h Qh 2c Ks", ""], "");
    table.play("draw; meld set 5s 5h 5d, run 6h JK 8h JK");
    let misfits = |selection| table.choices(selection).misfits;
    assert_eq!(misfits("5c"), [None, Some(BadMeld::MixedSuits.into())]);
    assert_eq!(misfits("Qh"), [Some(BadMeld::MixedRanks.into()), Some(BadMeld::OutOfSequence.into())]);
    assert_eq!(misfits("7h")[1], Some(Refusal::OwnMeld));
    assert_eq!(table.choices("5c").no_meld, Some(Refusal::NoFurtherMelds));
}

#[test]
fn a_card_that_could_swap_is_told_to_replay_the_wild() {
    let mut table = Table::new(classic(), &["6h JK 8h Ks Kh Kd JK 7h Kc 3s", ""], "");
    table.play("draw; meld run 6h JK 8h");
    assert_eq!(table.choices("7h").misfits, [Some(Refusal::MustReplayWild)]);
    assert_eq!(table.choices("7h 3s").misfits, [Some(Refusal::MustReplayWild)]);
    table.play("meld set Ks Kh Kd JK");
    assert_eq!(table.choices("Kc 3s").misfits[1], Some(Refusal::MustReplayWild));
}

#[test]
fn a_play_of_the_last_cards_is_told_to_keep_a_discard() {
    let mut table = Table::new(classic(), &["As 2s 3s 4s 5s 6s 7s 8s 9s Ts Js Qs Ks", ""], "Qd As");
    table.play("draw; meld run As 2s 3s 4s 5s 6s 7s 8s 9s Ts Js");
    let choices = table.choices("Qs Ks As");
    assert_eq!(choices.no_meld, Some(Refusal::MustKeepDiscard));
    assert_eq!(choices.misfits, [Some(Refusal::MustKeepDiscard)]);
}
