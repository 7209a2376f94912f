//! Starts servers and databases, and talks to them. Nothing here waits for a fixed time.

mod client;
mod outside;
mod postgres;
mod site;
mod wire;

use std::time::{Duration, Instant};

pub use client::{Answer, User};
pub use outside::Outside;
pub use postgres::{Postgres, free_port, unprivileged};
pub use serde_json::{Value, json};
pub use site::{Database, Site, complaint, yavali};
pub use wire::Wire;

/// Only a test that is failing waits this long.
pub const PATIENCE: Duration = Duration::from_secs(90);

/// Makes two tests of each `async fn(Database)`: one on SQLite, one on PostgreSQL.
macro_rules! on_both_databases {
    ($($test:ident),* $(,)?) => {$(
        mod $test {
            use crate::harness::{Database, Postgres};

            #[tokio::test]
            async fn sqlite() {
                super::$test(Database::sqlite()).await;
            }

            #[tokio::test]
            async fn postgres() {
                super::$test(Postgres::shared().database().await).await;
            }
        }
    )*};
}

/// Asks again until there is an answer.
pub async fn eventually<T>(what: &str, mut attempt: impl AsyncFnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(answer) = attempt().await {
            return answer;
        }
        assert!(began.elapsed() < PATIENCE, "gave up waiting until {what}");
        tokio::time::sleep(Duration::from_millis(25)).await;
    }
}

pub fn hot_seat() -> Value {
    json!({"variant": "yavalath", "seats": ["me", "me"]})
}

/// A game in progress: the first player makes the table, and the others join in order.
pub async fn start(players: &[&User], mut options: Value) -> String {
    let seats = ["me", "open", "open"];
    options["seats"] = json!(seats[..players.len()]);
    let id = players[0].create(options).await;
    for player in &players[1..] {
        player.act(&id, "join").await.ok();
    }
    id
}

/// Plays each move as the seat to move, and gives the table after the last.
pub async fn play(players: &[&User], id: &str, moves: &str) -> Value {
    let mut table = players[0].table(id).await;
    for text in moves.split_whitespace() {
        let seat = table["position"]["to_move"]
            .as_u64()
            .expect("someone is to move");
        table = players[seat as usize - 1]
            .send_move(id, plies(&table), text)
            .await
            .ok();
    }
    table
}

/// A message of one line, as its German file has it.
pub fn german(id: &str) -> String {
    let file = id.split('-').next().unwrap();
    let text = std::fs::read_to_string(format!("crates/play/words/de/{file}.ftl")).unwrap();
    let mut messages = text.lines().filter_map(|line| line.split_once(" = "));
    messages.find(|it| it.0 == id).unwrap().1.into()
}

pub fn plies(table: &Value) -> usize {
    table["position"]["moves"].as_array().unwrap().len()
}

/// One field of each item of a list.
pub fn each(list: &Value, field: &str) -> Value {
    list.as_array()
        .unwrap()
        .iter()
        .map(|item| item[field].clone())
        .collect()
}

/// Seat 1 makes three in a line, and loses.
pub const SECOND_WINS: &str = "e4 a1 e5 a3 e6";
