//! YALi: steps, jumps, the tilt, edge moves and the advanced rules.

use yavali_rules::yali::{self, Move};
use yavali_rules::{Game, History, Position, Seat};

use crate::games::lesson::{Demonstration, ExerciseState, Goal, Step, at_once};

pub(super) const STEPS: &[Step] = &[
    Step {
        title: "The race",
        variant: "yali",
        position: "",
        text: "You are South, at the bottom. The first player to bring all eight marbles to the two rows at the far end wins. A marble steps straight or diagonally forward, never back.",
        task: "Move a marble forward.",
        goal: Goal::Show(Demonstration {
            judge: |game| at_once(last_move(game).1.is_forward()),
            example: "b2-b3",
        }),
        retry: "That one stayed in its row. Move toward the top.",
        done: "Your marble's weight has tipped the board toward North. More on that soon.",
    },
    Step {
        title: "Jumps",
        variant: "yali",
        position: "",
        text: "A marble can jump over a neighbour of either colour, into the empty hole straight behind it. Nothing is captured.",
        task: "Jump with a marble of your back row.",
        goal: Goal::Show(Demonstration {
            judge: |game| at_once(is_jump(game, 1)),
            example: "b1-b3",
        }),
        retry: "That was a step. Pick up a marble of row 1 and see where it can land.",
        done: "Two rows in one move.",
    },
    Step {
        title: "Chains",
        variant: "yali",
        position: "1nnnns/1nn2s/3n1s/5s/n1n3/n5/nssss1/nssss1 s",
        text: "After a jump, the marble may jump again, in any forward direction, and stop wherever you like. Marbles spaced a hole apart make a ladder, for both players.",
        task: "Cross the board with a chain of three jumps.",
        goal: Goal::Show(Demonstration {
            judge: |game| at_once(is_jump(game, 3)),
            example: "b1-d7",
        }),
        retry: "There is a longer way: over b2, b4 and c6.",
        done: "Six rows at once, on North's own ladder.",
    },
    Step {
        title: "The tilt",
        variant: "yali",
        position: "1nn1ns/1nnnns/3n1s/5s/n5/n5/nssss1/nssss1 s",
        text: "Turns do not alternate. Each row that a marble moves shifts the weight by one, and the player at the low end moves. On a level board, whoever just moved goes again. North's jump has tipped it your way by 2.",
        task: "Make three forward moves in a row.",
        goal: Goal::Show(Demonstration {
            judge: three_in_a_row,
            example: "a2-a3 b2-b3 c1-c3",
        }),
        retry: "After that, the board tips to North too soon. Take small steps first.",
        done: "Small steps keep the turn. Save your longest jump for last.",
    },
    Step {
        title: "Edge moves",
        variant: "yali",
        position: "2nnns/1snnns/5s/5s/n2n2/n3n1/n1sss1/nssss1 s",
        text: "The marbles on your right-hand track are counterweights. Reach the farthest row and you earn an edge move: one of them steps or jumps toward you, and tips the board your way.",
        task: "Reach row 8, then move an edge marble.",
        goal: Goal::Show(Demonstration {
            judge: earns_and_takes,
            example: "a7-a8 e6-e4",
        }),
        retry: "Move a7 to the last row, and then do not skip the edge move.",
        done: "Every edge move buys you more moves in the race.",
    },
    Step {
        title: "Sideways",
        variant: "yali",
        position: "1sssss/1sss1s/1s4/5s/n4s/n2n2/nnnn2/nnnnn1 s",
        text: "In the two rows at either end, marbles may also step and jump sideways. That shifts no weight, so it is still your move: up to eight times in a row. With no forward move you may also pass, which gives your opponent a move.",
        task: "Make room for your last marble, and win.",
        goal: Goal::Win,
        retry: "That lets North finish first. Bring the empty hole next to a6.",
        done: "Sideways moves are free. Use them to line up your last marbles.",
    },
    Step {
        title: "Advanced rules",
        variant: "yali:advanced",
        position: "1nnnns/1nn1ns/5s/6/2n3/n1s3/ns1ss1/nssss1 s",
        text: "Under the advanced rules you have three edge marbles, and also earn an edge move by jumping an opposing marble in the middle of the field. Once your three are home, you move your opponent's back instead.",
        task: "Jump North's marble, then take your edge move.",
        goal: Goal::Show(Demonstration {
            judge: earns_and_takes,
            example: "b3-b5 e7-e5",
        }),
        retry: "Jump over b4, and then do not skip the edge move.",
        done: "Here a marble left alone in the middle is a gift to the other side.",
    },
    Step {
        title: "Your first win",
        variant: "yali",
        position: "1ss1ss/1sss1s/4s1/3s1s/n1n2s/n1n3/n1nn2/nnnnn1 s",
        text: "Both sides have two marbles to bring home. Watch the tilt, and use everything: jumps, sideways moves and edge moves.",
        task: "Get home first.",
        goal: Goal::Win,
        retry: "After that, North can get home first. Look for a way to keep the turn.",
        done: "You won the race. You know all the rules now.",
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
