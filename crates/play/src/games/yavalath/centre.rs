//! A walk through the proof that the centre wins. The tests hold each sentence to that proof.

use maud::{Markup, html};

use crate::games::Mark;
use crate::games::article::{example, figure};
use crate::t;
use crate::words::Text;

/// Black's replies, but for their images: where each lies, White's answer, and the most moves that
/// White then needs.
const REPLIES: [(&str, Text, &str, u32); 8] = [
    ("d4", Text("yavalath-centre-next-centre"), "e6", 14),
    ("c3", Text("yavalath-centre-two-cells-away"), "e6", 9),
    ("a3", Text("yavalath-centre-middle-edge"), "f4", 9),
    ("b3", Text("yavalath-centre-three-cells-away"), "e6", 8),
    (
        "b2",
        Text("yavalath-centre-three-cells-away-toward"),
        "d5",
        8,
    ),
    ("a2", Text("yavalath-centre-edge-beside-corner"), "d5", 8),
    ("a1", Text("yavalath-centre-in-a-corner"), "d4", 8),
    ("c4", Text("yavalath-centre-two-cells-away-toward"), "b2", 6),
];

/// Best play by the proof, after the corner, the weakest reply and the toughest.
const CORNER: &str = "e5 a1 d4 a2 d5 a4 a3 a5 b2 c3 b5 c5 b3 b4 d7";
const WEAKEST: &str = "e5 c4 b2 c1 b5 c3 c2 c6 c5 d5 b4";
const TOUGHEST: &str =
    "e5 d4 e6 d5 h3 d2 d3 d7 d6 b4 c4 g2 f3 e3 e8 e7 g4 f5 f4 e4 h2 g3 h5 h4 g6 f7 h6";

/// Where White can threaten from the corner line's triangle.
const TRIANGLE_THREATS: [&str; 6] = ["b2", "b5", "d2", "d7", "g3", "g5"];

fn first(line: &str, plies: usize) -> Vec<&str> {
    line.split(' ').take(plies).collect()
}

/// The position after a line's first moves, with rings on some cells.
fn diagram(line: &str, plies: usize, rings: &[&str], title: Text, caption: Text) -> Markup {
    let marks: Vec<_> = rings.iter().map(|&cell| (cell, Mark::Good)).collect();
    figure(
        &example("yavalath", &first(line, plies).join(" ")),
        &marks,
        title,
        caption,
    )
}

fn analysis(line: &str, ply: usize) -> String {
    format!(
        "/analysis?variant=yavalath&moves={}&ply={ply}",
        line.replace(' ', ",")
    )
}

fn step_through(line: &str) -> Markup {
    html! { p { a href=(analysis(line, 2)) { (t!("yavalath-centre-step-through-line")) } } }
}

pub(super) fn article() -> Markup {
    html! {
        article.page.rules {
            header.stack {
                h1 { (t!("yavalath-centre-how-centre-wins")) }
                p.summary { (t!("yavalath-centre-standard-board-white"))
                }
                p { (t!("yavalath-centre-program-found-strategy"))
                }
                p { a href="/rules/yavalath" { (t!("yavalath-centre-read-rules-first")) } }
            }
            (replies()) (triangle()) (weakest()) (toughest()) (practice())
        }
    }
}

fn replies() -> Markup {
    let cells = REPLIES.map(|(reply, ..)| reply);
    html! {
        section.stack {
            h2 { (t!("yavalath-centre-1")) }
            p { (t!("yavalath-centre-black-60-cells")) }
            div.figures {
                (diagram("e5", 1, &cells, Text("yavalath-centre-the-eight-replies"), Text("yavalath-centre-white-played-e5")))
            }
            table {
                thead { tr { th { (t!("yavalath-centre-blacks-reply")) } th { (t!("yavalath-centre-where-it-lies")) } th { (t!("yavalath-centre-whites-answer")) } th { (t!("yavalath-centre-whites-moves-most")) } } }
                tbody {
                    @for (reply, place, answer, length) in REPLIES {
                        tr {
                            td { a href=(analysis(&format!("e5 {reply} {answer}"), 2)) { (reply) } }
                            td { (place) } td { (answer) } td { (length) }
                        }
                    }
                }
            }
        }
    }
}

fn triangle() -> Markup {
    html! {
        section.stack {
            h2 { (t!("yavalath-centre-2")) }
            p { (t!("yavalath-centre-against-seven-eight"))
            }
            p { (t!("yavalath-centre-triangle-holds-three"))
            }
            div.figures {
                (diagram(CORNER, 5, &TRIANGLE_THREATS, Text("yavalath-centre-the-triangle"), Text("yavalath-centre-black-started-corner")))
                (diagram(CORNER, 14, &["d7"], Text("yavalath-centre-steering"), Text("yavalath-centre-whites-threats-b2")))
                (diagram(CORNER, 15, &["d6"], Text("yavalath-centre-the-trap"), Text("yavalath-centre-whites-d7-threatens")))
            }
            (step_through(CORNER))
        }
    }
}

