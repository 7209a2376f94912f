//! Learning and analysis: lines, evaluations, reviews, records, puzzles and lessons.

mod agreement;
pub mod drill;
mod error;
mod evaluation;
mod exercise;
pub mod explorer;
mod insight;
pub mod lessons;
mod line;
mod opening;
pub mod pictures;
pub mod puzzles;
pub mod records;
pub mod retry;
mod review;
pub(crate) mod shapes;
pub mod training;
mod tree;

use std::sync::atomic::AtomicBool;

use serde::Serialize;

pub use self::agreement::Agreement;
pub use self::error::StudyError;
pub use self::evaluation::{Evaluation, Strength, Thinking};
pub use self::exercise::{Judgement, OwnMoves};
pub use self::insight::Insight;
pub use self::line::{LineQuery, Ply};
pub(crate) use self::line::{played, variant};
pub use self::opening::level_opening;
pub use self::review::{ReviewProgress, ReviewSummary, Reviewing, SeatSummary};
pub use self::tree::GameTree;
pub(crate) use self::tree::TreeNode;

/// Long work that is done a little at a time, so that its caller can share a thread, or give up.
pub trait Sliced: Sized {
    type Message: Serialize;

    /// Does one slice, and less if `stop` is set. Gives what there is to tell, and the work if any is left.
    fn slice(self, stop: &AtomicBool) -> (Self::Message, Option<Self>);
}
