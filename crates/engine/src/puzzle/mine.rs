//! Finds puzzles in games that the engine plays against itself.

use std::ops::RangeInclusive;

use rustc_hash::FxHashSet;
use yavali_rules::{Game, History, Position, Seat, Variant};

use super::prover::{Budgeted, Prover, advances, counts, marbles_away, rows_gained};
use super::task::SLACK;
use super::{Goal, Puzzle, Task, id_of};
use crate::{Level, Opponent, choose_move};

/// What one position may cost. It keeps mining cheap, and judging quick.
pub(super) const NODES: u64 = 150_000;
/// The goals in the order that they are wanted, so that a set has a mix of them.
const WANTED: [Goal; 10] = [
    Goal::Win(2),
    Goal::Win(3),
    Goal::Win(4),
    Goal::Win(3),
    Goal::Win(5),
    Goal::Defend(4),
    Goal::Win(2),
    Goal::Win(3),
    Goal::Win(4),
    Goal::Win(6),
];
/// After this many games without the wanted goal, the next one is sought.
const PATIENCE: usize = 40;
/// After this many games without any puzzle, the variant is taken to have no more.
const DESPAIR: usize = 5_000;

/// Proven puzzles of a variant, at most one from a game and none the image of another. The same
/// seed and engine give the same puzzles. The pie rule gives none.
pub fn mine(variant: Variant, seed: u64) -> impl Iterator<Item = Puzzle> {
    let is_supported = !matches!(variant, Variant::Yavalath(it) if it.swap());
    let mut random = fastrand::Rng::with_seed(seed);
    let mut seen = FxHashSet::default();
    let mut wanted = WANTED.iter().cycle();
    std::iter::from_fn(move || {
        let mut goal = *wanted.next().filter(|_| is_supported)?;
        (1..=DESPAIR).find_map(|games| {
            let is_off = match (variant, goal) {
                (Variant::Yali(_), Goal::Defend(_)) => true,
                (_, Goal::Defend(_)) => variant.seats() == 3,
                _ => false,
            };
            if is_off || games % PATIENCE == 0 {
                goal = *wanted.next()?;
                return None;
            }
            let game = self_play(variant, &mut random);
            let steps: Vec<_> = game.steps().collect();
            steps.into_iter().find_map(|(before, last)| {
                let mut setup = History::from_position(before);
                setup.play(last).ok()?;
                let (goal, line) = examine(&setup, goal).ok()??;
                seen.insert(id_of(&setup))
                    .then(|| Puzzle::new(Task { setup, goal }, &line))
            })
        })
    })
}

/// Weak levels leave the chances that people leave.
fn self_play(variant: Variant, random: &mut fastrand::Rng) -> History {
    let usual = Level::ALL[random.usize(1..=2)];
    let mut game = History::new(variant);
    loop {
        // The leader of a race plays worse, which keeps it close.
        let level = match game.position() {
            Position::Yali(it)
                if it.to_move().is_some_and(|seat| {
                    marbles_away(it, seat) < marbles_away(it, seat.other())
                }) =>
            {
                Level::ALL[0]
            }
            _ => usual,
        };
        let Some(mv) = choose_move(&game, Opponent::Level(level), random.u64(..)) else {
            return game;
        };
        game.play(mv).expect("the engine's moves are legal");
    }
}

/// A goal, and best play toward it.
type Found = (Goal, History);

fn examine(setup: &History, goal: Goal) -> Budgeted<Option<Found>> {
    let position = setup.position();
    let Some(mover) = position.to_move().filter(|&mover| is_fresh(setup, mover)) else {
        return Ok(None);
    };
    match (goal, position) {
        (Goal::Win(length), Position::Yavalath(it)) if it.seats() == 2 => {
            examine_win(position, mover, length..=length)
        }
        // Wins against two, and close races, are too rare to be choosy about their length.
        (Goal::Win(_), Position::Yavalath(_)) => examine_win(position, mover, 2..=3),
        (Goal::Win(_), Position::Yali(_)) => examine_win(position, mover, 2..=4),
        (Goal::Defend(most), _) => examine_defence(position, mover, most),
    }
}

/// Whether the turn has just come, with everyone still in and a choice of move that may matter.
fn is_fresh(setup: &History, mover: Seat) -> bool {
    let is_dull = match setup.position() {
        Position::Yavalath(it) => {
            let threats = it.winning_cells(mover) | it.winning_cells(it.next_in(mover));
            threats != 0 || Seat::all(it.seats()).any(|seat| it.is_out(seat))
        }
        // A race that is not close is won by almost any move.
        Position::Yali(it) => it.passed() || marbles_away(it, mover.other()) > 3,
    };
    setup.start().to_move() != Some(mover) && !is_dull
}

/// A win of one of these lengths, which the obvious moves do not keep.
fn examine_win(
    position: &Position,
    mover: Seat,
    lengths: RangeInclusive<u8>,
) -> Budgeted<Option<Found>> {
    // Most positions have no win, so they get a small part of the budget.
    let shortest = Prover::new(mover, NODES / 30).distance(position, *lengths.end())?;
    let Some(length) = shortest.filter(|it| lengths.contains(it)) else {
        return Ok(None);
    };
    let mut prover = Prover::new(mover, NODES);
    let advances = advances(position);
    let most = match position {
        Position::Yavalath(_) => 3.min(advances.len() / 2),
        Position::Yali(_) => {
            let longest = position
                .legal_moves()
                .into_iter()
                .filter(|&mv| counts(mv))
                .max_by_key(|&mv| rows_gained(mv));
            let Some(longest) = longest else {
                return Ok(None);
            };
            if prover
                .distance(&position.after(longest), length + SLACK - 1)?
                .is_some()
            {
                return Ok(None);
            }
            advances.len() * 2 / 3
        }
    };
    let mut right_moves = 0;
    for (way, next) in &advances {
        let left = length + SLACK - u8::from(counts(way[way.len() - 1]));
        right_moves += usize::from(prover.distance(next, left)?.is_some());
        if right_moves > most {
            return Ok(None);
        }
    }
    let mut line = History::from_position(*position);
    for mv in prover.line(*position, length)? {
        line.play(mv).expect("the prover's moves are legal");
    }
    Ok(Some((Goal::Win(length), line)))
}

/// One move that holds, where all others lose within `most`.
fn examine_defence(position: &Position, mover: Seat, most: u8) -> Budgeted<Option<Found>> {
    let Position::Yavalath(_) = position else {
        return Ok(None);
    };
    let mut prover = Prover::new(mover.other(), NODES);
    let (mut length, mut defence) = (0, None);
    for mv in position.legal_moves() {
        match prover.distance(&position.after(mv), most)? {
            Some(distance) => length = length.max(distance),
            None if defence.is_some() => return Ok(None),
            None => defence = Some(mv),
        }
    }
    let Some(defence) = defence.filter(|_| length >= 2) else {
        return Ok(None);
    };
    let mut line = History::from_position(*position);
    line.play(defence).expect("it is one of the legal moves");
    let holds = prover.distance(line.position(), length + SLACK)?.is_none();
    Ok(holds.then_some((Goal::Defend(length), line)))
}
