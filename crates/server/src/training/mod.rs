//! Learning from one's own games: reviews, second tries, a player's form, and the drill.

pub(crate) mod api;
pub(crate) mod pages;
mod store;

pub(crate) use self::store::ReviewStore;
