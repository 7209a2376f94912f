//! Results on standard output, errors on standard error.

use std::fmt;
use std::io::{self, IsTerminal, Write};

use anyhow::Result;
use clap::builder::styling::{AnsiColor, Style};
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

/// Like `println!`, but gives a `Result`, so that a closed pipe ends the command quietly.
macro_rules! say {
    ($($format:tt)*) => {
        $crate::output::line(format_args!($($format)*))
    };
}

/// Like `eprintln!`, but for one [`plain`] line, and a closed pipe is no panic.
macro_rules! note {
    ($($format:tt)*) => {
        $crate::output::note("", &format!($($format)*))
    };
}

/// The reader of standard output has gone, as `head` does. Not a fault.
#[derive(Debug)]
pub struct ClosedPipe;

impl fmt::Display for ClosedPipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("standard output is closed")
    }
}

/// The `--json` flag.
#[derive(clap::Args, Clone, Copy)]
pub struct Format {
    /// Print each result as one JSON object on one line
    #[arg(long)]
    pub json: bool,
}

impl Format {
    /// Prints `value` as JSON if that was asked for, and otherwise what `text` gives.
    pub fn print<T: fmt::Display>(
        self,
        value: &impl Serialize,
        text: impl FnOnce() -> T,
    ) -> Result<()> {
        if self.json {
            say!("{}", serde_json::to_string(value)?)
        } else {
            say!("{}", text())
        }
    }
}

pub fn line(text: fmt::Arguments<'_>) -> Result<()> {
    bytes(format!("{text}\n").as_bytes())
}

pub fn bytes(bytes: &[u8]) -> Result<()> {
    let mut stdout = io::stdout().lock();
    stdout
        .write_all(bytes)
        .and_then(|()| stdout.flush())
        .map_err(write_failure)
}

/// What a failed write to standard output means.
pub fn write_failure(error: io::Error) -> anyhow::Error {
    match error.kind() {
        io::ErrorKind::BrokenPipe => anyhow::Error::msg(ClosedPipe),
        _ => anyhow::Error::new(error).context("cannot write to standard output"),
    }
}

/// Whether `stream` is a terminal whose user has not turned colour off.
pub fn wants_colour(stream: &impl IsTerminal) -> bool {
    stream.is_terminal()
        && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
        && std::env::var_os("TERM").is_none_or(|value| value != "dumb")
}

/// Prints an error and its causes on one line.
pub fn report(error: &anyhow::Error) {
    let style = if wants_colour(&io::stderr()) {
        AnsiColor::Red.on_default().bold()
    } else {
        Style::new()
    };
    note(&format!("{style}error:{style:#} "), &format!("{error:#}"));
}

pub fn note(label: &str, text: &str) {
    // With standard error closed, there is nobody left to tell.
    let _ = writeln!(io::stderr(), "{label}{}", without_secrets(&plain(text)));
}

/// Errors repeat what was typed, which may be an address with a password, in the wrong place.
pub fn without_secrets(text: &str) -> String {
    let hide = |word: &str| {
        let word = match (word.split_once("://"), word.rsplit_once('@')) {
            (Some((scheme, _)), Some((before, place))) if before.len() > scheme.len() => {
                format!("{scheme}://…@{place}")
            }
            _ => word.to_owned(),
        };
        match word.split_once("password=") {
            Some((before, _)) => format!("{before}password=… "),
            None => word,
        }
    };
    text.split_inclusive(char::is_whitespace)
        .map(hide)
        .collect()
}

/// Text from a file, a site or another program, with nothing that could steer a terminal.
pub fn plain(text: &str) -> String {
    text.replace(char::is_control, " ")
}

/// `1 game`, `2 games`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A bar on standard error, drawn only if that is a terminal.
pub fn progress_bar(length: usize, unit: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(&format!("{{bar:30}} {{pos}}/{{len}} {unit} {{msg}}"));
    ProgressBar::new(length as u64).with_style(style.expect("the template is valid"))
}
