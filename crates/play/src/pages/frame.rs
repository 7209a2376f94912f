//! The frame around every page.

use crate::games;
use crate::games::sprite;
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::Venue;

const ICONS: PreEscaped<&str> = PreEscaped(include_str!("icons.svg"));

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
            ("/about", "About"),
        ],
    ),
];

/// Where a page is shown.
pub struct Frame<'a> {
    pub venue: Venue,
    pub name: &'a str,
    /// The address of the folder of assets.
    pub assets: &'a str,
}

impl Frame<'_> {
    fn url(&self, path: &str) -> String {
        format!("{}/{path}", self.assets)
    }
}

/// A whole page. It is the same for every visitor unless its body differs.
#[derive(Clone)]
#[must_use]
pub struct Page {
    title: String,
    styles: Vec<&'static str>,
    scripts: Vec<&'static str>,
    body: Markup,
}

impl Page {
    pub fn new(title: impl Into<String>) -> Self {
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
    pub fn style(mut self, path: &'static str) -> Self {
        self.styles.push(path);
        self
    }

    /// Adds a browser module, by its path under `assets/`.
    pub fn script(mut self, path: &'static str) -> Self {
        self.scripts.push(path);
        self
    }

    /// Sets what goes inside `<main>`. It should hold one `<h1>`.
    pub fn body(self, body: Markup) -> Self {
        Self { body, ..self }
    }

    /// Puts the host's notice above the body.
    pub fn under(self, notice: Option<&str>) -> Self {
        let body = html! { @if let Some(notice) = notice { p.notice.announcement { (notice) } } (self.body) };
        Self { body, ..self }
    }

    pub fn render(&self, frame: &Frame) -> String {
        let page = html! {
            (DOCTYPE)
            html lang="en" {
                head { (self.head(frame)) }
                body {
                    (sprite()) (ICONS) (masthead(frame))
                    main #main {
                        noscript { p.notice { "Playing needs JavaScript, which is off in this browser." } }
                        (self.body)
                    }
                }
            }
        };
        page.into_string()
    }

    fn head(&self, frame: &Frame) -> Markup {
        let url = |path: &str| frame.url(path);
        html! {
            meta charset="utf-8";
            meta name="viewport" content="width=device-width, initial-scale=1";
            meta name="description" content={ "Play and study " (games::listed(|it| it.name)) "." };
            title { (self.title) " · " (frame.name) }
            link rel="icon" href=(url("web/logo.svg"));
            @if frame.venue.has_others() { link rel="manifest" href=(url("notices/site.webmanifest")); }
            script src=(url("web/early.js")) {}
            @for path in &self.styles { link rel="stylesheet" href=(url(path)); }
            @for game in games::ALL { link rel="stylesheet" href=(url(&format!("games/{}/style.css", game.id))); }
            @for path in &self.scripts { script type="module" src=(url(path)) {} }
        }
    }
}

/// One of the pictures in `icons.svg`.
pub fn icon(name: &str) -> Markup {
    html! { svg.icon viewBox="0 0 24 24" aria-hidden="true" { use href={ "#icon-" (name) } {} } }
}

fn link((path, name): Link) -> Markup {
    html! { a href=(path.replace("{game}", games::DEFAULT.id)) { (name) } }
}

fn masthead(frame: &Frame) -> Markup {
    let leads_somewhere = |(path, _): &&Link| frame.venue.offers(path);
    html! {
        header.masthead {
            a.skip href="#main" { "Skip to the content" }
            a.brand href="/" { img src=(frame.url("web/logo.svg")) alt="" width="28" height="28"; span { (frame.name) } }
            nav #menu popover aria-label="Site" {
                @for (item, links) in MENU {
                    @if leads_somewhere(&&links[0]) { div.item {
                        (link((links[0].0, item)))
                        ul aria-label=(item) { @for &it in links.iter().filter(leads_somewhere) { li { (link(it)) } } }
                    } }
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
                @if frame.venue.has_others() {
                    a #account.button.quiet href="/account" aria-label="Account" { (icon("person")) span {} }
                }
                button.quiet.menu type="button" popovertarget="menu" aria-label="Menu" { (icon("menu")) }
            }
        }
    }
}
