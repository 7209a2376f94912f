//! Addresses, gathered notices and lost passwords.

use reqwest::Method;

use super::{Club, HOUR, link};
use crate::harness::*;

on_both_databases!(
    mail_is_gathered_for_a_confirmed_address_until_one_click_stops_it,
    a_link_resets_a_password_once,
    an_address_is_replaced_limited_and_erased,
);

const RESETS: &str = "/api/password-resets";

impl Club {
    /// Gives the link that would confirm it.
    async fn give(&self, user: &User, address: &str) -> String {
        let mail = self.outside.mail();
        let before = mail.arrivals().await.len();
        user.post("/api/me/email", json!({"email": address}))
            .await
            .ok();
        link(&mail.arrival(before + 1).await)
    }

    async fn confirm(&self, user: &User, address: &str) {
        assert_eq!(self.follow(&self.give(user, address).await).await, 200);
    }

    async fn follow(&self, link: &str) -> u16 {
        self.site.anyone().get(link).await.status
    }

    /// Gives the token in the link.
    async fn ask_for_reset(&self, name: &str) -> String {
        let mail = self.outside.mail();
        let before = mail.arrivals().await.len();
        self.site
            .anyone()
            .post(RESETS, json!({"name": name}))
            .await
            .ok();
        let link = link(&mail.arrival(before + 1).await);
        link.strip_prefix("/account/reset?token=").unwrap().into()
    }

    async fn reset(&self, token: &str, password: &str) -> Answer {
        let reset = json!({"token": token, "password": password});
        self.site.anyone().put(RESETS, reset).await
    }
}

async fn mail_is_gathered_for_a_confirmed_address_until_one_click_stops_it(database: Database) {
    let club @ Club { ada, bob, .. } = &Club::open(&database).await;
    let _second = (database.place.contains("://")).then(|| club.outside.site(&database));
    let mail = club.outside.mail();
    let confirmation = club.give(bob, " Bob@Club.Example ").await;
    club.game().await;
    assert_eq!(database.count("notices").await, 0);
    assert_eq!(club.follow(&confirmation).await, 200);
    assert!(!ada.get("/players/bob").await.text.contains("Bob@"));

    mail.answer(451, json!({})).await;
    let first = club.game().await;
    mail.arrival(2).await;
    mail.answer(250, json!({})).await;
    club.quiet().await;
    let sent = mail.arrivals().await.pop().unwrap();
    assert_eq!(sent["to"], "Bob@club.example");
    assert_eq!(sent["headers"]["from"], "Club <games@club.example>");
    assert_eq!(link(&sent), format!("/t/{first}"));

    let (answered, waiting) = (club.game().await, club.game().await);
    ada.create(json!({"variant": "yali", "seats": ["me", "player:bob"]}))
        .await;
    club.skip(HOUR / 2).await;
    bob.send_move(&answered, 1, "a1").await.ok();
    assert_eq!(database.count("notices").await, 3);
    club.skip(HOUR / 2).await;
    club.quiet().await;
    let subjects = [
        "Confirm your address",
        "Your move against ada",
        "ada challenges you, and 1 more",
    ];
    assert_eq!(mail.titles().await, subjects);
    let gathered = mail.arrivals().await.pop().unwrap();
    let (text, headers) = (gathered["text"].as_str().unwrap(), &gathered["headers"]);
    assert!(
        text.contains(&waiting) && !text.contains(&answered),
        "{text}"
    );

    assert_eq!(
        headers["list-unsubscribe-post"],
        "List-Unsubscribe=One-Click"
    );
    let stop = headers["list-unsubscribe"]
        .as_str()
        .unwrap()
        .trim_matches(['<', '>']);
    let stop = stop.strip_prefix(Outside::PUBLIC_URL).unwrap();
    let chosen = async || bob.get("/api/me/notices").await.ok()["mail"].clone();
    assert_eq!(club.follow(stop).await, 200);
    assert_ne!(chosen().await, json!([]));
    let click = club.site.anyone().request(Method::POST, stop);
    assert_eq!(
        Answer::to(click.body("List-Unsubscribe=One-Click"))
            .await
            .status,
        200
    );
    assert_eq!(club.follow(&confirmation).await, 200);
    assert_eq!(chosen().await, json!([]));
    club.game().await;
    club.skip(2 * HOUR).await;
    club.quiet().await;
    assert_eq!(mail.titles().await, subjects);
}

