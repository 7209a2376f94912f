//! Nobody loses by the site's fault.

use std::fs;
use std::process::Stdio;

use crate::harness::*;

on_both_databases!(clocks_stand_while_moves_are_refused);

/// Two guests in a game of ten minutes each, with the first to move.
async fn timed_game(site: &Site) -> (User, String) {
    let (ada, bob) = (site.guest().await, site.guest().await);
    let id = start(
        &[&ada, &bob],
        json!({"variant": "yavalath", "clock": {"initial": 600}}),
    )
    .await;
    play(&[&ada, &bob], &id, "e5 a1").await;
    (ada, id)
}

async fn time_left(user: &User, id: &str) -> i64 {
    user.table(id).await["clock"]["remaining"][0]
        .as_i64()
        .unwrap()
}

async fn until_health_is(site: &Site, status: u16) {
    let fits = async || (site.anyone().get("/healthz").await.status == status).then_some(());
    eventually("health tells", fits).await;
}

/// Waits until a page is told that the clock stands, and checks that it does through some heartbeats.
async fn assert_clock_stands(site: &Site, user: &User, id: &str) {
    user.watch(id)
        .await
        .until(|table| table["clock"]["running"].is_null())
        .await;
    until_health_is(site, 503).await;
    let before = time_left(user, id).await;
    for _ in 0..3 {
        let alive = format!(
            "site WHERE alive > {}",
            site.database.number("alive FROM site").await
        );
        eventually("a heartbeat", async || {
            (site.database.count(&alive).await == 1).then_some(())
        })
        .await;
    }
    assert_eq!(time_left(user, id).await, before);
}

async fn assert_play_goes_on(site: &Site, user: &User, id: &str) {
    until_health_is(site, 200).await;
    let before = time_left(user, id).await;
    eventually("the clock runs", async || {
        (time_left(user, id).await < before).then_some(())
    })
    .await;
    let taken = async || (user.send_move(id, 2, "e3").await.status == 200).then_some(());
    eventually("the move is taken", taken).await;
}

async fn clocks_stand_while_moves_are_refused(database: Database) {
    let site = Site::start(&database);
    let is_shared = database.place.contains("://");
    let other = is_shared.then(|| Site::start(&database));
    let (ada, id) = timed_game(&site).await;
    // As on a full disk, where a row can still be changed in place.
    let (fill, clear) = if is_shared {
        (
            "CREATE FUNCTION full_disk() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
             CREATE TRIGGER full_disk BEFORE INSERT ON log EXECUTE FUNCTION full_disk()",
            "DROP TRIGGER full_disk ON log",
        )
    } else {
        (
            "CREATE TRIGGER full_disk BEFORE INSERT ON log BEGIN SELECT RAISE(ABORT, 'full'); END",
            "DROP TRIGGER full_disk",
        )
    };
    database.execute(fill).await;
    assert_eq!(ada.send_move(&id, 2, "e3").await.refusal(), "503 storage");
    for site in [&site].into_iter().chain(&other) {
        assert_clock_stands(site, &ada.at(site), &id).await;
    }
    database.execute(clear).await;
    until_health_is(&site, 200).await;
    assert_eq!(plies(&ada.table(&id).await), 2);
    assert_play_goes_on(&site, &ada, &id).await;
}

#[tokio::test]
async fn clocks_stand_while_a_background_task_keeps_dying() {
    let database = Database::sqlite();
    let site = Site::spawn(
        &database,
        yavali(&database, &["serve"]).stderr(Stdio::null()),
    );
    let (ada, id) = timed_game(&site).await;
    let terms = json!({"name": "Cup", "format": "swiss", "variant": "yali", "clock": {"days": 1}});
    site.account("cy")
        .await
        .post("/api/tournaments", terms)
        .await
        .ok();
    // A round that was begun and is not there.
    let damage = r#"UPDATE tournaments SET starts = 1, progress = replace(progress, '"begun":0', '"begun":1')"#;
    site.database.execute(damage).await;
    assert_clock_stands(&site, &ada, &id).await;
    site.database.execute("DELETE FROM tournaments").await;
    assert_play_goes_on(&site, &ada, &id).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_database_that_goes_silent_is_given_up_and_found_again() {
    let database = Postgres::shared().database().await;
    let wire = Wire::to(&database).await;
    let site = Site::start(&wire.database);
    let (ada, id) = timed_game(&site).await;
    let mut socket = ada.watch(&id).await;
    wire.set_cut(true);
    let (refused, stood) = tokio::join!(
        ada.send_move(&id, 2, "e3"),
        socket.until(|table| table["clock"]["running"].is_null())
    );
    assert_eq!(refused.refusal(), "503 storage");
    until_health_is(&site, 503).await;
    wire.set_cut(false);
    let resumed = socket.until(|table| table["clock"]["running"] == 1).await;
    let left = |table: &Value| table["clock"]["remaining"][0].as_i64().unwrap();
    assert!(left(&stood) - left(&resumed) <= 3000, "{stood} {resumed}");
    assert_play_goes_on(&site, &ada, &id).await;
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_jump_of_the_systems_time_changes_no_clock() {
    let database = Database::sqlite();
    let offset = format!("{}.time", database.place);
    fs::write(&offset, "+0").unwrap();
    let preload = std::process::Command::new("faketime")
        .args(["-m", "now", "printenv", "LD_PRELOAD"])
        .output();
    let preload = preload
        .expect("this test needs faketime; scripts/test installs it")
        .stdout;
    let mut serve = yavali(&database, &["serve"]);
    serve.env("LD_PRELOAD", str::from_utf8(&preload).unwrap().trim());
    serve.envs([
        ("FAKETIME_TIMESTAMP_FILE", &*offset),
        ("FAKETIME_CACHE_DURATION", "1"),
        ("FAKETIME_DONT_FAKE_MONOTONIC", "1"),
    ]);
    let site = Site::spawn(&database, &mut serve);
    let (ada, id) = timed_game(&site).await;
    let real = database.number("alive FROM site").await;

    for (jump, seen) in [
        ("-2h", format!("< {real} - 3600000")),
        ("+2h", format!("> {real} + 3600000")),
    ] {
        let before = time_left(&ada, &id).await;
        fs::write(format!("{offset}.new"), jump).unwrap();
        fs::rename(format!("{offset}.new"), &offset).unwrap();
        let jumped =
            async || (database.count(&format!("site WHERE alive {seen}")).await == 1).then_some(());
        eventually("the time jumps", jumped).await;
        let after = time_left(&ada, &id).await;
        assert!(
            (400_000..before).contains(&after),
            "{jump}: {before}, then {after}"
        );
    }
    assert_play_goes_on(&site, &ada, &id).await;
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn password_hashes_leave_no_memory_behind() {
    let site = Site::start(&Database::sqlite());
    let megabytes = async || {
        let metrics = site.anyone().get("/metrics").await.text;
        let bytes = metrics
            .lines()
            .find_map(|line| line.strip_prefix("process_resident_memory_bytes "));
        bytes.unwrap().parse::<f64>().unwrap() / 1e6
    };
    site.account("ada").await;
    let before = megabytes().await;
    for number in 0..30 {
        site.account(&format!("player{number}")).await;
    }
    let grown = megabytes().await - before;
    assert!(grown < 15.0, "{grown} MB");
}
