use std::collections::HashSet;

use futures_util::future::join_all;

use crate::harness::*;

on_both_databases!(
    the_lobby_follows_public_tables,
    ones_own_list_shows_challenges_and_turns,
    a_list_beside_a_table_skips_its_turns_but_not_those_of_others,
    history_is_filtered_and_paged,
    idle_guests_and_empty_tables_are_cleaned_up,
);

async fn the_lobby_follows_public_tables(database: Database) {
    let site = Site::start(&database);
    let (ada, bob) = (site.guest().await, site.account("bob").await);
    let mut lobby = bob.socket("/api/lobby/live", &[]).await.unwrap();
    ada.create(json!({"variant": "yali", "seats": ["me", "open"], "private": true}))
        .await;
    ada.create(json!({"variant": "yali", "seats": ["me", "player:bob"]}))
        .await;
    ada.create(json!({"variant": "yali", "seats": ["me", "me"]}))
        .await;
    let id = ada
        .create(json!({"variant": "yavalath", "seats": ["me", "open"]}))
        .await;

    let seen = lobby.until(|lobby| lobby["open"] != json!([])).await;
    assert_eq!(
        (each(&seen["open"], "id"), &seen["playing"]),
        (json!([id]), &json!([]))
    );
    bob.act(&id, "join").await.ok();
    let seen = lobby.until(|lobby| lobby["open"] == json!([])).await;
    assert_eq!(each(&seen["playing"], "you"), json!([[2]]));
    play(&[&ada, &bob], &id, SECOND_WINS).await;
    lobby.until(|lobby| lobby["playing"] == json!([])).await;
}

async fn ones_own_list_shows_challenges_and_turns(database: Database) {
    let site = Site::start(&database);
    let (ada, bob) = (site.guest().await, site.account("bob").await);
    let mut own = bob.socket("/api/me/live", &[]).await.unwrap();
    let id = ada
        .create(json!({"variant": "yavalath", "seats": ["me", "player:BOB"], "clock": {"days": 3}}))
        .await;
    own.until(|lists| each(&lists["challenges"], "id") == json!([id]))
        .await;
    assert_eq!(bob.table(&id).await["invited"], true);

    bob.act(&id, "join").await.ok();
    for (text, your_move) in [("", false), ("e5", true), ("a1", false)] {
        play(&[&ada, &bob], &id, text).await;
        own.until(|lists| each(&lists["tables"], "your_move") == json!([your_move]))
            .await;
    }
    ada.act(&id, "resign").await.ok();
    own.until(|lists| *lists == json!({"tables": [], "challenges": []}))
        .await;
}

async fn a_list_beside_a_table_skips_its_turns_but_not_those_of_others(database: Database) {
    let site = Site::start(&database);
    let (ada, bob) = (site.guest().await, site.guest().await);
    let watched = start(&[&ada, &bob], json!({"variant": "yavalath"})).await;
    let path = format!("/api/me/live?beside={watched}");
    let mut own = bob.socket(&path, &[]).await.unwrap();
    own.text().await;
    play(&[&ada, &bob], &watched, "e5 a1 i5 a3 c1 i1 g3 a5 c7 i3").await;

    let other = bob
        .create(json!({"variant": "yavalath", "seats": ["open", "me"]}))
        .await;
    let next = own.until(|_| true).await;
    assert_eq!(each(&next["tables"], "plies"), json!([0, 10]));
    ada.act(&other, "join").await.ok();
    own.until(|it| each(&it["tables"], "status") == json!(["playing", "playing"]))
        .await;
    play(&[&ada, &bob], &other, "e5").await;
    own.until(|it| it["tables"][0]["your_move"] == true).await;
}

async fn history_is_filtered_and_paged(database: Database) {
    let site = Site::start(&database);
    let (ada, bob, cy) = (
        site.account("ada").await,
        site.account("bob").await,
        site.account("cy").await,
    );
    let lose = async |players: [&User; 2], options: Value| {
        let moves = if options["variant"] == "yali" {
            "a2-a3 a7-a6"
        } else {
            "e5 a1"
        };
        let id = start(&players, options).await;
        play(&players, &id, moves).await;
        players[0].act(&id, "resign").await.ok();
        id
    };
    let rated = lose([&cy, &ada], json!({"variant": "yali", "rated": true})).await;
    let private = lose([&ada, &cy], json!({"variant": "yavalath", "private": true})).await;
    join_all((0..52).map(|_| lose([&ada, &bob], json!({"variant": "yavalath"})))).await;
    let aborted = ada
        .create(json!({"variant": "yali", "seats": ["me", "open"]}))
        .await;
    ada.act(&aborted, "resign").await.ok();

    let page = async |viewer: &User, query: &str| {
        viewer
            .get(&format!("/api/players/ada/games?{query}"))
            .await
            .ok()
    };
    for query in ["pool=yali", "rated=true", "result=win", "opponent=CY"] {
        assert_eq!(
            each(&page(&bob, query).await["games"], "id"),
            json!([rated]),
            "{query}"
        );
    }
    assert_eq!(
        each(&page(&ada, "opponent=cy&rated=false").await["games"], "id"),
        json!([private])
    );

    let first = page(&ada, "").await;
    let second = page(&ada, &format!("before={}", first["next"].as_str().unwrap())).await;
    let games = [&first, &second]
        .map(|page| page["games"].as_array().unwrap().clone())
        .concat();
    assert_eq!((games.len(), &second["next"]), (54, &Value::Null));
    assert_eq!(
        games
            .iter()
            .map(|game| &game["id"])
            .collect::<HashSet<_>>()
            .len(),
        54
    );
    let download = ada.get("/api/me/games").await.text;
    assert_eq!(
        yavali_rules::record::read(&download, Default::default())
            .flatten()
            .count(),
        54
    );
}

async fn idle_guests_and_empty_tables_are_cleaned_up(database: Database) {
    let site = Site::start(&database);
    let (idle, ada) = (site.guest().await, site.account("ada").await);
    let played = start(&[&idle, &ada], json!({"variant": "yavalath"})).await;
    play(&[&idle, &ada], &played, SECOND_WINS).await;
    let empty = idle
        .create(json!({"variant": "yali", "seats": ["me", "open"]}))
        .await;
    database.skip_seconds(14 * 86_400).await;
    ada.watch(&empty)
        .await
        .until(|table| table["termination"] == "expired")
        .await;
    database
        .execute("UPDATE players SET seen = 0; UPDATE tables SET ended = 1")
        .await;
    let fresh = site.guest().await;

    drop(site);
    let site = Site::start(&database);
    eventually("the table is gone", async || {
        (database.count("tables").await == 1).then_some(())
    })
    .await;
    assert_eq!(
        site.anyone()
            .get(&format!("/api/tables/{empty}"))
            .await
            .status,
        404
    );
    eventually("the guest is gone", async || {
        (idle.at(&site).get("/api/me").await.status == 401).then_some(())
    })
    .await;
    assert_eq!(fresh.at(&site).get("/api/me").await.status, 200);
    assert_eq!(ada.at(&site).table(&played).await["you"], json!([2]));
}
