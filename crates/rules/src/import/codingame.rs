//! CodinGame gives a cell as `x y`: the place in its row, then the row from the top, both from 0.
//! A program may print any message after its move.

use super::list::{List, play};
use super::numbers::{Word, number, rows};
use crate::record::{Record, RecordError};
use crate::yavalath::{Move, Options};

const EXPECTED: &str = "a coordinate; CodinGame's moves look like 4 4";

pub(super) fn read(text: &str, options: Options) -> Result<Record, RecordError> {
    let mut list = List::default();
    for (line, mut words) in rows(text) {
        let mut others = words.clone().filter_map(Word::other);
        let has_message = others.any(|it| !could_be_coordinate(it));
        while !list.is_full() {
            let x = match words.next() {
                Some(Word::Other(x)) => number(line, x, EXPECTED)?,
                Some(Word::MoveNumber(number)) => {
                    list.number(number);
                    continue;
                }
                None => break,
            };
            // Were a pair allowed to span lines, one lost number would shift every later move.
            let y = match words.next() {
                Some(Word::Other(y)) => number(line, y, EXPECTED)?,
                _ => return Err(RecordError::at(line, format!("x is {x}, but y is missing"))),
            };
            let off_board = || RecordError::at(line, format!("{x} {y} is not on this board"));
            let cell = options.board().cell(y, x).ok_or_else(off_board)?;
            list.push(line, format!("{x} {y}"), Move::Place(cell));
            if has_message {
                let mut opening = words.filter_map(Word::other).take(2).peekable();
                let is_short_number = |it: &str| it.len() <= 2 && it.parse::<u8>().is_ok();
                if opening.peek().is_some() && opening.all(is_short_number) {
                    let cause = format!("everything after {x} {y} is taken as its message");
                    list.warnings.push(RecordError::at(line, cause));
                }
                break;
            }
        }
    }
    let mut entries = list.entries()?;
    if let [first, second, ..] = &mut entries[..]
        && first.mv == second.mv
    {
        second.mv = Move::Swap;
    }
    Ok(play(&entries, options)?.with_warnings(list.warnings))
}

/// Whether a word is a coordinate, or could be a mistyped one.
fn could_be_coordinate(word: &str) -> bool {
    match word.parse::<usize>() {
        Ok(number) => number <= 10,
        Err(_) => {
            matches!(word.as_bytes(), [digit, letter] if digit.is_ascii_digit() && letter.is_ascii_alphabetic())
        }
    }
}
