//! Messages in the current language.

use std::fmt;

use fluent_bundle::{FluentArgs, FluentValue};
use maud::{Markup, PreEscaped, Render};
use serde::{Serialize, Serializer};

use super::Language;

/// A message as a `String`: `t!("id", name = value)`.
#[macro_export]
macro_rules! t {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::words::text(&$id, &[$((stringify!($name), &$value)),*])
    };
}

/// A message that holds HTML, as `Markup`. Arguments are escaped, unless they are `Markup` too.
#[macro_export]
macro_rules! markup {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::words::markup(&$id, &[$((stringify!($name), &$value)),*])
    };
}

type Arguments<'a> = &'a [(&'static str, &'a (dyn Argument + Sync))];

pub fn text(id: &str, arguments: Arguments) -> String {
    say(id, arguments, false)
}

pub fn markup(id: &str, arguments: Arguments) -> Markup {
    PreEscaped(say(id, arguments, true))
}

/// Falls back on English, and then on the id.
fn say(id: &str, arguments: Arguments, in_html: bool) -> String {
    let values = arguments
        .iter()
        .map(|(name, it)| (*name, it.value(in_html)));
    let values = FluentArgs::from_iter(values);
    let attempt = |language: Language| {
        let (bundle, mut errors) = (language.bundle(), Vec::new());
        let pattern = bundle.get_message(id)?.value()?;
        let said = bundle.format_pattern(pattern, Some(&values), &mut errors);
        (errors.is_empty() || language == Language::ENGLISH).then(|| said.into_owned())
    };
    let said = attempt(Language::current()).or_else(|| attempt(Language::ENGLISH));
    said.unwrap_or_else(|| id.into())
}

/// Such as "a, b and c".
pub fn list(items: impl IntoIterator<Item = String>) -> String {
    let mut items = Vec::from_iter(items);
    let last = items.pop().unwrap_or_default();
    match items.is_empty() {
        true => last,
        false => t!("language-list-end", list = series(items), next = last),
    }
}

/// Such as "a, b, c".
pub fn series(items: impl IntoIterator<Item = String>) -> String {
    let more = |list, next| t!("language-list", list = list, next = next);
    items.into_iter().reduce(more).unwrap_or_default()
}

/// The id of a message without arguments, for constants. It is put into words when it is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text(pub &'static str);

impl fmt::Display for Text {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&text(self.0, &[]))
    }
}

impl Serialize for Text {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl From<Text> for String {
    fn from(text: Text) -> Self {
        text.to_string()
    }
}

/// What can stand in a message.
pub trait Argument {
    fn value(&self, in_html: bool) -> FluentValue<'static>;
}

impl<T: Argument + ?Sized> Argument for &T {
    fn value(&self, in_html: bool) -> FluentValue<'static> {
        T::value(self, in_html)
    }
}

impl Argument for Markup {
    fn value(&self, _: bool) -> FluentValue<'static> {
        self.0.clone().into()
    }
}

macro_rules! arguments {
    (words: $($word:ty),*; numbers: $($number:ty),*) => {
        $(impl Argument for $word {
            fn value(&self, in_html: bool) -> FluentValue<'static> {
                let words = self.to_string();
                if in_html { words.render().0 } else { words }.into()
            }
        })*
        $(impl Argument for $number {
            fn value(&self, _: bool) -> FluentValue<'static> {
                (*self).into()
            }
        })*
    };
}

arguments!(words: str, String, char, Text; numbers: u8, u16, u32, u64, usize, i32, i64, f64);
