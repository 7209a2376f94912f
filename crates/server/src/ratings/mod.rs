//! Elo ratings, and what anyone may know of an account: its profile, graphs and place.

pub(crate) mod api;
mod elo;
mod graph;
pub(crate) mod pages;
mod store;

pub(crate) use self::elo::{Rating, shown};
pub(crate) use self::store::RatingStore;
pub(crate) use self::store::settle::{GameResult, settle};
