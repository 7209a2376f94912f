use std::fs;
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::time::Instant;

use anyhow::{Context, Result};
use indicatif::{HumanCount, ProgressBar};
use yavali_engine::solver::{Progress, Solver};
use yavali_engine::{Limits, Settings};
use yavali_rules::History;

use crate::{board, effort, input, output};

/// Where no progress bar can be drawn, a line is printed at this interval.
const SECONDS_BETWEEN_LINES: u64 = 30;

/// Find a two-player position's exact value
#[derive(clap::Args)]
#[command(after_help = "\
A stopped run resumes when the same command is given again.

Examples:
  yavali solve yavalath:compact d4 --proof centre.proof
  yavali solve yali:rows=6 --time 3600000 --hash 8000")]
pub struct Args {
    #[command(flatten)]
    line: input::Line,
    /// Give up after this many milliseconds [default: never]
    #[arg(long, value_name = "MS", value_parser = effort::milliseconds())]
    time: Option<u64>,
    /// Threads that search together [default: one for each core]
    #[arg(long, value_name = "N", value_parser = effort::threads())]
    threads: Option<usize>,
    /// Megabytes of memory for the search
    #[arg(long, value_name = "MB", default_value_t = 1024, value_parser = effort::megabytes())]
    hash: usize,
    /// Write a proof, which `yavali verify` checks
    #[arg(long, value_name = "FILE")]
    proof: Option<PathBuf>,
    /// Save progress here and keep it [default: in the cache folder, until the position is solved]
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
    #[command(flatten)]
    format: output::Format,
}

pub fn run(args: Args) -> Result<()> {
    let game = args.line.history()?;
    let threads = args
        .threads
        .unwrap_or_else(|| std::thread::available_parallelism().map_or(1, usize::from));
    let mut solver = Solver::new(
        Settings::default()
            .with_threads(threads)
            .with_hash(args.hash),
    );
    let temporary = args
        .checkpoint
        .is_none()
        .then(|| usual_checkpoint(&game))
        .flatten();
    if let Some(path) = args.checkpoint.as_ref().or(temporary.as_ref()) {
        solver = solver.with_checkpoint(path.clone());
    }
    if let Some(path) = &args.proof {
        // Hours of work must not end at a folder that cannot be written.
        let existed = path.exists();
        (fs::File::options().create(true).append(true).open(path))
            .and_then(|_| {
                if existed {
                    Ok(())
                } else {
                    fs::remove_file(path)
                }
            })
            .with_context(|| format!("cannot write {}", path.display()))?;
        solver = solver.with_proof();
    }

    let (started, bar, mut beats) = (Instant::now(), ProgressBar::new_spinner(), 0);
    let limits = args.time.map_or(Limits::default(), effort::time);
    let solution = solver.solve(&game, limits, &AtomicBool::new(false), |progress| {
        let message = describe(progress, started.elapsed().as_secs());
        beats += 1;
        if bar.is_hidden() && beats % SECONDS_BETWEEN_LINES == 0 {
            note!("{message}");
        }
        bar.set_message(message);
    })?;
    bar.finish_and_clear();

    match (&args.proof, &solution.proof) {
        (Some(path), Some(proof)) => fs::write(path, proof.to_bytes())
            .with_context(|| format!("cannot write {}", path.display()))?,
        (Some(_), None) => note!("The time ran out, so no proof was written."),
        _ => {}
    }
    let finished = solution.value.is_some() && args.proof.is_some() == solution.proof.is_some();
    if let Some(path) = temporary.filter(|_| finished) {
        // A quick solve never made the file.
        let _ = fs::remove_file(path);
    }
    let value = solution
        .value
        .map_or("unknown".to_owned(), |value| value.to_string());
    let json =
        serde_json::json!({ "value": value, "best": solution.best, "nodes": solution.nodes });
    args.format.print(&json, || {
        let best = solution
            .best
            .map_or(String::new(), |best| format!("; the best move is {best}"));
        format!("{value}{best} ({} nodes)", HumanCount(solution.nodes))
    })
}

fn describe(progress: &Progress, seconds: u64) -> String {
    let mut text = format!("{} nodes in {seconds} s", HumanCount(progress.nodes));
    if let Some(moves) = progress.moves_left {
        let after = match &progress.line[..] {
            [] => String::new(),
            line => format!(" after {}", board::moves(line)),
        };
        text += &format!("; moves left to refute{after}: {moves}");
    }
    text
}

/// A file of this position's own in the cache folder, if there is such a folder.
fn usual_checkpoint(game: &History) -> Option<PathBuf> {
    let folder = directories::ProjectDirs::from("", "", "yavali")?
        .cache_dir()
        .join("solving");
    fs::create_dir_all(&folder).ok()?;
    let name = format!("{} {}", game.variant(), game.position());
    Some(folder.join(name.replace(|symbol: char| !symbol.is_ascii_alphanumeric(), "-")))
}
