use std::path::PathBuf;

use crate::{board, input, output};

/// Check records and show how each game ends
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  yavali replay games.txt --json
  echo 'b1-b3 c8-c6' | yavali replay - --variant yali
  yavali replay log-from-another-site.txt
  yavali replay moves.txt --from codingame --record > game.txt")]
pub struct Args {
    /// Files of games; - is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    #[command(flatten)]
    games: input::Games,
    /// Print each game as a clean record instead
    #[arg(long, conflicts_with = "json")]
    record: bool,
    #[command(flatten)]
    format: output::Format,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let mut number = 0;
    for path in &args.files {
        args.games.each(path, |game| {
            number += 1;
            let gap = if number > 1 { "\n" } else { "" };
            if args.record {
                output::bytes(format!("{gap}{game}").as_bytes())
            } else {
                args.format.print(&game.summary(), || {
                    let board = board::draw(&game.history(), game.ranks());
                    format!("{gap}Game {number}: {}\n{board}", board::heading(&game))
                })
            }
        })?;
    }
    Ok(())
}
