//! A database that keeps the server waiting: a write lock held by another program, or a connection gone silent.

use std::time::Duration;

use futures_util::future::join_all;
use sqlx::{Connection, Executor, SqliteConnection};
use tokio::{
    net::{TcpListener, TcpStream},
    sync::watch,
};
use url::Url;

use crate::support::*;

#[tokio::test]
async fn under_a_held_write_lock_no_move_or_join_waits_for_those_ahead_of_it() {
    let database = Database::sqlite();
    let server = Launch::on(&database).flags(&["--no-rate-limits"]).start().await;
    let (mut parties, stranger) = (Vec::new(), server.player("Di").await);
    for _ in 0..6 {
        parties.push(Party::playing(&server, 2, classic(1)).await);
    }
    let (code, unloaded) = (parties[0].code.clone(), stranger.make_table(classic(1)).await);
    stranger.post(&format!("tables/{unloaded}/join"), json!({})).await.json(204);
    database.execute("UPDATE devices SET last_seen_at = 0").await;
    let mut other_program = SqliteConnection::connect(&database.url).await.unwrap();
    other_program.execute("BEGIN IMMEDIATE").await.unwrap();

    let moves = parties.iter_mut().map(async |party| {
        let command = party.awaited().hinted().await;
        assert_eq!(party.awaited().try_ask(command).await, None);
    });
    // More than are let in at once.
    let joins = [&code, &unloaded].into_iter().cycle().take(300).map(async |code| {
        stranger.turned_away(code).await.refused(503, "unavailable");
    });
    let sign_up =
        async { stranger.post("players", json!({ "name": "Ed" })).await.refused(503, "unavailable") };
    let all = async { tokio::join!(join_all(moves), join_all(joins), sign_up) };
    // Anyone who waited their 10 s twice would find the lock gone, and succeed.
    let release = async {
        tokio::time::sleep(Duration::from_secs(19)).await;
        other_program.execute("ROLLBACK").await.unwrap();
        std::future::pending().await
    };
    tokio::select! {
        _ = all => {}
        () = release => {}
    }

    other_program.close().await.unwrap();
    for party in &mut parties {
        party.reconnect().await;
        party.play_steps(2).await;
    }
    assert_eq!(stranger.get("/readyz").await.status, 200);
}

/// A way to Postgres on which connections can fall silent without closing, as in a failover.
struct Wire {
    database: Database,
    is_silent: watch::Sender<bool>,
}

impl Wire {
    async fn to(database: &Database) -> Wire {
        let mut url = Url::parse(&database.url).unwrap();
        let postgres = url.socket_addrs(|| Some(5432)).unwrap();
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        url.set_host(Some("127.0.0.1")).unwrap();
        url.set_port(Some(listener.local_addr().unwrap().port())).unwrap();
        let (is_silent, watcher) = watch::channel(false);
        tokio::spawn(async move {
            while let Ok((near, _)) = listener.accept().await {
                tokio::spawn(carry(near, TcpStream::connect(&postgres[..]).await.unwrap(), watcher.clone()));
            }
        });
        Wire { database: Database::at(url.as_str()), is_silent }
    }

    /// A connection that has been silent stays so.
    fn set_silent(&self, is_silent: bool) {
        self.is_silent.send_replace(is_silent);
    }
}

async fn carry(mut near: TcpStream, mut far: TcpStream, mut is_silent: watch::Receiver<bool>) {
    near.set_nodelay(true).and(far.set_nodelay(true)).unwrap();
    tokio::select! {
        biased;
        _ = is_silent.wait_for(|&is_silent| is_silent) => {}
        _ = tokio::io::copy_bidirectional(&mut near, &mut far) => return,
    }
    std::future::pending().await
}

#[tokio::test]
#[ignore = "needs Postgres"]
async fn play_goes_on_after_every_connection_falls_silent_in_use() {
    let database = Database::postgres().await;
    let wire = Wire::to(&database).await;
    let server = Launch::on(&wire.database).flags(&["--no-rate-limits"]).start().await;
    let (crowd, ann) = (Crowd::seat(&server, 3).await, server.player("Ann").await);
    let faults = async |progress: &Progress| {
        // A lock catches every reading connection in the middle of a query.
        let mut holder = sqlx::PgConnection::connect(&database.url).await.unwrap();
        holder.execute("BEGIN; LOCK TABLE devices").await.unwrap();
        let reads = join_all((0..6).map(async |_| ann.get("players/me").await.refused(503, "unavailable")));
        let fall_silent = async {
            let waiting = "SELECT query FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'relation'";
            let all_wait = async || (database.texts(waiting).await.len() == 6).then_some(());
            eventually("the reads have begun", all_wait).await;
            wire.set_silent(true);
            holder.close().await.unwrap();
            assert_eq!(ann.get("/readyz").await.status, 503);
        };
        tokio::join!(reads, fall_silent, progress.cut_off(1));

        wire.set_silent(false);
        ann.await_status("/readyz", 200).await;
        ann.read("players/me").await;
    };
    crowd.play_through(faults).await;
}

#[tokio::test]
#[ignore = "needs Postgres"]
async fn a_sign_out_and_a_takeover_that_were_missed_in_the_silence_take_effect_after_it() {
    let database = Database::postgres().await;
    let wire = Wire::to(&database).await;
    let (first, second) = tokio::join!(Launch::on(&wire.database).start(), Launch::on(&database).start());
    let mut party = Party::playing(&first, 2, classic(1)).await;
    let mut taken_over = Party::playing(&first, 2, classic(1)).await;

    wire.set_silent(true);
    let bob = party.players[1].via(&second.address());
    let device = database.texts(&format!("SELECT id FROM devices WHERE player_id = '{}'", bob.id)).await;
    bob.send("DELETE", &format!("players/me/devices/{}", device[0]), "").await.json(204);
    let _elsewhere = taken_over.players[0].via(&second.address()).connect(&taken_over.code).await;
    wire.set_silent(false);

    party.sockets[1].closed().await;
    assert_eq!(taken_over.host().closed().await, Some(1012));
    party.host().ok(json!({ "type": "chat", "text": "Still here" })).await;
}
