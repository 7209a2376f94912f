//! Learning and analysis: lines, evaluations, reviews, records, puzzles and lessons.

mod agreement;
mod error;
mod evaluation;
mod exercise;
mod insight;
pub mod lessons;
mod line;
pub mod pictures;
pub mod puzzles;
pub mod records;
mod review;
mod tree;

use std::sync::atomic::AtomicBool;

use serde::Serialize;

pub use self::agreement::Agreement;
pub use self::error::StudyError;
pub use self::evaluation::{Evaluation, Strength, Thinking};
pub use self::exercise::{Judgement, OwnMoves};
pub use self::insight::Insight;
pub use self::line::{LineQuery, Ply};
pub use self::review::{ReviewProgress, Reviewing};
pub use self::tree::GameTree;

/// Long work that is done a little at a time, so that its caller can share a thread, or give up.
pub trait Sliced: Sized {
    type Message: Serialize;

    /// Does one slice, and less if `stop` is set. Gives what there is to tell, and the work if any is left.
    fn slice(self, stop: &AtomicBool) -> (Self::Message, Option<Self>);
}
