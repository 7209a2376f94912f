//! Tournaments from the first entry to the downloads.

use std::time::{SystemTime, UNIX_EPOCH};

use futures_util::future::join_all;

use crate::harness::*;

on_both_databases!(
    a_round_robin_runs_by_itself_across_restarts,
    a_no_show_forfeits_and_sits_out_until_they_come_back,
    a_set_time_starts_a_tournament_though_the_site_was_down_then,
);

struct Event {
    path: String,
    organiser: User,
    players: Vec<User>,
}

fn terms(format: &str, variant: &str) -> Value {
    let clock = json!({"initial": 3600, "increment": 0});
    json!({"name": "Club \"night\"", "format": format, "variant": variant, "clock": clock, "pause": 0})
}

impl Event {
    /// The players join all at once.
    async fn open(site: &Site, terms: Value, names: &[&str]) -> Self {
        let organiser = site.account("olga").await;
        let made = organiser.post("/api/tournaments", terms).await.ok();
        let event = Self {
            path: format!("/api/tournaments/{}", made["id"].as_str().unwrap()),
            organiser,
            players: join_all(names.iter().map(|name| site.account(name))).await,
        };
        for answer in join_all(event.players.iter().map(|it| event.ask(it, "join"))).await {
            answer.ok();
        }
        event
    }

    fn move_to(&mut self, site: &Site) {
        for user in self.players.iter_mut().chain([&mut self.organiser]) {
            *user = user.at(site);
        }
    }

    async fn ask(&self, user: &User, action: &str) -> Answer {
        user.post(&format!("{}/{action}", self.path), json!({}))
            .await
    }

    async fn start(&self) -> Value {
        self.ask(&self.organiser, "start").await.ok()
    }

    async fn until(&self, fits: impl Fn(&Value) -> bool) -> Value {
        let look = async || Some(self.organiser.get(&self.path).await.ok()).filter(&fits);
        eventually("the tournament moves on", look).await
    }

    /// The tables of a round, once it has begun, each with its players by seat.
    async fn tables(&self, round: usize) -> Vec<(String, Vec<&User>)> {
        let view = self
            .until(|it| it["round"].as_u64() >= Some(round as u64))
            .await;
        let mut tables = Vec::new();
        for game in view["pairings"][round - 1]["games"].as_array().unwrap() {
            let Some(id) = game["table"].as_str() else {
                continue;
            };
            let path = format!("/api/tables/{id}");
            let look = async || Some(self.organiser.get(&path).await).filter(|it| it.status == 200);
            let table = eventually("the table is made", look).await.ok();
            let seats = table["seats"].as_array().unwrap().iter();
            let player = |seat: &Value| self.players.iter().find(|it| it.name == seat["name"]);
            tables.push((id.into(), seats.map(|seat| player(seat).unwrap()).collect()));
        }
        tables
    }

    /// Everyone moves once, and then they resign, the last name in the alphabet first.
    async fn play_round(&self, round: usize) {
        for (id, mut seated) in self.tables(round).await {
            let table = seated[0].table(&id).await;
            let opening = &["e5", "a1", "i5"][plies(&table)..seated.len()];
            play(&seated, &id, &opening.join(" ")).await;
            seated.sort_by_key(|it| &it.name);
            for loser in seated[1..].iter().rev() {
                loser.act(&id, "resign").await.ok();
            }
        }
    }
}

fn standing<'a>(view: &'a Value, user: &User) -> &'a Value {
    let mut rows = view["standings"].as_array().unwrap().iter();
    rows.find(|row| row["name"] == user.name).unwrap()
}

