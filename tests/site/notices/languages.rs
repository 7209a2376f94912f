//! Notices are in their reader's language, whoever caused them.

use reqwest::Method;

use super::{Club, link};
use crate::harness::*;

on_both_databases!(pushes_and_mail_are_in_the_language_of_the_players_pages);

async fn pushes_and_mail_are_in_the_language_of_the_players_pages(database: Database) {
    let club @ Club { ada, bob, .. } = &Club::open(&database).await;
    ada.get("/?lang=fr").await;
    Answer::to(
        bob.request(Method::GET, "/")
            .header("accept-language", "de"),
    )
    .await;
    let (pushes, mail) = (club.outside.subscribe(bob).await, club.outside.mail());

    let address = json!({"email": "bob@club.example"});
    bob.post("/api/me/email", address).await.ok();
    let letter = mail.arrival(1).await;
    assert_eq!(letter["subject"], german("notice-confirm-subject"));
    club.site.anyone().get(&link(&letter)).await;

    club.game().await;
    let title = german("notice-turn").replace("{ $opponents }", "ada");
    pushes.arrival(1).await;
    assert_eq!(pushes.titles().await, [title.as_str()]);
    assert_eq!(mail.arrival(2).await["subject"], title);
}
