//! A tournament as the API shows it.

use std::collections::HashMap;

use serde::Serialize;
use utoipa::ToSchema;
use yavali_play::table::FORMER_PLAYER;
use yavali_play::{PlayerId, TableId};
use yavali_rules::Seat;

use super::Director;
use super::listing::TournamentListing;
use super::round::{Game, Round, Scoring, Settlement};
use super::standings::{Standing, TieBreak};
use super::store::Participant;
use super::tournament::{Attendance, Tournament};
use crate::web::TokenHash;

/// The whole tournament. Wherever it has a number for a player, that is an index into
/// `standings`.
#[derive(Serialize, ToSchema)]
#[schema(as = Tournament)]
pub(crate) struct TournamentView {
    #[serde(flatten)]
    pub(super) listing: TournamentListing,
    /// Grows with every change but those of names and ratings.
    version: i64,
    organiser: String,
    /// Whether the viewer is the organiser.
    host: bool,
    /// The viewer, if they have entered.
    #[schema(required)]
    you: Option<usize>,
    /// Whether the organiser has removed the viewer, who then cannot join.
    barred: bool,
    /// For the organiser alone: those whom they have removed.
    removed: Vec<Removed>,
    /// Between rounds: milliseconds until the next, at the time of sending.
    #[schema(required)]
    next_round_in: Option<i64>,
    /// In the order in which they apply.
    #[schema(value_type = Vec<TieBreak>)]
    pub(super) tie_breaks: [TieBreak; 3],
    /// Best first; before the start, in order of joining.
    pub(super) standings: Vec<Row>,
    /// The rounds that have begun, and a round robin's that are to come.
    pub(super) pairings: Vec<RoundView>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Standing)]
pub(super) struct Row {
    #[serde(flatten)]
    pub(super) person: Participant,
    /// Names this player in the route that withdraws them.
    entry: String,
    pub(super) attendance: Attendance,
    /// Those level on everything share a place.
    pub(super) place: usize,
    pub(super) points: f64,
    #[schema(value_type = Vec<f64>)]
    pub(super) tie_breaks: [f64; 3],
}

#[derive(Serialize, ToSchema)]
#[schema(as = RemovedPlayer)]
struct Removed {
    name: String,
    /// Names this player in the route that readmits them.
    entry: String,
}

#[derive(Serialize, ToSchema)]
#[schema(as = TournamentRound)]
pub(super) struct RoundView {
    pub(super) games: Vec<GameView>,
    byes: Vec<usize>,
    /// The moves with which its games start, once it has begun.
    opening: Vec<String>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = TournamentGame)]
pub(super) struct GameView {
    /// By seat.
    pub(super) players: Vec<usize>,
    /// None before its round, or if it was forfeited in advance.
    #[schema(required)]
    table: Option<TableId>,
    /// By seat, once it has ended.
    #[schema(required)]
    pub(super) points: Option<Vec<f64>>,
    /// The seats, from 1, that forfeited it.
    #[schema(value_type = Vec<u8>)]
    pub(super) forfeited: Vec<Seat>,
}

impl Tournament {
    /// A name for an entrant that holds while others come and go, and does not give away their id.
    pub(super) fn entry(&self, player: PlayerId) -> String {
        let hash = TokenHash::of(&format!("{} {}", self.id, player.0));
        hash.as_str()[..12].into()
    }

    pub(super) async fn view(
        &self,
        director: &Director,
        viewer: Option<PlayerId>,
    ) -> sqlx::Result<TournamentView> {
        let people = director.store.tournament_people(self).await?;
        let (progress, standings) = (&self.progress, self.standings());
        let mut rows = vec![0; standings.len()];
        for (row, standing) in standings.iter().enumerate() {
            rows[standing.player] = row;
        }
        let row = |&Standing {
                       player,
                       place,
                       points,
                       tie_breaks,
                   }: &Standing| {
            let entrant = progress.entrants[player];
            Row {
                person: person(&people, entrant.id),
                entry: self.entry(entrant.id),
                attendance: entrant.attendance,
                place,
                points,
                tie_breaks,
            }
        };
        let host = viewer == Some(self.organiser);
        let removed = progress.removed.iter().filter(|_| host).filter_map(|id| {
            Some(Removed {
                name: people.get(id)?.name.clone(),
                entry: self.entry(*id),
            })
        });
        Ok(TournamentView {
            listing: TournamentListing {
                id: self.id.clone(),
                terms: self.terms.clone(),
                status: progress.stage,
                players: progress.entrants.len() as i64,
                round: progress.begun as i64,
                rounds: progress.planned as i64,
                starts: progress.starts,
            },
            version: self.version,
            organiser: person(&people, self.organiser).name,
            host,
            barred: viewer.is_some_and(|it| progress.removed.contains(&it)),
            removed: removed.collect(),
            you: viewer.and_then(|it| Some(rows[progress.number_of(it)?])),
            next_round_in: progress
                .due
                .map(|due| (due - director.site.clock.now()).max(0)),
            tie_breaks: TieBreak::of(self.terms.format),
            standings: standings.iter().map(row).collect(),
            pairings: progress
                .rounds
                .iter()
                .map(|it| round(it, progress.scoring, &rows))
                .collect(),
        })
    }
}

fn person(people: &HashMap<PlayerId, Participant>, id: PlayerId) -> Participant {
    people.get(&id).cloned().unwrap_or_else(|| Participant {
        name: FORMER_PLAYER.into(),
        bot: false,
        rating: None,
    })
}

fn round(round: &Round, scoring: Scoring, rows: &[usize]) -> RoundView {
    let renumber = |players: &[usize]| players.iter().map(|&it| rows[it]).collect();
    let game = |game: &Game| GameView {
        players: renumber(&game.players),
        table: game.table.clone(),
        points: (game.outcome.as_ref()).map(|outcome| {
            game.seats()
                .map(|(seat, _)| outcome.points(seat, scoring))
                .collect()
        }),
        forfeited: match &game.outcome {
            Some(Settlement::Forfeited(by)) => by.clone(),
            _ => Vec::new(),
        },
    };
    RoundView {
        games: round.games.iter().map(game).collect(),
        byes: renumber(&round.byes),
        opening: round.opening.clone(),
    }
}
