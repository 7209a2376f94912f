//! An empty board, which diagrams and the browser both draw. Neighbouring cells are 100 units
//! apart, and the middle is 0, 0.

use std::collections::BTreeMap;

use serde::Serialize;
use utoipa::ToSchema;
use yavali_rules::Variant;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, ToSchema)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }
}

/// A cell and its centre.
#[derive(Serialize, ToSchema)]
pub struct Spot {
    pub(super) cell: String,
    #[serde(flatten)]
    pub(super) at: Point,
}

/// A coordinate on the rim.
#[derive(Serialize, ToSchema)]
#[schema(as = BoardLabel)]
pub struct Label {
    pub text: String,
    pub at: Point,
    /// Where it stands once the board is turned round.
    pub(super) turned: Point,
}

#[derive(Serialize, ToSchema)]
pub struct Layout {
    pub width: i32,
    pub height: i32,
    /// Top to bottom and left to right, which is also the order of a position's one-line form.
    pub(super) rows: Vec<Vec<Spot>>,
    /// A path around 0, 0.
    pub(super) cell_shape: &'static str,
    /// SVG, which looks the same either way up.
    pub backdrop: String,
    pub labels: Vec<Label>,
    /// The colour of the labels.
    pub ink: &'static str,
    /// A cell's picture in the sprite.
    #[serde(skip)]
    pub tile: &'static str,
    /// The colour and radius of a ring that shows well on this board.
    #[serde(skip)]
    pub ring: (&'static str, i32),
}

impl Layout {
    /// A cell's centre.
    pub fn at(&self, cell: &str) -> Point {
        let spot = self.rows.iter().flatten().find(|spot| spot.cell == cell);
        spot.map(|spot| spot.at).unwrap_or_default()
    }
}

/// Every board by its game and size, for the browser.
pub fn layouts() -> impl Serialize {
    let mut layouts = BTreeMap::<_, BTreeMap<_, _>>::new();
    for start in Variant::all().map(Variant::start) {
        let facts = super::facts(&start);
        let (game, size) = (facts.game(), facts.scene(None).size);
        let sizes = layouts.entry(game.id).or_default();
        sizes.entry(size).or_insert_with(|| (game.layout)(size));
    }
    layouts
}

pub fn polyline(points: &[Point]) -> String {
    let pair = |Point { x, y }: &Point| format!("{x} {y}");
    format!("M{}", Vec::from_iter(points.iter().map(pair)).join("L"))
}
