//! The sums that the engine does for a player.

use rummy_engine::{BadMeld, Refusal};
use serde_json::json;

use super::*;

#[test]
fn a_hand_is_laid_out_for_the_least_deadwood() {
    let table = Table::new(gin(), &["7h 7c 7d 8h 9h Ac 2c 3c Kd 4s", ""], "Qd");
    let melds =
        json!([{"kind": "run", "cards": ["Ac", "2c", "3c"]}, {"kind": "run", "cards": ["7h", "8h", "9h"]}]);
    let layout = json!({"melds": melds, "deadwood": ["4s", "7c", "7d", "Kd"], "points": 28});
    assert_eq!(json!(table.position().layout()), layout);
    assert_eq!(table.position().declarations(), []);
    assert_eq!(Table::new(classic(), &["", ""], "").position().layout(), None);
}

#[test]
fn each_discard_has_its_deadwood_and_either_its_knock_or_the_rule_against_it() {
    let mut table = Table::new(gin(), &[ANN, BEN], "2c");
    table.play("take");
    let declarations = table.position().declarations();
    assert_eq!(declarations.iter().map(|each| each.card.unwrap()).collect::<Vec<_>>(), table.hand(0));
    let of = |name| declarations.iter().find(|each| each.card == Some(card(name))).unwrap();
    let knock = action("knock 7d run Jc Qc Kc, run 3h 4h 5h, set 9c 9d 9s");
    assert_eq!((of("7d").layout.points, &of("7d").action, &of("7d").refusal), (2, &Some(knock), &None));
    assert_eq!(
        (of("2c").layout.points, &of("2c").refusal),
        (7, &Some(Refusal::DiscardBarred { card: card("2c") }))
    );
    assert_eq!(
        (&of("3h").action, &of("3h").refusal),
        (&None, &Some(Refusal::TooMuchDeadwood { deadwood: 18, limit: 10 }))
    );

    assert_eq!(table.choices("7d").plays[0].actions, [of("7d").action.clone().unwrap()]);
    assert_eq!(table.choices("3h").declaration.as_ref(), Some(of("3h")));
    assert_eq!(table.choices("3h").no_meld, of("3h").refusal);
}

#[test]
fn big_gin_comes_last_where_the_table_plays_it() {
    let mut table = Table::new(gin().with(json!({"big_gin": 31})), &[GIN, BEN], "2h");
    table.play("take");
    let last = table.position().declarations().pop().unwrap();
    assert_eq!(last.action, Some(action("knock - run Tc Jc Qc Kc, run 2h 3h 4h 5h, set 9c 9d 9s")));
    assert_eq!(table.choices(&format!("{GIN} 2h")).declaration, Some(last));
}

#[test]
fn any_other_selection_is_read_as_a_meld() {
    let table = Table::new(gin(), &["Qh Kh Ah 2h 3h 9c 9d 9s 5s 7s", ""], "Qd");
    assert_eq!(meld_text(&table.choices("3h Ah 2h").readings[0].meld), "run Ah 2h 3h");
    for (selection, refusal) in [
        ("9c 9d 9s", Refusal::MeldsStayInHand),
        ("Qh Kh Ah", BadMeld::AceOnlyLow.into()),
        ("Kh Ah 2h", BadMeld::AceOnlyLow.into()),
        ("9c 9d 7s", BadMeld::MixedRanks.into()),
        ("5s 7s 9s", BadMeld::OutOfSequence.into()),
        ("5s", Refusal::DrawFirst),
    ] {
        assert_eq!(table.choices(selection).no_meld, Some(refusal), "{selection}");
    }
}
