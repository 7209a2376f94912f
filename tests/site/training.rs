//! The explorer's index, and what reviews and puzzles keep.

use crate::harness::*;

on_both_databases!(
    the_explorer_counts_public_games_between_people_in_any_order_and_image,
    a_table_s_review_knows_its_result_and_counts_once,
    rated_attempts_move_a_puzzle_s_difficulty
);

async fn explored(user: &User, line: &str, wanted: &str) -> Value {
    let found = user.get(&format!("/api/explorer?moves={line}")).await.ok();
    let mut moves = found["moves"].as_array().unwrap().iter();
    let found = moves.find(|it| it["move"] == wanted).unwrap();
    json!([found["games"], found["won"], found["lost"]])
}

async fn the_explorer_counts_public_games_between_people_in_any_order_and_image(
    database: Database,
) {
    let site = Site::start(&database);
    let (ada, bob) = (site.account("ada").await, site.guest().await);
    let mut counted = Vec::new();
    for (moves, loser, private) in [
        ("e5 a1 c3 b1", &ada, true),
        ("e5 a1 c3 b1", &ada, false),
        ("c3 b1 e5 a1", &bob, false),
        ("e5 a5 c5 b6", &bob, false),
    ] {
        let id = start(
            &[&ada, &bob],
            json!({"variant": "yavalath", "private": private}),
        )
        .await;
        play(&[&ada, &bob], &id, moves).await;
        loser.act(&id, "resign").await.ok();
        counted.extend((!private).then_some(id));
    }
    let alone = ada.create(hot_seat()).await;
    play(&[&ada, &ada], &alone, "e5 a1 c3 b1 d4").await;

    let is_done = async || (database.count("tables WHERE counted = 0").await == 0).then_some(());
    eventually("all are counted", is_done).await;
    assert_eq!(explored(&bob, "", "e5").await, json!([2, 1, 1]));
    assert_eq!(explored(&bob, "e5,a1,c3", "b1").await, json!([3, 1, 2]));
    assert_eq!(explored(&bob, "e5,i1,g3", "e4").await, json!([0, 0, 0]));
    let examples = &bob.get("/api/explorer?moves=e5,a1,c3").await.ok()["examples"];
    counted.reverse();
    assert_eq!(each(examples, "id"), json!(counted));
}

async fn a_table_s_review_knows_its_result_and_counts_once(database: Database) {
    let site = Site::start(&database);
    let (ada, bob) = (site.account("ada").await, site.account("bob").await);
    let id = start(
        &[&ada, &bob],
        json!({"variant": "yavalath", "private": true}),
    )
    .await;
    play(&[&ada, &bob], &id, "e3 d5 e4 f4").await;
    ada.act(&id, "resign").await.ok();
    let review = async |moves: &str| {
        let path = format!("/api/review/live?moves={moves}&table={id}");
        let mut socket = bob.socket(&path, &[]).await.unwrap();
        socket.until(|it| it["review"].is_object()).await["review"].take()
    };
    assert_eq!(review("e3,d5").await["winner"], json!(null));
    assert_eq!(database.count("reviews").await, 0);
    for _ in 0..2 {
        assert_eq!(review("e3,d5,e4,f4").await["winner"], 2);
    }
    let form = ada.get("/api/players/ada/form").await.ok();
    assert_eq!(each(&form[0]["games"], "table"), json!([id]));
    assert_eq!(bob.get("/api/players/ada/form").await.ok(), json!([]));
}

async fn rated_attempts_move_a_puzzle_s_difficulty(database: Database) {
    let site = Site::start(&database);
    let before = site.anyone().get("/api/puzzles/next").await.ok();
    let path = format!("/api/puzzles/{}", before["id"].as_str().unwrap());
    for _ in 0..2 {
        let missed = site.guest().await;
        missed
            .post(&format!("{path}/attempts"), json!({"hint": true}))
            .await
            .ok();
    }
    let after = site.anyone().get(&path).await.ok();
    assert!(after["rating"].as_i64() > before["rating"].as_i64());
}
