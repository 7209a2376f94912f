//! `analyse`, `ugi`, `match` and `bench`.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::json;

use crate::running::Running;
use crate::{BINARY, fed, yavali};

fn answers(input: &str) -> Vec<String> {
    let run = fed("ugi", input);
    assert_eq!(run.code, 0, "{}", run.err);
    run.out
        .lines()
        .filter(|line| !line.starts_with("info depth"))
        .map(String::from)
        .collect()
}

#[test]
fn analyse_gives_lines_with_their_proofs() {
    let found = &yavali("analyse yavalath e3 d5 e4 f4 --nodes 500 --lines 2 --json").json()[0];
    assert_eq!(
        (&found["best"], found["lines"].as_array().unwrap().len()),
        (&json!("e6"), 2)
    );
    assert_eq!(
        (
            &found["lines"][0]["proven"],
            &found["lines"][0]["win_chance"]
        ),
        (&json!("win"), &json!(1.0))
    );
    assert!(
        yavali("analyse yavalath e3 d5 e4 f4 --nodes 500")
            .out
            .contains("wins in 2  e6")
    );
    assert_eq!(
        yavali("analyse yavalath e4 a1 e5 a3 e6 --json").json()[0]["best"],
        json!(null)
    );
    assert_eq!(yavali("analyse yali --threads 1000").code, 2);
}

#[test]
fn ugi_answers_by_seat_even_after_a_swap() {
    let script = "setoption name Variant value yavalath:swap\nposition startpos moves e4 swap\nquery p1turn\n\
        position startpos moves e4 swap a1 e3 a3 e6 i1\ngo nodes 10\nquery turn\n\
        position startpos moves e4 swap a1 e3 a3 e6 i1 e5\nquery gameover\nquery result\n";
    let mut found = answers(script);
    // A query may overtake the search.
    found[1..3].sort();
    assert_eq!(
        found,
        [
            "response true",
            "bestmove e5",
            "response 2",
            "response true",
            "response p2win"
        ]
    );
    assert_eq!(answers("UGI\r\n").last().unwrap(), "ugiok");
}

#[test]
fn ugi_plays_three_seats_levels_clocks_and_positions() {
    let script = "setoption name variant value yavalath:3p\nposition startpos moves e3 a1 i1 e4 a3 i3 e6 a5 i5\n\
        go p1time 900 p2time 900 p3time 900 p3inc 10\nsetoption name Level value 3\n\
        setoption name Variant value yavalath\nposition fen b1b2/6/7/8/2ww1w3/8/7/6/5 b\ngo depth 2\n";
    assert_eq!(answers(script), ["bestmove e5", "bestmove e5"]);
}

#[test]
fn ugi_reports_bad_input_and_goes_on() {
    let long = "x".repeat(2 << 20);
    let bad = [
        "dance",
        "position startpos moves e5 e5",
        "position fen 9",
        "go movetime soon",
        "setoption name Hash value 0",
        "query",
        &long,
    ];
    let found = answers(&format!(
        "position startpos moves a1\n{}\nquery p1turn\n",
        bad.join("\n")
    ));
    assert_eq!(found.len(), bad.len() + 1);
    assert!(
        found[..bad.len()]
            .iter()
            .all(|line| line.starts_with("info string error: ")),
        "{found:?}"
    );
    assert!(found[1].ends_with("move 2: e5 is taken"));
    assert_eq!(found[bad.len()], "response false");
}

