//! The explorer as a page of its own.

use maud::html;
use yavali_rules::Variant;

use super::{Page, Venue, icon, study_page};
use crate::games::VariantDescription;
use crate::{markup, t};

pub fn page(venue: Venue) -> Page {
    let panel = html! {
        header.study-head {
            h1 { (t!("training-explorer")) }
            select #variant aria-label=(t!("training-variant")) {
                @for variant in Variant::all() { option value=(variant) { (VariantDescription::of(variant).title()) } }
            }
        }
        div.study-actions {
            button #back type="button" { (icon("back")) (t!("training-take-back")) }
            button #restart type="button" { (icon("again")) (t!("training-start-again")) }
            a #analyse.button href="/analysis" { (icon("search")) (t!("training-analyse")) }
        }
        section #explorer.study-card.explorer aria-label=(t!("training-moves")) {}
        move-input for="board" {}
        move-buttons for="board" {}
        section.study-card.stack.small {
            h2 { (t!("training-how-to-read")) }
            p { (t!("training-about-proofs")) }
            p { (t!("training-about-chances")) }
            @if venue.has_others() { p { (t!("training-about-games")) } }
            p { (markup!("training-about-centre", walk = "/rules/yavalath/centre", drill = "/drill")) }
        }
    };
    study_page(t!("training-explorer"), "explorer/page.js", html! {}, panel)
        .style("explorer/explorer.css")
}
