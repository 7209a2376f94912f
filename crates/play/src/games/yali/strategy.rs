//! What is known of how to win YALi, behind a spoiler warning. `docs/solving.md` has the figures.

use maud::{Markup, html};

use super::rules::basic_game;
use crate::games::article::{example, figure};
use crate::games::{Mark, Scene};
use crate::markup;
use crate::t;
use crate::words::Text;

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
                h1 { (t!("yali-strategy-winning-at-yali")) }
                p.summary { (t!("yali-strategy-published-rules-say"))
                }
                p { a href="/rules/yali" { (t!("yali-strategy-back-rules")) } }
            }
            details.spoiler {
                summary { (t!("yali-strategy-spoiler-warning-show")) }
                div.rules { (ladder()) (finish()) (wall()) (evidence()) }
            }
        }
    }
}

/// A link that plays on against the top level.
fn practise(query: &str, words: Text) -> Markup {
    let query = query.replace(' ', "+");
    html! { p { a.button href={ "/analysis?" (query) "&practise=8" } { (words) } } }
}

fn ladder() -> Markup {
    let marks = [("e8", Mark::Good), ("e2", Mark::Reach)];
    html! {
        section.stack {
            h2 { (t!("yali-strategy-1")) }
            p { (t!("yali-strategy-tilt-keeps-race"))
            }
            p { (markup!("yali-strategy-taking-longest-each"))
            }
            p { (t!("yali-strategy-fill-farthest-row")) }
            div.figures {
                (figure(&Scene::of(&basic_game(LADDER)), &marks, Text("yali-strategy-the-ladder"), Text("yali-strategy-jump-from-e8")))
            }
            (practise(&format!("variant=yali&position={LADDER}"), Text("yali-strategy-win-this-position")))
        }
    }
}

fn finish() -> Markup {
    let marks = [("a5", Mark::Good), ("a8", Mark::Reach)];
    html! {
        section.stack {
            h2 { (t!("yali-strategy-2")) }
            p { (t!("yali-strategy-jump-tips-board"))
            }
            div.figures {
                (figure(&Scene::of(&basic_game(FINISH)), &marks, Text("yali-strategy-the-finish"), Text("yali-strategy-south-steps-from")))
            }
            (practise(&format!("variant=yali&position={FINISH}"), Text("yali-strategy-win-this-position")))
        }
    }
}

fn wall() -> Markup {
    html! {
        section.stack {
            h2 { (t!("yali-strategy-3")) }
            p { (t!("yali-strategy-nobody-can-jump"))
            }
            div.figures {
                (figure(&example("yali:rows=6", WALL), &[], Text("yali-strategy-the-wall"), Text("yali-strategy-both-must-pass")))
            }
            (practise("variant=yali:rows=6", Text("yali-strategy-hold-top-level")))
        }
    }
}

fn evidence() -> Markup {
    html! {
        section.stack {
            h2 { (t!("yali-strategy-does-always-win")) }
            p { (markup!("yali-strategy-not-proven"))
            }
            ul {
                li { (t!("yali-strategy-eight-rows-top")) }
                li { (t!("yali-strategy-six-rows-no")) }
                li { (markup!("yali-strategy-our-board-reconstruction", link = "/rules/yali#ours")) }
            }
            (practise("variant=yali", Text("yali-strategy-try-all-against")))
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
