//! Notices, as they reach a push service and a mail server.

mod delivery;
mod kinds;
mod languages;
mod mail;
mod settings;
mod subscriptions;

use crate::harness::*;

const HOUR: i64 = 3600;

/// A site that sends to stand-ins, and two accounts at it.
struct Club {
    site: Site,
    outside: Outside,
    ada: User,
    bob: User,
}

impl Club {
    async fn open(database: &Database) -> Self {
        let outside = Outside::start();
        let site = outside.site(database);
        let (ada, bob) = tokio::join!(site.account("ada"), site.account("bob"));
        Self {
            site,
            outside,
            ada,
            bob,
        }
    }

    /// An untimed game in which it has just become bob's move.
    async fn game(&self) -> String {
        game(&self.ada, &self.bob).await
    }

    /// Waits until all that is stored has been sent or dropped, reminders aside.
    async fn quiet(&self) {
        self.none("notices WHERE occasion NOT LIKE '%time%'").await;
    }

    async fn none(&self, rows: &str) {
        let look = async || (self.site.database.count(rows).await == 0).then_some(());
        eventually(&format!("there are no {rows}"), look).await;
    }

    /// Moves the site's time on, and waits for the server to see that.
    async fn skip(&self, seconds: i64) {
        let database = &self.site.database;
        database.skip_seconds(seconds).await;
        for _ in 0..2 {
            let beat = database.number("alive FROM site").await;
            let look = async || (database.number("alive FROM site").await > beat).then_some(());
            eventually("the server's heart beats", look).await;
        }
    }
}

async fn game(first: &User, second: &User) -> String {
    let table = json!({"variant": "yavalath", "seats": ["me", "open"]});
    let id = first.create(table).await;
    second.act(&id, "join").await.ok();
    first.send_move(&id, 0, "e5").await.ok();
    id
}

/// The path of the first link in a mail.
fn link(mail: &Value) -> String {
    let mut words = mail["text"].as_str().unwrap().split_whitespace();
    let path = words.find_map(|it| it.strip_prefix(Outside::PUBLIC_URL));
    path.expect("the mail has a link").into()
}
