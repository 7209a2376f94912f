//! Two guests who play random games against each other, one after another.

use std::time::Duration;

use anyhow::Result;
use fastrand::Rng;
use futures_util::future::select_all;
use serde_json::json;
use tokio::task::JoinSet;
use tokio::time::Instant;
use yavali_rules::{Game, Seat, Variant};

use crate::client::{Client, Socket, unless_busy};

/// A table, and how many of its moves the server has acknowledged.
pub struct Acknowledged {
    pub table: String,
    pub moves: usize,
}

/// Who a pair are, before they sit down.
#[derive(Clone)]
pub struct Plan {
    /// Each player's server.
    pub clients: [Client; 2],
    pub variant: Variant,
    /// With one, the first player's socket stands in for both.
    pub sockets: usize,
    /// Whether each player also watches their list of tables, as a page does.
    pub lists: bool,
    /// Days a move, in place of a live clock.
    pub days: Option<u32>,
    pub seed: u64,
}

pub struct Pair {
    plan: Plan,
    rng: Rng,
    tokens: [String; 2],
    /// Empty between games.
    sockets: Vec<Socket>,
    lists: JoinSet<()>,
    /// The whole of the current game.
    script: Vec<(Seat, String)>,
    version: u64,
    /// The last is the current table.
    pub tables: Vec<Acknowledged>,
}

impl Pair {
    /// Sits down at a new table.
    pub async fn seat(plan: Plan) -> Result<Self> {
        let [first, second] = &plan.clients;
        let tokens = tokio::try_join!(first.guest(), second.guest())?.into();
        let (sockets, lists, script, tables) = Default::default();
        let mut pair = Self {
            rng: Rng::with_seed(plan.seed),
            plan,
            tokens,
            sockets,
            lists,
            script,
            version: 0,
            tables,
        };
        pair.new_table().await?;
        Ok(pair)
    }

    /// Plays to somewhere within the game, so that games end at a steady rate from the first second.
    pub async fn play_opening(&mut self) -> Result<()> {
        for _ in 0..self.rng.usize(..self.script.len()) {
            let version = self.send_move().await?;
            self.acknowledge(version);
        }
        Ok(())
    }

    pub async fn connect(&mut self) -> Result<()> {
        let players = self.plan.clients.iter().zip(&self.tokens);
        for (client, token) in players.take(self.plan.sockets) {
            let socket = client.watch(token, &self.current().table).await?;
            self.sockets.push(socket);
            if self.plan.lists {
                let path = format!("/api/me/live?beside={}", self.current().table);
                self.lists.spawn(client.socket(token, &path).await?.drain());
            }
        }
        Ok(())
    }

    /// Answers the server's pings until `event`.
    pub async fn idle<T>(&mut self, event: impl Future<Output = T>) -> Result<T> {
        if self.sockets.is_empty() {
            return Ok(event.await);
        }
        let listening = (self.sockets.iter_mut()).map(|socket| Box::pin(socket.until(|_| false)));
        tokio::select! {
            value = event => Ok(value),
            (ended, ..) = select_all(listening) => Err(ended.expect_err("nothing fits")),
        }
    }

    /// Plays one move, and gives the time from `scheduled` until the opponent's socket has it.
    /// `None` if the last game is over, and the server has had no room for another.
    pub async fn play(&mut self, scheduled: Instant) -> Result<Option<Duration>> {
        let mut latency = None;
        if !self.is_over() {
            let mut sockets = std::mem::take(&mut self.sockets);
            let opponent = self.script[self.ply()].0.other().index() % sockets.len();
            let heard = async {
                let socket = &mut sockets[opponent];
                socket.until(|table| table.version > self.version).await?;
                Ok(scheduled.elapsed())
            };
            let (version, time) = tokio::try_join!(self.send_move(), heard)?;
            (self.sockets, latency) = (sockets, Some(time));
            self.acknowledge(version);
        }
        if self.is_over() {
            self.sockets.clear();
            self.lists.shutdown().await;
            if unless_busy(self.new_table().await)?.is_some() {
                self.connect().await?;
            }
        }
        Ok(latency)
    }

    fn current(&self) -> &Acknowledged {
        self.tables.last().expect("a pair has a table")
    }

    fn ply(&self) -> usize {
        self.current().moves
    }

    fn is_over(&self) -> bool {
        self.ply() == self.script.len()
    }

    fn acknowledge(&mut self, version: u64) {
        self.version = version;
        self.tables.last_mut().expect("a pair has a table").moves += 1;
    }

    async fn send_move(&self) -> Result<u64> {
        let (seat, text) = &self.script[self.ply()];
        let (client, token) = (&self.plan.clients[seat.index()], &self.tokens[seat.index()]);
        let table = client.play(token, &self.current().table, self.ply(), text);
        Ok(table.await?.version)
    }

    async fn new_table(&mut self) -> Result<()> {
        let variant = self.plan.variant;
        let clock = match self.plan.days {
            Some(days) => json!({"days": days}),
            None => json!({"initial": 3600, "increment": 5}),
        };
        let options = json!({"variant": variant, "clock": clock});
        let table = self.plan.clients[0].start(&self.tokens, options).await?;
        self.version = table.version;
        self.tables.push(Acknowledged {
            table: table.id,
            moves: 0,
        });

        let mut position = variant.start();
        self.script.clear();
        while let Some((seat, mv)) = position
            .to_move()
            .zip(self.rng.choice(position.legal_moves()))
        {
            position.play_unchecked(mv);
            self.script.push((seat, mv.to_string()));
        }
        Ok(())
    }
}
