mod brute_force;
mod refusals;

use rummy_engine::{Action, Choices, Refusal};
use serde_json::json;

use crate::support::*;

fn readings(choices: &Choices) -> Vec<String> {
    choices.readings.iter().map(|reading| meld_text(&reading.meld)).collect()
}

fn outcomes(choices: &Choices) -> Vec<String> {
    let outcome = |melds: &[_]| melds.iter().map(meld_text).collect::<Vec<_>>().join(", ");
    choices.plays.iter().map(|play| outcome(&play.outcome)).collect()
}

fn actions(choices: &Choices) -> Vec<Vec<Action>> {
    choices.plays.iter().map(|play| play.actions.clone()).collect()
}

#[test]
fn a_selection_is_one_or_more_cards_that_are_held() {
    let position = Table::new(classic(), &["7h", ""], "").position();
    assert_eq!(position.choices(&[]), Err(Refusal::NoCards));
    assert_eq!(position.choices(&cards("7h 7h")), Err(Refusal::NotInHand { card: card("7h") }));
}

#[test]
fn cards_come_in_any_order() {
    let table = Table::new(classic(), &["6h 7h JK 9h", ""], "");
    assert_eq!(outcomes(&table.choices("9h JK 6h 7h")), ["run 6h 7h JK 9h"]);
}

#[test]
fn wilds_read_as_a_set_and_as_each_window_of_a_run() {
    let table = Table::new(classic(), &["7h JK JK", ""], "");
    let expected = ["set 7h JK JK", "run 7h JK JK", "run JK 7h JK", "run JK JK 7h"];
    assert_eq!(readings(&table.choices("JK 7h JK")), expected);
}

#[test]
fn a_joker_and_a_two_may_trade_places_but_two_twos_are_one_reading() {
    let table = Table::new(twelve_step(), &["5h 7h 9h JK 2c 2d", ""], "");
    assert_eq!(readings(&table.choices("5h 7h 9h JK 2c")), ["run 5h 2c 7h JK 9h", "run 5h JK 7h 2c 9h"]);
    assert_eq!(readings(&table.choices("5h 7h 9h 2d 2c")), ["run 5h 2c 7h 2d 9h"]);
}

#[test]
fn a_lone_ace_takes_either_end_of_the_longest_run() {
    let between = "2s 3s 4s 5s 6s 7s 8s 9s Ts Js Qs Ks";
    let mut table = Table::new(classic(), &[&format!("As {between}"), ""], "Qd JK");
    let choices = table.play("draw").choices(&format!("JK As {between}"));
    assert_eq!(readings(&choices), [format!("run As {between} JK"), format!("run JK {between} As")]);
}

#[test]
fn part_of_a_contract_has_a_reading_with_its_slots_and_no_play() {
    let table = Table::on_contracts(twelve_step(), &[8, 1], &["5s 5h 5d 6d 7d 8d", ""], "");
    assert_eq!(table.choices("5s 5h 5d").readings[0].slots, [0, 1]);
    assert_eq!(table.choices("5d 6d 7d 8d").readings[0].slots, [2]);
    assert_eq!(table.choices("5s 5h 5d").plays, []);
}

#[test]
fn a_whole_contract_is_selected_in_one_go() {
    let table = Table::on_contracts(twelve_step(), &[2, 1], &["5s 5h 5d 6d 7d 8d JK", ""], "");
    assert_eq!(
        outcomes(&table.choices("8d 5s JK 7d 5h 6d 5d")),
        ["set 5d 5h 5s, run 6d 7d 8d JK", "set 5d 5h 5s, run JK 6d 7d 8d", "run 5d 6d 7d 8d, set 5h 5s JK"]
    );
}

#[test]
fn an_opening_total_may_take_several_melds() {
    let rules = classic().with(json!({"first_meld_points": 30}));
    let table = Table::new(rules, &["4s 4h 4d 5c 6c 7c", ""], "");
    assert_eq!(outcomes(&table.choices("4s 5c 4h 6c 4d 7c")), ["set 4d 4h 4s, run 5c 6c 7c"]);
}

#[test]
fn cards_go_on_both_ends_of_a_run_in_an_order_that_is_legal() {
    let rules = classic().with(json!({"wilds_in_meld": "at_most_half"}));
    let mut table = Table::new(rules, &["JK 6h JK 8h JK 9h", ""], "");
    table.play("draw; meld run JK 6h JK 8h");
    assert!(
        actions(&table.choices("JK 9h")).contains(&vec![action("lay 0 high 9h"), action("lay 0 low JK")])
    );
}

#[test]
fn a_swap_names_the_wild_that_it_takes() {
    let rules = twelve_step().with(json!({"swap_takes": "any_wild"}));
    let mut table = Table::new(rules, &["5s JK 2c 9s 9h 9d", "Ks Kh Kd Qs Qh Qd 5d"], "");
    table.play("draw; meld set 5s JK 2c, set 9s 9h 9d; discard Ac; draw; meld set Ks Kh Kd, set Qs Qh Qd");
    let expected = ["lay 0 5d", "swap 0 5d", "swap 0 5d for 2c"].map(|line| vec![action(line)]);
    assert_eq!(actions(&table.choices("5d")), expected);
}

#[test]
fn a_swap_replays_the_wild_with_the_rest_of_the_selection() {
    let mut table = Table::new(classic(), &["6h JK 8h Ks Kh Kd 7h 3s 3d", ""], "");
    table.play("draw; meld run 6h JK 8h, set Ks Kh Kd");
    assert_eq!(actions(&table.choices("7h")), [[action("swap 0 7h then lay 1 JK")]]);
    assert_eq!(actions(&table.choices("3s 7h 3d")), [[action("swap 0 7h then meld set 3d 3s JK")]]);
    assert_eq!(outcomes(&table.choices("3s 7h 3d")), ["run 6h 7h 8h, set 3d 3s JK"]);
}
