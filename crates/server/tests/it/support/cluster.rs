use std::{
    net::TcpListener,
    os::unix::{fs::chown, process::CommandExt},
    path::{Path, PathBuf},
    process::Command,
};

use tempfile::TempDir;

use super::{Database, run};

/// A Postgres server of a test's own, to be stopped or starved. It listens on a socket in its folder.
pub(crate) struct Cluster {
    folder: TempDir,
    programs: PathBuf,
    /// Postgres refuses to run as root.
    user: Option<u32>,
    pub(crate) port: u16,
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
        let cluster = Cluster {
            folder: tempfile::tempdir_in("/tmp").unwrap(),
            programs: programs.into(),
            user,
            port: 5432,
        };
        chown(&cluster.folder, user, None).unwrap();
        cluster.run("initdb --no-sync --wal-segsize=1 --no-locale -E UTF8 -A trust -U postgres").await;
        cluster
    }

    pub(crate) fn database(&self) -> Database {
        Database::at(&format!(
            "postgres://postgres@localhost:{}/postgres?host={}",
            self.port,
            self.folder().display()
        ))
    }

    pub(crate) fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub(crate) async fn start(&self) {
        self.start_after("true").await;
    }

    /// `prelude` is a shell command, such as `ulimit`.
    pub(crate) async fn start_after(&self, prelude: &str) {
        self.start_with(prelude, "-h ''").await;
    }

    /// Also listens on 127.0.0.1, for TLS only. Its certificate names `localhost`, and is signed by `ca.crt` in
    /// its folder. `other.crt` there is another authority.
    pub(crate) async fn start_with_tls(&mut self) {
        self.port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let prelude = r#"set -e; PATH=$PATH:/usr/bin
            certify() {
                name=$1; shift
                openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=$name -keyout $name.key -out $name.crt "$@"
            }
            certify ca; certify other
            certify server -CA ca.crt -CAkey ca.key -addext subjectAltName=DNS:localhost -addext basicConstraints=CA:FALSE
            mv server.* data
            printf 'local all all trust\nhostssl all all 127.0.0.1/32 trust\n' > data/pg_hba.conf"#;
        self.start_with(prelude, "-h 127.0.0.1 -c ssl=on").await;
    }

    async fn start_with(&self, prelude: &str, options: &str) {
        // Flushing matters only if the whole machine stops, and makes recovery slow.
        let options = format!("{options} -p {} -k $PWD -c fsync=off -c shared_buffers=16MB", self.port);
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
