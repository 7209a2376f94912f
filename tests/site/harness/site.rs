//! A real `yavali serve` process, and its database.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::Arc;

use rustix::process::{Pid, Signal, kill_process};
use sqlx::{AnyConnection, AssertSqlSafe, Connection};
use tempfile::TempDir;

use super::{PATIENCE, User, json};

#[derive(Clone)]
pub struct Database {
    /// What `--database` takes.
    pub place: String,
    _folder: Option<Arc<TempDir>>,
}

impl Database {
    pub fn sqlite() -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self {
            place: format!("{}/site.db", folder.path().display()),
            _folder: Some(Arc::new(folder)),
        }
    }

    pub fn at(place: String) -> Self {
        Self {
            place,
            _folder: None,
        }
    }

    async fn connect(&self) -> AnyConnection {
        sqlx::any::install_default_drivers();
        let file = format!("sqlite:{}?mode=rwc", self.place);
        AnyConnection::connect(if self.place.contains("://") {
            &self.place
        } else {
            &file
        })
        .await
        .unwrap()
    }

    pub async fn execute(&self, sql: &str) {
        let mut db = self.connect().await;
        sqlx::raw_sql(AssertSqlSafe(sql))
            .execute(&mut db)
            .await
            .unwrap();
        db.close().await.unwrap();
    }

    /// Counts the rows of `from`: a table, with any conditions.
    pub async fn count(&self, from: &str) -> i64 {
        self.number(&format!("count(*) FROM {from}")).await
    }

    /// The one number that a `SELECT` of this gives.
    pub async fn number(&self, selection: &str) -> i64 {
        let mut db = self.connect().await;
        let sql = AssertSqlSafe(format!("SELECT {selection}"));
        let number = sqlx::query_scalar(sql).fetch_one(&mut db).await.unwrap();
        db.close().await.unwrap();
        number
    }

    /// Moves the site's time on, as if it had been up all the while.
    pub async fn skip_seconds(&self, seconds: i64) {
        self.execute(&format!(
            "UPDATE site SET downtime = downtime - {}",
            seconds * 1000
        ))
        .await;
    }
}

/// The command, on this database.
pub fn yavali(database: &Database, args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_yavali"));
    command
        .args(args)
        .env("YAVALI_DATABASE", &database.place)
        .env("YAVALI_LISTEN", "127.0.0.1:0");
    command
        .env("YAVALI_RATE_LIMIT", "0")
        .env("YAVALI_COMPUTER_PAUSE", "0");
    command
}

/// What a command that fails with status 1 says.
#[track_caller]
pub fn complaint(database: &Database, args: &[&str]) -> String {
    let mut command = assert_cmd::Command::from_std(yavali(database, args));
    let output = command
        .timeout(PATIENCE)
        .assert()
        .code(1)
        .stdout("")
        .get_output()
        .clone();
    String::from_utf8(output.stderr).unwrap()
}

pub struct Site {
    pub process: Child,
    /// `HOST:PORT`.
    pub address: String,
    pub database: Database,
}

impl Site {
    pub fn start(database: &Database) -> Self {
        Self::with(database, &[])
    }

    pub fn with(database: &Database, flags: &[&str]) -> Self {
        Self::spawn(
            database,
            yavali(database, &["serve"])
                .args(flags)
                .env("YAVALI_LOG", "off"),
        )
    }

    pub fn spawn(database: &Database, command: &mut Command) -> Self {
        let process = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut site = Self {
            process,
            address: String::new(),
            database: database.clone(),
        };
        let mut line = String::new();
        BufReader::new(site.process.stdout.take().unwrap())
            .read_line(&mut line)
            .unwrap();
        site.address = line
            .trim()
            .strip_prefix("listening on http://")
            .expect("the server starts")
            .into();
        site
    }

    pub fn pid(&self) -> Pid {
        Pid::from_child(&self.process)
    }

    /// Sends SIGTERM, and waits.
    pub fn stop(&mut self) -> ExitStatus {
        kill_process(self.pid(), Signal::TERM).unwrap();
        self.process.wait().unwrap()
    }

    /// Someone without a token.
    pub fn anyone(&self) -> User {
        User::new(&self.address)
    }

    pub async fn guest(&self) -> User {
        self.anyone().enter("/api/guests", json!({})).await
    }

    /// Its password is [`User::PASSWORD`].
    pub async fn account(&self, name: &str) -> User {
        self.anyone()
            .enter(
                "/api/accounts",
                json!({"name": name, "password": User::PASSWORD}),
            )
            .await
    }
}

/// Sends SIGKILL.
impl Drop for Site {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
