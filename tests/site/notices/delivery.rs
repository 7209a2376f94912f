//! Pushes through failures, restarts and several servers.

use futures_util::future::join_all;

use super::{Club, HOUR, game};
use crate::harness::*;

on_both_databases!(
    a_service_in_trouble_loses_nothing_that_is_still_true,
    a_notice_outlives_the_server_that_stored_it,
);

const TURN: &str = "Your move against ada";

async fn a_service_in_trouble_loses_nothing_that_is_still_true(database: Database) {
    let club @ Club { ada, bob, .. } = &Club::open(&database).await;
    let browsers = join_all([(); 4].map(|()| club.outside.subscribe(bob))).await;
    let [busy, broken, silent, well] = &browsers[..] else {
        unreachable!()
    };
    busy.answer(429, json!({"retry-after": "7200"})).await;
    broken.answer(503, json!({})).await;
    silent.answer(0, json!({})).await;
    let (answered, waiting) = (club.game().await, club.game().await);
    for browser in &browsers {
        browser.arrival(2).await;
    }
    assert_eq!(well.titles().await, [TURN; 2]);

    bob.send_move(&answered, 1, "a1").await.ok();
    let put_off = format!("notices WHERE tries > 0 AND table_id = '{waiting}'");
    let put_off = async || (database.count(&put_off).await == 3).then_some(());
    eventually("the silent service is given up on", put_off).await;
    for browser in &browsers {
        browser.answer(201, json!({})).await;
    }
    club.skip(HOUR).await;
    let left = async || (database.count("notices").await == 2).then_some(());
    eventually("only the busy service is owed anything", left).await;
    assert_eq!(busy.arrivals().await.len(), 2);
    club.skip(HOUR).await;
    club.quiet().await;
    for browser in [busy, broken, silent] {
        assert_eq!(browser.titles().await, [TURN]);
        let url = browser.arrivals().await.pop().unwrap()["message"]["url"].clone();
        assert_eq!(url, format!("{}/t/{waiting}", Outside::PUBLIC_URL));
    }
    ada.act(&waiting, "resign").await.ok();
    assert_eq!(well.arrival(3).await["message"]["kind"], "result");
}

#[tokio::test]
async fn a_subscription_that_is_gone_ends_and_no_redirect_is_followed() {
    let club @ Club { bob, .. } = &Club::open(&Database::sqlite()).await;
    let browsers = join_all([(); 3].map(|()| club.outside.subscribe(bob))).await;
    let elsewhere = club.outside.browser(bob, false).await;
    for (browser, status) in browsers.iter().zip([404, 410, 307]) {
        let headers = json!({"location": elsewhere.subscription["endpoint"]});
        browser.answer(status, headers).await;
    }
    for _ in 0..2 {
        club.game().await;
        club.quiet().await;
    }
    for (browser, count) in browsers.iter().chain([&elsewhere]).zip([1, 1, 2, 0]) {
        assert_eq!(browser.arrivals().await.len(), count);
    }
    assert_eq!(club.site.database.count("subscriptions").await, 1);
}

async fn a_notice_outlives_the_server_that_stored_it(database: Database) {
    let mut club = Club::open(&database).await;
    let bobs = club.outside.subscribe(&club.bob).await;
    bobs.answer(0, json!({})).await;
    club.game().await;
    bobs.arrival(1).await;
    club.site.process.kill().unwrap();
    club.site.process.wait().unwrap();

    bobs.answer(201, json!({})).await;
    club.site = club.outside.site(&database);
    club.skip(30).await;
    club.quiet().await;
    assert_eq!(bobs.titles().await, [TURN]);
}

#[tokio::test]
async fn several_servers_send_a_notice_once_and_see_who_watches() {
    const GAMES: usize = 30;
    let database = Postgres::shared().database().await;
    let club @ Club { ada, bob, .. } = &Club::open(&database).await;
    let others = [(); 2].map(|()| club.outside.site(&database));
    let bobs = club.outside.subscribe(&bob.at(&others[0])).await;

    let watched = start(&[ada, bob], json!({"variant": "yavalath"})).await;
    let _looking = bob.at(&others[1]).watch(&watched).await;
    let shared = async || (database.count("presence").await == 1).then_some(());
    eventually("the others know that bob watches", shared).await;
    ada.send_move(&watched, 0, "e5").await.ok();

    for number in 0..GAMES {
        game(&ada.at(&others[number % 2]), bob).await;
    }
    club.quiet().await;
    assert_eq!(bobs.titles().await, [TURN; GAMES]);
}
