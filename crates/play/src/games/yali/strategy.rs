//! What is known of how to win YALi, behind a spoiler warning. `docs/solving.md` has the figures.

use maud::{Markup, html};

use super::rules::basic_game;
use crate::games::article::{example, figure};
use crate::games::{Mark, Scene};

/// South has earned its third edge move, and the first two have built the ladder.
const LADDER: &str = "2ssss/1snsss/n1s3/5s/n5/1n3s/nnsnn1/n1nnn1 s edge";
/// South has two marbles out, and one of them can jump four rows.
const FINISH: &str = "2ssss/1s1sss/n5/1s1n2/n2s1s/n3n1/1nn1ns/n1nnn1 s";
/// On six rows, after which nobody can move forward.
const WALL: &str = "b1-d3 b6-b4 c6-c4 d1-b3 a1-c3 d6-d4 a6-a4 c1-a3";

pub(super) fn article() -> Markup {
    html! {
        article.page.rules {
            header.stack {
                h1 { "Winning at YALi" }
                p.summary {
                    "The published rules say that one strategy always wins the basic game, and "
                    "keep it secret so that you can find it yourself."
                }
                p { a href="/rules/yali" { "Back to the rules" } }
            }
            details.spoiler {
                summary { "Spoiler warning: show what we have found" }
                div.rules { (ladder()) (finish()) (wall()) (evidence()) }
            }
        }
    }
}

/// A link that plays on against the top level.
fn practise(query: &str, words: &str) -> Markup {
    let query = query.replace(' ', "+");
    html! { p { a.button href={ "/analysis?" (query) "&practise=8" } { (words) } } }
}

fn ladder() -> Markup {
    let marks = [("e8", Mark::Good), ("e2", Mark::Reach)];
    html! {
        section.stack {
            h2 { "1. Build a ladder on your edge track" }
            p {
                "The tilt keeps the race level: for every row that you gain, your opponent gets to "
                "move one. Only edge moves put you ahead, since each row that an edge marble comes "
                "toward you is a row that you may move for free. The farthest row has four holes, "
                "so you get four edge moves in a game, and no more."
            }
            p {
                "Taking the longest each time gains 8 rows. One order gains 11, and no other does: "
                b { "e6-e4, e4-e3, e8-e2, e3-e1" } ". The first two leave a marble on every second "
                "hole, and the third jumps them all. North plays w3-w5, w5-w6, w1-w7 and w6-w8."
            }
            p { "Fill the farthest row early, so that all four come while they can still help." }
            div.figures {
                (figure(&Scene::of(&basic_game(LADDER)), &marks, "The ladder", "The jump from e8 to e2 wins by force. Every other edge move loses."))
            }
            (practise(&format!("variant=yali&position={LADDER}"), "Win this position"))
        }
    }
}

fn finish() -> Markup {
    let marks = [("a5", Mark::Good), ("a8", Mark::Reach)];
    html! {
        section.stack {
            h2 { "2. Small steps first, the longest jump last" }
            p {
                "A jump tips the board far to the other side, and pays for several of your "
                "opponent’s moves. But the move that wins the game is never paid for. So step while "
                "the board leans your way or is level, and keep a long chain open for the very end. "
                "Sideways moves are free: use them to line that chain up."
            }
            div.figures {
                (figure(&Scene::of(&basic_game(FINISH)), &marks, "The finish", "South steps from a5 to a6 and b7, and only then jumps from c4 to a8. North never gets a move."))
            }
            (practise(&format!("variant=yali&position={FINISH}"), "Win this position"))
        }
    }
}

fn wall() -> Markup {
    html! {
        section.stack {
            h2 { "3. On a short board, a wall draws" }
            p {
                "Nobody can jump two marbles in a row. When two full rows of yours meet two of your "
                "opponent’s, nobody can move forward, and two passes draw. On six rows it takes only "
                "four jumps each, and there the game is a draw with best play. Begin with a jump: "
                "eight of the ten first steps lose."
            }
            div.figures {
                (figure(&example("yali:rows=6", WALL), &[], "The wall", "Both must pass."))
            }
            (practise("variant=yali:rows=6", "Hold the top level to a draw"))
        }
    }
}

