//! The frame around every page.

use crate::games;
use crate::games::sprite;
use crate::t;
use crate::words::Language;
use crate::words::Text;
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::Venue;

const ICONS: PreEscaped<&str> = PreEscaped(include_str!("icons.svg"));

/// An address and its name. `{game}` stands for the first game.
type Link = (&'static str, Text);

/// Each item of the menu leads to the first of its links.
const MENU: [(Text, &[Link]); 3] = [
    (
        Text("frame-play"),
        &[
            ("/new", Text("frame-new-game")),
            ("/games", Text("frame-your-games")),
            ("/lobby", Text("frame-lobby")),
        ],
    ),
    (
        Text("frame-learn"),
        &[
            ("/learn/{game}", Text("frame-lessons")),
            ("/puzzles", Text("frame-puzzles")),
            ("/analysis", Text("frame-analysis")),
            ("/explorer", Text("training-explorer")),
            ("/studies", Text("frame-studies")),
            ("/rules/{game}", Text("frame-rules")),
        ],
    ),
    (
        Text("frame-community"),
        &[
            ("/tournaments", Text("frame-tournaments")),
            ("/leaderboards/{game}", Text("frame-players")),
            ("/about", Text("frame-about")),
        ],
    ),
];

/// Where a page is shown.
pub struct Frame<'a> {
    pub venue: Venue,
    pub name: &'a str,
    /// The address of the folder of assets.
    pub assets: &'a str,
    /// Whether the site offers the app at `/app/`.
    pub has_app: bool,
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
            scripts: vec!["web/header.js", "web/language.js"],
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
            html lang=(Language::current().tag()) {
                head { (self.head(frame)) }
                body {
                    (sprite()) (ICONS) (masthead(frame))
                    main #main {
                        noscript { p.notice { (t!("frame-playing-needs-javascript")) } }
                        (self.body)
                    }
                    @if frame.has_app {
                        a #to-app.button.primary href="/app/index.html" hidden { (t!("frame-to-app")) }
                        script type="module" src=(frame.url("web/offline.js")) {}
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
            meta name="description" content=(t!("frame-play-and-study", games = games::listed(|it| it.name)));
            title { (self.title) " · " (frame.name) }
            link rel="icon" href=(url("web/logo.svg"));
            link rel="manifest" href=(match frame.venue {
                Venue::Site => url("notices/site.webmanifest"),
                Venue::App => "app.webmanifest".into(),
            });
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

/// `web/language.js` adds the page's own query to the links.
fn languages() -> Markup {
    let current = Language::current();
    html! {
        div #languages.item {
            button.quiet type="button" aria-controls="language-list" { (icon("globe")) span { (t!("frame-language")) } }
            ul #language-list aria-label=(t!("frame-language")) {
                @for language in Language::offered() {
                    @let tag = language.tag();
                    li { a href={ "?lang=" (tag) } lang=(tag) hreflang=(tag) translate="no"
                        aria-current=[(language == current).then_some("true")] { (language.name()) } }
                }
                li.muted.small { (t!("frame-translations-written-language")) }
            }
        }
    }
}

fn masthead(frame: &Frame) -> Markup {
    let leads_somewhere = |(path, _): &&Link| frame.venue.offers(path);
    html! {
        header.masthead {
            a.skip href="#main" { (t!("frame-skip-content")) }
            a.brand href="/" { img src=(frame.url("web/logo.svg")) alt="" width="28" height="28"; span { (frame.name) } }
            nav #menu popover aria-label=(t!("frame-site")) {
                @for (item, links) in MENU {
                    @if leads_somewhere(&&links[0]) { div.item {
                        (link((links[0].0, item)))
                        ul aria-label=(item) { @for &it in links.iter().filter(leads_somewhere) { li { (link(it)) } } }
                    } }
                }
                (languages())
            }
            div.tools {
                a #your-move.badge href="/" hidden {}
                button #sound.quiet type="button" aria-label=(t!("frame-mute-sound")) aria-pressed="false" {
                    (icon("sound")) (icon("muted"))
                }
                button #theme.quiet type="button" aria-label=(t!("frame-switch-between-light")) {
                    (icon("theme"))
                }
                @if frame.venue.has_others() {
                    a #account.button.quiet href="/account" aria-label=(t!("frame-account")) { (icon("person")) span {} }
                }
                button.quiet.menu type="button" popovertarget="menu" aria-label=(t!("frame-menu")) { (icon("menu")) }
            }
        }
    }
}
