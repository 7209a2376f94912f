//! The Fluent files agree with the code, and every translation agrees with the English.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use yavali_play::words::{self, Language};
use yavali_play::{markup, t};

/// What a message needs from its caller, and the HTML that it holds.
#[derive(Default)]
struct Shape {
    shown: BTreeSet<String>,
    /// Those that are shown, and those that only choose a variant.
    arguments: BTreeSet<String>,
    references: BTreeSet<String>,
    tags: BTreeSet<String>,
}

impl Shape {
    fn pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => {
                    let tags = value.split('<').skip(1);
                    (self.tags).extend(tags.map(|it| it.split('>').next().unwrap().to_owned()));
                }
                PatternElement::Placeable { expression } => self.expression(expression),
            }
        }
    }

    fn expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.inline(inline, true),
            Expression::Select { selector, variants } => {
                self.inline(selector, false);
                variants.iter().for_each(|it| self.pattern(&it.value));
            }
        }
    }

    fn inline(&mut self, inline: &InlineExpression<&str>, is_shown: bool) {
        match inline {
            InlineExpression::VariableReference { id } => {
                self.arguments.insert(id.name.into());
                self.shown.extend(is_shown.then(|| id.name.into()));
            }
            InlineExpression::FunctionReference { arguments, .. } => {
                (arguments.positional.iter()).for_each(|it| self.inline(it, is_shown));
            }
            InlineExpression::Placeable { expression } => self.expression(expression),
            InlineExpression::MessageReference { id, .. } => {
                self.references.insert(id.name.into());
            }
            InlineExpression::TermReference { id, .. } => {
                self.references.insert(format!("-{}", id.name));
            }
            _ => {}
        }
    }
}

type Messages = BTreeMap<String, Shape>;

/// The messages of one file, which must be sound in itself.
fn read(path: &str, text: &str, faults: &mut Vec<String>) -> Messages {
    let resource = fluent_syntax::parser::parse(text).unwrap_or_else(|(sound, errors)| {
        let line = |at| text.bytes().take(at).filter(|&it| it == b'\n').count() + 1;
        let errors = errors.iter();
        faults.extend(errors.map(|it| format!("{path}:{}: {it}", line(it.pos.start))));
        sound
    });
    let stem = Path::new(path).file_stem().unwrap().display();
    let (mut messages, mut known) = (Messages::new(), BTreeSet::new());
    for entry in &resource.body {
        match entry {
            Entry::Term(term) => _ = known.insert(format!("-{}", term.id.name)),
            Entry::Message(message) => {
                let (id, mut shape) = (message.id.name, Shape::default());
                match &message.value {
                    Some(value) => shape.pattern(value),
                    None => faults.push(format!("{path}: {id} is empty")),
                }
                if !id.starts_with(&format!("{stem}-")) {
                    faults.push(format!("{path}: {id} does not start with {stem}-"));
                }
                if !known.insert(id.into()) {
                    faults.push(format!("{path}: {id} stands twice"));
                }
                messages.insert(id.into(), shape);
            }
            _ => {}
        }
    }
    for (id, shape) in &messages {
        let unknown = shape.references.difference(&known);
        faults.extend(unknown.map(|it| format!("{path}: {id} refers to {it}, which is not here")));
    }
    messages
}

/// By path, such as `de/browser/web.ftl`.
fn all_messages(faults: &mut Vec<String>) -> BTreeMap<String, Messages> {
    let files = words::all_files().into_iter();
    BTreeMap::from_iter(files.map(|(path, text)| (path.clone(), read(&path, &text, faults))))
}

/// Every such file under a folder, less its comment lines.
fn sources(path: &Path, extension: &str) -> Vec<(PathBuf, String)> {
    if path.is_dir() {
        let entries = fs::read_dir(path).unwrap().map(|it| it.unwrap().path());
        let entries = entries.filter(|it| !it.ends_with("tests") && !it.ends_with("words"));
        return Vec::from_iter(entries.flat_map(|it| sources(&it, extension)));
    }
    if path.extension().is_none_or(|it| it != extension) {
        return Vec::new();
    }
    let text = fs::read_to_string(path).unwrap();
    let code = text.lines().filter(|it| !it.trim_start().starts_with("//"));
    vec![(path.into(), Vec::from_iter(code).join("\n"))]
}

fn is_in_id(sign: char) -> bool {
    sign.is_ascii_alphanumeric() || "-_".contains(sign)
}

/// Each call of `function` with a literal id: the id, and the rest of its arguments.
fn calls<'a>(code: &'a str, function: &str) -> Vec<(&'a str, &'a str)> {
    let call = |(at, _)| {
        let rest = code[at + function.len()..].trim_start().strip_prefix('"')?;
        let (id, rest) = rest.split_once('"')?;
        let mut depth = 1;
        let end = rest.find(|sign| {
            depth += i32::from(sign == '(') - i32::from(sign == ')');
            depth == 0
        })?;
        (!code[..at].ends_with(is_in_id)).then_some((id, &rest[..end]))
    };
    code.match_indices(function).filter_map(call).collect()
}

