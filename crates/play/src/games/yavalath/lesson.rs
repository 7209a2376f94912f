//! Yavalath: the rules, then the four tactics.

use yavali_rules::yavalath::{self, AXES};
use yavali_rules::{Game, History, Position, Seat};

use crate::games::lesson::{Demonstration, ExerciseState, Goal, Step, at_once};

pub(super) const STEPS: &[Step] = &[
    Step {
        title: "Four wins",
        variant: "yavalath",
        position: "5/1b4/4b2/8/2ww1w3/8/2b4/6/5",
        text: "Players take turns to put a stone on any empty cell. Four of your colour in a straight line win the game.",
        task: "You are White. Make four in a line.",
        goal: Goal::Show(Demonstration {
            judge: |game| at_once(winner(game) == Some(Seat::FIRST)),
            example: "e5",
        }),
        retry: "Look along the middle row: one cell joins your stones.",
        done: "Four in a line, and the game is yours.",
    },
    Step {
        title: "Three loses",
        variant: "yavalath",
        position: "5/1b4/7/8/3ww4/8/4b2/6/5",
        text: "Here is the twist: make exactly three in a line, and you lose at once. So a four can never be built from one end.",
        task: "See it happen: make three in a line.",
        goal: Goal::Show(Demonstration {
            judge: |game| at_once(winner(game) == Some(Seat::SECOND)),
            example: "e6",
        }),
        retry: "That was safe, but this time we want to lose. Extend your pair.",
        done: "Black wins. From now on, beware of both ends of every pair.",
    },
    Step {
        title: "Block",
        variant: "yavalath",
        position: "5/6/1bb1b2/8/4w4/1w6/4w2/6/5",
        text: "Three stones and a hole in one line are a threat: filling the hole makes four. A threat must be blocked at once.",
        task: "Stop Black's four.",
        goal: Goal::Show(Demonstration {
            judge: |game| at_once(is_going(game) && end(game).winning_cells(Seat::SECOND) == 0),
            example: "c4",
        }),
        retry: "Black would fill the hole in row c and win.",
        done: "A threat leaves no choice. That makes threats the way to steer your opponent.",
    },
    Step {
        title: "The gap",
        variant: "yavalath",
        position: "5/1b4/7/8/4w4/8/7/6/5",
        text: "Stone, empty, stone is the basic shape. It is safe, and one more stone at either end turns it into a threat.",
        task: "Place a stone in line with yours, with one empty cell between them.",
        goal: Goal::Show(Demonstration {
            judge: has_gap,
            example: "e7",
        }),
        retry: "Go two cells from e5, in a straight line.",
        done: "Now you have two threats in hand, to use when they hurt most.",
    },
    Step {
        title: "The forcing trap",
        variant: "yavalath",
        position: "5/6/7/3b4/3w1w3/4b3/7/6/5",
        text: "The main way to win: threaten four at a cell where the block makes three. Black's stones stand on both sides of e5.",
        task: "Force Black to play at e5.",
        goal: Goal::Win,
        retry: "Add a stone to either end of your gap, so that e5 would make four.",
        done: "Black had to block, and the block made three.",
    },
    Step {
        title: "The double threat",
        variant: "yavalath",
        position: "b3b/6/7/8/1ww6/8/2w4/1w4/b3b",
        text: "A stone that makes two threats at once cannot be answered, since only one of them can be blocked.",
        task: "Find the cell that both of your pairs point to, then win.",
        goal: Goal::Win,
        retry: "Follow each pair's line, past one empty cell, to where the two lines cross.",
        done: "Two holes, and only one stone to fill them.",
    },
    Step {
        title: "The triangle",
        variant: "yavalath",
        position: "5/6/2bb3/3b4/9/3w4/3w3/6/w4",
        text: "Tight clusters are a danger to their owner. Black's triangle holds three pairs, so six cells around it would make three, along axes that are easy to overlook.",
        task: "Force Black onto one of them.",
        goal: Goal::Win,
        retry: "Find a threat whose hole lies at the end of one of Black's pairs.",
        done: "Keep your own stones apart, and look for your opponent's clusters.",
    },
    Step {
        title: "No safe cell",
        variant: "yavalath:compact",
        position: "w2w/bwb1b/wbb1ww/bb1wwbb/w1wb1b/wbbww/bwwb",
        text: "There is no passing. Late in a game the safe cells run out, and that is a forcing trap too: the player with none left must make three.",
        task: "Take Black's last safe cell.",
        goal: Goal::Win,
        retry: "Try each empty cell for Black. Only one does not make three.",
        done: "When the board fills up, count the safe cells.",
    },
    Step {
        title: "Your first win",
        variant: "yavalath",
        position: "5/6/3w3/3b1b2/9/3w2w1/3b3/6/5",
        text: "Threats can be chained. Each one puts a Black stone where you want it, until the last block makes three.",
        task: "Win by force. Make a threat with every move.",
        goal: Goal::Win,
        retry: "That gives Black time. Picture where each block would land.",
        done: "That is how Yavalath is won. You are ready for a game.",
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
