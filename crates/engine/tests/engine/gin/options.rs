//! House rules and presets. Those that bear on the end of the game are in `scoring`.

use rummy_engine::{BadRules, FinalDiscard, Preset, Refusal, RuleOptions, Start};
use serde_json::{Value, json};

use super::*;

fn check(mut options: Value) -> Result<(), BadRules> {
    options["game"] = json!("gin");
    Rules::try_from(serde_json::from_value::<RuleOptions>(options).unwrap()).map(drop)
}

fn limit(options: Value, upcard: &str) -> u32 {
    Table::new(gin().with(options), &["", ""], upcard).view().knock_limit.unwrap()
}

#[test]
fn the_defaults() {
    let defaults = json!({
        "game": "gin", "revision": 1, "length": {"points": 100}, "knock_limit": 10, "ace_upcard": "gin_only",
        "spade_doubles": "off", "gin_bonus": 25, "undercut_bonus": 25, "big_gin": "off", "box_bonus": 25,
        "shutout": "bonus", "next_dealer": "winner",
    });
    assert_eq!(json!(gin()), defaults);
    assert!(gin().highest_wins());
}

#[test]
fn the_presets_follow_those_released_before() {
    let presets: Vec<_> =
        Preset::all().into_iter().skip(5).take(3).map(|preset| (preset.id, preset.rules)).collect();
    let oklahoma =
        gin().with(json!({"knock_limit": "upcard", "spade_doubles": "on", "length": {"points": 150}}));
    let classic = gin().with(json!({"gin_bonus": 20, "undercut_bonus": 10, "box_bonus": 20}));
    assert_eq!(presets, [("gin", gin()), ("oklahoma_gin", oklahoma), ("classic_gin", classic)]);
}

#[test]
fn a_lower_limit_refuses_the_knock_and_0_allows_only_gin() {
    let knock = |limit: u32, hand, melds: &str| {
        drawn(gin().with(json!({"knock_limit": limit})), [hand, BEN], "Qd")
            .would(&format!("knock Kd {melds}"))
    };
    assert_eq!(knock(7, ANN, ANNS_MELDS), Ok(()));
    assert_eq!(knock(6, ANN, ANNS_MELDS), Err(Refusal::TooMuchDeadwood { deadwood: 7, limit: 6 }));
    assert_eq!(knock(0, GIN, GIN_MELDS), Ok(()));
}

#[test]
fn the_upcard_may_set_the_limit_for_the_whole_hand() {
    assert_eq!(
        ["Ks", "6d", "2c", "Ah"].map(|upcard| limit(json!({"knock_limit": "upcard"}), upcard)),
        [10, 6, 2, 0]
    );
    let mut table = drawn(gin().with(json!({"knock_limit": "upcard"})), [ANN, BEN], "6d");
    table.play("discard 7d; draw; discard 8c; take");
    let refusal = table.would(&format!("knock Kd {ANNS_MELDS}"));
    assert_eq!(refusal, Err(Refusal::TooMuchDeadwood { deadwood: 8, limit: 6 }));
}

#[test]
fn an_ace_may_set_a_limit_of_1_and_sets_none_under_a_fixed_limit() {
    assert_eq!(limit(json!({"knock_limit": "upcard", "ace_upcard": "one"}), "Ah"), 1);
    assert_eq!(limit(json!({}), "Ah"), 10);
}

#[test]
fn a_spade_upcard_may_double_the_points_with_their_bonus() {
    let points = |switch: &str, upcard| {
        let mut table = drawn(gin().with(json!({"spade_doubles": switch})), [ANN, BEN_UNDERCUTS], upcard);
        (table.view().doubled.unwrap(), table.play(&format!("knock Kd {ANNS_MELDS}")).points()[1])
    };
    assert_eq!(
        [points("on", "Qs"), points("on", "Qd"), points("off", "Qs")],
        [(true, 62), (false, 31), (false, 31)]
    );
}

#[test]
fn the_bonuses_can_be_set() {
    let rules = || gin().with(json!({"gin_bonus": 20, "undercut_bonus": 10}));
    assert_eq!(knocked(rules(), [GIN, BEN], GIN_MELDS).points(), [55, 0]);
    assert_eq!(knocked(rules(), [ANN, BEN_UNDERCUTS], ANNS_MELDS).points(), [0, 16]);
}

