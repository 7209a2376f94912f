//! UGI from both ends: the same bytes are commands to our engine, and an engine's answers to our
//! client. The engine says only what the protocol allows, and the client takes only legal moves.

use std::io::{self, BufRead, BufReader, Cursor, Write};
use std::time::Duration;

use yavali_engine::ugi::{self, Client, Go};
use yavali_rules::{Game, History, Variant};

use super::{Target, accepted, games, words};

const ANSWERS: [&str; 7] = [
    "id ",
    "option ",
    "ugiok",
    "readyok",
    "info ",
    "response ",
    "bestmove ",
];
/// A command that waits for all before it, and whose refusal ends their answers.
const LAST: &str = "position startpos moves the-end-of-the-input";

pub const UGI: Target = Target {
    name: "ugi",
    check: |bytes| engine_answers(bytes) | client_takes(bytes),
    seeds: || {
        let commands = games(12).step_by(3).map(|game| {
            let (variant, moves) = (game.variant(), words(&game).join(" "));
            format!(
                "setoption name Variant value {variant}\nposition startpos moves {moves}\n\
                 query result\nposition fen {}\ngo nodes 9\n",
                game.position()
            )
        });
        let others = [
            "ugi\nisready\nuginewgame\nquery turn\nquery p1turn\nquery gameover\ngo infinite\nstop\n",
            "setoption name Level value 2\ngo p1time 9 p2time -1 p3time 0 p1inc 1 movetime 2\n",
            "setoption name Threads value 2\nsetoption name Hash value 1\ngo depth 1\nquit\n",
            "option name Variant type string\nugiok\nreadyok\nreadyok\ninfo nodes 1\nbestmove E5\r\n",
        ];
        commands
            .map(Vec::from)
            .chain(others.map(Vec::from))
            .collect()
    },
};

/// Says whether the engine gave a move.
fn engine_answers(commands: &[u8]) -> bool {
    let ((input, mut to_engine), (from_engine, output)) =
        (io::pipe().unwrap(), io::pipe().unwrap());
    // With this end kept open, writing after `quit` raises no signal.
    let _input = input.try_clone().unwrap();
    std::thread::scope(|scope| {
        scope.spawn(|| ugi::serve(Variant::default(), BufReader::new(input), output).unwrap());
        let mut answers = BufReader::new(from_engine).lines().map(Result::unwrap);
        let mut has_moved = false;
        // A line at a time, so that every search begins and none goes on for long.
        'commands: for command in commands.split(|&byte| byte == b'\n') {
            to_engine
                .write_all(&[command, b"\nstop\n", LAST.as_bytes(), b"\n"].concat())
                .unwrap();
            loop {
                let Some(line) = answers.next() else {
                    break 'commands;
                };
                if line.contains("the-end-of-the-input") {
                    break;
                }
                assert!(ANSWERS.iter().any(|it| line.starts_with(it)), "{line:?}");
                assert!(!line.contains(char::is_control), "{line:?}");
                has_moved |= line.starts_with("bestmove ");
            }
        }
        drop(to_engine);
        answers.for_each(drop);
        has_moved
    })
}

/// Says whether the client took a move.
fn client_takes(answers: &[u8]) -> bool {
    let game = History::new(Variant::default());
    let ask = || {
        let mut client = Client::connect(Cursor::new(answers.to_vec()), io::sink())?;
        client.new_game(game.variant())?;
        client.best_move(&game, Go::default(), Duration::MAX)
    };
    accepted(ask())
        .inspect(|mv| assert!(game.position().legal_moves().contains(mv)))
        .is_some()
}
