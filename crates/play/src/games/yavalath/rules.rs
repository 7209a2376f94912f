//! Yavalath's rules and tactics, drawn on the compact board.

use maud::{Markup, html};

use crate::games::article::{example, figure, frame, ours};
use crate::games::{Mark, Scene};
use crate::markup;
use crate::t;
use crate::words::Text;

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
fn tactic(moves: &str, rings: &[&str], title: Text, caption: Text) -> Markup {
    let scene = scene(moves);
    let crosses = scene.losing.iter().map(|cell| (cell.as_str(), Mark::Bad));
    let marks: Vec<_> = crosses
        .chain(rings.iter().map(|&cell| (cell, Mark::Good)))
        .collect();
    figure(&scene, &marks, title, caption)
}

pub(super) fn article() -> Markup {
    let summary = Text("yavalath-make-line-four");
    frame(
        &super::GAME,
        summary,
        html! { (play()) (tactics()) (options()) (three_players()) (notes()) },
    )
}

fn play() -> Markup {
    html! {
        section.stack {
            h2 { (t!("yavalath-the-game")) }
            p { (t!("yavalath-white-starts"))
            }
            div.figures {
                (figure(&scene(WIN), &[], Text("yavalath-four-wins"), Text("yavalath-white-fills-gap")))
                (figure(&scene(LOSS), &[], Text("yavalath-three-loses"), Text("yavalath-blacks-e5-makes")))
                (figure(&scene(BOTH), &[], Text("yavalath-four-beats-three"), Text("yavalath-whites-d4-makes")))
            }
            p.muted.small { (t!("yavalath-cell-named-rows"))
            }
        }
    }
}

fn tactics() -> Markup {
    html! {
        section.stack {
            h2 { (t!("yavalath-four-tactics")) }
            p { (t!("yavalath-cross-marks-cell")) }
            div.figures {
                (tactic(TRAP, &[], Text("yavalath-the-forcing-trap"), Text("yavalath-white-threatens-four")))
                (tactic(LATE_TRAP, &[], Text("yavalath-forcing-trap-late"), Text("yavalath-crowded-board-no")))
                (tactic(GAP, &["d2", "d6"], Text("yavalath-the-gap"), Text("yavalath-stone-gap-stone")))
                (tactic(DOUBLE_THREAT, &["d3", "c4"], Text("yavalath-the-double-threat"), Text("yavalath-whites-d4-threatens")))
                (tactic(TRIANGLE, &[], Text("yavalath-the-triangle"), Text("yavalath-tight-cluster-points")))
            }
        }
    }
}

fn options() -> Markup {
    html! {
        section.stack {
            h2 { (t!("yavalath-boards-pie-rule")) }
            table {
                thead { tr { th { (t!("yavalath-board")) } th { (t!("yavalath-cells")) } th { (t!("yavalath-wins")) } th { (t!("yavalath-loses")) } } }
                tbody {
                    tr { td { (t!("yavalath-standard")) } td { "61" } td { (t!("yavalath-4-or-more")) } td { "3" } }
                    tr { td { (t!("yavalath-compact")) } td { "37" } td { (t!("yavalath-4-or-more")) } td { "3" } }
                    tr { td { (t!("yavalath-five-not-four")) } td { "91" } td { (t!("yavalath-5-or-more")) } td { "4" } }
                }
            }
            p { (markup!("yavalath-first-stone-worth"))
            }
            p { (markup!("yavalath-centre-proven-win", link = "/analysis?variant=yavalath&show=heat", link2 = "/analysis?variant=yavalath:compact&show=heat"))
            }
            p { a href="/rules/yavalath/centre" { (t!("yavalath-read-how-centre")) } }
        }
    }
}

fn three_players() -> Markup {
    html! {
        section.stack {
            h2 { (t!("yavalath-three-players")) }
            p { (markup!("yavalath-red-moves-after", ours = ours()))
            }
            table {
                thead { tr { th { (t!("yavalath-game-ends")) } th { (t!("yavalath-places")) } th { (t!("yavalath-points")) } } }
                tbody {
                    tr { td { (t!("yavalath-second-player-going")) } td { "1, 2, 3" } td { "2, 1, 0" } }
                    tr { td { (t!("yavalath-winning-line-one")) } td { "1, 2, 3" } td { "2, 1, 0" } }
                    tr { td { (t!("yavalath-winning-line-nobody")) } td { "1, 2, 2" } td { "2, 0, 0" } }
                    tr { td { (markup!("yavalath-full-board-one", ours = ours())) } td { "1, 1, 3" } td { "1, 1, 0" } }
                    tr { td { (markup!("yavalath-full-board-nobody", ours = ours())) } td { "1, 1, 1" } td { "1, 1, 1" } }
                }
            }
            p { (markup!("yavalath-first-one-out"))
            }
        }
    }
}

fn notes() -> Markup {
    html! {
        section #ours.stack {
            h2 { (t!("yavalath-credits-what-ours")) }
            p { (t!("yavalath-yavalath-cameron-browne"))
            }
            p { (t!("yavalath-published-rules-leave")) }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::scene::names;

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
        assert_eq!(scene(LATE_TRAP).losing, names(scene(LATE_TRAP).legal));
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
