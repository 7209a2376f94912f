//! One engine process for many games, started afresh after a fault.

use std::time::Duration;

use anyhow::Result;
use yavali_engine::Limits;
use yavali_engine::ugi::{Client, Go};
use yavali_rules::{History, Move};

/// How far an engine may overrun its time before it counts as hung.
const GRACE: Duration = Duration::from_secs(30);

pub struct Engine {
    command: String,
    options: Vec<(String, String)>,
    /// The process, and the table that it last thought about.
    running: Option<(Client, String)>,
}

impl Engine {
    pub fn start(command: String, options: Vec<(String, String)>) -> Result<Self> {
        let mut engine = Self {
            command,
            options,
            running: None,
        };
        engine.running = Some(engine.launch()?);
        Ok(engine)
    }

    /// The same engine, whose process starts when it is first asked for a move.
    pub fn twin(&self) -> Self {
        Self {
            command: self.command.clone(),
            options: self.options.clone(),
            running: None,
        }
    }

    fn launch(&self) -> Result<(Client, String)> {
        let mut client = Client::start(&self.command)?;
        for (name, value) in &self.options {
            client.set_option(name, value)?;
        }
        Ok((client, String::new()))
    }

    pub fn choose(&mut self, table: &str, game: &History, time: Duration) -> Result<Move> {
        let (mut client, last_table) = self.running.take().map_or_else(|| self.launch(), Ok)?;
        if last_table != table {
            client.new_game(game.variant())?;
        }
        let chosen = client.best_move(game, Go::within(Limits::time(time)), time + GRACE)?;
        self.running = Some((client, table.into()));
        Ok(chosen)
    }
}
