//! The deal, melds and turns.

use rummy_engine::{BadMeld, BadRules, Card, Due, Game, Phase, Refusal, Start, Step};
use serde_json::json;

use super::*;

#[test]
fn two_play_with_one_deck_and_no_jokers() {
    assert_eq!(gin().pack(2), Card::all().take(52).collect::<Vec<_>>());
    for seats in [1, 3] {
        assert_eq!(gin().check_table(seats, &Start::default()), Err(BadRules::SeatCount { min: 2, max: 2 }));
    }
}

#[test]
fn each_gets_ten_one_at_a_time_from_the_non_dealer_and_the_next_is_the_upcard() {
    let mut game = Game::new(gin(), 2, 0, &Start::default()).unwrap();
    game.apply(&Step::Shuffle(gin().pack(2))).unwrap();
    let hands = game.open_hands();
    assert_eq!(
        [text(&hands[1]), text(&hands[0])],
        ["Ac 3c 5c 7c 9c Jc Kc 2d 4d 6d", "2c 4c 6c 8c Tc Qc Ad 3d 5d 7d"]
    );
    let view = game.public_view();
    assert_eq!((view.discard, view.upcard, view.stock), (Some(card("8d")), Some(card("8d")), 31));
    assert_eq!((view.phase, game.due()), (Phase::Offer, Due::Turn(1)));
}

#[test]
fn taking_the_upcard_is_the_draw_of_that_turn() {
    let mut table = Table::new(gin(), &[ANN, BEN], "Qd");
    table.play("take");
    assert_eq!((table.view().phase, table.game.turn(), table.holds(0, "Qd")), (Phase::Play, Some(0), true));
    table.play("discard 7d");
    assert_eq!((table.view().phase, table.game.turn()), (Phase::Draw, Some(1)));
}

#[test]
fn after_a_pass_the_dealer_has_the_same_choice() {
    let mut table = Table::new(gin(), &[ANN, BEN], "Qd");
    assert_eq!(table.by(1, "take"), Err(Refusal::NotYourTurn));
    table.play("pass");
    assert_eq!((table.view().phase, table.game.turn()), (Phase::Offer, Some(1)));
    table.play("take; discard 8c");
    assert_eq!((table.game.turn(), table.would("take")), (Some(0), Ok(())));
}

#[test]
fn the_offer_takes_no_other_answer() {
    let table = Table::new(gin(), &[ANN, BEN], "Qd");
    for line in ["draw", "buy", "discard 7d", &format!("knock 7d {ANNS_MELDS}")] {
        assert_eq!(table.would(line), Err(Refusal::TakeOrPass));
    }
}

#[test]
fn after_two_passes_the_non_dealer_must_draw_from_the_stock() {
    let mut table = Table::new(gin(), &[ANN, BEN], "Qd Kd");
    table.play("pass; pass");
    assert_eq!(
        (table.view().phase, table.game.turn(), table.view().stock_only),
        (Phase::Draw, Some(0), Some(true))
    );
    assert_eq!(
        [table.would("take"), table.would("pass")],
        [Err(Refusal::StockOnly), Err(Refusal::DrawFirst)]
    );
    table.play("draw; discard Kd");
    assert_eq!((table.view().stock_only, table.would("take")), (Some(false), Ok(())));
}

#[test]
fn the_meld_examples() {
    let rules = gin();
    assert_eq!([rules.set("8c 8d 8s"), rules.set("8c 8d 8h 8s")], [Ok(()), Ok(())]);
    assert_eq!([rules.run("Ad 2d 3d"), rules.run("9s Ts Js Qs Ks")], [Ok(()), Ok(())]);
    assert_eq!(
        [rules.run("Qh Kh Ah"), rules.run("Kh Ah 2h")],
        [Err(BadMeld::AceOnlyLow), Err(BadMeld::AceOnlyLow)]
    );
    assert_eq!(rules.run("4c 5c 6d"), Err(BadMeld::MixedSuits));
}

