//! The rules of each game. The diagrams are played out by the rules code, so none can be illegal.

use maud::{Markup, html};
use yavali_rules::History;

use super::{Description, Diagram, Mark, Scene};
use crate::markup;
use crate::t;
use crate::words::Text;

pub struct Article {
    /// Its address, after `/rules/`.
    pub path: &'static str,
    pub title: Text,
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

pub(super) fn frame(game: &Description, summary: Text, sections: Markup) -> Markup {
    html! {
        article.page.rules {
            nav.tabs aria-label=(t!("games-games")) {
                @for other in super::ALL {
                    a href=(other.id) aria-current=[(other.id == game.id).then_some("page")] { (other.name) }
                }
            }
            header.stack {
                div.row.apart {
                    h1 { (t!("games-how-to-play", name = game.name)) }
                    a.button.primary href={ "/new?game=" (game.id) } { (t!("games-play", name = game.name)) }
                }
                p.summary { (summary) }
                p { a href={ "/learn/" (game.id) } { (t!("games-learn-playing-five")) } }
            }
            (sections)
        }
    }
}

pub(super) fn figure(scene: &Scene, marks: &[(&str, Mark)], title: Text, caption: Text) -> Markup {
    let diagram = marks
        .iter()
        .fold(Diagram::new(scene), |it, (cell, mark)| it.mark(cell, *mark));
    html! {
        figure {
            (diagram.inline(&t!("games-diagram", title = title)))
            figcaption { (markup!("games-caption", title = title, caption = caption)) }
        }
    }
}

/// Marks a rule that the published rules leave open.
pub(super) fn ours() -> Markup {
    html! { " " a.ours href="#ours" { (t!("games-our-ruling")) } }
}
