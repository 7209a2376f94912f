//! Keeping order: who may come in, blocks, moderators and fair play.

mod blocks;
mod entry;
mod fair_play;
mod moderators;

use crate::harness::*;

fn credentials(name: &str) -> Value {
    json!({"name": name, "password": User::PASSWORD})
}

async fn moderator(site: &Site) -> User {
    let moderator = site.account("warden").await;
    let promotion = yavali(&site.database, &["account", "promote", "warden"]).output();
    assert!(promotion.unwrap().status.success());
    moderator
}

async fn found(moderator: &User, name: &str) -> Value {
    moderator
        .get(&format!("/api/mod/players?name={name}"))
        .await
        .ok()[0]
        .clone()
}

async fn act(moderator: &User, mut measure: Value) -> Answer {
    measure["reason"] = json!("for the test");
    moderator.post("/api/mod/acts", measure).await
}
