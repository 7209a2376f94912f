//! Still pictures of a scene, for pages and for export. They match the browser's boards.

use maud::{Markup, PreEscaped, html};

use crate::games::{self, Description, Layout, Point, Scene, polyline};

/// The paints and pieces that every board refers to. A page holds them once.
pub fn sprite() -> Markup {
    html! {
        svg.sprite xmlns="http://www.w3.org/2000/svg" width="0" height="0" aria-hidden="true" {
            (PreEscaped(include_str!("shadow.svg")))
            @for game in games::ALL { (PreEscaped(game.sprite)) }
        }
    }
}

const GOOD: &str = "#0b8f7b";
const BAD: &str = "#d92d20";

/// Something to point out on a cell.
#[derive(Clone, Copy, Debug)]
pub enum Mark {
    /// A ring: the place to play.
    Good,
    /// A red cross: a cell that loses.
    Bad,
    /// A white cross: a hole within reach.
    Reach,
}

/// A picture of a scene.
pub struct Diagram<'a> {
    scene: &'a Scene,
    game: &'static Description,
    layout: Layout,
    marks: Vec<(String, Mark)>,
}

impl<'a> Diagram<'a> {
    pub fn new(scene: &'a Scene) -> Self {
        let game = games::named(scene.game).expect("a scene names its game");
        Self {
            scene,
            game,
            layout: (game.layout)(scene.size),
            marks: Vec::new(),
        }
    }

    pub fn mark(mut self, cell: &str, mark: Mark) -> Self {
        self.marks.push((cell.to_owned(), mark));
        self
    }

    /// The picture for a page, with what a screen reader says of it.
    pub fn inline(&self, description: &str) -> Markup {
        html! {
            svg.diagram viewBox=(self.view_box()) role="img" aria-label=(description) {
                (self.board()) (self.contents())
            }
        }
    }

    /// The picture as a file of its own.
    pub fn svg(&self) -> String {
        self.file(self.contents())
    }

    /// A file with any contents on this diagram's empty board.
    pub fn file(&self, contents: Markup) -> String {
        let svg = html! {
            svg xmlns="http://www.w3.org/2000/svg" viewBox=(self.view_box())
                font-family="system-ui, sans-serif" {
                (sprite()) (self.board()) (contents)
            }
        };
        svg.into_string()
    }

    /// All that lies on the board: the last move, the pieces, the deciding lines and the marks.
    pub fn contents(&self) -> Markup {
        let scene = self.scene;
        let is_out = |colour| {
            let mut seats = scene.out.iter().map(|&seat| usize::from(seat) - 1);
            seats.any(|index| scene.colours[index] == colour)
        };
        html! {
            g stroke-linecap="round" stroke-linejoin="round" {
                @if let Some(last) = &scene.last { (self.trail(&last.route)) }
                @for (cell, &colour) in &scene.pieces {
                    @let Point { x, y } = self.layout.at(cell);
                    use href={ "#piece-" (self.game.look(colour)) } x=(x) y=(y)
                        opacity=[is_out(colour).then_some("0.4")] {}
                }
                @for line in &scene.lines { (self.line(&line.cells, line.wins)) }
                @for (cell, mark) in &self.marks { (self.annotation(cell, mark)) }
            }
        }
    }

    fn view_box(&self) -> String {
        let Layout { width, height, .. } = self.layout;
        format!("{} {} {width} {height}", -width / 2, -height / 2)
    }

    fn board(&self) -> Markup {
        html! {
            (PreEscaped(&self.layout.backdrop))
            g fill=(self.layout.ink) font-size="23" font-weight="650" text-anchor="middle" {
                @for label in &self.layout.labels {
                    text x=(label.at.x) y=(label.at.y + 8) { (label.text) }
                }
            }
        }
    }

    fn points(&self, cells: &[String]) -> Vec<Point> {
        cells.iter().map(|cell| self.layout.at(cell)).collect()
    }

    fn trail(&self, route: &[String]) -> Markup {
        let points = self.points(route);
        html! {
            @match points[..] {
                [] => {},
                [Point { x, y }] => use href=(self.layout.tile) x=(x) y=(y) fill="#7fd6c2" stroke=(GOOD) {},
                [.., Point { x, y }] => g fill="none" stroke="#4be3c2" stroke-width="5" {
                    path d=(polyline(&points)) stroke-dasharray="0 12" {}
                    circle cx=(x) cy=(y) r="44" {}
                    @for Point { x, y } in &points { circle cx=(x) cy=(y) r="7" fill="#4be3c2" {} }
                },
            }
        }
    }

    fn line(&self, cells: &[String], wins: bool) -> Markup {
        let points = self.points(cells);
        let tone = if wins { GOOD } else { BAD };
        html! {
            path d=(polyline(&points)) fill="none" stroke="#fff" stroke-width="18" {}
            path d=(polyline(&points)) fill="none" stroke=(tone) stroke-width="11" {}
            @for &Point { x, y } in &points {
                circle cx=(x) cy=(y) r=(if wins { 13 } else { 19 }) fill=(tone) stroke="#fff"
                    stroke-width="4" {}
                @if !wins { (cross((x, y), 7, "#fff", 5)) }
            }
        }
    }

    fn annotation(&self, cell: &str, mark: &Mark) -> Markup {
        let Point { x, y } = self.layout.at(cell);
        let ring = self.layout.ring;
        match mark {
            Mark::Good => html! {
                circle cx=(x) cy=(y) r=(ring.1) fill="none" stroke=(ring.0) stroke-width="9" {}
            },
            Mark::Bad => cross((x, y), 16, BAD, 9),
            Mark::Reach => cross((x, y), 11, "#fff", 6),
        }
    }
}

fn cross((x, y): (i32, i32), arm: i32, colour: &str, width: u32) -> Markup {
    let stroke =
        |lean: i32| polyline(&[Point::new(x - arm, y - lean), Point::new(x + arm, y + lean)]);
    html! { path d={ (stroke(arm)) (stroke(-arm)) } stroke=(colour) stroke-width=(width) {} }
}
