//! What can be downloaded: the games as records, and the standings as CSV.

use futures_util::{Stream, StreamExt, stream};

use super::Director;
use super::round::Settlement;
use super::standings::TieBreak;
use super::tournament::{Attendance, Tournament};
use super::view::TournamentView;

const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];

/// The record of every game that was played to a result, round by round.
pub(super) fn records(
    director: Director,
    tournament: Tournament,
) -> impl Stream<Item = Result<String, String>> {
    let mut games = Vec::new();
    for (number, round) in (1..).zip(tournament.progress.rounds) {
        let played = (round.games.into_iter())
            .filter(|game| matches!(game.outcome, Some(Settlement::Played(_))));
        games.extend(played.filter_map(|game| Some((number, game.table?))));
    }
    stream::iter(games).then(move |(round, table)| {
        let (director, event) = (director.clone(), tournament.terms.name.clone());
        async move {
            let record = director
                .tables
                .record(&table)
                .await
                .map_err(|it| it.to_string())?;
            let record = record.map(|it| it.with_tag("Event", event).with_tag("Round", round));
            Ok(record.map(|it| format!("{it}\n")).unwrap_or_default())
        }
    })
}

/// RFC 4180, after a byte-order mark, without which spreadsheets misread UTF-8.
pub(super) fn csv(view: &TournamentView) -> String {
    let tie_breaks = view.tie_breaks.map(|it| match it {
        TieBreak::HeadToHead => "Head to head",
        TieBreak::Buchholz => "Buchholz",
        TieBreak::SonnebornBerger => "Sonneborn-Berger",
        TieBreak::Wins => "Wins",
    });
    let mut csv = format!(
        "\u{feff}Place,Name,Points,{},Withdrawn\r\n",
        tie_breaks.join(",")
    );
    for row in &view.standings {
        let (place, name, points) = (row.place, text_cell(&row.person.name), row.points);
        let tie_breaks = row.tie_breaks.map(|it| it.to_string()).join(",");
        let withdrawn = if row.attendance == Attendance::Present {
            "no"
        } else {
            "yes"
        };
        csv += &format!("{place},{name},{points},{tie_breaks},{withdrawn}\r\n");
    }
    csv
}

/// Quotes do not stop a spreadsheet from reading a cell as a formula, a number, a date or a truth
/// value; an apostrophe in front does.
fn text_cell(text: &str) -> String {
    let lower = text.to_lowercase();
    let word = lower.trim_end_matches(|c: char| c.is_numeric() || c == '-');
    let is_date = word.len() >= 3 && word != lower && MONTHS.iter().any(|it| it.starts_with(word));
    let is_safe =
        text.starts_with(char::is_alphabetic) && !is_date && lower != "true" && lower != "false";
    format!(
        "\"{}{}\"",
        if is_safe { "" } else { "'" },
        text.replace('"', "\"\"")
    )
}

#[cfg(test)]
mod tests {
    use super::text_cell;

    #[test]
    fn a_name_stays_text() {
        for name in ["ada", "Zoë", "Jan", "Guest 12345", "marc-x1", "ma5"] {
            assert_eq!(text_cell(name), format!("\"{name}\""));
        }
        for name in [
            "=1+1", "+x", "-x", "@x", "\t=x", "007", "1e5", "3-4", "TRUE", "May-5", "sept2",
        ] {
            assert_eq!(text_cell(name), format!("\"'{name}\""));
        }
        assert_eq!(text_cell("a\",b"), "\"a\"\",b\"");
    }
}
