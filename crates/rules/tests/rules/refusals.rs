//! Bad variants, moves and positions are refused with their cause.

use yavali_rules::{Position, Ranks, Variant};

use crate::game;

#[track_caller]
fn assert_says(error: impl ToString, cause: &str) {
    assert!(
        error.to_string().contains(cause),
        "{:?} lacks {cause:?}",
        error.to_string()
    );
}

#[test]
fn variants_are_read_loosely_and_printed_one_way() {
    for (text, name) in [
        (
            " YAVALATH : Must-Block, 3P ,compact,",
            "yavalath:compact,3p,must-block",
        ),
        ("yavalath:standard", "yavalath"),
        ("yali:rows=8", "yali"),
        ("YALi:rows = 12,advanced", "yali:advanced,rows=12"),
    ] {
        assert_eq!(text.parse::<Variant>().unwrap().to_string(), name);
    }
    for (text, cause) in [
        ("chess", "unknown game \"chess\""),
        ("yavalath:3p,swap", "two players only"),
        ("yavalath:must-block", "three players only"),
        ("yavalath:compact,standard", "one board"),
        ("yavalath:advanced", "unknown option \"advanced\""),
        ("yali:rows=7", "even number from 6 to 16"),
        ("yali:rows=99999999999999999999", "even number from 6 to 16"),
        ("yali:rows=6,rows=8", "one number of rows"),
    ] {
        assert_says(text.parse::<Variant>().unwrap_err(), cause);
    }
}

#[test]
fn moves_are_refused_with_their_cause() {
    let shuffle = "b2-b3 b7-b6 b6-b5 a2-b2 b2-a2 a2-b2 b2-a2 a2-b2 b2-a2 a2-b2 b2-a2";
    for (variant, moves, mv, cause) in [
        ("yavalath", "e5", "E5", "e5 is taken"),
        ("yavalath", "", "c9", "c9 is not on this board"),
        ("yavalath", "", "e", "\"e\" is not a move"),
        ("yavalath", "e5", "swap", "the pie rule is off"),
        ("yavalath:swap", "e5 swap", "swap", "second move"),
        ("yavalath", "e4 a1 e5 a3 e6", "a5", "a5 comes after the end"),
        ("yavalath", "e5", "out:1", "only three-player"),
        ("yavalath:3p", "e5 out:1", "out:1", "already out"),
        (
            "yavalath:3p,must-block",
            "e3 a1 i1 e4 a3 i3 e6 a5",
            "i5",
            "play e5",
        ),
        ("yali", "", "b2-b9", "b9 is not on this board"),
        ("yali", "", "b3-b4", "no marble on b3"),
        ("yali", "", "b7-b6", "it is South's move"),
        ("yali", "", "b1-b2", "b2 is taken"),
        ("yali", "", "b2-b5", "no step or chain"),
        ("yali", "", "e5-e4", "no edge move has been earned"),
        ("yali", "", "pass", "may not pass"),
        ("yali", "", "skip", "no edge move to skip"),
        ("yali", "b2-b3 b7-b6 b6-b5", "b3-b2", "never move backward"),
        ("yali", shuffle, "a2-b2", "eight sideways moves"),
    ] {
        assert_says(game(variant, moves).play_text(mv).unwrap_err(), cause);
    }
}

#[test]
fn any_dash_or_none_joins_a_yali_move() {
    for text in ["b2b3", "B2–B3", "b2—b3", " b2 - b3 ", "b2−b3"] {
        assert_eq!(
            game("yali", "").play_text(text).unwrap().to_string(),
            "b2-b3"
        );
    }
}

