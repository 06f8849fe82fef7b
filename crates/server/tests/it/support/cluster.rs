use std::{
    os::unix::{fs::chown, process::CommandExt},
    path::PathBuf,
    process::Command,
};

use tempfile::TempDir;

use super::{Database, run};

/// A Postgres server of a test's own, to be stopped or starved. It listens only on a socket in its folder.
pub(crate) struct Cluster {
    folder: TempDir,
    programs: PathBuf,
    /// Postgres refuses to run as root.
    user: Option<u32>,
}

impl Cluster {
    /// Makes it, without starting it.
    pub(crate) async fn new() -> Cluster {
        let programs = std::env::var_os("RUMMY_TEST_POSTGRES_BIN").expect("RUMMY_TEST_POSTGRES_BIN is set");
        let mut user = None;
        if rustix::process::geteuid().is_root() {
            let id = run(Command::new("id").args(["-u", "postgres"])).await.stdout;
            user = Some(id.trim().parse().expect("there is a user postgres"));
        }
        // A socket's path must be short, and within reach of that user.
        let cluster =
            Cluster { folder: tempfile::tempdir_in("/tmp").unwrap(), programs: programs.into(), user };
        chown(&cluster.folder, user, None).unwrap();
        cluster.run("initdb --no-sync --wal-segsize=1 --no-locale -E UTF8 -A trust -U postgres").await;
        cluster
    }

    pub(crate) fn database(&self) -> Database {
        Database::at(&format!(
            "postgres://postgres@localhost:5432/postgres?host={}",
            self.folder.path().display()
        ))
    }

    pub(crate) async fn start(&self) {
        self.start_after("true").await;
    }

    /// `prelude` is a shell command, such as `ulimit`.
    pub(crate) async fn start_after(&self, prelude: &str) {
        // Flushing matters only if the whole machine stops, and makes recovery slow.
        let options = "-h '' -p 5432 -k $PWD -c fsync=off -c shared_buffers=16MB";
        self.run(&format!("{prelude}; pg_ctl start -l log -o \"{options}\"")).await;
    }

    /// `fast` is an orderly stop, and `immediate` is a crash.
    pub(crate) async fn stop(&self, mode: &str) {
        self.run(&format!("pg_ctl stop -m {mode}")).await;
    }

    async fn run(&self, script: &str) {
        let outcome = run(&mut self.shell(script)).await;
        let log = std::fs::read_to_string(self.folder.path().join("log")).unwrap_or_default();
        assert_eq!(outcome.code, Some(0), "{script}: {outcome:?}\n{log}");
    }

    fn shell(&self, script: &str) -> Command {
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", script]).current_dir(&self.folder).env_clear();
        shell.env("PATH", &self.programs).env("PGDATA", self.folder.path().join("data"));
        if let Some(user) = self.user {
            shell.uid(user);
        }
        shell
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        let _ = self.shell("pg_ctl stop -m immediate").output();
    }
}
