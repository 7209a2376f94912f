//! The `yavali` command, run as a user runs it.

mod bot;
mod engine;
mod frame;
mod limits;
mod play;
mod positions;
mod proofs;
mod records;
mod running;
mod study;

use assert_cmd::Command;
use serde_json::Value;

/// What a finished command left.
struct Run {
    code: i32,
    out: String,
    err: String,
}

impl Run {
    fn of(command: &mut Command, input: impl Into<Vec<u8>>) -> Self {
        let output = command.write_stdin(input).output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        let code = output.status.code();
        Self {
            code: code.unwrap_or_else(|| panic!("{}: {err}", output.status)),
            out,
            err,
        }
    }

    /// Each line of a successful command's output.
    fn json(&self) -> Vec<Value> {
        assert_eq!(self.code, 0, "{}", self.err);
        self.out
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }

    /// The message of a command that refused its input.
    fn refusal(&self) -> &str {
        assert_eq!(self.code, 1, "{}", self.err);
        self.err.trim_end()
    }
}

const BINARY: &str = env!("CARGO_BIN_EXE_yavali");

/// Runs a command line whose arguments hold no spaces.
fn yavali(line: &str) -> Run {
    fed(line, "")
}

fn fed(line: &str, input: impl Into<Vec<u8>>) -> Run {
    Run::of(Command::new(BINARY).args(line.split_whitespace()), input)
}
