mod belongings;
mod holidays;
mod home;
mod plans;

use futures_util::SinkExt;
use futures_util::future::join_all;

use crate::harness::*;

on_both_databases!(
    two_guests_play_to_the_end,
    the_computer_answers_and_undo_takes_both_back,
    racing_joins_and_moves_have_one_winner,
    a_flag_falls_with_nobody_connected,
    a_resent_move_never_undoes_a_takeback,
    two_who_ask_for_a_rematch_meet_at_one_table,
    a_rematch_is_open_only_while_it_waits,
);

async fn two_guests_play_to_the_end(database: Database) {
    let site = Site::start(&database);
    let (ada, bob) = (site.guest().await, site.guest().await);
    let id = ada
        .create(json!({"variant": "Yavalath:SWAP", "seats": ["me", "open"]}))
        .await;
    let (mut tab, mut other_tab) = (ada.watch(&id).await, ada.watch(&id).await);
    assert_eq!(tab.until(|_| true).await["status"], "waiting");
    assert_eq!(bob.act(&id, "join").await.ok()["you"], json!([2]));

    play(&[&ada, &bob], &id, "e5 swap a1 e4 a3 e6").await;
    let end = tab.until(|table| table["status"] == "over").await;
    assert_eq!(
        end,
        other_tab.until(|table| table["status"] == "over").await
    );
    assert_eq!(
        (&end["ranks"], &end["position"]["ranks"]),
        (&json!([1, 2]), &json!([1, 2]))
    );
    assert_eq!(each(&end["seats"], "connected"), json!([true, false]));
    assert_eq!(
        bob.send_move(&id, 5, "e6").await.ok()["version"],
        end["version"]
    );

    let record = bob.get(&format!("/api/tables/{id}/record")).await.text;
    let record = yavali_rules::record::read(&record, Default::default())
        .next()
        .unwrap()
        .unwrap();
    assert_eq!(
        serde_json::to_value(record.summary()).unwrap(),
        end["position"]
    );
    assert_eq!(
        (record.tag("Player2"), record.tag("Termination")),
        (Some(&*bob.name), Some("line"))
    );
}

async fn the_computer_answers_and_undo_takes_both_back(database: Database) {
    let site = Site::start(&database);
    let ada = site.guest().await;
    let id = ada
        .create(json!({"variant": "yali", "seats": ["me", "computer:classic"]}))
        .await;
    let mut socket = ada.watch(&id).await;
    ada.send_move(&id, 0, "a1-a3").await.ok();
    let table = socket
        .until(|table| plies(table) > 1 && table["position"]["to_move"] == 1)
        .await;
    let hint = ada.get(&format!("/api/tables/{id}/hint")).await.ok();
    assert!(
        table["position"]["legal"]
            .as_array()
            .unwrap()
            .contains(&hint["move"])
    );
    let table = ada.act(&id, "takeback").await.ok();
    assert_eq!((plies(&table), &table["takebacks"]), (0, &json!(1)));
}

async fn racing_joins_and_moves_have_one_winner(database: Database) {
    let site = Site::start(&database);
    let ada = site.guest().await;
    let rivals = join_all((0..8).map(|_| site.guest())).await;
    let sorted = |answers: Vec<Answer>| {
        let mut statuses: Vec<_> = answers.iter().map(|answer| answer.status).collect();
        statuses.sort();
        statuses
    };
    let id = ada
        .create(json!({"variant": "yavalath", "seats": ["me", "open"]}))
        .await;
    let joins = join_all(rivals.iter().map(|rival| rival.act(&id, "join"))).await;
    assert_eq!(sorted(joins), [200, 409, 409, 409, 409, 409, 409, 409]);
    let moves = join_all(["a1", "a2", "a3", "a4"].map(|cell| ada.send_move(&id, 0, cell))).await;
    assert_eq!(sorted(moves), [200, 409, 409, 409]);
    assert_eq!(plies(&ada.table(&id).await), 1);
}

