//! Still pictures of a scene, for pages and for export. They match the browser's boards.

mod backdrop;

use maud::{Markup, PreEscaped, html};

use super::{Colour, Scene};
use backdrop::{Backdrop, Point, polyline};

/// The paints and pieces that every board refers to. A page holds them once.
pub(crate) const PIECES: PreEscaped<&str> =
    PreEscaped(include_str!("../../../assets/board/pieces.svg"));

const GOOD: &str = "#0b8f7b";
const BAD: &str = "#d92d20";

/// Something to point out on a cell.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Mark {
    /// A ring: the place to play.
    Good,
    /// A red cross: a cell that loses.
    Bad,
    /// A white cross: a hole within reach.
    Reach,
}

/// A picture of a scene.
pub(crate) struct Diagram<'a> {
    scene: &'a Scene,
    backdrop: Backdrop,
    marks: Vec<(String, Mark)>,
}

impl<'a> Diagram<'a> {
    pub(crate) fn new(scene: &'a Scene) -> Self {
        Self {
            scene,
            backdrop: Backdrop::of(scene),
            marks: Vec::new(),
        }
    }

    pub(crate) fn mark(mut self, cell: &str, mark: Mark) -> Self {
        self.marks.push((cell.to_owned(), mark));
        self
    }

    /// The picture for a page, with what a screen reader says of it.
    pub(crate) fn inline(&self, description: &str) -> Markup {
        html! {
            svg.diagram viewBox=(self.view_box()) role="img" aria-label=(description) {
                (self.board()) (self.contents())
            }
        }
    }

    /// The picture as a file of its own.
    pub(crate) fn svg(&self) -> String {
        self.file(self.contents())
    }

    /// A file with any contents on this diagram's empty board.
    pub(crate) fn file(&self, contents: Markup) -> String {
        let svg = html! {
            svg xmlns="http://www.w3.org/2000/svg" viewBox=(self.view_box())
                font-family="system-ui, sans-serif" {
                (PIECES) (self.board()) (contents)
            }
        };
        svg.into_string()
    }

    /// All that lies on the board: the last move, the pieces, the deciding lines and the marks.
    pub(crate) fn contents(&self) -> Markup {
        let scene = self.scene;
        let is_out = |colour| {
            let mut seats = scene.out.iter().map(|&seat| usize::from(seat) - 1);
            seats.any(|index| scene.colours[index] == colour)
        };
        html! {
            g stroke-linecap="round" stroke-linejoin="round" {
                @if let Some(last) = &scene.last { (self.trail(&last.route)) }
                @for (cell, &colour) in &scene.pieces {
                    @let (x, y) = self.backdrop.at(cell);
                    use href={ "#piece-" (look(colour)) } x=(x) y=(y)
                        opacity=[is_out(colour).then_some("0.4")] {}
                }
                @for line in &scene.lines { (self.line(&line.cells, line.wins)) }
                @for (cell, mark) in &self.marks { (self.annotation(cell, mark)) }
            }
        }
    }

    fn view_box(&self) -> String {
        let (width, height) = self.backdrop.size;
        format!("{} {} {width} {height}", -width / 2, -height / 2)
    }

    fn board(&self) -> &Markup {
        &self.backdrop.drawing
    }

    fn points(&self, cells: &[String]) -> Vec<Point> {
        cells.iter().map(|cell| self.backdrop.at(cell)).collect()
    }

    fn trail(&self, route: &[String]) -> Markup {
        let points = self.points(route);
        html! {
            @match points[..] {
                [] => {},
                [(x, y)] => use href="#yavalath-tile" x=(x) y=(y) fill="#7fd6c2" stroke=(GOOD) {},
                [.., (x, y)] => g fill="none" stroke="#4be3c2" stroke-width="5" {
                    path d=(polyline(&points)) stroke-dasharray="0 12" {}
                    circle cx=(x) cy=(y) r="44" {}
                    @for (x, y) in &points { circle cx=(x) cy=(y) r="7" fill="#4be3c2" {} }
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
            @for &(x, y) in &points {
                circle cx=(x) cy=(y) r=(if wins { 13 } else { 19 }) fill=(tone) stroke="#fff"
                    stroke-width="4" {}
                @if !wins { (cross((x, y), 7, "#fff", 5)) }
            }
        }
    }

    fn annotation(&self, cell: &str, mark: &Mark) -> Markup {
        let (x, y) = self.backdrop.at(cell);
        let ring = if self.scene.tilt.is_some() {
            ("#4be3c2", 44)
        } else {
            (GOOD, 32)
        };
        match mark {
            Mark::Good => html! {
                circle cx=(x) cy=(y) r=(ring.1) fill="none" stroke=(ring.0) stroke-width="9" {}
            },
            Mark::Bad => cross((x, y), 16, BAD, 9),
            Mark::Reach => cross((x, y), 11, "#fff", 6),
        }
    }
}

fn cross((x, y): Point, arm: i32, colour: &str, width: u32) -> Markup {
    let stroke = |lean: i32| polyline(&[(x - arm, y - lean), (x + arm, y + lean)]);
    html! { path d={ (stroke(arm)) (stroke(-arm)) } stroke=(colour) stroke-width=(width) {} }
}

fn look(colour: Colour) -> &'static str {
    match colour {
        Colour::White => "white",
        Colour::Black => "black",
        Colour::Red => "red",
        Colour::South => "gold",
        Colour::North => "silver",
    }
}
