//! Round robins and Swiss tournaments, for tables of two or three.
//!
//! A tournament is one value, changed by pure functions and stored under a version number.
//! Its games are ordinary tables that carry its id as their event.

mod api;
mod director;
mod export;
mod handover;
mod listing;
mod new;
mod pages;
mod pairing;
mod round;
mod standings;
mod store;
mod terms;
#[cfg(test)]
mod tests;
mod tournament;
mod view;

pub(crate) use self::api::router as api;
pub(crate) use self::director::sweep;
pub(crate) use self::handover::hand_over;
pub(crate) use self::pages::router as pages;
