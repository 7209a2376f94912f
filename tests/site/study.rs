//! Analysis, records and puzzles, as programs meet them.

use reqwest::Method;

use crate::harness::*;

on_both_databases!(only_a_first_attempt_is_rated_however_many_race);

async fn read_record(user: &User, query: &str, text: &str) -> Answer {
    let request = user.request(Method::POST, &format!("/api/records/read?{query}"));
    Answer::to(request.body(text.to_owned())).await
}

async fn only_a_first_attempt_is_rated_however_many_race(database: Database) {
    let site = Site::start(&database);
    let (solver, scout) = (site.guest().await, site.guest().await);
    let next = "/api/puzzles/next?theme=only-defence";
    let puzzle = solver.get(next).await.ok();
    let path = format!("/api/puzzles/{}/attempts", puzzle["id"].as_str().unwrap());
    assert_eq!(
        site.anyone().post(&path, json!({})).await.refusal(),
        "401 unauthorized"
    );
    assert_eq!(
        solver.post(&path, json!({"moves": ["z9"]})).await.refusal(),
        "422 illegal_move"
    );

    let hinted = scout.post(&path, json!({"hint": true})).await.ok();
    assert!(hinted["player"]["change"].as_i64().unwrap() < 0);
    let attempt = || solver.post(&path, json!({"moves": [hinted["hint"]["move"]]}));
    let answers = <[_; 3]>::from(tokio::join!(attempt(), attempt(), attempt())).map(|it| it.ok());
    assert!(answers.iter().all(|it| it["verdict"] == "solved"));
    let changes: Vec<_> = answers
        .iter()
        .filter_map(|it| it["player"]["change"].as_i64())
        .collect();
    assert!(matches!(changes[..], [1..=100]), "{changes:?}");

    let another = solver.get(next).await.ok();
    assert_ne!(another["id"], puzzle["id"]);
    assert_eq!(
        another["player"],
        json!({"rating": 1100 + changes[0], "attempts": 1, "solved": 1, "streak": 1, "best_streak": 1, "change": null})
    );
    assert_eq!(
        solver.get("/api/puzzles/next?game=yali").await.ok()["player"]["rating"],
        1100
    );
    assert_eq!(
        solver
            .get("/api/puzzles/next?theme=zugzwang")
            .await
            .refusal(),
        "404 not_found"
    );
}

#[tokio::test]
async fn a_record_survives_the_trip_through_a_tree() {
    let site = Site::start(&Database::sqlite());
    let user = site.anyone();
    for text in [
        "[Variant \"yavalath:swap\"]\n[Player1 \"a \\\"b\\\"\"]\n[Ranks \"2 1\"]\n\n{start} e5! swap {why} ({rather} d4 e4 (f4)) (c3) a1\n",
        "[Variant \"yavalath:compact,3p\"]\n[Position \"w3/5/6/3b3/6/5/4 r\"]\n\ng1 out:2 a2\n",
        "[Variant \"yavalath\"]\n\ne5 a1 (a2 b1 (b2 c1 (c2)) (b2 c3)) a3\n",
    ] {
        let game = read_record(&user, "", text).await.ok()["game"].take();
        assert_eq!(
            user.post("/api/records/write", game).await.ok()["text"],
            text
        );
    }
}

#[tokio::test]
async fn broken_trees_and_long_lines_are_refused() {
    let site = Site::start(&Database::sqlite());
    let user = site.anyone();
    let game = read_record(&user, "", "e5 a1").await.ok()["game"].take();
    for (field, value, cause) in [
        ("move", json!("e5"), "e5 is taken"),
        ("parent", json!(1), "node 1 comes before its parent"),
        (
            "comment",
            json!("x".repeat(30_000)),
            "a comment is longer than the limit of 20000 bytes",
        ),
    ] {
        let mut game = game.clone();
        game["nodes"][1][field] = value;
        assert_eq!(
            user.post("/api/records/write", game).await.json()["message"],
            cause
        );
    }
    assert_eq!(
        read_record(&user, "game=2", "e5").await.refusal(),
        "422 bad_record"
    );
    assert_eq!(
        read_record(&user, "from=bga", "e5").await.refusal(),
        "422 bad_source"
    );
    assert_eq!(
        read_record(&user, "", &" ".repeat((4 << 20) + 1))
            .await
            .refusal(),
        "413 too_large"
    );
    let attempt = json!({"moves": vec!["a1"; 201]});
    assert_eq!(
        user.post("/api/lessons/yavalath/1", attempt)
            .await
            .refusal(),
        "422 too_long"
    );
}

#[tokio::test]
async fn analyses_are_counted_until_their_sockets_close() {
    let site = Site::start(&Database::sqlite());
    let user = site.guest().await;
    let open = || user.socket("/api/analysis/live?variant=yali:rows=16", &[]);
    let mut sockets = Vec::new();
    for _ in 0..4 {
        sockets.push(open().await.unwrap());
    }
    assert_eq!(open().await.err(), Some(429));
    let first = sockets[0].until(|_| true).await;
    assert_eq!(first["lines"].as_array().unwrap().len(), 18);
    let deeper = sockets[0].until(|_| true).await;
    assert!(deeper["nodes"].as_u64() > first["nodes"].as_u64());

    // A computer's move does not wait for them.
    let id = user
        .create(json!({"variant": "yavalath", "seats": ["computer:1", "me"]}))
        .await;
    user.watch(&id).await.until(|table| plies(table) == 1).await;
    drop(sockets);
    eventually("a free analysis", async || open().await.ok()).await;
}
