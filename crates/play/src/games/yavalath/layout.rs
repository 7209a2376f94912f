//! A hexagon of hexagons, on a slab with the coordinates on its rim.

use maud::html;

use crate::games::layout::{Label, Spot};
use crate::games::{Layout, Point, polyline};

const TILE: &str = "#yavalath-tile";

pub(super) fn layout(side: usize) -> Layout {
    let reach = side as i32 - 1;
    let row = |(row, letter): (i32, char)| {
        let last = 2 * reach - row.abs();
        Vec::from_iter((0..=last).map(|place| Spot {
            cell: format!("{letter}{}", place + 1),
            at: Point::new(place * 100 - last * 50, rise(row * 100)),
        }))
    };
    let rows = Vec::from_iter((-reach..=reach).zip('a'..).map(row));

    // The slab is a smaller hexagon with a thick, round-cornered outline.
    let (r, h) = (reach * 100 + 62, rise(reach * 100 + 62));
    let corners = [
        (r, 0),
        (r / 2, h),
        (-r / 2, h),
        (-r, 0),
        (-r / 2, -h),
        (r / 2, -h),
    ];
    let slab = polyline(&corners.map(|(x, y)| Point::new(x, y)));
    let backdrop = html! {
        @for (paint, drop) in [("#845a28", 13), ("#ecca92", -2), ("url(#paint-slab)", 0)] {
            path d={ (slab) "z" } fill=(paint) stroke=(paint) stroke-width="82"
                stroke-linejoin="round" transform={ "translate(0 " (drop) ")" } {}
        }
        g fill="url(#paint-tile)" stroke="url(#paint-tile)" {
            @for spot in rows.iter().flatten() { use href=(TILE) x=(spot.at.x) y=(spot.at.y) {} }
        }
    };
    Layout {
        width: 2 * (r + 42),
        height: 2 * (h + 56),
        // Equal numbers bend at the middle row, so no edge can carry them: each row names its ends.
        labels: Vec::from_iter(
            rows.iter()
                .flat_map(|row| [&row[0], &row[row.len() - 1]].map(label)),
        ),
        rows,
        cell_shape: "M0-57.7 50-28.9v57.8L0 57.7-50 28.9v-57.8z",
        backdrop: backdrop.into_string(),
        ink: "#53360f",
        tile: TILE,
        ring: ("#0b8f7b", 32),
    }
}

fn label(Spot { cell, at }: &Spot) -> Label {
    let x = at.x + 73 * at.x.signum();
    Label {
        text: cell.clone(),
        at: Point::new(x, at.y),
        turned: Point::new(-x, -at.y),
    }
}

/// The height of an equilateral triangle.
fn rise(side: i32) -> i32 {
    side * 866 / 1000
}
