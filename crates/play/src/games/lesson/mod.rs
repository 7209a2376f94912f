//! Short interactive lessons that take a newcomer to a first win.

#[cfg(test)]
mod tests;

use serde::Serialize;
use utoipa::ToSchema;
use yavali_engine::puzzle::Task;
use yavali_rules::{Game, History, Move, Position};

use crate::words::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
#[schema(as = Verdict)]
pub enum ExerciseState {
    Going,
    Solved,
    Failed,
}

/// No lesson's win is longer.
const LONGEST_WIN: u8 = 4;

pub struct Step {
    pub title: Text,
    pub variant: &'static str,
    /// In one line; empty for the usual start.
    pub position: &'static str,
    /// What there is to know.
    pub text: Text,
    /// What there is to do.
    pub task: Text,
    pub goal: Goal,
    /// After a move that fails.
    pub retry: Text,
    /// After success.
    pub done: Text,
}

pub enum Goal {
    /// Win against the longest defence.
    Win,
    Show(Demonstration),
}

/// Make moves that `judge` finds solved, as those of `example` are. Nobody replies.
#[derive(Clone, Copy)]
pub struct Demonstration {
    pub(super) judge: fn(&History) -> ExerciseState,
    pub(super) example: &'static str,
}

/// Solved or failed, for a goal of one move.
pub(super) fn at_once(solved: bool) -> ExerciseState {
    if solved {
        ExerciseState::Solved
    } else {
        ExerciseState::Failed
    }
}

impl Step {
    pub fn setup(&self) -> History {
        let variant = self.variant.parse().expect("a lesson's variant exists");
        History::from_position(match self.position {
            "" => yavali_rules::Variant::start(variant),
            text => Position::parse(variant, text)
                .unwrap_or_else(|cause| panic!("{}: {cause}", self.title)),
        })
    }

    pub fn to_win(&self) -> Task {
        Task::to_win(self.setup(), LONGEST_WIN)
            .unwrap_or_else(|| panic!("{} has no win", self.title))
    }
}

impl Demonstration {
    /// Whether a game's last move solves or fails it, whatever might follow.
    pub fn is_ended_by(self, game: &History) -> bool {
        !game.moves().is_empty() && (self.judge)(game) != ExerciseState::Going
    }

    /// How the learner's moves stand, and the next move while they are going. A move that leaves
    /// no way on fails at once, so that nobody is left in a dead end.
    pub fn assess(self, game: &History) -> (ExerciseState, Option<Move>) {
        if self.is_ended_by(game) {
            return ((self.judge)(game), None);
        }
        match (1..=self.example.split(' ').count()).find_map(|moves| self.way_on(game, moves)) {
            Some(mv) => (ExerciseState::Going, Some(mv)),
            None => (ExerciseState::Failed, None),
        }
    }

    /// The first of at most so many moves that solve it; one of the example's, if that will do.
    fn way_on(self, game: &History, moves: usize) -> Option<Move> {
        let position = game.position();
        let example = self
            .example
            .split(' ')
            .flat_map(|text| position.parse_move(text));
        example.chain(position.legal_moves()).find(|&mv| {
            let mut next = game.clone();
            next.play(mv).is_ok()
                && match (self.judge)(&next) {
                    ExerciseState::Going => moves > 1 && self.way_on(&next, moves - 1).is_some(),
                    verdict => verdict == ExerciseState::Solved,
                }
        })
    }
}
