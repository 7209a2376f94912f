mod openings;

use std::fs::File;
use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Error, Result, ensure};
use yavali_engine::arena::{Entrant, Match, Played, Player, Score, Sprt, Verdict};
use yavali_engine::{Limits, Opponent};
use yavali_rules::Variant;
use yavali_rules::record::Record;

use crate::{effort, input, output};

/// Play engines against each other
#[derive(clap::Args)]
#[command(after_help = "\
Each opening is played from every seat. Elo is the first player's, with its 95% error.

Examples:
  yavali match yavalath level:5 level:4 --games 200
  yavali match yavalath:3p best mcts mcts --time 50
  yavali match yavalath best 'ugi:./rival --quiet' --time 10,100 --balance 100000
  yavali match yali best 'ugi:./old-yavali ugi' --games 5000 --sprt 0,10")]
pub struct Args {
    #[arg(help = input::VARIANT_HELP)]
    variant: String,
    /// One for each seat: level:N, best, best:THREADS, random, classic (YALi), mcts or ugi:COMMAND
    #[arg(value_name = "PLAYER", required = true, num_args = 2..=3)]
    players: Vec<String>,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = effort::count(1..=1_000_000))]
    games: usize,
    /// Milliseconds a move: one number for all, or one for each player
    #[arg(long, value_name = "MS", value_delimiter = ',', default_value = "100", value_parser = effort::milliseconds())]
    time: Vec<u64>,
    /// Nodes a move instead: one number for all, or one for each player
    #[arg(long, value_name = "N", value_delimiter = ',', conflicts_with = "time", value_parser = effort::nodes())]
    nodes: Vec<u64>,
    #[command(flatten)]
    openings: openings::Args,
    /// Stop as soon as the first player is shown to be nearer one of two Elo values
    #[arg(long, value_name = "LOW,HIGH", value_parser = sprt, allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    /// Add the games to this file
    #[arg(long, value_name = "FILE")]
    records: Option<PathBuf>,
    /// Games to play at once
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = effort::threads())]
    concurrency: usize,
    /// Milliseconds that a ugi: player may overrun before it loses
    #[arg(long, value_name = "MS", default_value_t = 1000, value_parser = effort::milliseconds())]
    margin: u64,
    /// Fixes the openings and the players' random choices
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    format: output::Format,
}

fn sprt(text: &str) -> Result<Sprt, &'static str> {
    let bounds = text
        .split_once(',')
        .and_then(|(low, high)| low.trim().parse().ok().zip(high.trim().parse().ok()));
    let test = bounds.map(|(lower, upper)| Sprt { lower, upper });
    test.filter(|test| test.lower < test.upper)
        .ok_or("give two Elo values, the lower first, as in 0,10")
}

pub fn run(args: Args) -> Result<()> {
    let variant = input::variant(&args.variant)?;
    let mut plan = Match::new(variant, args.entrants(variant)?);
    let unwritable = || {
        format!(
            "cannot write {}",
            args.records.clone().unwrap_or_default().display()
        )
    };
    let open = |path| File::options().create(true).append(true).open(path);
    let mut records = args
        .records
        .as_ref()
        .map(open)
        .transpose()
        .with_context(unwritable)?;
    (plan.games, plan.concurrency, plan.seed) = (args.games, args.concurrency, args.seed);
    plan.openings = args.openings.choose(variant, args.games, args.seed)?;
    plan.margin = Duration::from_millis(args.margin);

    let bar = output::progress_bar(args.games, "games");
    let (mut score, mut faults, mut verdict, mut saved) =
        (Score::default(), Vec::new(), None, Ok(()));
    plan.play(|played| {
        score.add(&played);
        for (seat, fault) in &played.faults {
            let player = &args.players[played.entrants[seat.index()]];
            faults.push(format!(
                "game {}: {player} loses by {fault}",
                played.number + 1
            ));
            bar.suspend(|| note!("{}", faults[faults.len() - 1]));
        }
        if let Some(file) = &mut records {
            saved = writeln!(file, "{}", args.record(&played));
        }
        bar.inc(1);
        bar.set_message(standing(&score));
        // Where the bar cannot be drawn, a line now and then shows progress instead.
        if bar.is_hidden() && score.games() % args.games.div_ceil(10) == 0 {
            note!(
                "{} of {} games: {}",
                score.games(),
                args.games,
                standing(&score)
            );
        }
        verdict = args.sprt.and_then(|test| score.verdict(test));
        saved.is_ok() && verdict.is_none()
    })?;
    bar.finish_and_clear();
    let json = serde_json::json!({
        "games": score.games(), "players": args.players, "scores": score.shares(), "wins": score.wins(),
        "elo": score.elo(), "elo_error": score.elo_error(), "sprt": verdict, "faults": faults,
    });
    args.format
        .print(&json, || args.describe(&score, verdict))?;
    saved.with_context(unwritable)
}

fn standing(score: &Score) -> String {
    format!(
        "{:.1}%, Elo {:+.0} ± {:.0}",
        100.0 * score.shares()[0],
        score.elo(),
        score.elo_error()
    )
}

impl Args {
    fn entrants(&self, variant: Variant) -> Result<Vec<Entrant>> {
        let (seats, given) = (variant.seats(), self.players.len());
        ensure!(
            given == seats,
            "{variant} needs {seats} players, not {given}"
        );
        let limits: Vec<_> = match self.nodes[..] {
            [] => self.time.iter().map(|&time| effort::time(time)).collect(),
            _ => self
                .nodes
                .iter()
                .map(|&nodes| Limits::nodes(nodes))
                .collect(),
        };
        ensure!(
            [1, seats].contains(&limits.len()),
            "give one limit for all players, or {seats}"
        );
        let entrant = |(name, limits): (&String, &Limits)| {
            let player = name.parse().map_err(Error::msg)?;
            let fits = player != Player::Opponent(Opponent::Classic)
                || matches!(variant, Variant::Yali(_));
            ensure!(fits, "classic plays only YALi");
            Ok(Entrant::new(player, *limits))
        };
        self.players
            .iter()
            .zip(limits.iter().cycle())
            .map(entrant)
            .collect()
    }

    fn record(&self, played: &Played) -> Record {
        let mut record = Record::new(&played.game)
            .with_ranks(played.ranks)
            .with_tag("Round", played.number + 1);
        for (&entrant, seat) in played.entrants.iter().zip(1..) {
            record = record.with_tag(&format!("Player{seat}"), &self.players[entrant]);
        }
        played.faults.iter().fold(record, |record, (_, fault)| {
            record.with_tag("Termination", fault)
        })
    }

    fn describe(&self, score: &Score, verdict: Option<Verdict>) -> String {
        let rows = self.players.iter().zip(score.shares()).zip(score.wins());
        let rows = rows.map(|((name, share), wins)| {
            format!("{:>6.1}% {wins:>6} won  {name}\n", 100.0 * share)
        });
        let test = match self.sprt.zip(verdict) {
            Some((test, Verdict::Lower)) => format!("; the test accepts {:+}", test.lower),
            Some((test, Verdict::Upper)) => format!("; the test accepts {:+}", test.upper),
            None if self.sprt.is_some() => "; the test is undecided".to_owned(),
            None => String::new(),
        };
        format!(
            "{}{}, Elo {:+.0} ± {:.0}{test}",
            rows.collect::<String>(),
            output::counted(score.games(), "game"),
            score.elo(),
            score.elo_error()
        )
    }
}
