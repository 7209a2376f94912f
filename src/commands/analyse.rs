use std::sync::atomic::AtomicBool;

use yavali_engine::{Analysis, Engine, Limits, Line, Value};

use crate::{board, effort, input, output};

const DEFAULT_MILLISECONDS: u64 = 1000;

/// Find the best moves
#[derive(clap::Args)]
#[command(
    alias = "analyze",
    after_help = "\
Examples:
  yavali analyse yavalath e5 a1
  yavali analyse yali:advanced b1-b3 --time 5000 --threads 2 --lines 5 --json"
)]
pub struct Args {
    #[command(flatten)]
    line: input::Line,
    /// Think for this many milliseconds [default: 1000]
    #[arg(long, value_name = "MS", value_parser = effort::milliseconds())]
    time: Option<u64>,
    /// Judge this many positions instead, which gives the same result on every machine
    #[arg(long, value_name = "N", conflicts_with = "time", value_parser = effort::nodes())]
    nodes: Option<u64>,
    /// Threads that search together
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = effort::threads())]
    threads: usize,
    /// Megabytes of memory for the search
    #[arg(long, value_name = "MB", default_value_t = 64, value_parser = effort::megabytes())]
    hash: usize,
    /// Show this many moves
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = effort::count(1..=200))]
    lines: usize,
    #[command(flatten)]
    format: output::Format,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let game = args.line.history()?;
    let limits = args.nodes.map_or_else(
        || effort::time(args.time.unwrap_or(DEFAULT_MILLISECONDS)),
        Limits::nodes,
    );
    let settings = yavali_engine::Settings::default()
        .with_threads(args.threads)
        .with_hash(args.hash);
    let mut analysis =
        Engine::new(settings).analyse(game.position(), limits, &AtomicBool::new(false), |_| {});
    analysis.lines.truncate(args.lines);
    let json = |line: &Line| {
        serde_json::json!({
            "moves": line.moves,
            "win_chance": (f64::from(line.win_chance) * 1e4).round() / 1e4,
            "proven": line.proven.map(|proven| proven.value),
            "within": line.proven.filter(|proven| proven.value != Value::Draw && proven.moves > 0).map(|proven| proven.moves),
        })
    };
    let lines: Vec<_> = analysis.lines.iter().map(json).collect();
    let json =
        serde_json::json!({ "best": analysis.best(), "lines": lines, "nodes": analysis.nodes });
    args.format.print(&json, || describe(&analysis))
}

fn describe(analysis: &Analysis) -> String {
    if analysis.lines.is_empty() {
        return "The game is over.".to_owned();
    }
    let row = |line: &Line| {
        let verdict = match line.proven.map(|proven| (proven.value, proven.moves)) {
            Some((Value::Win, moves)) if moves > 0 => format!("wins in {moves}"),
            Some((Value::Loss, moves)) if moves > 0 => format!("loses in {moves}"),
            Some((Value::Win, _)) => "wins".to_owned(),
            Some((Value::Loss, _)) => "loses".to_owned(),
            Some((value, _)) => value.to_string(),
            None => format!("{:.1}%", 100.0 * line.win_chance),
        };
        format!("{verdict:>11}  {}\n", board::moves(&line.moves))
    };
    format!(
        "{}{} nodes",
        analysis.lines.iter().map(row).collect::<String>(),
        analysis.nodes
    )
}
