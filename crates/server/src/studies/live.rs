//! Following a study as it changes, and its owner through it.

use std::time::Duration;

use axum::extract::State;
use axum::http::StatusCode;
use axum::response::Response;
use futures_util::stream;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use yavali_play::PlayerId;

use super::api::StudyPath;
use super::{STUDY, Studies};
use crate::platform::{Result, to_json};
use crate::web::{Json, Path, Player, Upgrade, Visitor};

/// The least time between two messages.
const PACE: Duration = Duration::from_millis(100);

#[derive(Serialize, Deserialize, ToSchema)]
#[schema(as = StudyPlace)]
pub(crate) struct Place {
    /// A chapter's `id`.
    chapter: u32,
    /// The moves from its start.
    path: Vec<String>,
}

/// A study may be large, so this says only whether to fetch it again.
#[derive(Serialize, ToSchema)]
#[schema(as = StudyNews)]
pub(crate) struct News {
    version: i64,
    editors: Vec<String>,
    /// Where the owner is, if they have been there lately.
    #[schema(required)]
    place: Option<Place>,
}

impl Studies {
    async fn news(&self, id: &str, viewer: Option<PlayerId>) -> Result<News> {
        let access = self.store.access(id).await?;
        access.role(viewer)?;
        Ok(News {
            version: access.version,
            editors: access.editor_names(),
            place: self.store.place(id).await?,
        })
    }
}

/// Watch a study
///
/// A WebSocket with a message on connecting and after every change. It ends when the study is
/// deleted, or closed to the viewer.
#[utoipa::path(get, path = "/api/studies/{id}/live", tag = "studies", params(StudyPath),
    responses((status = SWITCHING_PROTOCOLS, body = News)))]
pub(crate) async fn watch_study(
    State(studies): State<Studies>,
    Path(StudyPath { id }): Path<StudyPath>,
    visitor: Visitor,
    upgrade: Upgrade,
) -> Result<Response> {
    let (access, viewer) = (studies.store.access(&id).await?, visitor.id());
    access.role(viewer)?;
    let mut changes = studies.site.db.signals().subscribe(STUDY.of(&access.id));
    changes.mark_changed();
    let permit = studies.site.onlookers_socket(&visitor)?;
    let messages = stream::unfold((changes, Duration::ZERO), move |(mut changes, pause)| {
        let (studies, id) = (studies.clone(), access.id.clone());
        async move {
            tokio::time::sleep(pause).await;
            changes.changed().await.ok()?;
            Some((
                to_json(&studies.news(&id, viewer).await.ok()?),
                (changes, PACE),
            ))
        }
    });
    Ok(upgrade.push(permit, messages))
}

/// Tell those who follow one's study where one is in it
#[utoipa::path(put, path = "/api/studies/{id}/place", tag = "studies", security(("token" = [])),
    params(StudyPath), request_body = Place, responses((status = NO_CONTENT)))]
pub(crate) async fn lead_study(
    State(studies): State<Studies>,
    Path(StudyPath { id }): Path<StudyPath>,
    owner: Player,
    Json(place): Json<Place>,
) -> Result<StatusCode> {
    let access = studies.store.access(&id).await?;
    access.writer(owner.id, true)?;
    studies.store.set_place(&access.id, &place).await?;
    studies.announce(&access.id).await;
    Ok(StatusCode::NO_CONTENT)
}
