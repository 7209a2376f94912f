//! The engine, and games in which something is at stake.

use super::*;

#[tokio::test]
async fn the_engine_is_silent_on_ones_own_rated_position_in_any_rotation() {
    let site = Site::start(&Database::sqlite());
    let [ada, bob, cy] = [
        site.account("ada").await,
        site.account("bob").await,
        site.account("cy").await,
    ];
    let id = start(&[&ada, &bob], json!({"variant": "yavalath", "rated": true})).await;
    play(&[&ada, &bob], &id, "a1 e4").await;
    let reply = |line: &str| format!("/api/analysis/reply?level=1&{line}");
    for line in [
        "moves=a1,e4",
        "moves=i5,e6",
        "moves=i1,e4",
        "variant=yavalath:swap&moves=a5,e6",
    ] {
        assert_eq!(
            ada.get(&reply(line)).await.refusal(),
            "403 fair_play",
            "{line}"
        );
        assert_eq!(
            bob.socket(&format!("/api/analysis/live?{line}"), &[])
                .await
                .err(),
            Some(403)
        );
        cy.get(&reply(line)).await.ok();
    }
    assert_eq!(
        ada.socket("/api/review/live?moves=a1,e4,e5", &[])
            .await
            .err(),
        Some(403)
    );
    ada.get(&reply("moves=a1,e5")).await.ok();
    ada.act(&id, "resign").await.ok();
    ada.get(&reply("moves=a1,e4")).await.ok();
}

#[tokio::test]
async fn leaderboards_keep_bots_apart_and_mark_new_ratings() {
    let site = Site::start(&Database::sqlite());
    let (ada, bot) = (site.account("ada").await, site.account("tin").await);
    bot.post("/api/me/bot", json!({})).await.ok();
    let id = start(&[&ada, &bot], json!({"variant": "yavalath", "rated": true})).await;
    play(&[&ada, &bot], &id, SECOND_WINS).await;
    for (query, names) in [
        ("", json!(["tin", "ada"])),
        ("?bots=false", json!(["ada"])),
        ("?bots=true", json!(["tin"])),
    ] {
        assert_eq!(
            each(
                &ada.get(&format!("/api/leaderboards/yavalath{query}"))
                    .await
                    .ok(),
                "name"
            ),
            names
        );
    }
    let page = ada.get("/leaderboards/yavalath").await.text;
    let (people, bots) = page.split_once("<h2>Bots</h2>").unwrap();
    assert!(
        people.contains("/players/ada")
            && !people.contains("/players/tin")
            && bots.contains("/players/tin")
    );
    assert_eq!(page.matches(">?</abbr>").count(), 2);
}
