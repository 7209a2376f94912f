//! Conditional moves and holidays.

use axum::extract::State;
use serde::Deserialize;
use utoipa::ToSchema;
use yavali_play::table::{HolidayView, Holidays, NewPlan, PlanView};

use super::TablePath;
use crate::platform::Result;
use crate::tables::Tables;
use crate::web::{Json, Path, Player};

/// One's own conditional moves
///
/// What is left of the lines that the game has followed.
#[utoipa::path(get, path = "/api/tables/{id}/plans", tag = "tables", security(("token" = [])),
    params(TablePath), responses((status = OK, body = PlanView)))]
pub(crate) async fn plans(
    State(tables): State<Tables>,
    Path(TablePath { id }): Path<TablePath>,
    player: Player,
) -> Result<Json<PlanView>> {
    Ok(Json(tables.plan(&id, player.id).await?))
}

/// Replace one's conditional moves
///
/// The server plays the caller's moves of a line for as long as the others play theirs. Any other
/// move, or a takeback, ends the line. Nobody else can tell that there are any.
#[utoipa::path(put, path = "/api/tables/{id}/plans", tag = "tables", security(("token" = [])),
    params(TablePath), request_body = NewPlan, responses((status = OK, body = PlanView)))]
pub(crate) async fn set_plans(
    State(tables): State<Tables>,
    Path(TablePath { id }): Path<TablePath>,
    player: Player,
    Json(new): Json<NewPlan>,
) -> Result<Json<PlanView>> {
    tables.set_plan(&id, player.id, &new).await?;
    Ok(Json(tables.plan(&id, player.id).await?))
}

/// One's holiday, and the days that are left
#[utoipa::path(get, path = "/api/me/holiday", tag = "tables", security(("token" = [])),
    responses((status = OK, body = HolidayView)))]
pub(crate) async fn holiday(
    State(tables): State<Tables>,
    player: Player,
) -> Result<Json<HolidayView>> {
    let holidays = tables.store.holidays(player.id).await?;
    Ok(Json(holidays.view(tables.site.clock.now())))
}

#[derive(Deserialize, ToSchema)]
pub(crate) struct NewHoliday {
    /// From now; for a holiday that is on, from its beginning.
    days: u32,
}

/// Go on holiday
///
/// The caller's clocks stand in every game with days a move, for at most 30 days in any year.
#[utoipa::path(put, path = "/api/me/holiday", tag = "tables", security(("token" = [])),
    request_body = NewHoliday, responses((status = OK, body = HolidayView)))]
pub(crate) async fn take_holiday(
    State(tables): State<Tables>,
    player: Player,
    Json(NewHoliday { days }): Json<NewHoliday>,
) -> Result<Json<HolidayView>> {
    let clock = tables.site.clock.clone();
    let take = move |own: &mut Holidays| own.take(days, clock.now());
    let holidays = tables.change_holidays(player.id, take).await?;
    Ok(Json(holidays.view(tables.site.clock.now())))
}

/// Come back from holiday
///
/// The days that have not begun are kept.
#[utoipa::path(delete, path = "/api/me/holiday", tag = "tables", security(("token" = [])),
    responses((status = OK, body = HolidayView)))]
pub(crate) async fn end_holiday(
    State(tables): State<Tables>,
    player: Player,
) -> Result<Json<HolidayView>> {
    let clock = tables.site.clock.clone();
    let end = move |own: &mut Holidays| {
        own.end(clock.now());
        Ok(())
    };
    let holidays = tables.change_holidays(player.id, end).await?;
    Ok(Json(holidays.view(tables.site.clock.now())))
}
