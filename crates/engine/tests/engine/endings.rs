//! The search and the solver agree with plain minimax on small endings.

use std::collections::HashMap;

use fastrand::Rng;
use yavali_engine::solver::Solver;
use yavali_engine::{Engine, Level, Limits, Opponent, Settings, Value, choose_move};
use yavali_rules::proof::Proof;
use yavali_rules::{Game, History, Position, Seat, Variant};

use crate::{NEVER, long_game};

/// Every position's value for seat 1 (2, 1 or 0), unless there are too many.
fn minimax(position: Position, known: &mut HashMap<Position, u8>) -> Option<u8> {
    if let Some(&value) = known.get(&position) {
        return Some(value);
    }
    let value = match position.ranks() {
        Some(ranks) => (2.0 * ranks.share(Seat::FIRST)) as u8,
        None if known.len() > 600 => return None,
        None => {
            let values = position
                .legal_moves()
                .into_iter()
                .map(|mv| minimax(position.after(mv), known));
            let values = values.collect::<Option<Vec<_>>>()?.into_iter();
            if position.to_move() == Some(Seat::FIRST) {
                values.max()?
            } else {
                values.min()?
            }
        }
    };
    known.insert(position, value);
    Some(value)
}

fn good_game(variant: Variant, rng: &mut Rng) -> History {
    let mut game = History::new(variant);
    while let Some(mv) = choose_move(&game, Opponent::Level(Level::ALL[3]), rng.u64(..)) {
        game.play(mv).unwrap();
    }
    game
}

/// Seeded late positions, each with the value for its mover of any position that follows.
fn each_ending(count: usize, mut check: impl FnMut(&History, &dyn Fn(Position) -> Value)) {
    let rng = &mut Rng::with_seed(5);
    for variant in Variant::all().filter(|variant| variant.seats() == 2) {
        let mut checked = 0;
        while checked < count {
            // Random games almost never end in a draw, and good ones often do.
            let mut game = if rng.u8(..8) > 0 {
                long_game(variant, rng)
            } else {
                good_game(variant, rng)
            };
            let mut known = HashMap::new();
            for ply in (0..game.moves().len()).rev().take(count - checked) {
                game.truncate(ply);
                if minimax(*game.position(), &mut known).is_none() {
                    break;
                }
                let mover = game.position().to_move().unwrap();
                check(&game, &|position| {
                    let value = if mover == Seat::FIRST {
                        known[&position]
                    } else {
                        2 - known[&position]
                    };
                    [Value::Loss, Value::Draw, Value::Win][usize::from(value)]
                });
                checked += 1;
            }
        }
    }
}

#[test]
fn the_search_proves_the_value_of_every_move() {
    let mut count = 0;
    each_ending(60, |game, value_of| {
        count += 1;
        let mut engine = Engine::new(Settings::default().with_threads(1 + count % 2));
        let analysis = engine.analyse(game.position(), Limits::nodes(1_000_000), &NEVER, |_| {});
        assert_eq!(analysis.lines.len(), game.position().legal_moves().len());
        for line in &analysis.lines {
            let expected = value_of(game.position().after(line.moves[0]));
            assert_eq!(
                line.proven.map(|it| it.value),
                Some(expected),
                "{} in {}",
                line.moves[0],
                game.position()
            );
        }
        assert_eq!(
            analysis.lines[0].proven.unwrap().value,
            value_of(*game.position())
        );
    });
}

#[test]
fn the_solver_finds_the_value_and_a_proof_that_holds() {
    let mut values = HashMap::new();
    each_ending(120, |game, value_of| {
        let threads = 1 + game.moves().len() % 2;
        let solver = Solver::new(Settings::default().with_threads(threads)).with_proof();
        let solution = solver
            .solve(game, Limits::default(), &NEVER, |_| {})
            .unwrap();
        let (position, expected) = (game.position(), value_of(*game.position()));
        assert_eq!(solution.value, Some(expected), "{position}");
        assert_eq!(
            value_of(position.after(solution.best.unwrap())),
            expected,
            "{position}"
        );
        let proof = Proof::from_bytes(&solution.proof.unwrap().to_bytes()).unwrap();
        assert_eq!(
            proof.verify().map(|_| proof.claim.value()),
            Ok(&*expected.to_string()),
            "{position}"
        );
        *values.entry(expected).or_insert(0) += 1;
    });
    assert!(
        values.len() == 3 && values.values().all(|&count| count >= 5),
        "{values:?}"
    );
}

#[test]
fn a_lost_search_plays_a_defence_as_long_as_any() {
    let mut lost = 0;
    each_ending(60, |game, value_of| {
        if value_of(*game.position()) == Value::Loss {
            let (mut engine, limits) = (Engine::default(), Limits::nodes(1_000_000));
            let lines = engine
                .analyse(game.position(), limits, &NEVER, |_| {})
                .lines;
            let played = engine.think(game, limits, &NEVER, |_| {}).best().unwrap();
            let line = lines.iter().find(|it| it.moves[0] == played).unwrap();
            assert_eq!(
                line.proven,
                lines[0].proven,
                "{played} in {}",
                game.position()
            );
            lost += 1;
        }
    });
    assert!(lost > 10, "{lost}");
}
