//! Makes the engine's weights by self-play.

mod journal;
mod layers;
mod learner;
mod model;
mod optimiser;
mod run;
mod sample;
mod selfplay;
mod survey;

use std::path::PathBuf;

use anyhow::Context;
use clap::Parser;
use yavali_engine::training::{Kind, Yali, Yavalath};

use crate::run::{Course, train};

/// Trains networks by self-play. A stopped run resumes from its last generation.
#[derive(Parser)]
struct Args {
    /// The networks to train [default: all]
    networks: Vec<String>,
    /// Rounds of self-play and learning [default: 100, or 450 for proofs]
    #[arg(long)]
    generations: Option<usize>,
    /// New positions in each round
    #[arg(long, default_value_t = 20_000)]
    positions: usize,
    /// Nodes searched for each move
    #[arg(long, default_value_t = 400)]
    nodes: u64,
    /// Start from random weights, not from those in the weight files
    #[arg(long)]
    fresh: bool,
    /// The highest learning rate [default: 0.001, or 0.003 from random weights]
    #[arg(long)]
    rate: Option<f32>,
    /// How often each position is learned from [default: 5, or 2 for proofs]
    #[arg(long)]
    reuse: Option<usize>,
    /// Where the weight files are, and go
    #[arg(long, default_value = "crates/engine/weights")]
    weights: PathBuf,
    /// Where the checkpoints and the positions go
    #[arg(long, default_value = "target/train")]
    checkpoints: PathBuf,
}

fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    let named = |name: &String| {
        let known = Kind::ALL.map(Kind::name).join(", ");
        Kind::ALL
            .into_iter()
            .find(|kind| kind.name() == name)
            .with_context(|| format!("no network is called {name}; there are {known}"))
    };
    let kinds = args
        .networks
        .iter()
        .map(named)
        .collect::<Result<Vec<_>, _>>()?;
    for &kind in if kinds.is_empty() {
        &Kind::ALL[..]
    } else {
        &kinds
    } {
        match kind {
            Kind::Yali | Kind::YaliAdvanced => train(kind, Course::<Yali>::PLAY, &args)?,
            Kind::CompactProofs | Kind::StandardProofs => train(kind, Course::PROOFS, &args)?,
            _ => train(kind, Course::<Yavalath>::PLAY, &args)?,
        }
    }
    Ok(())
}
