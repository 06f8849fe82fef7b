use rummy_engine::{BadMeld, Card, Phase, Refusal, Start};
use serde_json::json;

use crate::{support::*, turns::ALL_SPADES};

/// Contract 1 and the rest of a hand that goes out with it.
pub(crate) const TWO_LONG_SETS: &str = "Ks Ks Kh Kh Kd Kd Kc Qs Qs Qh Qh Qd Qd";
pub(crate) const GO_OUT: &str = "draw; meld set Ks Ks Kh Kh Kd Kd Kc, set Qs Qs Qh Qh Qd Qd; discard 3c";

#[test]
fn the_pack_grows_with_the_players_and_has_two_jokers_a_deck() {
    let copies = |seats, name| twelve_step().pack(seats).iter().filter(|&&other| other == card(name)).count();
    assert_eq!(twelve_step().seats(), 2..=9);
    assert_eq!((2..=9).map(|seats| copies(seats, "As")).collect::<Vec<_>>(), [2, 2, 2, 2, 3, 3, 4, 4]);
    assert_eq!([2, 6, 9].map(|seats| copies(seats, "JK")), [4, 6, 8]);
}

#[test]
fn the_twelve_contracts() {
    assert_eq!(
        crate::presets::contracts(&twelve_step()),
        "S3 S3; S3 R4; S4 S4; R4 R4; S3 S3 S3; S4 R4; S3 R7; S3 S3 R4; S5 S5; R5 R5; S8; R10"
    );
}

#[test]
fn going_down_is_the_whole_contract_in_one_play_in_any_order() {
    let mut table = Table::on_contracts(twelve_step(), &[2, 1], &["5s 5h 5d 6h 7h 8h 9h Ks Kh Kd", ""], "");
    let not_met = Err(Refusal::ContractNotMet { contract: twelve_step().contract(2).unwrap().clone() });
    assert_eq!(table.play("draw").would("meld set 5s 5h 5d"), not_met);
    assert_eq!(table.would("meld set 5s 5h 5d, set Ks Kh Kd"), not_met);
    assert_eq!(table.would("meld set 5s 5h 5d, run 6h 7h 8h 9h, set Ks Kh Kd"), not_met);
    assert_eq!(table.would("meld set 5s 5h 5d, run 6h 7h 8h 9h"), Ok(()));
    assert!(table.play("meld run 6h 7h 8h 9h, set 5s 5h 5d").view().seats[0].down);
}

#[test]
fn a_meld_may_be_longer_than_the_contract_asks_but_not_shorter() {
    let mut table = Table::on_contracts(twelve_step(), &[3, 1], &["5s 5h 5d 5c 5c Ks Kh Kd Kc", ""], "");
    assert_eq!(table.play("draw").would("meld set 5s 5h 5d 5c 5c, set Ks Kh Kd Kc"), Ok(()));
    let short = table.would("meld set 5s 5h 5d 5c 5c, set Ks Kh Kd");
    assert!(matches!(short, Err(Refusal::ContractNotMet { .. })));
}

#[test]
fn two_sets_may_share_a_rank_and_two_runs_a_suit() {
    let hands = ["5s 5s 5h 5d 5c 5c Qd", "3h 4h 5h 6h 7h 8h 9h Th"];
    let mut table = Table::on_contracts(twelve_step(), &[1, 4], &hands, "");
    table.play(
        "draw; meld set 5s 5s 5h, set 5d 5c 5c; discard Qd; draw; meld run 3h 4h 5h 6h, run 7h 8h 9h Th",
    );
    assert_eq!(table.melds().len(), 4);
}

/// Seat 0 is down, and seat 1 has drawn and holds contract 1 beside these cards.
pub(crate) fn facing_melds(rules: rummy_engine::Rules, extra: &str) -> Table {
    let hands = ["5s JK 2c Ah JK 3h 4h 2d 6h Tc", &format!("Ks Kh Kd Qs Qh Qd {extra}")];
    let mut table = Table::on_contracts(rules, &[2, 1], &hands, "");
    table.play("draw; meld set 5s JK 2c, run Ah JK 3h 4h 2d 6h; discard Tc; draw");
    table
}
pub(crate) const GO_DOWN: &str = "meld set Ks Kh Kd, set Qs Qh Qd";

