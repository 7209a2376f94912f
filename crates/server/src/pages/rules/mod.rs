//! The rules of each game. The diagrams are played out by the rules code, so none can be illegal.

pub(super) mod strategy;
pub(super) mod yali;
pub(super) mod yavalath;

use maud::{Markup, html};
use yavali_rules::{History, Position};

use super::Page;
use crate::scene::{Diagram, Mark, Scene};

const GAMES: [(&str, &str); 2] = [("yavalath", "Yavalath"), ("yali", "YALi")];

/// The scene after some moves that are written in a page's source.
pub(super) fn example(variant: &str, moves: &str) -> Scene {
    let mut history = History::new(variant.parse().expect("pages name real variants"));
    for mv in moves.split_whitespace() {
        history.play_text(mv).expect("pages show legal moves");
    }
    Scene::of(&history)
}

/// A basic YALi game from a position that is written in a page's source.
fn yali_game(position: &str) -> History {
    let variant = "yali".parse().expect("pages name real variants");
    History::from_position(Position::parse(variant, position).expect("pages show real positions"))
}

fn frame(title: &str, summary: &str, sections: Markup) -> Page {
    let page = Page::new(format!("The rules of {title}")).style("study/rules.css");
    page.body(html! {
        article.page.rules {
            nav.tabs aria-label="Games" {
                @for (variant, name) in GAMES {
                    a href=(variant) aria-current=[(name == title).then_some("page")] { (name) }
                }
            }
            header.stack {
                div.row.apart {
                    h1 { "How to play " (title) }
                    a.button.primary href={ "/new?game=" (title.to_lowercase()) } { "Play " (title) }
                }
                p.summary { (summary) }
                p { a href={ "/learn/" (title.to_lowercase()) } { "Or learn it by playing, in five minutes" } }
            }
            (sections)
        }
    })
}

fn figure(scene: &Scene, marks: &[(&str, Mark)], title: &str, caption: &str) -> Markup {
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
fn ours() -> Markup {
    html! { " " a.ours href="#ours" { "our ruling" } }
}
