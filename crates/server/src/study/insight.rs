//! What the rules alone tell of a position.

use serde::Serialize;
use utoipa::ToSchema;

use super::line::LineQuery;
use crate::error::ApiResult;
use crate::games::{self, Scene, Threat, Tip};
use crate::http::{Json, Query};

#[derive(Serialize, ToSchema)]
pub(super) struct Insight {
    scene: Scene,
    /// Yavalath's empty cells where a stone would win.
    threats: Vec<Threat>,
    /// How each legal YALi move would leave the board.
    tips: Vec<Tip>,
}

/// A line's last position, with its threats or its moves' tilts.
#[utoipa::path(get, path = "/api/analysis/position", tag = "study", operation_id = "analysis_position",
    params(LineQuery), responses((status = OK, body = Insight)))]
pub(super) async fn insight(Query(line): Query<LineQuery>) -> ApiResult<Json<Insight>> {
    let history = line.history()?;
    let facts = games::facts(history.position());
    Ok(Json(Insight {
        scene: Scene::of(&history),
        threats: facts.threats(),
        tips: facts.tips(),
    }))
}
