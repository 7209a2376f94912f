//! The yavali site: tables, clocks, accounts, ratings and pages.
//!
//! ```no_run
//! use yavali_server::{Config, Database, Server};
//!
//! # async fn serve() -> Result<(), yavali_server::Error> {
//! let server = Server::start(Config::new(Database::Sqlite("club.db".into()))).await?;
//! println!("listening on http://{}", server.address());
//! server.run(std::future::pending()).await;
//! # Ok(())
//! # }
//! ```
#![warn(missing_docs, unreachable_pub)]

mod accounts;
mod api;
mod app;
mod bots;
mod capacity;
mod chores;
mod config;
mod error;
mod games;
pub mod host;
mod http;
mod ids;
mod limits;
mod live;
mod pages;
mod rating;
mod scene;
mod server;
mod signals;
mod store;
mod study;
mod table;
mod thinkers;
mod time;
mod tournaments;

pub use config::{Config, Database};
pub use error::Error;
pub use server::Server;
