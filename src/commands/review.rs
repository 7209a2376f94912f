use std::fmt::Write;
use std::path::PathBuf;

use yavali_engine::review::{Mistake, Review, Reviewer};
use yavali_rules::{Game, History, Ranks, Seat};

use crate::{board, input, output};

/// Explain a game's mistakes
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  yavali review game.txt
  echo 'e5 a1 e4 a3 e6' | yavali review - --json")]
pub struct Args {
    /// A file of games; - is standard input
    file: PathBuf,
    #[command(flatten)]
    games: input::Games,
    #[command(flatten)]
    format: output::Format,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let mut number = 0;
    args.games.each(&args.file, |record| {
        number += 1;
        let game = record.history();
        let review = review(&game, record.ranks());
        args.format.print(&review, || {
            let gap = if number > 1 { "\n" } else { "" };
            format!(
                "{gap}Game {number}: {}\n{}",
                board::heading(&record),
                describe(&game, &review)
            )
        })
    })
}

fn review(game: &History, ranks: Option<Ranks>) -> Review {
    let mut reviewer = Reviewer::new(game.clone()).with_ranks(ranks);
    let progress = output::progress_bar(reviewer.progress().1, "positions");
    while reviewer.step() {
        progress.inc(1);
    }
    progress.finish_and_clear();
    reviewer.finish()
}

fn describe(game: &History, review: &Review) -> String {
    let side = |seat| board::side(game.position(), seat);
    let graphed = if game.position().seats() == 2 { 1 } else { 3 };
    let mut text = String::new();
    for seat in Seat::all(graphed) {
        let graph: String = review
            .chances
            .iter()
            .map(|it| bar(it[seat.index()]))
            .collect();
        let _ = writeln!(text, "{}'s chances: {graph}", side(seat));
    }
    for Mistake {
        ply,
        seat,
        played,
        severity,
        before,
        after,
        better,
        reason,
        ..
    } in &review.mistakes
    {
        let turning = if review.turning_point == Some(*ply) {
            ", the turning point"
        } else {
            ""
        };
        let (before, after) = (before * 100.0, after * 100.0);
        let _ = write!(
            text,
            "\n{ply}. {played}{} by {}",
            severity.mark(),
            side(*seat)
        );
        let _ = writeln!(
            text,
            " ({before:.0}% to {after:.0}%{turning})\n   {played} {reason}. Better: {}",
            better[0]
        );
    }
    if review.mistakes.is_empty() {
        text += "\nNo mistakes found.";
    }
    text.trim_end().to_owned()
}

fn bar(chance: Option<f32>) -> char {
    const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    chance.map_or(' ', |it| BARS[(it * 7.0).round() as usize])
}
