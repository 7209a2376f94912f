//! `bot` when its site or its options are wrong. tests/site/bots.rs has it at a real one.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;

use serde_json::json;

use crate::yavali;

const ESCAPE: &str = "\x1b[2J";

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
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    let mut stream = Some(stream);
    let (sender, requests) = std::sync::mpsc::channel();
    std::thread::spawn(move || {
        for mut connection in listener.incoming().map(Result::unwrap) {
            let mut lines = BufReader::new(&connection).lines().map(Result::unwrap);
            let request = lines.next().unwrap();
            lines.find(String::is_empty);
            let path = request.split(' ').nth(1).unwrap();
            let (status, body) = match path {
                "/api/me" => (200, json!({"name": ESCAPE, "bot": true}).to_string()),
                "/api/me/stream" if let Some(stream) = stream.take() => (200, stream),
                _ => (403, json!({"message": ESCAPE}).to_string()),
            };
            sender.send(path.to_owned()).unwrap();
            let head = format!("connection: close\r\ncontent-length: {}", body.len());
            write!(connection, "HTTP/1.1 {status} -\r\n{head}\r\n\r\n{body}").unwrap();
        }
    });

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
