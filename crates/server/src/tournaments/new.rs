//! Making a tournament.

use axum::extract::State;
use serde::Deserialize;
use utoipa::ToSchema;
use yavali_play::t;
use yavali_play::table::TimeControl;
use yavali_play::text::one_line;
use yavali_play::time::DAY;

use super::Director;
use super::terms::{Format, MOST_ROUNDS, Terms, USUAL_PAUSE, USUAL_ROUNDS, bad_terms};
use super::tournament::{LONGEST_WAIT, Progress, Tournament};
use super::view::TournamentView;
use crate::platform::{Failure, Result, random_id, wall_time};
use crate::web::{Json, Player};

#[derive(Deserialize, ToSchema)]
pub(crate) struct NewTournament {
    #[schema(example = "Club night")]
    name: String,
    format: Format,
    #[schema(example = "yavalath:swap")]
    variant: String,
    clock: TimeControl,
    /// Of a Swiss; 5 unless given.
    rounds: Option<usize>,
    /// Seconds between rounds; 30 unless given.
    pause: Option<u32>,
    /// When it starts by itself, in Unix milliseconds. Without this, the organiser starts it.
    starts: Option<i64>,
    rated: Option<bool>,
    /// Kept out of the lists, with its games. Anyone with the link may still join or watch.
    private: Option<bool>,
    /// Starts all the games at once. For a round robin with days a move.
    league: Option<bool>,
    /// Every pairing plays a level opening twice, once from each seat, so a Swiss or a single round
    /// robin has twice the rounds. For unrated games of two.
    openings: Option<bool>,
}

/// Make a tournament
///
/// The caller, who needs an account, becomes its organiser, and plays only by joining it.
#[utoipa::path(post, path = "/api/tournaments", tag = "tournaments", security(("token" = [])),
    request_body = NewTournament, responses((status = OK, body = TournamentView)))]
pub(crate) async fn create_tournament(
    State(director): State<Director>,
    organiser: Player,
    Json(new): Json<NewTournament>,
) -> Result<Json<TournamentView>> {
    if organiser.guest {
        return Err(Failure::forbidden(
            "account_needed",
            t!("refusal-organiser-needs-account"),
        ));
    }
    organiser.check_voice()?;
    let terms = Terms {
        name: one_line(&new.name),
        format: new.format,
        variant: (new.variant.parse()).map_err(|cause| Failure::invalid("bad_variant", cause))?,
        clock: new.clock,
        rated: new.rated.unwrap_or_default(),
        private: new.private.unwrap_or_default(),
        pause: new.pause.unwrap_or(USUAL_PAUSE),
        league: new.league.unwrap_or_default(),
        openings: new.openings.unwrap_or_default(),
    };
    terms.check()?;
    let planned = match (new.format, new.rounds) {
        (Format::Swiss, None) => USUAL_ROUNDS,
        (Format::Swiss, Some(rounds @ 1..=MOST_ROUNDS)) => rounds,
        (Format::Swiss, _) => {
            return Err(bad_terms(t!(
                "refusal-swiss-1-rounds",
                most_rounds = MOST_ROUNDS
            )));
        }
        (_, Some(_)) => return Err(bad_terms(t!("refusal-round-robins-rounds"))),
        (_, None) => 0,
    };
    let planned = if terms.openings { 2 * planned } else { planned };
    let created = wall_time();
    if new
        .starts
        .is_some_and(|it| !(created..created + LONGEST_WAIT).contains(&it))
    {
        let days = LONGEST_WAIT / DAY;
        return Err(bad_terms(t!("refusal-start-must-future", days = days)));
    }
    director.site.check_capacity()?;
    director.store.check_tournament_quota(organiser.id).await?;
    let tournament = Tournament {
        id: random_id().to_string(),
        organiser: organiser.id,
        terms,
        created,
        version: 1,
        progress: Progress {
            planned,
            starts: new.starts,
            ..Progress::default()
        },
    };
    director.store.save_tournament(None, &tournament).await?;
    Ok(Json(tournament.view(&director, Some(organiser.id)).await?))
}
