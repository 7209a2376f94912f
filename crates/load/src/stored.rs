//! How the number of stored games bears on start-up and on the lists.

use std::time::{Duration, Instant};

use anyhow::Result;
use serde_json::json;
use sqlx::{AnyConnection, AssertSqlSafe, Connection};

use crate::client::{Client, Session};
use crate::server::Server;

const LIVE_GAMES: usize = 60;
const REPEATS: usize = 101;
const STARTS: usize = 5;
/// What a game adds to the explorer's index.
const NEW_POSITIONS: u32 = 10;
/// Seat 1 loses.
const MODEL_GAME: [&str; 5] = ["e4", "a1", "e5", "a3", "e6"];

/// Time start-up, lobby, profile, leaderboard and explorer on a site with many finished games
#[derive(clap::Args)]
pub struct Args {
    /// Finished games, among an account for every fifty
    #[arg(long, default_value_t = 1_000_000)]
    games: u32,
}

pub async fn run(Args { games }: Args, database: &str) -> Result<()> {
    let server = Server::start(database, 1)?;
    play_real_games(&server.client).await?;
    drop(server);
    eprintln!("storing {games} games");
    multiply(database, games).await?;

    let start = async || Server::start(database, 1)?.client.get("/healthz").await;
    println!("{games} stored games; median times");
    println!("{:9.2} ms  start-up", median(STARTS, start).await?);
    let server = Server::start(database, 1)?;
    for path in [
        "/api/lobby",
        "/players/p1",
        "/api/players/p1/games",
        "/api/players/p1/ratings/yavalath",
        "/api/leaderboards/yavalath",
        "/api/explorer?moves=e4",
    ] {
        println!(
            "{:9.2} ms  {path}",
            median(REPEATS, async || server.client.get(path).await).await?
        );
    }
    Ok(())
}

/// In milliseconds.
async fn median(repeats: usize, work: impl AsyncFn() -> Result<String>) -> Result<f64> {
    let mut times: Vec<Duration> = Vec::new();
    for _ in 0..repeats {
        let began = Instant::now();
        work().await?;
        times.push(began.elapsed());
    }
    times.sort();
    Ok(times[repeats / 2].as_secs_f64() * 1000.0)
}

/// One rated game to copy, and enough running ones to fill the lobby.
async fn play_real_games(client: &Client) -> Result<()> {
    let account = async |name| {
        let credentials = json!({"name": name, "password": "only for measuring"});
        anyhow::Ok(
            client
                .post::<Session>("", "/api/accounts", credentials)
                .await?
                .token,
        )
    };
    let tokens = [account("loser").await?, account("winner").await?];
    let model = client
        .start(&tokens, json!({"variant": "yavalath", "rated": true}))
        .await?;
    for (ply, text) in MODEL_GAME.iter().enumerate() {
        client.play(&tokens[ply % 2], &model.id, ply, text).await?;
    }
    for _ in 0..LIVE_GAMES {
        client.start(&tokens, json!({"variant": "yali"})).await?;
    }
    Ok(())
}

/// Copies the model game's rows among new accounts. Each account has the same number of games
/// whatever the site's size, from 10,000 games up; `p1` has a hundred at any size.
async fn multiply(database: &str, games: u32) -> Result<()> {
    sqlx::any::install_default_drivers();
    let url = if database.contains("://") {
        database.into()
    } else {
        format!("sqlite:{database}")
    };
    let mut db = AnyConnection::connect(&url).await?;
    let players = (games / 50).max(200);
    let others = players - 1;
    let up_to = |last: u32| {
        format!(
            "WITH RECURSIVE n (i) AS (SELECT CAST(1 AS BIGINT) UNION ALL SELECT i + 1 FROM n WHERE i < {last})"
        )
    };
    let (each_player, each_game) = (up_to(players), up_to(games));
    let positions = games.saturating_mul(NEW_POSITIONS).max(2);
    let (each_position, spacing) = (up_to(positions), u64::MAX / u64::from(positions) - 1);
    let with_new_players = |json: &str| {
        format!(
            "replace(replace({json}, CAST(m.loser AS TEXT), CAST(c.loser AS TEXT)),
                 CAST(m.winner AS TEXT), CAST(c.winner AS TEXT))"
        )
    };
    let (header, events) = (with_new_players("m.header"), with_new_players("l.events"));
    let sql = format!(
        "BEGIN;
         CREATE TEMPORARY TABLE model AS SELECT t.*,
             (SELECT id FROM players WHERE name = 'loser') AS loser,
             (SELECT id FROM players WHERE name = 'winner') AS winner
             FROM tables t WHERE status = 'over';
         CREATE TEMPORARY TABLE copies AS {each_game}
             SELECT CAST(100000000000 + i AS TEXT) AS id, i,
                 CASE WHEN i <= 100 THEN 1 ELSE 2 + i % {others} END AS loser,
                 2 + (i + 1 + i / {others} % ({others} - 1)) % {others} AS winner FROM n;
         CREATE TEMPORARY TABLE model_log AS SELECT l.* FROM log l JOIN model m ON l.table_id = m.id;
         CREATE TEMPORARY TABLE model_seats AS SELECT s.* FROM seats s JOIN model m ON s.table_id = m.id;
         INSERT INTO players (id, kind, name, name_key, password, created, seen) {each_player}
             SELECT i, 'account', 'p' || i, 'p' || i, '', 0, 0 FROM n;
         INSERT INTO ratings (player_id, pool, rating, games) {each_player}
             SELECT i, 'yavalath', 1000 + i * 7919 % 1000, 100 FROM n;
         INSERT INTO tables (id, seq, status, listed, pool, header, plies, created, ended, counted)
             SELECT c.id, m.seq, m.status, m.listed, m.pool, {header}, m.plies, m.created - c.i, m.ended - c.i, 1
             FROM copies c CROSS JOIN model m;
         INSERT INTO log SELECT c.id, l.seq, l.at, {events}
             FROM copies c CROSS JOIN model m CROSS JOIN model_log l;
         INSERT INTO seats (table_id, player_id, invited, pool, private, ended, result, rating_before, rating_after)
             SELECT c.id, CASE s.result WHEN 'win' THEN c.winner ELSE c.loser END, 0, s.pool, 0,
                 s.ended - c.i, s.result, s.rating_before, s.rating_after
             FROM copies c CROSS JOIN model_seats s;
         INSERT INTO explored {each_position}
             SELECT (i - {positions} / 2) * {spacing}, 1, 1, 0, 0, '100000000001,' FROM n;
         COMMIT"
    );
    sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut db).await?;
    if database.contains("://") {
        // PostgreSQL would have done this by itself on the way to such a size.
        sqlx::raw_sql("ANALYZE").execute(&mut db).await?;
    }
    Ok(db.close().await?)
}
