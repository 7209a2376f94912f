//! What came of a run.

use std::time::Duration;

use anyhow::{Context, Result};
use futures_util::{StreamExt, TryStreamExt, stream};
use serde_json::Value;

use crate::client::Client;
use crate::pair::Acknowledged;

const TABLES_AT_ONCE: usize = 64;

#[derive(Default)]
pub struct Tally {
    pub latencies: Vec<Duration>,
    /// Moves that were not sent, because the pair had been refused its next game.
    pub unplayed: usize,
    pub tables: Vec<Acknowledged>,
    pub failures: Vec<anyhow::Error>,
}

impl Tally {
    pub fn absorb(&mut self, other: Self) {
        self.latencies.extend(other.latencies);
        self.unplayed += other.unplayed;
        self.tables.extend(other.tables);
        self.failures.extend(other.failures);
    }

    pub fn print_moves(&mut self, seconds: f64) {
        let moves = self.latencies.len();
        let rate = moves as f64 / seconds;
        println!("{moves} moves in {seconds:.1} s: {rate:.0} a second");
        if self.unplayed > 0 {
            println!("{} more had no table, after a 503", self.unplayed);
        }
        print_times("request to opponent's socket", &mut self.latencies);
    }

    pub fn acknowledged(&self) -> usize {
        self.tables.iter().map(|table| table.moves).sum()
    }

    /// The acknowledged moves that a server does not have.
    pub async fn lost(&self, client: &Client) -> Result<usize> {
        let lost = stream::iter(&self.tables).map(async |acknowledged| {
            let path = format!("/api/tables/{}", acknowledged.table);
            let table: Value = serde_json::from_str(&client.get(&path).await?)?;
            let moves = table["position"]["moves"].as_array();
            let kept = moves.context("a table has moves")?.len();
            Ok(acknowledged.moves.saturating_sub(kept))
        });
        lost.buffer_unordered(TABLES_AT_ONCE)
            .try_fold(0, async |sum, lost| Ok(sum + lost))
            .await
    }
}

pub fn print_times(what: &str, times: &mut [Duration]) {
    times.sort();
    let [p50, p99, worst] = [0.5, 0.99, 1.0].map(|share| {
        let rank = (times.len() as f64 * share).ceil() as usize;
        let time = times.get(rank.saturating_sub(1));
        time.map_or(f64::NAN, |it| it.as_secs_f64() * 1000.0)
    });
    println!("{what}: p50 {p50:.1} ms, p99 {p99:.1} ms, worst {worst:.1} ms");
}
