//! Board Game Arena's log names neither its board nor its players, and runs in either direction.
//! So it is replayed in every way that it allows, and what it says of lines and turns decides.

mod log;
mod replay;

use self::log::{Log, LogLine};
use self::replay::replay;
use super::check_size;
use super::numbers::lines;
use crate::record::{Record, RecordError};
use crate::yavalath::{Board, Options};

pub(super) fn recognises(text: &str) -> bool {
    lines(text).any(|(_, line)| line.len() < 1000 && log::is_stone(line))
}

/// `given` counts only where the log leaves a choice.
pub(super) fn read(text: &str, given: Option<Options>) -> Result<Record, RecordError> {
    check_size(text)?;
    let log = Log::read(text)?;
    let newest_first = Vec::from_iter(log.events.iter().rev().cloned());
    let (forwards, backwards) = (&log.events, &newest_first);
    match log.is_oldest_first {
        Some(true) => on_its_board(forwards, given),
        Some(false) => on_its_board(backwards, given),
        None => match (
            on_its_board(backwards, given),
            on_its_board(forwards, given),
        ) {
            (Ok(record), Ok(other)) if record != other => {
                let cause = "nothing tells the order of this log, so it is read as newest first";
                Ok(record.with_warnings([RecordError::of_file(cause)]))
            }
            (Err(error), other) if error.boards().is_empty() => match other {
                Err(other) if other.boards().is_empty() => Err(error),
                other => other,
            },
            (reading, _) => reading,
        },
    }
}

fn on_its_board(
    events: &[(usize, LogLine)],
    given: Option<Options>,
) -> Result<Record, RecordError> {
    let names = players(events)?;
    let has_swap = events.iter().any(|(_, it)| matches!(it, LogLine::Swap(_)));
    let options = |board| {
        // An unused pie rule leaves no trace, nor does a third player who is yet to move.
        let given = given.filter(|it| it.board() == board && !has_swap);
        let stones = events
            .iter()
            .filter(|(_, it)| matches!(it, LogLine::Stone(..)));
        if names.len() == 3 || (stones.count() < 3 && given.is_some_and(|it| it.seats() == 3)) {
            Options::for_three(board, false)
        } else {
            Options::for_two(board, has_swap || given.is_some_and(Options::swap))
        }
    };
    let (mut fits, mut misfits) = (Vec::new(), Vec::new());
    for board in Board::ALL {
        match replay(events, &names, options(board)) {
            Ok(record) => fits.push((board, record)),
            Err(misfit) => misfits.push(misfit),
        }
    }
    // The board on which the log needs the least explaining away.
    let fewest = fits.iter().map(|(_, it)| it.warnings().len()).min();
    fits.retain(|(_, it)| Some(it.warnings().len()) == fewest);
    if let Some(chosen) = fits
        .iter()
        .position(|(it, _)| Some(*it) == given.map(Options::board))
    {
        return Ok(fits.swap_remove(chosen).1);
    }
    match fits.len() {
        0 => {
            let furthest = misfits.into_iter().rev().max_by_key(|it| it.events_played);
            Err(furthest.expect("there are boards").error)
        }
        1 => Ok(fits.remove(0).1),
        _ => Err(RecordError::which_board(
            fits.iter().map(|it| it.0).collect(),
        )),
    }
}

/// By seat, which is the order of first action. One who never moved comes last.
fn players(events: &[(usize, LogLine)]) -> Result<Vec<&str>, RecordError> {
    let movers = events.iter().filter_map(|(line, event)| match event {
        LogLine::Stone(name, _) | LogLine::Swap(name) => Some((*line, name)),
        _ => None,
    });
    let quitters = events.iter().filter_map(|(line, event)| match event {
        LogLine::Concedes(name) => Some((*line, name)),
        _ => None,
    });
    if movers.clone().next().is_none() {
        return Err(RecordError::of_file(
            "no game found: nobody places a stone in this log",
        ));
    }
    let mut names = Vec::new();
    for (line, name) in movers.chain(quitters) {
        if !names.contains(&name.as_str()) {
            if names.len() == 3 {
                return Err(RecordError::at(
                    line,
                    "a fourth player appears; copy one game's log",
                ));
            }
            names.push(name.as_str());
        }
    }
    Ok(names)
}
