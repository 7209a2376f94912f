//! Records into and out of the analysis board.

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use yavali_rules::import::{self, Source};
use yavali_rules::record::{self, Record, RecordError};
use yavali_rules::{Game, Seat, Variant};

use super::error::{Result, StudyError};
use super::line;
use super::tree::GameTree;
use crate::t;

const LISTED_GAMES: usize = 1_000;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Reading {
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
pub struct ReadRecord {
    game: GameTree,
    /// How many games the text holds.
    count: usize,
    /// A line about each of the first thousand.
    titles: Vec<String>,
    /// What was doubtful in this game's text, such as a skipped move number.
    warnings: Vec<String>,
}

/// Reads a record, or another site's game, in any usual encoding.
pub fn read(bytes: &[u8], reading: Reading) -> Result<ReadRecord> {
    let wanted = reading.game.unwrap_or(1);
    let variant = line::variant(reading.variant.as_deref())?;
    let fallback = line::variant(reading.fallback.as_deref())?;
    let source = reading
        .from
        .filter(|it| !it.is_empty())
        .map(|it| it.parse::<Source>())
        .transpose();
    let source = source.map_err(|cause| StudyError::BadSource(cause.to_string()))?;
    let broken = |cause: RecordError| match cause.boards() {
        [] => StudyError::BadRecord(t!("refusal-bad-record", cause = cause.to_string())),
        _ => StudyError::WhichBoard(t!("refusal-which-board", cause = cause.to_string())),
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
    let missing =
        || StudyError::BadRecord(t!("refusal-no-game-text", wanted = wanted, count = count));
    let game = game.ok_or_else(missing)?;
    Ok(ReadRecord {
        game: GameTree::of(&game),
        warnings: game
            .warnings()
            .iter()
            .map(|it| t!("refusal-record-warning", cause = it.to_string()))
            .collect(),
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
        t!("review-record-moves", count = record.line().steps.len()),
    ];
    parts
        .into_iter()
        .filter(|it| !it.is_empty())
        .collect::<Vec<_>>()
        .join(" · ")
}

#[derive(Serialize, ToSchema)]
pub struct WrittenRecord {
    pub(crate) text: String,
}

/// Writes a game with its variations and comments as a record.
pub fn write(tree: &GameTree) -> Result<WrittenRecord> {
    let text = tree.record()?.to_string();
    // Nobody should be handed a file that cannot be opened again.
    match record::read(&text, Variant::default()).find_map(|game| game.err()) {
        Some(error) => Err(StudyError::BadRecord(t!(
            "refusal-bad-record",
            cause = error.cause().to_string()
        ))),
        None => Ok(WrittenRecord { text }),
    }
}
