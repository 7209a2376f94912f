//! YALi: the marble race on a board that tips.

mod facts;
mod layout;
mod lesson;
mod rules;
mod strategy;

use yavali_engine::review::Kind;

use super::description::{PoolDescription, Side};
use super::{Article, Description, Field, Termination};

pub(super) static GAME: Description = Description {
    id: "yali",
    name: "YALi",
    sides: &[
        Side {
            colour: "south",
            look: "gold",
        },
        Side {
            colour: "north",
            look: "silver",
        },
    ],
    has_classic: true,
    example_move: "b2-b3",
    buttons: &[("skip", "Skip edge move"), ("pass", "Pass")],
    turns: &["s", "n"],
    counted_move: "forward move",
    puzzle_themes: &["jump-chain", "keeping-the-turn", "sidestep", "edge-move"],
    summary: "A marble race on a board that tips.",
    pitch: "A marble race on a board that tips. Whoever’s end is down moves next.",
    pictured_moves: "a1-a3 c8-c6 b8-b6 b1-d3 d2-d4 d7-b5 a8-c4 c1-c5 d1-d5 c7-a5 b6-b4",
    options: OPTIONS,
    looks: &[Field::OneOf {
        name: "metal",
        legend: "Your marbles",
        choices: &[
            ("gold", "Gold", "Plain. Only a look."),
            ("silver", "Silver", "With a band. Only a look."),
        ],
    }],
    preview_hint: Some(
        "Click the fourth edge marble, or its hole, to switch between the basic and advanced \
         rules. Click a far marble to take its metal.",
    ),
    pools: &[PoolDescription {
        name: "yali",
        title: "YALi",
        seats: 2,
    }],
    won_by: Termination::Goal,
    drawn_by: Termination::Passes,
    sprite: include_str!("pieces.svg"),
    layout: layout::layout,
    lesson: lesson::STEPS,
    remedies: &[
        (Kind::GainsLess, Some(2), Some("jump-chain")),
        (Kind::AllowsJumpChain, Some(3), Some("jump-chain")),
        (Kind::LosesTurn, Some(4), Some("keeping-the-turn")),
        (Kind::WastesEdgeMove, Some(5), Some("edge-move")),
        (Kind::MissesSidestep, Some(6), Some("sidestep")),
        (Kind::AllowsForcedWin, Some(8), None),
        (Kind::MissesForcedWin, Some(8), None),
    ],
    articles: &[
        Article {
            path: "yali",
            title: "The rules of YALi",
            body: rules::article,
        },
        Article {
            path: "yali/strategy",
            title: "Winning at YALi",
            body: strategy::article,
        },
    ],
};

const OPTIONS: &[Field] = &[
    Field::Switch {
        choice: (
            "advanced",
            "Advanced rules",
            "Three edge marbles each, and jumping an opponent in midfield earns an edge move.",
        ),
        only_if: None,
    },
    Field::Count {
        choice: (
            "rows",
            "Length",
            "Eight rows is the usual board; more make a longer race.",
        ),
        values: &[6, 8, 10, 12, 14, 16],
        default: 8,
    },
];
