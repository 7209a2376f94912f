//! Who may come in, and under which name.

use super::*;

async fn an_invitation_admits_as_many_as_it_says(database: Database) {
    let site = Site::with(&database, &["--sign-up", "invite"]);
    let printed = yavali(&database, &["invite", "--places", "2"])
        .output()
        .unwrap()
        .stdout;
    let path = String::from_utf8(printed).unwrap();
    let token = path.trim().strip_prefix("/account?invitation=").unwrap();
    assert!(site.anyone().get(path.trim()).await.text.contains(token));
    let sign_up = async |name: &str, invitation: Option<&str>| {
        let body = json!({"name": name, "password": User::PASSWORD, "invitation": invitation});
        site.anyone().post("/api/accounts", body).await
    };
    for wrong in [None, Some("made-up")] {
        assert_eq!(
            sign_up("ada", wrong).await.refusal(),
            "403 invitation_needed"
        );
    }
    sign_up("ada", Some(token)).await.ok();
    assert_eq!(
        sign_up("ADA", Some(token)).await.refusal(),
        "409 name_taken"
    );
    sign_up("bob", Some(token)).await.ok();
    assert_eq!(
        sign_up("cy", Some(token)).await.refusal(),
        "403 invitation_needed"
    );
}

async fn imitations_are_refused_and_older_names_are_guarded_too(database: Database) {
    let mut site = Site::start(&database);
    site.account("Alice").await;
    site.stop();
    database.execute("DELETE FROM likenesses").await;
    database
        .execute(
            "INSERT INTO players (id, kind, name, name_key, password, created, seen)
        SELECT 1, 'account', 'Admin', 'admin', password, 0, 0 FROM players",
        )
        .await;
    let site = Site::start(&database);
    for (name, refusal) in [
        ("AIice", "409 name_taken"),
        ("Аlice", "409 name_taken"),
        ("Guest7", "422 bad_name"),
    ] {
        assert_eq!(
            site.anyone()
                .post("/api/accounts", credentials(name))
                .await
                .refusal(),
            refusal
        );
    }
    site.anyone()
        .post("/api/sessions", credentials("admin"))
        .await
        .ok();
}

on_both_databases!(
    an_invitation_admits_as_many_as_it_says,
    imitations_are_refused_and_older_names_are_guarded_too
);

#[tokio::test]
async fn a_closed_site_serves_only_its_accounts_and_shows_the_hosts_words_as_text() {
    let database = Database::sqlite();
    let mut site = Site::start(&database);
    let (ada, guest) = (site.account("ada").await, site.guest().await);
    site.stop();
    let words = ["--site-name=<Club>", "--contact=<ask>", "--notice=<Friday>"];
    let site = Site::with(
        &database,
        &[&["--sign-up=closed", "--no-guests"], &words[..]].concat(),
    );
    let anyone = site.anyone();
    assert_eq!(
        anyone.post("/api/guests", json!({})).await.refusal(),
        "403 no_guests"
    );
    assert_eq!(
        anyone
            .post("/api/accounts", credentials("bob"))
            .await
            .refusal(),
        "403 sign_up_closed"
    );
    assert_eq!(
        guest
            .at(&site)
            .post("/api/tables", hot_seat())
            .await
            .refusal(),
        "403 no_guests"
    );
    ada.at(&site).create(hot_seat()).await;
    for (page, word) in [("/", "Friday"), ("/about", "ask"), ("/nowhere", "Club")] {
        assert!(
            anyone
                .get(page)
                .await
                .text
                .contains(&format!("&lt;{word}&gt;")),
            "{page}"
        );
    }
}
