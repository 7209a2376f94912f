//! A line of play as addresses hold it, and as pages are told of it.

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use yavali_rules::{Game, History, Move, Position, Seat, Variant};

use super::error::{Result, StudyError};
use crate::causes;
use crate::games::{self, Colour, LastMove, Scene};
use crate::t;

/// Several times the longest game that people play.
const MOVES: usize = 2_000;

#[derive(Debug, Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct LineQuery {
    /// `yavalath` unless given.
    pub variant: Option<String>,
    /// The one-line position in which the moves begin; the usual start unless given.
    pub(super) position: Option<String>,
    /// The moves, with commas between them.
    pub(super) moves: Option<String>,
}

impl LineQuery {
    pub fn history(&self) -> Result<History> {
        let start = start(self.variant.as_deref(), self.position.as_deref())?;
        let moves = self.moves.as_deref().unwrap_or_default().split([',', ' ']);
        played(start, moves.filter(|it| !it.is_empty()))
    }
}

pub(crate) fn played<'a>(start: Position, moves: impl Iterator<Item = &'a str>) -> Result<History> {
    let mut history = History::from_position(start);
    for (text, number) in moves.zip(1..) {
        if number > MOVES {
            return Err(StudyError::TooLong(t!(
                "refusal-line-longer-than",
                moves = MOVES
            )));
        }
        history.play_text(text).map_err(|cause| {
            StudyError::IllegalMove(t!(
                "refusal-move",
                number = number,
                cause = causes::of_move(&cause)
            ))
        })?;
    }
    Ok(history)
}

pub(crate) fn variant(text: Option<&str>) -> Result<Option<Variant>> {
    let text = text.filter(|it| !it.trim().is_empty());
    text.map(str::parse::<Variant>)
        .transpose()
        .map_err(|cause| {
            StudyError::BadVariant(t!("refusal-bad-variant", cause = cause.to_string()))
        })
}

pub(super) fn start(variant: Option<&str>, position: Option<&str>) -> Result<Position> {
    let variant = self::variant(variant)?.unwrap_or_default();
    match position.filter(|it| !it.trim().is_empty()) {
        Some(text) => Position::parse(variant, text).map_err(|cause| {
            StudyError::BadPosition(t!("refusal-bad-position", cause = cause.to_string()))
        }),
        None => Ok(variant.start()),
    }
}

/// A move, with what a page needs to list it and to draw it.
#[derive(Debug, Serialize, ToSchema)]
pub struct Ply {
    #[serde(rename = "move")]
    pub(super) text: String,
    /// Its player's colour.
    #[schema(value_type = String)]
    pub(super) colour: Colour,
    /// The cells that it touches, in order.
    pub(super) route: Vec<String>,
}

impl Ply {
    pub(super) fn new(before: &Position, mv: Move) -> Self {
        let LastMove { text, seat, route } = LastMove::new(before, mv).expect("the move is legal");
        let seat = Seat::from_number(seat.into()).expect("a seat made it");
        let colour = games::facts(before).colour(seat);
        Self {
            text,
            colour,
            route,
        }
    }

    /// Legal moves, played one after another.
    pub(super) fn line(start: &Position, moves: &[Move]) -> Vec<Self> {
        let play = |position: &mut Position, &mv| {
            Some(Self::new(
                &std::mem::replace(position, position.after(mv)),
                mv,
            ))
        };
        moves.iter().scan(*start, play).collect()
    }
}

/// The scene after each of a game's moves but the first `skipped`.
pub(super) fn scenes(game: &History, skipped: usize) -> Vec<Scene> {
    let scene = |(index, (before, mv))| {
        let mut step = History::from_position(before);
        step.play(mv).expect("a history's moves are legal");
        Scene {
            ply: index + 1,
            ..Scene::of(&step)
        }
    };
    game.steps().enumerate().skip(skipped).map(scene).collect()
}
