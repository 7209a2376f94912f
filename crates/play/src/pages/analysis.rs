//! The analysis board, which also shows reviews.

use crate::games::{IMPORTED, LOGGED_BOARDS, VariantDescription};
use crate::study::{GameTree, LineQuery};
use crate::table::{Refusal, Snapshot, Status};
use maud::{Markup, html};
use yavali_engine::Level;
use yavali_rules::record::Record;
use yavali_rules::{History, Variant};

use super::{Page, icon, json, study_page};

/// A link that cannot be opened gives an empty board that says why.
pub fn from_address(line: &LineQuery) -> Result<Page, Page> {
    match line.history() {
        Ok(game) => Ok(page("Analysis", &Record::new(&game), None)),
        Err(error) => {
            let variant = line.variant.as_ref().and_then(|it| it.parse().ok());
            let problem = format!("This link cannot be opened: {error}.");
            let empty = Record::new(&History::new(variant.unwrap_or_default()));
            Err(page("Analysis", &empty, Some(&problem)))
        }
    }
}

pub fn of_table(snapshot: &Snapshot) -> Result<Page, Refusal> {
    match snapshot.table.status() {
        Status::Over => Ok(page("Review", &snapshot.record(), None)),
        _ => Err(Refusal::NotOver),
    }
}

fn page(title: &str, record: &Record, problem: Option<&str>) -> Page {
    let game = json(&GameTree::of(record));
    let bar = html! { div #bar.eval-bar aria-hidden="true" { div {} } };
    let panel = html! {
        header #game.study-head data-game=(game) {
            h1 { (title) }
            (variant_choice())
        }
        @if let Some(problem) = problem { p #problem.notice.small role="alert" { (problem) } }
        (editor())
        div #workbench.workbench {
            (steppers())
            (practice())
            (review())
            (engine())
            section.study-card.tree-card aria-label="Moves" {
                p #players.small.muted hidden {}
                div #tree.tree {}
                div.annotate {
                    textarea #comment rows="1" maxlength="4000" aria-label="Comment on this move" placeholder="Comment" {}
                    button #promote.quiet type="button" aria-label="Make this the main line" title="Make this the main line" { (icon("promote")) }
                    button #remove.quiet type="button" aria-label="Delete from this move on" title="Delete from this move on" { (icon("remove")) }
                }
            }
            div.study-tools {
                @for (id, picture, name) in [
                    ("start-review", "chart", "Review"), ("start-practice", "again", "Play on"), ("start-edit", "edit", "Edit"),
                    ("open-import", "upload", "Import"), ("open-export", "download", "Export"),
                ] {
                    button.quiet id=(id) type="button" { (icon(picture)) (name) }
                }
            }
        }
        (import()) (export())
    };
    study_page(title, "study/analysis.js", bar, panel)
        .style("study/analysis.css")
        .style("study/engine.css")
}

fn variant_choice() -> Markup {
    html! {
        select #variant aria-label="Start afresh with a variant" {
            @for variant in Variant::all() { option value=(variant) { (VariantDescription::of(variant).title()) } }
        }
    }
}

fn steppers() -> Markup {
    html! {
        div.study-steppers {
            @for (id, name) in [("first", "First position"), ("back", "Previous move"), ("forward", "Next move"), ("last", "Last move"), ("flip", "Turn the board")] {
                button.quiet id=(id) type="button" aria-label=(name) title=(name) { (icon(id)) }
            }
            move-input for="board" {}
        }
        move-buttons for="board" {}
    }
}

fn engine() -> Markup {
    html! {
        section #engine.study-card.engine aria-label="Engine" {
            div.engine-head {
                input #engine-on.switch type="checkbox" role="switch" checked aria-label="Engine";
                div { h2 #evaluation { "Thinking…" } p #effort.muted {} }
                tilt-gauge for="board" hidden {}
            }
            ol #lines.engine-lines {}
            div.layers role="group" aria-label="Show on the board" {
                @for (id, name, on) in [("best", "Best line", true), ("heat", "Heat map", false), ("threats", "Threats", false), ("tilts", "Tilts", true)] {
                    button id={ "show-" (id) } type="button" aria-pressed=(on) { (name) }
                }
                button #show-all type="button" aria-expanded="false" aria-controls="all-moves" { "All moves" }
            }
            p #legend.legend.small.muted hidden {
                b { "W" } " and " b { "L" } " are proven wins and losses, with the most moves that they take. "
                "Plain numbers are estimates, in percent."
            }
            div #all-moves.all-moves hidden tabindex="0" role="group" aria-label="All moves" {}
        }
    }
}

