//! Chess's ways to write a result: `1-0`, `0:1`, `½ – ½`, and `*` for none.

use crate::Ranks;
use crate::typing::DASHES;

const HALVES: [(&str, u8); 6] = [
    ("1/2", 1),
    ("½", 1),
    ("0.5", 1),
    ("0,5", 1),
    ("1", 2),
    ("0", 0),
];

/// The result that begins the text, and the text after it.
pub(super) fn scan(text: &str) -> Option<(Option<Ranks>, &str)> {
    if let Some(rest) = text.strip_prefix('*') {
        return Some((None, rest));
    }
    let (first, rest) = halves(text)?;
    let between = |it| it == ':' || DASHES.contains(&it);
    let (second, rest) = match rest.trim_start_matches(' ').strip_prefix(between) {
        Some(rest) => halves(rest.trim_start_matches(' '))?,
        None if text.starts_with(['1', '½']) => (1, rest),
        None => return None,
    };
    let ranks = Ranks::by_key(2, |seat| [second, first][seat.index()]);
    (first + second == 2).then_some((Some(ranks), rest))
}

fn halves(text: &str) -> Option<(u8, &str)> {
    (HALVES.iter()).find_map(|&(score, halves)| Some((halves, text.strip_prefix(score)?)))
}