#[test]
fn impossible_positions_are_explained() {
    for (variant, text, cause) in [
        ("yavalath", "5/6/7", "9 rows, not 3"),
        (
            "yavalath",
            "5/6/7/8/99999999999999999999999/8/7/6/5",
            "row 5 from the top has more",
        ),
        ("yavalath", "r4/6/7/8/9/8/7/6/5", "'r'"),
        (
            "yavalath",
            "ww3/6/7/8/9/8/7/6/5",
            "White has 2 and Black has 0",
        ),
        ("yavalath", "w4/6/7/8/9/8/7/6/5 w", "it is Black's move"),
        (
            "yavalath",
            "w4/6/7/8/9/8/7/6/5 swapped",
            "needs the pie rule",
        ),
        (
            "yavalath",
            "www2/6/7/8/9/8/7/6/bbb2",
            "over before Black made a line",
        ),
        (
            "yavalath",
            "www2/6/7/8/9/8/7/6/b1b1b",
            "placed after White's line",
        ),
        (
            "yavalath",
            "www2/6/b1b1b2/8/9/8/b1b4/6/www2",
            "would have lost before",
        ),
        (
            "yavalath:3p",
            "5/6/7/8/9/8/7/6/5 out=wbr",
            "one always stays in",
        ),
        (
            "yali",
            "1nnnns/1nnnns/5s/5s/n5/n5/nsss2/nssss1",
            "South needs 8 field marbles",
        ),
        (
            "yali",
            "1nnnns/1nnnns/5s/5s/s5/n5/nssss1/nssss1",
            "w4 is on North's track",
        ),
        (
            "yali",
            "1nnnns/1nnnns/5s/5s/n5/ns4/n1sss1/nssss1 s",
            "it is North's move",
        ),
        (
            "yali",
            "1nnnns/1nnnns/5s/5s/n5/n5/nssss1/nssss1 -",
            "not over",
        ),
        (
            "yali:advanced",
            "1nnnns/1nnnns/5s/5s/n5/n5/nssss1/nssss1",
            "needs 3 edge marbles",
        ),
    ] {
        assert_says(
            Position::parse(variant.parse().unwrap(), text).unwrap_err(),
            cause,
        );
    }
}

#[test]
fn a_handicap_gives_the_move_to_whoever_is_named() {
    let parse = |variant: &str, text: &str| Position::parse(variant.parse().unwrap(), text);
    let centre = |words| format!("5/6/7/8/4w4/8/7/6/5 {words}");
    let mut game =
        yavali_rules::History::from_position(parse("yavalath", &centre("w handicap")).unwrap());
    for text in ["e4", "a1", "e6"] {
        game.play_text(text).unwrap();
        let written = game.position().to_string();
        assert!(written.ends_with(" handicap"), "{written}");
        assert_eq!(parse("yavalath", &written).unwrap(), *game.position());
    }
    assert_eq!(
        parse("yavalath", &centre("b handicap"))
            .unwrap()
            .to_string(),
        centre("b")
    );
    assert_says(
        parse("yavalath", &centre("- handicap")).unwrap_err(),
        "not over",
    );
    assert_says(
        parse("yavalath:swap", &centre("w handicap")).unwrap_err(),
        "Black's move",
    );
}

#[test]
fn only_possible_ranks_exist() {
    for places in [
        &[1, 3][..],
        &[2, 2],
        &[1],
        &[1, 1, 2],
        &[1, 2, 3, 4],
        &[0, 1],
    ] {
        assert_eq!(Ranks::new(places), None);
    }
    assert_eq!(Ranks::new(&[2, 1, 2]).unwrap().points(), Some([0, 2, 0]));
}

#[test]
fn a_proof_lists_each_reply_once() {
    let read = |names: &str, replies: &[u8]| {
        let header = "yavali proof 1\nvariant yavalath\nposition 5/6/7/8/9/8/7/6/5\nmoves \n";
        let text = format!("{header}claim loss 1\nnames {names}\nnodes 2\n\0\x0a\0");
        let proof = yavali_rules::proof::Proof::from_bytes(&[text.as_bytes(), replies].concat());
        proof.err().map(|error| error.to_string())
    };
    assert_eq!(read("a1 a2", &[0, 0, 1, 0]), None);
    for (names, replies) in [("a1 a2", [1, 0, 1, 0]), ("a1 A1", [0, 0, 1, 0])] {
        assert_eq!(
            read(names, &replies).unwrap(),
            "node 1: it lists a reply twice"
        );
    }
}
