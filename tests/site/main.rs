//! The site as its users meet it: real server processes, over HTTP and WebSocket.
#![cfg(unix)]

#[macro_use]
mod harness;

mod access;
mod accounts;
mod backups;
mod bad_input;
mod bots;
mod capacity;
mod capped;
mod certificates;
mod databases;
mod durability;
mod hosting;
mod languages;
mod limits;
mod lists;
mod notices;
mod order;
mod outages;
mod postgres;
mod ratings;
mod servers;
mod starts;
mod studies;
mod study;
mod tables;
mod tournaments;
mod training;
