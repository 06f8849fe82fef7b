//! What a host is told on starting the server, above all when it cannot start.

use std::{net::TcpListener, process::Command};

use crate::support::*;

/// Asserts that the command fails, and says all of these things.
async fn assert_refuses(command: &mut Command, words: &[&str]) -> String {
    let outcome = run(command).await;
    assert!(matches!(outcome.code, Some(1 | 2)) && outcome.stdout.is_empty(), "{outcome:?}");
    assert!(words.iter().all(|word| outcome.stderr.contains(word)), "{words:?} in {outcome:?}");
    outcome.stderr
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn with_nothing_set_it_keeps_games_in_the_data_folder_and_says_so() {
    use std::os::unix::fs::PermissionsExt;

    let home = tempfile::tempdir().unwrap();
    let mut launch = Launch::on(&Database::at("")).env("XDG_DATA_HOME", home.path().to_str().unwrap());
    // Compose files pass what is not set as empty.
    for flag in [
        "PUBLIC_URL",
        "TRUSTED_PROXY",
        "HOST_KEY",
        "NO_PUBLIC_LIST",
        "NO_RATE_LIMITS",
        "METRICS_LISTEN",
        "LOG_FORMAT",
    ] {
        launch = launch.env(&format!("RUMMY_{flag}"), "");
    }
    let mut server = launch.flags(&["serve"]).start().await;
    server.player("Ann").await.make_table(classic(1)).await;
    server.stop().await;

    let file = home.path().join("rummy/rummy.db");
    assert!(server.banner().contains(file.to_str().unwrap()), "{}", server.banner());
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o077, 0, "it holds every hand in play");
}

#[tokio::test]
async fn the_address_for_friends_is_printed_with_a_qr_code() {
    let mut server = Server::with(&["--public-url", "https://cards.example/rummy"]).await;
    server.stop().await;
    let banner = server.banner();
    assert!(banner.contains("https://cards.example/rummy/"), "{banner}");
    assert!(banner.lines().filter(|line| line.contains('█')).count() > 10, "{banner}");
}

#[tokio::test]
async fn a_bad_flag_is_named_with_what_to_write_instead() {
    let launch = Launch::on(&Database::sqlite());
    for (flags, words) in [
        (["--listn", "127.0.0.1:0"], ["--listn", "--listen"]),
        (["--listen", "8080"], ["--listen", "127.0.0.1:8080"]),
        (["--metrics-listen", "9100"], ["--metrics-listen", "127.0.0.1:"]),
        (["--public-url", "cards.example"], ["--public-url", "https://"]),
        (["--trusted-proxy", "nginx"], ["--trusted-proxy", "127.0.0.1"]),
        (["--log-format", "xml"], ["--log-format", "json"]),
        (["--database", "mysql://ann:hunter2@127.0.0.1/x"], ["postgres://", "sqlite://"]),
        (["--database", "sqlite::memory:"], ["postgres://", "sqlite://"]),
    ] {
        let said = assert_refuses(launch.command().args(flags), &words).await;
        assert!(!said.contains("hunter2"));
    }
}

#[tokio::test]
async fn a_taken_port_is_named_with_the_flag_that_changes_it() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = taken.local_addr().unwrap().to_string();
    for flag in ["--listen", "--metrics-listen"] {
        let mut command = Launch::on(&Database::sqlite()).flags(&[flag, &address]).command();
        assert_refuses(&mut command, &[&address, "another port", flag]).await;
    }
}

#[tokio::test]
async fn an_unreachable_database_is_named_without_its_password() {
    let hangs_up = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let address = hangs_up.local_addr().unwrap().to_string();
    tokio::spawn(async move { while hangs_up.accept().await.is_ok() {} });
    let database = Database::at(&format!("postgres://ann:hunter2@{address}/cards"));
    let said =
        assert_refuses(&mut Launch::on(&database).command(), &[&address, "cards", "DATABASE_URL"]).await;
    assert!(!said.contains("hunter2"));
}

#[tokio::test]
async fn a_file_that_is_no_database_is_left_alone() {
    let database = Database::sqlite();
    let (file, notes) = (database.file().unwrap(), "Dear diary, ".repeat(100));
    std::fs::write(&file, &notes).unwrap();
    assert_refuses(&mut Launch::on(&database).command(), &[file.to_str().unwrap(), "not a database"]).await;
    assert_eq!(std::fs::read_to_string(&file).unwrap(), notes);

    let below_a_file = Database::at(&format!("{}/rummy.db", database.url));
    assert_refuses(&mut Launch::on(&below_a_file).command(), &["cannot write", "--database"]).await;
}

#[tokio::test]
async fn a_second_process_on_one_sqlite_file_is_refused_by_any_path() {
    let database = Database::sqlite();
    let server = Launch::on(&database).start().await;
    let mut party = Party::playing(&server, 2, classic(1)).await;
    let alias = Database::sqlite();
    std::os::unix::fs::symlink(database.file().unwrap(), alias.file().unwrap()).unwrap();
    for path in [&database, &alias] {
        assert_refuses(&mut Launch::on(path).command(), &["another Rummy server", "Postgres"]).await;
    }
    party.play_steps(2).await;
}

#[tokio::test]
async fn a_database_from_a_newer_version_is_refused_and_left_alone() {
    let mut server = Server::start().await;
    let ann = server.player("Ann").await;
    server.stop().await;
    let newer = "INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time)
                 SELECT 9999, 'later', success, checksum, 0 FROM _sqlx_migrations WHERE version = 1";
    server.database().execute(newer).await;
    assert_refuses(&mut server.launch.command(), &["newer version", "Upgrade"]).await;

    server.database().execute("DELETE FROM _sqlx_migrations WHERE version = 9999").await;
    server.restart().await;
    ann.read("players/me").await;
}

#[tokio::test]
async fn the_health_command_follows_readiness() {
    let server = Server::start().await;
    let mut health = rummy(&["health", "--listen", &server.address()]);
    eventually("the server is healthy", async || (run(&mut health).await.code == Some(0)).then_some(()))
        .await;
    server.database().execute("DROP TABLE probe").await;
    server.visitor().get("/readyz").await.refused(503, "unavailable");
    assert_refuses(&mut health, &[&server.address()]).await;
}
