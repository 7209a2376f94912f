//! Computer opponents for people: eight levels, and YALi's classic opponent.

use std::fmt;
use std::sync::atomic::AtomicBool;

use fastrand::Rng;
use web_time::Instant;
use yavali_rules::yavalath::Board;
use yavali_rules::{Game, History, Move, Position, Variant, yavalath};

use crate::engine::follow;
use crate::games::{Horizon, MoveOf, Searchable};
use crate::judge::CERTAIN;
use crate::search::node::Node;
use crate::search::{Purpose, Search};
use crate::solver::Solver;
use crate::{Engine, Limits, Value, baseline, book, with_searchable};

/// A strength from 1, for a first game, to 8. Levels count positions, not time, so they play the
/// same on every machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Level(u8);

impl Level {
    /// From the weakest to the strongest.
    pub const ALL: [Self; 8] = [
        Self(1),
        Self(2),
        Self(3),
        Self(4),
        Self(5),
        Self(6),
        Self(7),
        Self(8),
    ];

    /// The level with this number, from 1 to 8.
    pub fn new(number: u8) -> Option<Self> {
        Self::ALL.get(usize::from(number.checked_sub(1)?)).copied()
    }

    /// From 1 to 8.
    pub const fn number(self) -> u8 {
        self.0
    }

    fn style(self, variant: Variant) -> Style {
        let styles = match variant {
            Variant::Yali(it) if it.advanced() => &ADVANCED_YALI,
            Variant::Yali(_) => &YALI,
            _ if variant.seats() == 3 => &THREE_PLAYERS,
            Variant::Yavalath(it) if it.board() == Board::FiveNotFour => &FIVE_NOT_FOUR,
            Variant::Yavalath(_) => &YAVALATH,
        };
        styles[usize::from(self.0) - 1]
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// How a level thinks.
#[derive(Clone, Copy)]
struct Style {
    nodes: u64,
    horizon: Horizon,
    /// Moves are drawn in proportion to their support, raised to this many eighths. At `None` the
    /// best is played, once past the opening.
    focus: Option<u32>,
}

const fn style(nodes: u64, horizon: u8, focus: Option<u32>) -> Style {
    Style {
        nodes,
        horizon: Horizon(horizon),
        focus,
    }
}

const YAVALATH: [Style; 8] = [
    style(1, 1, Some(2)),
    style(1, 1, Some(4)),
    style(1, 1, Some(14)),
    style(1, 2, Some(10)),
    style(3, 2, Some(14)),
    style(12, 5, Some(20)),
    style(400, 12, None),
    style(60_000, 12, None),
];

/// Nodes buy so much here, and in YALi, that seven even steps end at few.
const FIVE_NOT_FOUR: [Style; 8] = [
    style(1, 1, Some(12)),
    style(1, 1, Some(11)),
    style(1, 2, Some(13)),
    style(1, 6, Some(24)),
    style(4, 8, None),
    style(12, 12, None),
    style(45, 12, None),
    style(170, 12, None),
];

const THREE_PLAYERS: [Style; 8] = [
    style(1, 1, Some(1)),
    style(1, 1, Some(4)),
    style(1, 1, Some(8)),
    style(1, 2, Some(16)),
    style(25, 4, Some(16)),
    style(150, 8, None),
    style(1_500, 12, None),
    style(30_000, 12, None),
];

const YALI: [Style; 8] = [
    style(1, 0, Some(5)),
    style(1, 0, Some(8)),
    style(1, 0, Some(14)),
    style(6, 0, Some(12)),
    style(20, 0, None),
    style(80, 0, None),
    style(320, 0, None),
    style(1_100, 0, None),
];

const ADVANCED_YALI: [Style; 8] = [
    style(1, 0, Some(5)),
    style(1, 0, Some(8)),
    style(1, 0, Some(14)),
    style(3, 0, Some(13)),
    style(7, 0, None),
    style(20, 0, None),
    style(55, 0, None),
    style(220, 0, None),
];

/// For this many moves of a game the weak levels draw more loosely, and even the strongest choose
/// among the good moves.
const OPENING_MOVES: usize = 4;
const OPENING_FOCUS: u32 = 4;
/// The most win chance that a varied opening gives away, and the same for the top level.
const OPENING_SLACK: f32 = 0.2;
const TOP_OPENING_SLACK: f32 = 0.03;

/// Enough where nearly every line of the book ends. With the look for a short win before it and the
/// search after, a slow core spends it within two seconds.
const NODES_PAST_THE_BOOK: u64 = 150_000;
const NODES_FOR_A_SHORT_WIN: u64 = 10_000;

/// A level that draws its moves makes a free one only if those have this many times the support.
const FREE_MOVE_ODDS: f64 = 4.0;

/// A computer player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Opponent {
    /// The engine, held to a level.
    Level(Level),
    /// The computer of Karl Hörnell's YALi, rebuilt from his description. In Yavalath, level 1.
    Classic,
}

/// A computer player's move, or `None` once the game is over. The same seed gives the same move.
///
/// ```
/// use yavali_engine::{Level, Opponent, choose_move};
/// use yavali_rules::History;
///
/// let mut game = History::new("yali".parse()?);
/// let mv = choose_move(&game, Opponent::Level(Level::ALL[2]), 7).unwrap();
/// game.play(mv)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn choose_move(game: &History, opponent: Opponent, seed: u64) -> Option<Move> {
    choose_move_within(
        game,
        opponent,
        seed,
        Limits::default(),
        &AtomicBool::new(false),
    )
}

