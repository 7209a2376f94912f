//! The analysis board, which also shows reviews.

use crate::games::{IMPORTED, LOGGED_BOARDS, VariantDescription};
use crate::study::{GameTree, LineQuery};
use crate::t;
use crate::table::{Refusal, Snapshot, Status};
use maud::{Markup, html};
use yavali_engine::Level;
use yavali_rules::record::Record;
use yavali_rules::{History, Variant};

use super::{Page, icon, json};

/// A link that cannot be opened gives an empty board that says why.
pub fn from_address(line: &LineQuery) -> Result<Page, Page> {
    let title = t!("analysis-title");
    match line.history() {
        Ok(game) => Ok(page(&title, &Record::new(&game), None)),
        Err(error) => {
            let variant = line.variant.as_ref().and_then(|it| it.parse().ok());
            let problem = t!("analysis-bad-link", cause = error.to_string());
            let empty = Record::new(&History::new(variant.unwrap_or_default()));
            Err(page(&title, &empty, Some(&problem)))
        }
    }
}

pub fn of_table(snapshot: &Snapshot) -> Result<Page, Refusal> {
    match snapshot.table.status() {
        Status::Over => Ok(page(&t!("analysis-review"), &snapshot.record(), None)),
        _ => Err(Refusal::NotOver),
    }
}

fn page(title: &str, record: &Record, problem: Option<&str>) -> Page {
    let head = html! {
        header #game.study-head data-game=(json(&GameTree::of(record))) {
            h1 { (title) }
            select #variant aria-label=(t!("analysis-variant")) { (variants()) }
        }
        @if let Some(problem) = problem { p #problem.notice.small role="alert" { (problem) } }
    };
    bench(title, head, false).script("study/analysis.js")
}

/// The board with its steps, and beside it `head`, the evaluation, the moves and the tools.
pub(super) fn bench(title: &str, head: Markup, is_saved: bool) -> Page {
    let page = Page::new(title)
        .style("study/study.css")
        .style("study/analysis.css")
        .style("explorer/explorer.css")
        .style("study/dialog.css")
        .style("study/engine.css");
    page.body(html! {
        div #study.study {
            div.study-board {
                div #stage.study-stage { div #bar.eval-bar aria-hidden="true" { div {} } }
                (steppers())
            }
            div.study-panel {
                (head)
                (editor())
                div #workbench.workbench {
                    move-buttons for="board" {}
                    (practice())
                    (engine(!is_saved))
                    (review())
                    (moves(is_saved))
                    section #explorer {}
                    (tools())
                }
                (import()) (export())
            }
        }
    })
}

pub(super) fn variants() -> Markup {
    html! {
        @for variant in Variant::all() { option value=(variant) { (VariantDescription::of(variant).title()) } }
    }
}

pub(super) fn icon_button(id: &str, picture: &str, name: String) -> Markup {
    html! { button.quiet id=(id) type="button" aria-label=(name) title=(name) { (icon(picture)) } }
}

fn steppers() -> Markup {
    let pens = [
        ("G", t!("analysis-pen-green")),
        ("R", t!("analysis-pen-red")),
        ("B", t!("analysis-pen-blue")),
        ("Y", t!("analysis-pen-yellow")),
    ];
    html! {
        div #steppers.study-steppers {
            (icon_button("flip", "flip", t!("analysis-flip")))
            div.steps {
                (icon_button("first", "first", t!("analysis-first")))
                (icon_button("back", "back", t!("analysis-back")))
                (icon_button("forward", "forward", t!("analysis-forward")))
                (icon_button("last", "last", t!("analysis-last")))
            }
            (icon_button("pen", "pen", t!("analysis-pen")))
            move-input #typing for="board" {}
            div #pens.pens role="radiogroup" aria-label=(t!("analysis-pen-colour")) hidden {
                @for (letter, name) in pens {
                    input type="radio" name="pen" value=(letter) checked[letter == "G"] aria-label=(name) title=(name);
                }
                span.small.muted { (t!("analysis-pen-help")) }
            }
        }
    }
}

fn engine(is_on: bool) -> Markup {
    html! {
        section #engine.study-card.engine aria-label=(t!("analysis-engine")) {
            div.engine-head {
                input #engine-on.switch type="checkbox" role="switch" checked[is_on] aria-label=(t!("analysis-engine"));
                div { h2 #evaluation { (t!("analysis-thinking")) } p #effort.muted {} }
                tilt-gauge for="board" hidden {}
            }
            ol #lines.engine-lines {}
        }
    }
}

fn moves(is_saved: bool) -> Markup {
    html! {
        section.study-card.tree-card aria-label=(t!("analysis-moves")) {
            p #players.small.muted hidden {}
            div #tree.tree {}
            @if !is_saved { p #unlinked.small.muted hidden { (t!("analysis-unlinked")) } }
            div.annotate {
                textarea #comment rows="1" maxlength="4000" aria-label=(t!("analysis-comment-label")) placeholder=(t!("analysis-comment")) {}
                select #mark aria-label=(t!("analysis-mark")) title=(t!("analysis-mark")) {
                    @for mark in ["", "!", "!!", "!?", "?!", "?", "??"] { option value=(mark) { (if mark.is_empty() { "–" } else { mark }) } }
                }
                (icon_button("promote", "promote", t!("analysis-promote")))
                (icon_button("remove", "remove", t!("analysis-remove")))
            }
        }
    }
}