#[test]
fn ugi_answers_isready_and_stop_while_thinking() {
    let mut engine = Command::new(BINARY)
        .args(["ugi", "yali"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut input, output) = (
        engine.stdin.take().unwrap(),
        BufReader::new(engine.stdout.take().unwrap()),
    );
    let mut output = output
        .lines()
        .map(Result::unwrap)
        .filter(|line| !line.starts_with("info"));
    for go in ["go infinite", "go movetime 3600000"] {
        writeln!(input, "{go}\nisready").unwrap();
        assert_eq!(output.next().unwrap(), "readyok");
        writeln!(input, "stop").unwrap();
        let answer = output.next().unwrap();
        assert!(
            answer.starts_with("bestmove ") && answer.split(' ').count() == 2,
            "{answer}"
        );
    }
    writeln!(input, "quit").unwrap();
    assert!(engine.wait().unwrap().success());
}

fn play_match(variant: &str, players: &[&str], flags: &[&str]) -> serde_json::Value {
    let output = Command::new(BINARY)
        .args(["match", variant, "--json"])
        .args(players)
        .args(flags)
        .output()
        .unwrap();
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    serde_json::from_slice(&output.stdout).unwrap()
}

#[test]
fn a_match_plays_each_opening_from_every_seat_and_saves_the_games() {
    let folder = tempfile::tempdir().unwrap();
    let (path, other) = (folder.path().join("games"), format!("ugi:'{BINARY}' ugi"));
    let flags = [
        "--games",
        "6",
        "--nodes",
        "50",
        "--records",
        path.to_str().unwrap(),
    ];
    let result = play_match("yavalath:3p", &[&other, "random", "mcts"], &flags);
    assert_eq!(
        (&result["games"], &result["faults"]),
        (&json!(6), &json!([]))
    );
    let games = fed("replay - --json", std::fs::read(&path).unwrap()).json();
    let openings: Vec<_> = games
        .iter()
        .map(|game| &game["moves"].as_array().unwrap()[..4])
        .collect();
    assert!(openings[0] == openings[2] && openings[2] != openings[3] && openings[3] == openings[5]);
    let text = std::fs::read_to_string(&path).unwrap();
    assert!((1..=3).all(|seat| text.matches(&format!("[Player{seat} \"mcts\"]")).count() == 2));
}

#[test]
fn a_sequential_test_stops_a_lopsided_match_early() {
    let result = play_match(
        "yali",
        &["level:5", "random"],
        &["--games", "1000", "--sprt", "0,100"],
    );
    assert_eq!(result["sprt"], "upper");
    assert!(result["games"].as_u64().unwrap() < 100 && result["elo"].as_f64().unwrap() > 100.0);
}

#[cfg(unix)]
#[test]
fn a_crash_a_timeout_and_an_illegal_move_are_named_losses() {
    for (reaction, margin, fault) in [
        ("exit", "60000", "crash"),
        (":", "50", "timeout"),
        (
            "echo bestmove z9",
            "60000",
            "illegal move: z9 is not on this board",
        ),
    ] {
        let script = format!(
            "while read word rest; do case $word in ugi) echo ugiok;; isready) echo readyok;; go) {reaction};; esac; done"
        );
        let result = play_match(
            "yavalath",
            &["level:2", &format!("ugi:sh -c '{script}'")],
            &["--games", "2", "--margin", margin],
        );
        assert_eq!(result["scores"], json!([1.0, 0.0]));
        assert!(
            result["faults"][1].as_str().unwrap().ends_with(fault),
            "{result}"
        );
    }
}

#[test]
fn a_match_refuses_what_cannot_be_played() {
    for (line, cause) in [
        ("match yavalath:3p best mcts", "needs 3 players"),
        ("match yavalath best classic", "only YALi"),
        ("match yali best level:9", "the levels are 1 to 8"),
        (
            "match yali best ugi:no-such-engine",
            "cannot start \"no-such-engine\"",
        ),
    ] {
        assert!(yavali(line).refusal().contains(cause), "{line}");
    }
}

#[test]
fn bench_reports_its_figures() {
    let report = &yavali("bench --json").json()[0];
    assert!((report["mean_playout_length"].as_f64().unwrap() - 19.62).abs() <= 0.02);
    assert!(report["playouts_per_second"].is_u64() && report["nodes_per_second"].is_u64());
    // A change to the search or the weights changes this, and must earn its place in a match.
    assert_eq!(report["signature"], 522_844_881);
}

#[test]
fn a_stop_ends_every_search_that_was_asked_for_before_it() {
    let mut engine = Running::start(&["ugi", "yali"]);
    for (script, expected) in [
        ("go infinite\nstop\ngo infinite\nstop", "bestmove bestmove"),
        (
            "go movetime 3600000\ngo movetime 3600000\nstop",
            "bestmove bestmove",
        ),
        (
            "go infinite\nstop\nuginewgame\nquery turn\nisready",
            "bestmove response readyok",
        ),
        // Neither a stop that came before nor a question ends the last search.
        (
            "stop\ngo infinite\nstop\ngo infinite\nquery turn\nisready",
            "bestmove response readyok",
        ),
        ("isready", "readyok"),
        ("stop", "bestmove"),
    ] {
        writeln!(engine.input, "{script}").unwrap();
        for word in expected.split(' ') {
            let mut lines = std::iter::repeat_with(|| engine.line());
            let line = lines.find(|line| !line.starts_with("info")).unwrap();
            assert!(line.starts_with(word), "{script:?}: {line}");
        }
    }
}

#[cfg(unix)]
#[test]
fn an_engine_behind_a_wrapper_script_ends_with_the_match() {
    use rustix::process::{Pid, Signal, kill_process};

    let engine = "while read word rest; do case $word in ugi) echo ugiok;; isready) echo readyok;; go) echo thinking >&2; sleep 600;; esac; done";
    let folder = tempfile::tempdir().unwrap();
    let wrapper = folder.path().join("wrapper");
    std::fs::write(&wrapper, format!("sh -c '{engine}'\necho done\n")).unwrap();
    let player = format!("ugi:sh '{}'", wrapper.display());
    for signal in [
        None,
        Some(Signal::INT),
        Some(Signal::TERM),
        Some(Signal::KILL),
    ] {
        let margin = if signal.is_some() { "600000" } else { "200" };
        let run = Running::start(&[
            "match", "yavalath", &player, "random", "--games", "1", "--margin", margin,
        ]);
        assert_eq!(run.line(), "thinking");
        if let Some(signal) = signal {
            kill_process(Pid::from_child(&run.child), signal).unwrap();
        }
        run.wait_until_nothing_holds_its_output();
    }
}