async fn a_flag_falls_with_nobody_connected(database: Database) {
    let site = Site::start(&database);
    let (ada, bob) = (site.account("ada").await, site.account("bob").await);
    let timed =
        json!({"variant": "yavalath", "rated": true, "clock": {"initial": 600, "increment": 0}});
    let (flagged, unplayed) = (
        start(&[&ada, &bob], timed.clone()).await,
        start(&[&ada, &bob], timed).await,
    );
    play(&[&ada, &bob], &flagged, "e5 a1").await;
    play(&[&ada, &bob], &unplayed, "e5").await;

    database.skip_seconds(601).await;
    let open = async || (database.count("tables WHERE ended IS NULL").await == 0).then_some(());
    eventually("both flags fall", open).await;
    let table = ada.table(&flagged).await;
    assert_eq!(
        (&table["termination"], &table["ranks"]),
        (&json!("time"), &json!([2, 1]))
    );
    assert_eq!(ada.table(&unplayed).await["status"], "aborted");
    assert_eq!(bob.rating("yavalath").await["games"], 1);
}

async fn a_resent_move_never_undoes_a_takeback(database: Database) {
    let site = Site::start(&database);
    let (ada, bob) = (site.guest().await, site.guest().await);
    let id = start(&[&ada, &bob], json!({"variant": "yavalath"})).await;
    let (path, e5) = (
        format!("/api/tables/{id}/moves"),
        json!({"ply": 0, "move": "e5", "takebacks": 0}),
    );
    ada.post(&path, e5.clone()).await.ok();
    assert_eq!(
        ada.act(&id, "takeback").await.ok()["offer"],
        json!({"kind": "takeback", "by": 1, "agreed": [1]})
    );
    bob.act(&id, "takeback").await.ok();
    assert_eq!(ada.post(&path, e5).await.refusal(), "409 stale_takebacks");
    assert_eq!(plies(&ada.table(&id).await), 0);
}

async fn two_who_ask_for_a_rematch_meet_at_one_table(database: Database) {
    let site = Site::start(&database);
    let (ada, bob) = (site.guest().await, site.guest().await);
    let id = start(&[&ada, &bob], json!({"variant": "yavalath"})).await;
    play(&[&ada, &bob], &id, SECOND_WINS).await;
    let declined = ada.act(&id, "rematch").await.ok();
    let declined = bob
        .act(declined["id"].as_str().unwrap(), "decline")
        .await
        .ok();
    assert_eq!(declined["termination"], "declined");

    let (first, second) = tokio::join!(ada.act(&id, "rematch"), bob.act(&id, "rematch"));
    assert_eq!(first.ok()["id"], second.ok()["id"]);
    let rematch = ada
        .table(ada.table(&id).await["rematch"].as_str().unwrap())
        .await;
    assert_eq!(
        (&rematch["status"], &rematch["you"]),
        (&json!("playing"), &json!([2]))
    );
}

async fn a_rematch_is_open_only_while_it_waits(database: Database) {
    let site = Site::start(&database);
    let (ada, bob) = (site.guest().await, site.guest().await);
    let id = start(&[&ada, &bob], json!({"variant": "yavalath"})).await;
    play(&[&ada, &bob], &id, SECOND_WINS).await;
    let mut page = bob.watch(&id).await;

    let withdrawn = ada.act(&id, "rematch").await.ok();
    page.until(|it| it["rematch_open"] == true).await;
    ada.act(withdrawn["id"].as_str().unwrap(), "resign")
        .await
        .ok();
    assert!(page.until(|it| it["rematch_open"] == false).await["rematch"].is_null());

    let accepted = ada.act(&id, "rematch").await.ok();
    page.until(|it| it["rematch_open"] == true).await;
    bob.act(&id, "rematch").await.ok();
    assert_eq!(
        page.until(|it| it["rematch_open"] == false).await["rematch"],
        accepted["id"]
    );
}

#[tokio::test]
async fn someone_deleted_leaves_no_chat_and_plays_no_rematch() {
    let site = Site::start(&Database::sqlite());
    let (ada, bob) = (site.guest().await, site.guest().await);
    let id = start(&[&ada, &bob], json!({"variant": "yavalath"})).await;
    play(&[&ada, &bob], &id, SECOND_WINS).await;
    ada.say(&id, "well played").await.ok();
    let mut page = bob.watch(&id).await;
    page.until(|it| it["can"]["rematch"] == true).await;

    ada.delete("/api/me", json!({"password": ""})).await.ok();
    assert_eq!(
        page.until(|it| it["can"]["rematch"] == false).await["chat"],
        json!([])
    );
    assert_eq!(bob.act(&id, "rematch").await.refusal(), "409 impossible");
}

