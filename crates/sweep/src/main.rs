//! Solves basic YALi on six rows by working back through every position. `docs/solving.md` has the
//! method and the result.

mod audit;
mod edges;
mod field;
mod layout;
mod profile;
mod row;
mod tablebase;
mod turn;
mod values;

use std::time::Instant;

use anyhow::{Result, bail};
use clap::Parser;
use rayon::prelude::*;
use yavali_rules::{Game, Seat};

use crate::audit::Minimax;
use crate::tablebase::Tablebase;

/// Finds the value of yali:rows=6, and of each first move.
#[derive(Parser)]
struct Args {
    /// Check the value at every turn of this many random games against the rules
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u32).range(..=1_000_000))]
    games: u32,
    /// The seed of those games
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn main() -> Result<()> {
    let (args, started) = (Args::parse(), Instant::now());
    let rng = &mut fastrand::Rng::with_seed(args.seed);
    let positions = audit::random_positions(args.games as usize, rng);
    let (mut tablebase, mut values) = (Tablebase::new(), 0);
    while let Some(stage) = tablebase.step_back() {
        let due = positions.par_iter().filter(|it| audit::stage(it) == stage);
        if let Some(position) = due.find_any(|position| !audit::holds(&tablebase, position)) {
            bail!("the tablebase disagrees with the rules at {position}");
        }
        values += tablebase.count(stage);
        let seconds = started.elapsed().as_secs();
        eprintln!("stages left: {stage}; {values} values in {seconds} s");
    }

    let name = |value: i8| ["loss", "draw", "win"][(value + 1) as usize];
    let (start, mut minimax) = (audit::start(), Minimax::new(&tablebase, Seat::FIRST));
    for mv in start.legal_moves() {
        println!("{mv} {}", name(minimax.value(&start.after(mv))));
    }
    let (value, checked) = (name(minimax.value(&start)), positions.len());
    println!("yali:rows=6 is a {value} for South ({checked} positions checked)");
    Ok(())
}

#[cfg(test)]
mod tests;