/// As [`choose_move`], but within further limits. Once `stop` is set, it gives the best move that
/// it has within a few milliseconds.
pub fn choose_move_within(
    game: &History,
    opponent: Opponent,
    seed: u64,
    limits: Limits,
    stop: &AtomicBool,
) -> Option<Move> {
    game.position().to_move()?;
    let rng = &mut Rng::with_seed(seed);
    let level = match (opponent, game.position()) {
        (Opponent::Level(level), _) => level,
        (Opponent::Classic, Position::Yali(position)) => {
            return Some(baseline::classic_move(position, rng).into());
        }
        (Opponent::Classic, _) => Level(1),
    };
    if let (Level(1), Position::Yavalath(position)) = (level, game.position())
        && rng.u8(..3) == 0
        && let Some(mv) = overlook_threat(position, rng)
    {
        return Some(mv.into());
    }
    let started = Instant::now();
    if level == Level(8)
        && let Some(mv) = proven_move(game, limits, stop, rng)
    {
        return Some(mv);
    }
    let style = level.style(game.variant());
    let limits = Limits {
        nodes: Some(style.nodes.min(limits.nodes.unwrap_or(u64::MAX))),
        time: limits
            .time
            .map(|time| time.saturating_sub(started.elapsed())),
    };
    let slack = if level == Level(8) {
        TOP_OPENING_SLACK
    } else {
        OPENING_SLACK
    };
    let mut engine = Engine::default();
    with_searchable!(*game.start(), start => {
        let root = follow(start, game);
        let search = Search { horizon: style.horizon, ..engine.search(game.variant(), Purpose::Play) };
        let (mut worker, _) = search.run(&root, limits, stop, &mut |_, _| {});
        let is_opening = game.moves().len() < OPENING_MOVES;
        let drawn = search.graph.with(root.key(), |node| match style.focus {
            Some(focus) if is_opening => draw(&root, node, (2 * focus).div_ceil(3), 1.0, rng),
            Some(focus) => draw(&root, node, focus, 1.0, rng),
            None if is_opening => draw(&root, node, OPENING_FOCUS, slack, rng),
            None => None,
        });
        let mv = drawn.flatten().unwrap_or_else(|| worker.best_move(&root));
        Some(any_image(&root, mv, rng).into())
    })
}

