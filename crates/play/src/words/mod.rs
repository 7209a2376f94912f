//! Every word that a player reads or hears, from the Fluent files in `words/`.

mod browser;
mod files;
mod language;
mod message;
mod pseudo;

pub use self::browser::{module, modules};
pub use self::files::{Files, all_files, files_for, supply};
pub use self::language::Language;
pub use self::message::{Argument, Text, list, markup, series, text};
