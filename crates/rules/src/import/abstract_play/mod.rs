//! Abstract Play letters its rows from the bottom, and counts places from the left as we do.

pub(super) mod download;

use super::list::List;
use super::upside_down;
use crate::record::scanner::{Scanner, Token};
use crate::record::{Record, RecordError};
use crate::yavalath::{Move, Options, Position};
use crate::{Game, MoveError};

pub(super) fn read_list(text: &str, options: Options) -> Result<Record, RecordError> {
    let (mut list, mut result) = (List::default(), None);
    let mut scanner = Scanner::new(text);
    scanner.skip_titles();
    while !scanner.is_done() && !list.is_full() {
        let line = scanner.line;
        match scanner.token(false)? {
            Token::Open | Token::Close => {
                return Err(RecordError::at(line, "a move list has no variations"));
            }
            Token::Result(ranks) if scanner.is_done() && options.seats() == 2 => result = ranks,
            Token::Result(_) => {
                return Err(RecordError::at(
                    line,
                    "only a game of two ends with a result",
                ));
            }
            Token::Number(number) => list.number(number),
            // There an eliminated player may pass; here their turn is skipped.
            Token::Word(word, _) if options.seats() == 3 && word.eq_ignore_ascii_case("pass") => {}
            Token::Word("", _) | Token::Tag(..) | Token::Comment(_) => {}
            Token::Word(word, _) => {
                let mv = parse_move(word, options).map_err(|cause| RecordError::at(line, cause))?;
                list.push(line, word, mv);
            }
        }
    }
    let record = list.record(options)?;
    Ok(match result {
        Some(ranks) => super::with_stated_ranks(record, ranks),
        None => record,
    })
}

fn parse_move(word: &str, options: Options) -> Result<Move, MoveError> {
    Ok(match Position::new(options).parse_move(word)? {
        Move::Place(cell) => Move::Place(upside_down(cell)),
        other => other,
    })
}
