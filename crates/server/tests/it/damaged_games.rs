//! One bad row hurts one game, and is named.

use crate::support::*;

/// A game in its second hand, stopped so that `sql` can damage it.
async fn damaged_by(server: &mut Server, sql: &str) -> Party {
    let mut party = Party::playing(server, 2, classic(3)).await;
    party.play_hand().await;
    party.play_steps(3).await;
    server.stop().await;
    server.database().execute(sql).await;
    server.restart().await;
    party.reconnect().await;
    party
}

#[tokio::test]
async fn players_are_told_the_host_learns_where_and_the_owner_starts_afresh() {
    for (sql, cause) in [
        ("UPDATE steps SET step = '{\"seat\":' WHERE number = 2", "step 2 cannot be read"),
        ("DELETE FROM steps WHERE number = 2", "step 2 is missing"),
        ("UPDATE steps SET step = '{\"shuffle\":[]}' WHERE number = 2", "step 2 is illegal"),
    ] {
        let mut server = Server::with(&["--metrics-listen", "127.0.0.1:0"]).await;
        let mut party = damaged_by(&mut server, sql).await;
        let (game, ann) = (party.host().table["game_id"].clone(), party.players[0].clone());
        assert!(party.sockets.iter().all(|socket| socket.table["damaged"] == true && socket.game.is_null()));
        party.host().refused(json!({ "type": "hint" }), "damaged_game").await;
        ann.get(&format!("games/{}/hands/1", text(&game))).await.refused(409, "damaged_game");
        assert_eq!(ann.read("players/me/games").await["games"][0]["id"], game);

        let is_logged = async || {
            server.logs().lines().any(|line| line.contains(cause) && line.contains(text(&game))).then_some(())
        };
        eventually("the log names the game and step", is_logged).await;
        let metric = format!("rummy_damaged_games_total{{game={game},step=\"2\"}}");
        assert!(server.metrics().await.contains(&metric));

        let rows = async || server.database().texts("SELECT step FROM steps ORDER BY game, number").await;
        let damaged_rows = rows().await;
        party.host().ok(json!({ "type": "abandon", "game": game })).await;
        party.start().await;
        party.play_steps(2).await;
        assert!(rows().await.starts_with(&damaged_rows), "damaged rows are kept");
    }
}

#[tokio::test]
async fn an_account_export_carries_on_past_a_damaged_game_with_a_warning() {
    for sql in [
        "UPDATE steps SET step = 'x' WHERE number = 2",
        "UPDATE games SET header = 'x'",
        "UPDATE games SET status = 'x'",
    ] {
        let mut server = Server::start().await;
        let damaged = damaged_by(&mut server, sql).await;
        let mut sound = Party::gather(&damaged.players, classic(1)).await;
        sound.start().await;
        let record = sound.finish().await;

        let export = sound.players[0].read("players/me/export").await;
        let [newer, older] = list(&export["games"]) else { panic!("{export}") };
        assert_eq!((&newer["record"], newer.get("warning")), (&record, None));
        assert!(older["record"].is_null() && text(&older["warning"]).contains("damaged"), "{older}");
        assert_eq!(sound.players[0].read("players/me/games").await["games"][0]["id"], newer["id"]);
    }
}

#[tokio::test]
async fn an_unreadable_table_is_named_and_left_out_of_the_list() {
    let server = Server::start().await;
    let (ann, wish) =
        (server.player("Ann").await, json!({ "rules": { "game": "classic" }, "visibility": "public" }));
    let (damaged, sound) = (ann.make_table(wish.clone()).await, ann.make_table(wish).await);
    server.database().execute(&format!("UPDATE tables SET setup = '{{' WHERE code = '{damaged}'")).await;
    ann.turned_away(&damaged).await.refused(409, "damaged_table");
    assert_eq!(column(&ann.read("tables").await["tables"], "code"), json!([sound]));
}