#[test]
fn a_meld_has_three_cards_and_nothing_is_wild() {
    let rules = gin();
    assert_eq!(rules.set("8c 8d"), Err(BadMeld::SetTooShort { min: 3 }));
    assert_eq!(rules.run("8c 9c"), Err(BadMeld::RunTooShort { min: 3 }));
    assert_eq!(rules.run("5c 4c 3c"), Err(BadMeld::OutOfSequence));
    assert_eq!(
        [rules.set("8c 8d 2d"), rules.set("8c 8d JK")],
        [Err(BadMeld::MixedRanks), Err(BadMeld::MixedRanks)]
    );
}

#[test]
fn an_ace_counts_1_and_a_court_10() {
    assert_eq!(
        cards("Ac 2c 9c Tc Jc Qc Kc").into_iter().map(|card| gin().value(card)).collect::<Vec<_>>(),
        [1, 2, 9, 10, 10, 10, 10]
    );
}

#[test]
fn no_card_serves_in_two_melds() {
    let table =
        drawn(gin(), ["3h 4h 5h 5c 5d Jc Qc Kc Ac Ad", BEN_UNDERCUTS.replace("Ac", "8c").as_str()], "Qd");
    let refusal = table.would("knock Kd run 3h 4h 5h, set 5h 5c 5d, run Jc Qc Kc");
    assert_eq!(refusal, Err(Refusal::NotInHand { card: card("5h") }));
}

#[test]
fn nothing_is_melded_before_a_knock_so_there_is_nothing_to_undo() {
    let table = drawn(gin(), [ANN, BEN], "Qd");
    assert_eq!(table.would("meld run 3h 4h 5h"), Err(Refusal::MeldsStayInHand));
    assert_eq!(table.would("lay 0 high 7d"), Err(Refusal::MeldsStayInHand));
    assert_eq!(table.position().after(&action("meld run 3h 4h 5h")), Err(Refusal::MeldsStayInHand));
    assert_eq!((table.would("undo"), table.view().can_undo), (Err(Refusal::UndoOff), false));
    assert_eq!(table.would("draw"), Err(Refusal::AlreadyDrawn));
}

#[test]
fn a_card_taken_from_the_pile_may_not_be_discarded_in_that_turn_even_to_knock() {
    let mut table = Table::new(gin(), &[ANN, BEN], "Qd Kd");
    table.play("take");
    let barred = Err(Refusal::DiscardBarred { card: card("Qd") });
    assert_eq!(
        [table.would("discard Qd"), table.would(&format!("knock Qd {ANNS_MELDS}"))],
        [barred.clone(), barred]
    );
    table.play("discard 7d; idle; draw");
    assert_eq!(table.would("discard Qd"), Ok(()));
}

#[test]
fn a_knock_allows_10_in_deadwood_and_no_more() {
    let knock = |spare: &str| {
        drawn(gin(), [&ANN.replace("7d", spare), BEN], "Qd").would(&format!("knock Kd {ANNS_MELDS}"))
    };
    assert_eq!(knock("Ks"), Ok(()));
    let table = drawn(gin(), ["3h 4h 5h 9c 9d 9s Ad 2c 3c 5s", BEN], "Qd");
    let refusal = table.would("knock Kd run 3h 4h 5h, set 9c 9d 9s");
    assert_eq!(refusal, Err(Refusal::TooMuchDeadwood { deadwood: 11, limit: 10 }));
}

#[test]
fn what_the_knocker_does_not_show_in_a_meld_is_deadwood() {
    let table = knocked(gin(), [GIN, BEN], ANNS_MELDS);
    assert_eq!((ending(&table), table.view().result.unwrap().deadwood), (Ending::Knock, Some(vec![10, 13])));
}

#[test]
fn nobody_is_forced_to_knock() {
    let mut table = drawn(gin(), [GIN, BEN], "Qd");
    table.play("discard Kd");
    assert_eq!(table.game.turn(), Some(1));
}