fn review() -> Markup {
    html! {
        section #review.study-card.review aria-label="Review" hidden {
            label #review-wait.small { "Reviewing the game" progress #review-progress {} }
            div #graph.graph {}
            div #mistakes.mistakes role="group" aria-label="Mistakes" {}
            div #verdict.verdict aria-live="polite" {}
        }
    }
}

fn practice() -> Markup {
    html! {
        section #practice.study-card.stack aria-label="Playing on against the computer" hidden {
            div.row.apart {
                h2 #practice-state role="status" { "Your move" }
                tilt-gauge for="board" hidden {}
            }
            div.study-actions {
                select #level aria-label="The computer's level" {
                    @for level in Level::ALL.map(Level::number) { option value=(level) selected[level == 6] { "Level " (level) } }
                }
                button #stop-practice type="button" { "Back to analysis" }
            }
        }
    }
}

fn editor() -> Markup {
    html! {
        form #editor.study-card.stack.editor aria-label="Position editor" hidden {
            fieldset { legend { "Click the board to place" } div #brushes.brushes {} }
            p #editor-state.small role="status" {}
            label #turn-field.field {
                "Whose move"
                select #turn {}
            }
            label.field { "Position" input #position spellcheck="false" autocomplete="off" maxlength="300"; }
            div.study-actions {
                button #editor-clear type="button" { "Clear" }
                button #editor-reset type="button" { "Start position" }
            }
            div.study-actions {
                button #editor-cancel type="button" { "Cancel" }
                button #editor-done.primary { "Analyse" }
            }
        }
    }
}

fn dialog(id: &str, title: &str, contents: Markup) -> Markup {
    html! {
        dialog.card.study-dialog id=(id) aria-label=(title) {
            form.row.apart method="dialog" { h2 { (title) } button.quiet aria-label="Close" { (icon("close")) } }
            (contents)
        }
    }
}

fn import() -> Markup {
    dialog(
        "import",
        "Import a game",
        html! {
            form #import-form.stack {
                label.field { "A record or a list of moves" textarea #import-text rows="8" spellcheck="false" autofocus placeholder="1. e5 d4 2. f5 {a comment} (c3)" {} }
                p.small.muted { "Board Game Arena’s log, Abstract Play’s download, a Ludii trial and a spreadsheet open as they are." }
                div.study-inputs {
                    label.field { "Notation"
                        select #import-from {
                            @for (value, name) in [("", "yavali"), ("abstract-play", "Abstract Play"), ("codingame", "CodinGame"), ("ludii", "Ludii")] {
                                option value=(value) { (name) }
                            }
                        }
                    }
                    label.field { "Or a file" input #import-file type="file"; }
                }
                label #import-games.field hidden { span #import-count {} select #import-game {} }
                fieldset #import-boards.stack data-game=(IMPORTED.id) hidden {
                    legend { "This log fits more than one board. Which was it played on?" }
                    div.row {
                        @for (board, name) in LOGGED_BOARDS {
                            button type="button" value=(board) { (name) }
                        }
                    }
                }
                p #import-error.error role="alert" {}
                button.primary { "Open" }
            }
        },
    )
}

fn export() -> Markup {
    dialog(
        "export",
        "Export",
        html! {
            div.stack {
                label.field { "Link to this position" input #export-link readonly; }
                label.field { "Record, with variations and comments" textarea #export-text rows="8" readonly {} }
                p #export-error.error role="alert" {}
                div.study-actions {
                    a #export-record.button.primary download="game.txt" { (icon("download")) "Record" }
                    a #export-position.button download="position.svg" { (icon("download")) "Picture" }
                    a #export-animation.button download="game.svg" { (icon("download")) "Animation" }
                }
            }
        },
    )
}
