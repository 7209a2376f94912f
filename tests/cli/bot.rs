//! `bot` when its site or its options are wrong. tests/site/bots.rs has it at a real one.

use std::io::{BufRead, BufReader, Write};
use std::net::{SocketAddr, TcpListener};
use std::sync::mpsc::{Receiver, channel};

use serde_json::json;

use crate::running::{PATIENCE, Running};
use crate::yavali;

const ESCAPE: &str = "\x1b[2J";

/// A site that sends this stream once, and refuses all actions. It gives the paths asked for.
fn site(stream: String, revokes: bool) -> (SocketAddr, Receiver<String>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    let mut stream = Some(stream);
    let (sender, requests) = channel();
    std::thread::spawn(move || {
        for mut connection in listener.incoming().map(Result::unwrap) {
            let mut lines = BufReader::new(&connection).lines().map(Result::unwrap);
            let request = lines.next().unwrap();
            lines.find(String::is_empty);
            let path = request.split(' ').nth(1).unwrap();
            let (status, body) = match path {
                "/api/me" => (200, json!({"name": ESCAPE, "bot": true}).to_string()),
                "/api/me/stream" if let Some(stream) = stream.take() => (200, stream),
                "/api/me/stream" if !revokes => (503, String::new()),
                _ => (403, json!({"message": ESCAPE}).to_string()),
            };
            let _ = sender.send(path.to_owned());
            let head = format!("connection: close\r\ncontent-length: {}", body.len());
            let _ = write!(connection, "HTTP/1.1 {status} -\r\n{head}\r\n\r\n{body}");
        }
    });
    (address, requests)
}

#[test]
fn a_sites_words_steer_neither_the_terminal_nor_the_requests() {
    let line = |kind, id| {
        let table = json!({
            "id": id, "variant": ESCAPE, "termination": ESCAPE, "position": {"moves": []},
            "takebacks": 0, "you": [], "seats": [{"kind": "guest", "name": ESCAPE}],
        });
        format!("{}\n", json!({"type": kind, "table": table}))
    };
    let stream = line("challenge", "../me?") + &line("challenge", "t1") + &line("end", "t1");
    let (address, requests) = site(stream, true);

    let run = yavali(&format!("bot {address} --token t"));
    assert!(
        run.refusal()
            .contains("a table's id has only letters and digits")
    );
    assert_eq!(run.out.lines().count(), 3, "{}", run.out);
    assert!(!(run.out + &run.err).contains('\x1b'));
    let actions = requests.try_iter().filter(|it| !it.starts_with("/api/me"));
    assert_eq!(Vec::from_iter(actions), ["/api/tables/t1/decline"]);
}

#[test]
fn a_mistyped_option_stops_the_bot_before_it_connects() {
    // Nothing answers here, and nothing has to.
    let site = TcpListener::bind("127.0.0.1:0").unwrap();
    let bot = format!("bot {} --token t --option", site.local_addr().unwrap());
    for (option, cause) in [
        ("Levle=4", "unknown option \"levle\""),
        ("Level=9", "from 0 to 8"),
    ] {
        assert!(yavali(&format!("{bot} {option}")).refusal().contains(cause));
    }
}

#[test]
fn a_live_game_waits_for_no_slow_one() {
    let turn = |id, clock| {
        let table = json!({
            "id": id, "variant": "yali", "position": {"moves": []}, "takebacks": 0,
            "you": [1], "seats": [], "clock": clock,
        });
        format!("{}\n", json!({"type": "turn", "table": table}))
    };
    let days = json!({"increment": 0, "days": 3, "remaining": [259_200_000, 259_200_000]});
    let live = json!({"increment": 0, "remaining": [3000, 3000]});
    let stream = turn("days", days) + &turn("untimed", json!(null)) + &turn("live", live);
    let (address, requests) = site(stream, false);
    let _bot = Running::start(&[
        "bot",
        &address.to_string(),
        "--token",
        "t",
        "--time",
        "3600000",
    ]);
    let mut requests = std::iter::repeat_with(|| requests.recv_timeout(PATIENCE).unwrap());
    let first = requests
        .by_ref()
        .take(20)
        .find(|it| !it.starts_with("/api/me"));
    assert_eq!(first.unwrap(), "/api/tables/live/moves");
}
