use super::*;
use crate::{Level, Opponent, choose_move};

fn game(variant: &str, moves: &str) -> History {
    let mut game = History::new(variant.parse().unwrap());
    for text in moves.split_whitespace() {
        game.play_text(text).unwrap();
    }
    game
}

/// The reason given for a game's last move against a better one, given what is proven of each.
fn reason(variant: &str, moves: &str, better: &str, proven: [Option<Value>; 2]) -> String {
    let (position, played) = game(variant, moves).steps().last().unwrap();
    let worth = |mv, proven| Worth {
        moves: vec![mv],
        chance: 0.5,
        proven,
    };
    let better = position.parse_move(better).unwrap();
    let (played, better) = (worth(played, proven[0]), worth(better, proven[1]));
    reason::explain(&position, &played, &better).to_string()
}

#[test]
fn reasons_are_drawn_from_the_position() {
    const OPEN: [Option<Value>; 2] = [None, None];
    const LOST: [Option<Value>; 2] = [Some(Value::Loss), None];
    const MISSED: [Option<Value>; 2] = [None, Some(Value::Win)];
    for (variant, moves, better, proven, expected) in [
        (
            "yavalath",
            "e3 d5 e4 f4",
            "a1",
            LOST,
            "allows a forcing trap: after e6 Black must block at e5, which makes three",
        ),
        (
            "yavalath",
            "e3 d5 e4 f4 a1",
            "e6",
            MISSED,
            "misses a forcing trap: after e6 Black must block at e5, which makes three",
        ),
        (
            "yavalath",
            "e2 a1 e3 a5 g3 i1 h2 i5",
            "e5",
            LOST,
            "allows a double threat: after e5 Black cannot block both e4 and f4",
        ),
        (
            "yavalath",
            "e3 a1 e4 a5 e6 i1",
            "e5",
            LOST,
            "does not block at e5, where White wins",
        ),
        (
            "yavalath",
            "e3 a1 e4 a5 e6 i1 i5",
            "e5",
            MISSED,
            "misses the win at e5",
        ),
        (
            "yavalath",
            "e5 a1 e4",
            "c3",
            OPEN,
            "costs White safe cells: a stone on e3 would now make three",
        ),
        (
            "yavalath",
            "e3 a1 e5 i1 e6",
            "c3",
            OPEN,
            "spends a threat for nothing: the block at e4",
        ),
        (
            "yavalath:swap",
            "e5 a1",
            "swap",
            OPEN,
            "misjudges what the first stone is worth",
        ),
        (
            "yavalath:3p",
            "e4 a1 i1 e5 a3 i3 e6",
            "c3",
            LOST,
            "makes three in a line, which loses",
        ),
        (
            "yavalath:five-not-four",
            "f4 a1 f5 a3 f6 a5 f7",
            "c3",
            LOST,
            "makes four in a line, which loses",
        ),
        (
            "yali",
            "b2-b3",
            "b1-b3",
            OPEN,
            "gains fewer rows than b1-b3 does: 1 against 2",
        ),
        (
            "yali",
            "b2-b3 c8-c6 a1-a3",
            "a2-a3",
            OPEN,
            "leaves the board tipped to North, where a2-a3 keeps the turn",
        ),
    ] {
        let found = reason(variant, moves, better, proven);
        assert!(found.starts_with(expected), "{moves}: {found}");
    }
}

#[test]
fn a_trap_is_blamed_on_the_move_that_allowed_it_and_not_on_the_block() {
    let review = Reviewer::new(game("yavalath", "e3 d5 e4 f4 e6 e5")).finish();
    assert_eq!(review.chances[4..], vec![vec![Some(1.0), Some(0.0)]; 3]);
    assert!(review.mistakes.iter().all(|it| it.ply <= 4), "{review:?}");
}

#[test]
fn throwing_a_won_game_away_is_the_turning_point() {
    let review = Reviewer::new(game("yavalath", "e3 d5 e4 f4 e5")).finish();
    let last = review.mistakes.last().unwrap();
    assert_eq!(
        (last.ply, last.severity, last.before, last.after),
        (5, Severity::Blunder, 1.0, 0.0)
    );
    assert_eq!(
        (last.better[0].to_string(), review.turning_point),
        ("e6".to_owned(), Some(5))
    );
}

