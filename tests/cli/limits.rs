//! Past each limit of docs/limits.md comes a refusal that takes little memory and time.
#![cfg(target_os = "linux")]

use assert_cmd::Command;

use crate::{BINARY, Run};

/// The system stops a command that takes more than this many megabytes, or 20 s of processor.
fn capped(megabytes: usize, line: &str, input: impl Into<Vec<u8>>) -> Run {
    let script = format!(
        "ulimit -d {}; ulimit -t 20; exec \"$0\" {line}",
        megabytes << 10
    );
    Run::of(Command::new("sh").args(["-c", &script, BINARY]), input)
}

#[test]
fn a_record_is_refused_at_each_of_its_limits() {
    let tags: String = (0..100_000).map(|it| format!("[Tag{it} \"\"]")).collect();
    for (text, limit) in [
        (
            format!("e5{}", "(a1)".repeat(1 << 20)),
            "20000 moves in a game",
        ),
        (
            format!("e5{}", "(e5".repeat(1 << 20)),
            "deeper than the limit of 64",
        ),
        (format!("e5 {{{}}}", "x".repeat(4 << 20)), "20000 bytes"),
        (format!("e5 {}", "{x}".repeat(1 << 20)), "20000 bytes"),
        (format!("[Event \"{}\"]", "x".repeat(4 << 20)), "2000 bytes"),
        (tags, "100 tags"),
    ] {
        let run = capped(32, "replay -", text);
        assert!(run.refusal().ends_with(limit), "{}", run.err);
    }
}

#[test]
fn a_file_is_refused_after_a_million_games() {
    let run = capped(
        32,
        "replay - --record > /dev/null",
        "e5 *\n".repeat(1_000_001),
    );
    assert!(
        run.refusal()
            .ends_with("line 1000001: more than the limit of 1000000 games")
    );
}

#[test]
fn a_huge_file_is_refused_unread() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len(1 << 36).unwrap();
    for (command, limit) in [
        ("replay", yavali_rules::record::limits::FILE_BYTES),
        ("review", yavali_rules::record::limits::FILE_BYTES),
        (
            "match yali best best --openings",
            yavali_rules::record::limits::FILE_BYTES,
        ),
        ("verify", yavali_rules::proof::MAX_BYTES),
        (
            "join yavalath --proof unwritten --parts",
            yavali_rules::proof::MAX_BYTES,
        ),
    ] {
        let run = capped(32, &format!("{command} {}", file.path().display()), "");
        let cause = format!("larger than the limit of {} MiB", limit >> 20);
        assert!(run.refusal().ends_with(&cause), "{}", run.err);
    }
}

#[test]
fn endless_input_and_a_lack_of_memory_are_refusals_too() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len(200 << 20).unwrap();
    for (megabytes, line, cause) in [
        (
            300,
            "replay - < /dev/zero",
            "larger than the limit of 256 MiB",
        ),
        (32, "verify - < /dev/zero", "out of memory"),
        (
            32,
            &format!("replay {}", file.path().display()),
            "out of memory",
        ),
        (32, "play < /dev/zero", "limit of 1000 bytes"),
    ] {
        let run = capped(megabytes, line, "");
        assert!(run.refusal().ends_with(cause), "{line}: {}", run.err);
    }
}

#[test]
fn a_proof_gets_no_memory_for_nodes_that_it_only_announces() {
    let most = yavali_rules::proof::MAX_NODES;
    for (count, cause) in [
        (most, "cut short here"),
        (most + 1, &format!("limit of {most}")),
    ] {
        let header = "yavali proof 1\nvariant yavalath\nposition 5/6/7/8/9/8/7/6/5\nmoves \n";
        let run = capped(
            32,
            "verify -",
            format!("{header}claim win 0\nnames e5\nnodes {count}\n\0"),
        );
        assert!(run.refusal().ends_with(cause), "{}", run.err);
    }
}

#[test]
fn too_much_work_is_refused_before_it_begins() {
    for (line, code, limit) in [
        ("perft yali 101", 1, "past the limit of 100"),
        ("perft yavalath 20", 1, "past the limit of 1e14"),
        ("perft yali:rows=16 100", 1, "past the limit of 1e14"),
        ("analyse yali --time 2592000001", 2, "0..=2592000000"),
        ("solve yali --time 2592000001", 2, "0..=2592000000"),
        (
            "match yali best best --time 1,2592000001",
            2,
            "0..=2592000000",
        ),
        ("analyse yali --nodes 2000000001", 2, "1..=2000000000"),
        ("analyse yali --threads 129", 2, "1..=128"),
        ("solve yali --threads 129", 2, "1..=128"),
        ("match yali best best:129", 1, "128"),
        ("analyse yali --hash 65537", 2, "1..=65536"),
        ("solve yali --hash 65537", 2, "1..=65536"),
        ("match yali best best --games 1000001", 2, "1..=1000000"),
        ("puzzles yali --count 1000001", 2, "1..=1000000"),
    ] {
        let run = capped(32, line, "");
        assert!(
            run.code == code && run.err.contains(limit),
            "{line}: {}",
            run.err
        );
    }
}

#[test]
fn the_largest_hash_is_taken_only_as_it_is_used() {
    let run = capped(
        64,
        "analyse yavalath a1 --hash 65536 --nodes 100 --json",
        "",
    );
    assert!(run.json()[0]["best"].is_string());
}

#[test]
fn ugi_refuses_and_goes_on() {
    for (commands, limit) in [
        ("x".repeat(100 << 20), "limit of 1048576 bytes"),
        ("setoption name Threads value 129".into(), "from 1 to 128"),
        ("setoption name Hash value 65537".into(), "from 1 to 65536"),
        ("go movetime 99999999999999".into(), "from 0 to 31622400000"),
        (
            format!("go movetime 3600000\n{}stop", "uginewgame\n".repeat(10_001)),
            "10000 commands are waiting",
        ),
    ] {
        let run = capped(96, "ugi yali", commands + "\nisready\n");
        let (refusal, rest) = run.out.split_once(limit).expect(limit);
        assert!(refusal.contains("info string error: ") && rest.contains("readyok"));
        assert_eq!(run.code, 0);
    }
}
