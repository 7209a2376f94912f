//! Cuts record text into tokens, and passes over what people type between them.

use super::{RecordError, limits, tag};
use crate::yali::DASHES;

pub(super) const QUOTES: [char; 10] = ['"', '\'', '“', '”', '„', '‘', '’', '‚', '«', '»'];

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Token<'a> {
    Tag(&'a str, String),
    Comment(String),
    Open,
    Close,
    /// A move number; `1.` is marked, since it may begin a game.
    Number {
        first: bool,
    },
    /// What should be a move, and the `!` and `?` after it. Either may be empty.
    Word(&'a str, &'a str),
}

/// A place in the text. A copy of it is a bookmark.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Scanner<'a> {
    rest: &'a str,
    pub line: usize,
    /// The line ends just before this place: 1 at the start of a line, more after a blank one.
    pub breaks: usize,
}

pub(crate) fn ends_line(symbol: char) -> bool {
    matches!(symbol, '\n' | '\r' | '\u{2028}' | '\u{2029}')
}

pub(crate) fn separates(symbol: char) -> bool {
    let invisible = matches!(
        symbol,
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{1a}'
    );
    symbol.is_whitespace()
        || invisible
        || matches!(symbol, ',' | ';' | '|' | '`')
        || QUOTES.contains(&symbol)
}

fn word_length(text: &str) -> usize {
    let ends = |it| separates(it) || matches!(it, '(' | ')' | '{' | '}' | '[' | ']');
    text.find(ends).unwrap_or(text.len())
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut scanner = Self {
            rest: text,
            line: 1,
            breaks: 0,
        };
        scanner.advance(0);
        scanner.breaks += 1;
        scanner
    }

    pub fn is_done(&self) -> bool {
        self.rest.is_empty()
    }

    pub fn at_tag(&self) -> bool {
        self.rest.starts_with('[')
    }

    pub fn rest_of_line(&self) -> &'a str {
        &self.rest[..self.rest.find(ends_line).unwrap_or(self.rest.len())]
    }

    pub fn skip_line(&mut self) {
        self.advance(self.rest_of_line().len());
    }

    /// Moves past `length` bytes and the separators after them.
    fn advance(&mut self, length: usize) {
        let count = |text: &str| text.matches(ends_line).count() - text.matches("\r\n").count();
        let (token, after) = self.rest.split_at(length);
        self.rest = after.trim_start_matches(separates);
        let gap = &after[..after.len() - self.rest.len()];
        self.breaks = if gap == " " { 0 } else { count(gap) };
        self.line += self.breaks
            + if token.starts_with('{') {
                count(token)
            } else {
                0
            };
    }

    /// The next token, of a text that is not done. With `spaced_dashes`, `b2 - b3` is one word.
    pub fn token(&mut self, spaced_dashes: bool) -> Result<Token<'a>, RecordError> {
        let rest = self.rest;
        let token = match rest.as_bytes()[0] {
            b'[' => tag::scan(rest),
            b'{' => comment(rest),
            b']' | b'}' => Err(format!("this {} closes nothing", &rest[..1])),
            b')' => Ok((Token::Close, 1)),
            b'(' => Ok(number(rest).unwrap_or((Token::Open, 1))),
            _ => Ok(number(rest).unwrap_or_else(|| word(rest, spaced_dashes))),
        };
        let (token, length) = token.map_err(|cause| RecordError::at(self.line, cause))?;
        self.advance(length);
        Ok(token)
    }
}

/// `12.`, `12...`, `12)`, `(12)` or `12:`.
fn number(text: &str) -> Option<(Token<'static>, usize)> {
    let digits = text.strip_prefix('(').unwrap_or(text);
    let after = digits.trim_start_matches(|it: char| it.is_ascii_digit());
    let value = &digits[..digits.len() - after.len()];
    let rest = match after.strip_prefix(')') {
        Some(rest) => rest,
        None if text.starts_with('(') => return None,
        None => after.trim_start_matches(['.', '…', ':']),
    };
    let first = value == "1" && after.len() - rest.len() == 1;
    (!value.is_empty() && rest.len() < after.len())
        .then_some((Token::Number { first }, text.len() - rest.len()))
}

fn word(text: &str, spaced_dashes: bool) -> (Token<'_>, usize) {
    let mut length = word_length(text);
    // At most "b2", " -" and " b3" are joined.
    for _ in 0..2 {
        let next = text[length..].trim_start_matches(' ');
        let joins = text[..length].ends_with(DASHES) || next.starts_with(DASHES);
        if spaced_dashes && joins && word_length(next) > 0 {
            length = text.len() - next.len() + word_length(next);
        }
    }
    let word = text[..length].trim_end_matches(['.', '…', '+', '#']);
    let bare = word.trim_end_matches(['!', '?']);
    (
        Token::Word(bare.trim_end_matches(['+', '#']), &word[bare.len()..]),
        length,
    )
}

fn comment(text: &str) -> Result<(Token<'static>, usize), String> {
    let mut comment = String::new();
    let mut symbols = text.char_indices().skip(1).peekable();
    while let Some((index, symbol)) = symbols.next() {
        match symbol {
            _ if comment.len() > limits::COMMENT_BYTES => return Err(long_comment()),
            '}' => return Ok((Token::Comment(comment.trim().to_owned()), index + 1)),
            // Otherwise a forgotten brace would swallow every move up to the next comment's end.
            '{' => break,
            '\\' => {
                let escaped = symbols.next_if(|(_, it)| matches!(it, '{' | '}' | '\\'));
                comment.push(escaped.map_or('\\', |(_, it)| it));
            }
            '\r' => {
                symbols.next_if(|&(_, it)| it == '\n');
                comment.push('\n');
            }
            _ => comment.push(symbol),
        }
    }
    Err("this comment's { has no } before the next { or the end".to_owned())
}

pub(super) fn long_comment() -> String {
    format!(
        "a comment is longer than the limit of {} bytes",
        limits::COMMENT_BYTES
    )
}
