//! A server past its capacity turns newcomers away, and running games go on.

use std::process::Command;

use futures_util::future::join_all;

use crate::harness::*;

#[tokio::test]
async fn a_full_server_refuses_newcomers_and_running_games_go_on() {
    let site = Site::with(&Database::sqlite(), &["--max-sockets", "2"]);
    let (ada, bob) = (site.guest().await, site.guest().await);
    let id = start(&[&ada, &bob], json!({"variant": "yavalath"})).await;
    let spectators = [
        site.anyone().watch(&id).await,
        site.anyone().watch(&id).await,
    ];

    assert_eq!(
        site.anyone()
            .socket(&format!("/api/tables/{id}/live"), &[])
            .await
            .err(),
        Some(503)
    );
    let refused = ada.post("/api/tables", hot_seat()).await;
    assert_eq!(
        (refused.refusal(), refused.header("retry-after")),
        ("503 busy".into(), "5")
    );
    let mut socket = bob.watch(&id).await;
    play(&[&ada, &bob], &id, SECOND_WINS).await;
    socket.until(|table| table["status"] == "over").await;

    drop(spectators);
    let room = async || (ada.post("/api/tables", hot_seat()).await.status == 200).then_some(());
    eventually("there is room again", room).await;
}

/// A browser holds a connection whether or not it has a socket.
#[tokio::test]
async fn visitors_are_refused_before_the_open_files_run_out() {
    let database = Database::sqlite();
    let serve = yavali(&database, &[]);
    let mut limited = Command::new("sh");
    limited
        .args(["-c", r#"ulimit -n 100 && exec "$0""#])
        .arg(serve.get_program())
        .envs(
            serve
                .get_envs()
                .filter_map(|(name, value)| Some((name, value?))),
        );
    let site = Site::spawn(&database, &mut limited);
    let ada = site.guest().await;
    let id = ada.create(hot_seat()).await;

    let (mut visitors, mut admitted) = (Vec::new(), 0);
    for _ in 0..120 {
        let visitor = site.anyone();
        let answer = visitor.post("/api/guests", json!({})).await;
        match answer.status {
            200 => admitted += 1,
            _ => assert_eq!(answer.refusal(), "503 busy"),
        }
        visitors.push(visitor);
    }
    assert!((1..100).contains(&admitted), "{admitted}");
    let returning = ada.at(&site);
    let mut socket = returning.watch(&id).await;
    returning.send_move(&id, 0, "e5").await.ok();
    socket.until(|table| plies(table) == 1).await;
}

#[tokio::test]
async fn a_crowd_of_guests_who_share_commits_each_get_their_own_session() {
    let site = Site::start(&Database::sqlite());
    for guest in join_all((0..50).map(|_| site.guest())).await {
        assert_eq!(guest.get("/api/me").await.ok()["name"], guest.name);
    }
}
