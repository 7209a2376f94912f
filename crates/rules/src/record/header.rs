//! A game's tags, and the ones that the game itself depends on.

use super::scanner::{Scanner, Token};
use super::{Line, Record, RecordError, limits, score};
use crate::error::excerpt;
use crate::typing::narrow;
use crate::{Game, Position, Ranks, SetupError, Variant};

const FROM_THE_GAME: [&str; 3] = ["Variant", "Position", "Ranks"];
const USUAL: [&str; 6] = [
    "Player1",
    "Player2",
    "Player3",
    "Date",
    "Event",
    "Termination",
];
const ENDINGS_ON_THE_BOARD: [&str; 4] = ["line", "goal", "full-board", "passes"];

/// Whether a tag of this name can be written, and holds free text.
pub(super) fn is_free_name(name: &str) -> bool {
    name.starts_with(|it: char| it.is_ascii_alphabetic())
        && name
            .chars()
            .all(|it| it.is_ascii_alphanumeric() || it == '_')
        && !super::title::is_cell(name)
        && !FROM_THE_GAME.iter().any(|it| it.eq_ignore_ascii_case(name))
}

pub(super) fn usual_spelling(name: &str) -> &str {
    USUAL
        .into_iter()
        .find(|it| it.eq_ignore_ascii_case(name))
        .unwrap_or(name)
}

struct Tag<'a> {
    name: &'a str,
    value: String,
    line: usize,
}

pub(super) struct Header<'a> {
    tags: Vec<Tag<'a>>,
    pub warnings: Vec<RecordError>,
}

impl<'a> Header<'a> {
    /// Reads the tags that begin here, if any.
    pub fn read(scanner: &mut Scanner<'a>) -> Result<Self, RecordError> {
        let mut header = Self {
            tags: Vec::new(),
            warnings: Vec::new(),
        };
        while scanner.at_tag() {
            let before = *scanner;
            let Token::Tag(name, value) = scanner.token(false)? else {
                break;
            };
            let refuse = |cause| Err(RecordError::at(before.line, cause));
            match header.find(name) {
                // A game without moves ends here.
                Some(_) if before.breaks > 1 => {
                    *scanner = before;
                    break;
                }
                Some(_) => return refuse(format!("this game already has a {} tag", excerpt(name))),
                None if header.tags.len() == limits::TAGS => {
                    return refuse(format!("more than the limit of {} tags", limits::TAGS));
                }
                None => header.tags.push(Tag {
                    name,
                    value,
                    line: before.line,
                }),
            }
        }
        Ok(header)
    }

    pub fn is_empty(&self) -> bool {
        self.tags.is_empty()
    }

    fn find(&self, name: &str) -> Option<&Tag<'a>> {
        self.tags
            .iter()
            .find(|tag| tag.name.eq_ignore_ascii_case(name))
    }

    /// A tag, unless it is left blank in one of the usual ways.
    fn filled(&self, name: &str) -> Option<&Tag<'a>> {
        self.find(name)
            .filter(|tag| !["", "?", "*", "-"].contains(&tag.value.trim()))
    }

    pub fn start(&mut self, default: Variant) -> Result<Position, RecordError> {
        let variant = match self.filled("Variant") {
            Some(tag) => narrow(&tag.value)
                .parse()
                .map_err(|cause| RecordError::at(tag.line, cause))?,
            None => default,
        };
        let Some(tag) = self.filled("Position").or(self.filled("FEN")) else {
            return Ok(variant.start());
        };
        let text = narrow(tag.value.trim());
        if text.eq_ignore_ascii_case("startpos") {
            return Ok(variant.start());
        }
        let is_foreign = || {
            let unreadable =
                |it| matches!(Position::parse(it, &text), Err(SetupError::Unreadable(_)));
            tag.name.eq_ignore_ascii_case("FEN") && Variant::all().all(unreadable)
        };
        match Position::parse(variant, &text) {
            // Programs for chess write its start into every record.
            Err(cause) if is_foreign() => {
                let cause = format!("the FEN tag is ignored: {cause}");
                self.warnings.push(RecordError::at(tag.line, cause));
                Ok(variant.start())
            }
            start => start.map_err(|cause| RecordError::at(tag.line, cause)),
        }
    }

    /// Joins tags and moves, and holds each stated result (with its line) to the board's.
    pub fn finish(
        mut self,
        start: Position,
        line: Line,
        end: &Position,
        result: Option<(Ranks, usize)>,
    ) -> Result<Record, RecordError> {
        let mut ranks = end.ranks();
        if let Some(tag) = self.filled("Termination")
            && ranks.is_none()
            && ENDINGS_ON_THE_BOARD
                .iter()
                .any(|it| it.eq_ignore_ascii_case(tag.value.trim()))
        {
            let cause = format!(
                "the Termination tag says {:?}, but the moves stop before the game's end",
                tag.value
            );
            return Err(RecordError::at(tag.line, cause));
        }
        for (stated, line) in self.ranks()?.into_iter().chain(result) {
            if stated.as_slice().len() != end.seats() {
                return Err(RecordError::at(
                    line,
                    format!("the ranks {stated} do not fit {} players", end.seats()),
                ));
            }
            let known = *ranks.get_or_insert(stated);
            if known != stated {
                return Err(RecordError::at(
                    line,
                    format!("the stated ranks are {stated}, but the game ends {known}"),
                ));
            }
        }
        self.warnings
            .extend(self.apply_result(&mut ranks, end.seats()));
        self.warnings.sort_by_key(RecordError::line);
        let record = Record {
            tags: Vec::new(),
            start,
            line,
            ranks,
            warnings: self.warnings,
        };
        Ok(self
            .tags
            .into_iter()
            .fold(record, |record, tag| record.with_tag(tag.name, tag.value)))
    }

    /// Chess's `Result` tag counts if nothing else gives a result. Gives a warning if it cannot hold.
    fn apply_result(&self, ranks: &mut Option<Ranks>, seats: usize) -> Option<RecordError> {
        let tag = self.filled("Result")?;
        let cause = match score::scan(narrow(&tag.value).trim()) {
            Some((Some(stated), "")) if seats == 2 => match *ranks.get_or_insert(stated) {
                known if known == stated => return None,
                known => format!("the game ends with the ranks {known}"),
            },
            _ if seats == 2 => "a result is 1-0, 0-1 or 1/2-1/2".to_owned(),
            _ => "a game of three states its result as in [Ranks \"2 1 3\"]".to_owned(),
        };
        let cause = format!(
            "the Result tag {:?} is ignored: {cause}",
            excerpt(&tag.value)
        );
        Some(RecordError::at(tag.line, cause))
    }

    fn ranks(&self) -> Result<Option<(Ranks, usize)>, RecordError> {
        let Some(tag) = self.filled("Ranks") else {
            return Ok(None);
        };
        let words = tag
            .value
            .split(|it: char| !it.is_alphanumeric())
            .filter(|it| !it.is_empty());
        let places: Option<Vec<u8>> = words.map(|it| it.parse().ok()).collect();
        match places.as_deref().and_then(Ranks::new) {
            Some(ranks) => Ok(Some((ranks, tag.line))),
            None => {
                let cause = format!(
                    "{:?} are not ranks; give each seat's place, as in \"2 1\"",
                    excerpt(&tag.value)
                );
                Err(RecordError::at(tag.line, cause))
            }
        }
    }
}
