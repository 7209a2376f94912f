//! Reviews a game: the win chances after every move, the mistakes, and why they were mistakes.
//!
//! ```
//! use yavali_engine::review::Reviewer;
//! use yavali_rules::History;
//!
//! let mut game = History::new("yavalath".parse()?);
//! for text in ["e4", "a1", "e5", "a3", "e6"] {
//!     game.play_text(text)?;
//! }
//! let review = Reviewer::new(game).finish();
//! assert_eq!(review.mistakes.last().unwrap().reason, "makes three in a line, which loses");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cause;
mod reason;
#[cfg(test)]
mod tests;
mod yali;
mod yavalath;

use std::sync::atomic::AtomicBool;

use serde::Serialize;
use yavali_rules::yavalath::Board;
use yavali_rules::{Game, History, Move, Position, Ranks, Seat, Variant};

pub use self::cause::{Argument, Cause, Kind};
use crate::{Engine, Limits, Line, Settings, Value};

const NODES_A_POSITION: (u64, u64) = (4_000, 20_000);
/// A move that had less chance than this to give away says nothing of its player's accuracy.
const HOPELESS: f32 = 0.02;

/// Shared out among a game's positions. Where a node costs more there are fewer, so that every
/// review takes a few seconds.
fn nodes_a_game(variant: Variant) -> u64 {
    match variant {
        Variant::Yavalath(it) if it.seats() == 3 || it.board() == Board::FiveNotFour => 130_000,
        Variant::Yavalath(_) => 450_000,
        Variant::Yali(_) => 300_000,
    }
}

/// What a review found.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Review {
    /// For the start and after each move, each seat's chance from 0 to 1. Among three players only
    /// those of the mover and of a player who is out are known, until the game is over.
    pub chances: Vec<Vec<Option<f32>>>,
    /// In the order of the game.
    pub mistakes: Vec<Mistake>,
    /// The `ply` of the mistake that decided the game, if any did. It is never the winner's.
    pub turning_point: Option<usize>,
    /// By seat, from 0 to 100: the mean of 100 × (1 − the chance given away)⁴ over its moves, less
    /// those made with a chance under 2%. `None` if that leaves no move.
    pub accuracy: Vec<Option<f32>>,
}

/// A move that gave away part of its player's chance.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Mistake {
    /// The move's number in the game, from 1.
    pub ply: usize,
    /// Who played it.
    pub seat: Seat,
    /// The move.
    pub played: Move,
    /// How bad it was.
    pub severity: Severity,
    /// The player's chance with the better move.
    pub before: f32,
    /// Their chance after the one played.
    pub after: f32,
    /// The better move, and the play expected after it.
    pub better: Vec<Move>,
    /// A phrase to follow the move's name, such as "misses the win at e5". It says "forced" and
    /// "forcing" only of what is proven.
    pub reason: String,
    /// The same as data.
    pub cause: Cause,
}

/// How much of the chance a mistake gave away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    /// A tenth or more.
    Inaccuracy,
    /// A fifth or more; or a tenth, if a win was proven before it or a loss after.
    Mistake,
    /// A third or more.
    Blunder,
}

impl Severity {
    /// Its mark in a record.
    pub fn mark(self) -> &'static str {
        match self {
            Self::Inaccuracy => "?!",
            Self::Mistake => "?",
            Self::Blunder => "??",
        }
    }
}

/// What a move is worth to its player.
#[derive(Clone, Debug)]
struct Worth {
    /// The move, and the play expected after it.
    moves: Vec<Move>,
    chance: f32,
    proven: Option<Value>,
}

impl Worth {
    fn of(line: &Line) -> Self {
        // Only a proof is certain.
        let margin = if line.proven.is_some() { 0.0 } else { 0.01 };
        Self {
            moves: line.moves.clone(),
            chance: line.win_chance.clamp(margin, 1.0 - margin),
            proven: line.proven.map(|it| it.value),
        }
    }

    /// The worth of the move that led to this one.
    fn after(mut self, mv: Move) -> Self {
        self.moves.insert(0, mv);
        self
    }

    /// The same for the other of two players.
    fn opposite(self) -> Self {
        let proven = self.proven.map(|value| match value {
            Value::Win => Value::Loss,
            Value::Loss => Value::Win,
            Value::Draw => Value::Draw,
        });
        Self {
            chance: 1.0 - self.chance,
            proven,
            ..self
        }
    }

    fn beats(&self, other: &Self) -> bool {
        let key = |it: &Self| {
            (
                it.proven == Some(Value::Win),
                it.proven != Some(Value::Loss),
                it.chance,
            )
        };
        key(self) > key(other)
    }
}

/// Reviews a game one position at a time, so that a caller can show progress or give up.
///
/// It goes from the last move to the first: what the end shows about a move beats an estimate.
pub struct Reviewer {
    engine: Engine,
    nodes: u64,
    end: Position,
    ranks: Option<Ranks>,
    left: Vec<(Position, Move)>,
    /// The position after the next move to judge, for its mover.
    later: Option<Worth>,
    /// From the end backward.
    chances: Vec<Vec<Option<f32>>>,
    mistakes: Vec<Mistake>,
    /// Each move's player and accuracy.
    scores: Vec<(Seat, f32)>,
}

