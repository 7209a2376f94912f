use yavali_engine::puzzle::{self, Puzzle};

use crate::{effort, input, output};

/// The built-in set.
const QUOTAS: [(&str, usize); 7] = [
    ("yavalath", 1650),
    ("yavalath:compact", 850),
    ("yavalath:five-not-four", 200),
    ("yavalath:compact,3p,must-block", 70),
    ("yavalath:3p,must-block", 50),
    ("yali", 185),
    ("yali:advanced", 185),
];

/// Mine proven puzzles from the engine's games against itself
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  yavali puzzles yavalath:compact --count 20
  yavali puzzles > puzzles.tsv")]
pub struct Args {
    /// A variant without swap [default: the built-in set, graded again and filled up]
    variant: Option<String>,
    /// How many to find
    #[arg(long, requires = "variant", value_name = "N", default_value_t = 10, value_parser = effort::count(1..=1_000_000))]
    count: usize,
    /// The same seed gives the same puzzles
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    // Players' results are stored by puzzle, so the built-in set only grows.
    let (quotas, kept) = match &args.variant {
        Some(variant) => (vec![(variant.as_str(), args.count)], &[][..]),
        None => (QUOTAS.to_vec(), Puzzle::all()),
    };
    let progress = output::progress_bar(quotas.iter().map(|(_, count)| count).sum(), "puzzles");
    let print = |puzzle: Puzzle| -> anyhow::Result<()> {
        if progress.position() == 0 {
            progress.suspend(|| say!("{}", puzzle::HEADER))?;
        }
        progress.suspend(|| say!("{puzzle}"))?;
        progress.inc(1);
        Ok(())
    };
    for puzzle in kept {
        print(puzzle.regraded())?;
    }
    for (name, count) in quotas {
        let variant = input::variant(name)?;
        let old = kept
            .iter()
            .filter(|it| it.task().setup().variant() == variant);
        let is_new = |new: &Puzzle| kept.iter().all(|it| it.id() != new.id());
        let mut puzzles = puzzle::mine(variant, args.seed).filter(is_new);
        for found in old.count()..count {
            let Some(puzzle) = puzzles.next() else {
                anyhow::bail!("{name} gave {found} puzzles; they need a variant with no swap");
            };
            print(puzzle)?;
        }
    }
    progress.finish_and_clear();
    Ok(())
}