fn weakest() -> Markup {
    html! {
        section.stack {
            h2 { (t!("yavalath-centre-3")) }
            p { (t!("yavalath-centre-reply-c4-one"))
            }
            div.figures {
                (diagram(WEAKEST, 5, &[], Text("yavalath-centre-a-wide-triangle"), Text("yavalath-centre-whites-e5-b2")))
                (diagram(WEAKEST, 11, &["b3"], Text("yavalath-centre-the-same-trap"), Text("yavalath-centre-whites-b4-threatens")))
            }
            (step_through(WEAKEST))
        }
    }
}

fn toughest() -> Markup {
    html! {
        section.stack {
            h2 { (t!("yavalath-centre-4")) }
            p { (t!("yavalath-centre-black-lasts-longest"))
            }
            p { (t!("yavalath-centre-white-then-plays"))
            }
            div.figures {
                (diagram(TOUGHEST, 5, &["d2", "d7"], Text("yavalath-centre-blacks-only-way"), Text("yavalath-centre-either-ring-threatens")))
                (diagram(TOUGHEST, 14, &["e8"], Text("yavalath-centre-white-is-ready"), Text("yavalath-centre-white-added-two")))
                (diagram(TOUGHEST, 27, &["f6"], Text("yavalath-centre-the-end"), Text("yavalath-centre-whites-h6-threatens")))
            }
            (step_through(TOUGHEST))
        }
    }
}

