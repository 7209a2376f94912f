//! Game records: plain text with tags, moves, comments and variations, like chess's PGN.
//!
//! ```
//! use yavali_rules::{Variant, record};
//!
//! let text = "Club night\n1. E5, a1!? {the corner} (d4 f4) 2. e4";
//! let game = record::read(text, Variant::default()).next().unwrap()?;
//! assert_eq!(game.history().moves().len(), 3);
//! assert_eq!(
//!     game.with_tag("Player1", "ada").to_string(),
//!     "[Variant \"yavalath\"]\n[Player1 \"ada\"]\n\ne5 a1!? {the corner} (d4 f4) e4\n"
//! );
//! # Ok::<(), record::RecordError>(())
//! ```

mod columns;
mod decode;
mod error;
mod header;
pub mod limits;
mod line;
mod moves;
pub(crate) mod numbering;
mod reader;
pub(crate) mod scanner;
mod score;
mod sheet;
mod tag;
mod title;
mod writer;

pub use decode::decode;
pub use error::RecordError;
pub use line::{Line, Step};
pub use reader::{Reader, read};

use crate::{Game, History, MoveError, Position, Ranks, Summary};

/// One game: its tags, its starting position and a tree of legal moves. It is shown as record text.
///
/// ```
/// use yavali_rules::record::Record;
/// use yavali_rules::{History, Ranks};
///
/// let resigned = Record::new(&History::new("yali".parse()?))
///     .with_ranks(Ranks::new(&[2, 1]).unwrap())
///     .with_tag("Termination", "resignation");
/// assert!(resigned.to_string().contains("[Ranks \"2 1\"]"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Eq)]
pub struct Record {
    tags: Vec<(String, String)>,
    start: Position,
    line: Line,
    ranks: Option<Ranks>,
    warnings: Vec<RecordError>,
}

/// Warnings are about a text, not its game, so they make no difference.
impl PartialEq for Record {
    fn eq(&self, other: &Self) -> bool {
        (&self.tags, self.start, &self.line, self.ranks)
            == (&other.tags, other.start, &other.line, other.ranks)
    }
}

impl Record {
    /// The record of a game's moves, without tags.
    pub fn new(history: &History) -> Self {
        Self {
            tags: Vec::new(),
            start: *history.start(),
            line: history.moves().iter().copied().collect(),
            ranks: history.position().ranks(),
            warnings: Vec::new(),
        }
    }

    /// The record of a tree of moves, unless one of them is illegal.
    pub fn from_line(start: Position, line: Line) -> Result<Self, MoveError> {
        let ranks = line.play(start)?.ranks();
        Ok(Self {
            tags: Vec::new(),
            start,
            line,
            ranks,
            warnings: Vec::new(),
        })
    }

    /// Sets a tag. Any value stays text: it is escaped, and its line breaks become spaces.
    ///
    /// `Variant`, `Position` and `Ranks` come from the game itself, so setting them does nothing;
    /// nor does a name that is not a letter followed by letters, digits and underscores.
    #[must_use]
    pub fn with_tag(mut self, name: &str, value: impl ToString) -> Self {
        if header::is_free_name(name) {
            let value = value
                .to_string()
                .replace(|it: char| it.is_control() || scanner::ends_line(it), " ");
            match self
                .tags
                .iter_mut()
                .find(|(it, _)| it.eq_ignore_ascii_case(name))
            {
                Some((_, old)) => *old = value,
                None => self
                    .tags
                    .push((header::usual_spelling(name).to_owned(), value)),
            }
        }
        self
    }

    /// Gives a result to a game that the board did not decide, as after a resignation.
    #[must_use]
    pub fn with_ranks(mut self, ranks: Ranks) -> Self {
        self.ranks = self.history().position().ranks().or(Some(ranks));
        self
    }

    #[must_use]
    pub(crate) fn with_warnings(mut self, warnings: impl IntoIterator<Item = RecordError>) -> Self {
        self.warnings.extend(warnings);
        self
    }

    /// What was doubtful in the text that this game was read from, such as a skipped move number.
    /// Show these to whoever brought the text.
    pub fn warnings(&self) -> &[RecordError] {
        &self.warnings
    }

    /// A tag's value, whatever the letter case of its name.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags()
            .find(|(it, _)| it.eq_ignore_ascii_case(name))
            .map(|(_, value)| value)
    }

    /// The names and values of all tags but `Variant`, `Position` and `Ranks`.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.tags
            .iter()
            .map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// Where the game begins.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The main line, with its comments and variations.
    pub fn line(&self) -> &Line {
        &self.line
    }

    /// The result: the board's, or else the one that the record states.
    pub fn ranks(&self) -> Option<Ranks> {
        self.ranks
    }

    /// The main line's moves alone.
    pub fn history(&self) -> History {
        let mut history = History::from_position(self.start);
        for step in &self.line.steps {
            history
                .play(step.mv)
                .expect("a record holds only legal moves");
        }
        history
    }

    /// The game's end for programs, with the result that the record states.
    pub fn summary(&self) -> Summary {
        let summary = self.history().summary();
        match self.ranks {
            Some(ranks) => summary.ended(ranks),
            None => summary,
        }
    }
}
