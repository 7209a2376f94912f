//! A PostgreSQL server of the tests' own, on a free loopback port.

use std::io::Write;
use std::net::{TcpListener, TcpStream};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;
use std::{env, fs};

use super::Database;

/// PostgreSQL refuses to run as root.
const NOBODY: u32 = 65534;

pub struct Postgres {
    folder: PathBuf,
    port: u16,
    /// Stops the server and removes the folder when its input closes, however the tests end.
    janitor: Child,
}

/// The folder of PostgreSQL's programs: on the `PATH`, or where Debian keeps them.
fn programs() -> PathBuf {
    let debian = fs::read_dir("/usr/lib/postgresql")
        .into_iter()
        .flatten()
        .flatten();
    env::split_paths(&env::var_os("PATH").unwrap_or_default())
        .chain(debian.map(|version| version.path().join("bin")))
        .find(|folder| folder.join("initdb").exists())
        .expect("these tests need PostgreSQL; scripts/test installs it")
}

/// A command in `folder`, which root runs as nobody.
pub fn unprivileged(program: impl AsRef<Path>, folder: &Path) -> Command {
    let mut command = Command::new(program.as_ref());
    command
        .current_dir(folder)
        .env("PGDATA", folder.join("data"))
        .env("LC_ALL", "C");
    if rustix::process::geteuid().is_root() {
        command.uid(NOBODY).gid(NOBODY);
    }
    command
}

pub fn free_port() -> u16 {
    TcpListener::bind("127.0.0.1:0")
        .unwrap()
        .local_addr()
        .unwrap()
        .port()
}

impl Postgres {
    /// One server for all the tests that do not stop it.
    pub fn shared() -> &'static Self {
        static SHARED: LazyLock<Postgres> = LazyLock::new(Postgres::new);
        &SHARED
    }

    pub fn new() -> Self {
        let folder = tempfile::tempdir().unwrap().keep();
        if rustix::process::geteuid().is_root() {
            std::os::unix::fs::chown(&folder, Some(NOBODY), Some(NOBODY)).unwrap();
        }
        let janitor = unprivileged("sh", &folder)
            .args(["-c", r#"read _; "$0" stop -m immediate; rm -rf "$1""#])
            .args([&programs().join("pg_ctl"), &folder])
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .process_group(0)
            .spawn()
            .unwrap();
        let mut postgres = Self {
            folder,
            port: 0,
            janitor,
        };
        postgres
            .run(
                "initdb",
                &["-U", "yavali", "-A", "trust", "-E", "UTF8", "--no-sync"],
            )
            .unwrap();
        // Another test may take the port before PostgreSQL does.
        for attempt in 1.. {
            postgres.port = free_port();
            match postgres.try_start() {
                Ok(()) => break,
                Err(log) => assert!(attempt < 5, "{log}"),
            }
        }
        postgres
    }

    fn run(&self, program: &str, args: &[&str]) -> Result<(), String> {
        let output = unprivileged(programs().join(program), &self.folder)
            .args(args)
            .output()
            .unwrap();
        let log = fs::read_to_string(self.folder.join("log")).unwrap_or_default();
        let failure = format!(
            "{program}: {}{log}",
            String::from_utf8_lossy(&output.stderr)
        );
        output.status.success().then_some(()).ok_or(failure)
    }

    fn try_start(&self) -> Result<(), String> {
        let options = format!(
            "-h 127.0.0.1 -p {} -k {} -F -N 500",
            self.port,
            self.folder.display()
        );
        self.run(
            "pg_ctl",
            &["start", "-l", "log", "-t", "120", "-o", &options],
        )
    }

    pub fn start(&self) {
        self.try_start().unwrap();
    }

    /// Makes a certificate for 127.0.0.1, and gives the file of the new authority that signed it.
    pub fn certify(&self, name: &str) -> String {
        let script = r#"new() { openssl req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 "$@"; }
            new -subj "/CN=$0" -keyout "$0.ca.key" -out "$0.ca" &&
            new -subj /CN=db -keyout "$0.key" -out "$0.crt" -CA "$0.ca" -CAkey "$0.ca.key" \
                -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE"#;
        self.shell(script, name) + ".ca"
    }

    /// Runs a script in the server's folder with `name` as `$0`, and gives that name's path there.
    pub fn shell(&self, script: &str, name: &str) -> String {
        let output = unprivileged("sh", &self.folder)
            .args(["-c", script, name])
            .output()
            .unwrap();
        assert!(output.status.success(), "{output:?}");
        format!("{}/{name}", self.folder.display())
    }

    /// Starts a PgBouncer with its default settings in front of `database`, until the result is dropped.
    pub fn pooled(&self, database: &Database) -> (Database, impl Drop + use<>) {
        struct Pooler(Child);
        impl Drop for Pooler {
            fn drop(&mut self) {
                let _ = (self.0.kill(), self.0.wait());
            }
        }
        let (server, port) = (self.port, free_port());
        let settings = self.folder.join(format!("pgbouncer-{port}.ini"));
        let text = format!(
            "[databases]\n* = host=127.0.0.1 port={server} user=yavali\n[pgbouncer]\n\
             listen_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\nauth_type = any\n"
        );
        fs::write(&settings, text).unwrap();
        let debian = Some("/usr/sbin/pgbouncer").filter(|it| Path::new(it).exists());
        let mut command = unprivileged(debian.unwrap_or("pgbouncer"), &self.folder);
        let child = command.arg("-q").arg(settings).spawn();
        let mut pooler =
            Pooler(child.expect("this test needs PgBouncer; scripts/test installs it"));
        while TcpStream::connect(("127.0.0.1", port)).is_err() {
            assert!(pooler.0.try_wait().unwrap().is_none(), "PgBouncer stopped");
            std::thread::yield_now();
        }
        (
            Database::at(
                database
                    .place
                    .replace(&format!(":{server}/"), &format!(":{port}/")),
            ),
            pooler,
        )
    }

    /// Starts again, and from then on takes only TLS, with a certificate from [`Self::certify`].
    pub fn require_tls(&self, name: &str) {
        self.crash();
        let settings =
            format!("ssl=on\nssl_cert_file='../{name}.crt'\nssl_key_file='../{name}.key'");
        let write = |file, text| fs::write(self.folder.join("data").join(file), text).unwrap();
        write("postgresql.auto.conf", settings.as_str());
        write("pg_hba.conf", "hostssl all all 127.0.0.1/32 trust");
        self.start();
    }

    /// Stops as a crash would.
    pub fn crash(&self) {
        self.run("pg_ctl", &["stop", "-m", "immediate"]).unwrap();
    }

    pub async fn database(&self) -> Database {
        let at =
            |name: &str| Database::at(format!("postgres://yavali@127.0.0.1:{}/{name}", self.port));
        let name = format!("site_{}", fastrand::u64(..));
        at("postgres")
            .execute(&format!("CREATE DATABASE {name}"))
            .await;
        at(&name)
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        let _ = writeln!(self.janitor.stdin.take().unwrap());
        let _ = self.janitor.wait();
    }
}
