//! Fixed work, timed: the engine's speed, and a signature of its behaviour.

mod playouts;

use std::sync::atomic::AtomicBool;

use serde::Serialize;
use web_time::Instant;
use yavali_rules::History;

use crate::games::hash;
use crate::search::{Purpose, Search};
use crate::simd::Instructions;
use crate::{Engine, Limits, Settings, with_searchable};

/// The work is done in this many slices, with the sides of each comparison taking turns, and each
/// side's quickest slice counts. That keeps a passing disturbance out of the ratios.
const SLICES: u64 = 5;
const PLAYOUTS: u64 = 400_000;
const NODES: u64 = 10_000;
/// Speed is measured on the standard board, in openings that these nodes do not settle.
const TIMED: [&str; 4] = ["", "a1 e5", "b2 c3 g4", "c1 h3 a4 d2"];
/// These only add the other games' searches to the signature.
const SIGNED: [&str; 6] = [
    "yavalath:compact,swap",
    "yavalath:five-not-four",
    "yavalath:3p",
    "yavalath:five-not-four,3p,must-block",
    "yali",
    "yali:advanced",
];

/// What [`run`] measured.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// Uniform random games from the empty standard board, through the rules crate.
    pub playouts_per_second: u64,
    /// Their mean number of moves.
    pub mean_playout_length: f64,
    /// Positions judged by the search, on one thread.
    pub nodes_per_second: u64,
    /// Changes only when the search or the weights do.
    pub signature: u64,
    /// `portable`, `avx2`, `avx512`, `avx512-vnni`, `neon`, `neon-dot` or `simd128`.
    pub instructions: &'static str,
    /// The same work done in other ways, if that was asked for.
    #[serde(flatten)]
    pub comparison: Option<Comparison>,
}

/// Speeds to hold a [`Report`] against.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Comparison {
    /// The same playouts by a plain scalar loop over line tables.
    pub line_table_playouts_per_second: u64,
    /// The same search on the portable path.
    pub portable_nodes_per_second: u64,
    /// The same search on two threads.
    pub two_thread_nodes_per_second: u64,
}

/// Does the work, which takes a few seconds.
pub fn run(compare: bool) -> Report {
    let tables = playouts::LineTables::new();
    let (name, fastest) = Instructions::all()
        .next_back()
        .expect("the portable path runs anywhere");
    let timed = timed_games();
    let search_all = |instructions, threads| {
        let nodes = |game| search(game, instructions, threads, NODES).0;
        timed.iter().map(nodes).sum()
    };
    let mut moves = 0;
    let [
        mut playouts,
        mut line_tables,
        mut nodes,
        mut portable,
        mut two_threads,
    ] = [0; 5];
    for slice in 0..SLICES {
        measure(&mut playouts, || {
            moves += playouts::by_rules(PLAYOUTS, slice);
            PLAYOUTS
        });
        if compare {
            measure(&mut line_tables, || {
                std::hint::black_box(tables.play(PLAYOUTS, slice));
                PLAYOUTS
            });
            measure(&mut portable, || search_all(Instructions::PORTABLE, 1));
            measure(&mut two_threads, || search_all(fastest, 2));
        }
        measure(&mut nodes, || search_all(fastest, 1));
    }
    Report {
        playouts_per_second: playouts,
        mean_playout_length: moves as f64 / (SLICES * PLAYOUTS) as f64,
        nodes_per_second: nodes,
        signature: signature(fastest),
        instructions: name,
        comparison: compare.then_some(Comparison {
            line_table_playouts_per_second: line_tables,
            portable_nodes_per_second: portable,
            two_thread_nodes_per_second: two_threads,
        }),
    }
}

/// The signature by each instruction set that this processor has, the fastest last.
#[doc(hidden)]
pub fn signatures() -> impl DoubleEndedIterator<Item = (&'static str, u64)> {
    Instructions::all().map(|(name, instructions)| (name, signature(instructions)))
}

fn signature(instructions: Instructions) -> u64 {
    let signed = SIGNED.map(|name| History::new(name.parse().expect("the variant exists")));
    let findings = |game| search(&game, instructions, 1, NODES / 4).1;
    let games = timed_games().into_iter().chain(signed);
    games.fold(0, |sum, game| hash([sum, findings(game)])) % 1_000_000_000
}

fn timed_games() -> [History; 4] {
    TIMED.map(|moves| {
        let mut game = History::new(Default::default());
        for text in moves.split_whitespace() {
            game.play_text(text).expect("the move is legal");
        }
        game
    })
}

/// Raises `best` to the rate of `work`, which says how much it did.
fn measure(best: &mut u64, work: impl FnOnce() -> u64) {
    let started = Instant::now();
    let done = work();
    *best = (*best).max((done as f64 / started.elapsed().as_secs_f64()) as u64);
}

/// Gives the nodes searched, and a hash of the findings.
fn search(game: &History, instructions: Instructions, threads: usize, nodes: u64) -> (u64, u64) {
    let mut engine = Engine::new(Settings::default().with_threads(threads));
    with_searchable!(*game.position(), root => {
        let search = Search { instructions, ..engine.search(game.variant(), Purpose::Learn) };
        let (mut worker, nodes) = search.run(&root, Limits::nodes(nodes), &AtomicBool::new(false), &mut |_, _| {});
        let line = worker.best_line(&root);
        (nodes, hash([nodes, line.visits, line.win_chance.to_bits().into()]))
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_instruction_set_gives_the_same_signature() {
        let all = Vec::from_iter(super::signatures());
        assert!(all.iter().all(|it| it.1 == all[0].1), "{all:?}");
    }
}
