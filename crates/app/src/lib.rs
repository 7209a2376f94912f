//! The site's pages and API for one person, with no server.
//!
//! It keeps nothing itself. A request comes with what has been read of the browser's storage, and
//! its outcome either asks for more, or is an answer with what to write. So any worker can take
//! any request, and one that dies loses nothing.

#[cfg(target_family = "wasm")]
mod bridge;
mod exchange;
mod lists;
mod puzzles;
mod routes;
mod shelf;
mod streams;
mod studies;
mod tables;
#[cfg(test)]
mod tests;
mod training;

pub use self::exchange::{Outcome, Request};
pub use self::routes::answer;
pub use self::streams::Stream;
