//! Whose a browser is, and what it has chosen.

use super::{Club, game};
use crate::harness::*;

on_both_databases!(
    a_browser_follows_its_guest_and_stops_on_signing_out,
    a_browser_has_one_player_and_a_player_ten_browsers,
);

const CHOICES: &str = "/api/me/notices";

async fn a_browser_follows_its_guest_and_stops_on_signing_out(database: Database) {
    let club @ Club { ada, bob, .. } = &Club::open(&database).await;
    let at_home = club.outside.subscribe(bob).await;
    for (path, name) in [("/api/accounts", "cyd"), ("/api/sessions", "bob")] {
        let guest = club.site.guest().await;
        let browser = club.outside.subscribe(&guest).await;
        guest.put(CHOICES, json!({"push": ["turn"]})).await.ok();
        let id = game(ada, &guest).await;
        browser.arrival(1).await;

        let credentials = json!({"name": name, "password": User::PASSWORD});
        let account = guest.enter(path, credentials).await;
        assert_eq!(account.get(CHOICES).await.ok()["push"], json!(["turn"]));
        play(&[ada, &account], &id, "a1 e4").await;
        browser.arrival(2).await;
        ada.act(&id, "resign").await.ok();
        club.quiet().await;

        game(ada, &account).await;
        account
            .delete("/api/sessions/current", json!({}))
            .await
            .ok();
        club.quiet().await;
        assert_eq!(browser.titles().await, ["Your move against ada"; 2]);
    }
    assert_eq!(at_home.titles().await.len(), 3);

    let password = json!({"password": User::PASSWORD});
    club.game().await;
    bob.delete("/api/me", password).await.ok();
    assert_eq!(database.count("subscriptions").await, 0);
    assert_eq!(database.count("notices").await, 0);
}

async fn a_browser_has_one_player_and_a_player_ten_browsers(database: Database) {
    let club @ Club { ada, bob, .. } = &Club::open(&database).await;
    let shared = club.outside.subscribe(bob).await;
    bob.put(CHOICES, json!({"push": []})).await.ok();
    let endpoint = json!({"endpoint": shared.subscription["endpoint"]});
    ada.delete("/api/me/push", endpoint.clone()).await.ok();
    bob.post("/api/me/push", shared.subscription.clone())
        .await
        .ok();
    assert_eq!(bob.get(CHOICES).await.ok()["push"], json!([]));

    ada.post("/api/me/push", shared.subscription.clone())
        .await
        .ok();
    assert_eq!(bob.get(CHOICES).await.ok()["push"], Value::Null);
    let all = json!(["turn", "challenge", "round", "time", "result"]);
    assert_eq!(ada.get(CHOICES).await.ok()["push"], all);
    ada.delete("/api/me/push", endpoint).await.ok();
    assert_eq!(database.count("subscriptions").await, 0);

    let mut browsers = Vec::new();
    for _ in 0..11 {
        browsers.push(club.outside.subscribe(bob).await);
    }
    club.game().await;
    club.quiet().await;
    for (number, browser) in browsers.iter().enumerate() {
        assert_eq!(browser.titles().await.len(), number.min(1));
    }
}

#[tokio::test]
async fn a_bad_subscription_or_choice_is_refused() {
    let club @ Club { ada, .. } = &Club::open(&Database::sqlite()).await;
    let good = club.outside.browser(ada, false).await.subscription;
    let unlisted = Outside::start();
    let off_the_curve = format!("B{}", "A".repeat(86));
    for (field, value, refusal) in [
        (
            "/endpoint",
            format!("http://{}/push/a", unlisted.address("http")),
            "422 bad_endpoint",
        ),
        ("/endpoint", "nowhere\0".into(), "422 bad_endpoint"),
        ("/keys/p256dh", off_the_curve, "422 bad_keys"),
        ("/keys/auth", "c2hvcnQ".into(), "422 bad_keys"),
    ] {
        let mut bad = good.clone();
        *bad.pointer_mut(field).unwrap() = value.into();
        assert_eq!(ada.post("/api/me/push", bad).await.refusal(), refusal);
    }
    let nobody = club.site.anyone();
    assert_eq!(
        nobody.post("/api/me/push", good).await.refusal(),
        "401 unauthorized"
    );
    for (choice, refusal) in [
        (json!({"push": ["turn"]}), "409 not_subscribed"),
        (json!({"mail": ["turn"]}), "409 no_address"),
        (json!({"push": ["gossip"]}), "422 bad_json"),
    ] {
        assert_eq!(ada.put(CHOICES, choice).await.refusal(), refusal);
    }
    assert_eq!(club.site.database.count("subscriptions").await, 0);
}
