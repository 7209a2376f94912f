//! Style sheets, browser modules and pictures, embedded in the binary.

use std::collections::HashMap;
use std::sync::LazyLock;

use axum::extract::Path;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use parking_lot::Mutex;
use rust_embed::Embed;
use sha2::{Digest, Sha256};
use yavali_play::words::{self, Language};

#[derive(Embed)]
#[folder = "assets/"]
pub(crate) struct Assets;

/// A digest of all assets. It is a folder in their addresses, so modules' relative imports carry
/// it too, and browsers can keep every file for good.
static VERSION: LazyLock<String> = LazyLock::new(|| {
    let mut digest = Sha256::new();
    for file in Assets::iter().filter_map(|path| Assets::get(&path)) {
        digest.update(file.metadata.sha256_hash());
    }
    // Stands for the API's viewer, which is too large to read at every start.
    digest.update(env!("CARGO_PKG_VERSION"));
    let written = words::modules(Language::ENGLISH).into_iter();
    for (_, text) in written.chain(words::all_files()) {
        digest.update(text);
    }
    let digest = digest.finalize();
    digest[..5].iter().map(|it| format!("{it:02x}")).collect()
});

/// The address of `assets/` in the current language.
pub(crate) fn folder() -> String {
    format!("/assets/{}-{}", *VERSION, Language::current().tag())
}

/// A module that is written from the words and the games' descriptions.
fn written(language: Language, path: String) -> Option<String> {
    static KEPT: LazyLock<Mutex<HashMap<(Language, String), String>>> =
        LazyLock::new(Mutex::default);
    let key = (language, path);
    if let Some(module) = KEPT.lock().get(&key) {
        return Some(module.clone());
    }
    let module = words::module(language, &key.1)?;
    if !cfg!(debug_assertions) {
        KEPT.lock().insert(key, module.clone());
    }
    Some(module)
}

pub(crate) async fn serve(Path((folder, path)): Path<(String, String)>) -> Response {
    let (version, tag) = folder.split_once('-').unwrap_or((&folder, ""));
    let language = Language::tagged(tag).unwrap_or(Language::ENGLISH);
    let (kind, data) = if let Some(file) = Assets::get(&path) {
        (file.metadata.mimetype().to_owned(), file.data)
    } else if let Some(module) = written(language, path.clone()) {
        ("text/javascript".to_owned(), module.into_bytes().into())
    } else if let Some(viewer) = path
        .strip_prefix("web/")
        .and_then(scalar_api_reference::get_asset_with_mime)
    {
        (viewer.0, viewer.1.into())
    } else {
        return StatusCode::NOT_FOUND.into_response();
    };
    // Debug builds read the files from disk, where they may change at any time.
    let caching = if version == *VERSION && !cfg!(debug_assertions) {
        "public, max-age=31536000, immutable"
    } else {
        "no-cache"
    };
    let headers = [
        (header::CONTENT_TYPE, kind),
        (header::CACHE_CONTROL, caching.to_owned()),
    ];
    (headers, data).into_response()
}
