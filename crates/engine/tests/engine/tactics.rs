//! Moves, the right answer, and a node budget.

use yavali_engine::{Engine, Limits, Settings, Value};
use yavali_rules::{Game, History, Position, Variant};

use crate::{NEVER, analyse, game};

#[test]
fn wins_are_found_within_their_budget() {
    for (theme, variant, moves, answer, length, nodes) in [
        ("win in one", "yavalath", "e3 a1 e4 a3 e6 i1", "e5", 1, 1),
        (
            "a block that makes three",
            "yavalath",
            "e3 d5 e4 f4",
            "e6",
            2,
            1,
        ),
        (
            "double threat",
            "yavalath",
            "e3 a1 e4 a3 b3 i1 c4 i3",
            "e6",
            2,
            1,
        ),
        (
            "five-not-four",
            "yavalath:five-not-four",
            "f3 a1 f4 a3 f5 k1 f7 k3",
            "f6",
            1,
            1,
        ),
        (
            "among three",
            "yavalath:3p",
            "e3 a1 i1 e4 a3 i3 e6 a5 i5",
            "e5",
            1,
            1,
        ),
    ] {
        let line = &analyse(&game(variant, moves), nodes).lines[0];
        assert!(line.moves[0].to_string() == answer, "{theme}: {line:?}");
        assert_eq!(
            line.proven.map(|it| (it.value, it.moves)),
            Some((Value::Win, length)),
            "{theme}"
        );
    }
}

#[test]
fn good_moves_are_found_within_their_budget() {
    for (theme, variant, moves, answer, nodes) in [
        ("the only block", "yavalath", "e3 a1 e4 a3 e6", "e5", 1),
        ("the centre wins", "yavalath", "", "e5", 3000),
        ("take over the centre", "yavalath:swap", "e5", "swap", 300),
    ] {
        let game = game(variant, moves);
        let best = Engine::default()
            .think(&game, Limits::nodes(nodes), &NEVER, |_| {})
            .best()
            .unwrap();
        assert_eq!(best.to_string(), answer, "{theme}");
    }
    let corner = analyse(&game("yavalath:swap", "a1"), 20_000);
    assert_ne!(corner.best().unwrap().to_string(), "swap");
}

#[test]
fn a_proven_line_is_legal_and_as_long_as_it_says() {
    let mut game = game("yavalath", "e5 a1");
    let line = Engine::default()
        .think(&game, Limits::nodes(100_000), &NEVER, |_| {})
        .lines
        .remove(0);
    line.moves.iter().for_each(|&mv| game.play(mv).unwrap());
    assert_eq!(game.position().ranks().unwrap().as_slice(), [1, 2]);
    assert!((2..=line.proven.unwrap().moves as usize).contains(&line.moves.len().div_ceil(2)));
}

#[test]
fn the_portable_path_searches_exactly_as_the_fastest_does() {
    let rng = &mut fastrand::Rng::with_seed(2);
    let mut portable = Settings::default();
    portable.portable = true;
    for variant in Variant::all() {
        let mut game = crate::long_game(variant, rng);
        for part in [2, 4] {
            game.truncate(game.moves().len() / part);
            let slow =
                Engine::new(portable).analyse(game.position(), Limits::nodes(400), &NEVER, |_| {});
            assert_eq!(slow, analyse(&game, 400), "{}", game.position());
        }
    }
}

#[test]
fn a_sideways_move_that_can_be_taken_back_is_no_loss() {
    let variant = "yali:rows=6".parse().unwrap();
    let position =
        Position::parse(variant, "nsssss/1s1sss/n1s3/2n3/n1nnns/nnnnns s sideways=1").unwrap();
    let lines = analyse(&History::from_position(position), 100_000).lines;
    let line = lines
        .iter()
        .find(|line| line.moves[0].to_string() == "d5-b5")
        .unwrap();
    assert_eq!(line.proven.map(|it| it.value), Some(Value::Win));
}

#[test]
fn a_search_goes_on_in_the_least_memory() {
    let game = History::new("yali:advanced".parse().unwrap());
    let mut engine = Engine::new(Settings::default().with_hash(1).with_threads(2));
    let analysis = engine.analyse(game.position(), Limits::nodes(40_000), &NEVER, |_| {});
    assert!(analysis.nodes >= 40_000);
    assert_eq!(game.position().check(analysis.best().unwrap()), Ok(()));
}

#[test]
fn a_full_graph_keeps_what_the_game_has_come_to() {
    let mut engine = Engine::new(Settings::default().with_hash(1));
    let mut game = game("yali", "");
    for _ in 0..4 {
        let first = engine.think(&game, Limits::nodes(10_000), &NEVER, |_| {});
        let again = engine.think(&game, Limits::nodes(1), &NEVER, |_| {});
        assert!(again.lines[0].visits > 500, "{again:?}");
        game.play(first.best().unwrap()).unwrap();
    }
}
