use std::{
    io::{BufRead, BufReader, Read},
    process::{Child, Command, ExitStatus, Stdio},
    sync::{Arc, Mutex},
    thread::JoinHandle,
};

use super::{Client, Database, Value, eventually};

const BINARY: &str = env!("CARGO_BIN_EXE_rummy");

/// The binary, deaf to any settings in the environment of the tests.
pub(crate) fn rummy(arguments: &[&str]) -> Command {
    let mut command = without_settings(Command::new(BINARY));
    command.args(arguments);
    command
}

fn without_settings(mut command: Command) -> Command {
    for (name, _) in std::env::vars().filter(|(name, _)| name.starts_with("RUMMY_")) {
        command.env_remove(name);
    }
    command.env_remove("DATABASE_URL");
    command
}

/// What a command that has ended came to.
#[derive(Debug)]
pub(crate) struct Outcome {
    pub(crate) code: Option<i32>,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl Outcome {
    #[track_caller]
    pub(crate) fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|_| panic!("no JSON in {self:?}"))
    }
}

/// Runs a command that must end by itself.
pub(crate) async fn run(command: &mut Command) -> Outcome {
    let mut process = Process::spawn(command);
    let code = process.wait().await.code();
    Outcome { code, stdout: process.stdout.text(), stderr: process.stderr.text() }
}

/// `rummy replay` on a file of these bytes.
pub(crate) async fn replay(record: impl AsRef<[u8]>) -> Outcome {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, record).unwrap();
    run(rummy(&["replay"]).arg(file.path())).await
}

/// How to start a server. Unless told otherwise it takes any free port, and keeps its rate limits.
#[derive(Clone)]
pub(crate) struct Launch {
    database: Database,
    flags: Vec<String>,
    variables: Vec<(String, String)>,
    prelude: Option<String>,
}

impl Launch {
    pub(crate) fn on(database: &Database) -> Launch {
        Launch { database: database.clone(), flags: Vec::new(), variables: Vec::new(), prelude: None }
    }

    pub(crate) fn flags(mut self, flags: &[&str]) -> Launch {
        self.flags.extend(flags.iter().map(ToString::to_string));
        self
    }

    pub(crate) fn env(mut self, name: &str, value: &str) -> Launch {
        self.variables.push((name.into(), value.into()));
        self
    }

    /// Shell commands to run in the process before it becomes the server, such as `ulimit`.
    pub(crate) fn after(mut self, prelude: &str) -> Launch {
        self.prelude = Some(prelude.into());
        self
    }

    pub(crate) fn command(&self) -> Command {
        let mut command = rummy(&[]);
        if let Some(prelude) = &self.prelude {
            command = without_settings(Command::new("sh"));
            command.args(["-c", &format!("{prelude}; exec \"$0\" \"$@\""), BINARY]);
        }
        command.env("RUMMY_LISTEN", "127.0.0.1:0").env("DATABASE_URL", &self.database.url);
        command.args(&self.flags).envs(self.variables.iter().cloned());
        command
    }

    pub(crate) async fn start(self) -> Server {
        let (process, address) = self.spawn().await;
        Server { process, address: Arc::new(Mutex::new(address)), launch: self, earlier_logs: String::new() }
    }

    async fn spawn(&self) -> (Process, String) {
        let mut process = Process::spawn(&mut self.command());
        let first_line = eventually("the server starts", async || {
            assert!(process.child.try_wait().unwrap().is_none(), "the server ended");
            process.stdout.text().lines().next().map(String::from)
        });
        let first_line = first_line.await;
        let address = first_line.split('/').nth(2).expect("the first line has the address");
        (process, address.to_owned())
    }
}

/// A running server. It is killed when dropped, and a failing test shows its logs.
pub(crate) struct Server {
    process: Process,
    /// Shared with its clients, which so follow it to a new port.
    address: Arc<Mutex<String>>,
    /// What the next restart uses.
    pub(crate) launch: Launch,
    earlier_logs: String,
}

