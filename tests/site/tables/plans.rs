use reqwest::Method;

use crate::harness::*;

on_both_databases!(
    a_plan_answers_at_once_and_nobody_else_can_tell,
    a_bad_plan_is_refused_and_leaves_the_last,
);

pub(super) async fn put(user: &User, path: &str, body: Value) -> Answer {
    Answer::to(user.request(Method::PUT, path).json(&body)).await
}

pub(super) async fn plan(user: &User, id: &str, ply: usize, lines: Value) -> Answer {
    let body = json!({"ply": ply, "lines": lines});
    put(user, &format!("/api/tables/{id}/plans"), body).await
}

pub(super) async fn lines(user: &User, id: &str) -> Value {
    user.get(&format!("/api/tables/{id}/plans")).await.ok()["lines"].clone()
}

async fn a_plan_answers_at_once_and_nobody_else_can_tell(database: Database) {
    let site = Site::start(&database);
    let (ada, bob) = (site.guest().await, site.guest().await);
    let id = start(&[&ada, &bob], json!({"variant": "yavalath"})).await;
    let before = play(&[&ada, &bob], &id, "e5").await;
    let seen = bob.table(&id).await;
    let kept = plan(
        &ada,
        &id,
        1,
        json!([["A1", " i1", "a2", "i5"], ["c3", "c1"]]),
    )
    .await;
    assert_eq!(
        kept.ok()["lines"],
        json!([["a1", "i1", "a2", "i5"], ["c3", "c1"]])
    );
    assert_eq!((ada.table(&id).await, bob.table(&id).await), (before, seen));
    assert_eq!(lines(&bob, &id).await, json!([]));

    drop(site);
    let site = Site::start(&database);
    let (ada, bob) = (ada.at(&site), bob.at(&site));
    let mut own = bob.socket("/api/me/live", &[]).await.unwrap();
    own.text().await;
    // The second is a resend, whose answer was lost.
    for _ in 0..2 {
        let table = bob.send_move(&id, 1, "a1").await.ok();
        assert_eq!(table["position"]["moves"], json!(["e5", "a1", "i1"]));
    }
    own.until(|it| it["tables"][0]["plies"] == 3).await;
    assert_eq!(
        ada.get(&format!("/api/tables/{id}/plans")).await.ok(),
        json!({"ply": 3, "lines": [["a2", "i5"]], "seats": [[2, 1]]})
    );

    assert_eq!(plies(&bob.send_move(&id, 3, "c3").await.ok()), 4);
    assert_eq!(lines(&ada, &id).await, json!([]));
    assert_eq!(database.count("plans").await, 0);
}

async fn a_bad_plan_is_refused_and_leaves_the_last(database: Database) {
    let site = Site::start(&database);
    let (ada, bob, cy) = (site.guest().await, site.guest().await, site.guest().await);
    let id = start(
        &[&ada, &bob],
        json!({"variant": "yavalath", "clock": {"days": 1}}),
    )
    .await;
    play(&[&ada, &bob], &id, "e5").await;
    let good = json!([["a1", "i1"]]);
    plan(&ada, &id, 1, good.clone()).await.ok();
    for (user, ply, bad, refusal) in [
        (&site.anyone(), 1, good.clone(), "401 unauthorized"),
        (&cy, 1, good.clone(), "403 no_seat"),
        (&ada, 0, good.clone(), "409 wrong_ply"),
        (&ada, 1, json!([["a1", "e5"]]), "422 illegal_move"),
        (&ada, 1, json!([["a1"]]), "422 bad_plan"),
        (&ada, 1, json!([["a1", "a2"], ["a1", "a3"]]), "422 bad_plan"),
        (&ada, 1, json!(["a1"]), "422 bad_json"),
        (&bob, 1, good.clone(), "422 bad_plan"),
    ] {
        assert_eq!(plan(user, &id, ply, bad).await.refusal(), refusal);
    }
    assert_eq!(
        cy.get(&format!("/api/tables/{id}/plans")).await.refusal(),
        "403 no_seat"
    );
    assert_eq!(lines(&ada, &id).await, good);

    plan(&ada, &id, 1, json!([])).await.ok();
    assert_eq!(plies(&bob.send_move(&id, 1, "a1").await.ok()), 2);
}

#[tokio::test]
async fn a_plan_that_races_its_move_on_another_server_is_played_or_refused() {
    let database = Postgres::shared().database().await;
    let (one, other) = (Site::start(&database), Site::start(&database));
    let (ada, bob) = (one.guest().await, other.guest().await);
    for races in [false, true, true, true, true, true] {
        let id = start(&[&bob, &ada], json!({"variant": "yavalath"})).await;
        let planning = plan(&ada, &id, 0, json!([["e5", "a1"]]));
        let (planned, moved) = match races {
            true => tokio::join!(planning, bob.send_move(&id, 0, "e5")),
            false => (planning.await, bob.send_move(&id, 0, "e5").await),
        };
        moved.ok();
        if races && planned.status == 409 {
            continue;
        }
        planned.ok();
        let table = bob.watch(&id).await.until(|it| plies(it) > 1).await;
        assert_eq!(table["position"]["moves"], json!(["e5", "a1"]));
    }
}
