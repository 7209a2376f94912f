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

// Each module uses only those above it.
mod platform;

mod web;

mod accounts;

mod ratings;

mod tables;

mod tournaments;

mod bots;

mod study;

mod explorer;

mod training;

mod notices;

mod backups;

mod studies;

mod moderation;

mod certificates;

mod app;

mod routes;

pub mod host;
mod server;

pub use platform::{Config, Database, Domain, Error, Mail, SignUp};
pub use server::Server;
