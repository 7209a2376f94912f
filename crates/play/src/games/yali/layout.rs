//! The field between its two edge tracks, with South at the bottom.

use maud::html;

use crate::games::layout::{Label, Spot};
use crate::games::{Layout, Point};

const HOLE: &str = "#yali-hole";
/// The edge tracks stand a little apart from the field.
const TRACK: i32 = 272;
const FILES: [(char, i32); 6] = [
    ('w', -TRACK),
    ('a', -150),
    ('b', -50),
    ('c', 50),
    ('d', 150),
    ('e', TRACK),
];

pub(super) fn layout(length: usize) -> Layout {
    let end = length as i32 * 50;
    let ranks = (1..=length as i32)
        .rev()
        .map(|row| (row, end + 50 - row * 100));
    let rows = Vec::from_iter(ranks.clone().map(|(row, y)| {
        Vec::from(FILES.map(|(file, x)| Spot {
            cell: format!("{file}{row}"),
            at: Point::new(x, y),
        }))
    }));
    let numbers = ranks.map(|(row, y)| Label {
        text: row.to_string(),
        at: Point::new(-336, y),
        turned: Point::new(-336, -y),
    });
    let letters = FILES.map(|(file, x)| Label {
        text: file.into(),
        at: Point::new(x, end + 22),
        turned: Point::new(-x, end + 22),
    });

    let panel =
        |(x, y): (i32, i32), (width, height): (i32, i32), radius: i32, fill: &str, stroke: &str| {
            html! {
                rect x=(x - width / 2) y=(y - height / 2) width=(width) height=(height) rx=(radius)
                    fill=(fill) stroke=(stroke) stroke-width="3" {}
            }
        };
    let backdrop = html! {
        (panel((0, 0), (716, 2 * end + 80), 44, "url(#paint-walnut)", "#96693f"))
        (panel((0, 0), (416, 2 * end + 12), 26, "url(#paint-field)", "#c9a55a"))
        @for side in [-1, 1] {
            g opacity="0.08" { (panel((0, side * (end - 100)), (396, 192), 18, "#fff", "none")) }
            (panel((side * TRACK, 0), (82, 2 * end - 10), 41, "#482c18", "#6d4a2f"))
        }
        path d="M-200 0H200" stroke="#c9a55a" stroke-opacity="0.5" stroke-width="2.5" stroke-dasharray="2 11" {}
        @for spot in rows.iter().flatten() { use href=(HOLE) x=(spot.at.x) y=(spot.at.y) {} }
    };
    Layout {
        width: 720,
        height: 2 * end + 84,
        rows,
        cell_shape: "M-50-50h100v100h-100z",
        backdrop: backdrop.into_string(),
        labels: numbers.chain(letters).collect(),
        ink: "#ecd3a8",
        tile: HOLE,
        ring: ("#4be3c2", 44),
    }
}
