//! Reviews of the person's games, and what they add up to.

use yavali_play::study::training::{self, Reviewed, Source};
use yavali_play::study::{LineQuery, ReviewSummary};
use yavali_play::table::Snapshot;
use yavali_rules::History;

use crate::exchange::{Answer, Call, Result};

const REVIEWS: &str = "reviews/";

/// The line to review, and the table at which it was played.
pub(crate) fn subject(call: &mut Call) -> Result<(History, Option<Snapshot>)> {
    let game = call.query::<LineQuery>()?.history()?;
    let table = call
        .query::<Source>()?
        .table
        .map(|id| call.table(&id))
        .transpose()?;
    let table = table.filter(|it| training::was_played_at(&game, it));
    Ok((game, table))
}

/// What to write, by key.
pub(crate) fn entries(
    table: &Snapshot,
    summary: ReviewSummary,
) -> impl Iterator<Item = (String, Reviewed)> + use<> {
    let reviews = Reviewed::all(table, summary).into_iter();
    reviews.map(|(_, it)| (format!("{REVIEWS}{}", it.table), it))
}

pub(crate) fn form(call: &Call) -> Result {
    let reviews = call.shelf.all(REVIEWS)?.into_iter().map(|it| it.1);
    Ok(Answer::json(&training::forms(reviews.collect())))
}
