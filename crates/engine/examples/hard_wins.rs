//! The engine's distance from perfect play: how often a short search keeps a win that is hard to prove.
//!
//! `hard_wins make` prints the positions of `data/hard-wins.tsv`, and `hard_wins` measures on them.

use std::error::Error;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use yavali_engine::arena::random_opening;
use yavali_engine::solver::{Solution, Solver};
use yavali_engine::{Engine, Level, Limits, Opponent, Value, choose_move};
use yavali_rules::{Game, History, Move, Variant};

const POSITIONS: usize = 300;
/// Far from the seeds of matches and of training.
const FIRST_SEED: u64 = 1 << 40;
/// A proof is hard if it takes more than the first, and the second keeps the making short.
const LEAST_NODES: u64 = 100_000;
const MOST_NODES: u64 = 400_000;

const THOUGHT: Duration = Duration::from_millis(100);
/// The solver's nodes for a move other than its own.
const VERDICT_NODES: u64 = 5_000_000;

static NEVER: AtomicBool = AtomicBool::new(false);

fn main() -> Result<(), Box<dyn Error>> {
    match std::env::args().nth(1).as_deref() {
        Some("make") => make(),
        None => measure(),
        Some(other) => Err(format!("{other:?} is no command; give make, or nothing").into()),
    }
}

fn solve(game: &History, nodes: u64) -> Solution {
    let solution = Solver::default().solve(game, Limits::nodes(nodes), &NEVER, |_| {});
    solution.expect("two players are still playing")
}

fn make() -> Result<(), Box<dyn Error>> {
    println!("# variant\tmoves\tthe solver's winning move\tits nodes");
    let variants: [Variant; 2] = ["yavalath".parse()?, "yavalath:compact".parse()?];
    let games = variants.into_iter().cycle().zip(FIRST_SEED..);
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

fn measure() -> Result<(), Box<dyn Error>> {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/data/hard-wins.tsv");
    let (mut kept, mut lost, mut unsettled) = (0, 0, 0);
    for line in std::fs::read_to_string(path)?.lines().skip(1) {
        let [variant, moves, winning, _] = Vec::from_iter(line.split('\t'))[..] else {
            return Err(format!("{line:?} does not have four fields").into());
        };
        let mut game = History::new(variant.parse()?);
        for text in moves.split(' ') {
            game.play_text(text)?;
        }
        let analysis = Engine::default().think(&game, Limits::time(THOUGHT), &NEVER, |_| {});
        let mv = analysis.best().ok_or("the game is over")?;
        game.play(mv)?;
        let reply = if mv.to_string() == winning {
            Some(Value::Loss)
        } else {
            solve(&game, VERDICT_NODES).value
        };
        let (count, verdict) = match reply {
            Some(Value::Loss) => (&mut kept, "keeps the win"),
            Some(_) => (&mut lost, "throws it away"),
            None => (&mut unsettled, "is unsettled"),
        };
        *count += 1;
        println!("{variant} {moves}: {mv} {verdict}");
    }
    println!("{kept} kept, {lost} thrown away, {unsettled} unsettled");
    Ok(())
}