#[test]
fn only_a_player_who_is_down_lays_off_or_swaps_and_may_at_once() {
    let mut table = facing_melds(twelve_step(), "5d");
    let tries = |table: &Table| [table.would("lay 0 5d"), table.would("swap 0 5d")];
    assert_eq!(tries(&table), [Err(Refusal::NotDown), Err(Refusal::NotDown)]);
    assert_eq!(tries(table.play(GO_DOWN)), [Ok(()), Ok(())]);
    assert_eq!(tries(table.play("undo")), [Err(Refusal::NotDown), Err(Refusal::NotDown)]);
}

#[test]
fn a_player_who_is_down_lays_no_further_melds() {
    let mut table = facing_melds(twelve_step(), "9s 9h 9d");
    assert_eq!(table.play(GO_DOWN).would("meld set 9s 9h 9d"), Err(Refusal::NoFurtherMelds));
}

#[test]
fn a_swapped_joker_goes_to_the_hand() {
    let mut table = facing_melds(twelve_step(), "5d");
    assert_eq!(table.play(GO_DOWN).would("swap 0 5d then lay 2 JK"), Err(Refusal::WildGoesToHand));
    assert!(table.play("swap 0 5d").holds(1, "JK"));
    assert_eq!(table.melds()[0], "set 5s 5d 2c");
}

#[test]
fn a_swap_never_takes_a_two() {
    let mut table = facing_melds(twelve_step(), "5h");
    assert_eq!(table.play(GO_DOWN).would("swap 1 5h"), Err(Refusal::NothingToSwap { card: card("5h") }));
    assert_eq!(table.would("swap 1 5h for 2d"), Err(Refusal::OnlyJokersSwap));
}

#[test]
fn a_swap_is_from_another_players_meld() {
    let mut table = facing_melds(twelve_step(), "JK");
    assert_eq!(table.play("meld set Ks Kh JK, set Qs Qh Qd").would("swap 2 Kd"), Err(Refusal::OwnMeld));
}

#[test]
fn a_joker_that_stands_for_a_two_is_replaced_by_that_suits_two() {
    let mut table = facing_melds(twelve_step(), "2h 2s");
    assert_eq!(table.play(GO_DOWN).would("swap 1 2s"), Err(Refusal::NothingToSwap { card: card("2s") }));
    assert_eq!(table.would("swap 0 2s"), Err(Refusal::NothingToSwap { card: card("2s") }));
    assert_eq!(table.play("swap 1 2h").melds()[1], "run Ah 2h 3h 4h 2d 6h");
}

#[test]
fn a_lay_off_may_not_put_wilds_side_by_side() {
    let mut table = facing_melds(twelve_step(), "JK 2s");
    assert_eq!(
        table.play(GO_DOWN).play("lay 1 high JK").would("lay 1 high 2s"),
        Err(BadMeld::AdjacentWilds.into())
    );
}

#[test]
fn the_card_just_taken_may_be_discarded() {
    assert_eq!(Table::new(twelve_step(), &["", ""], "Qd").play("take").would("discard Qd"), Ok(()));
}

/// Two sets of 8 use every 5 and every 9, and then every wild is laid off. Seat 1 is yet to lay the last.
pub(crate) fn with_one_card_left_that_fits(options: serde_json::Value) -> Table {
    let rules = twelve_step().with(json!({"jokers_per_deck": 0})).with(options);
    let hands = ["5s 5s 5h 5h 5d 5d 5c 5c 2s 2s 2h 2h Kd", "9s 9s 9h 9h 9d 9d 9c 9c 2d 2d 2c 2c Kc"];
    let mut table = Table::on_contracts(rules, &[11, 11], &hands, "Qd Qh Qs");
    table.play("draw; meld set 5s 5s 5h 5h 5d 5d 5c 5c 2s 2s 2h 2h; discard Kd");
    table.play("draw; meld set 9s 9s 9h 9h 9d 9d 9c 9c 2d 2d 2c");
    table
}

#[test]
fn a_hand_ends_blocked_when_all_are_down_and_no_card_fits_any_meld() {
    assert_eq!(with_one_card_left_that_fits(json!({})).play("discard 2c").view().phase, Phase::Draw);

    let mut table = with_one_card_left_that_fits(json!({}));
    assert_eq!(table.play("lay 0 2c").view().phase, Phase::Play);
    assert_eq!(table.play("discard Kc").view().result.unwrap().out, None);
    assert_eq!((table.points(), table.contracts()), (vec![10, 10], vec![12, 12]));
}

