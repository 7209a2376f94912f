//! Yavalath: the rules, then the four tactics.

use yavali_rules::yavalath::{self, AXES};
use yavali_rules::{Game, History, Position, Seat};

use crate::games::lesson::{Demonstration, ExerciseState, Goal, Step, at_once};
use crate::words::Text;

pub(super) const STEPS: &[Step] = &[
    Step {
        title: Text("lesson-yavalath-four-wins-title"),
        variant: "yavalath",
        position: "5/1b4/4b2/8/2ww1w3/8/2b4/6/5",
        text: Text("lesson-yavalath-four-wins-text"),
        task: Text("lesson-yavalath-four-wins-task"),
        goal: Goal::Show(Demonstration {
            judge: |game| at_once(winner(game) == Some(Seat::FIRST)),
            example: "e5",
        }),
        retry: Text("lesson-yavalath-four-wins-retry"),
        done: Text("lesson-yavalath-four-wins-done"),
    },
    Step {
        title: Text("lesson-yavalath-three-loses-title"),
        variant: "yavalath",
        position: "5/1b4/7/8/3ww4/8/4b2/6/5",
        text: Text("lesson-yavalath-three-loses-text"),
        task: Text("lesson-yavalath-three-loses-task"),
        goal: Goal::Show(Demonstration {
            judge: |game| at_once(winner(game) == Some(Seat::SECOND)),
            example: "e6",
        }),
        retry: Text("lesson-yavalath-three-loses-retry"),
        done: Text("lesson-yavalath-three-loses-done"),
    },
    Step {
        title: Text("lesson-yavalath-block-title"),
        variant: "yavalath",
        position: "5/6/1bb1b2/8/4w4/1w6/4w2/6/5",
        text: Text("lesson-yavalath-block-text"),
        task: Text("lesson-yavalath-block-task"),
        goal: Goal::Show(Demonstration {
            judge: |game| at_once(is_going(game) && end(game).winning_cells(Seat::SECOND) == 0),
            example: "c4",
        }),
        retry: Text("lesson-yavalath-block-retry"),
        done: Text("lesson-yavalath-block-done"),
    },
    Step {
        title: Text("lesson-yavalath-gap-title"),
        variant: "yavalath",
        position: "5/1b4/7/8/4w4/8/7/6/5",
        text: Text("lesson-yavalath-gap-text"),
        task: Text("lesson-yavalath-gap-task"),
        goal: Goal::Show(Demonstration {
            judge: has_gap,
            example: "e7",
        }),
        retry: Text("lesson-yavalath-gap-retry"),
        done: Text("lesson-yavalath-gap-done"),
    },
    Step {
        title: Text("lesson-yavalath-forcing-trap-title"),
        variant: "yavalath",
        position: "5/6/7/3b4/3w1w3/4b3/7/6/5",
        text: Text("lesson-yavalath-forcing-trap-text"),
        task: Text("lesson-yavalath-forcing-trap-task"),
        goal: Goal::Win,
        retry: Text("lesson-yavalath-forcing-trap-retry"),
        done: Text("lesson-yavalath-forcing-trap-done"),
    },
    Step {
        title: Text("lesson-yavalath-double-threat-title"),
        variant: "yavalath",
        position: "b3b/6/7/8/1ww6/8/2w4/1w4/b3b",
        text: Text("lesson-yavalath-double-threat-text"),
        task: Text("lesson-yavalath-double-threat-task"),
        goal: Goal::Win,
        retry: Text("lesson-yavalath-double-threat-retry"),
        done: Text("lesson-yavalath-double-threat-done"),
    },
    Step {
        title: Text("lesson-yavalath-triangle-title"),
        variant: "yavalath",
        position: "5/6/2bb3/3b4/9/3w4/3w3/6/w4",
        text: Text("lesson-yavalath-triangle-text"),
        task: Text("lesson-yavalath-triangle-task"),
        goal: Goal::Win,
        retry: Text("lesson-yavalath-triangle-retry"),
        done: Text("lesson-yavalath-triangle-done"),
    },
    Step {
        title: Text("lesson-yavalath-no-safe-cell-title"),
        variant: "yavalath:compact",
        position: "w2w/bwb1b/wbb1ww/bb1wwbb/w1wb1b/wbbww/bwwb",
        text: Text("lesson-yavalath-no-safe-cell-text"),
        task: Text("lesson-yavalath-no-safe-cell-task"),
        goal: Goal::Win,
        retry: Text("lesson-yavalath-no-safe-cell-retry"),
        done: Text("lesson-yavalath-no-safe-cell-done"),
    },
    Step {
        title: Text("lesson-yavalath-first-win-title"),
        variant: "yavalath",
        position: "5/6/3w3/3b1b2/9/3w2w1/3b3/6/5",
        text: Text("lesson-yavalath-first-win-text"),
        task: Text("lesson-yavalath-first-win-task"),
        goal: Goal::Win,
        retry: Text("lesson-yavalath-first-win-retry"),
        done: Text("lesson-yavalath-first-win-done"),
    },
];

fn end(game: &History) -> &yavalath::Position {
    match game.position() {
        Position::Yavalath(position) => position,
        Position::Yali(_) => unreachable!("a Yavalath move is being judged"),
    }
}

fn is_going(game: &History) -> bool {
    game.position().to_move().is_some()
}

fn winner(game: &History) -> Option<Seat> {
    game.position().ranks()?.winner()
}

fn has_gap(game: &History) -> ExerciseState {
    let (stones, empty) = (end(game).stones(Seat::FIRST), end(game).empty());
    at_once(
        AXES.iter()
            .any(|step| stones << step & stones >> step & empty != 0),
    )
}
