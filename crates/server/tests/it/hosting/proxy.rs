//! Real nginx and Caddy, running the files in deploy/ with only their addresses changed.

use std::{
    fs,
    net::TcpListener,
    path::Path,
    process::{Child, Command, Stdio},
};

use tempfile::TempDir;

use crate::support::{Server, eventually};

/// It is stopped when dropped, and a failing test shows its log.
pub(super) struct Proxy {
    child: Child,
    folder: TempDir,
    /// `127.0.0.1:PORT`.
    pub(super) address: String,
}

impl Proxy {
    /// `file` is a path in deploy/.
    pub(super) async fn start(file: &str, servers: &[&Server]) -> Proxy {
        let shipped = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../deploy").join(file);
        // Neither can pick a free port itself, and another test may take the one picked here first.
        for _ in 0..5 {
            let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().to_string();
            let folder = tempfile::tempdir().unwrap();
            let command = if file.starts_with("nginx") { nginx } else { caddy };
            let mut command = command(&shipped, folder.path(), &address, servers);
            let log = fs::File::create(folder.path().join("log")).unwrap();
            let child = command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(log).spawn();
            let child =
                child.unwrap_or_else(|cause| panic!("cannot run {:?}: {cause}", command.get_program()));
            let mut proxy = Proxy { child, folder, address };
            if eventually("the proxy starts", async || proxy.has_started()).await {
                return proxy;
            }
            eprintln!("{}", proxy.log());
        }
        panic!("the proxy does not start on {file}");
    }

    fn has_started(&mut self) -> Option<bool> {
        if self.child.try_wait().unwrap().is_some() {
            return Some(false);
        }
        let log = self.log();
        (log.contains("start worker process") || log.contains("serving initial configuration"))
            .then_some(true)
    }

    fn log(&self) -> String {
        fs::read_to_string(self.folder.path().join("log")).unwrap()
    }
}

impl Drop for Proxy {
    fn drop(&mut self) {
        // Not SIGKILL, which would leave nginx's workers behind.
        if self.child.try_wait().is_ok_and(|status| status.is_none()) {
            let _ = Command::new("sh").args(["-c", &format!("kill -TERM {}", self.child.id())]).status();
            let _ = self.child.wait();
        }
        if std::thread::panicking() {
            eprintln!("--- the proxy's log ---\n{}", self.log());
        }
    }
}

pub(super) fn has_ipv6() -> bool {
    TcpListener::bind("[::1]:0").is_ok()
}

fn nginx(shipped: &Path, folder: &Path, address: &str, servers: &[&Server]) -> Command {
    let mut site = fs::read_to_string(shipped).unwrap();
    let mut change = |from: &str, to: String| {
        assert!(site.contains(from), "{} has no {from}", shipped.display());
        site = site.replace(from, &to);
    };
    change("listen 80;", format!("listen {address};"));
    let in_ipv6 = format!("listen {};", address.replace("127.0.0.1", "[::1]"));
    change("listen [::]:80;", if has_ipv6() { in_ipv6 } else { String::new() });
    let ports: &[u16] = if servers.len() == 1 { &[8080] } else { &[8081, 8082] };
    for (port, server) in ports.iter().zip(servers) {
        change(&format!("127.0.0.1:{port}"), server.address());
    }
    // Started by root, the workers run as another user, who must reach their scratch folders.
    fs::set_permissions(folder, std::os::unix::fs::PermissionsExt::from_mode(0o755)).unwrap();
    let scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
    let scratch = scratch.map(|kind| format!("{kind}_temp_path {kind};")).concat();
    let main = "daemon off; worker_processes 2; pid pid; error_log stderr notice; events {}";
    fs::write(folder.join("nginx.conf"), format!("{main} http {{ access_log off; {scratch}\n{site} }}"))
        .unwrap();

    // Debian keeps it off the path of ordinary users.
    let program = Some("/usr/sbin/nginx").filter(|path| Path::new(path).exists()).unwrap_or("nginx");
    let mut command = Command::new(program);
    command.args(["-e", "stderr", "-c", "nginx.conf", "-p"]).arg(folder);
    command
}

fn caddy(shipped: &Path, folder: &Path, address: &str, servers: &[&Server]) -> Command {
    let options = "{\n\tadmin off\n\tdefault_bind 127.0.0.1\n\tgrace_period 1s\n}\n";
    fs::write(folder.join("Caddyfile"), options.to_owned() + &fs::read_to_string(shipped).unwrap()).unwrap();
    let mut command = Command::new("caddy");
    command.arg("run").current_dir(folder).env("XDG_DATA_HOME", folder).env("XDG_CONFIG_HOME", folder);
    command.env("RUMMY_DOMAIN", format!("http://{address}")).env("RUMMY_UPSTREAM", servers[0].address());
    command
}
