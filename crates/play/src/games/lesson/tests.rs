use yavali_engine::puzzle::Progress;
use yavali_rules::Seat;

use super::*;

fn all_steps() -> impl Iterator<Item = &'static Step> {
    crate::games::ALL.into_iter().flat_map(|game| game.lesson)
}

#[test]
fn the_learner_is_always_the_first_seat() {
    for step in all_steps() {
        assert_eq!(
            step.setup().position().to_move(),
            Some(Seat::FIRST),
            "{}",
            step.title
        );
    }
}

#[test]
fn every_example_solves_its_step() {
    for step in all_steps() {
        let Goal::Show(Demonstration { judge, example }) = step.goal else {
            continue;
        };
        let (mut game, mut verdict) = (step.setup(), ExerciseState::Going);
        for text in example.split(' ') {
            assert_eq!(verdict, ExerciseState::Going, "{}: {text}", step.title);
            game.play_text(text).unwrap();
            verdict = judge(&game);
        }
        assert_eq!(verdict, ExerciseState::Solved, "{}", step.title);
    }
}

#[test]
fn every_win_is_proven_and_its_hints_lead_there() {
    for step in all_steps().filter(|it| matches!(it.goal, Goal::Win)) {
        let (task, mut moves) = (step.to_win(), Vec::new());
        while let Some(hint) = task.attempt(&moves).unwrap().hint {
            moves.push(hint);
        }
        assert_eq!(
            task.attempt(&moves).unwrap().progress,
            Progress::Solved,
            "{}",
            step.title
        );
    }
}

fn assess(step: &Step, moves: &[Move]) -> (ExerciseState, Option<Move>, Position) {
    let Goal::Show(goal) = step.goal else {
        let attempt = step.to_win().attempt(moves).unwrap();
        let verdict = match attempt.progress {
            Progress::Going => ExerciseState::Going,
            progress => at_once(progress == Progress::Solved),
        };
        return (verdict, attempt.hint, *attempt.history.position());
    };
    let mut game = step.setup();
    moves.iter().for_each(|&mv| game.play(mv).unwrap());
    let (verdict, hint) = goal.assess(&game);
    (verdict, hint, *game.position())
}

/// Tries every legal move, `depth` moves deep. A refused move is taken back; after any other, the
/// hints must lead to the end.
fn explore(step: &Step, moves: &[Move], depth: usize) {
    let (mut verdict, mut hint, position) = assess(step, moves);
    if verdict != ExerciseState::Going {
        return;
    }
    let mut earlier = all_steps().take_while(|it| !std::ptr::eq(*it, step));
    let knows_passing = earlier.any(|it| it.text.to_string().contains("may also pass"));
    let mut line = moves.to_vec();
    while let Some(mv) = hint {
        line.push(mv);
        assert!(
            line.len() < 30 && (knows_passing || mv.to_string() != "pass"),
            "{}: {line:?}",
            step.title
        );
        (verdict, hint, _) = assess(step, &line);
    }
    assert_eq!(verdict, ExerciseState::Solved, "{}: {line:?}", step.title);
    for mv in position.legal_moves().into_iter().filter(|_| depth > 0) {
        explore(step, &[moves, &[mv]].concat(), depth - 1);
    }
}

#[test]
fn from_every_legal_move_there_is_a_way_on() {
    for step in all_steps() {
        assert_eq!(assess(step, &[]).0, ExerciseState::Going, "{}", step.title);
        explore(
            step,
            &[],
            if matches!(step.goal, Goal::Win) { 2 } else { 3 },
        );
    }
}

#[test]
fn a_jump_that_spends_the_whole_tilt_is_refused_at_once() {
    let step = all_steps()
        .find(|it| it.title.to_string() == "The tilt")
        .unwrap();
    let jump = step.setup().position().parse_move("c1-c3").unwrap();
    assert_eq!(assess(step, &[jump]).0, ExerciseState::Failed);
}