fn evidence() -> Markup {
    html! {
        section.stack {
            h2 { "Does it always win?" }
            p {
                b { "That is not proven." } " The two endings above are, but the whole game on "
                "eight rows is far beyond our solver. This is the evidence:"
            }
            ul {
                li { "On eight rows, the top level played itself 100 times. South won 47 games and North 53, and none was drawn. So there may well be a winner, but we cannot tell which side it is." }
                li { "On six rows no strategy always wins. We worked back through every position, and the game is a draw." }
                li { "Our board is " a href="/rules/yali#ours" { "a reconstruction" } ". The secret may be the ladder, or it may need a board that differs from ours." }
            }
            (practise("variant=yali", "Try it all against the top level"))
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicBool;

    use yavali_engine::solver::Solver;
    use yavali_engine::{Limits, Value};
    use yavali_rules::{Game, History, Move, Seat, yali};

    use super::*;

    fn after(mut game: History, moves: &str) -> History {
        for text in moves.split_whitespace() {
            game.play_text(text).unwrap();
        }
        game
    }

    fn winner(game: &History) -> Option<Seat> {
        let never = AtomicBool::new(false);
        let solution = Solver::default().solve(game, Limits::default(), &never, |_| {});
        let mover = game.position().to_move().unwrap();
        match solution.unwrap().value.unwrap() {
            Value::Win => Some(mover),
            Value::Loss => Some(mover.other()),
            Value::Draw => None,
        }
    }

    #[test]
    fn the_captions_are_true() {
        for mv in basic_game(LADDER).position().legal_moves() {
            let text = mv.to_string();
            let expected = if text == "e8-e2" {
                Seat::FIRST
            } else {
                Seat::SECOND
            };
            assert_eq!(
                winner(&after(basic_game(LADDER), &text)),
                Some(expected),
                "{mv}"
            );
        }
        let won = after(basic_game(FINISH), "a5-a6 a6-b7 c4-a8");
        assert_eq!(won.position().ranks().unwrap().winner(), Some(Seat::FIRST));
        assert!(
            won.steps()
                .all(|(before, _)| before.to_move() == Some(Seat::FIRST))
        );
        let drawn = example("yali:rows=6", &format!("{WALL} pass pass"));
        assert_eq!(drawn.ranks, Some(vec![1, 1]));
    }

    /// Every way to make some edge moves from these rows, as each move's first and last row.
    fn ways(track: &[usize], moves: usize) -> Vec<Vec<(usize, usize)>> {
        if moves == 0 {
            return vec![Vec::new()];
        }
        let row = |row| {
            let east = if track.contains(&row) { "s" } else { "1" };
            format!("{}s2n{east}", if row <= 4 { "n" } else { "1" })
        };
        let rows: Vec<_> = (1..=8).rev().map(row).collect();
        let due = basic_game(&format!("{} s edge", rows.join("/")));
        let mut all = Vec::new();
        for mv in due.position().legal_moves() {
            if let Move::Yali(yali::Move::Marble(from, to)) = mv {
                let (from, to) = (from.row() + 1, to.row() + 1);
                let next: Vec<_> = track
                    .iter()
                    .map(|&row| if row == from { to } else { row })
                    .collect();
                all.extend(
                    ways(&next, moves - 1)
                        .into_iter()
                        .map(|rest| [vec![(from, to)], rest].concat()),
                );
            }
        }
        all
    }

    #[test]
    fn the_ladder_is_the_one_best_order_of_edge_moves() {
        let lengths =
            |way: &[(usize, usize)]| way.iter().map(|(from, to)| from - to).collect::<Vec<_>>();
        let gain = |way: &[(usize, usize)]| lengths(way).iter().sum::<usize>();
        let mut ways = ways(&[5, 6, 7, 8], 4);
        let greedy = ways.iter().max_by_key(|way| lengths(way)).unwrap();
        assert_eq!(gain(greedy), 8);
        ways.retain(|way| gain(way) >= 11);
        assert_eq!(ways, [[(6, 4), (4, 3), (8, 2), (3, 1)]]);
    }
}
