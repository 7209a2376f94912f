//! What is legal and who won in Yavalath and YALi: variants, positions, notation and records.
//!
//! [`Position`] and [`Move`] cover both games. Code that must be fast is generic over [`Game`]
//! and runs on [`yavalath::Position`] or [`yali::Position`] directly.
//!
//! ```
//! use yavali_rules::{Game, History, Seat};
//!
//! let mut game = History::new("yavalath".parse()?);
//! for text in ["e4", "a1", "e5", "a3", "e6"] {
//!     game.play_text(text)?;
//! }
//! // White made three in a line.
//! assert_eq!(game.position().ranks().unwrap().winner(), Some(Seat::SECOND));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![warn(missing_docs)]

mod error;
mod game;
mod grid;
mod history;
pub mod import;
mod position;
pub mod proof;
pub mod record;
mod seat;
mod typing;
mod variant;
pub mod yali;
pub mod yavalath;

pub use error::{MoveError, SetupError, VariantError};
pub use game::{Game, MoveList, perft};
pub use history::{History, Summary};
pub use position::{Move, Position};
pub use seat::{Ranks, Seat};
pub use variant::Variant;
