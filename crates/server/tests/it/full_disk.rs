//! A disk that fills up under play, and is then cleared. A limit on the size of files stands in for it.

use crate::support::*;

/// Every table is cut off, and the server says that it is alive but cannot store moves.
async fn assert_full(server: &Server, progress: &Progress) {
    progress.cut_off(1).await;
    let visitor = server.visitor();
    visitor.await_status("/readyz", 503).await;
    assert_eq!(visitor.get("/healthz").await.status, 200);
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn under_sqlite() {
    use rustix::process::{Pid, Resource, Rlimit, prlimit};

    let database = Database::sqlite();
    let server = Launch::on(&database).flags(&["--no-rate-limits"]).after("trap '' XFSZ").start().await;
    let limit_files = |bytes| {
        prlimit(Pid::from_raw(server.pid() as i32), Resource::Fsize, Rlimit { current: bytes, maximum: None })
            .unwrap()
    };
    let (crowd, ann) = (Crowd::seat(&server, 3).await, server.player("Ann").await);
    let faults = async |progress: &Progress| {
        limit_files(Some(4096));
        assert_full(&server, progress).await;
        let moves = progress.moves();
        ann.post("tables", classic(1)).await.refused(503, "unavailable");
        ann.post("players", json!({ "name": "Bob" })).await.refused(503, "unavailable");
        ann.read("players/me/games").await;
        assert_eq!(progress.moves(), moves);

        limit_files(None);
        ann.await_status("/readyz", 200).await;
        server.player("Bob").await.make_table(classic(1)).await;
    };
    crowd.play_through(faults).await;
    assert_eq!(database.texts("PRAGMA integrity_check").await, ["ok"]);
}

/// Here small updates still fit in pages that exist, while no step does.
#[tokio::test]
#[ignore = "needs RUMMY_TEST_POSTGRES_BIN"]
async fn under_postgres() {
    const FILL: &str = "DO $$ BEGIN
        FOR size IN REVERSE 3..0 LOOP
            FOR n IN 1..5000 LOOP
                BEGIN
                    INSERT INTO steps (game, number, waiting, step) VALUES (-1 - size, n, 0, repeat('x', size * 500));
                EXCEPTION WHEN OTHERS THEN EXIT;
                END;
            END LOOP;
        END LOOP;
    END $$";
    let postgres = Cluster::new().await;
    // One MiB, which is the size of this cluster's log segments.
    postgres.start_after("ulimit -f 2048").await;
    let database = postgres.database();
    let server = Launch::on(&database).flags(&["--no-rate-limits"]).start().await;
    let crowd = Crowd::seat(&server, 3).await;
    let faults = async |progress: &Progress| {
        database.execute(FILL).await;
        assert_full(&server, progress).await;

        database.execute("DELETE FROM steps WHERE game < 0").await;
        database.execute("VACUUM (TRUNCATE false) steps").await;
        server.visitor().await_status("/readyz", 200).await;
    };
    crowd.play_through(faults).await;
}
