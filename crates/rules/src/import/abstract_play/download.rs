//! The JSON file that Abstract Play offers for a finished game.

use serde::Deserialize;

use crate::error::excerpt;
use crate::import::list::play_as;
use crate::import::{check_size, is_out, ranks_of_survivors, with_players};
use crate::record::scanner::separates;
use crate::record::{Record, RecordError};
use crate::yavalath::{Board, Move, Options};
use crate::{Game, History, Ranks, Seat, Variant};

#[derive(Deserialize)]
struct Download {
    header: DownloadHeader,
    /// The plain sequence in groups, whose columns are not seats once a player is out.
    moves: Vec<Vec<Option<Turn>>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
struct DownloadHeader {
    game: GameName,
    date_start: Option<String>,
    players: Vec<Player>,
    #[serde(alias = "pied")]
    pie_invoked: Option<bool>,
}

#[derive(Deserialize)]
struct GameName {
    name: String,
    variants: Option<Vec<String>>,
}

#[derive(Deserialize)]
struct Player {
    name: String,
    /// 1 for each winner, else 0.
    result: Option<f64>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a move such as \"e5\"")]
enum Turn {
    Plain(String),
    Detailed {
        #[serde(rename = "move")]
        text: String,
    },
}

pub(in crate::import) fn recognises(text: &str) -> bool {
    let object = unfenced(text).trim_start_matches(|it| it == '[' || separates(it));
    object.starts_with('{')
        && ["\"header\"", "\"moves\""]
            .iter()
            .any(|it| object.contains(it))
}

/// Without the Markdown fence that a chat puts around pasted JSON.
fn unfenced(text: &str) -> &str {
    let text = text.trim_matches(separates);
    text.strip_prefix("json").unwrap_or(text).trim_start()
}

/// One download, several in a row, or an array of them.
pub(in crate::import) fn read(text: &str) -> Result<Vec<Record>, RecordError> {
    check_size(text)?;
    let text = unfenced(text);
    let downloads: Result<Vec<Download>, _> = if text.starts_with('[') {
        serde_json::from_str(text)
    } else {
        serde_json::Deserializer::from_str(text)
            .into_iter()
            .collect()
    };
    let downloads = downloads.map_err(|cause| {
        RecordError::of_file(format!(
            "not a whole download from Abstract Play: {}",
            brief(&cause)
        ))
    })?;
    let is_single = downloads.len() == 1;
    let record = |(download, number): (Download, usize)| {
        download.record().map_err(|cause| {
            RecordError::of_file(if is_single {
                cause
            } else {
                format!("game {number}: {cause}")
            })
        })
    };
    downloads.into_iter().zip(1..).map(record).collect()
}

/// The parser quotes any wrong value in full.
fn brief(cause: &serde_json::Error) -> String {
    match cause.to_string() {
        text if text.len() <= 200 => text,
        text => format!("{} at line {}", excerpt(&text), cause.line()),
    }
}

impl DownloadHeader {
    fn options(&self) -> Result<Options, String> {
        if !self.game.name.trim().eq_ignore_ascii_case("yavalath") {
            return Err(format!(
                "this is a game of {:?}, not Yavalath",
                excerpt(&self.game.name)
            ));
        }
        if let Some(variant) = self.game.variants.iter().flatten().next() {
            return Err(format!("no variant here matches {:?}", excerpt(variant)));
        }
        match (self.players.len(), self.pie_invoked == Some(true)) {
            (2, swap) => Ok(Options::for_two(Board::Standard, swap)),
            // Its duty to block ends with the first elimination, so it is not `must-block`.
            (3, false) => Ok(Options::for_three(Board::Standard, false)),
            (3, true) => Err("the pie rule is for two players only".to_owned()),
            (count, _) => Err(format!("Yavalath is for two or three players, not {count}")),
        }
    }
}

impl Download {
    fn record(mut self) -> Result<Record, String> {
        let options = self.header.options()?;
        // A swap is not among the moves: it reverses the players instead.
        if options.swap() {
            self.header.players.reverse();
        }
        let mut history = History::new(Variant::Yavalath(options));
        let mut ending = None;
        for (turn, number) in self.moves.iter().flatten().flatten().zip(1..) {
            let (Turn::Plain(written) | Turn::Detailed { text: written }) = turn;
            let word = written.trim().to_lowercase();
            let played = match word.as_str() {
                _ if ending.is_some() => Err("it comes after the end of the game".to_owned()),
                "resign" | "timeout" | "draw" | "abandoned" => {
                    ending = Some(word);
                    Ok(())
                }
                "pass" if Seat::all(3).any(|seat| is_out(history.position(), seat)) => Ok(()),
                _ => play(&mut history, written, options),
            };
            played.map_err(|cause| format!("move {number}: {cause}"))?;
        }
        let players = &self.header.players;
        let mut record = match (ending, history.position().to_move()) {
            (Some(ending), Some(mover)) => end(history, &ending, mover, players),
            _ => Record::new(&history),
        };
        record = with_players(record, players.iter().map(|it| it.name.as_str()));
        if let Some(date) = self.header.date_start.as_ref().and_then(|it| it.get(..10)) {
            record = record.with_tag("Date", date);
        }
        let warning = doubt(&record, players).map(RecordError::of_file);
        Ok(record
            .with_tag("Site", "Abstract Play")
            .with_warnings(warning))
    }
}

fn play(history: &mut History, written: &str, options: Options) -> Result<(), String> {
    let mv = super::parse_move(written, options).map_err(|it| it.to_string())?;
    play_as(history, written, mv)?;
    if options.swap() && history.moves().len() == 1 {
        play_as(history, "pie", Move::Swap)?;
    }
    Ok(())
}

/// Each of these words ends the whole game, even among three.
fn end(mut history: History, ending: &str, mover: Seat, players: &[Player]) -> Record {
    let termination = match ending {
        "resign" => "resignation",
        "timeout" => "time",
        "draw" => "agreement",
        _ => return Record::new(&history).with_tag("Termination", ending),
    };
    // Where the eliminated still had to pass, it may have been their turn.
    let has_lost = |seat: Seat| players[seat.index()].result == Some(0.0);
    let was_by_eliminated = !has_lost(mover)
        && Seat::all(players.len()).any(|seat| has_lost(seat) && is_out(history.position(), seat));
    let quitter = (ending != "draw" && !was_by_eliminated).then_some(mover);
    let ranks = match quitter {
        Some(quitter) if players.len() == 2 => Ranks::by_key(2, |seat| seat == quitter),
        _ => {
            if let Some(quitter) = quitter {
                let out = Move::Out(quitter).into();
                history.play(out).expect("the mover may resign");
            }
            ranks_of_survivors(history.position())
        }
    };
    Record::new(&history)
        .with_ranks(ranks)
        .with_tag("Termination", termination)
}

/// Where the header's winners are not those of the moves.
fn doubt(record: &Record, players: &[Player]) -> Option<&'static str> {
    let mut results = Seat::all(3)
        .zip(players)
        .filter_map(|(seat, it)| Some((seat, it.result?)));
    match record.ranks() {
        Some(ranks) => (results.any(|(seat, result)| ranks.of(seat) == 1 && result == 0.0))
            .then_some("the header names another winner than the moves do, and is ignored"),
        None => (results.any(|(_, result)| result > 0.0))
            .then_some("the header names a winner, but the moves stop before the game's end"),
    }
}
