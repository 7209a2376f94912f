//! What causes a notice, and what it says.

use super::{Club, HOUR};
use crate::harness::*;

on_both_databases!(
    a_game_is_told_from_the_challenge_to_the_result,
    a_reminder_comes_once_with_a_quarter_of_the_time_left,
    a_round_is_told_to_everyone_in_it,
);

async fn a_game_is_told_from_the_challenge_to_the_result(database: Database) {
    let club @ Club { ada, bob, .. } = &Club::open(&database).await;
    let (adas, bobs) = tokio::join!(club.outside.subscribe(ada), club.outside.subscribe(bob));
    let seats = ["me", "player:bob"];
    let table = json!({"variant": "yavalath", "seats": seats, "rated": true, "clock": {"days": 3}});
    let id = ada.create(table).await;
    let url = format!("{}/t/{id}", Outside::PUBLIC_URL);
    let push = |kind, title, body| json!({"kind": kind, "title": title, "body": body, "url": url});

    let challenge = bobs.arrival(1).await;
    let terms = "Yavalath, rated, 3 days a move.";
    assert_eq!(
        challenge["message"],
        push("challenge", "ada challenges you", terms)
    );
    assert_eq!(challenge["claims"]["sub"], Outside::PUBLIC_URL);

    bob.act(&id, "join").await.ok();
    let begun = "The game has begun. Yavalath, 3 days left.";
    assert_eq!(
        adas.arrival(1).await["message"],
        push("turn", "Your move against bob", begun)
    );

    ada.send_move(&id, 0, "e5").await.ok();
    ada.say(&id, "Good luck").await.ok();
    let turn = bobs.arrival(2).await;
    let moved = "ada played e5. Yavalath, 3 days left.";
    assert_eq!(
        turn["message"],
        push("turn", "Your move against ada", moved)
    );
    let life: i64 = turn["headers"]["ttl"].as_str().unwrap().parse().unwrap();
    assert!((71 * HOUR..=72 * HOUR).contains(&life), "{life}");

    bob.send_move(&id, 1, "a1").await.ok();
    ada.act(&id, "resign").await.ok();
    let won = "ada resigned. Yavalath, rated, 3 days a move. Your rating is 1530 (+30).";
    assert_eq!(
        bobs.arrival(3).await["message"],
        push("result", "You won against ada", won)
    );
    club.quiet().await;
    assert_eq!(
        adas.titles().await,
        ["Your move against bob", "You lost to bob"]
    );
    assert_eq!(bobs.titles().await.len(), 3);
}

#[tokio::test]
async fn a_turn_of_several_moves_is_told_once() {
    let club @ Club { ada, bob, .. } = &Club::open(&Database::sqlite()).await;
    let id = start(&[ada, bob], json!({"variant": "yali"})).await;
    let (adas, bobs) = tokio::join!(club.outside.subscribe(ada), club.outside.subscribe(bob));
    let (mut table, mut turns, mut repeats) = (ada.table(&id).await, [0, 0], 0);
    while repeats < 2 || turns.contains(&0) {
        let (seat, legal) = (
            table["position"]["to_move"].clone(),
            &table["position"]["legal"],
        );
        let text = legal.as_array().unwrap().last().unwrap().as_str().unwrap();
        table = play(&[ada, bob], &id, text).await;
        match &table["position"]["to_move"] {
            next if *next == seat => repeats += 1,
            next => turns[next.as_u64().unwrap() as usize - 1] += 1,
        }
        club.skip(2).await;
        club.quiet().await;
    }
    assert_eq!(
        [adas.titles().await.len(), bobs.titles().await.len()],
        turns
    );
}

#[tokio::test]
async fn whoever_is_looking_is_not_told() {
    let club @ Club { ada, bob, .. } = &Club::open(&Database::sqlite()).await;
    let id = start(&[ada, bob], json!({"variant": "yavalath"})).await;
    let (adas, bobs) = tokio::join!(club.outside.subscribe(ada), club.outside.subscribe(bob));
    let _looking = bob.watch(&id).await;
    let path = format!("/api/tables/{id}/live?away=true");
    let mut hidden = ada.socket(&path, &[]).await.unwrap();

    ada.send_move(&id, 0, "e5").await.ok();
    assert_eq!(club.site.database.count("notices").await, 0);
    bob.send_move(&id, 1, "a1").await.ok();
    hidden.until(|table| plies(table) == 2).await;
    adas.arrival(1).await;
    ada.act(&id, "resign").await.ok();

    let alone = ada.create(hot_seat()).await;
    play(&[ada, ada], &alone, SECOND_WINS).await;
    club.quiet().await;
    assert_eq!(
        adas.titles().await,
        ["Your move against bob", "You lost to bob"]
    );
    assert_eq!(bobs.titles().await, [""; 0]);
}

#[tokio::test]
async fn a_turn_among_three_outlasts_a_resignation() {
    let club @ Club { ada, bob, .. } = &Club::open(&Database::sqlite()).await;
    let cyd = &club.site.account("cyd").await;
    let id = start(&[ada, bob, cyd], json!({"variant": "yavalath:3p"})).await;
    let adas = club.outside.subscribe(ada).await;
    play(&[ada, bob, cyd], &id, "e5 a1 i5").await;
    bob.act(&id, "resign").await.ok();
    club.quiet().await;
    assert_eq!(adas.titles().await, ["Your move against bob and cyd"]);
    let body = "bob played a1. cyd played i5. Yavalath: three players.";
    assert_eq!(adas.arrival(1).await["message"]["body"], body);
}

