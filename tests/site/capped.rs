//! Far too much of each thing is refused by a server that has little memory and time to spare.
#![cfg(target_os = "linux")]

use futures_util::future::join_all;
use reqwest::Method;
use rustix::process::{Resource, Rlimit, prlimit};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use crate::harness::*;

/// The system stops it if it grows by 192 MB, or takes a minute of processor.
fn capped(flags: &[&str]) -> Site {
    let site = Site::with(&Database::sqlite(), flags);
    let status = std::fs::read_to_string(format!("/proc/{}/status", site.process.id())).unwrap();
    let mut words = status.split_whitespace().skip_while(|it| *it != "VmData:");
    let kilobytes: u64 = words.nth(1).unwrap().parse().unwrap();
    let caps = [
        (Resource::Data, (kilobytes << 10) + (192 << 20)),
        (Resource::Cpu, 60),
    ];
    for (resource, most) in caps {
        let (current, maximum) = (Some(most), Some(most));
        prlimit(Some(site.pid()), resource, Rlimit { current, maximum }).unwrap();
    }
    site
}

fn hot_seat() -> Value {
    json!({"variant": "yavalath", "seats": ["me", "me"]})
}

/// Offers a gigabyte after `head`, and gives what the server said before it hung up.
async fn flood(stream: &mut TcpStream, head: &[u8]) -> String {
    let (mut reader, mut writer) = stream.split();
    let write = async {
        writer.write_all(head).await?;
        for _ in 0..1024 {
            writer.write_all(&vec![b'x'; 1 << 20]).await?;
        }
        std::io::Result::Ok(())
    };
    let mut answer = Vec::new();
    let both = async { tokio::join!(write, reader.read_to_end(&mut answer)) };
    let (written, _) = tokio::time::timeout(PATIENCE, both).await.unwrap();
    assert!(written.is_err(), "the server took it all");
    String::from_utf8_lossy(&answer).into()
}

#[tokio::test]
async fn endless_heads_bodies_and_messages_are_cut_off() {
    let site = capped(&[]);
    let ada = site.guest().await;
    for (path, rest, status) in [
        ("/api/guests", "x: ", 431),
        ("/api/sessions", "content-length: 1073741824\r\n\r\n", 413),
        (
            "/api/sessions",
            "transfer-encoding: chunked\r\n\r\n40000000\r\n",
            413,
        ),
        (
            "/api/records/read",
            "content-length: 1073741824\r\n\r\n",
            413,
        ),
    ] {
        let head = format!("POST {path} HTTP/1.1\r\nhost: x\r\n{rest}");
        let mut stream = TcpStream::connect(&site.address).await.unwrap();
        let answer = flood(&mut stream, head.as_bytes()).await;
        // Hanging up on a sender may wipe out the answer before it is read.
        let is_refusal = answer.starts_with(&format!("HTTP/1.1 {status} "));
        assert!(is_refusal || answer.is_empty(), "{head}: {answer}");
    }

    let id = ada.create(hot_seat()).await;
    let mut socket = ada.watch(&id).await;
    let tokio_tungstenite::MaybeTlsStream::Plain(stream) = socket.0.get_mut() else {
        panic!("the site has no TLS")
    };
    // A text frame that announces a gigabyte, and its mask.
    flood(stream, b"\x81\xff\0\0\0\0\x40\0\0\0\0\0\0\0").await;
    ada.send_move(&id, 0, "e5").await.ok();
}

#[tokio::test]
async fn texts_reach_their_limits_and_are_then_refused() {
    let site = capped(&[]);
    let ada = site.account(&"é".repeat(24)).await;
    let id = ada.create(hot_seat()).await;
    ada.say(&id, &"🎲".repeat(500)).await.ok();
    for size in [1, 15_000] {
        let account = json!({"name": "é".repeat(24 + size), "password": User::PASSWORD});
        let answer = site.anyone().post("/api/accounts", account).await;
        assert_eq!(answer.refusal(), "422 bad_name");
        let answer = ada.say(&id, &"🎲".repeat(500 + size)).await;
        assert_eq!(answer.refusal(), "422 bad_text");
    }
    for (record, limit) in [
        (
            format!("e5{}", "(a1)".repeat(1_000_000)),
            "20000 moves in a game",
        ),
        (
            format!("e5{}", "(e5".repeat(1_000_000)),
            "deeper than the limit of 64",
        ),
    ] {
        let answer = Answer::to(ada.request(Method::POST, "/api/records/read").body(record)).await;
        assert_eq!(answer.refusal(), "422 bad_record");
        assert!(answer.text.contains(limit), "{answer:?}");
    }
}

#[tokio::test]
async fn a_player_gets_only_so_many_tables_sockets_and_analyses() {
    let site = capped(&[]);
    let ada = site.guest().await;
    let mut ids = Vec::new();
    for _ in 0..10 {
        ids.extend(join_all((0..50).map(|_| ada.create(hot_seat()))).await);
    }
    let one_more = ada.post("/api/tables", hot_seat()).await;
    assert_eq!(one_more.refusal(), "429 too_many_tables");

    let mut sockets = Vec::new();
    for (path, limit) in [
        (format!("/api/tables/{}/live", ids[0]), 100),
        ("/api/analysis/live?variant=yali:rows=16".into(), 4),
    ] {
        let answers = join_all((0..limit + 20).map(|_| ada.socket(&path, &[]))).await;
        let refused = answers.iter().filter(|it| matches!(it, Err(429))).count();
        assert_eq!(refused, 20, "{path}");
        sockets.push(answers);
    }
    ada.send_move(&ids[0], 0, "e5").await.ok();
}

#[tokio::test]
async fn a_burst_of_requests_is_refused_and_the_server_stays_well() {
    let site = capped(&["--rate-limit", "1"]);
    let anyone = site.anyone();
    let answers = join_all((0..200).map(|_| anyone.get("/api/lobby"))).await;
    let refused = answers.iter().filter(|it| it.status != 200);
    let refusals = Vec::from_iter(refused.map(Answer::refusal));
    assert!(refusals.len() > 100 && refusals.iter().all(|it| it == "429 rate_limited"));
    assert_eq!(anyone.get("/healthz").await.status, 200);
}
