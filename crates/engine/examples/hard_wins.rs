//! Distance from perfect play: how often a short search keeps a win that is hard to prove.
//!
//! `hard_wins make SEED` prints positions like those of `hard-wins.tsv`, whose seeds are 1 and 2.
//! `hard_wins COMMAND…` measures each of these UGI programs on that file.

use std::collections::HashMap;
use std::error::Error;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use yavali_engine::arena::random_opening;
use yavali_engine::solver::{Solution, Solver};
use yavali_engine::ugi::{Client, Go};
use yavali_engine::{Level, Limits, Opponent, Value, choose_move};
use yavali_rules::{Game, History, Move, Variant};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/hard-wins.tsv");
const POSITIONS: usize = 300;
/// A proof is hard if it takes more than the first, and the second keeps the making short.
const LEAST_NODES: u64 = 100_000;
const MOST_NODES: u64 = 400_000;

const THOUGHT: Duration = Duration::from_millis(100);
const PATIENCE: Duration = Duration::from_secs(10);
/// The solver's nodes for a move other than its own.
const VERDICT_NODES: u64 = 1_500_000;

static NEVER: AtomicBool = AtomicBool::new(false);

fn main() -> Result<(), Box<dyn Error>> {
    let words = Vec::from_iter(std::env::args().skip(1));
    match &words[..] {
        [] => Err("give make and a seed, or the commands of UGI programs".into()),
        [word, seed] if word == "make" => make(seed.parse()?),
        commands => measure(commands),
    }
}

fn solve(game: &History, nodes: u64) -> Solution {
    let solution = Solver::default().solve(game, Limits::nodes(nodes), &NEVER, |_| {});
    solution.expect("two players are still playing")
}

fn make(seed: u16) -> Result<(), Box<dyn Error>> {
    println!("# variant\tmoves\tthe solver's winning move\tits nodes");
    let variants: [Variant; 2] = ["yavalath".parse()?, "yavalath:compact".parse()?];
    // Far from the seeds of matches and of training.
    let games = variants.into_iter().cycle().zip(u64::from(seed) << 40..);
    let wins = games.filter_map(|(variant, seed)| hard_win(variant, seed));
    for (game, best, nodes) in wins.take(POSITIONS) {
        let moves = Vec::from_iter(game.moves().iter().map(Move::to_string));
        println!("{}\t{}\t{best}\t{nodes}", game.variant(), moves.join(" "));
    }
    Ok(())
}

/// Goes back through the winner's turns in a game, until the win is hard to prove. The players are
/// weak, or else only wins that the engine finds would be met.
fn hard_win(variant: Variant, seed: u64) -> Option<(History, Move, u64)> {
    let (mut game, rng) = (
        random_opening(variant, 4, seed),
        &mut fastrand::Rng::with_seed(seed),
    );
    while let Some(mv) = choose_move(&game, Opponent::Level(Level::ALL[4]), rng.u64(..)) {
        game.play(mv).ok()?;
    }
    let winner = game.position().ranks()?.winner()?;
    for ply in (4..game.moves().len()).rev() {
        game.truncate(ply);
        if game.position().to_move() == Some(winner) {
            let solution = solve(&game, MOST_NODES);
            if solution.nodes > LEAST_NODES {
                let best = solution.best.filter(|_| solution.value == Some(Value::Win));
                return Some((game, best?, solution.nodes));
            }
        }
    }
    None
}

fn measure(commands: &[String]) -> Result<(), Box<dyn Error>> {
    let programs = commands.iter().map(|command| Client::start(command));
    let mut programs = programs.collect::<Result<Vec<_>, _>>()?;
    let mut counts = vec![[0; 3]; programs.len()];
    for line in std::fs::read_to_string(FILE)?.lines().skip(1) {
        let [variant, moves, winning, _] = Vec::from_iter(line.split('\t'))[..] else {
            return Err(format!("{line:?} does not have four fields").into());
        };
        let mut game = History::new(variant.parse()?);
        for text in moves.split(' ') {
            game.play_text(text)?;
        }
        let mut verdicts = HashMap::from([(winning.to_owned(), Verdict::Kept)]);
        for (program, counts) in programs.iter_mut().zip(&mut counts) {
            program.new_game(game.variant())?;
            let mv = program.best_move(&game, Go::within(Limits::time(THOUGHT)), PATIENCE)?;
            let mut after = game.clone();
            after.play(mv)?;
            let verdict = *(verdicts.entry(mv.to_string())).or_insert_with(|| verdict(&after));
            counts[verdict as usize] += 1;
            eprintln!("{variant} {moves}: {mv} {verdict:?}");
        }
    }
    for (command, [kept, lost, unsettled]) in commands.iter().zip(counts) {
        println!("{kept} kept, {lost} lost, {unsettled} unsettled: {command}");
    }
    Ok(())
}

#[derive(Clone, Copy, Debug)]
enum Verdict {
    Kept,
    Lost,
    Unsettled,
}

/// What became of the win by a game's last move.
fn verdict(game: &History) -> Verdict {
    match solve(game, VERDICT_NODES).value {
        Some(Value::Loss) => Verdict::Kept,
        Some(_) => Verdict::Lost,
        None => Verdict::Unsettled,
    }
}
