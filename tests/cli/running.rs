//! A command that is talked to while it runs.

use std::io::{BufRead, BufReader};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use crate::BINARY;

/// Only a hang takes this long.
pub const PATIENCE: Duration = Duration::from_secs(60);

pub struct Running {
    pub child: Child,
    pub input: ChildStdin,
    /// Its output and its errors together, and those of the programs that it starts.
    lines: Receiver<String>,
}

impl Running {
    pub fn start(args: &[&str]) -> Self {
        let (output, writer) = std::io::pipe().unwrap();
        let mut child = (Command::new(BINARY).args(args).stdin(Stdio::piped()))
            .stdout(writer.try_clone().unwrap())
            .stderr(writer)
            .spawn()
            .unwrap();
        let (sender, lines) = channel();
        std::thread::spawn(move || {
            let mut lines = BufReader::new(output).lines();
            lines.try_for_each(|line| sender.send(line.unwrap()))
        });
        Self {
            input: child.stdin.take().unwrap(),
            child,
            lines,
        }
    }

    pub fn line(&self) -> String {
        self.lines.recv_timeout(PATIENCE).unwrap()
    }

    #[cfg(unix)]
    pub fn wait_until_nothing_holds_its_output(&self) {
        let end = std::iter::repeat_with(|| self.lines.recv_timeout(PATIENCE)).find(Result::is_err);
        assert_eq!(
            end,
            Some(Err(std::sync::mpsc::RecvTimeoutError::Disconnected))
        );
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
