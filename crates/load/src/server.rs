//! The server under test.

use std::env::consts::EXE_SUFFIX;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result};

use crate::client::Client;
use crate::process::Process;
use crate::pushes::PushService;

/// Killed without warning when dropped.
pub struct Server {
    process: Child,
    pub client: Client,
}

impl Server {
    pub fn start(database: &str, connections: u16) -> Result<Self> {
        Self::pushing_to(None, database, connections)
    }

    /// With a push service, every guest subscribes to it.
    pub fn pushing_to(
        pushes: Option<&PushService>,
        database: &str,
        connections: u16,
    ) -> Result<Self> {
        let program = std::env::current_exe()?.with_file_name(format!("yavali{EXE_SUFFIX}"));
        let mut process = Command::new(&program)
            .args(["serve", "--listen", "127.0.0.1:0", "--database", database])
            .args(["--rate-limit", "0", "--computer-pause", "0"])
            .args(pushes.map(|it| format!("--push-origin={}", it.origin)))
            .stdout(Stdio::piped())
            .spawn()
            .with_context(|| {
                format!(
                    "cannot start {}; build the whole workspace",
                    program.display()
                )
            })?;
        let mut line = String::new();
        BufReader::new(process.stdout.take().context("no output")?).read_line(&mut line)?;
        let address = line.trim().strip_prefix("listening on http://");
        let address = address.context("the server did not start")?;
        let client = Client::new(address, connections, pushes.cloned())?;
        Ok(Self { process, client })
    }

    pub fn process(&self) -> Process {
        Process(self.process.id())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