async fn a_round_robin_runs_by_itself_across_restarts(database: Database) {
    let mut site = Site::start(&database);
    let mut terms = terms("round-robin", "yavalath");
    terms["rated"] = json!(true);
    let mut event = Event::open(&site, terms, &["007", "ada", "bo", "cy", "zoë"]).await;
    assert_eq!(event.start().await["rounds"], 5);
    for round in 1..=5 {
        let (id, seated) = event.tables(round).await.remove(0);
        play(&seated, &id, "e5").await;
        // Once in mid-game, and once as the last result comes in.
        for finishes in [true, false].into_iter().filter(|_| round <= 2) {
            drop(site);
            site = Site::start(&database);
            event.move_to(&site);
            if finishes {
                event.play_round(round).await;
            }
        }
        if round > 2 {
            event.play_round(round).await;
        }
    }
    let view = event.until(|it| it["status"] == "over").await;
    assert_eq!(
        each(&view["standings"], "points"),
        json!([4.0, 3.0, 2.0, 1.0, 0.0])
    );
    assert_eq!(database.count("tables").await, 10);
    assert_eq!(event.players[0].rating("yavalath").await["games"], 4);

    let csv = site
        .anyone()
        .get(&format!("{}/standings.csv", event.path))
        .await;
    assert_eq!(csv.header("content-type"), "text/csv; charset=utf-8");
    let lines = Vec::from_iter(csv.text.lines());
    assert_eq!(
        lines[0],
        "\u{feff}Place,Name,Points,Head to head,Sonneborn-Berger,Wins,Withdrawn"
    );
    assert_eq!(
        [lines[1], lines[5]],
        ["1,\"'007\",4,0,6,4,no", "5,\"zoë\",0,0,0,0,no"]
    );

    let games = site
        .anyone()
        .get(&format!("{}/games", event.path))
        .await
        .text;
    let records =
        Vec::from_iter(yavali_rules::record::read(&games, Default::default()).map(Result::unwrap));
    assert_eq!(records.len(), 10);
    assert_eq!(
        (records[9].tag("Event"), records[9].tag("Round")),
        (Some("Club \"night\""), Some("5"))
    );
}

async fn a_no_show_forfeits_and_sits_out_until_they_come_back(database: Database) {
    let site = Site::start(&database);
    let event = Event::open(&site, terms("swiss", "yavalath"), &["ada", "bo", "cy"]).await;
    event.start().await;
    let (_, seated) = event.tables(1).await.remove(0);
    database.skip_seconds(3601).await;
    let (_, next) = event.tables(2).await.remove(0);
    assert!(next.iter().all(|it| it.name != seated[0].name));

    let view = event.ask(seated[0], "join").await.ok();
    assert_eq!(view["pairings"][0]["games"][0]["forfeited"], json!([1]));
    assert_eq!(each(&view["standings"], "points"), json!([1.0, 1.0, 0.0]));
    assert_eq!(standing(&view, seated[0])["attendance"], "present");
    event.play_round(2).await;
    let (_, third) = event.tables(3).await.remove(0);
    let view = event.organiser.get(&event.path).await.ok();
    assert_eq!(
        (
            third.len(),
            view["pairings"][2]["byes"].as_array().unwrap().len()
        ),
        (2, 1)
    );
}

async fn a_set_time_starts_a_tournament_though_the_site_was_down_then(database: Database) {
    let site = Site::start(&database);
    let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap();
    let now = now.as_millis() as u64;
    let (tomorrow, mut terms) = (now + 86_400_000, terms("swiss", "yavalath"));
    terms["starts"] = json!(tomorrow);
    let mut event = Event::open(&site, terms, &["ada", "bo"]).await;
    let view = event.organiser.get(&event.path).await.ok();
    assert_eq!(
        [&view["status"], &view["starts"]],
        [&json!("open"), &json!(tomorrow)]
    );

    // As if the day had passed.
    drop(site);
    let sql = format!(
        "UPDATE tournaments SET starts = {now}, progress = replace(progress, '{tomorrow}', '{now}')"
    );
    database.execute(&sql).await;
    let site = Site::start(&database);
    event.move_to(&site);
    event.play_round(1).await;
    event.until(|it| it["round"] == 2).await;
}

#[tokio::test]
async fn servers_that_race_start_each_round_once() {
    let database = Postgres::shared().database().await;
    let (one, other) = (Site::start(&database), Site::start(&database));
    let names = ["ada", "bo", "cy", "di", "ed", "flo", "gus", "hal"];
    let mut terms = terms("swiss", "yavalath");
    terms["rounds"] = json!(3);
    let mut event = Event::open(&one, terms, &names).await;
    let mut watcher = other
        .anyone()
        .socket(&format!("{}/live", event.path), &[])
        .await
        .unwrap();
    let organisers = [&one, &other, &one, &other].map(|site| event.organiser.at(site));
    for answer in join_all(organisers.iter().map(|it| event.ask(it, "start"))).await {
        assert_eq!(answer.ok()["round"], 1);
    }
    event.play_round(1).await;
    watcher.until(|it| it["round"] == 2).await;
    event.play_round(2).await;
    drop(one);
    event.move_to(&other);
    event.play_round(3).await;
    let view = watcher.until(|it| it["status"] == "over").await;
    assert_eq!(standing(&view, &event.players[0])["points"], 3.0);
    assert_eq!(database.count("tables").await, 12);
}

