//! Which language a request is answered in.

use reqwest::Method;

use crate::harness::*;

on_both_databases!(an_account_keeps_the_language_that_was_last_picked);

async fn ask(user: &User, path: &str, headers: &[(&str, &str)]) -> Answer {
    let request = user.request(Method::GET, path);
    Answer::to((headers.iter()).fold(request, |it, &(name, value)| it.header(name, value))).await
}

async fn language(user: &User, path: &str, headers: &[(&str, &str)]) -> String {
    let page = ask(user, path, headers).await.text;
    let (_, rest) = page.split_once("<html lang=\"").unwrap();
    rest.split('"').next().unwrap().into()
}

const GERMAN: (&str, &str) = ("accept-language", "de");
const REMEMBERS_FRENCH: (&str, &str) = ("cookie", "other=1; yavali-language=fr");

#[tokio::test]
async fn a_page_is_in_the_browsers_language_unless_another_was_picked() {
    let site = Site::start(&Database::sqlite());
    let anyone = &site.anyone();
    for (wishes, expected) in [
        ("de-AT,de;q=0.9,en;q=0.8", "de"),
        ("en-GB, de;q=0.9", "en"),
        ("fr;q=0.3, ja;q=0.7", "ja"),
        ("tlh, es-419;q=0.5", "es"),
        ("de;q=0, fr;q=0.1", "fr"),
        ("en-XA", "en"),
        ("*", "en"),
        (";;,q=,de;q=much", "en"),
    ] {
        let spoken = language(anyone, "/", &[("accept-language", wishes)]).await;
        assert_eq!(spoken, expected, "{wishes}");
    }
    assert_eq!(language(anyone, "/", &[]).await, "en");
    assert_eq!(language(anyone, "/nowhere", &[GERMAN]).await, "de");
    assert_eq!(language(anyone, "/?lang=../en", &[GERMAN]).await, "de");
    assert_eq!(
        language(anyone, "/", &[GERMAN, REMEMBERS_FRENCH]).await,
        "fr"
    );
    assert_eq!(
        language(anyone, "/new?game=yali&lang=ja", &[REMEMBERS_FRENCH]).await,
        "ja"
    );

    let picked = ask(anyone, "/?lang=de", &[]).await;
    assert!(
        picked
            .header("set-cookie")
            .starts_with("yavali-language=de;")
    );
    assert!(picked.text.contains(&german("frame-new-game")));
    assert!(picked.text.contains("?lang=ja") && !picked.text.contains("en-XA"));
    let varies = picked.headers.get_all("vary");
    assert!(varies.iter().any(|it| it == "accept-language, cookie"));
}

#[tokio::test]
async fn a_pages_modules_are_in_its_language_whoever_asks_for_them() {
    let site = Site::start(&Database::sqlite());
    let anyone = &site.anyone();
    let page = ask(anyone, "/", &[GERMAN]).await.text;
    let folder = page
        .split('"')
        .find_map(|it| it.strip_suffix("/web/header.js"))
        .unwrap();
    let words = ask(
        anyone,
        &format!("{folder}/words/web.js"),
        &[REMEMBERS_FRENCH],
    )
    .await;
    assert!(words.text.contains("messages(\"de\", "), "{}", words.text);
    assert!(
        words
            .headers
            .get_all("vary")
            .iter()
            .all(|it| it == "accept-encoding")
    );
    let games = anyone.get(&format!("{folder}/games/catalogue.js")).await;
    assert!(games.text.contains(&german("games-yali-goal")));
    assert_eq!(
        anyone.get(&format!("{folder}/words/none.js")).await.status,
        404
    );
}

#[tokio::test]
async fn the_api_speaks_english_unless_it_is_asked_not_to() {
    let site = Site::start(&Database::sqlite());
    let ada = &site.account("ada").await;
    ada.get("/?lang=de").await;
    let id = ada.create(hot_seat()).await;
    ada.send_move(&id, 0, "e5").await.ok();
    assert_eq!(
        ada.send_move(&id, 1, "e5").await.json()["message"],
        "e5 is taken"
    );

    let request = ada.request(Method::POST, &format!("/api/tables/{id}/moves"));
    let request = request.header(GERMAN.0, GERMAN.1);
    let refused = Answer::to(request.json(&json!({"ply": 1, "move": "e5"}))).await;
    assert_eq!(refused.refusal(), "422 illegal_move");
    let taken = german("refusal-move-taken").replace("{ $cell }", "e5");
    assert_eq!(refused.json()["message"], taken);
}

async fn an_account_keeps_the_language_that_was_last_picked(database: Database) {
    let site = Site::start(&database);
    let ada = &site.account("ada").await;
    assert_eq!(language(ada, "/", &[GERMAN]).await, "de");
    assert_eq!(
        language(ada, "/", &[]).await,
        "en",
        "a browser's wish is no choice"
    );

    ada.get("/about?lang=ja").await;
    assert_eq!(language(ada, "/lobby", &[GERMAN]).await, "ja");
    assert_eq!(language(ada, "/", &[REMEMBERS_FRENCH]).await, "fr");
    assert_eq!(language(ada, "/?lang=en-XA", &[]).await, "en-XA");
    assert_eq!(language(ada, "/", &[]).await, "ja");
}
