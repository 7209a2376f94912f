use super::plans::put;
use crate::harness::*;

on_both_databases!(
    a_holiday_stops_every_days_clock_of_its_player,
    thirty_days_a_year_are_all_there_is,
);

const DAY: i64 = 86_400;

pub(super) async fn go_away(user: &User, days: i64) -> Answer {
    put(user, "/api/me/holiday", json!({"days": days})).await
}

/// Milliseconds, to the nearest day.
pub(super) fn in_days(time: &Value) -> Option<i64> {
    time.as_i64().map(|time| (time / 1000 + DAY / 2) / DAY)
}

async fn a_holiday_stops_every_days_clock_of_its_player(database: Database) {
    let site = Site::start(&database);
    let (ada, bob) = (site.guest().await, site.guest().await);
    let days = json!({"variant": "yavalath", "clock": {"days": 2}});
    let first = start(&[&ada, &bob], days.clone()).await;
    let live = start(
        &[&ada, &bob],
        json!({"variant": "yavalath", "clock": {"initial": 3600}}),
    )
    .await;
    let mut watching = bob.watch(&first).await;
    go_away(&ada, 10).await.ok();
    watching
        .until(|it| in_days(&it["seats"][0]["holiday"]) == Some(10))
        .await;
    let joined = start(&[&ada, &bob], days).await;
    let alone = json!({"variant": "yavalath", "seats": ["me", "computer:1"], "clock": {"days": 2}});
    let made = ada.create(alone).await;

    database.skip_seconds(9 * DAY).await;
    bob.watch(&live)
        .await
        .until(|it| it["status"] == "aborted")
        .await;
    for id in [&first, &joined, &made] {
        let table = bob.table(id).await;
        assert_eq!(table["status"], "playing");
        assert_eq!(in_days(&table["clock"]["remaining"][0]), Some(2));
    }
    let listed = &bob.get("/api/me/tables").await.ok()["tables"][0];
    let shown = [&listed["holiday"], &listed["time_left"]].map(in_days);
    assert_eq!(shown, [Some(1), Some(2)]);

    database.skip_seconds(3 * DAY + 1).await;
    let table = watching.until(|it| it["status"] == "aborted").await;
    assert_eq!(each(&table["seats"], "holiday"), json!([null, null]));
}

async fn thirty_days_a_year_are_all_there_is(database: Database) {
    let site = Site::start(&database);
    let (ada, bob) = (site.guest().await, site.guest().await);
    let id = start(
        &[&ada, &bob],
        json!({"variant": "yavalath", "clock": {"days": 1}}),
    )
    .await;
    for days in [0, 31] {
        assert_eq!(go_away(&ada, days).await.refusal(), "422 bad_holiday");
    }
    let (once, twice) = tokio::join!(go_away(&ada, 30), go_away(&ada, 30));
    assert_eq!([&once.ok()["days_left"], &twice.ok()["days_left"]], [0, 0]);

    let back = ada.delete("/api/me/holiday", json!({})).await.ok();
    assert_eq!(back["days_left"], 29);
    assert_eq!(go_away(&ada, 30).await.refusal(), "422 bad_holiday");
    database.skip_seconds(DAY + 1).await;
    bob.watch(&id)
        .await
        .until(|it| it["termination"] == "no-show")
        .await;
}
