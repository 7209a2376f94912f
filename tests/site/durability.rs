//! Crashes, outages and full disks.

use std::cell::Cell;

use futures_util::future::join_all;
use reqwest::Method;
use rustix::process::{Signal, kill_process};

use crate::harness::*;

on_both_databases!(
    sigkill_keeps_every_acknowledged_move_and_rates_once,
    an_outage_is_credited_to_the_clocks,
    a_computer_resumes_its_move_after_a_crash,
);

/// A pair who play rated games one after another, and remember what was acknowledged.
struct Pair {
    players: [User; 2],
    /// Each table, with the number of its acknowledged moves.
    tables: Vec<(String, usize)>,
}

impl Pair {
    /// Plays until the server stops answering. The move in flight is sent again next time.
    async fn play(&mut self, site: &Site, acknowledged: impl Fn()) -> Option<()> {
        let players = self.players.each_ref().map(|player| player.at(site));
        let post = async |seat: usize, path: String, body: Value| {
            Some(
                Answer::try_to(players[seat].request(Method::POST, &path).json(&body))
                    .await
                    .ok()?
                    .ok(),
            )
        };
        loop {
            if self.tables.last().is_none_or(|(_, ply)| *ply == 5) {
                let table = json!({"variant": "yavalath", "seats": ["me", "open"], "rated": true});
                let table = post(0, "/api/tables".into(), table).await?;
                self.tables.push((table["id"].as_str().unwrap().into(), 0));
            }
            let (id, ply) = self.tables.last_mut().unwrap();
            post(1, format!("/api/tables/{id}/join"), json!({})).await?;
            for text in SECOND_WINS.split(' ').skip(*ply) {
                post(
                    *ply % 2,
                    format!("/api/tables/{id}/moves"),
                    json!({"ply": ply, "move": text}),
                )
                .await?;
                *ply += 1;
                acknowledged();
            }
        }
    }

    async fn check(&self, site: &Site) {
        let mut over = 0;
        for (id, acknowledged) in &self.tables {
            let table = site.anyone().table(id).await;
            assert!(
                (*acknowledged..=acknowledged + 1).contains(&plies(&table)),
                "{acknowledged}: {table}"
            );
            over += u64::from(table["status"] == "over");
        }
        for player in &self.players {
            assert_eq!(player.at(site).rating("yavalath").await["games"], over);
        }
    }
}

async fn sigkill_keeps_every_acknowledged_move_and_rates_once(database: Database) {
    let mut site = Site::start(&database);
    let mut pairs = Vec::new();
    for pair in 0..4 {
        let players = [
            site.account(&format!("a{pair}")).await,
            site.account(&format!("b{pair}")).await,
        ];
        pairs.push(Pair {
            players,
            tables: Vec::new(),
        });
    }
    for moves_before_the_kill in [1, 7, 17, 20, 23, 3, 31, 12] {
        let moves = Cell::new(0);
        let acknowledged = || {
            if moves.replace(moves.get() + 1) + 1 == moves_before_the_kill {
                kill_process(site.pid(), Signal::KILL).unwrap();
            }
        };
        join_all(pairs.iter_mut().map(|pair| pair.play(&site, acknowledged))).await;
        drop(site);
        // PostgreSQL may still be finishing a commit that the dead server had sent.
        if database.place.contains("://") {
            let others =
                "pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()";
            eventually("its connections end", async || {
                (database.count(others).await == 0).then_some(())
            })
            .await;
        }
        site = Site::start(&database);
        join_all(pairs.iter().map(|pair| pair.check(&site))).await;
    }
    assert!(database.count("tables WHERE status = 'over'").await >= 15);
}

async fn an_outage_is_credited_to_the_clocks(database: Database) {
    let site = Site::start(&database);
    let (ada, bob) = (site.guest().await, site.guest().await);
    let id = start(
        &[&ada, &bob],
        json!({"variant": "yavalath", "clock": {"initial": 3600, "increment": 0}}),
    )
    .await;
    play(&[&ada, &bob], &id, "e5 a1").await;
    database.skip_seconds(600).await;
    let minutes_left = async |site: &Site| {
        site.anyone().table(&id).await["clock"]["remaining"][0]
            .as_i64()
            .unwrap()
            / 60_000
    };
    eventually("ten minutes pass", async || {
        (minutes_left(&site).await < 50).then_some(())
    })
    .await;

    drop(site);
    // As if all this had happened a day ago.
    database
        .execute("UPDATE site SET alive = alive - 86400000, downtime = downtime - 86400000")
        .await;
    let site = Site::start(&database);
    assert!((45..=50).contains(&minutes_left(&site).await));
    ada.at(&site).send_move(&id, 2, "e3").await.ok();
}

async fn a_computer_resumes_its_move_after_a_crash(database: Database) {
    let site = Site::with(&database, &["--computer-pause", "60000"]);
    let ada = site.guest().await;
    let id = ada
        .create(json!({"variant": "yavalath", "seats": ["computer:1", "me"]}))
        .await;
    drop(site);
    let site = Site::start(&database);
    let moved = async || (database.count("tables WHERE plies > 0").await == 1).then_some(());
    eventually("the computer moves unasked", moved).await;
    assert_eq!(plies(&ada.at(&site).table(&id).await), 1);
}

/// It is too short for SQLite's own checkpoints.
#[tokio::test]
async fn a_long_write_ahead_log_is_copied_into_the_database() {
    let site = Site::start(&Database::sqlite());
    let size = || std::fs::metadata(&site.database.place).unwrap().len();
    let filler = "PRAGMA wal_autocheckpoint = 0; CREATE TABLE filler AS SELECT zeroblob(8000000)";
    site.database.execute(filler).await;
    eventually("it is copied", async || (size() > 8_000_000).then_some(())).await;
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_full_disk_gives_an_error_and_leaves_the_table_as_it_was() {
    use rustix::process::{Resource, Rlimit, getrlimit, prlimit};

    let site = Site::start(&Database::sqlite());
    let (ada, bob) = (site.account("ada").await, site.account("bob").await);
    let id = start(&[&ada, &bob], json!({"variant": "yavalath", "rated": true})).await;
    play(&[&ada, &bob], &id, "e4 a1 e5 a3").await;
    let before = ada.table(&id).await;

    let roomy = getrlimit(Resource::Fsize);
    prlimit(
        Some(site.pid()),
        Resource::Fsize,
        Rlimit {
            current: Some(0),
            ..roomy
        },
    )
    .unwrap();
    let refused = ada.send_move(&id, 4, "e6").await;
    assert_eq!(
        (refused.refusal(), refused.header("retry-after")),
        ("503 storage".into(), "5")
    );
    assert_eq!(ada.table(&id).await, before);
    assert_eq!(bob.rating("yavalath").await["games"], 0);

    prlimit(Some(site.pid()), Resource::Fsize, roomy).unwrap();
    assert_eq!(ada.send_move(&id, 4, "e6").await.ok()["status"], "over");
    assert_eq!(bob.rating("yavalath").await["games"], 1);
}
