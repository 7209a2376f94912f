use futures_util::future::join_all;

use super::holidays::in_days;
use crate::harness::*;

on_both_databases!(
    the_most_urgent_move_comes_first,
    chat_is_unread_until_it_is_seen_or_answered,
    small_boards_follow_the_games,
    whoever_has_a_page_open_is_online,
    a_league_plays_all_its_games_at_once,
);

async fn own(user: &User, field: &str) -> Value {
    each(&user.get("/api/me/tables").await.ok()["tables"], field)
}

async fn the_most_urgent_move_comes_first(database: Database) {
    let site = Site::start(&database);
    let (ada, bob) = (site.guest().await, site.guest().await);
    let is_home = async |user: &User| user.get("/").await.text.contains("<h1>Your games</h1>");
    assert!(!is_home(&ada).await && is_home(&site.account("cy").await).await);

    let mut ids = Vec::new();
    for clock in [
        json!({"days": 5}),
        json!({"days": 1}),
        json!({"days": 2}),
        Value::Null,
    ] {
        ids.push(
            start(
                &[&ada, &bob],
                json!({"variant": "yavalath", "clock": clock}),
            )
            .await,
        );
    }
    play(&[&ada, &bob], &ids[1], "e5").await;
    assert_eq!(
        own(&ada, "id").await,
        json!([ids[2], ids[0], ids[3], ids[1]])
    );
    let left = own(&ada, "time_left").await;
    let left = Vec::from_iter(left.as_array().unwrap().iter().map(in_days));
    assert_eq!(left, [Some(2), Some(5), None, Some(1)]);
    assert!(is_home(&ada).await);
}

async fn chat_is_unread_until_it_is_seen_or_answered(database: Database) {
    let site = Site::start(&database);
    let (ada, bob) = (site.account("ada").await, site.guest().await);
    let id = start(&[&ada, &bob], json!({"variant": "yavalath"})).await;
    let mut lists = ada.socket("/api/me/live", &[]).await.unwrap();
    let mut unread_is =
        async |count: i64| lists.until(|it| it["tables"][0]["unread"] == count).await;
    let read = format!("/api/tables/{id}/read");

    let first = bob.say(&id, "Hello").await.ok()["version"].clone();
    bob.say(&id, "Are you there?").await.ok();
    unread_is(2).await;
    ada.post(&read, json!({"version": first})).await.ok();
    assert_eq!(
        [own(&ada, "unread").await, own(&bob, "unread").await],
        [json!([2]), json!([0])]
    );
    ada.post(&read, json!({})).await.ok();
    unread_is(0).await;

    ada.say(&id, "Yes").await.ok();
    bob.say(&id, "Good game").await.ok();
    assert_eq!(own(&bob, "unread").await, json!([0]));
    play(&[&ada, &bob], &id, SECOND_WINS).await;
    for (viewer, unread) in [(&ada, 1), (&bob, 0)] {
        let past = viewer.get("/api/players/ada/games").await.ok();
        assert_eq!(past["games"][0]["unread"], unread);
    }
}

async fn small_boards_follow_the_games(database: Database) {
    let site = Site::start(&database);
    let (ada, bob, cy) = (
        site.account("ada").await,
        site.guest().await,
        site.guest().await,
    );
    let players = [&ada, &bob, &cy];
    let id = start(&players, json!({"variant": "yavalath:3p"})).await;
    start(&[&ada, &bob], json!({"variant": "yali", "private": true})).await;
    let public = cy.get("/api/players/ada/tables").await.ok();
    assert_eq!(each(&public, "id"), json!([id]));

    let mut lobby = site.anyone().socket("/api/lobby/live", &[]).await.unwrap();
    let mut lists = cy.socket("/api/me/live", &[]).await.unwrap();
    lists.text().await;
    // This move passes the turn between two others.
    play(&players, &id, "e5").await;
    lists.until(|it| it["tables"][0]["plies"] == 1).await;
    play(&players, &id, "a1").await;
    let listed = lobby.until(|it| it["playing"][0]["plies"] == 2).await;

    let boards = cy
        .get(&format!("/api/boards?tables=nosuchtable0,{id}"))
        .await
        .ok();
    assert_eq!(
        each(&boards, "version"),
        each(&listed["playing"], "version")
    );
    let scene = &boards[0]["scene"];
    assert_eq!(scene["pieces"], json!({"e5": "white", "a1": "black"}));
    assert_eq!(each(&scene["earlier"], "move"), json!(["e5"]));
    let greedy = format!("/api/boards?tables={}", [id.as_str(); 25].join(","));
    assert_eq!(cy.get(&greedy).await.refusal(), "422 bad_query");
}

