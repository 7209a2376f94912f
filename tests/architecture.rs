//! The boundaries that `docs/architecture.md` states.

use std::fs;
use std::path::{Path, PathBuf};

/// Every Rust file at or under `path`, less its comment lines.
fn sources(path: &Path) -> Vec<(PathBuf, String)> {
    if path.is_dir() {
        let entries = fs::read_dir(path).unwrap();
        return Vec::from_iter(entries.flat_map(|entry| sources(&entry.unwrap().path())));
    }
    if path.extension().is_none_or(|it| it != "rs") {
        return Vec::new();
    }
    let text = fs::read_to_string(path).unwrap();
    let code = text.lines().filter(|it| !it.trim_start().starts_with("//"));
    vec![(path.into(), Vec::from_iter(code).join("\n"))]
}

fn first_word(text: &str) -> &str {
    let mut words = text
        .trim_start()
        .split(|it: char| !it.is_alphanumeric() && it != '_');
    words.next().unwrap()
}

/// The first names after `root`: `a` and `b` in `crate::{a::{x, y}, b}`.
fn names_after<'a>(root: &str, code: &'a str) -> Vec<&'a str> {
    let mut names = Vec::new();
    for rest in code.split(root).skip(1) {
        if !rest.starts_with('{') {
            names.push(first_word(rest));
            continue;
        }
        let mut depth = 0;
        for (at, sign) in rest.match_indices(['{', '}', ',']) {
            depth += i32::from(sign == "{") - i32::from(sign == "}");
            match depth {
                0 => break,
                1 if sign != "}" => names.push(first_word(&rest[at + 1..])),
                _ => {}
            }
        }
    }
    names
}

#[test]
fn grouped_imports_are_seen() {
    let code = "use crate::{a::{x, y}, b};\nfn f() { crate::c::g() }";
    assert_eq!(names_after("crate::", code), ["a", "b", "c"]);
}

#[test]
fn a_server_module_uses_only_those_before_it() {
    let root = Path::new("crates/server/src");
    let lib = fs::read_to_string(root.join("lib.rs")).unwrap();
    let declared = lib.lines().map(|it| it.trim_start_matches("pub "));
    let order = Vec::from_iter(declared.filter_map(|it| it.strip_prefix("mod ").map(first_word)));
    assert_eq!(order[..2], ["platform", "web"]);

    for (file, code) in sources(root) {
        let inside = file.strip_prefix(root).unwrap().with_extension("");
        let module = inside.iter().next().unwrap();
        let Some(place) = order.iter().position(|it| module == *it) else {
            assert_eq!(module, "lib");
            continue;
        };
        let depth = inside.iter().filter(|it| *it != "mod").count();
        let mut used = names_after("crate::", &code);
        used.extend(names_after(&"super::".repeat(depth), &code));
        for later in &order[place + 1..] {
            assert!(!used.contains(later), "{file:?} uses {later}");
        }
    }
}

/// Fails if a file under `folder` has one of `words`, unless its path has one of `places`.
fn keep_out(words: &[&str], folder: &str, places: &[&str]) {
    let files = sources(Path::new(folder));
    assert!(!files.is_empty(), "{folder} has moved");
    for (file, code) in files {
        let path = file.with_extension("");
        if !path.iter().any(|part| places.iter().any(|it| part == *it)) {
            let found = words.iter().find(|word| code.contains(**word));
            assert_eq!(found, None, "in {file:?}");
        }
    }
}

#[test]
fn sql_stands_only_in_stores() {
    let sql = [
        "sqlx::query",
        "SELECT ",
        "INSERT INTO",
        "DELETE FROM",
        "\"UPDATE ",
    ];
    keep_out(&sql, "crates/server/src", &["store", "database"]);
}

#[test]
fn the_platform_knows_no_http() {
    keep_out(&["axum", "StatusCode"], "crates/server/src/platform", &[]);
}

#[test]
fn play_reaches_nothing_outside() {
    let outside = [
        "std::fs",
        "std::net",
        "std::env",
        "thread::",
        "Instant",
        "SystemTime",
        "::now()",
    ];
    keep_out(&outside, "crates/play/src", &[]);
    let manifest = fs::read_to_string("crates/play/Cargo.toml").unwrap();
    for library in ["axum", "hyper", "sqlx", "tokio"] {
        assert!(!manifest.contains(library), "{library}");
    }
}

#[test]
fn only_a_game_s_folder_asks_which_game_is_on() {
    let games = ["::Yavalath", "::Yali", "yavalath::", "yali::"];
    keep_out(&games, "crates/play/src", &["games", "tests"]);
    keep_out(&games, "crates/server/src", &["tests"]);
}
