use futures_util::SinkExt;
use futures_util::future::join_all;
use reqwest::Method;
use tokio::io::{AsyncReadExt, AsyncWriteExt};

use crate::harness::*;

/// The first refusal among up to `most` tries.
async fn first_refusal(most: usize, attempt: impl AsyncFn() -> Answer) -> Option<Answer> {
    for _ in 0..most {
        let answer = attempt().await;
        if answer.status == 429 {
            assert!(answer.header("retry-after").parse::<u32>().unwrap() > 0);
            return Some(answer);
        }
    }
    None
}

#[tokio::test]
async fn requests_are_limited_by_address_and_only_trusted_proxies_name_it() {
    for (flags, believed) in [(&[][..], false), (&["--trust-proxy", "127.0.0.1"], true)] {
        let site = Site::with(
            &Database::sqlite(),
            &[&["--rate-limit", "1"], flags].concat(),
        );
        let from = |address: String| {
            Answer::to(
                site.anyone()
                    .request(Method::GET, "/api/lobby")
                    .header("x-forwarded-for", address),
            )
        };
        let refusal = first_refusal(100, async || from("192.0.2.1".into()).await)
            .await
            .unwrap();
        assert_eq!(refusal.refusal(), "429 rate_limited");
        let others = join_all((2..30).map(|host| from(format!("192.0.2.{host}")))).await;
        assert_eq!(others.iter().all(|answer| answer.status == 200), believed);
        assert_eq!(site.anyone().get("/healthz").await.status, 200);
    }
}

#[tokio::test]
async fn guessing_a_password_is_limited() {
    let site = Site::with(&Database::sqlite(), &["--rate-limit", "1000"]);
    let (ada, _) = (site.account("ada").await, site.account("bob").await);
    let sign_in = async |name, password| {
        ada.post("/api/sessions", json!({"name": name, "password": password}))
            .await
    };
    assert!(
        first_refusal(40, async || sign_in("ADA", "a wrong guess").await)
            .await
            .is_some()
    );
    sign_in("bob", User::PASSWORD).await.ok();
}

#[tokio::test]
async fn one_player_holds_only_so_many_tables_and_sockets() {
    let site = Site::start(&Database::sqlite());
    let ada = site.guest().await;
    let mut ids = Vec::new();
    for _ in 0..10 {
        ids.extend(join_all((0..50).map(|_| ada.create(hot_seat()))).await);
    }
    assert_eq!(
        ada.post("/api/tables", hot_seat()).await.refusal(),
        "429 too_many_tables"
    );
    ada.act(&ids[0], "resign").await.ok();
    ada.create(hot_seat()).await;

    let _sockets = join_all(ids[..100].iter().map(|id| ada.watch(id))).await;
    assert_eq!(ada.socket("/api/me/live", &[]).await.err(), Some(429));
}

#[tokio::test]
async fn large_bodies_and_messages_are_refused() {
    let site = Site::start(&Database::sqlite());
    let ada = site.guest().await;
    let id = ada.create(hot_seat()).await;
    assert_eq!(
        ada.say(&id, &"x".repeat(65_536)).await.refusal(),
        "413 too_large"
    );
    let code = async |bytes| {
        ada.get(&format!("/qr.svg?link={}", "x".repeat(bytes)))
            .await
    };
    assert_eq!(code(320).await.header("content-type"), "image/svg+xml");
    assert_eq!(code(321).await.refusal(), "422 too_long");
    let nested = ada
        .request(Method::POST, "/api/tables")
        .body(format!("{{\"x\": {}", "[".repeat(60_000)));
    assert_eq!(Answer::to(nested).await.refusal(), "400 bad_json");

    for (size, count) in [(16_385, 1), (1, 1000)] {
        let mut socket = ada.watch(&id).await;
        for _ in 0..count {
            let _ = socket.0.send("x".repeat(size).into()).await;
        }
        socket.closed().await;
    }
    ada.send_move(&id, 0, "e5").await.ok();
}

#[tokio::test]
async fn idle_and_stalled_connections_are_dropped() {
    let site = Site::start(&Database::sqlite());
    let stall = async |sent: &str| {
        let mut stream = tokio::net::TcpStream::connect(&site.address).await.unwrap();
        stream.write_all(sent.as_bytes()).await.unwrap();
        let mut answer = String::new();
        let closed = tokio::time::timeout(PATIENCE, stream.read_to_string(&mut answer)).await;
        closed.expect("the server hangs up").unwrap();
        answer.lines().next().unwrap_or_default().to_owned()
    };
    let (silent, half_a_head, half_a_body, idle) = tokio::join!(
        stall(""),
        stall("GET /healthz HTTP/1.1\r\n"),
        stall("POST /api/sessions HTTP/1.1\r\nhost: x\r\ncontent-length: 99\r\n\r\n{"),
        stall("GET /healthz HTTP/1.1\r\nhost: x\r\n\r\n"),
    );
    assert_eq!([silent, half_a_head], ["", ""]);
    assert_eq!(
        [half_a_body, idle],
        ["HTTP/1.1 408 Request Timeout", "HTTP/1.1 200 OK"]
    );
}
