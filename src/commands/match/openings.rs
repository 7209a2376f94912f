//! The positions that a match's games begin in.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use yavali_engine::arena;
use yavali_rules::{History, Variant, record};

use crate::{effort, input, output};

/// How many random openings may be tried for each level one.
const MAX_TRIES: usize = 1000;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// Moves in each opening [default: 1 under the pie rule, else 4]
    #[arg(long, value_name = "N", value_parser = effort::count(0..=100))]
    opening_moves: Option<usize>,
    /// Keep only openings that a search of this many nodes finds roughly level
    #[arg(long, value_name = "NODES", value_parser = effort::nodes())]
    balance: Option<u64>,
    /// Take the openings from the games in this file, not at random
    #[arg(long, value_name = "FILE", conflicts_with = "balance")]
    openings: Option<PathBuf>,
}

impl Args {
    /// Enough for this many games, if each is played from every seat.
    pub fn choose(&self, variant: Variant, games: usize, seed: u64) -> Result<Vec<History>> {
        let pie = matches!(variant, Variant::Yavalath(options) if options.swap());
        let moves = self.opening_moves.unwrap_or(if pie { 1 } else { 4 });
        if let Some(path) = &self.openings {
            let bytes = input::read(path, record::limits::FILE_BYTES)?;
            return from_records(&bytes, variant, moves).with_context(|| input::name(path));
        }
        let wanted = games.div_ceil(variant.seats());
        let bar = output::progress_bar(wanted, "openings");
        let random = (0..(wanted * MAX_TRIES) as u64)
            .map(|n| arena::random_opening(variant, moves, seed.rotate_left(32) ^ n));
        let level = random.filter(|opening| {
            self.balance
                .is_none_or(|nodes| arena::is_level(opening, nodes))
        });
        let openings: Vec<_> = level.take(wanted).inspect(|_| bar.inc(1)).collect();
        bar.finish_and_clear();
        ensure!(
            !openings.is_empty(),
            "no opening of {moves} moves is level; try another --opening-moves"
        );
        Ok(openings)
    }
}

/// The first moves of each game in a file. Games in a row that begin alike count once.
fn from_records(bytes: &[u8], variant: Variant, moves: usize) -> Result<Vec<History>> {
    let mut openings = Vec::new();
    for record in record::read(&record::decode(bytes)?, variant) {
        let mut opening = record?.history();
        ensure!(
            opening.variant() == variant,
            "it has a game of {}, not {variant}",
            opening.variant()
        );
        opening.truncate(moves);
        openings.push(opening);
    }
    openings.dedup();
    Ok(openings)
}
