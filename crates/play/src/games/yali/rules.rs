//! YALi's rules.

use maud::{Markup, html};
use yavali_rules::{History, Position};

use crate::games::article::{example, figure, frame, ours};
use crate::games::{Mark, Scene};

/// South has just reached the farthest row, at b8.
const EDGE_MOVE_DUE: &str = "1nsn1s/1nnn1s/2n2s/3n1s/n1s1n1/n5/ns1ss1/ns1ss1 s edge";

/// A basic YALi game from a position that is written in a page's source.
pub(super) fn basic_game(position: &str) -> History {
    let variant = "yali".parse().expect("pages name real variants");
    History::from_position(Position::parse(variant, position).expect("pages show real positions"))
}

pub(super) fn article() -> Markup {
    let summary = "Bring your eight marbles to the far end first. The board rocks on its middle, \
        and the player whose end is down moves next.";
    frame(
        &super::GAME,
        summary,
        html! { (moving()) (tilt()) (edge_moves()) (stalling()) (notes()) },
    )
}

/// A ring on a marble, and a cross on every hole that it can reach.
fn reach(scene: &Scene, from: &str, title: &str, caption: &str) -> Markup {
    let targets = scene
        .legal
        .iter()
        .filter_map(|mv| mv.strip_prefix(from)?.strip_prefix('-'));
    let mut marks: Vec<_> = targets.map(|to| (to, Mark::Reach)).collect();
    marks.push((from, Mark::Good));
    figure(
        &Scene {
            last: None,
            ..scene.clone()
        },
        &marks,
        title,
        caption,
    )
}

fn moving() -> Markup {
    html! {
        section.stack {
            h2 { "The race" }
            p {
                "South, gold in these pictures, starts. Each side begins in the two rows at its own "
                "end, and wins the moment that its eight marbles fill the two rows at the other. "
                "A move takes one marble:"
            }
            ul {
                li { "one " b { "step" } " to an empty hole next to it, or" }
                li {
                    "through a chain of " b { "jumps" } ", each over one marble of either side into "
                    "the empty hole right behind it. Stop when you like; nothing is captured."
                }
            }
            p {
                "Marbles go forward, straight or on a slant, and never back. A step or jump that "
                "starts in the two rows at either end may also go sideways. A chain never visits a "
                "hole twice."
            }
            div.figures {
                (figure(&example("yali", ""), &[], "The start", "The field has four files. The marbles on the two edge tracks do not race; they are ballast."))
                (reach(&example("yali", "b2-b3 b7-b6 d7-b5"), "c2", "Steps and jumps", "The ringed marble can reach every cross. It gets to c6 by way of a4."))
                (figure(&example("yali", "b2-b3 b7-b6 d7-b5"), &[], "A chain", "North jumps sideways from d7 to b7, then forward to b5. The move is written d7-b5."))
            }
        }
    }
}

fn tilt() -> Markup {
    html! {
        section.stack {
            h2 { "The tilt says who moves" }
            p {
                "Players do not take turns. Every row that a marble travels shifts the weight by "
                "one in that direction." (ours()) " After each forward move the player at the low end "
                "moves. If the board is exactly level, the same player goes again."
            }
            p {
                "So a long chain has its price. Gain four rows from a level board, and it leans by "
                "four to your opponent, who keeps moving until they have tipped it back past level."
            }
        }
    }
}

fn edge_moves() -> Markup {
    let due = Scene::of(&basic_game(EDGE_MOVE_DUE));
    html! {
        section.stack {
            h2 { "Edge moves" }
            p {
                "A forward move that ends in the farthest row earns one edge move. "
                "Take it at once, before the board is let go, or skip it: one of your edge marbles "
                "comes toward you along its track, by a step or a chain of jumps. That pulls "
                "weight to your end, and may keep the turn."
            }
            p {
                "Under the " b { "advanced rules" } " each side has three edge marbles, and you also "
                "earn an edge move by jumping an opposing marble that stands between the end "
                "areas." (ours()) " While your three fill the holes nearest to you, your edge moves "
                "are made with your opponent’s edge marbles, again toward you. No move earns more than one."
            }
            div.figures {
                (reach(&due, "e6", "An edge move", "South has reached b8. The edge marble on e6 may jump to e4, or the one on e5 may step there."))
                (figure(&example("yali:advanced", ""), &[], "The advanced start", "The holes w4 and e5 are empty."))
            }
        }
    }
}

fn stalling() -> Markup {
    html! {
        section.stack {
            h2 { "No stalling" }
            ul {
                li { "A move that ends in the row where it began keeps the turn. At most eight may come in a row." (ours()) }
                li { "With no forward move you may pass. Your opponent then moves until they have made one forward move, whatever the tilt." (ours()) }
                li { "A pass in answer to a pass, with no forward move between, is a draw." (ours()) }
            }
        }
    }
}

fn notes() -> Markup {
    html! {
        section #ours.stack {
            h2 { "Credits, and what is ours" }
            p {
                "YALi is by Claus A. Harttung, and was published by Jumbo in 1996. The way that "
                "marbles are handled here, and the classic opponent, follow Karl Hörnell’s Java version."
            }
            p {
                "The published rules that we have show no board. A review of the boxed game at "
                "ludorium.at confirms the eight marbles in the first two rows, the four on the "
                "right-hand edge at the opponent’s end, the edge move for reaching the last row, "
                "and that a level board keeps the turn. These parts are our reconstruction:"
            }
            ul {
                li { "The board’s length of eight rows, the length of the edge tracks, and the exact holes where the edge marbles start. A new game can have 6 to 16 rows." }
                li { "The tilt as a count of rows, with all marbles equally heavy. The real board tips by weight." }
                li { "Which jumps earn an edge move under the advanced rules." }
                li { "The rules against stalling, and the numbers by which the classic opponent scores a move." }
            }
            p {
                "The published rules also say that one strategy always wins the basic game. They "
                "keep it secret, so that you can have the pleasure of finding it. "
                a href="/rules/yali/strategy" { "What we have found" } " is behind a spoiler warning."
            }
        }
    }
}
