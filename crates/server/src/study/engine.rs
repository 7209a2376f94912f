//! The engine for the analysis board: lines that deepen, and moves to practise against.

use std::sync::atomic::AtomicBool;

use axum::extract::State;
use axum::response::Response;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use yavali_engine::{Engine, Level, Limits, Opponent, Settings, Value, choose_move};
use yavali_rules::{Game, Position};

use super::line::{LineQuery, Ply};
use super::slices::in_slices;
use crate::app::App;
use crate::error::{ApiError, ApiResult};
use crate::http::socket::Upgrade;
use crate::http::{Json, Query, Visitor};

/// The first answer comes at once; later slices are short enough for others to get their turn.
const SLICE_NODES: [u64; 3] = [1_000, 10_000, 30_000];
/// Some five million positions in all.
const SLICES: usize = 170;
const HASH_MB: usize = 16;
/// The best lines are given in full, up to a length; the others by their first move.
const FULL_LINES: usize = 3;
const LINE_MOVES: usize = 30;

#[derive(Serialize, ToSchema)]
pub(super) struct Evaluation {
    nodes: u64,
    /// Whether this is the last message.
    done: bool,
    /// One for every legal move, best first.
    lines: Vec<EngineLine>,
}

#[derive(Serialize, ToSchema)]
struct EngineLine {
    moves: Vec<Ply>,
    /// For the seat to move, from 0 to 1.
    win_chance: f32,
    #[schema(required)]
    proven: Option<ProvenResult>,
}

#[derive(Serialize, ToSchema)]
struct ProvenResult {
    /// `win`, `loss` or `draw`, for the seat to move.
    #[schema(value_type = String)]
    value: Value,
    /// The winner's own moves; in YALi, forward moves.
    moves: u32,
}

struct Thinking {
    engine: Engine,
    position: Position,
    slices: usize,
    nodes: u64,
}

impl Thinking {
    fn new(position: Position) -> Self {
        Self {
            engine: Engine::new(Settings::default().with_hash(HASH_MB)),
            position,
            slices: 0,
            nodes: 0,
        }
    }

    fn deepen(&mut self, stop: &AtomicBool) -> Evaluation {
        let nodes = SLICE_NODES[self.slices.min(SLICE_NODES.len() - 1)];
        let analysis = self
            .engine
            .analyse(&self.position, Limits::nodes(nodes), stop, |_| {});
        self.slices += 1;
        self.nodes += analysis.nodes;
        let lines = analysis.lines.iter().enumerate().map(|(rank, line)| {
            let length = if rank < FULL_LINES { LINE_MOVES } else { 1 };
            EngineLine {
                moves: Ply::line(&self.position, &line.moves[..length.min(line.moves.len())]),
                win_chance: line.win_chance,
                proven: line.proven.map(|proven| ProvenResult {
                    value: proven.value,
                    moves: proven.moves,
                }),
            }
        });
        let is_settled = analysis.lines.iter().all(|line| line.proven.is_some());
        Evaluation {
            nodes: self.nodes,
            done: is_settled || self.slices == SLICES,
            lines: lines.collect(),
        }
    }
}

/// A WebSocket with ever deeper evaluations of a line's last position. Closing it stops the search.
#[utoipa::path(get, path = "/api/analysis/live", tag = "study", operation_id = "analysis_live",
    params(LineQuery), responses((status = SWITCHING_PROTOCOLS, body = Evaluation)))]
pub(super) async fn live(
    State(app): State<App>,
    visitor: Visitor,
    Query(line): Query<LineQuery>,
    upgrade: Upgrade,
) -> ApiResult<Response> {
    let position = *line.history()?.position();
    let permit = app.limits.analysis(&visitor)?;
    let slices = in_slices(app, Thinking::new(position), |mut thinking, stop| {
        let evaluation = thinking.deepen(stop);
        let more = (!evaluation.done).then_some(thinking);
        (evaluation, more)
    });
    Ok(upgrade.push(permit, slices))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Strength {
    /// From 1 to 8.
    level: u8,
}

/// The computer's move at the end of a line.
#[utoipa::path(get, path = "/api/analysis/reply", tag = "study", operation_id = "analysis_reply",
    params(LineQuery, Strength), responses((status = OK, body = Ply)))]
pub(super) async fn reply(
    State(app): State<App>,
    visitor: Visitor,
    Query(line): Query<LineQuery>,
    Query(strength): Query<Strength>,
) -> ApiResult<Json<Ply>> {
    let history = line.history()?;
    let level = Level::new(strength.level)
        .ok_or_else(|| ApiError::invalid("bad_level", "a level is from 1 to 8"))?;
    let _permit = app.limits.analysis(&visitor)?;
    let position = *history.position();
    let mv = app
        .thinkers
        .analyse(move || choose_move(&history, Opponent::Level(level), fastrand::u64(..)))
        .await?;
    let mv = mv
        .filter(|_| position.to_move().is_some())
        .ok_or_else(|| ApiError::invalid("game_over", "the game is over"))?;
    Ok(Json(Ply::new(&position, mv)))
}
