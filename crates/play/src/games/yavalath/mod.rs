//! Yavalath: four in a line wins, and three loses.

mod centre;
mod facts;
mod layout;
mod lesson;
mod rules;

use yavali_engine::review::Kind;

use super::description::{PoolDescription, Side};
use super::{Article, Description, Field, Termination};
use crate::words::Text;

pub(super) static GAME: Description = Description {
    id: "yavalath",
    name: "Yavalath",
    sides: &[
        Side {
            colour: "white",
            look: "white",
        },
        Side {
            colour: "black",
            look: "black",
        },
        Side {
            colour: "red",
            look: "red",
        },
    ],
    has_classic: false,
    example_move: "d4",
    buttons: &[("swap", Text("games-yavalath-swap-colors-pie"))],
    turns: &["w handicap", "b handicap", "r handicap"],
    puzzle_themes: &[
        "forcing-trap",
        "gap",
        "double-threat",
        "triangle",
        "quiet-move",
        "only-defence",
        "threat-run",
        "counter-threat",
        "no-safe-cell",
        "three-players",
    ],
    summary: Text("games-yavalath-four-line-wins"),
    pitch: Text("games-yavalath-four-line-wins-but"),
    pictured_moves: "e5 d4 e3 f4 c5 g3 f6 d6 g5 c3 e6",
    options: OPTIONS,
    looks: &[],
    preview_hint: None,
    pools: &[
        PoolDescription {
            name: "yavalath",
            title: Text("games-yavalath-pool"),
            seats: 2,
        },
        PoolDescription {
            name: "yavalath-3p",
            title: Text("games-yavalath-yavalath-for-three"),
            seats: 3,
        },
    ],
    won_by: Termination::Line,
    drawn_by: Termination::FullBoard,
    sprite: include_str!("pieces.svg"),
    layout: layout::layout,
    lesson: lesson::STEPS,
    remedies: &[
        (Kind::MissesWin, Some(1), None),
        (Kind::LosingLine, Some(2), None),
        (Kind::MissesBlock, Some(3), None),
        (Kind::BuildsTooLittle, Some(4), Some("gap")),
        (Kind::AllowsTrap, Some(5), Some("only-defence")),
        (Kind::MissesTrap, Some(5), Some("forcing-trap")),
        (Kind::AllowsDoubleThreat, Some(6), Some("only-defence")),
        (Kind::MissesDoubleThreat, Some(6), Some("double-threat")),
        (Kind::CostsSafeCells, Some(7), Some("triangle")),
        (Kind::AllowsThreatRun, Some(9), Some("only-defence")),
        (Kind::MissesThreatRun, Some(9), Some("threat-run")),
        (Kind::WastesThreat, Some(4), Some("quiet-move")),
        (Kind::AllowsForcedWin, None, Some("only-defence")),
        (Kind::MissesForcedWin, None, Some("quiet-move")),
        (Kind::LeavesAttacks, None, Some("only-defence")),
        (Kind::LeavesThreat, None, Some("three-players")),
    ],
    articles: &[
        Article {
            path: "yavalath",
            title: Text("games-yavalath-rules-yavalath"),
            body: rules::article,
        },
        Article {
            path: "yavalath/centre",
            title: Text("games-yavalath-how-centre-wins"),
            body: centre::article,
        },
    ],
};

const OPTIONS: &[Field] = &[
    Field::OneOf {
        name: "board",
        legend: Text("games-yavalath-board"),
        choices: &[
            (
                "standard",
                Text("games-yavalath-standard"),
                Text("games-yavalath-61-cells-game"),
            ),
            (
                "compact",
                Text("games-yavalath-compact"),
                Text("games-yavalath-37-cells-shorter"),
            ),
            (
                "five-not-four",
                Text("games-yavalath-five-not-four"),
                Text("games-yavalath-91-cells-five"),
            ),
        ],
    },
    Field::Switch {
        choice: (
            "swap",
            Text("games-yavalath-pie-rule"),
            Text("games-yavalath-second-player-may"),
        ),
        only_if: Some(("3p", false)),
    },
    Field::Switch {
        choice: (
            "3p",
            Text("games-yavalath-three-players"),
            Text("games-yavalath-losing-line-puts"),
        ),
        only_if: None,
    },
    Field::Switch {
        choice: (
            "must-block",
            Text("games-yavalath-must-block"),
            Text("games-yavalath-stop-next-players"),
        ),
        only_if: Some(("3p", true)),
    },
];

/// The boards that another site's log may fit: each one's option, and its name.
pub const LOGGED_BOARDS: [(&str, Text); 3] = [
    ("standard", Text("games-yavalath-standard-61-cells")),
    ("compact", Text("games-yavalath-compact-37-cells")),
    ("five-not-four", Text("games-yavalath-five-not-four-91")),
];
