//! Random games, written as each site writes them, and the endings that random play never has.

use fastrand::Rng;
use serde_json::json;
use yavali_rules::record::{Record, RecordError};
use yavali_rules::yavalath::{Board, Cell, Move, Options, Position};
use yavali_rules::{Game, Seat, Variant, import};

use crate::moves;

const NAMES: [&str; 3] = ["e5 fan", "Rosetta Stone", "Move 7"];

fn read(text: &str, variant: Option<Variant>) -> Result<Record, RecordError> {
    import::read(text, None, variant).next().unwrap()
}

/// The variant, the moves, the ranks and the count of warnings.
fn reading(game: &Record) -> String {
    let ranks = game.ranks().map(|it| it.to_string()).unwrap_or_default();
    format!(
        "{} {} ({ranks}) {}",
        game.start().variant(),
        moves(game),
        game.warnings().len()
    )
}

struct Played {
    /// Each move, with the position before it.
    steps: Vec<(Position, Move)>,
    end: Position,
}

impl Played {
    fn at_random(options: Options, random: &mut Rng) -> Self {
        let (mut steps, mut end) = (Vec::new(), Position::new(options));
        while let Some(mv) = random.choice(end.legal_moves()) {
            let mv = if end.can_swap() { Move::Swap } else { mv };
            steps.push((end, mv));
            end.play_unchecked(mv);
        }
        Self { steps, end }
    }

    fn reading(&self) -> String {
        let moves = Vec::from_iter(self.steps.iter().map(|(_, mv)| mv.to_string())).join(" ");
        let (variant, ranks) = (
            Variant::Yavalath(self.end.options()),
            self.end.ranks().unwrap(),
        );
        format!("{variant} {moves} ({ranks}) 0")
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        self.steps.iter().filter_map(|(_, mv)| match mv {
            Move::Place(cell) => Some(*cell),
            _ => None,
        })
    }
}

fn log_lines(game: &Played) -> Vec<String> {
    let board = game.end.board();
    let (wins, loses) = (board.winning_length(), board.winning_length() - 1);
    let mut lines = Vec::new();
    for &(before, mv) in &game.steps {
        let (seat, after) = (before.to_move().unwrap(), before.after(mv));
        let name = NAMES[seat.index()];
        let Move::Place(cell) = mv else {
            lines.push(format!(
                "{name} chose the Pie Rule and swapped colors! {name} is now White."
            ));
            continue;
        };
        let row = cell.row() + 1;
        let letter = char::from(b'A' + (cell.place() + board.side().saturating_sub(row)) as u8);
        lines.push(format!("{name} placed a stone at {letter}{row}"));
        let winner = after
            .ranks()
            .and_then(|it| it.winner())
            .map(|it| NAMES[it.index()]);
        lines.extend(match (after.is_out(seat), winner) {
            (true, None) => Some(format!(
                "{name} formed {loses}-in-a-row and is eliminated from the game!"
            )),
            (true, Some(other)) if after.seats() == 2 => {
                Some(format!("{other} wins! ({name} formed {loses}-in-a-row)"))
            }
            (true, Some(other)) => Some(format!("{other} is the sole survivor and wins!")),
            (false, Some(_)) => Some(format!("{name} completed {wins}-in-a-row and wins!")),
            (false, None) => None,
        });
    }
    if game.end.ranks().unwrap().winner().is_none() {
        lines.push("The board is full. The game ends in a draw!".into());
    }
    lines.extend([
        "End of game".into(),
        "Rosetta Stone proposes a rematch".into(),
    ]);
    lines
}

