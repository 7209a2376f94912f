//! The lists of studies, and a study's own page.

use axum::extract::State;
use yavali_play::pages::{Venue, studies as pages};

use super::Studies;
use super::api::Paging;
use crate::web::{Html, PageResult, Path, Query, Visitor};

pub(crate) async fn list(
    State(studies): State<Studies>,
    visitor: Visitor,
    Query(Paging { before }): Query<Paging>,
) -> PageResult {
    let lists = studies.store.lists(visitor.id(), before).await?;
    Ok(Html(pages::list(Venue::Site, &lists)))
}

pub(crate) async fn study(
    State(studies): State<Studies>,
    visitor: Visitor,
    Path(id): Path<String>,
) -> PageResult {
    let study = studies.view(&id, visitor.id()).await?;
    Ok(Html(pages::study(Venue::Site, &study)))
}
