//! Score sheets, spreadsheets and chess's habits.

use yavali_rules::record::{self, Record, limits};
use yavali_rules::{Ranks, Variant};

use crate::moves;

fn read(text: &str) -> Result<Vec<Record>, String> {
    let games = record::read(text, Variant::default());
    games.collect::<Result<_, _>>().map_err(|it| it.to_string())
}

fn only(text: &str) -> Record {
    let mut games = read(text).unwrap_or_else(|error| panic!("{text:?}: {error}"));
    assert_eq!(games.len(), 1, "{text:?}");
    games.remove(0)
}

#[test]
fn columns_tables_and_other_keyboards_read_as_the_clean_form() {
    for text in [
        "1. e5 a1 3. h4\n2. c3 g2",
        "1. e5 a1 (d4 2. a2) 3. h4 {last} 1-0\n2. c3 g2 4.",
        "1. e5 3. c3 5. h4\n2. a1 4. g2\n0-1",
        "1. e5 a1 21.\n2. c3 g2 22.\n3. h4 23.\n4. 24.",
        "1. e5 {a} 1... a1 2. c3 {b} 2. ... g2 3. h4",
        "Move,White,Black\r\n1,e5,a1\r\n2,c3,g2\r\n3,h4,\r\n,,\r\n",
        "\"No\";\"P1\";\"P2\"\n\"1\";\"e5\";\"a1\"\n\"2\";\"c3\";\"g2\"\n\"3\";\"h4\";\"\"",
        "sep=;\nZug;Weiß;Schwarz;Anmerkung\n1;e5;a1;\"gut; oder\nnicht\"\n2;c3;g2;\n3;h4;;",
        "1\te5\ta1\n2\tc3\tg2\n3\th4",
        "1.0,e5,a1,3,h4\n2.0,c3,g2",
        "1 e5 a1 2 c3 g2 3 h4",
        "#,W,B,#,W,B\n1,e5,a1,3,h4,\n2,c3,g2,4,,",
        "Ply,Seat,Move,Time\n1,1,e5,3\n2,2,a1,12\n3,1,c3,0:04\n4,2,g2,5s\n5,1,h4,1",
        "[Event \"a, b\"]\n\n| # | Ada | Bob |\n|--:|:--|---|\n| 1. | **e5** | a1 |\n| 2. | `c3` | g2 |\n| 3. | h4 | – |",
        "White | Black\n--- | ---\ne5 | a1\nc3 | g2\nh4 |",
        "第1局\n１．ｅ５！，Ａ１　２．ｃ３、ｇ２\n3. h4",
        "e 5 a 1 2. C 3! g-2 h\u{a0}4",
        "e5 $1 a1$4 c3 $14 +- g2 ± h4",
        "1. e5 - a1\n2. c3 – g2\n3. h4",
    ] {
        let game = only(text);
        assert_eq!(
            (&*moves(&game), game.warnings()),
            ("e5 a1 c3 g2 h4", &[][..]),
            "{text:?}"
        );
    }
    for text in [
        "ｂ１ーｂ３ ｃ８－ｃ６",
        "b 1 - b 3 c8 c6",
        "No,From,To\n1,b1,b3\n2,c8,c6",
    ] {
        assert_eq!(
            moves(&only(&format!("[Variant \"yali\"]\n{text}"))),
            "b1-b3 c8-c6"
        );
    }
}

#[test]
fn marks_notes_and_names_survive() {
    for (text, clean) in [
        ("e5 $1 a1 $6", "e5! a1?!\n"),
        (
            "No,White,Notes\n1,e5,\"e4 {too}, then\"",
            "e5 {e4 \\{too\\}, then}\n",
        ),
        (
            "[Event \"Ａ，Ｂ\"]\nｅ５ {好，好}",
            "[Event \"Ａ，Ｂ\"]\n\ne5 {好，好}\n",
        ),
    ] {
        assert!(only(text).to_string().ends_with(clean), "{}", only(text));
    }
}

#[test]
fn numbers_that_go_back_to_one_begin_a_game() {
    for text in [
        "1. e5 a1 2. c3\n1. d4 a2 2. h4",
        "1. e5 a1 2. c3 1) d4 a2 2) h4",
        "1. e5 a1 2. c3\nGame 2:\n1. d4 a2 2. h4",
        "1. e5 3. c3\n2. a1\n1. d4 3. h4\n2. a2",
        "Game,Move,White,Black\n1,1,e5,a1\n1,2,c3,\n2,1,d4,a2\n2,2,h4,",
        "e5 a1 c3 *\nMove,White,Black\n1,d4,a2\n2,h4,",
    ] {
        let games = Vec::from_iter(read(text).unwrap().iter().map(moves));
        assert_eq!(games, ["e5 a1 c3", "d4 a2 h4"], "{text:?}");
    }
}

