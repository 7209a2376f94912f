use reqwest::Method;

use crate::harness::*;

on_both_databases!(
    a_guest_who_signs_up_keeps_their_games,
    names_are_one_whatever_their_case,
    passwords_change_and_sessions_end,
    a_revoked_token_makes_no_move,
    a_deleted_account_leaves_only_its_moves,
    the_host_resets_a_password_and_closes_an_account,
    a_guest_who_signs_in_brings_their_seats_and_games,
    a_guest_who_signs_in_keeps_their_place_in_a_tournament,
    a_player_who_is_gone_is_rated_as_they_were,
    chat_is_erased_at_a_table_that_was_left,
    a_page_is_cut_off_when_its_token_is_revoked,
);

fn credentials(name: &str, password: &str) -> Value {
    json!({"name": name, "password": password})
}

async fn sign_in(site: &Site, name: &str, password: &str) -> Answer {
    site.anyone()
        .post("/api/sessions", credentials(name, password))
        .await
}

async fn a_guest_who_signs_up_keeps_their_games(database: Database) {
    let site = Site::start(&database);
    let (guest, bob) = (site.guest().await, site.guest().await);
    let players = [&guest, &bob];
    let finished = start(&players, json!({"variant": "yavalath"})).await;
    play(&players, &finished, SECOND_WINS).await;
    let running = start(&players, json!({"variant": "yavalath"})).await;
    let mut socket = bob.watch(&running).await;

    let ada = guest
        .enter("/api/accounts", credentials("Ada", User::PASSWORD))
        .await;
    socket
        .until(|table| table["seats"][0]["name"] == "Ada")
        .await;
    ada.send_move(&running, 0, "e5").await.ok();
    assert_eq!(guest.get("/api/me").await.status, 401);
    let download = ada.get("/api/me/games").await;
    assert!(download.text.contains("[Player1 \"Ada\"]") && download.text.contains(SECOND_WINS));
    assert!(
        download
            .header("content-disposition")
            .starts_with("attachment")
    );
}

async fn names_are_one_whatever_their_case(database: Database) {
    let site = Site::start(&database);
    let zoe = site.account("Zoë").await;
    let sign_up = async |name, password| {
        zoe.post("/api/accounts", credentials(name, password))
            .await
            .refusal()
    };
    assert_eq!(sign_up("ZOË", User::PASSWORD).await, "409 name_taken");
    assert_eq!(sign_up("<b>zoe</b>", User::PASSWORD).await, "422 bad_name");
    assert_eq!(sign_up("bob", "short").await, "422 bad_password");
    assert_eq!(
        sign_in(&site, " zoË ", User::PASSWORD).await.ok()["name"],
        "Zoë"
    );
    assert_eq!(zoe.get("/api/players/ZOË").await.ok()["name"], "Zoë");

    assert_eq!(
        database
            .count("players WHERE password LIKE '$argon2id$%'")
            .await,
        1
    );
    assert_eq!(
        database
            .count(&format!("sessions WHERE token_hash LIKE '%{}%'", zoe.token))
            .await,
        0
    );
}

async fn passwords_change_and_sessions_end(database: Database) {
    let site = Site::start(&database);
    let laptop = site.account("ada").await;
    let another = async |password| {
        laptop
            .enter("/api/sessions", credentials("ada", password))
            .await
    };
    let is_in = async |user: &User| user.get("/api/me").await.status == 200;
    let change = |old| {
        laptop.post(
            "/api/me/password",
            json!({"old": old, "new": "a new password"}),
        )
    };

    let phone = another(User::PASSWORD).await;
    assert_eq!(
        change("not my password").await.refusal(),
        "403 wrong_password"
    );
    change(User::PASSWORD).await.ok();
    assert!(is_in(&laptop).await && !is_in(&phone).await);
    assert_eq!(
        sign_in(&site, "ada", User::PASSWORD).await.refusal(),
        "401 wrong_password"
    );

    let (phone, tablet) = (
        another("a new password").await,
        another("a new password").await,
    );
    tablet.delete("/api/sessions/current", json!({})).await.ok();
    assert!(is_in(&phone).await && !is_in(&tablet).await);
    let mut socket = phone.socket("/api/me/live", &[]).await.unwrap();
    laptop.delete("/api/sessions", json!({})).await.ok();
    assert!(!is_in(&laptop).await && !is_in(&phone).await);
    socket.closed().await;
}

