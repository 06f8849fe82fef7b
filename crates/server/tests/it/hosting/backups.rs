use std::{fs, process::Stdio};

use super::{assert_done, transfer};
use crate::support::{Database, Launch, Party, Server, classic, rummy, twelve_step};

/// Exports in the middle of a game, while serving, and finishes that game on the copy.
async fn move_a_game_in_play(from: Database, to: Database) {
    let old = Launch::on(&from).flags(&["--no-rate-limits"]).start().await;
    let mut party = Party::playing(&old, 2, twelve_step()).await;
    party.play_hand().await;
    party.play_steps(4).await;
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("backup.jsonl");
    let told = assert_done(transfer("export", &file, &from).await).stderr;
    let moved = format!("2 players, 1 table, 1 game and {} steps", party.host().step());
    assert!(told.contains(&moved), "{told}");
    let exported = party.views();
    party.advance().await;

    assert!(assert_done(transfer("import", &file, &to).await).stderr.contains(&moved));
    let new = Launch::on(&to).flags(&["--no-rate-limits"]).start().await;
    party.players = party.players.iter().map(|player| player.via(&new.address())).collect();
    party.reconnect().await;
    assert_eq!(party.views(), exported);
    party.finish().await;
}

#[tokio::test]
async fn a_game_in_play_moves_out_of_sqlite() {
    move_a_game_in_play(Database::sqlite(), Database::new().await).await;
}

#[tokio::test]
#[ignore = "needs Postgres"]
async fn a_game_in_play_moves_from_postgres_to_sqlite() {
    move_a_game_in_play(Database::postgres().await, Database::sqlite()).await;
}

#[tokio::test]
async fn an_export_can_be_piped_into_an_import() {
    let (server, copy) = (Server::start().await, Database::new().await);
    let ann = server.player("Ann").await;
    let export = rummy(&["export", "--database", &server.database().url]).stdout(Stdio::piped()).spawn();
    let mut export = export.unwrap();
    let import =
        rummy(&["import", "-", "--database", &copy.url]).stdin(export.stdout.take().unwrap()).status();
    assert!(import.unwrap().success() && export.wait().unwrap().success());
    let restored = Launch::on(&copy).start().await;
    assert_eq!(ann.via(&restored.address()).read("players/me").await["name"], "Ann");
}

#[tokio::test]
async fn an_export_is_private_and_neither_command_overwrites() {
    let mut server = Server::start().await;
    Party::playing(&server, 2, classic(1)).await;
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("backup.jsonl");
    assert_done(transfer("export", &file, server.database()).await);
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&file.metadata().unwrap()) & 0o777, 0o600);

    let exported = fs::read(&file).unwrap();
    server.player("Cy").await;
    server.kill().await;
    for command in ["export", "import"] {
        let refused = transfer(command, &file, server.database()).await;
        assert!(refused.code == Some(1) && refused.stderr.contains("never overwrites"), "{refused:?}");
    }
    assert_eq!(fs::read(&file).unwrap(), exported);
    assert_eq!(server.database().texts("SELECT name FROM players ORDER BY name").await, ["Ann", "Bob", "Cy"]);
}

#[tokio::test]
async fn a_mistaken_command_leaves_no_file_behind() {
    let database = Database::sqlite();
    let folder = database.file().unwrap().with_file_name("");
    let refused = transfer("export", &folder.join("backup.jsonl"), &database).await;
    assert!(refused.code == Some(1) && refused.stderr.contains("never used"), "{refused:?}");
    let refused = transfer("import", &folder.join("backup.jsonl"), &database).await;
    assert!(refused.code == Some(1) && refused.stderr.contains("cannot read"), "{refused:?}");
    let refused = transfer("import", "Cargo.toml".as_ref(), &database).await;
    assert!(refused.code == Some(1) && refused.stderr.contains("not a file made by"), "{refused:?}");
    assert_eq!(fs::read_dir(folder).unwrap().count(), 0);
}

#[tokio::test]
async fn what_root_imports_belongs_to_the_owner_of_the_folder() {
    use std::os::unix::fs::{MetadataExt, chown};

    let (server, home) = (Server::start().await, tempfile::tempdir().unwrap());
    // Run by another user, this only shows that their files stay theirs.
    if rustix::process::geteuid().is_root() {
        chown(&home, Some(10001), Some(10002)).unwrap();
    }
    let file = home.path().join("backup.jsonl");
    assert_done(transfer("export", &file, server.database()).await);
    let copy = Database::at(&format!("sqlite://{}/new/rummy.db", home.path().display()));
    assert_done(transfer("import", &file, &copy).await);

    let owner = |name| home.path().join(name).metadata().map(|about| (about.uid(), about.gid())).unwrap();
    assert_eq!(["new", "new/rummy.db", "new/rummy.db.lock"].map(owner), [owner("."); 3]);
}
