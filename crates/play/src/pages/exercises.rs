//! The puzzle page and the lesson page. Their scripts fetch what they show.

use crate::games;
use crate::study::{StudyError, lessons};
use maud::{Markup, html};

use super::{Page, icon, study_page};

/// The verdict and the controls that both pages have.
fn coach(onward: Markup) -> Markup {
    html! {
        div #coach.coach {
            div #coach-sign.coach-sign {}
            div.coach-words role="status" { h2 #coach-title { "Loading…" } p #coach-text {} }
            tilt-gauge for="board" hidden {}
        }
        div.study-actions {
            move-buttons for="board" {}
            button #hint type="button" { (icon("hint")) "Hint" }
            (onward)
        }
    }
}

pub fn puzzles() -> Page {
    let onward = html! {
        button #solution type="button" { "Solution" }
        a #analyse.button href="/analysis" hidden { (icon("search")) "Analyse" }
        button #next type="button" { "Skip" }
    };
    let panel = html! {
        header.study-head {
            h1 { "Puzzles" }
            nav #games.tabs aria-label="Kind of puzzle" {
                @for game in games::ALL { a href={ "/puzzles?game=" (game.id) } { (game.name) } }
                a href="/puzzles/daily" { "Daily" }
            }
        }
        (coach(onward))
        section.study-card.stack aria-label="Ratings" {
            dl.figures {
                div { dt { "Your rating" } dd #own-rating {} }
                div { dt { "Solved" } dd #own-count {} }
                div { dt { "Difficulty" } dd #difficulty {} }
            }
            p #about.small.muted {}
            ul #themes.themes {}
        }
        div.study-inputs {
            select #theme-choice aria-label="Theme" {}
            move-input for="board" {}
        }
    };
    study_page("Puzzles", "study/puzzle.js", html! {}, panel).style("study/exercise.css")
}

pub fn lesson(game: &str) -> Result<Page, StudyError> {
    lessons::lesson(game)?;
    let onward = html! {
        button #restart type="button" hidden { (icon("again")) "Restart" }
        button #next type="button" { "Skip" }
        a #play.button.primary href={ "/analysis?variant=" (game) "&practise=1" } hidden { "Play a whole game" }
        a #more.button href={ "/puzzles?game=" (game) } hidden { "Puzzles" }
    };
    let panel = html! {
        header.study-head {
            h1 { "Learn" }
            nav.tabs aria-label="Game" {
                @for (id, name) in games::ALL.map(|it| (it.id, it.name)) {
                    a href={ "/learn/" (id) } aria-current=[(id == game).then_some("page")] { (name) }
                }
            }
        }
        section.study-card.lesson aria-live="polite" { h2 #step-title { "Lesson" } p #step-text {} }
        (coach(onward))
        nav aria-label="Steps" { ol #steps.lesson-steps {} }
        move-input for="board" {}
    };
    Ok(study_page("Learn", "study/lesson.js", html! {}, panel).style("study/exercise.css"))
}
