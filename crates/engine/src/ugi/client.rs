//! Driving another program over UGI.

use std::io::{BufReader, Read, Write};
use std::process::Command;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel, sync_channel};
use std::time::{Duration, Instant};

use thiserror::Error;
use yavali_rules::{Game, History, Move, MoveError, Variant};

use super::program::{self, Program};
use super::{Go, lines};

/// How long a program may take to start, or to get ready for a game.
const SET_UP_TIME: Duration = Duration::from_secs(30);
/// How long it may take to leave after `quit`.
const EXIT_TIME: Duration = Duration::from_millis(200);

/// What went wrong with another program.
#[derive(Debug, Error)]
#[non_exhaustive]
pub enum Fault {
    /// It could not be run.
    #[error("cannot start {0}")]
    Start(String),
    /// It refused an option.
    #[error("the engine refuses an option: {0}")]
    Option(String),
    /// It ended, or closed its output.
    #[error("crash")]
    Crash,
    /// It did not answer in time.
    #[error("timeout")]
    Timeout,
    /// It chose a move that the rules refuse.
    #[error("illegal move: {0}")]
    IllegalMove(String),
}

/// A running UGI engine. It is ended, with all that it started, when this is dropped or this
/// process ends.
pub struct Client {
    process: Option<Program>,
    /// A thread does the writing, so that a program that stops reading cannot hang its caller.
    commands: Sender<String>,
    answers: Receiver<String>,
    has_variants: bool,
}

impl Client {
    /// Starts a program. The command is split into words as a shell would, but no shell runs it.
    pub fn start(command: &str) -> Result<Self, Fault> {
        let failure = |cause: &dyn std::fmt::Display| Fault::Start(format!("{command:?}: {cause}"));
        let words = shlex::split(command).ok_or_else(|| failure(&"a quote is not closed"))?;
        let (program, arguments) = words
            .split_first()
            .ok_or_else(|| failure(&"the command is empty"))?;
        let mut invocation = Command::new(program);
        invocation.args(arguments);
        let (process, input, output) =
            program::start(invocation).map_err(|error| failure(&error))?;
        Self::greet(Some(process), output, input)
            .map_err(|fault| failure(&format_args!("{fault} before ugiok")))
    }

    /// Greets an engine that is running already, and answers on `output` what it gets on `input`.
    pub fn connect(
        output: impl Read + Send + 'static,
        input: impl Write + Send + 'static,
    ) -> Result<Self, Fault> {
        Self::greet(None, output, input)
    }

    fn greet(
        process: Option<Program>,
        output: impl Read + Send + 'static,
        mut input: impl Write + Send + 'static,
    ) -> Result<Self, Fault> {
        let ((commands, to_write), (read, answers)) = (channel::<String>(), sync_channel(1024));
        std::thread::spawn(move || {
            to_write
                .iter()
                .try_for_each(|line| input.write_all(line.as_bytes()))
        });
        std::thread::spawn(move || {
            lines(BufReader::new(output))
                .flatten()
                .try_for_each(|line| read.send(line))
        });

        let mut client = Self {
            process,
            commands,
            answers,
            has_variants: false,
        };
        let mut has_variants = false;
        client.send("ugi");
        client.wait(SET_UP_TIME, |line| {
            has_variants |= line.to_lowercase().starts_with("option name variant ");
            (line == "ugiok").then_some(())
        })?;
        client.has_variants = has_variants;
        Ok(client)
    }

    /// Sets one of the program's options. UGI has no refusal, so only this engine's own is noticed.
    pub fn set_option(&mut self, name: &str, value: &str) -> Result<(), Fault> {
        self.send(&format!("setoption name {name} value {value}").replace(['\n', '\r'], " "));
        self.send("isready");
        let mut refusal = None;
        self.wait(SET_UP_TIME, |line| {
            if let Some(cause) = line.strip_prefix("info string error: ") {
                refusal = Some(Fault::Option(cause.into()));
            }
            (line == "readyok").then_some(())
        })?;
        refusal.map_or(Ok(()), Err)
    }

    /// Announces a game, and waits until the program is ready. It is told the variant if it has an
    /// option of that name.
    pub fn new_game(&mut self, variant: Variant) -> Result<(), Fault> {
        if self.has_variants {
            self.send(&format!("setoption name Variant value {variant}"));
        }
        for command in ["isready", "uginewgame\nisready"] {
            self.send(command);
            self.wait(SET_UP_TIME, |line| (line == "readyok").then_some(()))?;
        }
        Ok(())
    }

    /// Asks for a move, and waits for it no longer than `patience`.
    pub fn best_move(&mut self, game: &History, go: Go, patience: Duration) -> Result<Move, Fault> {
        let usual = *game.start() == game.variant().start();
        let start = if usual {
            "startpos".into()
        } else {
            format!("fen {}", game.start())
        };
        let moves: String = game.moves().iter().map(|mv| format!(" {mv}")).collect();
        self.send(&format!(
            "position {start}{}{moves}\n{go}",
            if moves.is_empty() { "" } else { " moves" }
        ));
        let text = self.wait(patience, |line| {
            let mut words = line.split_whitespace();
            (words.next() == Some("bestmove")).then(|| words.next().unwrap_or_default().to_owned())
        })?;
        let (position, illegal) = (game.position(), |error: MoveError| {
            Fault::IllegalMove(error.to_string())
        });
        let mv = position.parse_move(&text).map_err(illegal)?;
        position.check(mv).map_err(illegal)?;
        // The rules take `out:SEAT` at any time, but no player may say it of another.
        let listed = position.legal_moves().contains(&mv);
        if listed {
            Ok(mv)
        } else {
            Err(Fault::IllegalMove(format!(
                "{mv} is not for an engine to play"
            )))
        }
    }

    fn send(&self, command: &str) {
        // If the program has gone, the wait for its answer says so.
        let _ = self.commands.send(format!("{command}\n"));
    }

    fn wait<T>(
        &self,
        patience: Duration,
        mut wanted: impl FnMut(&str) -> Option<T>,
    ) -> Result<T, Fault> {
        let started = Instant::now();
        loop {
            let left = patience
                .checked_sub(started.elapsed())
                .ok_or(Fault::Timeout)?;
            let line = self
                .answers
                .recv_timeout(left)
                .map_err(|error| match error {
                    RecvTimeoutError::Timeout => Fault::Timeout,
                    RecvTimeoutError::Disconnected => Fault::Crash,
                })?;
            if let Some(found) = wanted(&line) {
                return Ok(found);
            }
        }
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        self.send("quit");
        let _ = self.wait(EXIT_TIME, |_| None::<()>);
        drop(self.process.take());
    }
}
