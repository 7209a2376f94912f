//! The fields that the forms for a table and for a tournament share. `site/terms.js` reads them.

use maud::{Markup, html};

/// An option's value, its name and a line about it.
type Choice = (&'static str, &'static str, &'static str);

/// The game and its options. `yali_extra` stands first among YALi's.
pub(crate) fn variant(yali_extra: Option<Markup>) -> Markup {
    html! {
        (choices("Game", "game", &[
            ("yavalath", "Yavalath", "Four in a line wins; three loses."),
            ("yali", "YALi", "A marble race on a board that tips."),
        ]))
        (yavalath_options())
        (yali_options(yali_extra.unwrap_or_default()))
    }
}

fn yavalath_options() -> Markup {
    html! {
        fieldset.stack data-when="yavalath" {
            (choices("Board", "board", &[
                ("standard", "Standard", "61 cells: the game as it was published."),
                ("compact", "Compact", "37 cells: shorter and more crowded."),
                ("five-not-four", "Five, not four", "91 cells: five wins and four loses."),
            ]))
            (checkbox(("swap", "Pie rule", "The second player may take over the first stone. For two players.")))
            (checkbox(("3p", "Three players", "A losing line puts you out, and the other two play on.")))
            (checkbox(("must-block", "Must block", "You have to stop the next player’s win. For three players.")))
        }
    }
}

fn yali_options(extra: Markup) -> Markup {
    html! {
        fieldset.stack data-when="yali" hidden disabled {
            (extra)
            (checkbox(("advanced", "Advanced rules", "Three edge marbles each, and jumping an opponent in midfield earns an edge move.")))
            label.field {
                "Length"
                select name="rows" {
                    @for rows in (6..=16).step_by(2) {
                        option value=(rows) selected[rows == 8] { (rows) " rows" }
                    }
                }
                small { "Eight rows is the usual board; more make a longer race." }
            }
        }
    }
}

pub(crate) fn clock(is_optional: bool) -> Markup {
    let kinds = [
        ("none", "None", "Take all the time that you like."),
        ("live", "Live", "Minutes each, and a little more a turn."),
        ("days", "Days", "By correspondence: days for each move."),
    ];
    let number = |label: &str, name: &str, value: u32, min: f32, step: &str| {
        html! {
            label.field {
                (label)
                input type="number" name=(name) value=(value) min=(min) step=(step) required;
            }
        }
    };
    html! {
        div.stack {
            (choices("Clock", "clock", &kinds[usize::from(!is_optional)..]))
            fieldset.inputs data-when="live" hidden disabled {
                (number("Minutes each", "minutes", 5, 0.0, "any"))
                (number("Seconds a turn", "increment", 3, 0.0, "1"))
            }
            fieldset.inputs data-when="days" hidden disabled {
                (number("Days a move", "days", 3, 1.0, "1"))
            }
        }
    }
}

/// Radio buttons as tiles; the first is the default.
pub(crate) fn choices(legend: &str, name: &str, choices: &[Choice]) -> Markup {
    html! {
        fieldset {
            legend { (legend) }
            div.choices {
                @for (index, (value, label, line)) in choices.iter().enumerate() {
                    label.option {
                        input type="radio" name=(name) value=(value) checked[index == 0];
                        span { (label) small { (line) } }
                    }
                }
            }
        }
    }
}

pub(crate) fn checkbox((name, label, line): Choice) -> Markup {
    html! {
        label.option { input type="checkbox" name=(name); span { (label) small { (line) } } }
    }
}