async fn a_reminder_comes_once_with_a_quarter_of_the_time_left(database: Database) {
    let club @ Club { ada, bob, .. } = &Club::open(&database).await;
    let terms = json!({"variant": "yavalath", "clock": {"days": 2}});
    let id = start(&[ada, bob], terms).await;
    let adas = club.outside.subscribe(ada).await;
    play(&[ada, bob], &id, "e5 a1 e4").await;
    // His turn began before he subscribed.
    let bobs = club.outside.subscribe(bob).await;
    bob.post("/api/me/push", bobs.subscription.clone())
        .await
        .ok();
    assert_eq!(
        database.count("notices WHERE occasion LIKE '%time%'").await,
        3
    );

    club.skip(35 * HOUR).await;
    club.quiet().await;
    assert_eq!(bobs.titles().await, [""; 0]);
    club.skip(HOUR).await;
    club.none("notices").await;
    assert_eq!(bobs.titles().await, ["12 hours left to move against ada"]);
    assert_eq!(bobs.arrival(1).await["message"]["kind"], "time");
    assert_eq!(adas.titles().await, [""; 0]);

    club.skip(12 * HOUR).await;
    let body = "You ran out of time. Yavalath, casual, 2 days a move.";
    assert_eq!(bobs.arrival(2).await["message"]["body"], body);
}

async fn a_round_is_told_to_everyone_in_it(database: Database) {
    let club @ Club { ada, bob, .. } = &Club::open(&database).await;
    let (adas, bobs) = tokio::join!(club.outside.subscribe(ada), club.outside.subscribe(bob));
    let clock = json!({"initial": 600, "increment": 5});
    let terms = json!({"name": "Cup", "format": "round-robin", "variant": "yali", "clock": clock});
    let made = ada.post("/api/tournaments", terms).await.ok();
    let path = format!("/api/tournaments/{}", made["id"].as_str().unwrap());
    for (user, action) in [(ada, "join"), (bob, "join"), (ada, "start")] {
        user.post(&format!("{path}/{action}"), json!({})).await.ok();
    }
    let mut firsts = 0;
    for (browser, opponent) in [(adas, "bob"), (bobs, "ada")] {
        let push = &browser.arrival(1).await["message"];
        let body = push["body"].as_str().unwrap();
        assert_eq!(push["kind"], "round");
        assert!(body.starts_with(&format!("You play {opponent}")), "{body}");
        assert!(body.ends_with("YALi, casual, 10 min + 5 s."), "{body}");
        firsts += usize::from(body.contains("your move"));
        club.quiet().await;
        assert_eq!(browser.titles().await, ["Cup: a round has begun"]);
    }
    assert_eq!(firsts, 1);
}

#[tokio::test]
async fn a_league_is_told_once() {
    let club @ Club { ada, bob, .. } = &Club::open(&Database::sqlite()).await;
    let (cyd, dee) = &tokio::join!(club.site.guest(), club.site.guest());
    let bobs = club.outside.subscribe(bob).await;
    let mut terms = json!({"name": "Winter", "format": "round-robin", "variant": "yavalath"});
    (terms["clock"], terms["league"]) = (json!({"days": 3}), json!(true));
    let made = ada.post("/api/tournaments", terms).await.ok();
    let page = format!("/tournaments/{}", made["id"].as_str().unwrap());
    for user in [ada, bob, cyd, dee] {
        user.post(&format!("/api{page}/join"), json!({})).await.ok();
    }
    ada.post(&format!("/api{page}/start"), json!({})).await.ok();
    let url = format!("{}{page}", Outside::PUBLIC_URL);
    assert_eq!(bobs.arrival(1).await["message"]["url"], url);
    club.quiet().await;
    assert_eq!(bobs.titles().await, ["Winter: your 3 games have begun"]);
}

#[tokio::test]
async fn a_conditional_move_is_told_to_the_opponent_alone() {
    let club @ Club { ada, bob, .. } = &Club::open(&Database::sqlite()).await;
    let terms = json!({"variant": "yavalath", "clock": {"days": 3}});
    let id = start(&[ada, bob], terms).await;
    let plan = json!({"ply": 0, "lines": [["e5", "a1"]]});
    bob.put(&format!("/api/tables/{id}/plans"), plan).await.ok();
    let (adas, bobs) = tokio::join!(club.outside.subscribe(ada), club.outside.subscribe(bob));
    ada.send_move(&id, 0, "e5").await.ok();
    let body = "bob played a1. Yavalath, 3 days left.";
    assert_eq!(adas.arrival(1).await["message"]["body"], body);
    club.quiet().await;
    assert_eq!(
        [adas.titles().await.len(), bobs.titles().await.len()],
        [1, 0]
    );
}

#[tokio::test]
async fn a_reminder_waits_for_the_end_of_a_holiday() {
    let club @ Club { ada, bob, .. } = &Club::open(&Database::sqlite()).await;
    let terms = json!({"variant": "yavalath", "clock": {"days": 2}});
    let id = start(&[ada, bob], terms).await;
    let bobs = club.outside.subscribe(bob).await;
    ada.send_move(&id, 0, "e5").await.ok();
    bobs.arrival(1).await;
    club.quiet().await;
    club.skip(40 * HOUR - 1800).await;
    club.none("notices").await;

    bob.put("/api/me/holiday", json!({"days": 5})).await.ok();
    club.skip(5 * 24 * HOUR - 1800).await;
    assert_eq!(club.site.database.count("notices").await, 1);
    club.skip(1800).await;
    club.none("notices").await;
    assert_eq!(
        bobs.titles().await[1..],
        ["8 hours left to move against ada"; 2]
    );
}