#[test]
fn any_log_from_board_game_arena_is_its_game_or_asks_for_its_board() {
    let (mut random, mut asked) = (Rng::with_seed(1), 0);
    for board in Board::ALL.repeat(40) {
        for options in [
            Options::for_two(board, random.bool()),
            Options::for_three(board, false),
        ] {
            let game = Played::at_random(options, &mut random);
            let lines = log_lines(&game);
            let panel = lines.iter().rev().map(|it| format!("{it}\r\n02:41 PM\r\n"));
            let page = lines.iter().map(|it| format!("Move 7 :2:41:07 PM\n{it}\n"));
            for log in [String::from_iter(panel), String::from_iter(page)] {
                let found = read(&log, "yali".parse().ok()).or_else(|error| {
                    assert!(error.boards().contains(&board), "{error}\n{log}");
                    asked += 1;
                    read(
                        &log,
                        Some(Variant::Yavalath(Options::for_two(board, false))),
                    )
                });
                assert_eq!(reading(&found.unwrap()), game.reading(), "{log}");
            }
        }
    }
    assert!(asked < 48, "{asked} of 480 logs needed asking");
}

/// `aE5` is a's stone at E5; anything longer is a line as it stands.
fn short_log(entries: &str) -> String {
    let line = |it: &str| match it.split_at(1) {
        (name, cell) if it.len() == 3 => format!("{name} placed a stone at {cell}\n"),
        _ => format!("{it}\n"),
    };
    format!(
        "Game log\n{}",
        String::from_iter(entries.split(", ").map(line))
    )
}

#[test]
fn a_log_may_end_away_from_the_board() {
    for (entries, expected) in [
        ("aA4, bD4", "yavalath:compact d1 d4 () 0"),
        (
            "aA4, bD4, b concedes this game., End of game",
            "yavalath:compact d1 d4 (1 2) 0",
        ),
        (
            "aA4, b wins by forfeit!, Game over!",
            "yavalath:compact d1 (2 1) 0",
        ),
        (
            "aA4, bD4, End of game : a wins!",
            "yavalath:compact d1 d4 (1 2) 0",
        ),
        (
            "aA4, bD4, The end of the game: b wins!",
            "yavalath:compact d1 d4 (2 1) 0",
        ),
        (
            "aA4, bD4, cD1, b concedes this game., End of game",
            "yavalath:compact,3p d1 d4 a1 out:2 (1 3 1) 0",
        ),
        (
            "aA4, bD4, cD1, aG1, cD7",
            "yavalath:compact,3p d1 d4 a1 a4 out:2 g4 () 1",
        ),
        (
            "aA4, bD4, cD1, aG1, cD7, c wins by forfeit!",
            "yavalath:compact,3p d1 d4 a1 a4 out:2 g4 out:1 (2 3 1) 2",
        ),
    ] {
        assert_eq!(reading(&read(&short_log(entries), None).unwrap()), expected);
    }
}

#[test]
fn a_damaged_log_is_refused() {
    for (entries, error) in [
        ("aA4, bD4, bD1", "line 4: it is a's move, not b's"),
        (
            "aA4, bD4, cD1, aG1, cD7, aB5, bB3",
            "line 6: it is b's move, not c's",
        ),
        (
            "aA4, bD4, b placed a stone at",
            "line 4: cannot read this line",
        ),
        ("aA4, bI5", "line 3: I5 is not on the compact board"),
        (
            "aA4, bD4, a completed 4-in-a-row and wins!",
            "line 4: the stones do not show",
        ),
        (
            "aA4, End of game, bD4",
            "line 4: this move comes after the end",
        ),
        ("aA4, bD4, cD1, dG1", "line 5: a fourth player"),
    ] {
        let found = read(&short_log(entries), None).unwrap_err().to_string();
        assert!(found.starts_with(error), "{entries}: {found}");
    }
}

fn download(results: &[u8], pie: bool, moves: &[impl AsRef<str>]) -> String {
    let players = results
        .iter()
        .zip(NAMES)
        .map(|(result, name)| json!({"name": name, "result": result}));
    let mut players = Vec::from_iter(players);
    if pie {
        players.reverse();
    }
    let moves = Vec::from_iter(moves.iter().map(AsRef::as_ref));
    let header = json!({"game": {"name": "Yavalath", "variants": []}, "players": players, "pie-invoked": pie});
    json!({"header": header, "moves": Vec::from_iter(moves.chunks(results.len()))}).to_string()
}