#[test]
fn what_is_doubtful_is_read_with_a_warning() {
    for (text, warning) in [
        (
            "1. e5 a1\n3. c3 g2 4. h4",
            "line 2: the move numbers skip from 1 to 3",
        ),
        (
            "1. e5 a1 2. c3 g2 2. h4",
            "line 1: move number 2 is repeated",
        ),
        (
            "1. e5 a1\n1. c3 g2\n1. h4",
            "line 2: move number 1 is repeated",
        ),
        (
            "2. e5 a1 3. c3 g2 4. h4",
            "line 1: the move numbers begin at 2",
        ),
        (
            "1. e5 a1 8. c3 g2 3. h4",
            "line 1: the move numbers skip from 1 to 8",
        ),
        (
            "1. e5 a1 4. h4\n2. c3 g2",
            "line 1: the move numbers skip from 2 to 4",
        ),
        (
            "3. h4\n2. c3 g2\n1. e5 a1",
            "line 2: the move numbers are out of order",
        ),
        (
            "1,e5,a1\n2,,c3\n3,g2,h4",
            "line 2: move number 2 has one move",
        ),
        (
            "[Result \"won\"]\ne5 a1 c3 g2 h4",
            "line 1: the Result tag \"won\" is ignored",
        ),
        (
            "[FEN \"8/8/8/8/8/8/8/K6k w\"]\ne5 a1 c3 g2 h4",
            "line 1: the FEN tag is ignored",
        ),
    ] {
        let game = only(text);
        assert_eq!(moves(&game), "e5 a1 c3 g2 h4", "{text:?}");
        let found = game.warnings()[0].to_string();
        assert!(found.starts_with(warning), "{text:?}: {found}");
    }
}

#[test]
fn a_result_counts_unless_the_board_says_otherwise() {
    for (result, ranks) in [
        ("0-1", [2, 1]),
        ("1:0", [1, 2]),
        ("1 – 0", [1, 2]),
        ("½:½", [1, 1]),
        ("0,5-0,5", [1, 1]),
        ("1/2", [1, 1]),
    ] {
        for text in [
            format!("[Result \"{result}\"]\ne5 a1"),
            format!("e5 a1\n\n{result}"),
        ] {
            assert_eq!(only(&text).ranks(), Ranks::new(&ranks), "{text:?}");
        }
    }
    for (result, warnings) in [("1-0", 1), ("0-1", 0), ("*", 0)] {
        let game = only(&format!("[Result \"{result}\"]\ne4 a1 e5 a3 e6"));
        assert_eq!(
            (game.ranks(), game.warnings().len()),
            (Ranks::new(&[2, 1]), warnings)
        );
    }
}

#[test]
fn a_fen_tag_is_the_start() {
    let centre = "5/6/7/8/4w4/8/7/6/5 b";
    let game = only(&format!("[FEN \"{centre}\"]\n\n1... a1 2. c3 *"));
    assert_eq!(
        (&*game.start().to_string(), game.warnings()),
        (centre, &[][..])
    );
    assert_eq!(
        *only("[FEN \"startpos\"]\ne5").start(),
        Variant::default().start()
    );
}

#[test]
fn a_table_hides_no_mistake() {
    let long = format!("1,e5,a1\n{}", " ".repeat(limits::SHEET_BYTES));
    for (text, error) in [
        ("Move,White,Black\n1,e5,55", "line 2: \"55\" is not a move"),
        (
            "Move,White,Black\n1,e5,a1\n2,c3,g\n3,h4,",
            "line 3: \"g\" is not a move",
        ),
        (
            "Move,White,Black\n1,e5,swpa",
            "line 2: \"swpa\" is not a move",
        ),
        (
            "No,White,Notes\n1,e5,\"two\nlines\"\n2,e5,",
            "line 4: e5 is taken",
        ),
        ("1. e5 a1 55 c3", "line 1: \"55\" is not a move"),
        ("1. e5 a 2. c3", "line 1: \"a\" is not a move"),
        (
            "[FEN \"4/5/6/3w3/6/5/4 b\"]\na1",
            "this board has 9 rows, not 7",
        ),
        (
            "[Variant \"yavalath:swap\"]\n1. e5 2. a1\n1. d4",
            "line 3: the move numbers begin again",
        ),
        (&long, "limit of 256 KiB"),
    ] {
        let found = read(text).unwrap_err();
        assert!(found.contains(error), "{found}");
    }
}
