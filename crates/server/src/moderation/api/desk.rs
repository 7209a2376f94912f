//! The moderators' routes. Each takes the token of a sign-in, and not an API token.

use axum::extract::State;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use yavali_play::games::Scene;
use yavali_play::study::Agreement;
use yavali_play::words::Language;

use super::words;
use crate::moderation::acts::{Measure, Outcome};
use crate::moderation::store::{Act, Report, Suspect};
use crate::moderation::{Moderation, Moderator};
use crate::platform::{Failure, Result};
use crate::web::{Json, Path, Query, Visitor};

#[derive(Serialize, ToSchema)]
#[schema(as = ModeratedMessage)]
pub(crate) struct Message {
    pub(crate) number: i64,
    pub(crate) name: String,
    pub(crate) text: String,
}

/// A game and its whole chat, closed accounts' too.
#[derive(Serialize, ToSchema)]
pub(crate) struct Evidence {
    scene: Scene,
    chat: Vec<Message>,
}

impl Moderation {
    pub(crate) async fn chat(&self, table: &str) -> Result<Vec<Message>> {
        let (table, mut chat) = (&self.tables.get(table).await?.table, Vec::new());
        for player in table.people() {
            let name = match self.store.player(&player.0.to_string()).await {
                Err(Failure::Refused { .. }) => continue,
                found => found?.name,
            };
            chat.extend(
                table
                    .chat()
                    .iter()
                    .filter(|it| it.player == player)
                    .map(|it| Message {
                        number: it.number,
                        name: name.clone(),
                        text: it.text.clone(),
                    }),
            );
        }
        chat.sort_by_key(|it| it.number);
        Ok(chat)
    }

    async fn evidence(&self, table: &str) -> Result<Evidence> {
        let scene = Scene::of(self.tables.get(table).await?.table.history());
        Ok(Evidence {
            scene,
            chat: self.chat(table).await?,
        })
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(crate) struct Older {
    /// The `created` of the last item of the page before.
    before: Option<i64>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(crate) struct Which {
    /// The settled ones, in place of the open ones.
    #[serde(default)]
    settled: bool,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Report)]
struct Case {
    #[serde(flatten)]
    report: Report,
    about: Suspect,
    /// Of the table, if one is named and still kept.
    #[schema(required)]
    game: Option<Evidence>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct Reports {
    reports: Vec<Case>,
}

/// Reports, newest first
#[utoipa::path(get, path = "/api/mod/reports", tag = "moderators", security(("token" = [])),
    params(Which, Older), responses((status = OK, body = Reports)))]
pub(crate) async fn reports(
    State(order): State<Moderation>,
    _: Moderator,
    Query(Which { settled }): Query<Which>,
    Query(Older { before }): Query<Older>,
) -> Result<Json<Reports>> {
    let mut reports = Vec::new();
    for report in order
        .store
        .reports(settled, before.unwrap_or(i64::MAX))
        .await?
    {
        let about = order.store.player(&report.player_id).await?;
        let game = match order
            .evidence(report.table.as_deref().unwrap_or_default())
            .await
        {
            Err(Failure::Refused { .. }) => None,
            found => Some(found?),
        };
        reports.push(Case {
            report,
            about,
            game,
        });
    }
    Ok(Json(Reports { reports }))
}

/// A table's position and chat
#[utoipa::path(get, path = "/api/mod/tables/{id}", tag = "moderators", security(("token" = [])),
    params(("id" = String, Path)), responses((status = OK, body = Evidence)))]
pub(crate) async fn evidence(
    State(order): State<Moderation>,
    _: Moderator,
    Path(id): Path<String>,
) -> Result<Json<Evidence>> {
    Ok(Json(order.evidence(&id).await?))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(crate) struct Search {
    /// Part of an account's name, or the whole of a guest's.
    #[serde(default)]
    name: String,
}

/// Search for players
#[utoipa::path(get, path = "/api/mod/players", tag = "moderators", security(("token" = [])),
    params(Search), responses((status = OK, body = Vec<Suspect>)))]
pub(crate) async fn search(
    State(order): State<Moderation>,
    _: Moderator,
    Query(Search { name }): Query<Search>,
) -> Result<Json<Vec<Suspect>>> {
    Ok(Json(order.store.search(&name).await?))
}

/// How often a player's latest rated moves are the engine's
///
/// A hint, and no verdict: strong players and short games match often.
#[utoipa::path(get, path = "/api/mod/players/{id}/agreement", tag = "moderators", security(("token" = [])),
    params(("id" = String, Path)), responses((status = OK, body = Agreement)))]
pub(crate) async fn agreement(
    State(order): State<Moderation>,
    _: Moderator,
    visitor: Visitor,
    Path(id): Path<String>,
) -> Result<Json<Agreement>> {
    let games = order
        .tables
        .rated_games(order.store.player(&id).await?.key)
        .await?;
    Ok(Json(
        order
            .site
            .analyse(&visitor, move |stop| Agreement::of(&games, stop))
            .await?,
    ))
}

/// The log of acts, newest first
#[utoipa::path(get, path = "/api/mod/acts", tag = "moderators", security(("token" = [])),
    params(Older), responses((status = OK, body = Vec<Act>)))]
pub(crate) async fn acts(
    State(order): State<Moderation>,
    _: Moderator,
    Query(Older { before }): Query<Older>,
) -> Result<Json<Vec<Act>>> {
    Ok(Json(order.store.acts(before.unwrap_or(i64::MAX)).await?))
}

#[derive(Deserialize, ToSchema)]
pub(crate) struct NewAct {
    #[serde(flatten)]
    measure: Measure,
    /// For the log.
    reason: String,
}

/// Act, and log it
#[utoipa::path(post, path = "/api/mod/acts", tag = "moderators", security(("token" = [])),
    request_body = NewAct, responses((status = OK, body = Outcome)))]
pub(crate) async fn act(
    State(order): State<Moderation>,
    moderator: Moderator,
    Json(NewAct { measure, reason }): Json<NewAct>,
) -> Result<Json<Outcome>> {
    let reason = words(&reason)?;
    // As a task of its own, so that hanging up cannot part an act from its entry in the log.
    let act = tokio::spawn(
        Language::current()
            .speak_during(async move { order.take(moderator, measure, reason).await }),
    );
    Ok(Json(act.await.map_err(Failure::bug)??))
}