impl Server {
    /// On a fresh database, with no rate limits.
    pub(crate) async fn start() -> Server {
        Server::with(&["--no-rate-limits"]).await
    }

    /// On a fresh database, with just these flags.
    pub(crate) async fn with(flags: &[&str]) -> Server {
        Launch::on(&Database::new().await).flags(flags).start().await
    }

    pub(crate) fn database(&self) -> &Database {
        &self.launch.database
    }

    /// `127.0.0.1:PORT`.
    pub(crate) fn address(&self) -> String {
        self.address.lock().unwrap().clone()
    }

    /// A client with no token.
    pub(crate) fn visitor(&self) -> Client {
        Client::following(self.address.clone())
    }

    pub(crate) async fn player(&self, name: &str) -> Client {
        self.visitor().new_player(name).await
    }

    /// Standard output since the last start.
    pub(crate) fn banner(&self) -> String {
        self.process.stdout.text()
    }

    /// Standard error over all restarts. It is complete only once the server has ended.
    pub(crate) fn logs(&self) -> String {
        self.earlier_logs.clone() + &self.process.stderr.text()
    }

    /// What a server started with `--metrics-listen 127.0.0.1:0` serves there.
    pub(crate) async fn metrics(&self) -> String {
        let logged = async || {
            Some(self.process.stderr.text().split_once("http://")?.1.split_once("/metrics")?.0.to_owned())
        };
        let address = eventually("the address of the metrics is logged", logged).await;
        self.visitor().via(&address).get("/metrics").await.text
    }

    pub(crate) fn pid(&self) -> u32 {
        self.process.child.id()
    }

    /// `TERM`, `STOP`, `CONT` and so on.
    pub(crate) fn signal(&self, name: &str) {
        let sent = Command::new("sh").args(["-c", &format!("kill -{name} {}", self.pid())]).status();
        assert!(sent.unwrap().success());
    }

    /// Sends SIGTERM, and waits for the end.
    pub(crate) async fn stop(&mut self) -> ExitStatus {
        self.signal("TERM");
        self.process.wait().await
    }

    /// `kill -9`.
    pub(crate) async fn kill(&mut self) {
        self.process.child.kill().unwrap();
        self.process.wait().await;
    }

    /// Kills the server if it still runs, and starts it again.
    pub(crate) async fn restart(&mut self) {
        self.kill().await;
        self.earlier_logs = self.logs();
        let (process, address) = self.launch.spawn().await;
        self.process = process;
        *self.address.lock().unwrap() = address;
    }
}

struct Process {
    child: Child,
    stdout: Capture,
    stderr: Capture,
}

impl Process {
    fn spawn(command: &mut Command) -> Process {
        let mut child =
            command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let stdout = Capture::of(child.stdout.take().unwrap());
        Process { stdout, stderr: Capture::of(child.stderr.take().unwrap()), child }
    }

    async fn wait(&mut self) -> ExitStatus {
        let status = eventually("the process ends", async || self.child.try_wait().unwrap()).await;
        self.stdout.finish();
        self.stderr.finish();
        status
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = (self.child.kill(), self.child.wait());
        if std::thread::panicking() {
            self.stderr.finish();
            eprintln!("--- standard error of process {} ---\n{}", self.child.id(), self.stderr.text());
        }
    }
}

/// The whole lines that have come out of a pipe so far.
struct Capture {
    lines: Arc<Mutex<String>>,
    reader: Option<JoinHandle<()>>,
}

impl Capture {
    fn of(pipe: impl Read + Send + 'static) -> Capture {
        let lines = Arc::<Mutex<String>>::default();
        let kept = lines.clone();
        let reader = std::thread::spawn(move || {
            for line in BufReader::new(pipe).lines().map_while(Result::ok) {
                kept.lock().unwrap().push_str(&(line + "\n"));
            }
        });
        Capture { lines, reader: Some(reader) }
    }

    fn text(&self) -> String {
        self.lines.lock().unwrap().clone()
    }

    fn finish(&mut self) {
        self.reader.take().map(JoinHandle::join);
    }
}
