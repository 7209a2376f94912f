//! The lines that `yavali bot` reads from a site. The server's own sockets parse nothing: they know
//! the one word `ping`, and `tests/site/bad_input.rs` sends them noise.

use std::time::Duration;

use serde_json::json;

use super::{Target, accepted, games};

#[path = "../../../src/bot/table.rs"]
#[expect(dead_code, reason = "the bot reads some fields directly")]
mod table;

pub const SOCKET: Target = Target {
    name: "socket",
    check: |bytes| {
        let Ok(table::Line { table, .. }) = serde_json::from_slice(bytes) else {
            return false;
        };
        let most = Duration::from_secs(1);
        let time = table.time_to_think(most);
        assert!(!time.is_zero() && time <= most);
        // The id becomes part of an address.
        assert!(table.id.bytes().all(|it| it.is_ascii_alphanumeric()));
        let _ = (
            table.pace(),
            table.awaits_answer(),
            table.opponents(),
            table.result(),
        );
        accepted(table.history()).is_some()
    },
    seeds: || {
        let kinds = ["challenge", "turn", "update", "end", "newer"]
            .iter()
            .cycle();
        let line = |(game, kind): (yavali_rules::History, _)| {
            let table = json!({
                "id": "x7k2", "variant": game.variant(), "position": {"moves": game.moves()},
                "takebacks": 0, "you": [1], "ranks": [1, 2], "termination": "line",
                "seats": [{"kind": "invited", "name": "robo"}, {"kind": "guest", "name": "ada"}],
                "clock": {"increment": 3, "days": null, "remaining": [900, 60000]},
                "offer": {"agreed": [2]},
            });
            json!({"type": kind, "table": table}).to_string().into()
        };
        games(6).zip(kinds).map(line).collect()
    },
};
