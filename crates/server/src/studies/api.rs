//! The routes of studies.

use axum::body::{Body, Bytes};
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use futures_util::{StreamExt, stream};
use serde::Deserialize;
use utoipa::IntoParams;
use yavali_play::studies::{NewEdit, NewStudy, Revision, StudyLists, StudyView, Visibility};
use yavali_play::{PlayerId, t};

use super::{Studies, aside};
use crate::platform::{Failure, Result, random_id};
use crate::tables::Tables;
use crate::tables::api::lists::own_records;
use crate::web::{Json, Path, Player, Query, Visitor, text_file};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub(crate) struct StudyPath {
    /// The study's id.
    pub(super) id: String,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub(crate) struct EditorPath {
    /// The study's id.
    id: String,
    /// An account's name.
    name: String,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(crate) struct Paging {
    /// An earlier answer's `next`.
    pub(super) before: Option<i64>,
}

/// One's own studies, and the public ones
#[utoipa::path(get, path = "/api/studies", tag = "studies", params(Paging), responses((status = OK, body = StudyLists)))]
pub(crate) async fn list_studies(
    State(studies): State<Studies>,
    visitor: Visitor,
    Query(Paging { before }): Query<Paging>,
) -> Result<Json<StudyLists>> {
    Ok(Json(studies.store.lists(visitor.id(), before).await?))
}

/// Make a study
#[utoipa::path(post, path = "/api/studies", tag = "studies", security(("token" = [])),
    request_body = NewStudy, responses((status = OK, body = StudyView)))]
pub(crate) async fn create_study(
    State(studies): State<Studies>,
    owner: Player,
    Json(new): Json<NewStudy>,
) -> Result<Json<StudyView>> {
    studies.site.check_guest(owner.guest)?;
    if new.visibility != Visibility::Private {
        owner.check_voice()?;
    }
    let Revision { study, warnings } = aside(move || new.make()).await??;
    let id = random_id().to_string();
    studies.store.insert(&id, &owner, &study).await?;
    Ok(Json(StudyView {
        owner: Some(owner.name),
        warnings,
        ..study.view(&id)
    }))
}

/// A study
#[utoipa::path(get, path = "/api/studies/{id}", tag = "studies", params(StudyPath), responses((status = OK, body = StudyView)))]
pub(crate) async fn read_study(
    State(studies): State<Studies>,
    Path(StudyPath { id }): Path<StudyPath>,
    visitor: Visitor,
) -> Result<Json<StudyView>> {
    Ok(Json(studies.view(&id, visitor.id()).await?))
}

/// Delete one's study
#[utoipa::path(delete, path = "/api/studies/{id}", tag = "studies", security(("token" = [])),
    params(StudyPath), responses((status = NO_CONTENT)))]
pub(crate) async fn delete_study(
    State(studies): State<Studies>,
    Path(StudyPath { id }): Path<StudyPath>,
    player: Player,
) -> Result<StatusCode> {
    studies.store.access(&id).await?.writer(player.id, true)?;
    studies.remove(&id).await.map(|_| StatusCode::NO_CONTENT)
}

/// Change a study
///
/// The edit is applied to the study as it is now, whatever others have done to it.
#[utoipa::path(post, path = "/api/studies/{id}/edits", tag = "studies", security(("token" = [])),
    params(StudyPath), request_body = NewEdit, responses((status = OK, body = StudyView)))]
pub(crate) async fn edit_study(
    State(studies): State<Studies>,
    Path(StudyPath { id }): Path<StudyPath>,
    player: Player,
    Json(new): Json<NewEdit>,
) -> Result<Json<StudyView>> {
    Ok(Json(studies.edit(&id, &player, new).await?))
}

impl Studies {
    async fn record(&self, id: &str) -> Result<String> {
        let study = self.store.study(id).await?;
        Ok(aside(move || study.record()).await??)
    }

    async fn account(&self, name: &str) -> Result<PlayerId> {
        let account = self.accounts.account(name).await?;
        Ok(account
            .ok_or_else(|| Failure::unknown(t!("studies-no-account")))?
            .id)
    }
}

/// A study as a record, with a game for each chapter
#[utoipa::path(get, path = "/api/studies/{id}/record", tag = "studies", params(StudyPath), responses((status = OK, body = String)))]
pub(crate) async fn study_record(
    State(studies): State<Studies>,
    Path(StudyPath { id }): Path<StudyPath>,
    visitor: Visitor,
) -> Result<Response> {
    let access = studies.store.access(&id).await?;
    access.role(visitor.id())?;
    let file = text_file(&format!("yavali-study-{}.txt", access.id));
    Ok((file, studies.record(&access.id).await?).into_response())
}

/// Let an account edit one's study
#[utoipa::path(put, path = "/api/studies/{id}/editors/{name}", tag = "studies", security(("token" = [])),
    params(EditorPath), responses((status = NO_CONTENT)))]
pub(crate) async fn add_editor(
    State(studies): State<Studies>,
    Path(EditorPath { id, name }): Path<EditorPath>,
    owner: Player,
) -> Result<StatusCode> {
    let access = studies.store.access(&id).await?;
    access.writer(owner.id, true)?;
    owner.check_voice()?;
    let editor = studies.account(&name).await?;
    if editor == owner.id {
        return Err(Failure::invalid("bad_study", t!("studies-own-editor")));
    }
    if studies
        .accounts
        .blockers(Some(owner.id))
        .await?
        .contains(&editor)
    {
        return Err(Failure::forbidden("blocked", t!("studies-blocked")));
    }
    studies.store.add_editor(&access.id, editor).await?;
    studies.announce(&access.id).await;
    Ok(StatusCode::NO_CONTENT)
}

/// Remove an editor, or stop being one
#[utoipa::path(delete, path = "/api/studies/{id}/editors/{name}", tag = "studies", security(("token" = [])),
    params(EditorPath), responses((status = NO_CONTENT)))]
pub(crate) async fn remove_editor(
    State(studies): State<Studies>,
    Path(EditorPath { id, name }): Path<EditorPath>,
    player: Player,
) -> Result<StatusCode> {
    let (access, editor) = (
        studies.store.access(&id).await?,
        studies.account(&name).await?,
    );
    access.writer(player.id, editor != player.id)?;
    studies.store.remove_editor(&access.id, editor).await?;
    studies.announce(&access.id).await;
    Ok(StatusCode::NO_CONTENT)
}

/// The records of all one's finished games, and then of one's studies
#[utoipa::path(get, path = "/api/me/download", tag = "lists", security(("token" = [])), responses((status = OK, body = String)))]
pub(crate) async fn download(
    State(studies): State<Studies>,
    tables: State<Tables>,
    player: Player,
) -> Result<Response> {
    let ids = studies.store.owned(player.id).await?;
    let chapters = stream::iter(ids).then(move |id| {
        let studies = studies.clone();
        async move {
            let record = studies.record(&id).await.map_err(axum::Error::new)?;
            Ok(Bytes::from(record + "\n"))
        }
    });
    let games = own_records(tables, player)
        .await
        .into_body()
        .into_data_stream();
    Ok((
        text_file("yavali.txt"),
        Body::from_stream(games.chain(chapters)),
    )
        .into_response())
}
