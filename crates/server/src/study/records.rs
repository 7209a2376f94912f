//! Records into and out of the analysis board.

use axum::body::Bytes;
use axum::extract::State;
use axum::extract::rejection::BytesRejection;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use yavali_rules::import::{self, Source};
use yavali_rules::record::{self, Record, RecordError};
use yavali_rules::{Game, Seat, Variant};

use super::line;
use super::tree::GameTree;
use crate::app::App;
use crate::error::{ApiError, ApiResult};
use crate::http::{Json, Query, Visitor};

/// Some ten thousand games, or one with every move and comment that a page can show.
pub(super) const BODY_BYTES: usize = 4 << 20;
const LISTED_GAMES: usize = 1_000;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Reading {
    /// `abstract-play`, `codingame` or `ludii`, for a bare move list from there. Their files, and
    /// Board Game Arena's log, are recognised without it.
    from: Option<String>,
    /// The variant of a game that does not name one. A log that fits several boards is refused
    /// with `which_board` until this chooses one.
    variant: Option<String>,
    /// Stands in for `variant` in a record or a move list, but never chooses a log's board.
    fallback: Option<String>,
    /// Which of the text's games to give, from 1.
    game: Option<usize>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct ReadRecord {
    game: GameTree,
    /// How many games the text holds.
    count: usize,
    /// A line about each of the first thousand.
    titles: Vec<String>,
    /// What was doubtful in this game's text, such as a skipped move number.
    warnings: Vec<String>,
}

/// Reads a record, or another site's game, in any usual encoding.
#[utoipa::path(post, path = "/api/records/read", tag = "study", operation_id = "read_record", params(Reading),
    request_body(content = String, content_type = "text/plain"),
    responses((status = OK, body = ReadRecord)))]
pub(super) async fn read(
    State(app): State<App>,
    visitor: Visitor,
    Query(reading): Query<Reading>,
    body: Result<Bytes, BytesRejection>,
) -> ApiResult<Json<ReadRecord>> {
    let body = body.map_err(|refusal| {
        let message = format!(
            "the record did not arrive whole; the limit is {} MiB",
            BODY_BYTES >> 20
        );
        ApiError::new(refusal.status(), "too_large", message)
    })?;
    let variant = line::variant(reading.variant.as_deref())?;
    let fallback = line::variant(reading.fallback.as_deref())?;
    let source = reading
        .from
        .filter(|it| !it.is_empty())
        .map(|it| it.parse::<Source>())
        .transpose();
    let source = source.map_err(|cause| ApiError::invalid("bad_source", cause))?;
    let _permit = app.limits.analysis(&visitor)?;
    app.thinkers
        .analyse(move || pick(&body, source, variant, fallback, reading.game.unwrap_or(1)))
        .await?
        .map(Json)
}

fn pick(
    bytes: &[u8],
    source: Option<Source>,
    variant: Option<Variant>,
    fallback: Option<Variant>,
    wanted: usize,
) -> ApiResult<ReadRecord> {
    let broken = |cause: RecordError| match cause.boards() {
        [] => ApiError::invalid("bad_record", cause),
        _ => ApiError::invalid("which_board", cause),
    };
    let text = record::decode(bytes).map_err(broken)?;
    let variant =
        variant.or(fallback.filter(|_| Source::of(&text) != Some(Source::BoardGameArena)));
    let (mut game, mut count, mut titles) = (None, 0, Vec::new());
    for record in import::read(&text, source, variant) {
        let record = record.map_err(broken)?;
        count += 1;
        if count <= LISTED_GAMES {
            titles.push(title(&record));
        }
        if count == wanted {
            game = Some(record);
        }
    }
    let missing = || {
        ApiError::invalid(
            "bad_record",
            format!("there is no game {wanted}; the text holds {count}"),
        )
    };
    let game = game.ok_or_else(missing)?;
    Ok(ReadRecord {
        game: GameTree::of(&game),
        warnings: game.warnings().iter().map(ToString::to_string).collect(),
        count,
        titles,
    })
}

fn title(record: &Record) -> String {
    let players =
        Seat::all(record.start().seats()).filter_map(|seat| record.tag(&format!("Player{seat}")));
    let parts = [
        players.collect::<Vec<_>>().join(" – "),
        record.tag("Date").unwrap_or_default().to_owned(),
        record.start().variant().to_string(),
        format!("{} moves", record.line().steps.len()),
    ];
    parts
        .into_iter()
        .filter(|it| !it.is_empty())
        .collect::<Vec<_>>()
        .join(" · ")
}

#[derive(Serialize, ToSchema)]
pub(super) struct WrittenRecord {
    text: String,
}

/// Writes a game with its variations and comments as a record.
#[utoipa::path(post, path = "/api/records/write", tag = "study", operation_id = "write_record", request_body = GameTree,
    responses((status = OK, body = WrittenRecord)))]
pub(super) async fn write(Json(tree): Json<GameTree>) -> ApiResult<Json<WrittenRecord>> {
    let text = tree.record()?.to_string();
    // Nobody should be handed a file that cannot be opened again.
    match record::read(&text, Variant::default()).find_map(Result::err) {
        Some(error) => Err(ApiError::invalid("bad_record", error.cause())),
        None => Ok(Json(WrittenRecord { text })),
    }
}
