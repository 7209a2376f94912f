//! Writes the app's folder. `scripts/build-app` runs it, from the root of the repository.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use sha2::{Digest, Sha256};
use walkdir::WalkDir;
use wasm_bindgen_cli_support::Bindgen;
use yavali_play::games;
use yavali_play::words::{self, Language};

/// By path.
type Files = BTreeMap<String, Vec<u8>>;

/// A release's files stand in a folder of their own, whose name begins with this.
const RELEASE: &str = "release-";
/// Features that need other people, and that no shared page imports.
const SITE_ONLY: [&str; 5] = ["accounts/", "bots/", "moderation/", "notices/", "ratings/"];

fn main() -> Result<()> {
    let args = Vec::from_iter(env::args_os().skip(1).map(PathBuf::from));
    let (out, modules) = args
        .split_first()
        .context("usage: yavali-bundler DIR MODULE.wasm…")?;
    let mut files = Files::new();
    files.extend(read("crates/server/assets", "assets/")?);
    files.retain(|path, _| {
        !SITE_ONLY
            .iter()
            .any(|it| path.starts_with(&format!("assets/{it}")))
    });
    files.extend(read("crates/app/assets", "assets/")?);
    files.extend(read("crates/engine/weights", "weights/")?);
    files.extend(read("crates/engine/data", "data/")?);
    let languages = Vec::from_iter(Language::offered());
    for &language in &languages {
        let rust = serde_json::to_string(&words::files_for(language))?;
        for (path, text) in words::modules(language)
            .into_iter()
            .chain([("words.json".into(), rust)])
        {
            files.insert(format!("languages/{}/{path}", language.tag()), text.into());
        }
    }
    for module in modules {
        files.extend(bind(module)?);
    }
    files.retain(|path, _| !path.ends_with(".ts"));

    let root = read("crates/app/root", "")?;
    let mut digest = Sha256::new();
    for (path, content) in files.iter().chain(&root) {
        digest.update(path);
        digest.update(content);
    }
    let hash = String::from_iter(digest.finalize()[..5].iter().map(|it| format!("{it:02x}")));
    let release = format!("{RELEASE}{hash}");

    clear(out).with_context(|| format!("cannot use {}", out.display()))?;
    for (path, content) in &files {
        write(&out.join(&release).join(path), content)?;
    }
    let list = serde_json::to_string(&Vec::from_iter(files.keys()))?;
    let tags = Vec::from_iter(languages.iter().map(|it| it.tag())).join(" ");
    let worded = ["words/"].into_iter().chain(games::MODULES);
    let worded = Vec::from_iter(worded).join(" ");
    for (path, content) in root {
        let text = String::from_utf8(content)?
            .replace("{release}", &release)
            .replace("{languages}", &tags)
            .replace("{worded}", &worded);
        write(
            &out.join(path),
            text.replace(r#"["{files}"]"#, &list).as_bytes(),
        )?;
    }
    Ok(())
}

fn read(folder: &str, prefix: &str) -> Result<Files> {
    let mut files = Files::new();
    for entry in WalkDir::new(folder) {
        let path = entry?.into_path();
        if path.is_file() {
            let name = path
                .strip_prefix(folder)?
                .to_string_lossy()
                .replace('\\', "/");
            files.insert(format!("{prefix}{name}"), fs::read(&path)?);
        }
    }
    Ok(files)
}

/// The module, and the script that loads it.
fn bind(module: &Path) -> Result<Files> {
    let name = &*module
        .file_stem()
        .context("a module has a name")?
        .to_string_lossy();
    let mut bindgen = Bindgen::new();
    bindgen
        .input_path(module)
        .web(true)?
        .out_name(name)
        .omit_default_module_path(false);
    let mut bound = bindgen
        .keep_debug(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate_output()?;
    Ok(Files::from([
        (format!("engine/{name}.js"), bound.js().into()),
        (
            format!("engine/{name}_bg.wasm"),
            bound.wasm_mut().emit_wasm(),
        ),
    ]))
}

/// Takes an earlier release away, and never anything else.
fn clear(out: &Path) -> Result<()> {
    fs::create_dir_all(out)?;
    let is_ours = out.join("keeper.js").exists() || !out.join("index.html").exists();
    ensure!(is_ours, "it holds another index.html");
    for entry in fs::read_dir(out)? {
        let entry = entry?;
        if entry.file_name().to_string_lossy().starts_with(RELEASE)
            && entry.path().join("engine").is_dir()
        {
            fs::remove_dir_all(entry.path())?;
        }
    }
    Ok(())
}

fn write(path: &Path, content: &[u8]) -> Result<()> {
    fs::create_dir_all(path.parent().context("a file has a folder")?)?;
    fs::write(path, content).with_context(|| format!("cannot write {}", path.display()))
}