#[tokio::test]
async fn tables_that_a_crash_left_unmade_are_made_after_it() {
    let database = Database::sqlite();
    let site = Site::start(&database);
    let mut event = Event::open(&site, terms("round-robin", "yavalath"), &["ada", "bo"]).await;
    event.start().await;
    drop(site);
    database
        .execute("DELETE FROM tables; DELETE FROM log")
        .await;
    let site = Site::start(&database);
    event.move_to(&site);
    event.play_round(1).await;
    event.until(|it| it["status"] == "over").await;
}

#[tokio::test]
async fn three_at_a_table_score_victory_points() {
    let site = Site::start(&Database::sqlite());
    let event = Event::open(
        &site,
        terms("round-robin", "yavalath:3p"),
        &["ada", "bo", "cy", "di"],
    )
    .await;
    event.start().await;
    for round in 1..=4 {
        event.play_round(round).await;
    }
    let view = event.until(|it| it["status"] == "over").await;
    assert_eq!(
        each(&view["standings"], "name"),
        json!(["ada", "bo", "cy", "di"])
    );
    assert_eq!(
        each(&view["standings"], "points"),
        json!([6.0, 4.0, 2.0, 0.0])
    );
}

#[tokio::test]
async fn the_withdrawn_and_the_deleted_forfeit_their_games() {
    let site = Site::start(&Database::sqlite());
    let event = Event::open(
        &site,
        terms("round-robin", "yavalath"),
        &["ada", "bo", "cy", "di"],
    )
    .await;
    let view = event.start().await;
    let (path, last) = (format!("{}/withdraw", event.path), &event.players[3]);
    let entry = json!({"entry": standing(&view, last)["entry"]});
    assert_eq!(
        event.players[0].post(&path, entry.clone()).await.refusal(),
        "403 not_organiser"
    );
    event.organiser.post(&path, entry).await.ok();
    let password = json!({"password": User::PASSWORD});
    event.players[2].delete("/api/me", password).await.ok();
    event.ask(&event.players[1], "withdraw").await.ok();

    let view = event.until(|it| it["status"] == "over").await;
    assert_eq!(standing(&view, &event.players[0])["points"], 3.0);
    assert_eq!(standing(&view, last)["points"], 0.0);
    assert!(view["standings"].to_string().contains("Former player"));
    assert_eq!(
        site.database
            .count("tables WHERE status <> 'aborted'")
            .await,
        0
    );
}

#[tokio::test]
async fn a_removed_player_stays_out_until_readmitted() {
    let site = Site::start(&Database::sqlite());
    let event = Event::open(&site, terms("swiss", "yali"), &["ada", "bo", "cy", "di"]).await;
    let (olga, ada) = (&event.organiser, &event.players[0]);
    let path = |action: &str| format!("{}/{action}", event.path);
    for status in ["open", "running"] {
        let view = event.until(|it| it["status"] == status).await;
        let entry = json!({"entry": standing(&view, ada)["entry"]});
        let view = olga.post(&path("withdraw"), entry.clone()).await.ok();
        assert_eq!(each(&view["removed"], "name"), json!(["ada"]));
        let own = event.ask(ada, "withdraw").await.ok();
        assert_eq!(
            (&own["barred"], &own["removed"]),
            (&json!(true), &json!([]))
        );
        let by_herself = ada.post(&path("readmit"), entry.clone()).await;
        assert_eq!(by_herself.refusal(), "403 not_organiser");
        assert_eq!(event.ask(ada, "join").await.refusal(), "403 removed");

        olga.post(&path("readmit"), entry).await.ok();
        let view = event.ask(ada, "join").await.ok();
        assert_eq!(standing(&view, ada)["attendance"], "present");
        event.start().await;
    }
}

#[tokio::test]
async fn the_last_of_three_wins_though_they_never_moved() {
    let site = Site::start(&Database::sqlite());
    let event = Event::open(&site, terms("swiss", "yavalath:3p"), &["ada", "bo", "cy"]).await;
    event.start().await;
    let (id, seated) = event.tables(1).await.remove(0);
    play(&seated, &id, "e5 a1").await;
    for loser in &seated[..2] {
        loser.act(&id, "resign").await.ok();
    }
    let view = event.until(|it| it["round"] == 2).await;
    assert_eq!(
        view["pairings"][0]["games"][0]["points"],
        json!([0.0, 1.0, 2.0])
    );
}

