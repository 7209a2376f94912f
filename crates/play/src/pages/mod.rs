//! The pages that the site and the app share, and the frame around every page.

pub mod analysis;
pub mod exercises;
pub mod explorer;
pub mod fields;
mod frame;
pub mod front;
pub mod home;
pub mod new_game;
pub mod studies;
pub mod tables;
pub mod training;

use maud::{Markup, html};

pub use self::frame::{Frame, Page, icon};
use crate::games;
use crate::study::StudyError;
use crate::t;
use crate::words::Text;

/// Who serves a page.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Venue {
    Site,
    /// A browser alone, where what needs other people is absent.
    App,
}

impl Venue {
    pub fn has_others(self) -> bool {
        self == Self::Site
    }

    fn offers(self, path: &str) -> bool {
        let social = ["/lobby", "/tournaments", "/leaderboards", "/about"];
        self.has_others() || !social.iter().any(|it| path.starts_with(it))
    }
}

/// A game's rules, or more about it.
pub fn article(path: &str) -> Result<Page, StudyError> {
    let mut articles = games::ALL.iter().flat_map(|game| game.articles);
    let article = articles.find(|it| it.path == path).ok_or_else(no_page)?;
    Ok(Page::new(article.title)
        .style("study/rules.css")
        .body((article.body)()))
}

pub fn no_page() -> StudyError {
    StudyError::Unknown(t!("frame-no-page-address"))
}

/// In place of a page that cannot be shown.
pub fn trouble(is_missing: bool, message: &str) -> Page {
    let title = if is_missing {
        Text("frame-not-found")
    } else {
        Text("frame-did-not-work")
    };
    Page::new(title).body(html! {
        div.page.narrow {
            h1 { (title) }
            p { (message) }
            div.row { a.button.primary href="/" { (t!("frame-go-front-page")) } }
        }
    })
}

/// A board that a script puts on the stage, with a panel beside or under it.
fn study_page(
    title: impl Into<String>,
    script: &'static str,
    beside_board: Markup,
    panel: Markup,
) -> Page {
    Page::new(title)
        .style("study/study.css")
        .script(script)
        .body(html! {
            div #study.study {
                div #stage.study-stage { (beside_board) }
                div.study-panel { (panel) }
            }
        })
}

fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("a page holds plain data")
}
