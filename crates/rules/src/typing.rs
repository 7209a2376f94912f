//! What keyboards and editors make of a move.

use std::borrow::Cow;

/// What people and their editors type for a hyphen.
pub(crate) const DASHES: [char; 9] = ['-', '‐', '‑', '‒', '–', '—', '―', '−', '→'];

/// The ASCII character for which an East Asian keyboard gives this one.
pub(crate) fn narrow_symbol(symbol: char) -> char {
    match symbol {
        '！'..='～' => char::from((symbol as u32 - '！' as u32) as u8 + b'!'),
        '\u{3000}' => ' ',
        '、' => ',',
        '。' => '.',
        'ー' => '-',
        _ => symbol,
    }
}

pub(crate) fn narrow(text: &str) -> Cow<'_, str> {
    if text.is_ascii() || text.chars().all(|it| narrow_symbol(it) == it) {
        Cow::Borrowed(text)
    } else {
        text.chars().map(narrow_symbol).collect()
    }
}

/// What may stand between a cell's letter and its number, as in `e 5` and `e-5`.
pub(crate) fn is_gap(symbol: char) -> bool {
    matches!(symbol, ' ' | '\u{a0}') || DASHES.contains(&symbol)
}

/// A move in ASCII, with no gap after a cell's letter or the colon of `out:2`.
pub(crate) fn closed_up(text: &str) -> Cow<'_, str> {
    // No move is longer, and most need nothing done.
    if text.len() > 64 || text.bytes().all(|it| it.is_ascii_alphanumeric()) {
        return Cow::Borrowed(text);
    }
    let symbols = Vec::from_iter(text.chars().map(narrow_symbol));
    let is_needless = |index: usize| match (&symbols[..index], &symbols[index..]) {
        ([.., before], [gap, after, ..]) => {
            (before.is_ascii_alphabetic() || *before == ':')
                && is_gap(*gap)
                && after.is_ascii_digit()
        }
        _ => false,
    };
    let kept = (0..symbols.len()).filter(|&it| !is_needless(it));
    kept.map(|it| symbols[it]).collect()
}
