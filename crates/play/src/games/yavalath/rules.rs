//! Yavalath's rules and tactics, drawn on the compact board.

use maud::{Markup, html};

use crate::games::article::{example, figure, frame, ours};
use crate::games::{Mark, Scene};

const WIN: &str = "d2 b2 d3 f3 d5 b4 d4";
const LOSS: &str = "c2 e3 c5 e4 f2 e5";
const BOTH: &str = "d2 a1 d3 b5 d5 g1 c3 g3 e4 e6 d4";
const TRAP: &str = "d2 c3 d3 e4 d5";
const LATE_TRAP: &str =
    "f5 f3 e1 e4 a1 e2 d7 d1 b3 c4 a3 a4 c6 c2 f1 g4 d4 g1 c1 b1 e5 b2 c5 d6 g2 b5 f2 e6 g3";
const GAP: &str = "d3 b2 d5 f4";
const DOUBLE_THREAT: &str = "d1 g1 d2 f4 a4 e6 b4 a1 d4";
const TRIANGLE: &str = "d4 a1 d5 g4 c4 f1";

fn scene(moves: &str) -> Scene {
    example("yavalath:compact", moves)
}

/// A position with a cross on each cell that loses for the mover, and rings on some others.
fn tactic(moves: &str, rings: &[&str], title: &str, caption: &str) -> Markup {
    let scene = scene(moves);
    let crosses = scene.losing.iter().map(|cell| (cell.as_str(), Mark::Bad));
    let marks: Vec<_> = crosses
        .chain(rings.iter().map(|&cell| (cell, Mark::Good)))
        .collect();
    figure(&scene, &marks, title, caption)
}

pub(super) fn article() -> Markup {
    let summary = "Make a line of four and you win. Make a line of three first, and you lose.";
    frame(
        &super::GAME,
        summary,
        html! { (play()) (tactics()) (options()) (three_players()) (notes()) },
    )
}

fn play() -> Markup {
    html! {
        section.stack {
            h2 { "The game" }
            p {
                "White starts. On your turn, put one stone on any empty cell; stones never move. "
                "A line is an unbroken row of your own stones in any of the three directions. "
                "If the board fills up with nothing decided, the game is a draw."
            }
            div.figures {
                (figure(&scene(WIN), &[], "Four wins", "White fills the gap at d4. A longer line wins too."))
                (figure(&scene(LOSS), &[], "Three loses", "Black’s e5 makes exactly three. The move is allowed, and it ends the game."))
                (figure(&scene(BOTH), &[], "Four beats three", "White’s d4 makes four across and three on a slant. That is a win."))
            }
            p.muted.small {
                "A cell is named by its row’s letter and its place in that row from the left. "
                "The diagrams use the compact board."
            }
        }
    }
}

fn tactics() -> Markup {
    html! {
        section.stack {
            h2 { "Four tactics" }
            p { "A cross marks a cell where the player to move would make three." }
            div.figures {
                (tactic(TRAP, &[], "The forcing trap", "White threatens four at d4. Black has to block there, and the block makes three."))
                (tactic(LATE_TRAP, &[], "The forcing trap, late", "On a crowded board no threat is needed. Black has to move, and every empty cell loses."))
                (tactic(GAP, &["d2", "d6"], "The gap", "Stone, gap, stone is safe and loaded. A white stone on either ring threatens four through the gap."))
                (tactic(DOUBLE_THREAT, &["d3", "c4"], "The double threat", "White’s d4 threatens four at both rings. Black can block only one."))
                (tactic(TRIANGLE, &[], "The triangle", "A tight cluster points in three directions at once. These three stones already rule out six cells for White."))
            }
        }
    }
}

fn options() -> Markup {
    html! {
        section.stack {
            h2 { "Boards and the pie rule" }
            table {
                thead { tr { th { "Board" } th { "Cells" } th { "Wins" } th { "Loses" } } }
                tbody {
                    tr { td { "Standard" } td { "61" } td { "4 or more" } td { "3" } }
                    tr { td { "Compact" } td { "37" } td { "4 or more" } td { "3" } }
                    tr { td { "Five, not four" } td { "91" } td { "5 or more" } td { "4" } }
                }
            }
            p {
                "The first stone is worth a lot, and the " b { "pie rule" } " evens that out. "
                "Instead of answering it, the second player may swap colours and own it. "
                "The first player then goes on as Black. Clocks and results stay with the people."
            }
            p {
                "The centre is proven to win, and on the standard board so are the six cells around it. "
                "On the compact board every other first move loses, "
                "so there the pie rule hands the win to the second player. "
                "The opening maps of the "
                a href="/analysis?variant=yavalath&show=heat" { "standard" } " and the "
                a href="/analysis?variant=yavalath:compact&show=heat" { "compact" }
                " board show what each first move is worth."
            }
            p { a href="/rules/yavalath/centre" { "Read how the centre wins." } }
        }
    }
}

fn three_players() -> Markup {
    html! {
        section.stack {
            h2 { "Three players" }
            p {
                "Red moves after Black. Whoever makes a losing line is out, and their stones stay "
                "in the way. Resigning or running out of time also puts you out." (ours())
            }
            table {
                thead { tr { th { "The game ends with" } th { "Places" } th { "Points" } } }
                tbody {
                    tr { td { "A second player going out" } td { "1, 2, 3" } td { "2, 1, 0" } }
                    tr { td { "A winning line, one player out" } td { "1, 2, 3" } td { "2, 1, 0" } }
                    tr { td { "A winning line, nobody out" } td { "1, 2, 2" } td { "2, 0, 0" } }
                    tr { td { "A full board, one player out" (ours()) } td { "1, 1, 3" } td { "1, 1, 0" } }
                    tr { td { "A full board, nobody out" (ours()) } td { "1, 1, 1" } td { "1, 1, 1" } }
                }
            }
            p {
                "The first one out comes last. Under the designer’s " b { "must block" } " rule, "
                "when the next player could win with one stone, you must either win yourself or "
                "take a cell where they would, even if that puts you out."
            }
        }
    }
}

fn notes() -> Markup {
    html! {
        section #ours.stack {
            h2 { "Credits, and what is ours" }
            p {
                "Yavalath is by Cameron Browne and LUDI, his program that invents games (2007). "
                "It was published by Néstor Romeral Andrés at nestorgames, as the first commercial "
                "board game that a program designed. The options follow Jayadev Haddadi’s "
                "adaptation for Board Game Arena."
            }
            p { "The published rules leave a few three-player endings open. Those marked above are our rulings." }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn winner(moves: &str, more: &str) -> Option<usize> {
        let ranks = scene(&format!("{moves} {more}")).ranks?;
        ranks.iter().position(|&rank| rank == 1)
    }

    #[test]
    fn the_captions_are_true() {
        const WHITE: Option<usize> = Some(0);
        for moves in [WIN, LOSS, BOTH] {
            assert_eq!(winner(moves, ""), WHITE, "{moves}");
        }
        assert_eq!([winner(TRAP, "d4"), winner(TRAP, "a1 d4")], [WHITE; 2]);
        assert_eq!(scene(LATE_TRAP).losing, scene(LATE_TRAP).legal);
        assert_eq!(
            [winner(GAP, "d2 a1 d4"), winner(GAP, "d6 a1 d4")],
            [WHITE; 2]
        );
        for race in ["d3 c4", "c4 d3"] {
            assert_eq!(winner(DOUBLE_THREAT, race), WHITE);
        }
        assert_eq!(scene(TRIANGLE).losing.len(), 6);
    }
}
