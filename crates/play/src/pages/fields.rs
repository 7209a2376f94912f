//! The fields that the forms for a table and for a tournament share. `tables/terms.js` reads them.

use std::fmt::Display;

use crate::games;
use crate::games::Field;
use crate::t;
use crate::words::Text;
use maud::{Markup, html};

pub fn game() -> Markup {
    choices(
        Text("form-game"),
        "game",
        &games::ALL.map(|game| (game.id, game.name, game.summary)),
    )
}

/// The chosen game's options, with or without those that are only a look.
pub fn options(with_looks: bool) -> Markup {
    html! {
        @for game in games::ALL {
            @let is_other = game.id != games::DEFAULT.id;
            fieldset.stack data-when=(game.id) hidden[is_other] disabled[is_other] {
                @for look in game.looks.iter().filter(|_| with_looks) { div data-look { (field(look)) } }
                @for option in game.options { div data-option { (field(option)) } }
            }
        }
    }
}

fn field(field: &Field) -> Markup {
    html! {
        @match *field {
            Field::OneOf { name, legend, choices: all } => (choices(legend, name, all)),
            Field::Switch { choice, only_if: None } => (checkbox(choice)),
            Field::Switch { choice, only_if: Some((other, is_on)) } => {
                div data-needs=[is_on.then_some(other)] data-excludes=[(!is_on).then_some(other)] {
                    (checkbox(choice))
                }
            },
            Field::Count { choice: (word, label, line), values, default } => label.field {
                (label)
                select name=(word) {
                    @for &value in values { option value=(value) selected[value == default] { (t!(format!("form-count-{word}"), count = value)) } }
                }
                small { (line) }
            },
        }
    }
}

pub fn clock(is_optional: bool) -> Markup {
    let kinds = [
        ("none", Text("form-none"), Text("form-take-all-time")),
        ("live", Text("form-live"), Text("form-minutes-each-little")),
        (
            "days",
            Text("form-days"),
            Text("form-correspondence-days-each"),
        ),
    ];
    let number = |label: Text, name: &str, value: u32, min: f32, step: &str| {
        html! {
            label.field {
                (label)
                input type="number" name=(name) value=(value) min=(min) step=(step) required;
            }
        }
    };
    html! {
        div.stack {
            (choices(Text("form-clock"), "clock", &kinds[usize::from(!is_optional)..]))
            fieldset.inputs data-when="live" hidden disabled {
                (number(Text("form-minutes-each"), "minutes", 5, 0.0, "any"))
                (number(Text("form-seconds-a-turn"), "increment", 3, 0.0, "1"))
            }
            fieldset.inputs data-when="days" hidden disabled {
                (number(Text("form-days-a-move"), "days", 3, 1.0, "1"))
            }
        }
    }
}

/// Radio buttons as tiles; the first is the default.
pub fn choices(
    legend: impl Display,
    name: &str,
    choices: &[(&str, impl Display, impl Display)],
) -> Markup {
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

pub fn checkbox((name, label, line): (&str, impl Display, impl Display)) -> Markup {
    html! {
        label.option { input type="checkbox" name=(name); span { (label) small { (line) } } }
    }
}
