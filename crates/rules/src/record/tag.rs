//! One tag, however it is quoted.

use super::limits;
use super::scanner::{QUOTES, Token, ends_line};

/// The tag that begins the text, and its length.
pub(super) fn scan(text: &str) -> Result<(Token<'_>, usize), String> {
    let window = &text[..text.floor_char_boundary(limits::TAG_BYTES)];
    let line = window.split(ends_line).next().unwrap_or(window);
    let inside = line[1..].trim_start();
    let after_name = inside.trim_start_matches(|it: char| it.is_ascii_alphanumeric() || it == '_');
    let name = &inside[..inside.len() - after_name.len()];
    let value =
        after_name.trim_start_matches(|it: char| it.is_whitespace() || it == ':' || it == '=');
    let parsed = match value.strip_prefix(QUOTES) {
        // Between straight quotes, curly ones are text; but an editor may curl only one of a pair.
        Some(quoted) => (value
            .starts_with('"')
            .then(|| unquote(quoted, &['"']))
            .flatten())
        .or_else(|| unquote(quoted, &QUOTES)),
        None => (value.split_once(']'))
            .filter(|(value, _)| !value.is_empty() && !value.contains(['"', '“', '”']))
            .map(|(value, rest)| (value.trim().to_owned(), rest)),
    };
    match parsed {
        Some((value, rest))
            if name.starts_with(|it: char| it.is_ascii_alphabetic())
                && !super::title::is_cell(name) =>
        {
            Ok((Token::Tag(name, value), line.len() - rest.len()))
        }
        None if line.len() == window.len() && window.len() < text.len() => Err(format!(
            "a tag is longer than the limit of {} bytes",
            limits::TAG_BYTES
        )),
        _ => Err("cannot read this tag; a tag looks like [Player1 \"ada\"]".to_owned()),
    }
}

/// The value up to the first closing quote that a `]` follows, and the text after that.
fn unquote<'a>(text: &'a str, closing: &[char]) -> Option<(String, &'a str)> {
    let mut value = String::new();
    let mut symbols = text.chars();
    while let Some(symbol) = symbols.next() {
        if symbol == '\\' && symbols.as_str().starts_with(['"', '\\']) {
            value.extend(symbols.next());
        } else if closing.contains(&symbol)
            && let Some(rest) = symbols.as_str().trim_start().strip_prefix(']')
        {
            return Some((value, rest));
        } else {
            value.push(symbol);
        }
    }
    None
}
