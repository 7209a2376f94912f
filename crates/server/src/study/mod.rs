//! Learning and analysis: the rules, lessons, puzzles, the analysis board and reviews.

pub(crate) mod api;
pub(crate) mod pages;
mod store;

pub(crate) use self::store::PuzzleStore;