async fn a_revoked_token_makes_no_move(database: Database) {
    let site = Site::start(&database);
    let guest = site.guest().await;
    let id = guest
        .create(json!({"variant": "yavalath", "seats": ["me", "me"]}))
        .await;
    let moves = async |user: &User| user.send_move(&id, 0, "e5").await.status == 200;
    let again = async || {
        site.anyone()
            .enter("/api/sessions", credentials("ada", User::PASSWORD))
            .await
    };

    assert!(moves(&guest).await);
    let ada = guest
        .enter("/api/accounts", credentials("ada", User::PASSWORD))
        .await;
    assert!(!moves(&guest).await && moves(&ada).await);
    ada.delete("/api/sessions/current", json!({})).await.ok();
    assert!(!moves(&ada).await);

    let (phone, laptop) = (again().await, again().await);
    assert!(moves(&phone).await);
    let change = json!({"old": User::PASSWORD, "new": "a new password"});
    laptop.post("/api/me/password", change).await.ok();
    assert!(!moves(&phone).await && moves(&laptop).await);

    yavali(&database, &["account", "reset-password", "ada"])
        .output()
        .unwrap();
    eventually("the host's reset is noticed", async || {
        (!moves(&laptop).await).then_some(())
    })
    .await;
}

async fn a_deleted_account_leaves_only_its_moves(database: Database) {
    let site = Site::start(&database);
    let (ada, bob) = (site.account("ada").await, site.account("bob").await);
    let id = start(&[&ada, &bob], json!({"variant": "yavalath", "rated": true})).await;
    play(&[&ada, &bob], &id, "e5 a1").await;
    ada.say(&id, "my secret").await.ok();
    bob.say(&id, "hello").await.ok();

    assert_eq!(
        ada.delete("/api/me", json!({})).await.refusal(),
        "403 wrong_password"
    );
    ada.delete("/api/me", json!({"password": User::PASSWORD}))
        .await
        .ok();
    let end = bob
        .watch(&id)
        .await
        .until(|table| table["status"] == "over")
        .await;
    assert_eq!(each(&end["seats"], "name"), json!(["Former player", "bob"]));
    assert_eq!(
        (each(&end["chat"], "text"), &end["ranks"]),
        (json!(["hello"]), &json!([2, 1]))
    );
    assert_eq!(database.count("log WHERE events LIKE '%secret%'").await, 0);
    assert_eq!(bob.get("/api/players/ada").await.status, 404);

    drop(site);
    let site = Site::start(&database);
    assert_eq!(
        site.account("ada").await.table(&id).await["seats"][0]["name"],
        "Former player"
    );
}

async fn the_host_resets_a_password_and_closes_an_account(database: Database) {
    let site = Site::start(&database);
    let (ada, bob) = (site.account("ada").await, site.account("bob").await);
    let host = |action, name| {
        yavali(&database, &["account", action, name])
            .output()
            .unwrap()
    };

    let password = String::from_utf8(host("reset-password", "ADA").stdout).unwrap();
    assert_eq!(ada.get("/api/me").await.status, 401);
    let ada = ada
        .enter("/api/sessions", credentials("ada", password.trim()))
        .await;

    let id = start(&[&ada, &bob], json!({"variant": "yavalath", "rated": true})).await;
    play(&[&ada, &bob], &id, "e5 a1").await;
    assert!(host("close", "bob").status.success());
    let end = ada
        .watch(&id)
        .await
        .until(|table| table["status"] == "over")
        .await;
    assert_eq!(end["ranks"], json!([1, 2]));
    assert_eq!(sign_in(&site, "bob", User::PASSWORD).await.status, 401);
    assert_eq!(
        bob.post("/api/accounts", credentials("bob", User::PASSWORD))
            .await
            .status,
        409
    );
    assert_eq!(
        each(&ada.get("/api/leaderboards/yavalath").await.ok(), "name"),
        json!(["ada"])
    );

    let unknown = host("close", "cy");
    assert_eq!(unknown.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&unknown.stderr).contains("no open account is named \"cy\""));
}