/// The book's move, or a win that is proven afresh where a line of the book has ended.
fn proven_move(game: &History, limits: Limits, stop: &AtomicBool, rng: &mut Rng) -> Option<Move> {
    if let Some(mv) = rng.choice(book::best_moves(game.position())) {
        return Some(mv);
    }
    if !book::has_led_to_a_win(game) {
        return None;
    }
    let share = |nodes: u64| Limits {
        nodes: Some(limits.nodes.unwrap_or(u64::MAX).min(nodes)),
        time: limits.time.map(|time| time / 3),
    };
    // The solver can overlook a short win, and spend all its nodes on a long one.
    let limits = share(NODES_FOR_A_SHORT_WIN);
    let glance = Engine::default().analyse(game.position(), limits, stop, |_| {});
    if glance.lines.first()?.proven.map(|proven| proven.value) == Some(Value::Win) {
        return glance.best();
    }
    let limits = share(NODES_PAST_THE_BOOK);
    let solution = Solver::default().solve(game, limits, stop, |_| {}).ok()?;
    solution.best.filter(|_| solution.value == Some(Value::Win))
}

/// A harmless move elsewhere, if the next player threatens to win and the mover cannot win first.
fn overlook_threat(position: &yavalath::Position, rng: &mut Rng) -> Option<yavalath::Move> {
    let mover = position.to_move()?;
    let threats = position.winning_cells(position.next_in(mover));
    if threats == 0 || position.winning_cells(mover) != 0 {
        return None;
    }
    let elsewhere = position.legal_cells() & !threats & !position.losing_cells(mover);
    rng.choice(position.board().cells_in(elsewhere).collect::<Vec<_>>())
        .map(yavalath::Move::Place)
}

/// Draws one of the moves that are neither refuted nor more than `slack` behind the best. A free
/// move is never played by chance, only as the clearly best one.
fn draw<P: Searchable>(
    root: &P,
    node: &Node<MoveOf<P>>,
    focus: u32,
    slack: f32,
    rng: &mut Rng,
) -> Option<MoveOf<P>> {
    let mover = root.mover();
    let best = node
        .best(mover, P::TEMPER)
        .filter(|_| node.payoff.is_none())?;
    let value = |mv| {
        node.tried
            .iter()
            .find(|edge| edge.mv == mv)
            .map_or(0.0, |edge| edge.shares[mover.index()])
    };
    let tried = node
        .tried
        .iter()
        .filter(|edge| !edge.refuted)
        .map(|edge| (edge.mv, edge.visits, edge.prior));
    let supported: Vec<_> = (tried.chain(node.untried.iter().map(|it| (it.mv, 0, it.prior))))
        .map(|(mv, visits, prior)| {
            (
                mv,
                f64::from(visits) + f64::from(prior) / f64::from(CERTAIN),
            )
        })
        .collect();
    let support = |free| {
        supported
            .iter()
            .filter(|(mv, _)| P::is_free(*mv) == free)
            .map(|it| it.1)
            .sum::<f64>()
    };
    if P::is_free(best) && support(true) > FREE_MOVE_ODDS * support(false) {
        return Some(best);
    }
    let weighted: Vec<_> = (supported.into_iter())
        .filter(|&(mv, _)| !P::is_free(mv) && value(mv) + slack >= value(best))
        .map(|(mv, support)| {
            // Square roots and products are exact, unlike `powf`, so all machines agree.
            let eighth_root = support.sqrt().sqrt().sqrt();
            (mv, (0..focus).fold(1.0, |weight, _| weight * eighth_root))
        })
        .collect();
    let mut rest = rng.f64() * weighted.iter().map(|(_, weight)| weight).sum::<f64>();
    let reached = weighted.into_iter().find(|(_, weight)| {
        rest -= weight;
        rest <= 0.0
    });
    reached.map(|(mv, _)| mv)
}

/// The search looks at one of each set of symmetric moves; any of them may be played.
fn any_image<P: Searchable>(root: &P, mv: MoveOf<P>, rng: &mut Rng) -> MoveOf<P> {
    P::image(
        mv,
        rng.choice(root.symmetries().collect::<Vec<_>>())
            .unwrap_or(0),
    )
}
