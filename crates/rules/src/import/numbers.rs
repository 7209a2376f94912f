//! The lines and words of a list whose moves are numbers.

use crate::error::excerpt;
use crate::record::RecordError;
use crate::record::numbering::Number;
use crate::record::scanner::{ends_line, separates};

#[derive(Clone, Copy)]
pub(super) enum Word<'a> {
    MoveNumber(Number),
    Other(&'a str),
}

impl<'a> Word<'a> {
    pub fn other(self) -> Option<&'a str> {
        match self {
            Self::MoveNumber(_) => None,
            Self::Other(word) => Some(word),
        }
    }
}

/// Each line that is not blank, with its number.
pub(super) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let lines = text.split("\r\n").flat_map(|part| part.split(ends_line));
    (1..)
        .zip(lines)
        .filter(|(_, line)| !line.chars().all(separates))
}

/// The words of each line below the title, with its number.
pub(super) fn rows(
    text: &str,
) -> impl Iterator<Item = (usize, impl Iterator<Item = Word<'_>> + Clone)> {
    let rows = lines(text).skip_while(|(_, line)| heads_list(line));
    rows.map(|(number, line)| (number, words(number, line)))
}

fn words(line: usize, text: &str) -> impl Iterator<Item = Word<'_>> + Clone {
    // "3)" is a move number, but not in "(4, 3)".
    let has_pairs = (text.split('(').skip(1))
        .any(|it| it.trim_start().starts_with(|it: char| it.is_ascii_digit()));
    let words = text.split(|it| separates(it) || matches!(it, '(' | '[' | ']'));
    words.filter_map(move |word| {
        let digits =
            word.trim_end_matches(|it| it == '.' || it == ':' || (it == ')' && !has_pairs));
        let ending = word.len() - digits.len();
        if ending > 0 && digits.bytes().all(|it| it.is_ascii_digit()) {
            let (value, continues) = (digits.parse().ok()?, ending > 1);
            return Some(Word::MoveNumber(Number {
                value,
                continues,
                line,
            }));
        }
        let word = word.trim_end_matches([')', '!', '?']);
        (!word.is_empty()).then_some(Word::Other(word))
    })
}

/// A title begins with a word, and has at most one number that could be a move, as in "Game 2".
fn heads_list(line: &str) -> bool {
    let words = || {
        line.split(separates)
            .filter(|word| !word.is_empty() && *word != "#")
    };
    let is_word = |word: &str| word.chars().filter(|it| it.is_alphabetic()).count() >= 3;
    let is_small_number =
        |word: &&str| word.len() <= 2 && word.bytes().all(|it| it.is_ascii_digit());
    let is_heading = |word: &str| ["x", "y"].contains(&word.to_ascii_lowercase().as_str());
    words().all(is_heading)
        || words()
            .next()
            .is_some_and(|word| is_word(word) && !word.eq_ignore_ascii_case("swap"))
            && words().filter(is_small_number).count() <= 1
}

pub(super) fn number(line: usize, word: &str, expected: &str) -> Result<usize, RecordError> {
    word.parse()
        .map_err(|_| RecordError::at(line, format!("{:?} is not {expected}", excerpt(word))))
}
