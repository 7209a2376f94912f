//! YALi: the marble race on a board that tips.

mod facts;
mod layout;
mod lesson;
mod rules;
mod strategy;

use yavali_engine::review::Kind;

use super::description::{PoolDescription, Side};
use super::{Article, Description, Field, Termination};
use crate::words::Text;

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
    buttons: &[
        ("skip", Text("games-yali-skip-edge-move")),
        ("pass", Text("games-yali-pass")),
    ],
    turns: &["s", "n"],
    puzzle_themes: &["jump-chain", "keeping-the-turn", "sidestep", "edge-move"],
    summary: Text("games-yali-marble-race-board"),
    pitch: Text("games-yali-marble-race-board-tips"),
    pictured_moves: "a1-a3 c8-c6 b8-b6 b1-d3 d2-d4 d7-b5 a8-c4 c1-c5 d1-d5 c7-a5 b6-b4",
    options: OPTIONS,
    looks: &[Field::OneOf {
        name: "metal",
        legend: Text("games-yali-your-marbles"),
        choices: &[
            ("gold", Text("games-yali-gold"), Text("games-yali-plain")),
            (
                "silver",
                Text("games-yali-silver"),
                Text("games-yali-with-a-band"),
            ),
        ],
    }],
    preview_hint: Some(Text("games-yali-click-fourth-edge")),
    pools: &[PoolDescription {
        name: "yali",
        title: Text("games-yali-pool"),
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
            title: Text("games-yali-rules-yali"),
            body: rules::article,
        },
        Article {
            path: "yali/strategy",
            title: Text("games-yali-winning-at-yali"),
            body: strategy::article,
        },
    ],
};

const OPTIONS: &[Field] = &[
    Field::Switch {
        choice: (
            "advanced",
            Text("games-yali-advanced-rules"),
            Text("games-yali-three-edge-marbles"),
        ),
        only_if: None,
    },
    Field::Count {
        choice: (
            "rows",
            Text("games-yali-length"),
            Text("games-yali-eight-rows-usual"),
        ),
        values: &[6, 8, 10, 12, 14, 16],
        default: 8,
    },
];