async fn a_link_resets_a_password_once(database: Database) {
    let club @ Club { ada, bob, .. } = &Club::open(&database).await;
    let unconfirmed = club.give(ada, "ada@club.example").await;
    club.confirm(bob, "bob@club.example").await;
    for name in ["ada", "ada@club.example", "nobody\0"] {
        assert_eq!(
            club.site
                .anyone()
                .post(RESETS, json!({"name": name}))
                .await
                .status,
            204
        );
    }
    assert_eq!(database.count("letters WHERE purpose = 'reset'").await, 0);
    let (_, other_purpose) = unconfirmed.split_once('=').unwrap();
    assert_eq!(club.reset(other_purpose, "long enough").await.status, 404);

    let expired = club.ask_for_reset("bob").await;
    database
        .execute("UPDATE letters SET expires = expires - 3600000")
        .await;
    assert_eq!(club.reset(&expired, "long enough").await.status, 404);

    let spare = club.ask_for_reset("BOB").await;
    let token = club.ask_for_reset("Bob@club.example").await;
    assert_eq!(
        club.reset(&token, "short").await.refusal(),
        "422 bad_password"
    );
    assert_eq!(club.reset(&token, "long enough").await.ok()["name"], "bob");
    assert_eq!(bob.get("/api/me").await.status, 401);
    for token in [token, spare] {
        assert_eq!(club.reset(&token, "another one").await.status, 404);
    }
    let credentials = json!({"name": "bob", "password": "long enough"});
    club.site
        .anyone()
        .post("/api/sessions", credentials)
        .await
        .ok();

    let host = yavali(&database, &["account", "reset-password", "bob"]).output();
    assert!(host.unwrap().status.success());
    assert_eq!(database.count("mailboxes").await, 0);
}

async fn an_address_is_replaced_limited_and_erased(database: Database) {
    let club @ Club { ada, bob, .. } = &Club::open(&database).await;
    club.confirm(ada, "old@club.example").await;
    let to_the_old = club.ask_for_reset("ada").await;
    let mistyped = club.give(ada, "nwe@club.example").await;
    let new = club.give(ada, "new@club.example").await;
    let choices = ada.get("/api/me/notices").await.ok();
    assert_eq!(choices["email"], "old@club.example");
    assert_eq!(choices["unconfirmed_email"], "new@club.example");
    assert_eq!(
        [club.follow(&mistyped).await, club.follow(&new).await],
        [404, 200]
    );
    assert_eq!(club.reset(&to_the_old, "long enough").await.status, 404);

    let give =
        async |user: &User, address| user.post("/api/me/email", json!({"email": address})).await;
    for _ in 0..4 {
        give(bob, "NEW@club.example").await.ok();
    }
    let made = ada
        .post("/api/me/tokens", json!({"label": "bot"}))
        .await
        .ok();
    let mut program = ada.clone();
    program.token = made["token"].as_str().unwrap().into();
    for (user, address, refusal) in [
        (bob, "new@club.example", "429 rate_limited"),
        (
            ada,
            "a@club.example\r\nBcc: b@club.example",
            "422 bad_email",
        ),
        (&program, "a@club.example", "403 session_needed"),
        (
            &club.site.guest().await,
            "a@club.example",
            "403 account_needed",
        ),
    ] {
        assert_eq!(give(user, address).await.refusal(), refusal);
    }

    bob.delete("/api/me/email", json!({})).await.ok();
    ada.delete("/api/me", json!({"password": User::PASSWORD}))
        .await
        .ok();
    assert_eq!(
        database.count("letters").await + database.count("mailboxes").await,
        0
    );
}