async fn whoever_has_a_page_open_is_online(database: Database) {
    let site = Site::start(&database);
    let (ada, guest) = (site.account("ada").await, site.guest().await);
    site.account("bob").await;
    guest
        .create(json!({"variant": "yali", "seats": ["me", "open"]}))
        .await;
    let mut lobby = site.anyone().socket("/api/lobby/live", &[]).await.unwrap();
    let pages = join_all([&ada, &guest].map(|it| it.socket("/api/me/live", &[]))).await;
    let seen = lobby
        .until(|it| it["online"]["players"] == 2 && it["open"][0]["online"][0] == true)
        .await;
    assert_eq!(each(&seen["online"]["accounts"], "name"), json!(["ada"]));
    for (name, online) in [("ada", true), ("bob", false)] {
        assert_eq!(
            ada.get(&format!("/api/players/{name}")).await.ok()["online"],
            online
        );
    }

    drop(pages);
    database.execute("UPDATE online SET lapses = 0").await;
    lobby.until(|it| it["online"]["players"] == 0).await;
}

async fn a_league_plays_all_its_games_at_once(database: Database) {
    let site = Site::start(&database);
    let ada = site.account("ada").await;
    let players = [
        ada.clone(),
        site.guest().await,
        site.guest().await,
        site.guest().await,
    ];
    let make = async |format: &str, clock: Value| {
        let terms = json!({"name": "Winter", "format": format, "variant": "yavalath", "clock": clock, "league": true});
        ada.post("/api/tournaments", terms).await
    };
    for (format, clock) in [
        ("swiss", json!({"days": 1})),
        ("round-robin", json!({"initial": 60})),
    ] {
        assert_eq!(make(format, clock).await.refusal(), "422 bad_tournament");
    }
    let made = make("round-robin", json!({"days": 1})).await.ok();
    let path = format!("/api/tournaments/{}", made["id"].as_str().unwrap());
    for player in &players {
        player.post(&format!("{path}/join"), json!({})).await.ok();
    }
    ada.post(&format!("{path}/start"), json!({})).await.ok();
    for player in &players {
        assert_eq!(
            own(player, "status").await,
            json!(["playing", "playing", "playing"])
        );
    }

    players[3]
        .post(&format!("{path}/withdraw"), json!({}))
        .await
        .ok();
    assert_eq!(own(&players[3], "id").await, json!([]));
    for (index, winner) in players.iter().enumerate().take(2) {
        for id in own(winner, "id").await.as_array().unwrap() {
            let theirs = join_all(players[index + 1..].iter().map(|it| own(it, "id"))).await;
            let loser = theirs
                .iter()
                .position(|it| it.as_array().unwrap().contains(id));
            players[index + 1 + loser.unwrap()]
                .act(id.as_str().unwrap(), "resign")
                .await
                .ok();
        }
    }
    let mut feed = ada.socket(&format!("{path}/live"), &[]).await.unwrap();
    let over = feed.until(|it| it["status"] == "over").await;
    assert_eq!(
        each(&over["standings"], "points"),
        json!([3.0, 2.0, 1.0, 0.0])
    );
}
