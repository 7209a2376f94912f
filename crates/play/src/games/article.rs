//! The rules of each game. The diagrams are played out by the rules code, so none can be illegal.

use maud::{Markup, html};
use yavali_rules::History;

use super::{Description, Diagram, Mark, Scene};

pub struct Article {
    /// Its address, after `/rules/`.
    pub path: &'static str,
    pub title: &'static str,
    pub body: fn() -> Markup,
}

/// The scene after some moves that are written in a page's source.
pub fn example(variant: &str, moves: &str) -> Scene {
    Scene::of(&played(variant, moves))
}

/// The game of some moves that are written in the source.
pub(crate) fn played(variant: &str, moves: &str) -> History {
    let mut history = History::new(variant.parse().expect("pages name real variants"));
    for mv in moves.split_whitespace() {
        history.play_text(mv).expect("pages show legal moves");
    }
    history
}

pub(super) fn frame(game: &Description, summary: &str, sections: Markup) -> Markup {
    html! {
        article.page.rules {
            nav.tabs aria-label="Games" {
                @for other in super::ALL {
                    a href=(other.id) aria-current=[(other.id == game.id).then_some("page")] { (other.name) }
                }
            }
            header.stack {
                div.row.apart {
                    h1 { "How to play " (game.name) }
                    a.button.primary href={ "/new?game=" (game.id) } { "Play " (game.name) }
                }
                p.summary { (summary) }
                p { a href={ "/learn/" (game.id) } { "Or learn it by playing, in five minutes" } }
            }
            (sections)
        }
    }
}

pub(super) fn figure(scene: &Scene, marks: &[(&str, Mark)], title: &str, caption: &str) -> Markup {
    let diagram = marks
        .iter()
        .fold(Diagram::new(scene), |it, (cell, mark)| it.mark(cell, *mark));
    html! {
        figure {
            (diagram.inline(&format!("Diagram: {title}")))
            figcaption { b { (title) "." } " " (caption) }
        }
    }
}

/// Marks a rule that the published rules leave open.
pub(super) fn ours() -> Markup {
    html! { " " a.ours href="#ours" { "our ruling" } }
}
