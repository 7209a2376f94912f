//! The frame around every page.

use axum::http::header;
use axum::response::{IntoResponse, Response};
use maud::{DOCTYPE, Markup, PreEscaped, html};
use yavali_play::games;
use yavali_play::games::sprite;

use super::assets::url;

const ICONS: PreEscaped<&str> = PreEscaped(include_str!("../../assets/web/icons.svg"));

/// An address and its name. `{game}` stands for the first game.
type Link = (&'static str, &'static str);

/// Each item of the menu leads to the first of its links.
const MENU: [(&str, &[Link]); 3] = [
    (
        "Play",
        &[
            ("/new", "New game"),
            ("/games", "Your games"),
            ("/lobby", "Lobby"),
        ],
    ),
    (
        "Learn",
        &[
            ("/learn/{game}", "Lessons"),
            ("/puzzles", "Puzzles"),
            ("/analysis", "Analysis"),
            ("/rules/{game}", "Rules"),
        ],
    ),
    (
        "Community",
        &[
            ("/tournaments", "Tournaments"),
            ("/leaderboards/{game}", "Players"),
        ],
    ),
];

/// A whole page. It is the same for every visitor unless its body differs.
#[must_use]
pub(crate) struct Page {
    title: String,
    styles: Vec<&'static str>,
    scripts: Vec<&'static str>,
    body: Markup,
}

impl Page {
    pub(crate) fn new(title: impl Into<String>) -> Self {
        Self {
            title: title.into(),
            styles: vec![
                "web/base.css",
                "web/forms.css",
                "web/site.css",
                "board/board.css",
            ],
            scripts: vec!["web/header.js"],
            body: Markup::default(),
        }
    }

    /// Adds a style sheet, by its path under `assets/`.
    pub(crate) fn style(mut self, path: &'static str) -> Self {
        self.styles.push(path);
        self
    }

    /// Adds a browser module, by its path under `assets/`.
    pub(crate) fn script(mut self, path: &'static str) -> Self {
        self.scripts.push(path);
        self
    }

    /// Sets what goes inside `<main>`. It should hold one `<h1>`.
    pub(crate) fn body(self, body: Markup) -> Self {
        Self { body, ..self }
    }

    fn head(&self) -> Markup {
        html! {
            meta charset="utf-8";
            meta name="viewport" content="width=device-width, initial-scale=1";
            meta name="description" content={ "Play and study " (games::listed(|it| it.name)) "." };
            title { (self.title) " · yavali" }
            link rel="icon" href=(url("web/logo.svg"));
            link rel="manifest" href=(url("notices/site.webmanifest"));
            script src=(url("web/early.js")) {}
            @for path in &self.styles { link rel="stylesheet" href=(url(path)); }
            @for game in games::ALL { link rel="stylesheet" href=(url(&format!("games/{}/style.css", game.id))); }
            @for path in &self.scripts { script type="module" src=(url(path)) {} }
        }
    }
}

impl IntoResponse for Page {
    fn into_response(self) -> Response {
        let page = html! {
            (DOCTYPE)
            html lang="en" {
                head { (self.head()) }
                body {
                    (sprite()) (ICONS) (masthead())
                    main #main {
                        noscript { p.notice { "Playing needs JavaScript, which is off in this browser." } }
                        (self.body)
                    }
                }
            }
        };
        ([(header::CACHE_CONTROL, "private, no-cache")], page).into_response()
    }
}

/// One of the pictures in `web/icons.svg`.
pub(crate) fn icon(name: &str) -> Markup {
    html! { svg.icon viewBox="0 0 24 24" aria-hidden="true" { use href={ "#icon-" (name) } {} } }
}

fn link((path, name): Link) -> Markup {
    html! { a href=(path.replace("{game}", games::DEFAULT.id)) { (name) } }
}

fn masthead() -> Markup {
    html! {
        header.masthead {
            a.skip href="#main" { "Skip to the content" }
            a.brand href="/" { img src=(url("web/logo.svg")) alt="" width="28" height="28"; "yavali" }
            nav #menu popover aria-label="Site" {
                @for (item, links) in MENU {
                    div.item {
                        (link((links[0].0, item)))
                        ul aria-label=(item) { @for &it in links { li { (link(it)) } } }
                    }
                }
            }
            div.tools {
                a #your-move.badge href="/" hidden {}
                button #sound.quiet type="button" aria-label="Mute sound" aria-pressed="false" {
                    (icon("sound")) (icon("muted"))
                }
                button #theme.quiet type="button" aria-label="Switch between light and dark" {
                    (icon("theme"))
                }
                a #account.button.quiet href="/account" aria-label="Account" { (icon("person")) span {} }
                button.quiet.menu type="button" popovertarget="menu" aria-label="Menu" { (icon("menu")) }
            }
        }
    }
}
