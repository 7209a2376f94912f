//! What any feature stands on: settings, the database, signals, time and threads. It knows no
//! feature, and nothing of HTTP.

mod chores;
mod config;
pub(crate) mod database;
mod error;
mod failure;
mod heart;
pub(crate) mod https;
mod random;
mod signals;
mod thinkers;
mod time;

pub(crate) use self::chores::Chores;
pub(crate) use self::config::is_address;
pub use self::config::{Config, Database, Domain, Mail, SignUp};
pub(crate) use self::database::{Batched, Db, Queue, from_json, to_json};
pub use self::error::Error;
pub(crate) use self::failure::{Failure, Result};
pub(crate) use self::heart::keep_time;
pub(crate) use self::random::{random_id, random_key, random_text};
pub(crate) use self::signals::{Subject, Topic};
pub(crate) use self::thinkers::{Patron, Thinkers};
pub(crate) use self::time::{SiteClock, distinct_wall_time, wall_time};
