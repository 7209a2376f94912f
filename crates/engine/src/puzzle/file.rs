//! The puzzle file: a line a puzzle, with tabs between its fields.

use std::fmt;
use std::sync::LazyLock;

use yavali_rules::{History, Move, Position};

use super::{Goal, Puzzle, Task, Theme, id_of};

/// The first line of a puzzle file, which gives the format's version and the fields.
pub const HEADER: &str =
    "# yavali puzzles 1: variant, position, last move, goal, length, rating, themes, solution";

impl Puzzle {
    /// The built-in puzzles.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
            let mut lines = crate::data::text("data/puzzles.tsv").lines();
            assert_eq!(
                lines.next(),
                Some(HEADER),
                "the puzzle file has another format"
            );
            lines
                .map(|line| parse(line).unwrap_or_else(|| panic!("broken puzzle: {line}")))
                .collect()
        });
        &ALL
    }
}

pub(super) fn parse(line: &str) -> Option<Puzzle> {
    let fields: Vec<_> = line.split('\t').collect();
    let [
        variant,
        position,
        last,
        goal,
        length,
        rating,
        themes,
        solution,
    ] = fields[..]
    else {
        return None;
    };
    let mut setup = History::from_position(Position::parse(variant.parse().ok()?, position).ok()?);
    setup.play_text(last).ok()?;
    let goal = match goal {
        "win" => Goal::Win(length.parse().ok()?),
        "defend" => Goal::Defend(length.parse().ok()?),
        _ => return None,
    };
    let mut game = setup.clone();
    Some(Puzzle {
        id: id_of(&setup),
        task: Task { setup, goal },
        solution: solution
            .split(' ')
            .map(|it| game.play_text(it).ok())
            .collect::<Option<_>>()?,
        themes: themes
            .split_whitespace()
            .map(Theme::named)
            .collect::<Option<_>>()?,
        rating: rating.parse().ok()?,
    })
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let moves = |moves: &[Move]| {
            moves
                .iter()
                .map(Move::to_string)
                .collect::<Vec<_>>()
                .join(" ")
        };
        let themes: Vec<_> = self.themes.iter().map(Theme::to_string).collect();
        let (goal, length) = match self.task.goal {
            Goal::Win(length) => ("win", length),
            Goal::Defend(length) => ("defend", length),
        };
        let setup = &self.task.setup;
        write!(
            f,
            "{}\t{}\t{}\t",
            setup.variant(),
            setup.start(),
            moves(setup.moves())
        )?;
        write!(
            f,
            "{goal}\t{length}\t{}\t{}\t{}",
            self.rating,
            themes.join(" "),
            moves(&self.solution)
        )
    }
}
