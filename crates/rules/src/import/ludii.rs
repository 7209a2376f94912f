//! Ludii numbers the cells from 0, row by row from the bottom left, before it turns the board to
//! draw it. A saved trial has a `Move=[…]` line for each move.

use super::list::{Entry, List, play};
use super::numbers::{Word, lines, number, rows};
use super::{upside_down, with_stated_ranks};
use crate::error::excerpt;
use crate::record::scanner::separates;
use crate::record::{Record, RecordError};
use crate::yavalath::{Board, Move, Options, Position};
use crate::{Game, Ranks, Seat};

/// What follows `key` on each line that begins with it.
fn values<'a>(text: &'a str, key: &str) -> impl Iterator<Item = (usize, &'a str)> {
    lines(text)
        .filter_map(move |(line, it)| Some((line, it.trim_matches(separates).strip_prefix(key)?)))
}

pub(super) fn recognises(text: &str) -> bool {
    values(text, "Move=[").next().is_some()
        || values(text, "game=").any(|(_, it)| it.ends_with(".lud"))
}

/// The variant that a trial's options name, if they name one.
pub(super) fn options(text: &str) -> Result<Option<Options>, RecordError> {
    if let Some((line, path)) = values(text, "game=").next()
        && !path.to_ascii_lowercase().contains("yavalath")
    {
        let game = excerpt(path.rsplit(['/', '\\']).next().unwrap_or(path));
        return Err(RecordError::at(
            line,
            format!("this is a trial of {game:?}, not Yavalath"),
        ));
    }
    let unmatched = |line, key: &str, value: &str| {
        let option = excerpt(&format!("{key}{value}"));
        let cause = format!(
            "no variant here matches {option:?}; Ludii's sizes 4x4 and 5x5 are read, for 2 or 3 players"
        );
        Err(RecordError::at(line, cause))
    };
    // Four wins on every size there, so 6x6 is not five-not-four.
    let board = match values(text, "Board Size/").next() {
        None => None,
        Some((_, "4x4")) => Some(Board::Compact),
        Some((_, "5x5")) => Some(Board::Standard),
        Some((line, size)) => return unmatched(line, "Board Size/", size),
    };
    Ok(match values(text, "Players/").next() {
        None => board.map(|it| Options::for_two(it, false)),
        Some((_, "2 Players")) => Some(Options::for_two(board.unwrap_or_default(), false)),
        // Ludii's three-player game always has the duty to block.
        Some((_, "3 Players")) => Some(Options::for_three(board.unwrap_or_default(), true)),
        Some((line, players)) => return unmatched(line, "Players/", players),
    })
}

pub(super) fn read(text: &str, options: Options) -> Result<Record, RecordError> {
    let mut list = List::default();
    if text.contains("Move=[") {
        // Everyone passes on a full board. Any other pass is an error.
        let mut moves = Vec::from_iter(
            lines(text)
                .filter(|(_, it)| it.contains("Move=["))
                .take(200),
        );
        while moves.pop_if(|(_, it)| it.contains("[Pass:")).is_some() {}
        for (line, it) in moves {
            add(&mut list, line, trial_move(it), options.board())?;
        }
    } else {
        for (line, word) in rows(text).flat_map(|(line, words)| words.map(move |it| (line, it))) {
            match word {
                _ if list.is_full() => break,
                Word::MoveNumber(number) => list.number(number),
                Word::Other(word) => add(&mut list, line, word, options.board())?,
            }
        }
    }
    let entries = list.entries()?;
    let (ours, play_off) = entries.split_at(play_off_start(&entries, options));
    let record = play(ours, options)?.with_warnings(list.warnings);
    if let Some(entry) = play_off.first() {
        let cause = "the game is won; Ludii's further moves, for second place, are left out";
        return Ok(record.with_warnings([RecordError::at(entry.line, cause)]));
    }
    let is_swapped = ours.iter().any(|it| it.mv == Move::Swap);
    Ok(match rankings(text, options.seats(), is_swapped) {
        // Its ranks among three differ from ours by design.
        Some(ranks) if options.seats() == 2 || record.ranks().is_none() => {
            let doubt = (record.ranks().is_none()).then(|| {
                RecordError::of_file(
                    "the trial has a result, but its moves stop before the game's end",
                )
            });
            with_stated_ranks(record, ranks).with_warnings(doubt)
        }
        _ => record,
    })
}

fn add(list: &mut List, line: usize, word: &str, board: Board) -> Result<(), RecordError> {
    let mv = if word.eq_ignore_ascii_case("swap") {
        Move::Swap
    } else {
        let index = number(line, word, "a cell; Ludii's are numbers, like 30")?;
        let last = board.cells().count() - 1;
        let off_board = || {
            RecordError::at(
                line,
                format!("{index} is not on this board, whose cells are 0 to {last}"),
            )
        };
        Move::Place(upside_down(board.cells().nth(index).ok_or_else(off_board)?))
    };
    list.push(line, word, mv);
    Ok(())
}

/// A trial line's cell or swap; else the whole line, for the error.
fn trial_move(line: &str) -> &str {
    match line.split_once(",to=") {
        _ if line.contains("Swap") => "swap",
        Some((_, rest)) => rest.split([',', ']']).next().unwrap_or(rest),
        None => line,
    }
}

/// After a winning line with nobody out, our game is over, and Ludii's other two play on.
fn play_off_start(entries: &[Entry], options: Options) -> usize {
    let mut position = Position::new(options);
    let played = entries
        .iter()
        .take_while(|it| position.try_play(it.mv).is_ok())
        .count();
    let has_play_off = options.seats() == 3
        && position.ranks().is_some_and(|it| it.winner().is_some())
        && !Seat::all(3).any(|seat| position.is_out(seat));
    if has_play_off { played } else { entries.len() }
}

/// A finished trial's result. It goes by colour, after a filler.
fn rankings(text: &str, seats: usize, is_swapped: bool) -> Option<Ranks> {
    values(text, "winner=").next()?;
    let (_, rankings) = values(text, "rankings=").next()?;
    let halves = |it: &str| Some((2.0 * it.trim().parse::<f32>().ok()?) as u8).filter(|&it| it > 0);
    let mut places: Vec<_> = rankings
        .split(',')
        .skip(1)
        .take(4)
        .map(halves)
        .collect::<Option<_>>()?;
    if is_swapped {
        places.reverse();
    }
    (places.len() == seats).then(|| Ranks::by_key(seats, |seat| places[seat.index()]))
}
