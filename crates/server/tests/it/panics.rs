//! A panic stays where it happened. Only a debug build can be made to panic.
#![cfg(debug_assertions)]

use crate::support::*;

async fn panicking_at(place: &str) -> Server {
    Launch::on(&Database::new().await).flags(&["--no-rate-limits"]).env("RUMMY_PANIC_AT", place).start().await
}

#[tokio::test]
async fn a_table_that_panics_is_loaded_again_and_others_never_notice() {
    let mut server = panicking_at("boom").await;
    let mut struck = Party::playing(&server, 2, classic(1)).await;
    let mut other = Party::playing(&server, 2, classic(1)).await;
    struck.play_steps(3).await;
    let before = struck.views();

    struck.host().send(r#"{"id":"boom","type":"ping"}"#).await;
    for socket in &mut struck.sockets {
        assert_eq!(socket.closed().await, Some(1012));
    }
    other.play_steps(3).await;
    server.visitor().await_status("/readyz", 200).await;
    struck.reconnect().await;
    assert_eq!(struck.views(), before);
    struck.finish().await;

    assert!(server.stop().await.success());
    assert!(server.logs().contains("a test asked for this panic"));
}

#[tokio::test]
async fn a_bot_that_panics_still_takes_its_turns() {
    let mut server = panicking_at("bots").await;
    let mut party = Party::seated(&server, 1, classic(1)).await;
    party.host().ok(json!({ "type": "add_bot", "level": "expert" })).await;
    party.start().await;
    let record = party.finish().await;
    server.stop().await;
    let bot_moves = list(&record["steps"]).iter().filter(|step| step["seat"] == 1).count();
    assert_eq!(server.logs().matches("a test asked for this panic").count(), bot_moves);
}

#[tokio::test]
async fn a_question_that_panics_is_refused_and_play_goes_on() {
    let server = panicking_at("questions").await;
    let mut party = Party::playing(&server, 2, classic(1)).await;
    let mover = party.awaited();
    for _ in 0..20 {
        mover.refused(json!({ "type": "hint" }), "unavailable").await;
    }
    mover.ok(mover.play(json!({ "type": "draw", "from": "stock" }))).await;
}
