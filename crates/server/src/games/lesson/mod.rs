//! Short interactive lessons that take a newcomer to a first win.

#[cfg(test)]
mod tests;

use serde::Serialize;
use utoipa::ToSchema;
use yavali_engine::puzzle::Task;
use yavali_rules::{Game, History, Move, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Verdict {
    Going,
    Solved,
    Failed,
}

/// No lesson's win is longer.
const LONGEST_WIN: u8 = 4;

pub(crate) struct Step {
    pub(crate) title: &'static str,
    pub(crate) variant: &'static str,
    /// In one line; empty for the usual start.
    pub(crate) position: &'static str,
    /// What there is to know.
    pub(crate) text: &'static str,
    /// What there is to do.
    pub(crate) task: &'static str,
    pub(crate) goal: Goal,
    /// After a move that fails.
    pub(crate) retry: &'static str,
    /// After success.
    pub(crate) done: &'static str,
}

pub(crate) enum Goal {
    /// Win against the longest defence.
    Win,
    Show(Demonstration),
}

/// Make moves that `judge` finds solved, as those of `example` are. Nobody replies.
#[derive(Clone, Copy)]
pub(crate) struct Demonstration {
    pub(super) judge: fn(&History) -> Verdict,
    pub(super) example: &'static str,
}

/// Solved or failed, for a goal of one move.
pub(super) fn at_once(solved: bool) -> Verdict {
    if solved {
        Verdict::Solved
    } else {
        Verdict::Failed
    }
}

impl Step {
    pub(crate) fn setup(&self) -> History {
        let variant = self.variant.parse().expect("a lesson's variant exists");
        History::from_position(match self.position {
            "" => yavali_rules::Variant::start(variant),
            text => Position::parse(variant, text)
                .unwrap_or_else(|cause| panic!("{}: {cause}", self.title)),
        })
    }

    pub(crate) fn to_win(&self) -> Task {
        Task::to_win(self.setup(), LONGEST_WIN)
            .unwrap_or_else(|| panic!("{} has no win", self.title))
    }
}

impl Demonstration {
    /// Whether a game's last move solves or fails it, whatever might follow.
    pub(crate) fn is_ended_by(self, game: &History) -> bool {
        !game.moves().is_empty() && (self.judge)(game) != Verdict::Going
    }

    /// How the learner's moves stand, and the next move while they are going. A move that leaves
    /// no way on fails at once, so that nobody is left in a dead end.
    pub(crate) fn assess(self, game: &History) -> (Verdict, Option<Move>) {
        if self.is_ended_by(game) {
            return ((self.judge)(game), None);
        }
        match (1..=self.example.split(' ').count()).find_map(|moves| self.way_on(game, moves)) {
            Some(mv) => (Verdict::Going, Some(mv)),
            None => (Verdict::Failed, None),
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
                    Verdict::Going => moves > 1 && self.way_on(&next, moves - 1).is_some(),
                    verdict => verdict == Verdict::Solved,
                }
        })
    }
}