#[test]
fn reviews_of_every_kind_of_game_hold_together() {
    let variants = [
        "yavalath:compact,swap",
        "yavalath:compact,3p,must-block",
        "yavalath",
        "yali:advanced,rows=6",
    ];
    for (variant, seed) in variants.into_iter().zip(1..) {
        let mut game = game(variant, "");
        while let Some(mv) = choose_move(
            &game,
            Opponent::Level(Level::ALL[0]),
            seed + game.moves().len() as u64,
        ) {
            game.play(mv).unwrap();
        }
        let mut reviewer = Reviewer {
            nodes: 1_000,
            ..Reviewer::new(game.clone())
        };
        for done in 0..=game.moves().len() {
            assert_eq!(reviewer.progress(), (done, game.moves().len() + 1));
            assert!(reviewer.step());
        }
        let review = reviewer.finish();
        assert_eq!(review.chances.len(), game.moves().len() + 1);
        assert!(!review.mistakes.is_empty(), "{variant}");
        for mistake in review.mistakes {
            let mut line = game.clone();
            line.truncate(mistake.ply - 1);
            assert_eq!(line.position().to_move(), Some(mistake.seat));
            assert_ne!(mistake.better[0], game.moves()[mistake.ply - 1]);
            mistake.better.iter().for_each(|&mv| line.play(mv).unwrap());
            let is_proven = mistake.before == 1.0 || mistake.after == 0.0;
            assert!(is_proven || !mistake.reason.contains("forc"), "{mistake:?}");
            assert!(!mistake.reason.contains('{'), "{mistake:?}");
        }
    }
}

#[test]
fn an_empty_game_and_a_resignation_have_no_mistakes() {
    assert_eq!(Reviewer::new(game("yali", "")).finish().chances.len(), 1);
    let review = Reviewer::new(game("yavalath:3p", "out:1 out:3")).finish();
    assert_eq!(review.mistakes, []);
    assert_eq!(review.chances[2], [Some(0.0), Some(1.0), Some(0.5)]);
}

#[test]
fn no_reason_speaks_to_the_reader() {
    for kind in Kind::ALL {
        assert!(!kind.phrase().contains("you"), "{kind}");
    }
}

#[test]
fn the_winner_of_a_resigned_game_never_has_the_turning_point() {
    // White misses a win in one and allows another, but Black resigns.
    let game = game("yavalath", "e3 a1 e4 a2 e6 a4 i1");
    let blamed = |ranks| {
        let reviewer = Reviewer {
            nodes: 1_000,
            ..Reviewer::new(game.clone())
        };
        let review = reviewer.with_ranks(ranks).finish();
        let turning = review
            .mistakes
            .iter()
            .find(|it| Some(it.ply) == review.turning_point);
        turning.map(|it| it.seat)
    };
    assert_eq!(blamed(None), Some(Seat::FIRST));
    assert_ne!(blamed(Ranks::new(&[1, 2])), Some(Seat::FIRST));
}

#[test]
fn accuracy_counts_the_moves_that_had_a_chance_to_give_away() {
    let accuracy = |moves| {
        let reviewer = Reviewer {
            nodes: 1_000,
            ..Reviewer::new(game("yavalath", moves))
        };
        reviewer.finish().accuracy
    };
    assert_eq!(accuracy("e5 d4 e6"), [Some(100.0), None]);
    assert_eq!(accuracy("e5 d4 e6 d5 e7"), [Some(200.0 / 3.0), None]);
}

#[test]
fn going_out_first_among_three_is_a_blunder() {
    let game = game("yavalath:compact,3p", "d4 a1 g1 d3 a3 g3 d5 b2");
    let review = Reviewer {
        nodes: 1_000,
        ..Reviewer::new(game)
    }
    .finish();
    let mistake = review.mistakes.iter().find(|it| it.ply == 7).unwrap();
    assert_eq!(
        (mistake.after, &*mistake.reason),
        (0.0, "makes three in a line, which loses")
    );
    assert_eq!(review.chances[8][0], Some(0.0));
}
