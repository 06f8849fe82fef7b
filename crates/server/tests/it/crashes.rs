//! Processes that end under play. No acked move is lost, and none is played twice.

use std::time::{Duration, Instant};

use tokio::{io::AsyncWriteExt, net::TcpStream};

use crate::support::*;

#[tokio::test]
async fn the_server_is_killed_again_and_again() {
    let mut server = Server::start().await;
    let crowd = Crowd::seat(&server, 4).await;
    let faults = async |progress: &Progress| {
        for kills in 1..=5 {
            server.restart().await;
            progress.cut_off(kills).await;
            progress.some_moves().await;
        }
    };
    crowd.play_through(faults).await;
}

#[tokio::test]
async fn sigterm_finishes_writes_and_asks_clients_to_come_back() {
    let mut server = Server::start().await;
    let (crowd, mut idle) = (Crowd::seat(&server, 3).await, Party::seated(&server, 1, classic(1)).await);
    let faults = async |_: &Progress| {
        idle.reconnect().await;
        assert!(server.stop().await.success());
        assert_eq!(idle.host().closed().await, Some(1012));
        server.restart().await;
    };
    crowd.play_through(faults).await;
}

#[tokio::test]
async fn sigterm_does_not_wait_for_a_request_that_never_ends() {
    let mut server = Server::start().await;
    let mut stalled = TcpStream::connect(server.address()).await.unwrap();
    // The server would wait 30 s for the body of this route.
    let head =
        b"POST /api/v1/replays/1 HTTP/1.1\r\nHost: x\r\nExpect: 100-continue\r\nContent-Length: 9\r\n\r\n";
    stalled.write_all(head).await.unwrap();
    stalled.peek(&mut [0]).await.unwrap();

    let asked = Instant::now();
    assert!(server.stop().await.success());
    assert!(asked.elapsed() < Duration::from_secs(25));
    assert!(server.logs().contains("did not finish in time"));
}

#[tokio::test]
#[ignore = "needs RUMMY_TEST_POSTGRES_BIN"]
async fn postgres_is_restarted_and_then_crashes() {
    let postgres = Cluster::new().await;
    postgres.start().await;
    let server = Launch::on(&postgres.database()).flags(&["--no-rate-limits"]).start().await;
    let (crowd, ann) = (Crowd::seat(&server, 3).await, server.player("Ann").await);
    let (code, browser) = (
        ann.make_table(classic(1)).await,
        server.visitor().header("cookie", &format!("rummy_token={}", ann.token)),
    );
    let faults = async |progress: &Progress| {
        for (outages, mode) in [(1, "fast"), (2, "immediate")] {
            postgres.stop(mode).await;
            let invitation = format!("/t/{code}");
            let (ready, alive, me, home, table) = tokio::join!(
                ann.get("/readyz"),
                ann.get("/healthz"),
                ann.get("players/me"),
                browser.get("/"),
                browser.get(&invitation),
            );
            assert_eq!([ready.status, alive.status], [503, 200]);
            me.refused(503, "unavailable");
            for page in [home, table] {
                assert_eq!((page.status, page.header("content-type")), (503, "text/html; charset=utf-8"));
                assert!(!page.header("refresh").is_empty() && page.header("set-cookie").is_empty());
            }
            progress.cut_off(outages).await;

            postgres.start().await;
            ann.await_status("/readyz", 200).await;
            progress.some_moves().await;
        }
    };
    crowd.play_through(faults).await;
}