#[test]
fn a_hand_goes_on_while_a_joker_could_be_swapped() {
    for (swaps, phase) in [("jokers", Phase::Draw), ("nothing", Phase::HandOver)] {
        let rules = twelve_step().with(json!({"swap_takes": swaps, "contracts": [{"runs": [13], "hand_size": 15}, {"sets": [3], "hand_size": 15}]}));
        let runs = ["As JK 3s 4s 5s 6s 7s 8s 9s Ts Js Qs Ks As", "Ah 2h 3h 4h 5h 6h 7h 8h 9h Th Jh Qh Kh Ah"];
        let mut table = Table::new(rules, &runs, "Qd Qc Qc");
        table
            .play(&format!("draw; meld run {}; discard Qc; draw; meld run {}; discard Qc", runs[0], runs[1]));
        assert_eq!(table.view().phase, phase);
    }
}

#[test]
fn what_cards_cost() {
    let value = |card: Card| twelve_step().value(card);
    assert_eq!(
        cards(ALL_SPADES).into_iter().map(value).collect::<Vec<_>>(),
        [20, 5, 5, 5, 5, 5, 5, 5, 5, 5, 10, 10, 10]
    );
    assert_eq!(value(Card::JOKER), 50);
}

#[test]
fn those_who_are_down_move_on_and_the_others_repeat() {
    let hands = ["5s 5h 5d 9s 9h 9d Tc", TWO_LONG_SETS, "JK As 2s 3s 4s 5s 6s 7s 8s 9s Ts Js Jh"];
    let mut table = Table::new(twelve_step(), &hands, "Jd Jc 3c");
    table.play("draw; meld set 5s 5h 5d, set 9s 9h 9d; discard Tc").play(GO_OUT);
    assert_eq!((table.contracts(), &table.scores()[1..]), (vec![2, 2, 1], &[0, 135][..]));
    assert_eq!((table.view().phase, table.view().seats[0].down), (Phase::HandOver, true));
    table.deal(&["", "", ""], "");
    assert_eq!((table.view().result, table.view().seats[0].down, table.melds().len()), (None, false, 0));
}

#[test]
fn the_game_ends_after_the_hand_in_which_anyone_lays_contract_12() {
    let run = "3h 4h 5h 6h 7h 8h 9h Th Jh JK";
    let mut table =
        Table::on_contracts(twelve_step(), &[12, 1], &[&format!("{run} Tc"), TWO_LONG_SETS], "Jd Jc 3c");
    assert_eq!(table.play(&format!("draw; meld run {run}; discard Tc")).game.places(), None);
    table.play(GO_OUT);
    assert_eq!((table.view().phase, table.contracts()), (Phase::GameOver, vec![13, 2]));
    assert_eq!(table.game.places(), Some(vec![1, 2]));
}

#[test]
fn places_go_by_contracts_completed_then_by_lowest_total() {
    let run = "3h 4h 5h 6h 7h 8h 9h Th Jh Qh";
    let start = Start { contracts: vec![12, 12, 12, 11], scores: vec![900, 500, 100, 0] };
    let mut table = Table::starting(twelve_step(), start, &[run, run, "", ""], "Jd Tc Tc");
    table.play(&format!("draw; meld run {run}; discard Tc; draw; meld run {run}; discard Tc")).stall();
    assert_eq!(table.game.places(), Some(vec![2, 1, 3, 4]));
}

#[test]
fn the_worked_hand() {
    let james = "Ac Ad JK Js Qs Ks As 7c 7s 5c 5c 7c 9d";
    let paul = "5s 5h 5d 8s 9s Ts Jh Qd 7d 7h 6c Ah 4d";
    let mut table = Table::on_contracts(twelve_step(), &[2, 1], &[james, paul], "Kd Ad 2d 3c");
    table.play("draw; meld set Ac Ad JK, run Js Qs Ks As; discard 9d");
    table.play("draw; meld set 5s 5h 5d, set 7d 7h 2d; lay 0 Ah; lay 1 low 8s 9s Ts; discard Qd");
    table.play("draw; lay 0 Ad; lay 2 5c 5c; lay 3 7c 7c 7s; discard 3c");
    let lines = json!([{"seat": 1, "code": "cards_left", "count": 3, "points": 20}]);
    assert_eq!(
        json!(table.view().result),
        json!({"out": 0, "points": [0, 20], "left": [[], ["6c", "4d", "Jh"]], "winner": 0, "lines": lines})
    );
    assert_eq!(table.contracts(), [3, 2]);
}
