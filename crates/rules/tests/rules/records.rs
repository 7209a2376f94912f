use yavali_rules::record::{self, Line, Record, Step, limits};
use yavali_rules::{Game, History, Position, Ranks, Variant};

use crate::fixtures::RECORD;
use crate::moves;

fn games_of(variant: &str, text: &str) -> Result<Vec<Record>, String> {
    let games = record::read(text, variant.parse().unwrap());
    games.collect::<Result<_, _>>().map_err(|it| it.to_string())
}

fn games(text: &str) -> Vec<Record> {
    games_of("yavalath", text).unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

fn main_lines(text: &str) -> Vec<String> {
    games(text).iter().map(moves).collect()
}

#[test]
fn typing_habits_read_as_the_clean_form() {
    for text in [
        "E5 A1 e4",
        "e5,a1;e4",
        "\te5\ta1 \r\n\r\n e4\r\n",
        "e5\ra1\re4",
        "```text\ne5 a1 e4\n```",
        "1. e5 a1 2. e4",
        "1.e5 1...a1 2.e4.",
        "1) e5 2) a1 3)e4",
        "(1) e5 (2) a1 (3) e4",
        "1. e5\n\n1... a1\n\n2. e4",
        "e5! a1?! e4 !!",
        "e5\u{a0}a1\u{200b} e4+",
        "\u{feff}“e5”, \"a1\", ‘e4’",
        "Club night, round 2\ne5 a1 e4",
        "Ada vs Bob (1st game), 2026-12-25\n==========\n\ne5 a1 e4",
        "Yavalath with swap\ne5 a1 e4",
        "对局记录\ne5 a1 e4",
        "Friday\n[variant “Yavalath”]\n[ Player1 'ada' ] [Date 2026-12-25]\ne5 a1 e4",
        "{from the club}\n[Variant \"yavalath\"]\n\n[Ranks \"?\"]\n\ne5 a1 e4 *",
        "1) e5 a1 (d4 2) d5) 2) e4",
    ] {
        assert_eq!(main_lines(text), ["e5 a1 e4"], "{text:?}");
    }
    for text in [
        "B1–B3 c8—c6",
        "b1b3 C8C6",
        "1. b1 - b3 2. c8 –c6",
        "b1− b3!, c8‑c6?",
    ] {
        assert_eq!(
            moves(&games_of("yali", text).unwrap()[0]),
            "b1-b3 c8-c6",
            "{text:?}"
        );
    }
}

#[test]
fn every_usual_encoding_gives_the_same_games() {
    let windows = RECORD.replace('\n', "\r\n");
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let marked = format!("\u{feff}{windows}");
    let files: [Vec<u8>; 6] = [
        marked.clone().into_bytes(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(&windows, u16::to_le_bytes),
        utf16(&windows, u16::to_be_bytes),
        windows.chars().map(|it| it as u8).collect(),
    ];
    for bytes in files {
        assert_eq!(games(&record::decode(&bytes).unwrap()), games(RECORD));
    }
    let error = |bytes: &[u8]| record::decode(bytes).unwrap_err().to_string();
    assert!(error(b"PK\x03\x04\0\0\0\0").starts_with("not a text file"));
    assert_eq!(error(b"\xef\xbb\xbfe5\n\xff"), "line 2: damaged UTF-8 text");
}

#[test]
fn games_end_where_a_reader_would_think() {
    let lost = "e4 a1 e5 a3 e6";
    for text in [
        format!("{lost}\n\nd4"),
        format!("{lost}\n[Event \"b\"]\nd4"),
        format!("{lost}\nSecond game\n\n[Event \"b\"]\nd4"),
        format!("{lost}\n\nSecond game\nd4"),
        format!("{lost} 0-1 {{oops}} d4"),
        format!("{lost}\n\u{feff}[Event \"b\"]\nd4"),
    ] {
        assert_eq!(main_lines(&text), [lost, "d4"], "{text:?}");
    }
    assert_eq!(main_lines("1. e5 a1\n\n1. d4"), ["e5 a1", "d4"]);
    assert_eq!(main_lines("[Event \"a\"]\n\n[Event \"b\"]\nd4"), ["", "d4"]);
    assert_eq!(games("e5 1-0")[0].ranks(), Ranks::new(&[1, 2]));
}

#[test]
fn a_mistyped_move_is_never_skipped() {
    for word in [
        "e55", "5e", "ee5", "e", "es", "e5e", "55", "swpa", "sawp", "pas", "е5", "q3", "out:4",
        "b2-b33", "[e5]",
    ] {
        for text in [
            format!("{word}\na1"),
            format!("a1\n{word}\n[Event \"b\"]"),
            format!("a1 {word} a3"),
        ] {
            assert!(games_of("yavalath", &text).is_err(), "{text:?}");
        }
    }
    assert!(games_of("yavalath", "Opening: e5\na1").is_err());
}

#[test]
fn errors_name_the_line_and_the_cause() {
    for (text, error) in [
        ("e5\r\n{two\r\nlines}\r\ne5", "line 4: e5 is taken"),
        ("Title\n\nc9", "line 3: c9 is not on this board"),
        ("e5 (a1 a1)", "line 1: a1 is taken"),
        (
            "e4 a1 e5 a3 e6\nd4",
            "line 2: d4 comes after the end of the game",
        ),
        (
            "[Variant \"yavalath:swap\"]\ne4 a1 e5 a3 e6\n\nd4",
            "line 4: d4 comes after the end",
        ),
        ("e5\n(a1\na2", "line 2: this variation's ( has no )"),
        ("e5 a1)", "line 1: this ) closes nothing"),
        ("(e5)", "line 1: a variation comes after the move"),
        ("e5 {oops\na1 {fine}", "line 1: this comment's { has no }"),
        ("e5 }", "line 1: this } closes nothing"),
        (
            "e5 White wins",
            "line 1: \"White\" is not a move; moves look like e5, and comments go in",
        ),
        (
            "b1-b3",
            "line 1: \"b1-b3\" is not a move; moves look like e5; for YALi, add the tag",
        ),
        ("\n[Variant \"chess\"]", "line 2: unknown game \"chess\""),
        ("[Variant \"yali]", "line 1: cannot read this tag"),
        (
            "[Date \"a\"]\n[date \"b\"]",
            "line 2: this game already has a date tag",
        ),
        (
            "[Position \"ww3/6/7/8/9/8/7/6/5\"]",
            "line 1: impossible position",
        ),
        (
            "[Ranks \"1 2\"]\ne4 a1 e5 a3 e6",
            "line 1: the stated ranks are 1 2, but the game ends 2 1",
        ),
        (
            "[Ranks \"1 2 3\"]",
            "line 1: the ranks 1 2 3 do not fit 2 players",
        ),
        ("[Ranks \"won\"]", "line 1: \"won\" are not ranks"),
        (
            "[Termination \"line\"]\ne4 a1",
            "line 1: the Termination tag says \"line\", but the moves stop",
        ),
        ("", "no game found"),
        ("Just a title\n", "no game found"),
    ] {
        let found = games_of("yavalath", text).unwrap_err();
        assert!(found.starts_with(error), "{text:?}: {found}");
    }
}

#[test]
fn each_limit_is_reached_and_then_refused() {
    let tags = |count| {
        (0..count)
            .map(|it| format!("[Tag{it} \"\"]"))
            .collect::<String>()
    };
    let cases: [(&dyn Fn(usize) -> String, usize); 6] = [
        (
            &|it| format!("e5{}{}", " (e5".repeat(it), ")".repeat(it)),
            limits::NESTING,
        ),
        (&|it| format!("e5{}", "(a1)".repeat(it - 1)), limits::MOVES),
        (
            &|it| format!("e5 {{{}}}", "x".repeat(it)),
            limits::COMMENT_BYTES,
        ),
        (
            &|it| format!("[Event \"{}\"]\n", "x".repeat(it - 10)),
            limits::TAG_BYTES,
        ),
        (&tags, limits::TAGS),
        (&|it| "e5 *\n".repeat(it), limits::GAMES),
    ];
    for (text, limit) in cases {
        let error = |size| record::read(&text(size), Variant::default()).find_map(Result::err);
        assert_eq!(error(limit), None);
        assert!(
            error(limit + 1)
                .unwrap()
                .cause()
                .contains(&format!("limit of {limit}"))
        );
    }
}

fn random_text(random: &mut fastrand::Rng) -> String {
    let symbols = [
        'a', 'é', ' ', '"', '\\', '{', '}', '[', ']', '(', ')', '”', '\'', '1',
    ];
    let text: String = (0..random.usize(..8))
        .map(|_| random.choice(symbols).unwrap())
        .collect();
    text.trim().to_owned()
}

fn random_line(mut position: Position, depth: usize, random: &mut fastrand::Rng) -> Line {
    let mut line = Line::default();
    line.comment = random_text(random);
    for _ in 0..random.usize(1..40 >> depth) {
        let Some(mv) = random.choice(position.legal_moves()) else {
            break;
        };
        let mut step = Step::new(mv);
        step.comment = random_text(random);
        step.mark = random.choice(["", "", "!", "?!"]).unwrap().to_owned();
        while depth < 3 && random.u8(..8) == 0 {
            step.variations
                .push(random_line(position, depth + 1, random));
        }
        line.steps.push(step);
        position.play_unchecked(mv);
    }
    line
}

#[test]
fn any_tree_with_any_text_survives_writing_and_reading() {
    let mut random = fastrand::Rng::with_seed(1);
    for variant in Variant::all() {
        let written: Vec<_> = (0..10)
            .map(|_| {
                let first = random.choice(variant.start().legal_moves()).unwrap();
                let start = if random.bool() {
                    variant.start()
                } else {
                    variant.start().after(first)
                };
                let game = Record::from_line(start, random_line(start, 0, &mut random)).unwrap();
                game.with_tag("Player1", random_text(&mut random))
            })
            .collect();
        let text: Vec<_> = written.iter().map(Record::to_string).collect();
        assert_eq!(games(&text.join("\n")), written);
    }
}

#[test]
fn a_name_cannot_add_tags_or_moves() {
    let game = Record::new(&History::new(Variant::default()))
        .with_tag("Player1", "x\"]\n[Ranks \"1 2\"]\ne5")
        .with_tag("Variant", "yali")
        .with_tag("A \"b\"] [C", "d");
    assert_eq!(games(&game.to_string()), [game]);
}

#[test]
fn no_damage_to_a_record_panics() {
    let mut random = fastrand::Rng::with_seed(2);
    let mut refused = 0;
    for _ in 0..5_000 {
        let mut bytes = RECORD.as_bytes().to_vec();
        for _ in 0..random.usize(1..4) {
            let at = random.usize(..bytes.len());
            bytes[at] = if random.bool() {
                random.u8(..)
            } else {
                bytes[random.usize(..bytes.len())]
            };
        }
        let read = record::decode(&bytes).map(|text| games_of("yavalath", &text));
        refused += usize::from(!matches!(read, Ok(Ok(_))));
    }
    assert!(
        refused > 2_500,
        "only {refused} damaged records were refused"
    );
}
