//! What happens at a board: tables, scenes, lines under study, lessons and puzzles.
//!
//! There is no HTTP, database, thread or system clock here. Time, chance and the wish to stop are
//! arguments, and answers are plain data, so a server and a browser's worker can call it alike.
//! It is a part of yavali, and its interface changes with any release.
#![doc(hidden)]

mod causes;
mod error;
pub mod games;
mod ids;
pub mod pages;
pub mod studies;
pub mod study;
pub mod table;
pub mod text;
pub mod time;
pub mod words;

pub use error::{Ground, Objection};
pub use ids::{PlayerId, TableId};
