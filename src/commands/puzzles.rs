use yavali_engine::puzzle;

use crate::{effort, input, output};

/// The built-in set.
const QUOTAS: [(&str, usize); 5] = [
    ("yavalath", 600),
    ("yavalath:compact", 250),
    ("yavalath:five-not-four", 200),
    ("yali", 110),
    ("yali:advanced", 110),
];

/// Mine proven puzzles from the engine's games against itself
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  yavali puzzles yavalath:compact --count 20
  yavali puzzles > puzzles.tsv")]
pub struct Args {
    /// A variant for two players, without swap [default: the mix of the built-in set]
    variant: Option<String>,
    /// How many to find
    #[arg(long, requires = "variant", value_name = "N", default_value_t = 10, value_parser = effort::count(1..=1_000_000))]
    count: usize,
    /// The same seed gives the same puzzles
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let quotas = match &args.variant {
        Some(variant) => vec![(variant.as_str(), args.count)],
        None => QUOTAS.to_vec(),
    };
    let progress = output::progress_bar(quotas.iter().map(|(_, count)| count).sum(), "puzzles");
    for (variant, count) in quotas {
        let mut puzzles = puzzle::mine(input::variant(variant)?, args.seed);
        for found in 0..count {
            let Some(puzzle) = puzzles.next() else {
                anyhow::bail!("{variant} gave {found} puzzles; they need two players and no swap");
            };
            if progress.position() == 0 {
                progress.suspend(|| say!("{}", puzzle::HEADER))?;
            }
            progress.suspend(|| say!("{puzzle}"))?;
            progress.inc(1);
        }
    }
    progress.finish_and_clear();
    Ok(())
}
