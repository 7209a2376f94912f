use serde_json::json;

use crate::{fed, yavali};

const FIXTURE: &str = "crates/rules/tests/data/record-v1.txt";

#[test]
fn replay_gives_a_line_a_game_like_show() {
    let games = yavali(&format!("replay {FIXTURE} {FIXTURE} --json")).json();
    assert_eq!(games.len(), 6);
    assert_eq!(
        games[0],
        yavali("show yavalath:swap e5 swap a1 e4 a3 e6 --json").json()[0]
    );
    assert_eq!(games[1]["ranks"], json!([2, 1]));
    let text = yavali(&format!("replay {FIXTURE}")).out;
    assert!(text.starts_with("Game 1: ada vs Zoë \"the wall\", yavalath:swap, 6 moves, line\n"));
    assert!(text.contains("Black (seat 1) wins; ranks 1 2"));
}

#[test]
fn replay_cleans_and_converts() {
    let utf16: Vec<u8> = "\u{feff}1. B1–B3!\r\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    assert_eq!(
        fed("replay - --variant yali --record", utf16).out,
        "[Variant \"yali\"]\n\nb1-b3!\n"
    );
    let game = &fed("replay - --from codingame --json", "4 4\n4 4\n").json()[0];
    assert_eq!(game["moves"], json!(["e5", "swap"]));
}

#[test]
fn a_broken_file_names_itself_after_the_good_games() {
    let run = fed("replay - --json", "e5\n[Event \"b\"]\ne5 e5");
    assert_eq!(run.refusal(), "error: standard input: line 3: e5 is taken");
    assert_eq!(run.out.lines().count(), 1);
    assert!(
        yavali("replay no-such.txt")
            .refusal()
            .contains("cannot read no-such.txt")
    );
}

#[test]
fn warnings_go_to_standard_error() {
    for command in ["replay", "review"] {
        let run = fed(&format!("{command} - --json"), "1. e4 a1\n3. e5 a3 4. e6");
        assert_eq!(run.json().len(), 1);
        let warning = "warning: standard input: line 2: the move numbers skip from 1 to 3";
        assert!(run.err.starts_with(warning), "{}", run.err);
    }
}

#[test]
fn a_log_that_fits_two_boards_names_the_flag() {
    let log = "Move 2 :\nada placed a stone at A9\nMove 3 :\nbo placed a stone at E5";
    let refusal = fed("replay -", log).refusal().to_owned();
    assert!(refusal.ends_with("--variant yavalath:standard or --variant yavalath:five-not-four"));
    let game = &fed("replay - --json --variant yavalath", log).json()[0];
    assert_eq!(game["moves"], json!(["i1", "e5"]));
}
