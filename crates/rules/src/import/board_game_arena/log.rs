//! The lines of Board Game Arena's log.

use crate::grid::split_name;
use crate::import::numbers::lines;
use crate::record::RecordError;
use crate::record::scanner::separates;
use crate::typing::narrow;

/// More than a game on the largest board has.
const MOST_EVENTS: usize = 200;

#[derive(Clone, Debug)]
pub(super) enum LogLine {
    /// A name, and a cell as the site writes it.
    Stone(String, String),
    Swap(String),
    /// The first of three to go out, with the length of their line.
    Eliminated(String, usize),
    Concedes(String),
    /// The game's own last line, or the site's.
    End(LastLine),
}

#[derive(Clone, Debug)]
pub(super) enum LastLine {
    /// The winner, and the length of their line.
    Line(String, usize),
    /// The winner, and the length of the loser's line.
    LosingLine(String, usize),
    Survivor(String),
    Forfeit(String),
    /// The site's own line, which gives no cause.
    Winner(String),
    FullBoard,
    Unexplained,
}

/// The events with their lines, in the order of the text.
pub(super) struct Log {
    pub events: Vec<(usize, LogLine)>,
    /// Unless nothing in the text tells.
    pub is_oldest_first: Option<bool>,
}

pub(super) fn is_stone(line: &str) -> bool {
    matches!(event(line), Some(LogLine::Stone(..)))
}

impl Log {
    pub fn read(text: &str) -> Result<Self, RecordError> {
        let mut events = Vec::new();
        let (mut has_headings, mut has_times, mut has_title) = (false, false, false);
        for (number, line) in lines(text) {
            match event(line) {
                Some(_) if events.len() == MOST_EVENTS => {
                    return Err(RecordError::at(number, "this is more than one game's log"));
                }
                Some(event) => events.push((number, event)),
                None if could_be_stone(line) => {
                    let cause =
                        "cannot read this line; a move looks like \"ada placed a stone at E5\"";
                    return Err(RecordError::at(number, cause));
                }
                // The rest is the site's own, in the reader's language.
                None => {
                    has_headings |= is_heading(line);
                    has_times |= has_time(line);
                    has_title |= line.trim().eq_ignore_ascii_case("game log");
                }
            }
        }
        let is_move =
            |(_, it): &(usize, LogLine)| matches!(it, LogLine::Stone(..) | LogLine::Swap(_));
        let is_end = |(_, it): &(usize, LogLine)| matches!(it, LogLine::End(_));
        let is_oldest_first = match (
            events.iter().position(is_move),
            events.iter().position(is_end),
        ) {
            _ if has_headings => Some(true),
            (Some(first_move), Some(end)) => Some(first_move < end),
            _ if has_times => Some(false),
            _ => has_title.then_some(true),
        };
        Ok(Self {
            events,
            is_oldest_first,
        })
    }
}

/// A name may hold anything, so a line is known by how it ends.
fn event(line: &str) -> Option<LogLine> {
    let words = line.trim_matches(separates).split_whitespace();
    let line = words.collect::<Vec<_>>().join(" ");
    let lower = line.to_ascii_lowercase();
    let lower = lower.trim_end_matches(['!', '.']);
    let name = |before: &str| line[..before.len()].to_owned();
    let length = |text: &str| text.strip_suffix("-in-a-row")?.parse().ok();
    let with_length = |ending: &str, verb: &str| {
        let (before, row) = lower.strip_suffix(ending)?.rsplit_once(verb)?;
        Some((before, length(row)?))
    };
    let site_says = ["end of game", "the end of the game"]
        .iter()
        .find_map(|it| lower.strip_prefix(it));

    Some(
        if let Some((before, cell)) = lower.rsplit_once(" placed a stone at ") {
            split_name(&narrow(cell))?;
            LogLine::Stone(name(before), narrow(cell).to_ascii_uppercase())
        } else if let Some((before, _)) = lower.split_once(" chose the pie rule ") {
            LogLine::Swap(name(before))
        } else if let Some((before, row)) =
            with_length(" and is eliminated from the game", " formed ")
        {
            LogLine::Eliminated(name(before), row)
        } else if let Some(before) = lower.strip_suffix(" concedes this game") {
            LogLine::Concedes(name(before))
        } else if let Some((before, row)) = with_length(" and wins", " completed ") {
            LogLine::End(LastLine::Line(name(before), row))
        } else if let Some((before, row)) = with_length(")", " formed ") {
            LogLine::End(LastLine::LosingLine(
                name(before.split_once(" wins! (")?.0),
                row,
            ))
        } else if let Some(before) = lower.strip_suffix(" is the sole survivor and wins") {
            LogLine::End(LastLine::Survivor(name(before)))
        } else if let Some(before) = lower.strip_suffix(" wins by forfeit") {
            LogLine::End(LastLine::Forfeit(name(before)))
        } else if lower.starts_with("the board is full") {
            LogLine::End(LastLine::FullBoard)
        } else if lower == "game over" {
            LogLine::End(LastLine::Unexplained)
        } else {
            let rest = site_says?.trim_start_matches([' ', ':']);
            let start = lower.len() - rest.len();
            LogLine::End(match rest.strip_suffix(" wins") {
                Some(winner) => LastLine::Winner(line[start..][..winner.len()].to_owned()),
                None => LastLine::Unexplained,
            })
        },
    )
}

/// A damaged or cut-off move must not be passed over like the site's own notes.
fn could_be_stone(line: &str) -> bool {
    let line = line.to_ascii_lowercase();
    [" placed a", " stone at "]
        .iter()
        .any(|it| line.contains(it))
}

/// The replay page's `Move 7 :`, in any language.
fn is_heading(line: &str) -> bool {
    let Some((before, _)) = line.split_once(':') else {
        return false;
    };
    matches!(Vec::from_iter(before.split_whitespace())[..], [word, number]
        if number.parse::<u32>().is_ok()
            && (word.eq_ignore_ascii_case("move") || before.ends_with(char::is_whitespace)))
}

fn has_time(line: &str) -> bool {
    let is_time = |it: &[u8]| it[1] == b':' && [0, 2, 3].iter().all(|&at| it[at].is_ascii_digit());
    line.as_bytes().windows(4).any(is_time)
}