#[tokio::test]
async fn a_record_tells_apart_the_seats_of_one_screen() {
    let site = Site::start(&Database::sqlite());
    let ada = site.guest().await;
    let id = ada
        .create(json!({"variant": "yavalath", "seats": ["me", "me"]}))
        .await;
    let record = ada.get(&format!("/api/tables/{id}/record")).await.text;
    for seat in 1..=2 {
        let tag = format!("[Player{seat} \"{} (seat {seat})\"]", ada.name);
        assert!(record.contains(&tag), "{record}");
    }
}

#[tokio::test]
async fn three_computers_play_on_their_own() {
    let site = Site::start(&Database::sqlite());
    let host = site.guest().await;
    let seats = ["computer:1", "computer:2", "computer:3"];
    let id = host
        .create(json!({"variant": "yavalath:compact,3p", "seats": seats}))
        .await;
    let end = host
        .watch(&id)
        .await
        .until(|table| table["status"] == "over")
        .await;
    assert_eq!(end["points"].as_array().unwrap().len(), 3);
}

#[tokio::test]
async fn spectators_are_counted_and_read_the_chat_as_text() {
    let site = Site::start(&Database::sqlite());
    let ada = site.guest().await;
    let id = ada
        .create(json!({"variant": "yali", "seats": ["me", "me"]}))
        .await;
    let (mut player, mut spectator) = (ada.watch(&id).await, site.anyone().watch(&id).await);
    let markup = r#"<img src=x onerror="alert(1)"> '); DROP TABLE log; --"#;
    ada.say(&id, markup).await.ok();
    let table = spectator.until(|table| table["chat"] != json!([])).await;
    assert_eq!(
        table["chat"],
        json!([{"name": ada.name, "seat": 1, "text": markup}])
    );
    assert_eq!(
        (&table["you"], &table["spectators"]),
        (&json!([]), &json!(1))
    );

    player.until(|table| table["spectators"] == 1).await;
    drop(spectator);
    player.until(|table| table["spectators"] == 0).await;
    player.0.send("ping".into()).await.unwrap();
    assert_eq!(player.text().await.unwrap(), "pong");
}

#[tokio::test]
async fn a_spectator_who_never_reads_slows_nobody() {
    let site = Site::start(&Database::sqlite());
    let (ada, bob) = (site.guest().await, site.guest().await);
    let id = start(&[&ada, &bob], json!({"variant": "yavalath"})).await;
    let _asleep = site.anyone().watch(&id).await;
    // 100 messages of 2 kB make 10 MB of tables, which is more than a socket's buffers hold.
    for _ in 0..100 {
        ada.say(&id, &"🎲".repeat(500)).await.ok();
    }
    let mut socket = bob.watch(&id).await;
    play(&[&ada, &bob], &id, SECOND_WINS).await;
    let end = socket.until(|table| table["status"] == "over").await;
    assert_eq!(end["ranks"], json!([2, 1]));
}

#[tokio::test]
async fn a_bad_table_is_refused_with_its_cause() {
    let site = Site::start(&Database::sqlite());
    let ada = site.account("ada").await;
    for (change, cause) in [
        (json!({"variant": "chess"}), "unknown game"),
        (json!({"variant": "yavalath:3p,swap"}), "two players"),
        (json!({"seats": ["me"]}), "has 2 seats, not 1"),
        (json!({"seats": ["me", "you"]}), "\"you\" is no seat"),
        (json!({"seats": ["me", "computer:9"]}), "no level 9"),
        (json!({"seats": ["me", "computer:classic"]}), "only YALi"),
        (
            json!({"seats": ["me", "player:no\u{0}body"]}),
            "No player is named",
        ),
        (json!({"seats": ["me", "player:ADA"]}), "challenge yourself"),
        (
            json!({"seats": ["me", "computer:1"], "rated": true}),
            "different account",
        ),
        (
            json!({"clock": {"initial": 0, "increment": 1}}),
            "1 to 86400 seconds",
        ),
        (json!({"clock": {"initial": 60, "days": 1}}), "either"),
        (json!({"clock": {"initial": -1}}), "clock.initial"),
        (json!({"clock": {"minutes": 5}}), "unknown field `minutes`"),
    ] {
        let mut table = json!({"variant": "yavalath", "seats": ["me", "open"]});
        table
            .as_object_mut()
            .unwrap()
            .extend(change.as_object().unwrap().clone());
        let answer = ada.post("/api/tables", table).await;
        assert!(answer.refusal().starts_with("422"), "{answer:?}");
        assert!(
            answer.json()["message"].as_str().unwrap().contains(cause),
            "{answer:?}"
        );
    }
    assert_eq!(site.database.count("log").await, 0);
}
