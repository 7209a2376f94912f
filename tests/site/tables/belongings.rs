//! Plans, holidays, unread chat and preferences, wherever their player goes.

use super::holidays::{go_away, in_days};
use super::plans::{lines, plan, put};
use crate::harness::*;

on_both_databases!(they_follow_a_guest_who_signs_in_and_go_with_the_account);

const KEPT_IN: [&str; 4] = ["plans", "holidays", "unread", "preferences"];

/// Gives `ada` one of each, at a table with `bob`.
async fn furnish(ada: &User, bob: &User) -> String {
    let id = start(
        &[bob, ada],
        json!({"variant": "yavalath", "clock": {"days": 3}}),
    )
    .await;
    let usual = ada.get("/api/me/preferences").await.ok();
    assert_eq!(
        usual,
        json!({"confirm_days": true, "confirm_others": false})
    );
    put(ada, "/api/me/preferences", json!({"confirm_days": false}))
        .await
        .ok();
    plan(ada, &id, 0, json!([["e5", "a1", "i1", "a2"]]))
        .await
        .ok();
    go_away(ada, 7).await.ok();
    bob.say(&id, "Enjoy it").await.ok();
    id
}

async fn assert_furnished(ada: &User, bob: &User, id: &str) {
    assert_eq!(
        ada.get("/api/me/preferences").await.ok()["confirm_days"],
        false
    );
    assert_eq!(
        ada.get("/api/me/tables").await.ok()["tables"][0]["unread"],
        1
    );
    let holiday = ada.get("/api/me/holiday").await.ok();
    assert_eq!(
        (in_days(&holiday["ends_in"]), &holiday["days_left"]),
        (Some(7), &json!(23))
    );
    let table = bob.send_move(id, 0, "e5").await.ok();
    assert_eq!(
        (plies(&table), in_days(&table["seats"][1]["holiday"])),
        (2, Some(7))
    );
    assert_eq!(lines(ada, id).await, json!([["i1", "a2"]]));
}

async fn they_follow_a_guest_who_signs_in_and_go_with_the_account(database: Database) {
    let site = Site::start(&database);
    let (guest, bob) = (site.guest().await, site.guest().await);
    site.account("ada").await;
    let id = furnish(&guest, &bob).await;
    let credentials = json!({"name": "ada", "password": User::PASSWORD});
    let ada = guest.enter("/api/sessions", credentials).await;
    assert_furnished(&ada, &bob, &id).await;

    ada.delete("/api/me", json!({"password": User::PASSWORD}))
        .await
        .ok();
    for table in KEPT_IN {
        assert_eq!(database.count(table).await, 0, "{table}");
    }
    bob.watch(&id)
        .await
        .until(|it| it["status"] == "over")
        .await;
}

#[tokio::test]
async fn they_are_copied_to_postgres() {
    let mut site = Site::start(&Database::sqlite());
    let (ada, bob) = (site.account("ada").await, site.guest().await);
    let id = furnish(&ada, &bob).await;
    site.stop();
    let postgres = Postgres::shared().database().await;
    let copy = yavali(&site.database, &["copy", &postgres.place])
        .output()
        .unwrap();
    assert!(copy.status.success(), "{copy:?}");
    let site = Site::start(&postgres);
    assert_furnished(&ada.at(&site), &bob.at(&site), &id).await;
}
