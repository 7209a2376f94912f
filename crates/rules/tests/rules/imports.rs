use yavali_rules::Ranks;
use yavali_rules::import::Source::{self, AbstractPlay, CodinGame, Ludii};

use crate::moves;

#[test]
fn each_source_reads_corners_and_centre() {
    for (source, text) in [
        (AbstractPlay, "e5 i1 a1 i5 a5 h2"),
        (
            AbstractPlay,
            "Ada vs Bob\r\n1. E5, i1\r\n2. a1, i5\r\n3. a5, h2",
        ),
        (CodinGame, "4 4\n0 0\n0 8\n4 0\n4 8\n1 1\n"),
        (
            CodinGame,
            "Game 2\n1. (4, 4) (0,0)\n2) 0 8, 4 0\n3: 4\t8; 1 1",
        ),
        (
            CodinGame,
            "4 4 hello\n0 0 I see 2 threats (maybe)\n0 8 15000\n4 0 :)\n４ ８ d8\n1 1 1. idea",
        ),
        (CodinGame, "1. 4 4, 0 0  3. 4 8, 1 1\n2. 0 8, 4 0"),
        (AbstractPlay, "1. e5 i1  3. a5 h2\n2. a1 i5\n1:0"),
        (Ludii, "1. 30 56  3. 4 51\n2. 0 60"),
        (Ludii, "30 56 0 60 4 51"),
        (Ludii, "\u{feff}Tuesday\n1. 30, 56\n2) 0, 60\n[4, 51]"),
    ] {
        let game = source.read(text, None).unwrap();
        assert_eq!(moves(&game), "e5 a1 i1 a5 i5 b2", "{text:?}");
        assert_eq!(game.start().variant().to_string(), "yavalath");
    }
}

#[test]
fn a_swap_turns_the_pie_rule_on() {
    for (source, text) in [
        (CodinGame, "3 3\n3 3\n0 0"),
        (Ludii, "38 swap 56"),
        (AbstractPlay, "f4 swap i1"),
    ] {
        let game = source.read(text, None).unwrap();
        assert_eq!(
            game.to_string(),
            "[Variant \"yavalath:swap\"]\n\nd4 swap a1\n"
        );
    }
}

/// The winning lines that CodinGame's statement of the game lists.
#[test]
fn codingames_own_lines_are_lines_here() {
    for [a, b, c, d] in [
        ["0 0", "1 1", "2 2", "3 3"],
        ["3 2", "4 3", "5 4", "5 5"],
        ["4 3", "4 4", "3 5", "2 6"],
    ] {
        let game = CodinGame
            .read(&[a, "0 8", b, "2 8", d, "4 8", c].join("\n"), None)
            .unwrap();
        assert_eq!(game.ranks(), Ranks::new(&[1, 2]), "{a}");
    }
}

/// The moves and winners of the two random trials that Ludii tests itself with.
#[test]
fn ludiis_own_trials_end_as_they_do_there() {
    for (cells, ranks) in [
        (
            "43 2 23 50 36 45 59 32 3 33 29 19 25 51 11 27 42 28 22 8 37 15",
            [1, 2],
        ),
        (
            "54 7 34 15 57 9 58 10 23 40 24 33 14 5 39 11 26 56 43 8",
            [2, 1],
        ),
    ] {
        let line = |cell| {
            format!("Move=[Move:mover=1,from={cell},to={cell},actions=[Add:type=Cell,to={cell}]]\n")
        };
        let trial = format!(
            "game=Yavalath.lud\n{}winner=1\n",
            cells.split(' ').map(line).collect::<String>()
        );
        assert_eq!(
            Ludii.read(&trial, None).unwrap().ranks(),
            Ranks::new(&ranks)
        );
        assert_eq!(Ludii.read(cells, None), Ludii.read(&trial, None));
    }
}

#[test]
fn other_boards_and_three_players_are_read() {
    let game = Ludii
        .read(
            "Board Size/4x4\nPlayers/3 Players\nMove=[Move:mover=1,from=18,to=18]",
            None,
        )
        .unwrap();
    assert_eq!(
        game.to_string(),
        "[Variant \"yavalath:compact,3p,must-block\"]\n\nd4\n"
    );
    let game = AbstractPlay
        .read(
            "a1 e1 i1 a2 e3 i3 a3 e5 i5 pass e7",
            "yavalath:3p".parse().ok(),
        )
        .unwrap();
    assert_eq!(moves(&game), "i1 e1 a1 i2 e3 a3 i3 e5 a5 e7");
}

#[test]
fn errors_name_the_line_and_the_move_as_written() {
    for (source, text, error) in [
        (
            AbstractPlay,
            "a1\na1",
            "line 2: \"a1\" is i1 here, and i1 is taken",
        ),
        (AbstractPlay, "a6", "line 1: a6 is not on this board"),
        (CodinGame, "4 4\r\n5 0", "line 2: 5 0 is not on this board"),
        (CodinGame, "4 4\n3\n2 2", "line 2: x is 3, but y is missing"),
        (
            CodinGame,
            "4 4\n0 0\n4 4",
            "line 3: \"4 4\" is e5 here, and e5 is taken",
        ),
        (CodinGame, "e5", "line 1: \"e5\" is not a coordinate"),
        (
            Ludii,
            "30\n61",
            "line 2: 61 is not on this board, whose cells are 0 to 60",
        ),
        (Ludii, "30 3o", "line 1: \"3o\" is not a cell"),
        (
            Ludii,
            "Board Size/7x7\nMove=[to=1]",
            "line 1: no variant here matches",
        ),
        (
            Ludii,
            "1. 30 2. 31\n1. 4",
            "line 2: the move numbers begin again",
        ),
        (CodinGame, "4 4 0 0 1", "line 1: x is 1, but y is missing"),
        (CodinGame, "4 4, 3o 2", "line 1: \"3o\" is not a coordinate"),
        (Ludii, "", "no game found"),
    ] {
        let found = source.read(text, None).unwrap_err().to_string();
        assert!(found.starts_with(error), "{text:?}: {found}");
    }
    assert!(Ludii.read("30", "yali".parse().ok()).is_err());
    assert_eq!("Abstract Play".parse(), Ok(AbstractPlay));
    assert!("chess.com".parse::<Source>().is_err());
}
