//! Both published games from the first deal to the last, across a restart.

use crate::support::*;

/// Restarts the server, and checks that everyone finds the game as they left it.
async fn restart(server: &mut Server, party: &mut Party) {
    let before = party.views();
    server.restart().await;
    party.reconnect().await;
    assert_eq!(party.views(), before);
}

#[tokio::test]
async fn three_people_play_classic_across_a_restart() {
    let mut server = Server::start().await;
    let mut party = Party::playing(&server, 3, json!({ "rules": { "game": "classic" } })).await;
    let commitment = party.host().table["commitment"].clone();
    party.play_steps(5).await;
    restart(&mut server, &mut party).await;

    let record = party.finish().await;
    assert_has(&record, json!({ "format": 1, "rules": party.host().table["rules"] }));
    assert_eq!(column(&record["players"], "name"), json!(["Ann", "Bob", "Cy"]));
    assert_has(&record["fairness"], json!({ "commitment": commitment, "entropy": ["e0", "e1", "e2"] }));
    assert_eq!(list(&record["steps"]).len(), party.host().step());
    restart(&mut server, &mut party).await;
}

#[tokio::test]
async fn two_people_and_a_bot_play_all_twelve_steps_across_restarts() {
    let mut server = Server::start().await;
    let wish = json!({ "rules": { "game": "twelve_step" }, "bot_delay_ms": 0 });
    let mut party = Party::seated(&server, 2, wish).await;
    party.host().ok(json!({ "type": "add_bot", "level": "steady" })).await;
    party.start().await;

    party.play_until(|host| host.view()["hand_number"] == 3 && host.is_awaited()).await;
    restart(&mut server, &mut party).await;
    party.play_hand().await;
    restart(&mut server, &mut party).await;

    let record = party.finish().await;
    let view = party.host().view();
    assert!(list(&view["seats"]).iter().any(|seat| seat["contract"] == 13 && seat["place"] == 1), "{view}");
    assert_eq!(list(&record["fairness"]["secrets"]).len(), number(&view["hand_number"]));
    assert_eq!(record["fairness"]["entropy"], json!(["e0", "e1", ""]));
}
