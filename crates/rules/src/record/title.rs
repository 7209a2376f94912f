//! Tells a title above a game from a line of mistyped moves, which must never be skipped.

use super::scanner::{Scanner, separates};
use crate::typing::narrow;

const WORD_MOVES: [&str; 4] = ["swap", "skip", "pass", "out"];

impl Scanner<'_> {
    /// Passes over any title lines that begin here.
    pub fn skip_titles(&mut self) {
        while self.at_title() {
            self.skip_line();
        }
    }

    pub fn at_title(&self) -> bool {
        self.breaks > 0 && !self.is_done() && is_title(self.rest_of_line())
    }
}

pub(super) fn is_cell(word: &str) -> bool {
    crate::grid::split_name(word).is_some()
}

/// A title has a real word, a date or only decoration, and nothing that could be a move.
pub(super) fn is_title(line: &str) -> bool {
    let line = narrow(line);
    if line.starts_with(['[', '{']) {
        return false;
    }
    let words = || {
        line.split(|it| {
            separates(it)
                || matches!(
                    it,
                    '(' | ')' | '{' | '}' | '[' | ']' | '/' | '.' | ':' | '-' | '–' | '—'
                )
        })
        .map(|word| word.trim_matches(|it: char| !it.is_alphanumeric()))
        .filter(|word| !word.is_empty())
    };
    let is_year = |word: &str| word.len() == 4 && word.bytes().all(|it| it.is_ascii_digit());
    let is_rule = line.len() >= 3 && line.trim_end().chars().all(|it| "-=_*#~—".contains(it));
    !words().any(resembles_cell) && (is_rule || words().any(|word| is_prose(word) || is_year(word)))
}

/// Whether a word is a move, or could be a mistyped one.
pub(super) fn resembles_move(word: &str) -> bool {
    resembles_cell(word) || resembles_word_move(word)
}

fn resembles_word_move(word: &str) -> bool {
    let word = word.to_lowercase();
    WORD_MOVES.iter().any(|it| one_slip_apart(&word, it))
}

/// Short, with digits and a letter or two, like `e55`, `5e` or `b2b33`.
fn resembles_cell(word: &str) -> bool {
    // Letters without case, as in 第1局, are no slip of the finger.
    let letters = word
        .matches(|it: char| it.is_lowercase() || it.is_uppercase())
        .count();
    let digits = word.chars().filter(|it| it.is_numeric()).count();
    let suffix = word
        .trim_start_matches(|it: char| it.is_ascii_digit())
        .to_lowercase();
    let is_usual = ["st", "nd", "rd", "th", "am", "pm"].contains(&suffix.as_str())
        || word.eq_ignore_ascii_case("3p");
    let longest_run = word
        .split(char::is_numeric)
        .map(|run| run.chars().count())
        .max();
    letters > 0 && digits > 0 && longest_run <= Some(2) && !is_usual
}

fn is_prose(word: &str) -> bool {
    let letters = word.chars().filter(|it| it.is_alphabetic()).count();
    let is_long = letters >= 3 || (letters == 2 && !word.is_ascii());
    is_long && !resembles_word_move(word)
}

/// Whether at most one letter is wrong, missing, extra or exchanged with its neighbour.
fn one_slip_apart(typed: &str, meant: &str) -> bool {
    let same = typed
        .bytes()
        .zip(meant.bytes())
        .take_while(|(a, b)| a == b)
        .count();
    match (&typed.as_bytes()[same..], &meant.as_bytes()[same..]) {
        ([a, b, typed @ ..], [c, d, meant @ ..]) if (a, b) == (d, c) && typed == meant => true,
        ([], rest) | (rest, []) => rest.len() <= 1,
        (typed, meant) => typed[1..] == meant[1..] || typed[1..] == *meant || *typed == meant[1..],
    }
}
