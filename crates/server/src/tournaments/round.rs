//! Who plays whom, and how it went. The JSON form is stored, so it may only grow.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};
use yavali_play::TableId;
use yavali_rules::{Ranks, Seat};

/// What a Swiss bye, or a game that another forfeits, is worth: a win among two, and a draw
/// among three.
pub(super) const FREE_POINTS: f64 = 1.0;

/// What a game of three is worth. A tournament keeps the scoring with which it started.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Scoring {
    /// Victory points, but 1 for a shared second place too. A stored tournament that names no
    /// scoring started with this.
    #[default]
    SharedSecond,
    VictoryPoints,
}

/// Players are numbered from 0, in the order of the draw.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Round {
    pub(super) games: Vec<Game>,
    pub(super) byes: Vec<usize>,
    /// The moves with which its games start. They are drawn as it begins.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) opening: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Game {
    /// By seat.
    pub(super) players: Vec<usize>,
    /// Named before the table is made, so that making it can be repeated.
    pub(super) table: Option<TableId>,
    pub(super) outcome: Option<Settlement>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Settlement {
    Played(Ranks),
    /// By these seats.
    Forfeited(Vec<Seat>),
}

impl Round {
    /// Fills tables of `seats` from the front of `order`; whoever is left over has a bye.
    pub(super) fn seating(order: &[usize], seats: usize) -> Self {
        let tables = order.chunks_exact(seats);
        Self {
            byes: tables.remainder().to_vec(),
            opening: Vec::new(),
            games: tables
                .map(|players| Game {
                    players: players.to_vec(),
                    table: None,
                    outcome: None,
                })
                .collect(),
        }
    }
}

impl Game {
    pub(super) fn seats(&self) -> impl Iterator<Item = (Seat, usize)> + Clone {
        Seat::all(self.players.len()).zip(self.players.iter().copied())
    }
}

impl Settlement {
    /// 1, ½ or 0 among two, and victory points among three.
    pub(super) fn points(&self, seat: Seat, scoring: Scoring) -> f64 {
        match self {
            Self::Played(ranks) => match ranks.points() {
                Some(_) if scoring == Scoring::SharedSecond && ranks.of(seat) == 2 => 1.0,
                Some(points) => points[seat.index()].into(),
                None => ranks.share(seat).into(),
            },
            Self::Forfeited(by) if by.contains(&seat) => 0.0,
            Self::Forfeited(_) => FREE_POINTS,
        }
    }

    /// 1 if `seat` did better than `other`, ½ if as well, and 0 if worse or by forfeit.
    pub(super) fn against(&self, seat: Seat, other: Seat) -> f64 {
        let order = match self {
            Self::Played(ranks) => ranks.of(other).cmp(&ranks.of(seat)),
            Self::Forfeited(by) if by.contains(&seat) => Ordering::Less,
            Self::Forfeited(by) => by.contains(&other).cmp(&false),
        };
        match order {
            Ordering::Greater => 1.0,
            Ordering::Equal => 0.5,
            Ordering::Less => 0.0,
        }
    }

    pub(super) fn is_won_by(&self, seat: Seat) -> bool {
        matches!(self, Self::Played(ranks) if ranks.winner() == Some(seat))
    }
}
