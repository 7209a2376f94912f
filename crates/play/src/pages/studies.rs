//! The lists of studies, and a study's own page.

use maud::{Markup, html};

use super::analysis::{bench, dialog, icon_button, variants};
use super::{Page, Venue, icon, json};
use crate::studies::{NAME_CHARACTERS, Role, StudyListing, StudyLists, StudyView, Visibility};
use crate::t;
use crate::table::shown_name;

pub fn list(venue: Venue, lists: &StudyLists) -> Page {
    let page = Page::new(t!("studies-title"))
        .style("study/dialog.css")
        .style("studies/studies.css")
        .script("studies/list.js");
    page.body(html! {
        div.page {
            div.row.apart {
                h1 { (t!("studies-title")) }
                button #open-new.primary type="button" { (t!("studies-new")) }
            }
            section.stack {
                h2 { (t!("studies-own")) }
                (listings(&lists.own, venue.has_others(), t!("studies-none-own")))
            }
            @if venue.has_others() { section.stack {
                h2 { (t!("studies-public")) }
                (listings(&lists.public, false, t!("studies-none-public")))
                @if let Some(next) = lists.next { div.row { a.button href={ "/studies?before=" (next) } { (t!("studies-older")) } } }
            } }
        }
        (dialog("new", &t!("studies-new"), html! {
            form #new-form.stack {
                (name_field(true))
                @if venue.has_others() { (visibilities()) }
                (contents())
                (submit(t!("studies-create")))
            }
        }))
    })
}

fn listings(studies: &[StudyListing], tells_visibility: bool, none: String) -> Markup {
    html! {
        @if studies.is_empty() { p.muted { (none) } } @else {
            ul.studies {
                @for study in studies { li { a href={ "/s/" (study.id) } {
                    (icon("book"))
                    span {
                        b { (study.name) }
                        small.muted {
                            @if let Some(owner) = &study.owner { bdi { (shown_name(owner)) } " · " }
                            (t!("studies-chapters", count = study.chapters))
                            @if tells_visibility { " · " (visibility(study.visibility).0) }
                        }
                    }
                } } }
            }
        }
    }
}

/// Its name, and a line about it.
fn visibility(visibility: Visibility) -> (String, String) {
    match visibility {
        Visibility::Private => (
            t!("studies-visibility-private"),
            t!("studies-visibility-private-help"),
        ),
        Visibility::Link => (
            t!("studies-visibility-link"),
            t!("studies-visibility-link-help"),
        ),
        Visibility::Public => (
            t!("studies-visibility-public"),
            t!("studies-visibility-public-help"),
        ),
    }
}

fn visibilities() -> Markup {
    html! {
        fieldset {
            legend { (t!("studies-visibility")) }
            div.choices {
                @for choice in [Visibility::Private, Visibility::Link, Visibility::Public] {
                    @let (name, help) = visibility(choice);
                    label.option {
                        input type="radio" name="visibility" value=(choice.name()) checked[choice == Visibility::Private];
                        span { (name) small { (help) } }
                    }
                }
            }
        }
    }
}

fn name_field(is_required: bool) -> Markup {
    html! { label.field { (t!("studies-name")) input name="name" required[is_required] maxlength=(NAME_CHARACTERS) autocomplete="off" autofocus; } }
}

/// What new chapters are made of.
fn contents() -> Markup {
    html! {
        label.field { (t!("studies-variant")) select name="variant" { (variants()) } }
        details {
            summary { (t!("studies-from-record")) }
            div.stack {
                label.field { (t!("studies-record")) textarea name="record" rows="5" spellcheck="false" {} }
                label.field { (t!("analysis-import-file")) input type="file"; }
            }
        }
    }
}

fn submit(label: String) -> Markup {
    html! { p.error role="alert" {} button.primary { (label) } }
}

pub fn study(venue: Venue, study: &StudyView) -> Page {
    let head = html! {
        header #game.study-head.study-title data-study=(json(study)) {
            div {
                h1 #study-name { (study.name) }
                p.small.muted { span #byline {} " · " span #saving role="status" {} }
            }
            button #open-settings type="button" {
                @if venue.has_others() { (icon("link")) (t!("studies-share")) } @else { (t!("studies-settings")) }
            }
        }
        div #unsaved.notice.small.stack role="alert" hidden {}
        div #chapters.chapters {
            select #chapter aria-label=(t!("studies-chapter")) {}
            (icon_button("edit-chapter", "edit", t!("studies-edit-chapter")))
            (icon_button("add-chapter", "plus", t!("studies-add-chapter")))
        }
        label #following.following hidden { input #follow.switch type="checkbox" role="switch"; span #leader {} }
        (chapter_dialogs())
        (settings(venue, study))
    };
    bench(&study.name, head, true)
        .style("studies/studies.css")
        .script("studies/page.js")
}

fn chapter_dialogs() -> Markup {
    html! {
        (dialog("new-chapter", &t!("studies-add-chapter"), html! {
            form #new-chapter-form.stack { (name_field(false)) (contents()) (submit(t!("studies-add"))) }
        }))
        (dialog("chapter-settings", &t!("studies-edit-chapter"), html! {
            form #chapter-form.stack {
                (name_field(false))
                label.field { (t!("studies-place")) input name="place" type="number" min="1" required; }
                (submit(t!("studies-save")))
                button #remove-chapter.danger type="button" { (t!("studies-remove-chapter")) }
            }
        }))
    }
}

fn settings(venue: Venue, study: &StudyView) -> Markup {
    let is_owner = study.role == Role::Owner;
    let title = if venue.has_others() {
        t!("studies-share")
    } else {
        t!("studies-settings")
    };
    dialog(
        "settings",
        &title,
        html! {
            div.stack {
                form #name-form.study-entry hidden[!is_owner] {
                    label.field { (t!("studies-name")) input name="name" required maxlength=(NAME_CHARACTERS) autocomplete="off"; }
                    button { (t!("studies-save")) }
                    p.error role="alert" {}
                }
                form #visibility-form hidden[!is_owner || !venue.has_others()] {
                    (visibilities())
                    p.error role="alert" {}
                }
                div.stack hidden[!venue.has_others()] {
                    div.study-entry {
                        label.field { (t!("studies-link")) input #study-link readonly; }
                        button #copy-link type="button" { (t!("studies-copy")) }
                    }
                    ul #editors.editors aria-label=(t!("studies-editors")) {}
                    form #editor-form.study-entry hidden[!is_owner] {
                        label.field { (t!("studies-add-editor")) input name="editor" required autocomplete="off" autocapitalize="off" spellcheck="false"; }
                        button { (t!("studies-add")) }
                        p.error role="alert" {}
                    }
                }
                div.study-actions {
                    a.button href={ "/api/studies/" (study.id) "/record" } download { (icon("download")) (t!("studies-download")) }
                    button #remove-study.danger type="button" hidden[!is_owner] { (t!("studies-remove")) }
                }
            }
        },
    )
}
