//! Which language a request asks for.

use axum::http::{HeaderMap, HeaderValue, Uri, header};
use yavali_play::words::Language;

use super::visitor::{COOKIE_SECONDS, cookie};

const COOKIE: &str = "yavali-language";
/// So many of a browser's wishes are weighed.
const WISHES: usize = 16;

/// The one in `?lang=`, which is how the menu chooses.
pub(crate) fn picked(uri: &Uri) -> Option<Language> {
    let mut pairs = uri.query()?.split('&');
    Language::tagged(pairs.find_map(|pair| pair.strip_prefix("lang="))?)
}

/// The one that was last picked in this browser.
pub(crate) fn remembered(headers: &HeaderMap) -> Option<Language> {
    Language::tagged(cookie(headers, COOKIE)?)
}

/// `kept` is the choice of the visitor's account, where that counts.
pub(crate) fn of(uri: &Uri, headers: &HeaderMap, kept: Option<Language>) -> Language {
    let chosen = picked(uri).or_else(|| remembered(headers)).or(kept);
    chosen.unwrap_or_else(|| accepted(headers))
}

/// The `Set-Cookie` that makes a browser keep to a language.
pub(super) fn reminder(language: Language) -> HeaderValue {
    let tag = language.tag();
    let cookie = format!("{COOKIE}={tag}; Path=/; Max-Age={COOKIE_SECONDS}; SameSite=Lax");
    cookie.try_into().expect("a language's tag is ASCII")
}

fn accepted(headers: &HeaderMap) -> Language {
    let Some(Ok(wishes)) = headers.get(header::ACCEPT_LANGUAGE).map(|it| it.to_str()) else {
        return Language::ENGLISH;
    };
    let weighed = wishes.split(',').take(WISHES).filter_map(|wish| {
        let (tag, weight) = wish.split_once(';').unwrap_or((wish, "q=1"));
        let weight: f32 = weight.trim().strip_prefix("q=")?.parse().ok()?;
        (weight > 0.0).then_some((tag.trim(), weight))
    });
    let mut weighed = Vec::from_iter(weighed);
    weighed.sort_by(|a, b| b.1.total_cmp(&a.1));
    Language::nearest(weighed.into_iter().map(|(tag, _)| tag))
}
