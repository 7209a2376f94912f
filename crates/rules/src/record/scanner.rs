//! Cuts record text into tokens, and passes over what people type between them.

use super::numbering::Number;
use super::title::is_cell;
use super::{RecordError, limits, score, tag};
use crate::Ranks;
use crate::typing::{DASHES, is_gap};

pub(super) const QUOTES: [char; 10] = ['"', '\'', '“', '”', '„', '‘', '’', '‚', '«', '»'];

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Token<'a> {
    Tag(&'a str, String),
    Comment(String),
    Open,
    Close,
    Number(Number),
    /// `1-0` and the like; `*` states none.
    Result(Option<Ranks>),
    /// What should be a move, and the `!` and `?` after it. Either may be empty.
    Word(&'a str, &'a str),
}

/// A scanner's place, apart from its text.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bookmark {
    offset: usize,
    line: usize,
    breaks: usize,
}

/// A place in the text. A copy of it can look ahead.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Scanner<'a> {
    text: &'a str,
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
    let ends = |it| separates(it) || matches!(it, '(' | ')' | '{' | '}' | '[' | ']' | '$');
    text.find(ends).unwrap_or(text.len())
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Self {
        Self::on_line(text, 1)
    }

    /// The start of a text whose first line has this number.
    pub fn on_line(text: &'a str, line: usize) -> Self {
        let mut scanner = Self {
            text,
            rest: text,
            line,
            breaks: 0,
        };
        scanner.advance(0);
        scanner.breaks += 1;
        scanner
    }

    pub(super) fn resume(
        text: &'a str,
        Bookmark {
            offset,
            line,
            breaks,
        }: Bookmark,
    ) -> Self {
        Self {
            text,
            rest: &text[offset..],
            line,
            breaks,
        }
    }

    pub(super) fn bookmark(&self) -> Bookmark {
        Bookmark {
            offset: self.offset(),
            line: self.line,
            breaks: self.breaks,
        }
    }

    pub fn offset(&self) -> usize {
        self.text.len() - self.rest.len()
    }

    /// The offset before any separators that lead up to this place on its line.
    pub fn line_start(&self) -> usize {
        let before = &self.text[..self.offset()];
        before
            .trim_end_matches(|it| separates(it) && !ends_line(it))
            .len()
    }

    /// The move number at this place, if there is one.
    pub fn next_number(mut self) -> Option<Number> {
        match (!self.is_done()).then(|| self.token(false))? {
            Ok(Token::Number(number)) => Some(number),
            _ => None,
        }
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

    /// The next token, of a text that is not done. With `spaced_holes`, `b2 - b3` is one word.
    pub fn token(&mut self, spaced_holes: bool) -> Result<Token<'a>, RecordError> {
        let rest = self.rest;
        let token = match rest.as_bytes()[0] {
            b'[' => tag::scan(rest),
            b'{' => comment(rest),
            b']' | b'}' => Err(format!("this {} closes nothing", &rest[..1])),
            b')' => Ok((Token::Close, 1)),
            b'(' => Ok(number(rest, self.line).unwrap_or((Token::Open, 1))),
            it if it.is_ascii_alphabetic() => Ok(word(rest, spaced_holes)),
            _ => Ok((result(rest).or_else(|| number(rest, self.line)))
                .or_else(|| glyph(rest))
                .unwrap_or_else(|| word(rest, spaced_holes))),
        };
        let (token, length) = token.map_err(|cause| RecordError::at(self.line, cause))?;
        self.advance(length);
        Ok(token)
    }
}

/// `12.`, `12...`, `12. ...`, `12)`, `(12)` or `12:`.
fn number(text: &str, line: usize) -> Option<(Token<'static>, usize)> {
    let digits = text.strip_prefix('(').unwrap_or(text);
    let after = digits.trim_start_matches(|it: char| it.is_ascii_digit());
    let value = &digits[..digits.len() - after.len()];
    let rest = match after.strip_prefix(')') {
        Some(rest) => rest,
        None if text.starts_with('(') => return None,
        None => after.trim_start_matches(['.', '…', ':']),
    };
    let number = Number {
        value: value.parse().unwrap_or(u32::MAX),
        continues: after.len() - rest.len() > 1
            || rest.trim_start_matches(' ').starts_with(['.', '…']),
        line,
    };
    (!value.is_empty() && rest.len() < after.len())
        .then_some((Token::Number(number), text.len() - rest.len()))
}

fn result(text: &str) -> Option<(Token<'static>, usize)> {
    let (ranks, rest) = score::scan(text)?;
    let rest = rest.trim_start_matches(['.', '…', '+', '#', '!', '?']);
    (word_length(rest) == 0).then_some((Token::Result(ranks), text.len() - rest.len()))
}

/// PGN's `$1` to `$6` are the marks. Its other glyphs, signs such as `+-`, and lone dashes are dropped.
fn glyph(text: &str) -> Option<(Token<'static>, usize)> {
    const MARKS: [&str; 7] = ["", "!", "?", "!!", "??", "!?", "?!"];
    const SIGNS: [char; 6] = ['=', '+', '/', '±', '∓', '∞'];
    let Some(code) = text.strip_prefix('$') else {
        let word = &text[..word_length(text)];
        let is_sign = word
            .chars()
            .all(|it| SIGNS.contains(&it) || DASHES.contains(&it));
        return is_sign.then_some((Token::Word("", ""), word.len()));
    };
    let code = &code[..word_length(code)];
    let mark = MARKS.get(usize::from(code.parse::<u8>().ok()?));
    Some((Token::Word("", mark.unwrap_or(&"")), 1 + code.len()))
}

fn word(text: &str, spaced_holes: bool) -> (Token<'_>, usize) {
    // A `$` that begins no glyph begins a word.
    let mut length = word_length(text).max(1);
    // At most "b", " 2", " -", " b" and " 3" are joined.
    for _ in 0..4 {
        let next = text[length..].trim_start_matches([' ', '\u{a0}']);
        if belong_together(&text[..length], next, spaced_holes) {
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

/// Whether the word that begins `rest` is more of the same move, as in `e 5` and `b2 - b3`.
fn belong_together(start: &str, rest: &str, spaced_holes: bool) -> bool {
    let next = rest[..word_length(rest)].trim_end_matches(['!', '?', '+', '#']);
    let last = start.rsplit(is_gap).next().unwrap_or(start);
    let is_letter = last.len() == 1 && last.starts_with(|it: char| it.is_ascii_alphabetic());
    // In "e 2." the number is the next move's, and the cell has lost its own.
    let is_place = next.starts_with(|it: char| it.is_ascii_digit())
        && !next.contains(['.', '…', ':'])
        && result(rest).is_none();
    let is_dashed = start.ends_with(DASHES) || next.starts_with(DASHES);
    ((is_letter || start.eq_ignore_ascii_case("out:")) && is_place)
        || (spaced_holes && !next.is_empty() && (is_dashed || (is_cell(start) && is_cell(next))))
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
