//! Yavalath: four in a line wins, and three loses.

mod centre;
mod facts;
mod layout;
mod lesson;
mod rules;

use yavali_engine::review::Kind;

use super::description::{PoolDescription, Side};
use super::{Article, Description, Field, Termination};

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
    buttons: &[("swap", "Swap Colors (Pie Rule)")],
    turns: &["w handicap", "b handicap", "r handicap"],
    counted_move: "move",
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
    summary: "Four in a line wins; three loses.",
    pitch: "Four in a line wins, but three in a line loses. For two or three players.",
    pictured_moves: "e5 d4 e3 f4 c5 g3 f6 d6 g5 c3 e6",
    options: OPTIONS,
    looks: &[],
    preview_hint: None,
    pools: &[
        PoolDescription {
            name: "yavalath",
            title: "Yavalath",
            seats: 2,
        },
        PoolDescription {
            name: "yavalath-3p",
            title: "Yavalath for three",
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
            title: "The rules of Yavalath",
            body: rules::article,
        },
        Article {
            path: "yavalath/centre",
            title: "How the centre wins",
            body: centre::article,
        },
    ],
};

const OPTIONS: &[Field] = &[
    Field::OneOf {
        name: "board",
        legend: "Board",
        choices: &[
            (
                "standard",
                "Standard",
                "61 cells: the game as it was published.",
            ),
            ("compact", "Compact", "37 cells: shorter and more crowded."),
            (
                "five-not-four",
                "Five, not four",
                "91 cells: five wins and four loses.",
            ),
        ],
    },
    Field::Switch {
        choice: (
            "swap",
            "Pie rule",
            "The second player may take over the first stone. For two players.",
        ),
        only_if: Some(("3p", false)),
    },
    Field::Switch {
        choice: (
            "3p",
            "Three players",
            "A losing line puts you out, and the other two play on.",
        ),
        only_if: None,
    },
    Field::Switch {
        choice: (
            "must-block",
            "Must block",
            "You have to stop the next player’s win. For three players.",
        ),
        only_if: Some(("3p", true)),
    },
];

/// The boards that another site's log may fit: each one's option, and its name.
pub const LOGGED_BOARDS: [(&str, &str); 3] = [
    ("standard", "Standard, 61 cells"),
    ("compact", "Compact, 37 cells"),
    ("five-not-four", "Five, not four, 91 cells"),
];
