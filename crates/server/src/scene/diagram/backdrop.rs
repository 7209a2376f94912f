//! The empty boards. Neighbouring cells are 100 units apart, and the middle is 0, 0.

use std::collections::BTreeMap;

use maud::{Markup, html};

use crate::scene::{GameName, Scene, yali};

pub(super) type Point = (i32, i32);

pub(super) struct Backdrop {
    pub(super) size: Point,
    pub(super) drawing: Markup,
    cells: BTreeMap<String, Point>,
}

impl Backdrop {
    pub(super) fn of(scene: &Scene) -> Self {
        match scene.game {
            GameName::Yavalath => Self::yavalath(scene.size as i32),
            GameName::Yali => Self::yali(scene.size as i32),
        }
    }

    /// A cell's centre.
    pub(super) fn at(&self, cell: &str) -> Point {
        self.cells.get(cell).copied().unwrap_or_default()
    }

    fn yavalath(side: i32) -> Self {
        let reach = side - 1;
        let length = |row: i32| 2 * side - 1 - (row - reach).abs();
        let at = |row: i32, place: i32| {
            (
                place * 100 - (length(row) - 1) * 50,
                rise((row - reach) * 100),
            )
        };
        let letter = |row: i32| char::from(b'a' + row as u8);
        let rows = 0..2 * side - 1;
        let cells: BTreeMap<_, _> = rows
            .clone()
            .flat_map(|row| (0..length(row)).map(move |place| (row, place)))
            .map(|(row, place)| (format!("{}{}", letter(row), place + 1), at(row, place)))
            .collect();

        // The slab is a smaller hexagon with a thick, round-cornered outline.
        let (r, h) = (reach * 100 + 62, rise(reach * 100 + 62));
        let slab = polyline(&[
            (r, 0),
            (r / 2, h),
            (-r / 2, h),
            (-r, 0),
            (-r / 2, -h),
            (r / 2, -h),
        ]);
        let drawing = html! {
            @for (paint, drop) in [("#845a28", 13), ("#ecca92", -2), ("url(#paint-slab)", 0)] {
                path d={ (slab) "z" } fill=(paint) stroke=(paint) stroke-width="82"
                    stroke-linejoin="round" transform={ "translate(0 " (drop) ")" } {}
            }
            g fill="url(#paint-tile)" stroke="url(#paint-tile)" {
                @for (x, y) in cells.values() { use href="#yavalath-tile" x=(x) y=(y) {} }
            }
            (coordinates("#53360f", html! {
                @for row in rows {
                    @let (x, y) = at(row, 0);
                    text x=(x - 71) y=(y + 8) { (letter(row)) }
                    @let (x, y) = at((row - reach).max(0), row);
                    text x=(x + 36) y=(y - 55) { (row + 1) }
                }
            }))
        };
        Self {
            size: (2 * (r + 42), 2 * (h + 56)),
            drawing,
            cells,
        }
    }

    fn yali(rows: i32) -> Self {
        const FILES: [i32; 6] = [-272, -150, -50, 50, 150, 272];
        let end = rows * 50;
        let y_of = |row: i32| end - 50 - row * 100;
        let cells: BTreeMap<_, _> = yali::holes(rows as usize)
            .map(|it| (it.to_string(), (FILES[it.column()], y_of(it.row() as i32))))
            .collect();
        let panel = |(x, y): Point,
                     (width, height): Point,
                     radius: i32,
                     fill: &str,
                     stroke: &str| {
            html! {
                rect x=(x - width / 2) y=(y - height / 2) width=(width) height=(height) rx=(radius)
                    fill=(fill) stroke=(stroke) stroke-width="3" {}
            }
        };
        let drawing = html! {
            (panel((0, 0), (716, 2 * end + 80), 44, "url(#paint-walnut)", "#96693f"))
            (panel((0, 0), (416, 2 * end + 12), 26, "url(#paint-field)", "#c9a55a"))
            @for side in [-1, 1] {
                g opacity="0.08" { (panel((0, side * (end - 100)), (396, 192), 18, "#fff", "none")) }
                (panel((side * FILES[5], 0), (82, 2 * end - 10), 41, "#482c18", "#6d4a2f"))
            }
            path d="M-200 0H200" stroke="#c9a55a" stroke-width="2" stroke-dasharray="3 10" {}
            @for (x, y) in cells.values() { use href="#yali-hole" x=(x) y=(y) {} }
            (coordinates("#ecd3a8", html! {
                @for row in 0..rows { text x="-336" y=(y_of(row) + 8) { (row + 1) } }
                @for (file, x) in "wabcde".chars().zip(FILES) { text x=(x) y=(end + 30) { (file) } }
            }))
        };
        Self {
            size: (720, 2 * end + 84),
            drawing,
            cells,
        }
    }
}

/// The height of an equilateral triangle.
fn rise(side: i32) -> i32 {
    side * 866 / 1000
}

fn coordinates(colour: &str, texts: Markup) -> Markup {
    html! { g fill=(colour) font-size="23" font-weight="650" text-anchor="middle" { (texts) } }
}

pub(super) fn polyline(points: &[Point]) -> String {
    let pairs: Vec<_> = points.iter().map(|(x, y)| format!("{x} {y}")).collect();
    format!("M{}", pairs.join("L"))
}
