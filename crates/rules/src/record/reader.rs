//! Reads a text's games one at a time, playing every move.

use std::borrow::Cow;

use super::header::Header;
use super::moves::MoveReader;
use super::scanner::{Bookmark, Scanner, Token};
use super::{Record, RecordError, limits, sheet};
use crate::Variant;
use crate::typing::narrow_symbol;

/// Reads the games of a text; one without a `Variant` tag is a game of `default`.
///
/// The first error ends the reading. A text without any game is an error too.
///
/// ```
/// use yavali_rules::{Variant, record};
///
/// let mut games = record::read("e5 a1 1-0\ne5 e5", Variant::default());
/// assert!(games.next().unwrap().is_ok());
/// assert_eq!(games.next().unwrap().unwrap_err().to_string(), "line 2: e5 is taken");
/// ```
pub fn read(text: &str, default: Variant) -> Reader<'_> {
    Reader {
        text: text.into(),
        place: Scanner::new(text).bookmark(),
        default,
        games: 0,
        failed: false,
    }
}

/// The games of a text. See [`read`].
#[derive(Clone, Debug)]
pub struct Reader<'a> {
    /// Owned once it has been tidied.
    text: Cow<'a, str>,
    place: Bookmark,
    default: Variant,
    games: usize,
    failed: bool,
}

impl Iterator for Reader<'_> {
    type Item = Result<Record, RecordError>;

    fn next(&mut self) -> Option<Self::Item> {
        let start = Scanner::resume(&self.text, self.place);
        let mut scanner = start;
        scanner.skip_titles();
        if self.failed || (scanner.is_done() && self.games > 0) {
            return None;
        }
        let mut game = self.game(&mut scanner);
        let rest = &self.text[start.line_start()..];
        // Only text that cannot be read as it stands is tidied, so tidying never changes a game.
        if game.is_err()
            && matches!(self.text, Cow::Borrowed(_))
            && let Some(tidied) = tidy(&rest[..rest.floor_char_boundary(limits::SHEET_BYTES)])
        {
            if rest.len() <= limits::SHEET_BYTES {
                self.place = Scanner::on_line(&tidied, start.line).bookmark();
                self.text = tidied.into();
                return self.next();
            }
            let limit = limits::SHEET_BYTES >> 10;
            let note =
                format!("tables and full-width text are read up to the limit of {limit} KiB");
            game = game.map_err(|error| error.with_note(&note));
        }
        (self.place, self.failed) = (scanner.bookmark(), game.is_err());
        self.games += 1;
        Some(game)
    }
}

impl Reader<'_> {
    fn game(&self, scanner: &mut Scanner<'_>) -> Result<Record, RecordError> {
        if self.games == limits::GAMES {
            let cause = format!("more than the limit of {} games", limits::GAMES);
            return Err(RecordError::at(scanner.line, cause));
        }
        let mut opening = String::new();
        // A comment above the tags belongs to their game.
        let mut ahead = *scanner;
        if !ahead.is_done()
            && let Ok(Token::Comment(comment)) = ahead.token(false)
            && ahead.at_tag()
        {
            (opening, *scanner) = (comment, ahead);
        }
        let mut header = Header::read(scanner)?;
        let start = header.start(self.default)?;
        let mut moves = MoveReader::new(scanner, start == self.default.start());
        let (line, end) = moves.line(start, opening, 0)?;
        let result = moves.result;
        header.warnings.append(&mut moves.numbering.warnings);
        if header.is_empty() && line.steps.is_empty() {
            return Err(if self.games == 0 && scanner.is_done() {
                RecordError::of_file("no game found: there are no tags and no moves")
            } else {
                RecordError::at(scanner.line, "the text before this belongs to no game")
            });
        }
        header.finish(start, line, &end, result)
    }
}

/// The text without full-width characters and with its tables as moves, if it has either.
fn tidy(text: &str) -> Option<String> {
    let narrowed = narrow_outside_free_text(text);
    sheet::rewrite(&narrowed).or((narrowed != text).then_some(narrowed))
}

/// Names and comments keep their characters.
fn narrow_outside_free_text(text: &str) -> String {
    let (mut closing, mut is_escaped) = (None, false);
    let narrow = |symbol| {
        let narrow = narrow_symbol(symbol);
        match (closing, narrow) {
            _ if std::mem::take(&mut is_escaped) => return symbol,
            (Some(end), _) if end == symbol => closing = None,
            (Some(_), _) => {
                is_escaped = symbol == '\\';
                return symbol;
            }
            (None, '{') => closing = Some(if symbol == '{' { '}' } else { '｝' }),
            (None, '[') if symbol == '[' => closing = Some(']'),
            _ => {}
        }
        narrow
    };
    text.chars().map(narrow).collect()
}
