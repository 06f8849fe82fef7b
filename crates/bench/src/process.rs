//! The process under test, and what it uses.

use std::{
    fs,
    io::{BufRead, BufReader},
    net::{SocketAddr, TcpListener},
    process::{Child, Command, Stdio},
    time::Duration,
};

use tempfile::TempDir;

use crate::{Result, Target};

/// It is killed when this is dropped.
pub(crate) struct Process {
    command: Command,
    child: Child,
    pub(crate) address: SocketAddr,
    postgres_pid: Option<u32>,
}

impl Target {
    /// The database's URL, and the scratch folder that must outlive its use.
    pub(crate) fn database(&self) -> Result<(String, TempDir)> {
        // Beside the binaries, since the system's temporary folder may be in memory, where a commit is free.
        let scratch = TempDir::new_in(std::env::current_exe()?.parent().ok_or("no folder")?)?;
        let url = self.database.clone().unwrap_or(format!("sqlite://{}/rummy.db", scratch.path().display()));
        Ok((url, scratch))
    }
}

impl Process {
    /// With its limits off.
    pub(crate) fn server(target: &Target, database: &str) -> Result<Process> {
        Process::serve(target, &["--database", database, "--no-rate-limits"])
    }

    pub(crate) fn server_with_limits(target: &Target, database: &str) -> Result<Process> {
        Process::serve(target, &["--database", database])
    }

    fn serve(target: &Target, flags: &[&str]) -> Result<Process> {
        let built = std::env::current_exe()?.ancestors().nth(2).ok_or("no target folder")?.join("rummy");
        let mut command = Command::new(target.server.as_ref().unwrap_or(&built));
        command.arg("serve").args(flags).env_remove("RUMMY_NO_RATE_LIMITS");
        Process::start(command, target.postgres_pid)
    }

    pub(crate) fn relay() -> Result<Process> {
        let mut command = Command::new(std::env::current_exe()?);
        command.arg("relay");
        Process::start(command, None)
    }

    fn start(mut command: Command, postgres_pid: Option<u32>) -> Result<Process> {
        let address = TcpListener::bind("127.0.0.1:0")?.local_addr()?;
        command.env("RUMMY_LISTEN", address.to_string()).stdout(Stdio::piped());
        Ok(Process { child: spawn(&mut command)?, command, address, postgres_pid })
    }

    /// As after a crash.
    pub(crate) fn restart(&mut self) -> Result<()> {
        self.child.kill()?;
        self.child.wait()?;
        self.child = spawn(&mut self.command)?;
        Ok(())
    }

    pub(crate) fn memory_kib(&self) -> Result<u64> {
        self.status_kib("VmRSS:")
    }

    pub(crate) fn peak_memory_kib(&self) -> Result<u64> {
        self.status_kib("VmHWM:")
    }

    fn status_kib(&self, heading: &str) -> Result<u64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.child.id()))?;
        let line =
            status.lines().find_map(|line| line.strip_prefix(heading)).ok_or("the server has ended")?;
        Ok(line.trim().trim_end_matches(" kB").parse()?)
    }

    /// User and system time so far, with that of Postgres where it is named.
    pub(crate) fn cpu(&self) -> Result<Duration> {
        let mut ticks = 0;
        for entry in fs::read_dir("/proc")? {
            let Some(pid) = entry?.file_name().to_str().and_then(|name| name.parse::<u32>().ok()) else {
                continue;
            };
            let Ok(stat) = fs::read_to_string(format!("/proc/{pid}/stat")) else { continue };
            let fields: Vec<&str> = stat.rsplit(") ").next().unwrap_or_default().split(' ').collect();
            let is_postgres = self
                .postgres_pid
                .is_some_and(|postgres| pid == postgres || fields[1].parse() == Ok(postgres));
            if pid == self.child.id() || is_postgres {
                ticks += fields[11..15].iter().filter_map(|field| field.parse::<u64>().ok()).sum::<u64>();
            }
        }
        Ok(Duration::from_millis(10 * ticks))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

/// Returns once the process has said that it is listening.
fn spawn(command: &mut Command) -> Result<Child> {
    let advice = |cause| format!("cannot start the server: {cause}. Run `cargo build --release` first");
    let mut child = command.spawn().map_err(advice)?;
    match BufReader::new(child.stdout.as_mut().ok_or("no output")?).read_line(&mut String::new())? {
        0 => Err(format!("the server ended at once, with {}", child.wait()?).into()),
        _ => Ok(child),
    }
}

pub(crate) fn allow_many_sockets() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource::Nofile, Rlimit, getrlimit, setrlimit};
        let _ = setrlimit(Nofile, Rlimit { current: getrlimit(Nofile).maximum, ..getrlimit(Nofile) });
    }
}