#[test]
fn any_download_from_abstract_play_is_its_game() {
    let (mut random, board) = (Rng::with_seed(2), Board::Standard);
    for _ in 0..40 {
        for options in [
            Options::for_two(board, random.bool()),
            Options::for_three(board, false),
        ] {
            let game = Played::at_random(options, &mut random);
            let name =
                |it: Cell| format!("{}{}", char::from(b'i' - it.row() as u8), it.place() + 1);
            let ranks = game.end.ranks().unwrap();
            let results = Vec::from_iter(ranks.as_slice().iter().map(|&it| u8::from(it == 1)));
            let text = download(
                &results,
                options.swap(),
                &Vec::from_iter(game.cells().map(name)),
            );
            let found = read(&text, "yavalath:compact".parse().ok()).unwrap();
            assert_eq!(reading(&found), game.reading());
            assert_eq!(found.tag("Player1"), Some(NAMES[0]));
        }
    }
}

#[test]
fn a_download_may_end_away_from_the_board() {
    let (out, ours) = (
        "a1 e1 i1 a2 e3 i3 a3 e5 i5",
        "yavalath:3p i1 e1 a1 i2 e3 a3 i3 e5 a5",
    );
    for (results, pie, moves, expected) in [
        (
            &[0, 1][..],
            true,
            "e5 resign".to_owned(),
            "yavalath:swap e5 swap (2 1) 0".to_owned(),
        ),
        (
            &[1, 0],
            false,
            "e5 timeout".into(),
            "yavalath e5 (1 2) 0".into(),
        ),
        (
            &[1, 1],
            false,
            "e5 draw".into(),
            "yavalath e5 (1 1) 0".into(),
        ),
        (
            &[0, 0],
            false,
            "e5 abandoned".into(),
            "yavalath e5 () 0".into(),
        ),
        (&[1, 0], false, "e5".into(), "yavalath e5 () 1".into()),
        (
            &[1, 0, 1],
            false,
            "e5 resign".into(),
            "yavalath:3p e5 out:2 (1 3 1) 0".into(),
        ),
        (
            &[1, 0, 1],
            false,
            format!("{out} resign"),
            format!("{ours} out:2 (3 2 1) 0"),
        ),
        (
            &[1, 0, 1],
            false,
            format!("{out} pass timeout"),
            format!("{ours} out:2 (3 2 1) 0"),
        ),
        (
            &[0, 1, 1],
            false,
            format!("{out} timeout"),
            format!("{ours} (3 1 1) 0"),
        ),
        (
            &[1, 1, 1],
            false,
            format!("{out} draw"),
            format!("{ours} (3 1 1) 0"),
        ),
    ] {
        let text = download(results, pie, &Vec::from_iter(moves.split(' ')));
        assert_eq!(reading(&read(&text, None).unwrap()), expected);
    }
    let text = download(&[0, 0], false, &["e5", "a1"]);
    let detailed = text.replace("\"e5\"", "{\"move\":\"e5\"},null");
    let games = import::read(
        &format!("```json\n[{text},\n{detailed}]\n```\n"),
        None,
        None,
    )
    .map(|it| moves(&it.unwrap()))
    .collect::<Vec<_>>();
    assert_eq!(games, ["e5 i1"; 2]);
    for (text, error) in [
        (text.replace("Yavalath", "Hex"), "a game of \"Hex\""),
        (
            text.replace("a1", "e5"),
            "move 2: \"e5\" is e5 here, and e5 is taken",
        ),
        (text[..60].to_owned(), "not a whole download"),
    ] {
        assert!(
            read(&text, None).unwrap_err().cause().contains(error),
            "{text}"
        );
    }
}

