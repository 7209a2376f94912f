//! What a player's reviewed games say about them.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use yavali_rules::History;

use super::{ReviewSummary, SeatSummary};
use crate::games::{self, Remedy};
use crate::table::{Snapshot, Status};
use crate::time::Millis;
use crate::{PlayerId, TableId};

/// The newest reviews that are looked at.
pub const REVIEWS: usize = 100;
const KINDS_SHOWN: usize = 5;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Source {
    /// The finished table at which the line was played. The review then knows its result, and counts
    /// towards its players' accuracy.
    pub table: Option<String>,
}

/// Whether a line is the whole game of a finished table.
pub fn was_played_at(line: &History, table: &Snapshot) -> bool {
    table.table.status() == Status::Over && table.table.history() == line
}

/// One player's side of a review. It is stored as JSON.
#[derive(Serialize, Deserialize)]
pub struct Reviewed {
    pub table: TableId,
    game: String,
    pub created: Millis,
    #[serde(flatten)]
    seat: SeatSummary,
}

impl Reviewed {
    /// For each person who held one seat. A game that began elsewhere than usual says too little.
    pub fn all(snapshot: &Snapshot, summary: ReviewSummary) -> Vec<(PlayerId, Self)> {
        let (table, setup) = (&snapshot.table, snapshot.table.setup());
        let of_seat = |(seat, summary)| {
            let player = table.occupant(seat).person()?;
            let reviewed = Self {
                table: snapshot.id.clone(),
                game: games::of(setup.variant).id.into(),
                created: setup.created,
                seat: summary,
            };
            (table.seats_of(player).count() == 1 && setup.start.is_none())
                .then_some((player, reviewed))
        };
        table
            .seats()
            .zip(summary.seats)
            .filter_map(of_seat)
            .collect()
    }
}

/// A player's form in one game.
#[derive(Serialize, ToSchema)]
pub struct Form {
    game: &'static str,
    /// The oldest first.
    games: Vec<Accuracy>,
    /// The commonest first.
    mistakes: Vec<Habit>,
}

#[derive(Serialize, ToSchema)]
struct Accuracy {
    table: TableId,
    created: i64,
    /// From 0 to 100.
    accuracy: u8,
}

#[derive(Serialize, ToSchema)]
struct Habit {
    kind: String,
    count: u32,
    #[serde(flatten)]
    remedy: Remedy,
}

/// For each game that has been reviewed.
pub fn forms(mut reviews: Vec<Reviewed>) -> Vec<Form> {
    reviews.sort_by_key(|it| it.created);
    let newest = &reviews[reviews.len().saturating_sub(REVIEWS)..];
    let form = |game: &'static games::Description| {
        let own = newest.iter().filter(|it| it.game == game.id);
        let mut counts = BTreeMap::<_, u32>::new();
        for (kind, count) in own.clone().flat_map(|it| &it.seat.mistakes) {
            *counts.entry(kind).or_default() += count;
        }
        let mut mistakes = Vec::from_iter(counts.into_iter().map(|(kind, count)| Habit {
            kind: kind.clone(),
            count,
            remedy: game.remedy(kind),
        }));
        mistakes.sort_by_key(|it| Reverse(it.count));
        mistakes.truncate(KINDS_SHOWN);
        let games = own.filter_map(|it| {
            Some(Accuracy {
                table: it.table.clone(),
                created: it.created,
                accuracy: it.seat.accuracy?,
            })
        });
        Form {
            game: game.id,
            games: games.collect(),
            mistakes,
        }
    };
    let forms = games::ALL.into_iter().map(form);
    forms.filter(|it| !it.games.is_empty()).collect()
}
