//! YALi, by Claus A. Harttung: a marble race on a board whose balance decides who moves.
//!
//! Seat 1 is South and races toward the last row; seat 2 is North.
//!
//! ```
//! use yavali_rules::yali::{Options, Position};
//! use yavali_rules::{Game, Seat};
//!
//! let mut position = Position::new(Options::default());
//! position.try_play(position.parse_move("b1-b3")?)?;
//! assert_eq!((position.tilt(), position.to_move()), (2, Some(Seat::SECOND)));
//! # Ok::<(), yavali_rules::MoveError>(())
//! ```

mod field;
mod hole;
mod moves;
mod options;
mod position;
mod refusal;
mod setup;
mod track;

pub use field::Reach;
pub use hole::{Bitboard, Hole};
pub use moves::Move;
pub use options::Options;
pub use position::Position;

/// By seat, the end of the board that its player sits at.
pub const SIDES: [&str; 2] = ["South", "North"];