#[test]
fn a_hand_won_for_0_points_still_earns_its_box_and_the_deal() {
    let rules = || gin().with(json!({"gin_bonus": 0, "undercut_bonus": 0}));
    let by_gin = knocked(rules(), [GIN, "As 2s 3s 4s 6c 6d 6s 8d 8h 8s"], GIN_MELDS);
    let by_undercut = knocked(rules(), [ANN, "As 2s 3s 6c 6d 6s 8d 8h 8s 7c"], ANNS_MELDS);
    for (mut table, winner) in [(by_gin, 0), (by_undercut, 1)] {
        assert_eq!((table.points(), table.view().seats[winner].boxes), (vec![0, 0], Some(1)));
        table.deal(&["", ""], "");
        assert_eq!(table.view().dealer, winner);
    }
}

#[test]
fn big_gin_earns_its_bonus_in_place_of_gins_and_needs_all_eleven() {
    let eleven = |rules: Rules| {
        let mut table = Table::new(rules, &[GIN, BEN], "2h");
        table.play("take");
        table
    };
    let all_melds = "knock - run 2h 3h 4h 5h, set 9c 9d 9s, run Tc Jc Qc Kc";
    assert_eq!(eleven(gin()).would(all_melds), Err(Refusal::BigGinOff));

    let mut table = eleven(gin().with(json!({"big_gin": 31})));
    assert_eq!(table.would(&format!("knock - {GIN_MELDS}")), Err(Refusal::NotBigGin { deadwood: 2 }));
    table.play(all_melds);
    assert_eq!(
        (ending(&table), table.points(), table.view().discard),
        (Ending::BigGin, vec![35 + 31, 0], None)
    );
}

#[test]
fn the_loser_may_deal_or_the_deal_may_alternate_but_never_after_a_void_hand() {
    for (rule, expected) in [("winner", [0, 0, 1, 1]), ("loser", [1, 1, 0, 0]), ("alternate", [0, 1, 0, 0])] {
        let mut table = knocked(gin().with(json!({"next_dealer": rule})), [ANN, BEN], ANNS_MELDS);
        let mut dealers = Vec::new();
        for winner in [Some(0), Some(1), None, None] {
            match winner {
                Some(winner) => win_hand(&mut table, winner),
                None => {
                    table.deal(&["", ""], "");
                    void_hand(&mut table);
                }
            }
            dealers.push(table.view().dealer);
        }
        assert_eq!(dealers, expected, "{rule}");
    }
}

#[test]
fn each_number_has_its_range() {
    for (option, key, min, max) in [
        ("length", Some("hands"), 1, 200),
        ("length", Some("points"), 1, 1000),
        ("knock_limit", None, 0, 10),
        ("gin_bonus", None, 0, 100),
        ("undercut_bonus", None, 0, 100),
        ("big_gin", None, 1, 100),
        ("box_bonus", None, 0, 100),
    ] {
        let with =
            |number: i64| check(json!({option: key.map_or(json!(number), |key| json!({key: number}))}));
        let refused = || Err(BadRules::OutOfRange { option, min, max, contract: None });
        assert_eq!([min - 1, min, max, max + 1].map(with), [refused(), Ok(()), Ok(()), refused()]);
    }
    let too_high = gin().check_table(2, &Start { contracts: vec![], scores: vec![0, 100] });
    assert_eq!(
        too_high,
        Err(BadRules::OutOfRange { option: "start.scores", min: -100_000, max: 99, contract: None })
    );
}

#[test]
fn a_wrong_word_is_told_what_would_do() {
    let error = serde_json::from_value::<Rules>(json!({"game": "gin", "knock_limit": "top"})).unwrap_err();
    assert_eq!(error.to_string(), "a knock limit is a whole number or \"upcard\"");
}

#[test]
fn options_do_not_cross_between_games() {
    assert_eq!(
        check(json!({"card_values": {"A": 11}})),
        Err(BadRules::OptionOfOtherGame { option: "card_values" })
    );
    assert_eq!(check(json!({"undo": "allowed"})), Err(BadRules::OptionOfOtherGame { option: "undo" }));
    let options: RuleOptions = serde_json::from_value(json!({"game": "classic", "gin_bonus": 5})).unwrap();
    assert_eq!(Rules::try_from(options), Err(BadRules::OptionOfOtherGame { option: "gin_bonus" }));
}

#[test]
fn the_getters_of_other_games_options_are_neutral() {
    let rules = gin();
    assert_eq!(
        (rules.contract(1), rules.buys(), rules.first_meld_points(), rules.most_wilds(5)),
        (None, 0, 0, 0)
    );
    assert_eq!((rules.final_discard(), rules.further_melds().allows()), (FinalDiscard::Required, false));
}
