//! `rummy replay`, and the route that opens a record file, on a record that a server made.

use crate::support::*;

async fn played_record(server: &Server) -> Value {
    Party::playing(server, 2, classic(1)).await.finish().await
}

fn changed(record: &Value, pointer: &str, value: Value) -> Value {
    let mut record = record.clone();
    *record.pointer_mut(pointer).unwrap() = value;
    record
}

#[tokio::test]
async fn a_legal_record_exits_with_0_however_it_was_saved() {
    let server = Server::start().await;
    let mut record = played_record(&server).await;
    let clean = replay(record.to_string()).await;
    assert_eq!((clean.code, clean.stderr.as_str()), (Some(0), ""));
    assert_eq!(clean.json()["hands"], clean.json()["view"]["result"]["left"]);

    let from_notepad = format!("\u{FEFF}{record:#}\n").replace('\n', "\r\n");
    assert_eq!(replay(&from_notepad).await.stdout, clean.stdout);
    let opened = server.visitor().send("POST", "replays/1", from_notepad).await.json(200);
    assert_eq!(list(&opened["frames"]).last().unwrap()["view"], clean.json()["view"]);

    record.as_object_mut().unwrap().remove("fairness");
    record["steps"].as_array_mut().unwrap().truncate(2);
    let unfinished = replay(record.to_string()).await;
    assert_eq!((unfinished.code, unfinished.json().get("fair")), (Some(0), None));
    assert_has(&unfinished.json()["view"], json!({ "phase": "play", "hand": null }));
}

#[tokio::test]
async fn an_illegal_or_unfair_step_exits_with_1_and_says_which() {
    let server = Server::start().await;
    let record = played_record(&server).await;
    let (dealer, pack) = (number(&record["dealer"]), list(&record["steps"][0]["shuffle"]));
    for (pointer, value, step, code) in [
        ("/steps/1/seat", json!(dealer), 1, "not_your_turn"),
        ("/steps/2", record["steps"][1].clone(), 2, "already_drawn"),
        ("/steps/0/shuffle", json!(pack[1..]), 0, "wrong_cards"),
        ("/steps/0/shuffle", pack.iter().rev().cloned().collect(), 0, "unfair_shuffle"),
        ("/dealer", json!(1 - dealer), 0, "unfair_dealer"),
        ("/fairness/commitment", json!("0".repeat(64)), 0, "unfair_secret"),
    ] {
        let record = changed(&record, pointer, value);
        let outcome = replay(record.to_string()).await;
        assert_eq!(outcome.code, Some(1), "{outcome:?}");
        assert_has(&outcome.json(), json!({ "ok": false, "step": step, "code": code }));
        assert!(!text(&outcome.json()["message"]).is_empty());
        let error = server.visitor().post("replays/1", record).await.json(422)["error"].take();
        assert_has(&error, json!({ "code": "bad_record", "step": step }));
    }
}

#[tokio::test]
async fn a_file_that_is_no_record_exits_with_2_and_says_where() {
    let server = Server::start().await;
    let record = played_record(&server).await;
    let with = |pointer, value| changed(&record, pointer, value).to_string();
    for (file, place) in [
        (String::new(), "line 1"),
        ("{\n\"format\": 1,\n?".into(), "line 3"),
        (with("/steps/0/shuffle/5", json!("1x")), "steps[0]"),
        (with("/steps/1/action", json!({ "type": "knock" })), "steps[1]"),
        (with("/rules/jokers_per_deck", json!(99)), "jokers_per_deck"),
        (with("/format", json!(2)), "format"),
        (with("/dealer", json!(2)), "dealer"),
    ] {
        let outcome = replay(&file).await;
        assert!(outcome.code == Some(2) && outcome.stdout.is_empty(), "{outcome:?}");
        assert!(outcome.stderr.contains(place), "{outcome:?}");
        let reason = server.visitor().send("POST", "replays/1", file).await.refused(422, "bad_record");
        assert!(reason.contains(place), "{reason}");
    }
    let missing = run(&mut rummy(&["replay", "no-such-record.json"])).await;
    assert!(missing.code == Some(2) && missing.stderr.contains("no-such-record.json"), "{missing:?}");
}
