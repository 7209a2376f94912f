//! Rewrites a spreadsheet's rows, or a Markdown table, as record text on the same lines.

use super::scanner::{QUOTES, ends_line};
use super::title::{is_title, resembles_move};
use crate::Variant;
use crate::typing::DASHES;
use crate::{Game, yali, yavalath};

const DELIMITERS: [u8; 5] = *b" ,;\t|";
const MOST_COLUMNS: usize = 256;
/// How the headings of columns begin whose text becomes a comment.
const NOTES: [&str; 6] = ["note", "comment", "remark", "annotation", "best", "better"];
/// How the headings of columns begin that are left out, unless they hold moves.
const ASIDES: [&str; 10] = [
    "player", "name", "seat", "side", "colo", "time", "clock", "date", "eval", "tilt",
];

struct Row<'a> {
    /// As written, with its line ends.
    text: &'a str,
    cells: Vec<String>,
    kind: RowKind,
    rewritten: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum RowKind {
    /// Empty cells, or the rule under a Markdown table's headings.
    Blank,
    /// It has a move, or begins with a number.
    Moves,
    /// Words that could head columns.
    Headings,
    Other,
}

#[derive(Clone, Copy, PartialEq)]
enum Column {
    Numbers,
    Moves,
    Notes,
    Aside,
}

/// The text with its tables rewritten, if it has any.
pub(super) fn rewrite(text: &str) -> Option<String> {
    let readings = DELIMITERS
        .iter()
        .map(|&delimiter| rewritten_rows(text, delimiter));
    let count = |rows: &Vec<Row<'_>>| rows.iter().filter(|it| it.rewritten.is_some()).count();
    let rows = readings.max_by_key(count).filter(|it| count(it) > 0)?;
    let mut record = String::new();
    for row in rows {
        let Some(rewritten) = row.rewritten else {
            record += row.text;
            continue;
        };
        let (before, own) = row.text.split_at(row.text.find(|it| !ends_line(it))?);
        record.extend([before, &rewritten]);
        record.extend(own.matches(ends_line));
    }
    Some(record)
}

fn rewritten_rows(text: &str, delimiter: u8) -> Vec<Row<'_>> {
    let is_spaced = delimiter == b' ';
    let mut rows = rows(text, delimiter);
    let mut headings = None;
    let in_table = |row: &Row<'_>| matches!(row.kind, RowKind::Moves | RowKind::Blank);
    for run in rows.chunk_by_mut(|a, b| in_table(a) && in_table(b)) {
        if in_table(&run[0]) {
            rewrite_table(headings.take(), run, is_spaced);
        } else {
            headings = run.first_mut().filter(|it| it.kind == RowKind::Headings);
        }
    }
    rows
}

fn rows(text: &str, delimiter: u8) -> Vec<Row<'_>> {
    let is_spaced = delimiter == b' ';
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter)
        .quoting(!is_spaced)
        .from_reader(text.as_bytes());
    let (mut rows, mut record) = (Vec::new(), csv::StringRecord::new());
    let (mut start, mut in_comment) = (0, false);
    while let Ok(true) = reader.read_record(&mut record) {
        let end = reader.position().byte() as usize;
        let text = &text[std::mem::replace(&mut start, end)..end];
        let cells = if is_spaced {
            Vec::from_iter(text.split_whitespace().map(str::to_owned))
        } else {
            Vec::from_iter(record.iter().map(plain))
        };
        let is_apart =
            in_comment || cells.len() > MOST_COLUMNS || text.trim_start().starts_with(['[', '{']);
        let kind = if is_apart {
            RowKind::Other
        } else {
            kind(&cells, text)
        };
        if let Some(brace) = text.rfind(['{', '}']) {
            in_comment = text[brace..].starts_with('{');
        }
        rows.push(Row {
            text,
            cells,
            kind,
            rewritten: None,
        });
    }
    rows
}

/// A cell without its quotes or emphasis; nothing if it is only a dash or a rule.
fn plain(cell: &str) -> String {
    let wraps = |it: char| it.is_whitespace() || QUOTES.contains(&it) || "*_`".contains(it);
    let cell = cell.trim_matches(wraps);
    if cell
        .chars()
        .all(|it| DASHES.contains(&it) || ":.…".contains(it))
    {
        return String::new();
    }
    cell.replace(ends_line, " ")
}

fn kind(cells: &[String], text: &str) -> RowKind {
    let filled = Vec::from_iter(cells.iter().filter(|it| !it.is_empty()));
    let is_seat = |word: &str| ["p1", "p2", "p3"].contains(&word.to_lowercase().as_str());
    let mut words = text.split(|it: char| !it.is_alphanumeric());
    match filled[..] {
        [] => RowKind::Blank,
        [first, ..] if number(first).is_some() => RowKind::Moves,
        _ if filled.iter().any(|it| is_move(it)) => RowKind::Moves,
        _ if words.all(|it| is_seat(it) || !resembles_move(it)) => RowKind::Headings,
        _ => RowKind::Other,
    }
}

/// `3`, `3.`, `3)`, or a spreadsheet's `3.0`.
fn number(cell: &str) -> Option<usize> {
    let digits = cell.trim_end_matches(['.', ')']);
    let digits = digits
        .strip_suffix(".0")
        .or(digits.strip_suffix(".00"))
        .unwrap_or(digits);
    digits.parse::<u16>().ok().map(usize::from)
}