fn practice() -> Markup {
    html! {
        section.stack {
            h2 { (t!("yavalath-centre-5")) }
            p { (t!("yavalath-centre-under-pie-rule")) }
            p.row {
                a.button.primary href="/drill" { (t!("yavalath-centre-practise-the-win")) }
                a.button href="/explorer?variant=yavalath&moves=e5" { (t!("yavalath-centre-explore-every-reply")) }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use yavali_engine::{Value, book};
    use yavali_rules::yavalath::{self, Board, Cell, SYMMETRIES};
    use yavali_rules::{Game, Move, Position, Seat};

    use super::*;
    use crate::games::played;

    const WHITE: Seat = Seat::FIRST;
    const BLACK: Seat = Seat::SECOND;

    fn after(line: &str, plies: usize) -> yavalath::Position {
        match *played("yavalath", &first(line, plies).join(" ")).position() {
            Position::Yavalath(position) => position,
            Position::Yali(_) => unreachable!(),
        }
    }

    fn cell(name: &str) -> Cell {
        Board::Standard.cell_named(name).unwrap()
    }

    fn with(position: yavalath::Position, name: &str) -> yavalath::Position {
        position.after(yavalath::Move::Place(cell(name)))
    }

    fn names(cells: u128) -> Vec<String> {
        Board::Standard
            .cells_in(cells)
            .map(|it| it.to_string())
            .collect()
    }

    fn distance(one: &str, other: &str) -> usize {
        let axes = |name| {
            (
                cell(name).index() as isize / 11,
                cell(name).index() as isize % 11,
            )
        };
        let (down, right) = (axes(one).0 - axes(other).0, axes(one).1 - axes(other).1);
        down.unsigned_abs()
            .max(right.unsigned_abs())
            .max(down.abs_diff(right))
    }

    /// Each of Black's moves, all of which must lose, with the moves that White then needs.
    fn defences(position: yavalath::Position) -> Vec<(String, u32)> {
        let position = Position::from(position);
        let length = |mv: Move| {
            let proven = book::proven(&position, mv).unwrap();
            assert_eq!(proven.value, Value::Loss);
            (mv.to_string(), proven.moves)
        };
        position.legal_moves().into_iter().map(length).collect()
    }

    fn lasting_over(position: yavalath::Position, moves: u32) -> Vec<String> {
        let longer = defences(position).into_iter().filter(|it| it.1 > moves);
        longer.map(|it| it.0).collect()
    }

    #[test]
    fn the_table_has_every_reply_with_its_answer_and_length() {
        let (centre, mut images) = (after("e5", 1), HashSet::new());
        let lengths = defences(centre);
        for (reply, _, answer, length) in REPLIES {
            assert!(images.insert(cell(reply)));
            images.extend((0..SYMMETRIES).map(|it| cell(reply).image(it)));
            assert!(lengths.contains(&(reply.into(), length)));
            let position = with(centre, reply).into();
            let proven = book::proven(&position, position.parse_move(answer).unwrap()).unwrap();
            assert_eq!((proven.value, proven.moves), (Value::Win, length));
        }
        assert_eq!((images.len(), lengths.len()), (60, 60));
        assert!(REPLIES.is_sorted_by(|a, b| a.3 >= b.3));
        assert_eq!(
            [REPLIES[0].3, REPLIES[1].3, REPLIES[6].3, REPLIES[7].3],
            [14, 9, 8, 6]
        );
        assert_eq!(
            REPLIES.map(|it| distance("e5", it.0)),
            [1, 2, 4, 3, 3, 4, 4, 2]
        );
        let toward_a_corner = REPLIES.map(|it| distance("e5", it.0) + distance(it.0, "a1") == 4);
        assert_eq!(
            toward_a_corner,
            [true, true, false, false, true, false, true, false]
        );
    }

    #[test]
    fn the_lines_are_best_play_and_end_in_traps() {
        for (line, hole, three) in [
            (CORNER, "d6", ["b4", "c5", "d6"]),
            (WEAKEST, "b3", ["b3", "c4", "d5"]),
            (TOUGHEST, "f6", ["f5", "f6", "f7"]),
        ] {
            let game = played("yavalath", line);
            for (position, mv) in game.steps().skip(2) {
                assert!(book::best_moves(&position).contains(&mv), "{mv} in {line}");
            }
            let end = after(line, game.moves().len());
            assert_eq!(names(end.winning_cells(WHITE)), [hole]);
            let blocked = with(end, hole);
            assert!(blocked.is_out(BLACK));
            assert!(
                three
                    .iter()
                    .all(|it| blocked.deciding_line(BLACK) & cell(it).bit() != 0)
            );
        }
    }

    #[test]
    fn white_mostly_builds_a_triangle() {
        let touching = REPLIES.map(|it| distance("e5", it.2) == 1);
        assert_eq!(touching, [true, true, true, true, true, true, true, false]);
        let makes_one = |&(reply, _, answer, _): &(&str, Text, &str, u32)| {
            let position = *played("yavalath", &format!("e5 {reply} {answer}")).position();
            let defended = position.after(book::best_moves(&position)[0]);
            let third = book::best_moves(&defended)[0].to_string();
            [
                distance("e5", answer),
                distance("e5", &third),
                distance(answer, &third),
            ] == [1; 3]
        };
        assert_eq!(REPLIES.into_iter().filter(makes_one).count(), 6);
    }

    #[test]
    fn the_triangle_threatens_and_steers() {
        let triangle = with(after(CORNER, 5), "i1");
        let mut threats = names(triangle.empty());
        threats.retain(|it| {
            let next = with(triangle, it);
            !next.is_out(WHITE) && next.winning_cells(WHITE) != 0
        });
        assert_eq!(threats, TRIANGLE_THREATS);
        assert_eq!(
            first(CORNER, 15)[8..],
            ["b2", "c3", "b5", "c5", "b3", "b4", "d7"]
        );
        for (plies, block) in [(9, "c3"), (11, "c5"), (13, "b4")] {
            assert_eq!(names(after(CORNER, plies).winning_cells(WHITE)), [block]);
        }
    }

    #[test]
    fn the_wide_triangle_surrounds_the_weakest_reply() {
        let position = after(WEAKEST, 5);
        assert_eq!(names(position.stones(WHITE)), ["b2", "b5", "e5"]);
        assert!(["b2", "b5", "e5"].iter().all(|it| distance(it, "c4") == 2));
        for line in [
            ["b2", "b3", "b4", "b5"],
            ["b2", "c3", "d4", "e5"],
            ["b5", "c5", "d5", "e5"],
        ] {
            assert_eq!(distance(line[0], line[3]), 3);
            assert!(line.windows(2).all(|it| distance(it[0], it[1]) == 1));
            assert!(
                line[1..3]
                    .iter()
                    .all(|it| position.owner(cell(it)).is_none())
            );
        }
    }

    #[test]
    fn the_toughest_defence_is_as_told() {
        assert_eq!(lasting_over(after(TOUGHEST, 3), 7), ["d5"]);
        assert_eq!(lasting_over(after(TOUGHEST, 5), 3), ["d2", "d7"]);
        for threat in ["d2", "d7"] {
            assert_ne!(with(after(TOUGHEST, 5), threat).winning_cells(BLACK), 0);
        }
        let moves = first(TOUGHEST, 27);
        for plies in [6, 8] {
            assert_eq!(
                names(after(TOUGHEST, plies).winning_cells(BLACK)),
                [moves[plies]]
            );
        }
        let threatens = |plies| after(TOUGHEST, plies).winning_cells(WHITE) != 0;
        let (threats, quiet): (Vec<usize>, _) = (1..=27).step_by(2).partition(|&it| threatens(it));
        let cells = |plies: Vec<usize>| Vec::from_iter(plies.iter().map(|it| moves[it - 1]));
        assert_eq!(cells(quiet), ["e5", "e6", "h3", "d3", "d6", "c4", "f3"]);
        assert_eq!(cells(threats), ["e8", "g4", "f4", "h2", "h5", "g6", "h6"]);
    }

    #[test]
    fn the_centre_wins_but_not_under_the_pie_rule() {
        for (variant, moves, mv, value) in [
            ("yavalath", "", "e5", Value::Win),
            ("yavalath:swap", "", "e5", Value::Loss),
            ("yavalath:swap", "e5", "swap", Value::Win),
        ] {
            let position = *played(variant, moves).position();
            let proven = book::proven(&position, position.parse_move(mv).unwrap());
            assert_eq!(proven.unwrap().value, value);
        }
    }

    #[test]
    fn the_page_leads_on() {
        let page = article().into_string();
        for address in ["/drill", "/explorer?", "/analysis?"] {
            assert!(page.contains(&format!("href=\"{address}")), "{address}");
        }
    }
}
