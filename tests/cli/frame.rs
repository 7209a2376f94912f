use std::fs::{self, File};
use std::process::{Command, Stdio};

use crate::{BINARY, fed, yavali};

#[test]
fn bad_usage_exits_with_2() {
    for line in [
        "frobnicate",
        "show",
        "perft yavalath deep",
        "replay",
        "show yavalath --jsn",
    ] {
        let run = yavali(line);
        assert_eq!((run.code, run.out.as_str()), (2, ""), "{line}");
    }
}

#[test]
fn version_help_completions_and_manual_are_there() {
    assert_eq!(
        yavali("--version").out,
        format!("yavali {}\n", env!("CARGO_PKG_VERSION"))
    );
    let help = yavali("--help").out;
    let listed = help.lines().skip_while(|it| *it != "Commands:").skip(1);
    let commands = listed.map_while(|it| it.split_whitespace().next());
    let commands: Vec<_> = commands.filter(|it| *it != "help").collect();
    assert!(commands.contains(&"replay") && help.contains("Examples:"));
    for command in commands {
        let help = yavali(&format!("{command} --help")).out;
        assert!(help.contains("Examples:"), "{command}");
    }
    assert!(yavali("completions bash").out.contains("replay"));
    assert!(yavali("man").out.contains(".TH yavali 1"));
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(
        yavali(&format!("man --into {}", folder.path().display())).code,
        0
    );
    assert!(folder.path().join("yavali-replay.1").exists());
}

/// Every command but those that need a site, with work enough to print something.
const COMMANDS: [&str; 15] = [
    "--help",
    "analyse yali --nodes 9",
    "completions zsh",
    "join yavalath --proof /dev/null --parts proofs/standard-e5.proof",
    "man",
    "match yali random random --games 20",
    "perft yali 1",
    "play",
    "puzzles yavalath:compact",
    "replay -",
    "review -",
    "show yali",
    "solve yavalath e3 d5 e4 f4",
    "ugi",
    "verify crates/rules/tests/data/proof-v1-win.proof",
];

#[test]
fn a_closed_pipe_ends_quietly() {
    let closed = || std::io::pipe().unwrap().1;
    for line in COMMANDS {
        let folder = tempfile::tempdir().unwrap();
        let [input, log] = ["input", "log"].map(|name| folder.path().join(name));
        fs::write(&input, "e5\n").unwrap();
        for errors in [Stdio::from(File::create(&log).unwrap()), closed().into()] {
            let status = Command::new(BINARY)
                .args(line.split(' '))
                .env("XDG_CACHE_HOME", folder.path())
                .stdin(File::open(&input).unwrap())
                .stdout(closed())
                .stderr(errors)
                .status();
            assert_eq!(status.unwrap().code(), Some(0), "{line}");
        }
        let log = fs::read_to_string(log).unwrap();
        let is_progress = |it: &str| it.contains(" of 20 games: ");
        assert!(log.lines().all(is_progress), "{line}: {log}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_terminal_gets_colour_unless_no_color_is_set() {
    for line in ["show yavalath e5", "show chess", "--help", "frobnicate"] {
        for (no_color, coloured) in [("", true), ("1", false)] {
            // `script` gives the command a terminal.
            let output = Command::new("script")
                .args(["-qc", &format!("'{BINARY}' {line}"), "/dev/null"])
                .envs([("TERM", "xterm"), ("NO_COLOR", no_color)])
                .output();
            assert_eq!(output.unwrap().stdout.contains(&0x1b), coloured, "{line}");
        }
    }
}

#[test]
fn a_files_words_cannot_steer_the_terminal() {
    for (line, input) in [
        ("verify -", "yavali proof \x1b[2J\n"),
        ("replay -", "[Player1 \"\x1b[2J\"] e5 \x1b[2J"),
        ("replay - --record", "[Event \"\x1b]0;\"] e5 {\x1b[2J}"),
        ("replay \x1b[2J", ""),
        ("ugi", "\x1b[2J\n"),
    ] {
        let run = fed(line, input);
        let text = run.out + &run.err;
        assert!(
            !text.is_empty() && !text.contains('\x1b'),
            "{line}: {text:?}"
        );
    }
}
