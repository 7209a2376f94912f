//! Where the Fluent files come from. Their paths are such as `de/frame.ftl`.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use fluent_syntax::ast::{Entry, Resource};
use fluent_syntax::{parser, serializer};

use super::Language;

/// Texts by their paths.
pub type Files = BTreeMap<String, String>;

/// A folder that has this file is a language.
pub(super) const NAME_FILE: &str = "language.ftl";

static SUPPLIED: OnceLock<Files> = OnceLock::new();

/// Debug builds read the disk.
#[cfg(not(target_family = "wasm"))]
#[derive(rust_embed::Embed)]
#[folder = "words/"]
struct Embedded;

/// Gives WebAssembly, which embeds no words, the result of [`files_for`]. It must come before the
/// first word is needed, and only the first call counts.
pub fn supply(files: Files) {
    let _ = SUPPLIED.set(files);
}

pub(super) fn paths() -> Vec<String> {
    #[cfg(not(target_family = "wasm"))]
    if SUPPLIED.get().is_none() {
        let paths = Embedded::iter().filter(|path| path.ends_with(".ftl"));
        return paths.map(String::from).collect();
    }
    Vec::from_iter(SUPPLIED.get().into_iter().flat_map(Files::keys).cloned())
}

pub(super) fn read(path: &str) -> Option<String> {
    #[cfg(not(target_family = "wasm"))]
    if SUPPLIED.get().is_none() {
        return String::from_utf8(Embedded::get(path)?.data.into()).ok();
    }
    SUPPLIED.get()?.get(path).cloned()
}

/// The names of the files directly in a folder.
pub(super) fn names_in(folder: &str) -> Vec<String> {
    let name = |path: String| Some(path.strip_prefix(folder)?.strip_prefix('/')?.to_owned());
    let names = paths().into_iter().filter_map(name);
    names.filter(|name| !name.contains('/')).collect()
}

pub fn all_files() -> Files {
    let with_text = |path: String| read(&path).map(|text| (path, text));
    paths().into_iter().filter_map(with_text).collect()
}

/// The least that Rust needs to speak a language: its messages, the English ones that it lacks, and
/// the other languages' names.
pub fn files_for(language: Language) -> Files {
    let mut files = all_files();
    files.retain(|path, _| path.ends_with(NAME_FILE));
    for name in names_in("en").iter().filter(|&name| name != NAME_FILE) {
        let paths = ["en", language.folder()].map(|folder| format!("{folder}/{name}"));
        let [english, own] = paths.each_ref().map(|it| read(it).unwrap_or_default());
        let own = entries(&own);
        let lacking = lacking(&own, &english);
        let texts = [lacking, own].map(|body| serializer::serialize(&Resource { body }));
        files.extend(paths.into_iter().zip(texts));
    }
    files
}

/// The messages and terms of a file, less comments and whatever is malformed.
pub(super) fn entries(text: &str) -> Vec<Entry<&str>> {
    let resource = parser::parse_runtime(text).unwrap_or_else(|(sound, _)| sound);
    let entries = resource.body.into_iter();
    entries.filter(|entry| id(entry).is_some()).collect()
}

/// The entries of `english` that `own` lacks.
pub(super) fn lacking<'a>(own: &[Entry<&str>], english: &'a str) -> Vec<Entry<&'a str>> {
    let known = Vec::from_iter(own.iter().map(id));
    let mut entries = entries(english);
    entries.retain(|entry| !known.contains(&id(entry)));
    entries
}

pub(super) fn id(entry: &Entry<&str>) -> Option<String> {
    match entry {
        Entry::Message(message) => Some(message.id.name.into()),
        Entry::Term(term) => Some(format!("-{}", term.id.name)),
        _ => None,
    }
}