async fn a_guest_who_signs_in_brings_their_seats_and_games(database: Database) {
    let site = Site::start(&database);
    let (guest, bob, laptop) = (
        site.guest().await,
        site.account("bob").await,
        site.account("ada").await,
    );
    let (players, casual) = ([&guest, &bob], json!({"variant": "yavalath"}));
    let finished = start(&players, casual.clone()).await;
    play(&players, &finished, SECOND_WINS).await;
    let ended = async |user: &User| {
        let games = user
            .get(&format!("/api/players/{}/games", user.name))
            .await
            .ok();
        each(&games["games"], "ended")
    };
    let before = ended(&bob).await;
    let running = start(&players, casual.clone()).await;
    guest.say(&running, "my secret").await.ok();
    let waiting = guest
        .create(json!({"variant": "yali", "seats": ["me", "open"]}))
        .await;
    let mut socket = bob.watch(&running).await;

    let ada = guest
        .enter("/api/sessions", credentials("ada", User::PASSWORD))
        .await;
    let table = socket
        .until(|table| table["seats"][0]["name"] == "ada")
        .await;
    assert_eq!(each(&table["chat"], "name"), json!(["ada"]));
    assert_eq!(guest.get("/api/me").await.status, 401);
    assert_eq!(
        (ended(&ada).await, ended(&bob).await),
        (before.clone(), before)
    );
    let own = laptop.get("/api/me/tables").await.ok();
    assert_eq!(each(&own["tables"], "id"), json!([running, waiting]));

    drop(site);
    let site = Site::start(&database);
    let ada = ada.at(&site);
    ada.send_move(&running, 0, "e5").await.ok();
    assert_eq!(ada.table(&waiting).await["host"], true);

    // Nobody gets both seats of a game between two.
    let guest = site.guest().await;
    let against = start(&[&guest, &ada], casual).await;
    guest
        .enter("/api/sessions", credentials("ada", User::PASSWORD))
        .await;
    assert_eq!(ada.table(&against).await["you"], json!([2]));
    guest.send_move(&against, 0, "e5").await.ok();

    ada.delete("/api/me", json!({"password": User::PASSWORD}))
        .await
        .ok();
    assert_eq!(database.count("log WHERE events LIKE '%secret%'").await, 0);
}

async fn a_guest_who_signs_in_keeps_their_place_in_a_tournament(database: Database) {
    let site = Site::start(&database);
    let (guest, bob, _) = (
        site.guest().await,
        site.account("bob").await,
        site.account("ada").await,
    );
    let terms = json!({"name": "Cup", "format": "round-robin", "variant": "yavalath", "clock": {"days": 1}});
    let id = bob.post("/api/tournaments", terms).await.ok()["id"].clone();
    let path = format!("/api/tournaments/{}", id.as_str().unwrap());
    for (player, action) in [(&guest, "join"), (&bob, "join"), (&bob, "start")] {
        player
            .post(&format!("{path}/{action}"), json!({}))
            .await
            .ok();
    }
    let ada = guest
        .enter("/api/sessions", credentials("ada", User::PASSWORD))
        .await;
    let tournament = ada.get(&path).await.ok();
    let row = &tournament["standings"][tournament["you"].as_u64().unwrap() as usize];
    assert_eq!(
        (&row["name"], &row["attendance"]),
        (&json!("ada"), &json!("present"))
    );
    let table = tournament["pairings"][0]["games"][0]["table"]
        .as_str()
        .unwrap();
    assert_eq!(ada.table(table).await["you"].as_array().unwrap().len(), 1);
}

async fn a_player_who_is_gone_is_rated_as_they_were(database: Database) {
    let site = Site::start(&database);
    for (strong, weak) in [("deleted", "bob"), ("closed", "cy")] {
        let (strong, weak) = (site.account(strong).await, site.account(weak).await);
        let rate = "INSERT INTO ratings (player_id, pool, rating) SELECT id, 'yavalath', 1900 FROM players";
        database
            .execute(&format!("{rate} WHERE name = '{}'", strong.name))
            .await;
        let id = start(
            &[&strong, &weak],
            json!({"variant": "yavalath", "rated": true}),
        )
        .await;
        play(&[&strong, &weak], &id, "e5 a1").await;
        if strong.name == "deleted" {
            strong
                .delete("/api/me", json!({"password": User::PASSWORD}))
                .await
                .ok();
        } else {
            yavali(&database, &["account", "close", "closed"])
                .output()
                .unwrap();
        }
        weak.watch(&id)
            .await
            .until(|table| table["status"] == "over")
            .await;
        assert_eq!(weak.rating("yavalath").await["rating"], 1555);
    }
    // A closed account keeps its own, since it may be reopened.
    assert_eq!(database.count("ratings").await, 3);
}