/// Holds the English of one side against its code.
fn faults_in_use(is_browser: bool, code: &[(PathBuf, String)], functions: &[&str]) -> Vec<String> {
    let mut files = all_messages(&mut Vec::new());
    files.retain(|path, _| path.starts_with("en/") && path.contains("/browser/") == is_browser);
    let english = Messages::from_iter(files.into_values().flatten());
    assert!(english.len() > 100, "the words have moved");

    let (mut faults, mut quoted, mut beginnings) = (Vec::new(), BTreeSet::new(), Vec::new());
    for (file, code) in code {
        for text in code.split(['"', '`']) {
            let (word, rest) = text.split_at(text.find(|it| !is_in_id(it)).unwrap_or(text.len()));
            if rest.is_empty() {
                quoted.insert(word);
            } else if rest.starts_with(['{', '$']) && word.matches('-').count() > 1 {
                beginnings.push(word);
            }
        }
        for (id, rest) in functions.iter().flat_map(|it| calls(code, it)) {
            let Some(shape) = english.get(id) else {
                faults.push(format!("{}: {id} is missing", file.display()));
                continue;
            };
            // A script may pass an object that it made elsewhere.
            let is_plain = !is_browser
                || rest.trim().is_empty()
                || rest.trim_start_matches([',', ' ', '\n']).starts_with('{')
                    && !rest.contains("...");
            let given = Vec::from_iter(rest.split(|it| !is_in_id(it)));
            let lacking =
                (shape.shown.iter()).filter(|it| is_plain && !given.contains(&it.as_str()));
            faults.extend(lacking.map(|it| format!("{}: {id} needs ${it}", file.display())));
        }
    }
    quoted.extend(
        english
            .values()
            .flat_map(|it| &it.references)
            .map(String::as_str),
    );
    let is_used = |id: &str| quoted.contains(id) || beginnings.iter().any(|it| id.starts_with(it));
    let unused = english.keys().filter(|id| !is_used(id));
    faults.extend(unused.map(|id| format!("{id} is unused")));
    faults
}

fn crates() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

#[track_caller]
fn assert_none(faults: &[String]) {
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn rust_uses_every_message_and_no_other() {
    let mut code = sources(crates(), "rs");
    code.extend(sources(&crates().join("play/src/words"), "rs"));
    assert_none(&faults_in_use(false, &code, &["t!(", "markup!(", "Text("]));
}

#[test]
fn the_browser_uses_every_message_and_no_other() {
    assert_none(&faults_in_use(
        true,
        &sources(crates(), "js"),
        &["t(", "parts("],
    ));
}

#[test]
fn every_translation_has_the_english_messages_with_their_arguments() {
    let mut faults = Vec::new();
    let mut files = all_messages(&mut faults);
    let english = BTreeMap::from_iter(files.extract_if(.., |path, _| path.starts_with("en/")));
    for language in Language::offered().filter(|&it| it != Language::ENGLISH) {
        for (path, originals) in &english {
            let path = path.replacen("en", language.tag(), 1);
            let Some(mut own) = files.remove(&path) else {
                faults.push(format!("{path} is missing"));
                continue;
            };
            for (id, original) in originals {
                let fault = match own.remove(id) {
                    None => "is missing".into(),
                    Some(it) if it.tags != original.tags => {
                        format!("needs the tags {:?}", original.tags)
                    }
                    // A language may have no use for an argument that only chooses a variant.
                    Some(it)
                        if it.shown.is_superset(&original.shown)
                            && it.arguments.is_subset(&original.arguments) =>
                    {
                        continue;
                    }
                    Some(_) => format!("needs the arguments {:?}", original.arguments),
                };
                faults.push(format!("{path}: {id} {fault}"));
            }
            faults.extend(
                own.keys()
                    .map(|id| format!("{path}: {id} is not in the English")),
            );
        }
    }
    faults.extend(
        files
            .keys()
            .map(|path| format!("{path} translates nothing")),
    );
    assert_none(&faults);
}

#[test]
fn arguments_of_markup_are_escaped_unless_they_are_markup() {
    let said = markup!(
        "language-list-end",
        list = "<b>",
        next = maud::html! { br; }
    );
    assert_eq!(said.into_string(), "&lt;b&gt; and <br>");
}

#[test]
fn the_pseudo_language_is_longer_and_accented_and_lasts_only_while_it_is_spoken() {
    let list = || words::list(["a", "b", "c"].map(String::from));
    assert_eq!(Language::PSEUDO.speak(list), "a, b ááñð c");
    assert_eq!(list(), "a, b and c");
    assert!(Language::offered().all(|it| it != Language::PSEUDO));
    assert_eq!(t!("language-name"), "English");
}