/// Whether a cell is a move on the largest board of either game.
fn is_move(cell: &str) -> bool {
    let largest = [
        Variant::Yavalath(yavalath::Options::for_two(
            yavalath::Board::FiveNotFour,
            false,
        )),
        Variant::Yali(yali::Options::new(16, false).expect("the longest board")),
    ];
    let text = cell.trim_end_matches(['!', '?', '+', '#']);
    largest.iter().any(|it| it.start().parse_move(text).is_ok())
}

/// Leaves the rows as they are unless headings, or numbers that count from the start, make them
/// a table. Words that only spaces separate need the numbers, and are not sorted into columns.
fn rewrite_table(headings: Option<&mut Row<'_>>, run: &mut [Row<'_>], is_spaced: bool) {
    let filled = |row: &Row<'_>| row.cells.iter().filter(|it| !it.is_empty()).count();
    let body = Vec::from_iter(run.iter().filter(|it| it.kind == RowKind::Moves));
    let Some(first) = body.first() else { return };
    let headings = headings.filter(|it| {
        if is_spaced {
            is_title(it.text.trim())
        } else {
            it.cells.len() > 1
        }
    });
    let names = headings
        .as_ref()
        .filter(|_| !is_spaced)
        .map_or(&[][..], |it| &it.cells);
    let columns = columns(names, &body);
    let numbers = columns.iter().position(|&it| it == Column::Numbers);
    let counts_from_start = numbers
        .is_some_and(|it| filled(first) > 1 && number(&first.cells[it]).is_some_and(|it| it <= 1));
    if names.is_empty() && !counts_from_start {
        return;
    }
    let lines = run.iter().map(|row| line(&row.cells, &columns, body.len()));
    let Some(lines) = lines.collect::<Option<Vec<_>>>() else {
        return;
    };
    for (row, line) in run.iter_mut().zip(lines) {
        row.rewritten = Some(line);
    }
    if let Some(headings) = headings {
        headings.rewritten = Some(String::new());
    }
}

/// What the columns hold. Any past the last of these holds moves.
fn columns(names: &[String], body: &[&Row<'_>]) -> Vec<Column> {
    let first = &body[0].cells;
    let cells = |index: usize| {
        let cells = body.iter().filter_map(move |row| row.cells.get(index));
        cells.map(String::as_str).filter(|it| !it.is_empty())
    };
    // Of the numbers before the first move, some may count games or seats.
    let leading = first.iter().take_while(|it| !is_move(it)).count();
    let candidates = (0..leading).filter(|&it| number(&first[it]).is_some());
    let steps = |&index: &usize| {
        let numbers = Vec::from_iter(cells(index).filter_map(number));
        numbers.windows(2).filter(|it| it[0] + 1 == it[1]).count()
    };
    let numbers = match names {
        [] => first
            .iter()
            .position(|it| !it.is_empty())
            .filter(|&it| number(&first[it]).is_some()),
        _ => candidates.rev().max_by_key(steps),
    };
    let column = |index: usize| {
        let name = names
            .get(index)
            .map_or(String::new(), |it| it.to_lowercase());
        let is_among = |starts: &[&str]| starts.iter().any(|it| name.starts_with(it));
        let is_named_as = |other: usize| names.get(other) == names.get(index);
        match numbers {
            Some(it) if it == index => Column::Numbers,
            _ if name.is_empty() => Column::Moves,
            _ if is_among(&NOTES) => Column::Notes,
            _ if cells(index).any(is_move) => Column::Moves,
            Some(it) if is_named_as(it) => Column::Numbers,
            Some(_) if index < leading && number(&first[index]).is_some() => Column::Aside,
            // "Player 2" heads moves, even if its only one is mistyped.
            _ if is_among(&ASIDES) && !name.ends_with(char::is_numeric) => Column::Aside,
            _ if cells(index).all(is_title) => Column::Notes,
            _ => Column::Moves,
        }
    };
    (0..names.len().max(numbers.map_or(0, |it| it + 1)))
        .map(column)
        .collect()
}

/// One row of a table that is `height` rows high, unless a cell holds a whole game.
fn line(cells: &[String], columns: &[Column], height: usize) -> Option<String> {
    let (mut words, mut notes) = (Vec::new(), Vec::new());
    let mut bare_number = None;
    for (index, cell) in cells.iter().enumerate().filter(|(_, it)| !it.is_empty()) {
        // Further numbers go on along the row, or head another column of the sheet.
        let goes_on = |number: usize| {
            bare_number.is_some_and(|last: usize| [last + 1, last + height].contains(&number))
                && cells.get(index + 1).is_some_and(|it| is_move(it))
        };
        match (columns.get(index).unwrap_or(&Column::Moves), number(cell)) {
            (Column::Aside, _) => {}
            (Column::Notes, _) => {
                notes.push(format!("{{{}}}", super::writer::escape(cell, &['{', '}'])))
            }
            (&column, Some(number)) if column == Column::Numbers || goes_on(number) => {
                bare_number = (!cell.ends_with(['.', ')'])).then_some(number);
                words.push(format!("{number}."));
            }
            _ if cell.split(' ').filter(|it| is_move(it)).count() > 3 => return None,
            _ => words.push(cell.clone()),
        }
        // A note waits for a move to stand after.
        if words.last().is_some_and(|it| number(it).is_none()) {
            words.append(&mut notes);
        }
    }
    words.append(&mut notes);
    Some(words.join(" "))
}
