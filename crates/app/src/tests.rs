use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::{Outcome, Request, answer};

/// Does for the routes what a page does.
#[derive(Default)]
pub(crate) struct Browser {
    stored: BTreeMap<String, String>,
    requests: u64,
}

impl Browser {
    pub(crate) fn call(&mut self, line: &str, body: Value) -> (u16, Value) {
        let (method, address) = line.split_once(' ').unwrap();
        let (path, query) = address.split_once('?').unwrap_or((address, ""));
        let mut read = BTreeMap::new();
        self.requests += 1;
        loop {
            let request = Request {
                method: method.into(),
                path: path.into(),
                query: query.into(),
                seed: self.requests,
                read: read.clone(),
                ..Request::default()
            };
            match answer(request, body.to_string().as_bytes(), || 1_000) {
                Outcome::Unread { needs } => read.extend(needs.into_iter().map(|prefix| {
                    let own = self
                        .stored
                        .clone()
                        .into_iter()
                        .filter(|it| it.0.starts_with(&prefix));
                    (prefix.clone(), own.collect())
                })),
                Outcome::Beyond => panic!("{line} is beyond this build"),
                Outcome::Answered { answer, writes } => {
                    for (key, value) in writes {
                        self.stored.remove(&key);
                        self.stored.extend(value.map(|it| (key, it)));
                    }
                    return (
                        answer.status,
                        serde_json::from_str(&answer.text).unwrap_or(answer.text.into()),
                    );
                }
            }
        }
    }

    pub(crate) fn ok(&mut self, line: &str, body: Value) -> Value {
        let (status, answer) = self.call(line, body);
        assert_eq!(status, 200, "{line}: {answer}");
        answer
    }

    fn table(&mut self, seats: [&str; 2]) -> String {
        let table = self.ok(
            "POST /api/tables",
            json!({"variant": "yavalath", "seats": seats}),
        );
        format!("/api/tables/{}", table["id"].as_str().unwrap())
    }
}

#[test]
fn a_game_moves_between_the_lists_as_it_ends_and_is_undone() {
    let mut browser = Browser::default();
    let table = browser.table(["me", "me"]);
    let counts = |browser: &mut Browser| {
        let count = |list: &Value| list.as_array().unwrap().len();
        let going = count(&browser.ok("GET /api/me/tables", json!({}))["tables"]);
        (
            going,
            count(&browser.ok("GET /api/players/me/games", json!({}))["games"]),
        )
    };
    for (ply, text) in "e4 a1 e5 a3 e6".split(' ').enumerate() {
        assert_eq!(counts(&mut browser), (1, 0));
        browser.ok(
            &format!("POST {table}/moves"),
            json!({"ply": ply, "move": text}),
        );
    }
    assert_eq!(counts(&mut browser), (0, 1));
    let records = browser.ok("GET /api/me/games", json!({}));
    assert!(
        records.as_str().unwrap().contains("e4 a1 e5 a3 e6"),
        "{records}"
    );
    browser.ok(&format!("POST {table}/takeback"), json!({}));
    assert_eq!(counts(&mut browser), (1, 0));
}

#[test]
fn the_computer_moves_only_on_its_turn_and_a_stale_move_is_refused() {
    let mut browser = Browser::default();
    let table = browser.table(["computer:2", "me"]);
    for _ in 0..2 {
        assert_eq!(
            browser.ok(&format!("POST {table}/think"), json!({}))["scene"]["ply"],
            1
        );
    }
    let (status, refusal) = browser.call(
        &format!("POST {table}/moves"),
        json!({"ply": 0, "move": "a1"}),
    );
    assert_eq!((status, &refusal["error"]), (409, &json!("wrong_ply")));
}

#[test]
fn what_needs_other_people_is_absent() {
    let mut browser = Browser::default();
    let open = json!({"variant": "yali", "seats": ["me", "open"]});
    assert_eq!(browser.call("POST /api/tables", open).0, 422);
    for page in [
        "/",
        "/new",
        "/games",
        "/rules/yavalath",
        "/rules/yali",
        "/analysis",
        "/puzzles",
    ] {
        let text = browser.ok(&format!("GET {page}"), json!({}));
        for link in text.as_str().unwrap().split("href=\"/").skip(1) {
            let path = link.split(['"', '#']).next().unwrap().replace("&amp;", "&");
            if !path.contains('.') {
                browser.ok(&format!("GET /{path}"), json!({}));
            }
        }
    }
}

#[test]
fn only_the_first_try_at_a_puzzle_is_rated() {
    let mut browser = Browser::default();
    let hint = || json!({"hint": true});
    let first = browser.ok("POST /api/puzzles/daily/attempts", hint())["player"].clone();
    assert!(first["change"].as_i64().unwrap() < 0);
    let second = browser.ok("POST /api/puzzles/daily/attempts", hint())["player"].clone();
    assert_eq!(
        (&second["rating"], &second["change"]),
        (&first["rating"], &Value::Null)
    );
    assert_eq!(
        browser.ok("GET /api/puzzles/daily", json!({}))["tried"],
        true
    );
}

#[test]
fn a_study_is_kept_edited_listed_and_deleted() {
    let (mut browser, none) = (Browser::default(), || json!({}));
    let made = browser.ok(
        "POST /api/studies",
        json!({"name": "Traps", "record": "e5 a1"}),
    );
    let id = made["id"].as_str().unwrap();
    let edit = json!({"do": "comment", "chapter": 1, "path": ["e5", "d4"], "text": "closer"});
    browser.ok(&format!("POST /api/studies/{id}/edits"), edit);
    let record = browser.ok(&format!("GET /api/studies/{id}/record"), none());
    assert!(
        record.as_str().unwrap().ends_with("e5 a1 (d4 {closer})\n"),
        "{record}"
    );
    for page in ["GET /studies", &format!("GET /s/{id}")] {
        assert!(browser.ok(page, none()).as_str().unwrap().contains("Traps"));
    }
    browser.ok(&format!("DELETE /api/studies/{id}"), none());
    assert!(browser.stored.is_empty());
}
