//! YALi: steps, jumps, the tilt, edge moves and the advanced rules.

use yavali_rules::yali::{self, Move};
use yavali_rules::{Game, History, Position, Seat};

use crate::games::lesson::{Demonstration, ExerciseState, Goal, Step, at_once};
use crate::words::Text;

pub(super) const STEPS: &[Step] = &[
    Step {
        title: Text("lesson-yali-race-title"),
        variant: "yali",
        position: "",
        text: Text("lesson-yali-race-text"),
        task: Text("lesson-yali-race-task"),
        goal: Goal::Show(Demonstration {
            judge: |game| at_once(last_move(game).1.is_forward()),
            example: "b2-b3",
        }),
        retry: Text("lesson-yali-race-retry"),
        done: Text("lesson-yali-race-done"),
    },
    Step {
        title: Text("lesson-yali-jumps-title"),
        variant: "yali",
        position: "",
        text: Text("lesson-yali-jumps-text"),
        task: Text("lesson-yali-jumps-task"),
        goal: Goal::Show(Demonstration {
            judge: |game| at_once(is_jump(game, 1)),
            example: "b1-b3",
        }),
        retry: Text("lesson-yali-jumps-retry"),
        done: Text("lesson-yali-jumps-done"),
    },
    Step {
        title: Text("lesson-yali-chains-title"),
        variant: "yali",
        position: "1nnnns/1nn2s/3n1s/5s/n1n3/n5/nssss1/nssss1 s",
        text: Text("lesson-yali-chains-text"),
        task: Text("lesson-yali-chains-task"),
        goal: Goal::Show(Demonstration {
            judge: |game| at_once(is_jump(game, 3)),
            example: "b1-d7",
        }),
        retry: Text("lesson-yali-chains-retry"),
        done: Text("lesson-yali-chains-done"),
    },
    Step {
        title: Text("lesson-yali-tilt-title"),
        variant: "yali",
        position: "1nn1ns/1nnnns/3n1s/5s/n5/n5/nssss1/nssss1 s",
        text: Text("lesson-yali-tilt-text"),
        task: Text("lesson-yali-tilt-task"),
        goal: Goal::Show(Demonstration {
            judge: three_in_a_row,
            example: "a2-a3 b2-b3 c1-c3",
        }),
        retry: Text("lesson-yali-tilt-retry"),
        done: Text("lesson-yali-tilt-done"),
    },
    Step {
        title: Text("lesson-yali-edge-moves-title"),
        variant: "yali",
        position: "2nnns/1snnns/5s/5s/n2n2/n3n1/n1sss1/nssss1 s",
        text: Text("lesson-yali-edge-moves-text"),
        task: Text("lesson-yali-edge-moves-task"),
        goal: Goal::Show(Demonstration {
            judge: earns_and_takes,
            example: "a7-a8 e6-e4",
        }),
        retry: Text("lesson-yali-edge-moves-retry"),
        done: Text("lesson-yali-edge-moves-done"),
    },
    Step {
        title: Text("lesson-yali-sideways-title"),
        variant: "yali",
        position: "1sssss/1sss1s/1s4/5s/n4s/n2n2/nnnn2/nnnnn1 s",
        text: Text("lesson-yali-sideways-text"),
        task: Text("lesson-yali-sideways-task"),
        goal: Goal::Win,
        retry: Text("lesson-yali-sideways-retry"),
        done: Text("lesson-yali-sideways-done"),
    },
    Step {
        title: Text("lesson-yali-advanced-rules-title"),
        variant: "yali:advanced",
        position: "1nnnns/1nn1ns/5s/6/2n3/n1s3/ns1ss1/nssss1 s",
        text: Text("lesson-yali-advanced-rules-text"),
        task: Text("lesson-yali-advanced-rules-task"),
        goal: Goal::Show(Demonstration {
            judge: earns_and_takes,
            example: "b3-b5 e7-e5",
        }),
        retry: Text("lesson-yali-advanced-rules-retry"),
        done: Text("lesson-yali-advanced-rules-done"),
    },
    Step {
        title: Text("lesson-yali-first-win-title"),
        variant: "yali",
        position: "1ss1ss/1sss1s/4s1/3s1s/n1n2s/n1n3/n1nn2/nnnnn1 s",
        text: Text("lesson-yali-first-win-text"),
        task: Text("lesson-yali-first-win-task"),
        goal: Goal::Win,
        retry: Text("lesson-yali-first-win-retry"),
        done: Text("lesson-yali-first-win-done"),
    },
];

/// The last move, with the position in which it was made.
fn last_move(game: &History) -> (yali::Position, Move) {
    match game.steps().last() {
        Some((Position::Yali(before), yavali_rules::Move::Yali(mv))) => (before, mv),
        _ => unreachable!("a YALi move is being judged"),
    }
}

fn is_jump(game: &History, jumps: usize) -> bool {
    let (before, Move::Marble(from, to)) = last_move(game) else {
        return false;
    };
    from.row().abs_diff(to.row()) > 1 && before.route(from, to).len() > jumps
}

fn three_in_a_row(game: &History) -> ExerciseState {
    let forward = game
        .moves()
        .iter()
        .filter(|it| matches!(it, yavali_rules::Move::Yali(mv) if mv.is_forward()));
    match forward.count() {
        3 => ExerciseState::Solved,
        _ if game.position().to_move() == Some(Seat::FIRST) => ExerciseState::Going,
        _ => ExerciseState::Failed,
    }
}

fn earns_and_takes(game: &History) -> ExerciseState {
    match last_move(game) {
        (before, mv) if before.edge_move_due() => at_once(mv != Move::Skip),
        (before, mv) if before.after(mv).edge_move_due() => ExerciseState::Going,
        _ => ExerciseState::Failed,
    }
}
