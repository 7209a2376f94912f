//! Tables that start from a given position.

use crate::harness::*;

const HANDICAP: &str = "5/6/7/8/4w4/8/7/6/5 w handicap";

#[tokio::test]
async fn a_table_keeps_its_start_through_takebacks_restarts_and_rematches() {
    let database = Database::sqlite();
    let mut site = Site::start(&database);
    let (ada, bo) = (site.guest().await, site.guest().await);
    let id = start(
        &[&ada, &bo],
        json!({"variant": "yavalath", "position": HANDICAP, "moves": ["E4", "a1"]}),
    )
    .await;
    let given = json!({"position": HANDICAP, "moves": ["e4", "a1"]});
    let table = ada.table(&id).await;
    assert_eq!((&table["start"], plies(&table)), (&given, 2));
    assert_eq!(bo.act(&id, "takeback").await.status, 409);
    play(&[&ada, &bo], &id, "i5").await;
    ada.act(&id, "takeback").await.ok();
    assert_eq!(plies(&bo.act(&id, "takeback").await.ok()), 2);

    site.stop();
    let site = Site::start(&database);
    let (ada, bo) = (ada.at(&site), bo.at(&site));
    // The second seat wins without a move of its own.
    assert_eq!(play(&[&ada, &bo], &id, "e6").await["ranks"], json!([2, 1]));
    let record = ada.get(&format!("/api/tables/{id}/record")).await.text;
    for part in [HANDICAP, "[GivenMoves \"2\"]", "e4 a1 e6"] {
        assert!(record.contains(part), "{record}");
    }
    assert_eq!(ada.act(&id, "rematch").await.ok()["start"], given);
}

#[tokio::test]
async fn the_computer_moves_first_where_the_start_gives_it_the_turn() {
    let database = Database::sqlite();
    let site = Site::start(&database);
    let ada = site.guest().await;
    let id = ada
        .create(json!({"variant": "yavalath", "seats": ["me", "computer:1"], "moves": ["e5"]}))
        .await;
    ada.watch(&id).await.until(|it| plies(it) == 2).await;
}

#[tokio::test]
async fn a_start_that_cannot_be_played_is_refused_with_its_cause() {
    let database = Database::sqlite();
    let site = Site::start(&database);
    let ada = site.account("ada").await;
    for (mut table, cause) in [
        (json!({"moves": ["e5"], "rated": true}), "cannot be rated"),
        (json!({"moves": ["e5", "e5"]}), "e5 is taken"),
        (
            json!({"moves": Vec::from_iter(SECOND_WINS.split(' '))}),
            "is over",
        ),
        (json!({"position": "5/6/7/8/4w4/8/7/6/5 w"}), "Black's move"),
    ] {
        (table["variant"], table["seats"]) = (json!("yavalath"), json!(["me", "open"]));
        let answer = ada.post("/api/tables", table).await;
        assert!(
            answer.status == 422 && answer.text.contains(cause),
            "{answer:?}"
        );
    }
}

#[tokio::test]
async fn a_rated_game_s_position_gets_no_computer_and_no_hint() {
    let database = Database::sqlite();
    let site = Site::start(&database);
    let (ada, bo) = (site.account("ada").await, site.account("bo").await);
    let rated = start(&[&ada, &bo], json!({"variant": "yavalath", "rated": true})).await;
    play(&[&ada, &bo], &rated, "e5 a1").await;
    let copy = |seats| json!({"variant": "yavalath", "seats": seats, "moves": ["e5", "i5"]});
    let asked = ada.post("/api/tables", copy(["computer:1", "me"])).await;
    assert_eq!(asked.refusal(), "403 fair_play");
    let hint = format!("/api/tables/{}/hint", ada.create(copy(["me", "me"])).await);
    assert_eq!(ada.get(&hint).await.refusal(), "403 fair_play");
    bo.act(&rated, "resign").await.ok();
    ada.get(&hint).await.ok();
}