fn trial(size: usize, players: usize, moves: &[impl AsRef<str>], end: &str) -> String {
    let line = |it: &str| match it {
        "swap" => {
            "Move=[Move:mover=2,actions=[Swap:player1=2,player2=1],[SetNextPlayer:player=2]]\n"
                .into()
        }
        "pass" => "Move=[Move:mover=2,actions=[Pass:decision=true,forced=true]]\n".into(),
        _ => format!("Move=[Move:mover=1,from={it},to={it},actions=[Add:type=Cell,to={it}]]\n"),
    };
    format!(
        "game=/lud/board/space/line/Yavalath.lud\nSTART GAME OPTIONS\nPlayers/{players} Players\n\
         Board Size/{size}x{size}\nEND GAME OPTIONS\n{}LEGAL MOVES LIST SIZE = 61\n{end}\nSANDBOX=false\r\n",
        String::from_iter(moves.iter().map(|it| line(it.as_ref())))
    )
}

#[test]
fn any_trial_from_ludii_is_its_game() {
    let mut random = Rng::with_seed(3);
    for board in [Board::Standard, Board::Compact].repeat(40) {
        for options in [
            Options::for_two(board, random.bool()),
            Options::for_three(board, true),
        ] {
            let game = Played::at_random(options, &mut random);
            let mut cells = Vec::from_iter(board.cells());
            cells.sort_by_key(|it| std::cmp::Reverse(it.row()));
            let index = |cell| cells.iter().position(|&it| it == cell).unwrap().to_string();
            let mut moves = Vec::from_iter(game.cells().map(index));
            let mut places = game.end.ranks().unwrap().as_slice().to_vec();
            if options.swap() {
                moves.insert(1, "swap".into());
                places.reverse();
            }
            if game.end.empty() == 0 {
                moves.extend(Seat::all(options.seats()).map(|_| "pass".into()));
            }
            let rankings = String::from_iter(places.iter().map(|it| format!(",{it}.0")));
            let text = trial(
                board.side(),
                options.seats(),
                &moves,
                &format!("winner=1\nrankings=0.0{rankings}"),
            );
            assert_eq!(
                reading(&read(&text, "yali".parse().ok()).unwrap()),
                game.reading()
            );
        }
    }
}

#[test]
fn a_trial_ends_where_our_game_does() {
    let cells = "15 0 2 16 7 14 36 9 5 31 28 29 18 27 17 25 33 3";
    let played_on = trial(4, 3, &Vec::from_iter(cells.split(' ')), "winner=1");
    assert!(reading(&read(&played_on, None).unwrap()).ends_with("d4 c6 d3 c4 (1 2 2) 1"));
    let passes = trial(
        5,
        2,
        &["30", "pass", "pass"],
        "winner=0\nrankings=0.0,1.5,1.5",
    );
    assert_eq!(
        reading(&read(&passes, None).unwrap()),
        "yavalath e5 (1 1) 1"
    );
}

#[test]
fn a_trial_of_another_game_is_refused() {
    for (text, error) in [
        (
            trial(6, 2, &["1"], ""),
            "line 4: no variant here matches \"Board Size/6x6\"",
        ),
        (
            trial(5, 4, &["1"], ""),
            "line 3: no variant here matches \"Players/4 Players\"",
        ),
        (
            trial(5, 2, &["1"], "").replace("Yavalath", "Hex"),
            "line 1: this is a trial of \"Hex.lud\"",
        ),
    ] {
        assert!(
            read(&text, None)
                .unwrap_err()
                .to_string()
                .starts_with(error),
            "{text}"
        );
    }
}

#[test]
fn a_record_that_quotes_a_log_stays_a_record() {
    let game = read("e5 {there:\nada placed a stone at A4\n}", None).unwrap();
    assert_eq!(reading(&game), "yavalath e5 () 0");
}
