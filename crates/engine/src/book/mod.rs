//! The Yavalath openings that are proven, for play and for analysis.
//!
//! ```
//! use yavali_engine::{Value, book};
//! use yavali_rules::History;
//!
//! let mut game = History::new("yavalath".parse()?);
//! game.play_text("e5")?;
//! let toughest = book::best_moves(game.position())[0];
//! assert_eq!(book::proven(game.position(), toughest).unwrap().value, Value::Loss);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod lines;
mod plan;

use std::cmp::Reverse;

use yavali_rules::{Game, History, Move, Position, yavalath};

pub use self::lines::lines_of;
use crate::{Analysis, Proven, Value};

/// How a position or a move turns out for the mover.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Outcome {
    wins: bool,
    /// The winner's own moves, by a proven strategy against its best defence.
    length: Option<u8>,
}

impl Outcome {
    /// The outcome of the move that led here.
    fn before(self) -> Self {
        Self {
            wins: !self.wins,
            length: self.length.map(|it| it + u8::from(!self.wins)),
        }
    }

    /// The quicker of two proofs of one result.
    fn or(self, other: Self) -> Self {
        Self {
            length: self.length.into_iter().chain(other.length).min(),
            ..self
        }
    }

    /// Higher is better for the mover. No defence lasts past `longest`, and one of unknown length
    /// may last nearly as long.
    fn merit(self, longest: Option<u8>) -> i32 {
        match (self.wins, self.length) {
            (true, length) => 1000 - i32::from(length.unwrap_or(u8::MAX)),
            (false, Some(length)) => 2 * i32::from(length) - 1000,
            (false, None) => 2 * i32::from(longest.unwrap_or(u8::MAX)) - 1001,
        }
    }

    fn proven(self) -> Proven {
        Proven {
            value: if self.wins { Value::Win } else { Value::Loss },
            moves: self.length.unwrap_or(0).into(),
        }
    }
}

fn duel(position: &Position) -> Option<&yavalath::Position> {
    match position {
        Position::Yavalath(position) if position.seats() == 2 => Some(position),
        _ => None,
    }
}

/// For the colour to move, if the book knows.
fn for_colour(position: &yavalath::Position) -> Option<Outcome> {
    plan::outcome(position).or_else(|| lines::outcome(position))
}

/// For the seat to move, which under the pie rule takes whichever colour wins.
fn for_mover(position: &yavalath::Position) -> Option<Outcome> {
    let outcome = for_colour(position)?;
    let swaps = position.can_swap() && !outcome.wins;
    Some(if swaps { outcome.before() } else { outcome })
}

/// The outcome of a legal move, in a position whose colour to move has the outcome `here`.
fn for_move(position: &Position, here: Option<Outcome>, mv: Move) -> Option<Outcome> {
    let next = position.after(mv);
    if let Some(ranks) = next.ranks() {
        let wins = ranks.winner()? == position.to_move()?;
        let length = Some(wins.into());
        // A way into the book must not be preferred to a win at once.
        return (wins || here.is_some()).then_some(Outcome { wins, length });
    }
    let lost = here.filter(|it| !it.wins);
    (for_mover(duel(&next)?).map(Outcome::before)).or(lost.map(|it| Outcome { length: None, ..it }))
}

/// What the book knows of a move, for the seat that makes it.
pub fn proven(position: &Position, mv: Move) -> Option<Proven> {
    position.check(mv).ok()?;
    for_move(position, for_colour(duel(position)?), mv).map(Outcome::proven)
}

/// The quickest wins that the book knows, or in a lost position the defences that it knows to last
/// longest. On the empty board they are all the moves that win, so that games vary.
pub fn best_moves(position: &Position) -> Vec<Move> {
    let Some(duel) = duel(position) else {
        return Vec::new();
    };
    let (here, is_empty) = (for_colour(duel), duel.empty() == duel.board().mask());
    let is_lost = here.is_some_and(|it| !it.wins);
    let merit = |&(mv, outcome): &(Move, Outcome)| {
        // Of defences that last equally long, people expect the block.
        let threats = |it: &yavalath::Position| Some(it.winning_cells(it.to_move()?).count_ones());
        let left = self::duel(&position.after(mv)).and_then(threats);
        let merit = outcome.merit(here.and_then(|it| it.length));
        (!is_empty).then_some((merit, Reverse(left)))
    };
    let mut moves: Vec<_> = (position.legal_moves().into_iter())
        .filter_map(|mv| Some((mv, for_move(position, here, mv)?)))
        .filter(|(_, outcome)| outcome.wins || is_lost)
        .collect();
    let best = moves.iter().map(merit).max();
    moves.retain(|it| Some(merit(it)) == best && (it.1.wins || it.1.length.is_some()));
    moves.into_iter().map(|(mv, _)| mv).collect()
}

/// Whether the mover's last move within the book was a winning one. What is then left of the proof
/// is small enough to find again.
pub(crate) fn has_led_to_a_win(game: &History) -> bool {
    let known = game
        .steps()
        .filter_map(|(position, _)| Some((position.to_move(), for_mover(duel(&position)?)?)));
    known
        .last()
        .is_some_and(|(mover, outcome)| outcome.wins == (mover == game.position().to_move()))
}

/// Marks the lines that the book settles, or wins more quickly than the search.
pub(crate) fn annotate(position: &Position, analysis: &mut Analysis) {
    let Some(here) = duel(position).map(for_colour) else {
        return;
    };
    let longest = here.and_then(|it| it.length);
    let mut ranked = Vec::new();
    for mut line in analysis.lines.drain(..) {
        let searched = (line.proven.filter(|it| it.value != Value::Draw)).map(|it| Outcome {
            wins: it.value == Value::Win,
            length: it.moves.try_into().ok(),
        });
        let known = for_move(position, here, line.moves[0]);
        let outcome = known.into_iter().chain(searched).reduce(Outcome::or);
        if let Some(outcome) = outcome.filter(|&it| Some(it) != searched) {
            line.proven = Some(outcome.proven());
            line.win_chance = f32::from(u8::from(outcome.wins));
            line.moves.truncate(1);
        }
        ranked.push((outcome.map_or(0, |it| it.merit(longest)), line));
    }
    ranked.sort_by_key(|&(merit, _)| Reverse(merit));
    analysis.lines = ranked.into_iter().map(|(_, line)| line).collect();
    if let Some(best) = analysis.lines.first_mut()
        && best.moves.len() == 1
        && best.proven.is_some_and(|it| it.moves > 0)
    {
        let mut next = position.after(best.moves[0]);
        while let Some(&mv) = best_moves(&next).first() {
            best.moves.push(mv);
            next = next.after(mv);
        }
    }
}