#[test]
fn the_defenders_meld_is_broken_up_only_where_that_pays() {
    let left = |knocker, melds, defender| text(&knocked(gin(), [knocker, defender], melds).hand(1));
    let (knocker, melds) = ("4c 5c 6c 4h 5h 6h Tc Th Ts Ad", "run 4c 5c 6c, run 4h 5h 6h, set Tc Th Ts");
    // Two of the 7s open the way for the 8s, and the third costs less than those.
    assert_eq!(left(knocker, melds, "7c 7h 7s 8c 8h 9d Td Jd As 2s"), "As 2s 7s");
    assert_eq!(left(knocker, melds, "7c 7h 7s 7d 8c 9d Td Jd As 2s"), "As 2s");
    assert_eq!(left(knocker, melds, "3c 3d 3s 2c Ac 9d Td Jd Ks Js"), "Ac 2c Js Ks");
}

#[test]
fn a_lay_off_is_a_fourth_card_or_any_number_at_either_end_of_a_run() {
    let table = knocked(gin(), [ANN, "Ah 2h 6h 7h 9h Tc Ks Qs 5s 5d"], ANNS_MELDS);
    assert_eq!(table.melds(), ["run Ah 2h 3h 4h 5h 6h 7h", "set 9c 9d 9s 9h", "run Tc Jc Qc Kc"]);
}

#[test]
fn nothing_goes_on_the_knockers_deadwood_and_the_knocker_lays_nothing_off() {
    let table = knocked(gin(), [ANN, "7c 7s 4d 5d 6d Ks Qs Ac 2s 8s"], ANNS_MELDS);
    assert_eq!(table.view().result.unwrap().left, [cards("7d"), cards("Ac 7c 2s 7s 8s Qs Ks")]);
}

#[test]
fn nothing_is_laid_off_against_gin() {
    let result = knocked(gin(), [GIN, BEN], GIN_MELDS).view().result.unwrap();
    assert_eq!((result.laid_off, result.deadwood), (Some(vec![]), Some(vec![0, 35])));
}

#[test]
fn a_discard_that_leaves_two_cards_in_the_stock_voids_the_hand_but_a_knock_does_not() {
    let mut table = Table::new(gin(), &[ANN, BEN], "Qd");
    table.play("pass; pass").idle(28).play("draw");
    assert_eq!((table.view().stock, table.game.turn()), (2, Some(0)));
    let drawn = table.hand(0).into_iter().find(|card| !cards(ANN).contains(card)).unwrap();
    assert_eq!(ending(table.clone().play(&format!("knock {drawn} {ANNS_MELDS}"))), Ending::Knock);
    table.play(&format!("discard {drawn}"));
    let result = table.view().result.unwrap();
    assert_eq!((result.ending, result.out, result.points), (Some(Ending::Void), None, vec![0, 0]));
    assert_eq!(
        (result.left, table.view().discard),
        (vec![sorted(cards(ANN)), sorted(cards(BEN))], Some(drawn))
    );
}

#[test]
fn the_150th_discard_voids_the_hand() {
    let mut table = Table::new(gin(), &[ANN, BEN], "Qd");
    for _ in 0..150 {
        table.play("take");
        let discard = table.game.fallback(table.game.turn().unwrap()).unwrap();
        table.apply(Step::by_player(table.game.turn().unwrap(), discard)).unwrap();
    }
    assert_eq!((ending(&table), table.view().stock), (Ending::Void, 31));
}

#[test]
fn the_clock_passes_draws_from_the_stock_and_discards_but_never_knocks() {
    let mut table = Table::new(gin(), &[GIN, BEN], "Qd Kd");
    for (seat, line) in [(0, "pass"), (1, "pass"), (0, "draw"), (0, "discard Kd")] {
        assert_eq!(table.game.fallback(seat), Some(action(line)));
        table.play(line);
    }
}

#[test]
fn the_other_games_have_no_knock() {
    let mut table = Table::new(classic(), &[ANN, ""], "Qd Kd");
    table.play("draw");
    assert_eq!(
        json!(table.would(&format!("knock Kd {ANNS_MELDS}")).unwrap_err()),
        json!({"code": "no_declaring"})
    );
}
