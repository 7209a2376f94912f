//! A rating after each game, as a line.

use maud::{Markup, html};
use yavali_play::t;

use super::elo::{Rating, shown};
use super::pages::day;
use super::store::RatingPoint;

const LEFT: f64 = 34.0;
const RIGHT: f64 = 236.0;
const TOP: f64 = 6.0;
const BOTTOM: f64 = 86.0;

/// Games are spaced evenly, since people play in bursts. `games` counts those before the points too.
pub(super) fn rating_graph(points: &[RatingPoint], games: i64) -> Markup {
    let (Some(first), Some(last)) = (points.first(), points.last()) else {
        return html! {};
    };
    let newcomer = (points.len() as i64 >= games).then(|| shown(Rating::NEW.elo));
    let ratings: Vec<_> = newcomer
        .into_iter()
        .chain(points.iter().map(|it| it.rating))
        .collect();
    let low = ratings.iter().fold(last.rating, |low, &it| low.min(it));
    let high = ratings.iter().fold(low + 10, |high, &it| high.max(it));

    let x = |index: usize| LEFT + (RIGHT - LEFT) * index as f64 / (ratings.len() - 1).max(1) as f64;
    let y = |rating: i64| BOTTOM - (BOTTOM - TOP) * (rating - low) as f64 / (high - low) as f64;
    let corner = |(index, &rating)| format!("{:.1},{:.1} ", x(index), y(rating));
    let line: String = ratings.iter().enumerate().map(corner).collect();
    let summary = t!(
        "players-rating-graph-from",
        first = ratings[0],
        last = last.rating
    );
    html! {
        svg.rating-graph viewBox="0 0 240 106" role="img" aria-label=(summary) {
            @for rating in [low, high] {
                line x1=(LEFT) x2=(RIGHT) y1=(y(rating)) y2=(y(rating)) {}
                text y=(y(rating) + 4.0) { (rating) }
            }
            polygon points={ (line) (RIGHT) "," (BOTTOM) " " (LEFT) "," (BOTTOM) } {}
            polyline points=(line) {}
            circle cx=(RIGHT) cy=(y(last.rating)) r="3.5" {}
            text x=(LEFT) y="103" data-day { (day(first.at)) }
            text x=(RIGHT) y="103" data-day text-anchor="end" { (day(last.at)) }
        }
    }
}