impl Reviewer {
    /// A review that has not begun.
    pub fn new(game: History) -> Self {
        let share = nodes_a_game(game.variant()) / (game.moves().len() as u64 + 1);
        Self {
            engine: Engine::new(Settings::default().with_hash(32)),
            nodes: share.clamp(NODES_A_POSITION.0, NODES_A_POSITION.1),
            end: *game.position(),
            ranks: game.position().ranks(),
            left: game.steps().collect(),
            later: None,
            chances: Vec::new(),
            mistakes: Vec::new(),
            scores: Vec::new(),
        }
    }

    /// Says how the game ended, if the board does not: by resignation, time or agreement.
    #[must_use]
    pub fn with_ranks(self, ranks: Option<Ranks>) -> Self {
        Self {
            ranks: self.ranks.or(ranks),
            ..self
        }
    }

    /// How many positions are done, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (
            self.chances.len(),
            self.chances.len().max(1) + self.left.len(),
        )
    }

    /// Looks at one more position, unless none is left. It takes a fraction of a second.
    pub fn step(&mut self) -> bool {
        if self.chances.is_empty() {
            let end = self.end;
            self.later = self.lines(&end).first().map(Worth::of);
            self.note_chances(&end);
        } else if let Some((position, mv)) = self.left.pop() {
            self.later = self.judge(&position, mv);
            self.note_chances(&position);
        } else {
            return false;
        }
        true
    }

    /// Does the steps that are left.
    pub fn finish(mut self) -> Review {
        while self.step() {}
        self.chances.reverse();
        self.mistakes.reverse();
        // The last time that a player who did not win let go of a real chance.
        let winner = self.ranks.and_then(Ranks::winner);
        let by_others = || self.mistakes.iter().filter(|it| Some(it.seat) != winner);
        let decisive = by_others()
            .rfind(|it| it.before >= 0.4 && it.after < 0.4 && it.severity > Severity::Inaccuracy);
        let largest =
            || by_others().max_by(|a, b| (a.before - a.after).total_cmp(&(b.before - b.after)));
        let turning_point = decisive.or_else(largest).map(|it| it.ply);
        let accuracy = |seat| {
            let own = || self.scores.iter().filter(move |it| it.0 == seat);
            let count = own().count();
            (count > 0).then(|| own().map(|it| it.1).sum::<f32>() / count as f32)
        };
        Review {
            accuracy: Seat::all(self.end.seats()).map(accuracy).collect(),
            chances: self.chances,
            mistakes: self.mistakes,
            turning_point,
        }
    }

    fn lines(&mut self, position: &Position) -> Vec<Line> {
        let limits = Limits::nodes(self.nodes);
        self.engine
            .analyse(position, limits, &AtomicBool::new(false), |_| {})
            .lines
    }

    fn note_chances(&mut self, position: &Position) {
        let chance = |seat| match (position.ranks(), &self.later) {
            (Some(ranks), _) => Some(ranks.share(seat)),
            _ if is_out(position, seat) => Some(0.0),
            (_, Some(worth)) if position.to_move() == Some(seat) => Some(worth.chance),
            (_, Some(worth)) if position.seats() == 2 => Some(1.0 - worth.chance),
            _ => None,
        };
        self.chances
            .push(Seat::all(position.seats()).map(chance).collect());
    }

    /// Notes the move if it is a mistake, and gives the worth of the position's best move.
    fn judge(&mut self, position: &Position, mv: Move) -> Option<Worth> {
        let (seat, next) = (position.to_move()?, position.after(mv));
        let lines = self.lines(position);
        let searched = lines.iter().find(|line| line.moves[0] == mv).map(Worth::of);
        // A resignation is no move on the board.
        let Some(searched) = searched else {
            return lines.first().map(Worth::of);
        };
        let later = self
            .later
            .take()
            .filter(|it| searched.proven.is_none() || it.proven.is_some());
        let played = match later {
            // The first of three to go out comes last, whatever follows.
            _ if is_out(&next, seat) && next.to_move().is_some() => Worth {
                moves: vec![mv],
                chance: 0.0,
                proven: Some(Value::Loss),
            },
            Some(later) if next.to_move() == Some(seat) => later.after(mv),
            Some(later) if position.seats() == 2 => later.opposite().after(mv),
            _ => searched,
        };
        let other = lines.iter().find(|line| line.moves[0] != mv).map(Worth::of);
        let better = other.filter(|it| it.beats(&played));
        let best = better.as_ref().unwrap_or(&played).chance;
        if best >= HOPELESS {
            let kept = 1.0 - (best - played.chance).max(0.0);
            self.scores
                .push((seat, 100.0 * (kept * kept) * (kept * kept)));
        }
        let Some(better) = better else {
            return Some(played);
        };
        if let Some(severity) = severity(&played, &better) {
            let cause = reason::explain(position, &played, &better);
            self.mistakes.push(Mistake {
                ply: self.left.len() + 1,
                seat,
                played: mv,
                severity,
                before: better.chance,
                after: played.chance,
                reason: cause.to_string(),
                cause,
                better: better.moves.clone(),
            });
        }
        Some(better)
    }
}

fn is_out(position: &Position, seat: Seat) -> bool {
    matches!(position, Position::Yavalath(it) if it.is_out(seat))
}

fn severity(played: &Worth, better: &Worth) -> Option<Severity> {
    let lost = better.chance - played.chance;
    let changes_the_result =
        better.proven == Some(Value::Win) || played.proven == Some(Value::Loss);
    match lost {
        0.33.. => Some(Severity::Blunder),
        0.2.. => Some(Severity::Mistake),
        0.1.. if changes_the_result => Some(Severity::Mistake),
        0.1.. => Some(Severity::Inaccuracy),
        _ => None,
    }
}
