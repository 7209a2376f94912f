//! The drill, and second tries at a game's mistakes. Their scripts fetch what they show.

use maud::{Markup, html};

use super::exercises::coach;
use super::{Page, icon, study_page};
use crate::{markup, t};

fn page(title: &str, script: &'static str, onward: Markup, about: Markup) -> Page {
    let panel = html! {
        header.study-head { h1 { (title) } }
        (coach(onward))
        nav aria-label=(title) { ol #steps.lesson-steps {} }
        p.small.muted { (about) }
        move-input for="board" {}
    };
    study_page(title, script, html! {}, panel).style("study/exercise.css")
}

pub fn drill() -> Page {
    let onward = html! {
        button #restart type="button" { (icon("again")) (t!("training-start-again")) }
        button #next.primary type="button" hidden { (t!("training-next-round")) }
    };
    let about = markup!("training-about-drill", walk = "/rules/yavalath/centre");
    page(&t!("training-drill"), "training/drill.js", onward, about)
}

pub fn mistakes() -> Page {
    let onward = html! {
        button #next type="button" { (t!("training-next-mistake")) }
        a #analyse.button href="/analysis" { (icon("search")) (t!("training-back-to-game")) }
    };
    let about = markup!("training-about-mistakes");
    page(
        &t!("training-mistakes"),
        "training/mistakes.js",
        onward,
        about,
    )
}