async fn chat_is_erased_at_a_table_that_was_left(database: Database) {
    let site = Site::start(&database);
    let (ada, bob) = (site.guest().await, site.guest().await);
    let id = ada
        .create(json!({"variant": "yavalath:3p", "seats": ["me", "open", "open"]}))
        .await;
    bob.act(&id, "join").await.ok();
    for player in [&ada, &bob] {
        player.say(&id, "my secret").await.ok();
    }
    bob.act(&id, "resign").await.ok();
    bob.delete("/api/me", json!({})).await.ok();
    assert_eq!(database.count("log WHERE events LIKE '%secret%'").await, 1);
    assert_eq!(
        each(&ada.table(&id).await["chat"], "name"),
        json!([ada.name])
    );
}

async fn a_page_is_cut_off_when_its_token_is_revoked(database: Database) {
    let site = Site::start(&database);
    let phone = site.account("ada").await;
    let again = async || {
        phone
            .enter("/api/sessions", credentials("ada", User::PASSWORD))
            .await
    };
    let id = phone.create(hot_seat()).await;
    let mut socket = phone.watch(&id).await;
    again().await.delete("/api/sessions", json!({})).await.ok();
    socket.closed().await;
    let refused = phone.send_move(&id, 0, "e5").await;
    assert!(
        refused.header("www-authenticate").starts_with("Bearer"),
        "{refused:?}"
    );

    let mut socket = again().await.watch(&id).await;
    yavali(&database, &["account", "reset-password", "ada"])
        .output()
        .unwrap();
    socket.closed().await;
}

#[tokio::test]
async fn names_may_have_combining_marks() {
    let site = Site::start(&Database::sqlite());
    assert_eq!(site.account("प्रिया").await.name, "प्रिया");
    assert_eq!(site.anyone().get("/players/प्रिया").await.status, 200);
    site.account("Jose\u{301}").await;
    assert_eq!(
        sign_in(&site, "josé", User::PASSWORD).await.ok()["name"],
        "José"
    );
}

#[tokio::test]
async fn two_sites_on_one_host_keep_their_cookies_apart() {
    let (one, two) = (
        Site::start(&Database::sqlite()),
        Site::start(&Database::sqlite()),
    );
    let send = async |site: &Site, method, path, cookie: &str| {
        Answer::to(site.anyone().request(method, path).header("cookie", cookie)).await
    };
    let set = |answer: &Answer| {
        let cookies = answer.headers.get_all("set-cookie").into_iter();
        Vec::from_iter(cookies.map(|it| it.to_str().unwrap().split(';').next().unwrap().to_owned()))
    };
    // The first site's visitor has the cookie of 0.1.0.
    let old = one.guest().await;
    let mut jar = format!("yavali={}", old.token);
    let entered = send(&two, Method::POST, "/api/guests", &jar).await;
    let [cookie] = &set(&entered)[..] else {
        panic!("{entered:?}")
    };
    jar = format!("{jar}; {cookie}");
    assert_eq!(
        send(&one, Method::GET, "/api/me", &jar).await.ok()["name"],
        old.name
    );
    assert_eq!(
        send(&two, Method::GET, "/api/me", &jar).await.ok()["name"],
        entered.json()["name"]
    );

    let cleared = set(&send(&one, Method::DELETE, "/api/sessions/current", &jar).await);
    assert!(
        cleared.contains(&"yavali=".into()) && !cleared.iter().any(|it| cookie.starts_with(it))
    );
}

#[tokio::test]
async fn an_invited_player_is_no_spectator_and_two_tabs_are_one() {
    let site = Site::start(&Database::sqlite());
    let (ada, bot, cy) = (
        site.guest().await,
        site.account("bot").await,
        site.guest().await,
    );
    let id = ada
        .create(json!({"variant": "yali", "seats": ["me", "player:bot"]}))
        .await;
    let mut sockets = Vec::new();
    for user in [&bot, &cy, &cy] {
        sockets.push(user.watch(&id).await);
    }
    assert_eq!(ada.table(&id).await["spectators"], 1);
}
