//! YALi's rules.

use maud::{Markup, html};
use yavali_rules::{History, Position};

use crate::games::article::{example, figure, frame, ours};
use crate::games::scene::names;
use crate::games::{Mark, Scene};
use crate::markup;
use crate::t;
use crate::words::Text;

/// South has just reached the farthest row, at b8.
const EDGE_MOVE_DUE: &str = "1nsn1s/1nnn1s/2n2s/3n1s/n1s1n1/n5/ns1ss1/ns1ss1 s edge";

/// A basic YALi game from a position that is written in a page's source.
pub(super) fn basic_game(position: &str) -> History {
    let variant = "yali".parse().expect("pages name real variants");
    History::from_position(Position::parse(variant, position).expect("pages show real positions"))
}

pub(super) fn article() -> Markup {
    let summary = Text("yali-bring-eight-marbles");
    frame(
        &super::GAME,
        summary,
        html! { (moving()) (tilt()) (edge_moves()) (stalling()) (notes()) },
    )
}

/// A ring on a marble, and a cross on every hole that it can reach.
fn reach(scene: &Scene, from: &str, title: Text, caption: Text) -> Markup {
    let legal = names(&scene.legal);
    let targets = legal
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
            h2 { (t!("yali-the-race")) }
            p { (t!("yali-south-gold-these"))
            }
            ul {
                li { (markup!("yali-one-step-empty")) }
                li { (markup!("yali-through-chain-jumps"))
                }
            }
            p { (t!("yali-marbles-go-forward"))
            }
            div.figures {
                (figure(&example("yali", ""), &[], Text("yali-the-start"), Text("yali-field-four-files")))
                (reach(&example("yali", "b2-b3 b7-b6 d7-b5"), "c2", Text("yali-steps-and-jumps"), Text("yali-ringed-marble-can")))
                (figure(&example("yali", "b2-b3 b7-b6 d7-b5"), &[], Text("yali-a-chain"), Text("yali-north-jumps-sideways")))
            }
        }
    }
}

fn tilt() -> Markup {
    html! {
        section.stack {
            h2 { (t!("yali-tilt-says-who")) }
            p { (markup!("yali-players-do-not", ours = ours()))
            }
            p { (t!("yali-long-chain-price"))
            }
        }
    }
}

fn edge_moves() -> Markup {
    let due = Scene::of(&basic_game(EDGE_MOVE_DUE));
    html! {
        section.stack {
            h2 { (t!("yali-edge-moves")) }
            p { (t!("yali-forward-move-ends"))
            }
            p { (markup!("yali-under-advanced-rules", ours = ours()))
            }
            div.figures {
                (reach(&due, "e6", Text("yali-an-edge-move"), Text("yali-south-reached-b8")))
                (figure(&example("yali:advanced", ""), &[], Text("yali-the-advanced-start"), Text("yali-holes-w4-e5")))
            }
        }
    }
}

fn stalling() -> Markup {
    html! {
        section.stack {
            h2 { (t!("yali-no-stalling")) }
            ul {
                li { (markup!("yali-move-ends-row", ours = ours())) }
                li { (markup!("yali-no-forward-move", ours = ours())) }
                li { (markup!("yali-pass-answer-pass", ours = ours())) }
            }
        }
    }
}

fn notes() -> Markup {
    html! {
        section #ours.stack {
            h2 { (t!("yali-credits-what-ours")) }
            p { (t!("yali-yali-claus"))
            }
            p { (t!("yali-published-rules-we"))
            }
            ul {
                li { (t!("yali-boards-length-eight")) }
                li { (t!("yali-tilt-as-count")) }
                li { (t!("yali-which-jumps-earn")) }
                li { (t!("yali-rules-against-stalling")) }
            }
            p { (markup!("yali-published-rules-also", link = "/rules/yali/strategy"))
            }
        }
    }
}
