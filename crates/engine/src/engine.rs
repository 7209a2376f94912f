//! The engine as its users hold it: settings, and a search graph that lasts from call to call.

use std::any::Any;
use std::sync::atomic::AtomicBool;

use yavali_rules::{Game, History, Position, Variant};

use crate::games::{Horizon, MoveOf, Searchable};
use crate::network::Kind;
use crate::search::{Graph, Purpose, Search, Worker};
use crate::simd::Instructions;
use crate::{Analysis, Limits, book, with_searchable};

pub(crate) const HAS_THREADS: bool = !cfg!(target_family = "wasm");

/// How much of the machine an engine may use. Values outside the stated ranges are clamped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// Threads that search together, from 1 (the default) to [`Settings::MAX_THREADS`].
    pub threads: usize,
    /// Megabytes for the search graph, from 1 to [`Settings::MAX_HASH`]; 64 by default.
    pub hash: usize,
    /// Use only instructions that every processor has. The results are the same, but slower.
    pub portable: bool,
}

impl Settings {
    /// The most threads.
    pub const MAX_THREADS: usize = 128;
    /// The most megabytes.
    pub const MAX_HASH: usize = 65_536;

    /// These settings with another number of threads.
    #[must_use]
    pub const fn with_threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// These settings with another memory limit, in megabytes.
    #[must_use]
    pub const fn with_hash(self, hash: usize) -> Self {
        Self { hash, ..self }
    }

    /// The threads that really run: a browser's WebAssembly has just one.
    pub(crate) fn usable_threads(self) -> usize {
        self.threads
            .clamp(1, if HAS_THREADS { Self::MAX_THREADS } else { 1 })
    }

    /// The memory limit, as far as this machine can address it.
    pub(crate) fn bytes(self) -> usize {
        self.hash
            .clamp(1, Self::MAX_HASH.min(isize::MAX as usize >> 20))
            << 20
    }

    pub(crate) fn instructions(self) -> Instructions {
        if self.portable {
            Instructions::PORTABLE
        } else {
            Instructions::detect()
        }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            threads: 1,
            hash: 64,
            portable: false,
        }
    }
}

/// Searches positions of any variant, and remembers what it learned while the variant stays the same.
///
/// ```
/// use std::sync::atomic::AtomicBool;
/// use yavali_engine::{Engine, Limits, Value};
/// use yavali_rules::History;
///
/// let mut game = History::new("yavalath".parse()?);
/// for text in ["e3", "d5", "e4", "f4"] {
///     game.play_text(text)?;
/// }
/// let never = AtomicBool::new(false);
/// let analysis = Engine::default().analyse(game.position(), Limits::nodes(1000), &never, |_| {});
/// // After e6 Black must block at e5, which makes three.
/// assert_eq!(analysis.best().unwrap().to_string(), "e6");
/// assert_eq!(analysis.lines[0].proven.unwrap().value, Value::Win);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Default)]
pub struct Engine {
    settings: Settings,
    /// A [`Graph`] for this variant's moves.
    graph: Option<(Variant, Box<dyn Any + Send>)>,
}

impl Engine {
    /// An engine that has learned nothing yet, and takes memory only as it searches.
    pub fn new(settings: Settings) -> Self {
        Self {
            settings,
            graph: None,
        }
    }

    /// Values every legal move, until a limit is reached or `stop` is set. `progress` gets the
    /// findings so far, often at first and later once a second.
    pub fn analyse(
        &mut self,
        position: &Position,
        limits: Limits,
        stop: &AtomicBool,
        mut progress: impl FnMut(&Analysis),
    ) -> Analysis {
        self.run_analysis(position, limits, stop, &mut progress)
    }

    /// Looks for the best move alone, which is stronger than [`Engine::analyse`] in equal time and
    /// answers early when the move is certain. The analysis has just that move's line.
    pub fn think(
        &mut self,
        game: &History,
        limits: Limits,
        stop: &AtomicBool,
        mut progress: impl FnMut(&Analysis),
    ) -> Analysis {
        self.run_thought(game, limits, stop, &mut progress)
    }

    // These two are not generic, so the search is compiled once, here, at this crate's optimisation.
    fn run_analysis(
        &mut self,
        position: &Position,
        limits: Limits,
        stop: &AtomicBool,
        progress: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        if position.to_move().is_none() {
            return Analysis::default();
        }
        with_searchable!(*position, root => {
            let search = self.search(position.variant(), Purpose::Analyse);
            let report = |worker: &mut Worker<'_, _>, nodes| {
                let mut analysis = worker.analysis(&root, nodes);
                book::annotate(position, &mut analysis);
                analysis
            };
            let (mut worker, nodes) = search.run(&root, limits, stop, &mut |worker, nodes| {
                progress(&report(worker, nodes));
            });
            report(&mut worker, nodes)
        })
    }

    fn run_thought(
        &mut self,
        game: &History,
        limits: Limits,
        stop: &AtomicBool,
        progress: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        if game.position().to_move().is_none() {
            return Analysis::default();
        }
        with_searchable!(*game.start(), start => {
            let root = follow(start, game);
            let search = self.search(game.variant(), Purpose::Play);
            let (mut worker, nodes) = search.run(&root, limits, stop, &mut |worker, nodes| {
                progress(&Analysis { nodes, lines: vec![worker.best_line(&root)] });
            });
            Analysis { nodes, lines: vec![worker.best_line(&root)] }
        })
    }

    pub(crate) fn search<P: Searchable>(
        &mut self,
        variant: Variant,
        purpose: Purpose,
    ) -> Search<'_, P> {
        let settings = self.settings;
        self.graph.take_if(|(searched, _)| *searched != variant);
        let (_, graph) = self
            .graph
            .get_or_insert_with(|| (variant, Box::new(Graph::<MoveOf<P>>::new(settings.bytes()))));
        Search {
            graph: graph
                .downcast_ref()
                .expect("a variant has one type of move"),
            network: Kind::of(variant).network(),
            instructions: settings.instructions(),
            horizon: Horizon::FULL,
            threads: settings.usable_threads(),
            purpose,
        }
    }
}

/// Plays a game's moves from its start, so that the search knows a run of free moves under way.
pub(crate) fn follow<P: Searchable>(start: P, game: &History) -> P {
    game.moves()
        .iter()
        .fold(start, |position, &mv| position.play(P::own_move(mv)))
        .as_root()
}
