use std::path::PathBuf;

use anyhow::{Context, Result};
use yavali_engine::book;
use yavali_rules::proof::{self, Proof};

use crate::{board, input, output};

/// Check a proof with the rules alone
#[derive(clap::Args)]
#[command(after_help = "\
A proof that does not hold gives exit status 1, with the place and the cause.

Examples:
  yavali solve yavalath:compact d4 --proof centre.proof
  yavali verify centre.proof
  yavali verify centre.proof --outline 1000")]
pub struct Args {
    /// The proof, or - for standard input
    file: PathBuf,
    /// Print the winner's main lines instead: those with at least this many nodes behind them
    #[arg(long, value_name = "NODES", conflicts_with = "json")]
    outline: Option<u64>,
    #[command(flatten)]
    format: output::Format,
}

pub fn run(args: Args) -> Result<()> {
    let proof = Proof::from_bytes(&input::read(&args.file, proof::MAX_BYTES)?);
    let checked = proof.as_ref().map_err(Clone::clone).and_then(Proof::verify);
    let proof = proof.ok();
    let json = serde_json::json!({
        "valid": checked.is_ok(),
        "variant": proof.as_ref().map(|proof| proof.game.variant()),
        "position": proof.as_ref().map(|proof| proof.game.start().to_string()),
        "moves": proof.as_ref().map(|proof| proof.game.moves()),
        "value": proof.as_ref().filter(|_| checked.is_ok()).map(|proof| proof.claim.value()),
    });
    match (&proof, &checked) {
        (Some(proof), Ok(positions)) if let Some(least_size) = args.outline => {
            note!("{}", describe(proof, *positions));
            for line in book::lines_of(proof, least_size) {
                say!("{line}")?;
            }
        }
        (Some(proof), Ok(positions)) => args.format.print(&json, || describe(proof, *positions))?,
        _ if args.format.json => say!("{json}")?,
        _ => {}
    }
    checked.map(drop).with_context(|| input::name(&args.file))
}

fn describe(proof: &Proof, positions: u64) -> String {
    let game = &proof.game;
    let start = if *game.start() == game.variant().start() {
        String::new()
    } else {
        format!(" from {}", game.start())
    };
    let after = if game.moves().is_empty() {
        String::new()
    } else {
        format!(" after {}", board::moves(game.moves()))
    };
    let (variant, value) = (game.variant(), proof.claim.value());
    format!(
        "valid: {variant}{start}{after} is a {value} for the seat to move ({positions} positions checked)"
    )
}
