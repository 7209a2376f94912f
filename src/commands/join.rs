use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use yavali_engine::solver::{self, JoinError};
use yavali_rules::proof::{self, Proof};

use crate::input;

/// Join the proofs of later positions into one
#[derive(clap::Args)]
#[command(after_help = "\
The parts must all show wins for one seat. If they leave a gap, it is named: solve that
position, and join again. Nothing is checked until `yavali verify` reads the result.

Examples:
  yavali join yavalath --proof start.proof --parts centre.proof
  yavali join yavalath:compact c3 --proof c3.proof --parts parts/*.proof")]
pub struct Args {
    #[command(flatten)]
    line: input::Line,
    /// Write the joined proof here
    #[arg(long, value_name = "FILE")]
    proof: PathBuf,
    /// The proofs to build on
    #[arg(long, value_name = "FILE", required = true, num_args = 1..)]
    parts: Vec<PathBuf>,
}

pub fn run(args: Args) -> Result<()> {
    let game = args.line.history()?;
    let read = |path: &PathBuf| {
        Proof::from_bytes(&input::read(path, proof::MAX_BYTES)?).with_context(|| input::name(path))
    };
    let parts = args.parts.iter().map(read).collect::<Result<Vec<_>>>()?;
    let proof = solver::join(&game, parts).map_err(|error| match error {
        JoinError::Misfit(number, _) => {
            anyhow::Error::from(error).context(input::name(&args.parts[number - 1]))
        }
        _ => error.into(),
    })?;
    fs::write(&args.proof, proof.to_bytes())
        .with_context(|| format!("cannot write {}", args.proof.display()))?;
    say!(
        "The joined proof claims a {} for the seat to move.",
        proof.claim.value()
    )
}
