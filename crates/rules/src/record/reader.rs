//! Reads a text's games one at a time, playing every move.

use super::header::Header;
use super::moves::Moves;
use super::scanner::{Scanner, Token};
use super::{Record, RecordError, limits};
use crate::Variant;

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
        scanner: Scanner::new(text),
        default,
        games: 0,
        failed: false,
    }
}

/// The games of a text. See [`read`].
#[derive(Clone, Debug)]
pub struct Reader<'a> {
    scanner: Scanner<'a>,
    default: Variant,
    games: usize,
    failed: bool,
}

impl Iterator for Reader<'_> {
    type Item = Result<Record, RecordError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.scanner.skip_titles();
        if self.failed || (self.scanner.is_done() && self.games > 0) {
            return None;
        }
        self.games += 1;
        let game = self.game();
        self.failed = game.is_err();
        Some(game)
    }
}

impl Reader<'_> {
    fn game(&mut self) -> Result<Record, RecordError> {
        if self.games > limits::GAMES {
            let cause = format!("more than the limit of {} games", limits::GAMES);
            return Err(RecordError::at(self.scanner.line, cause));
        }
        let mut opening = String::new();
        // A comment above the tags belongs to their game.
        let mut ahead = self.scanner;
        if !ahead.is_done()
            && let Ok(Token::Comment(comment)) = ahead.token(false)
            && ahead.at_tag()
        {
            (opening, self.scanner) = (comment, ahead);
        }
        let header = Header::read(&mut self.scanner)?;
        let start = header.start(self.default)?;
        let bare_may_follow = start == self.default.start();
        let mut moves = Moves::new(&mut self.scanner, bare_may_follow);
        let (line, end) = moves.line(start, opening, 0)?;
        let result = moves.result;
        if header.is_empty() && line.steps.is_empty() {
            return Err(if self.games == 1 && self.scanner.is_done() {
                RecordError::of_file("no game found: there are no tags and no moves")
            } else {
                RecordError::at(self.scanner.line, "the text before this belongs to no game")
            });
        }
        header.finish(start, line, &end, result)
    }
}
