use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use fastrand::Rng;
use yavali_engine::solver::Solver;
use yavali_engine::{Limits, Value};
use yavali_rules::{Game, History};

use crate::audit::{holds, random_positions, stage};
use crate::field::Field;
use crate::tablebase::Tablebase;

#[test]
fn forward_moves_are_those_of_the_rules() {
    for position in random_positions(300, &mut Rng::with_seed(1)) {
        let mover = position.to_move().unwrap();
        let forward = (position.legal_moves().into_iter()).filter(|mv| mv.is_forward());
        let expected: HashSet<_> = forward
            .map(|mv| Field::of(&position.after(mv), mover).rows())
            .collect();
        let mut found = HashSet::new();
        Field::of(&position, mover).each_forward_move(|_, _, after| {
            found.insert(after.rows());
        });
        assert_eq!(found, expected, "{position}");
    }
}

#[test]
fn the_last_stages_agree_with_the_rules_and_with_the_solver() {
    let positions = random_positions(200, &mut Rng::with_seed(2));
    let (mut tablebase, mut seen) = (Tablebase::new(), HashSet::new());
    while let Some(latest @ 54..) = tablebase.step_back() {
        for position in positions.iter().filter(|it| stage(it) == latest) {
            assert!(holds(&tablebase, position), "{position}");
            let (game, never) = (
                History::from_position((*position).into()),
                AtomicBool::new(false),
            );
            let solution = Solver::default().solve(&game, Limits::default(), &never, |_| {});
            let value = tablebase.value(position, position.to_move().unwrap());
            let expected = [Value::Loss, Value::Draw, Value::Win][(value + 1) as usize];
            assert_eq!(solution.unwrap().value, Some(expected), "{position}");
            seen.insert(value);
        }
    }
    assert!(seen.len() >= 2, "{seen:?}");
}