fn tools() -> Markup {
    let layers = [
        ("best", t!("analysis-best-line"), true),
        ("heat", t!("analysis-heat-map"), false),
        ("threats", t!("analysis-threats"), false),
        ("tilts", t!("analysis-tilts"), true),
    ];
    let tool = |id: &str, picture: &str, name: String| {
        html! { button.quiet id=(id) type="button" { (icon(picture)) (name) } }
    };
    html! {
        details #tools.study-card.study-tools {
            summary { (t!("analysis-tools")) }
            div.layers role="group" aria-label=(t!("analysis-layers")) {
                @for (id, name, on) in layers {
                    button id={ "show-" (id) } type="button" aria-pressed=(on) { (name) }
                }
                button #show-all type="button" aria-expanded="false" aria-controls="all-moves" { (t!("analysis-all-moves")) }
            }
            p #legend.legend.small.muted hidden { (t!("analysis-legend")) }
            div #all-moves.all-moves hidden tabindex="0" role="group" aria-label=(t!("analysis-all-moves")) {}
            div #tool-list.tool-list {
                (tool("start-review", "chart", t!("analysis-review")))
                (tool("start-practice", "again", t!("analysis-play-on")))
                a #play-from-here.button.quiet href="/new" { (icon("play")) (t!("analysis-play-from-here")) }
                (tool("save-study", "book", t!("analysis-save")))
                (tool("start-edit", "edit", t!("analysis-edit")))
                (tool("open-import", "upload", t!("analysis-import")))
                (tool("open-export", "download", t!("analysis-export")))
            }
        }
    }
}

fn review() -> Markup {
    html! {
        section #review.study-card.review aria-label=(t!("analysis-review")) hidden {
            label #review-wait.small { (t!("analysis-reviewing")) progress #review-progress {} }
            div #graph.graph {}
            div #mistakes.mistakes role="group" aria-label=(t!("analysis-mistakes")) {}
            div #verdict.verdict aria-live="polite" {}
            div #review-actions.study-actions {}
        }
    }
}

fn practice() -> Markup {
    html! {
        section #practice.study-card.stack aria-label=(t!("analysis-practice")) hidden {
            div.row.apart {
                h2 #practice-state role="status" { (t!("analysis-your-move")) }
                tilt-gauge for="board" hidden {}
            }
            div.study-actions {
                select #level aria-label=(t!("analysis-level-label")) {
                    @for level in Level::ALL.map(Level::number) { option value=(level) selected[level == 6] { (t!("analysis-level", level = level)) } }
                }
                button #stop-practice type="button" { (t!("analysis-stop-practice")) }
            }
        }
    }
}

fn editor() -> Markup {
    html! {
        form #editor.study-card.stack.editor aria-label=(t!("analysis-editor")) hidden {
            fieldset { legend { (t!("analysis-brushes")) } div #brushes.brushes {} }
            fieldset { legend { (t!("analysis-turn")) } div #turns.brushes {} }
            p #editor-state.small role="status" {}
            label.field { (t!("analysis-position")) input #position spellcheck="false" autocomplete="off" maxlength="300"; }
            div.study-actions {
                button #editor-clear type="button" { (t!("analysis-clear")) }
                button #editor-reset type="button" { (t!("analysis-reset")) }
            }
            div.study-actions {
                button #editor-cancel type="button" { (t!("analysis-cancel")) }
                button #editor-done.primary { (t!("analysis-analyse")) }
            }
        }
    }
}

pub(super) fn dialog(id: &str, title: &str, contents: Markup) -> Markup {
    html! {
        dialog.card.study-dialog id=(id) aria-label=(title) {
            form.row.apart method="dialog" { h2 { (title) } button.quiet aria-label=(t!("analysis-close")) { (icon("close")) } }
            (contents)
        }
    }
}

fn import() -> Markup {
    dialog(
        "import",
        &t!("analysis-import-title"),
        html! {
            form #import-form.stack {
                label.field { (t!("analysis-import-text")) textarea #import-text rows="8" spellcheck="false" autofocus placeholder=(format!("1. e5 d4 2. f5 {{{}}} (c3)", t!("analysis-import-example"))) {} }
                p.small.muted { (t!("analysis-import-help")) }
                div.study-inputs {
                    label.field { (t!("analysis-import-notation"))
                        select #import-from {
                            @for (value, name) in [("", "yavali"), ("abstract-play", "Abstract Play"), ("codingame", "CodinGame"), ("ludii", "Ludii")] {
                                option value=(value) { (name) }
                            }
                        }
                    }
                    label.field { (t!("analysis-import-file")) input #import-file type="file"; }
                }
                label #import-games.field hidden { span #import-count {} select #import-game {} }
                fieldset #import-boards.stack data-game=(IMPORTED.id) hidden {
                    legend { (t!("analysis-import-boards")) }
                    div.row {
                        @for (board, name) in LOGGED_BOARDS {
                            button type="button" value=(board) { (name) }
                        }
                    }
                }
                p #import-error.error role="alert" {}
                button.primary { (t!("analysis-import-open")) }
            }
        },
    )
}

fn export() -> Markup {
    dialog(
        "export",
        &t!("analysis-export"),
        html! {
            div.stack {
                label.field { (t!("analysis-export-link")) input #export-link readonly; }
                p #export-loss.notice.small hidden { (t!("analysis-unlinked")) }
                label.field { (t!("analysis-export-text")) textarea #export-text rows="8" readonly {} }
                p #export-error.error role="alert" {}
                div.study-actions {
                    a #export-record.button.primary download="game.txt" { (icon("download")) (t!("analysis-export-record")) }
                    a #export-position.button download="position.svg" { (icon("download")) (t!("analysis-export-picture")) }
                    a #export-animation.button download="game.svg" { (icon("download")) (t!("analysis-export-animation")) }
                }
            }
        },
    )
}
