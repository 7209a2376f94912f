//! What is good in Yavalath and YALi: search, evaluation, levels and the solver.
//!
//! [`choose_move`] gives a computer opponent's move, and an [`Engine`] analyses at full strength.
#![warn(missing_docs)]

mod analysis;
pub mod arena;
mod baseline;
pub mod bench;
pub mod book;
#[doc(hidden)]
pub mod data;
mod engine;
mod games;
mod judge;
mod level;
mod math;
mod network;
mod payoff;
pub mod puzzle;
pub mod review;
mod search;
mod shards;
mod simd;
pub mod solver;
#[doc(hidden)]
pub mod training;

pub mod ugi;

pub use analysis::{Analysis, Limits, Line, Proven, Value};
pub use engine::{Engine, Settings};
pub use level::{Level, Opponent, choose_move, choose_move_within};
