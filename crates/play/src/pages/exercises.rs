//! The puzzle page and the lesson page. Their scripts fetch what they show.

use crate::games;
use crate::study::{StudyError, lessons};
use crate::t;
use crate::words::Text;
use maud::{Markup, html};

use super::{Page, icon, study_page};

/// The verdict and the controls that both pages have.
pub(super) fn coach(onward: Markup) -> Markup {
    html! {
        div #coach.coach {
            div #coach-sign.coach-sign {}
            div.coach-words role="status" { h2 #coach-title { (t!("exercises-loading")) } p #coach-text {} }
            tilt-gauge for="board" hidden {}
        }
        div.study-actions {
            move-buttons for="board" {}
            button #hint type="button" { (icon("hint")) (t!("exercises-hint")) }
            (onward)
        }
    }
}

pub fn puzzles() -> Page {
    let onward = html! {
        button #solution type="button" { (t!("exercises-solution")) }
        a #analyse.button href="/analysis" hidden { (icon("search")) (t!("exercises-analyse")) }
        button #next type="button" { (t!("exercises-skip")) }
    };
    let panel = html! {
        header.study-head {
            h1 { (t!("exercises-puzzles")) }
            nav #games.tabs aria-label=(t!("exercises-kind-of-puzzle")) {
                @for game in games::ALL { a href={ "/puzzles?game=" (game.id) } { (game.name) } }
                a href="/puzzles/daily" { (t!("exercises-daily")) }
                a #streak href="/puzzles?streak=0" { (t!("exercises-streak")) }
            }
        }
        (coach(onward))
        section.study-card.stack aria-label=(t!("exercises-ratings")) {
            dl.figures {
                div { dt { (t!("exercises-your-rating")) } dd #own-rating {} }
                div { dt { (t!("exercises-solved")) } dd #own-count {} }
                div { dt { (t!("exercises-streak")) } dd #own-streak {} }
                div { dt { (t!("exercises-difficulty")) } dd #difficulty {} }
            }
            p #about.small.muted {}
            ul #themes.themes {}
        }
        div.study-inputs {
            select #theme-choice aria-label=(t!("exercises-theme")) {}
            move-input for="board" {}
        }
    };
    study_page(
        Text("exercises-puzzles"),
        "study/puzzle.js",
        html! {},
        panel,
    )
    .style("study/exercise.css")
}

pub fn lesson(game: &str) -> Result<Page, StudyError> {
    lessons::lesson(game)?;
    let onward = html! {
        button #restart type="button" hidden { (icon("again")) (t!("exercises-restart")) }
        button #next type="button" { (t!("exercises-skip")) }
        a #play.button.primary href={ "/analysis?variant=" (game) "&practise=1" } hidden { (t!("exercises-play-whole-game")) }
        a #more.button href={ "/puzzles?game=" (game) } hidden { (t!("exercises-puzzles")) }
    };
    let panel = html! {
        header.study-head {
            h1 { (t!("exercises-learn")) }
            nav.tabs aria-label=(t!("exercises-game")) {
                @for (id, name) in games::ALL.map(|it| (it.id, it.name)) {
                    a href={ "/learn/" (id) } aria-current=[(id == game).then_some("page")] { (name) }
                }
            }
        }
        section.study-card.lesson aria-live="polite" { h2 #step-title { (t!("exercises-lesson")) } p #step-text {} }
        (coach(onward))
        nav aria-label=(t!("exercises-steps")) { ol #steps.lesson-steps {} }
        move-input for="board" {}
    };
    Ok(
        study_page(Text("exercises-learn"), "study/lesson.js", html! {}, panel)
            .style("study/exercise.css"),
    )
}