#[tokio::test]
async fn lists_show_private_tournaments_only_to_their_own_people() {
    let site = Site::start(&Database::sqlite());
    let mut private = terms("swiss", "yali");
    private["private"] = json!(true);
    let event = Event::open(&site, private, &["ada"]).await;
    event
        .organiser
        .post("/api/tournaments", terms("swiss", "yali"))
        .await
        .ok();
    let lists = event.players[0].get("/api/tournaments").await.ok();
    assert_eq!(each(&lists["own"], "private"), json!([true]));
    assert_eq!(each(&lists["open"], "private"), json!([false]));
    event.ask(&event.players[0], "withdraw").await.ok();
    assert_eq!(
        event.players[0].get("/api/tournaments").await.ok()["own"],
        json!([])
    );
}

#[tokio::test]
async fn refusals_name_their_cause() {
    let site = Site::start(&Database::sqlite());
    let mut good = terms("swiss", "yali");
    good["rated"] = json!(true);
    let event = Event::open(&site, good.clone(), &["ada"]).await;
    let (olga, ada, guest) = (&event.organiser, &event.players[0], &site.guest().await);
    for (field, value, cause) in [
        ("name", json!(" \n"), "name"),
        ("name", json!("x".repeat(81)), "80"),
        ("rounds", json!(21), "20 rounds"),
        ("pause", json!(604_801), "pause"),
        ("starts", json!(5), "future"),
        ("clock", json!({}), "clock"),
        ("clock", json!(null), "clock"),
        ("variant", json!("chess"), "chess"),
        ("format", json!("knockout"), "swiss"),
    ] {
        let mut bad = good.clone();
        bad[field] = value;
        let answer = olga.post("/api/tournaments", bad).await;
        assert!(
            answer.status == 422 && answer.text.contains(cause),
            "{answer:?}"
        );
    }
    for (user, action, refusal) in [
        (guest, "join", "403 account_needed"),
        (ada, "start", "403 not_organiser"),
        (ada, "end", "403 not_organiser"),
        (olga, "start", "409 too_few_players"),
    ] {
        assert_eq!(event.ask(user, action).await.refusal(), refusal);
    }
    assert_eq!(
        guest.post("/api/tournaments", good.clone()).await.refusal(),
        "403 account_needed"
    );
    assert_eq!(
        guest.get("/api/tournaments/%00").await.refusal(),
        "404 not_found"
    );

    assert_eq!(event.ask(olga, "end").await.ok()["status"], "cancelled");
    assert_eq!(
        event.ask(olga, "join").await.refusal(),
        "409 entries_closed"
    );
    for _ in 0..20 {
        olga.post("/api/tournaments", good.clone()).await.ok();
    }
    assert_eq!(
        olga.post("/api/tournaments", good).await.refusal(),
        "429 too_many_tournaments"
    );
}

#[tokio::test]
async fn each_level_opening_is_played_from_both_seats() {
    for (format, legs) in [
        ("swiss", [[1, 2], [3, 4], [5, 6]]),
        ("round-robin", [[1, 2], [3, 4], [5, 6]]),
        ("double-round-robin", [[1, 4], [2, 5], [3, 6]]),
    ] {
        let database = Database::sqlite();
        let site = Site::start(&database);
        let mut terms = terms(format, "yavalath");
        terms["openings"] = json!(true);
        terms["rounds"] = json!((format == "swiss").then_some(3));
        let event = Event::open(&site, terms.clone(), &["ada", "bo", "cy"]).await;
        terms["rated"] = json!(true);
        let rated = event.organiser.post("/api/tournaments", terms).await;
        assert_eq!(rated.refusal(), "422 bad_tournament");
        assert_eq!(event.start().await["rounds"], 6);

        let mut games = vec![(Value::Null, Vec::new())];
        for round in 1..=6 {
            let (id, seated) = event.tables(round).await.remove(0);
            let opening = seated[0].table(&id).await["position"]["moves"].clone();
            assert_eq!(opening.as_array().unwrap().len(), 4);
            // Whoever has not moved forfeits, and stays in the tournament.
            seated[1].act(&id, "resign").await.ok();
            games.push((opening, Vec::from_iter(seated.iter().map(|it| &it.name))));
        }
        for [first, second] in legs {
            games[second].1.reverse();
            assert_eq!(games[first], games[second], "{format}");
        }
        assert_ne!(games[legs[0][0]].0, games[legs[1][0]].0);
        let view = event.until(|it| it["status"] == "over").await;
        let points = if format == "swiss" { 4.0 } else { 2.0 };
        assert_eq!(
            each(&view["standings"], "points"),
            json!([points, points, points])
        );
    }
}
