//! Positions and games drawn for the terminal.

use clap::builder::styling::{AnsiColor, Style};
use yavali_rules::record::Record;
use yavali_rules::{Game, History, Move, Position, Ranks, Seat, yali, yavalath};

use crate::output;

/// The board with its last move in brackets, then whose move it is or how the game ended.
pub fn draw(history: &History, ranks: Option<Ranks>) -> String {
    let position = history.position();
    let last = history.moves().last().copied();
    let board = match position {
        Position::Yavalath(position) => hexagon(position, last),
        Position::Yali(position) => field(position, last),
    };
    format!("{board}\n{}", status(position, ranks))
}

/// A record's players, variant, length and ending, on one line.
pub fn heading(game: &Record) -> String {
    let players =
        Seat::all(game.start().seats()).filter_map(|seat| game.tag(&format!("Player{seat}")));
    let moves = game.line().steps.len();
    let parts = [
        players.collect::<Vec<_>>().join(" vs "),
        game.start().variant().to_string(),
        output::counted(moves, "move"),
        game.tag("Termination").unwrap_or_default().to_owned(),
    ];
    parts
        .into_iter()
        .filter(|part| !part.is_empty())
        .collect::<Vec<_>>()
        .join(", ")
}

/// Moves with spaces between them.
pub fn moves(moves: &[Move]) -> String {
    Vec::from_iter(moves.iter().map(Move::to_string)).join(" ")
}

/// What a seat is called on the board: its colour or its end.
pub fn side(position: &Position, seat: Seat) -> String {
    match position {
        Position::Yavalath(position) => position.colour(seat).to_string(),
        Position::Yali(_) => yali::SIDES[seat.index()].to_owned(),
    }
}

fn status(position: &Position, ranks: Option<Ranks>) -> String {
    let name = |seat| format!("{} (seat {seat})", side(position, seat));
    if let Some(ranks) = ranks {
        let outcome = match ranks.winner() {
            Some(winner) => format!("{} wins", name(winner)),
            None => "Draw".to_owned(),
        };
        let points = ranks
            .points()
            .map(|[a, b, c]| format!(", points {a} {b} {c}"));
        return format!("{outcome}; ranks {ranks}{}", points.unwrap_or_default());
    }
    let mover = position.to_move().map(name).unwrap_or_default();
    match position {
        Position::Yali(it) if it.edge_move_due() => {
            format!("{mover} to make an edge move or skip; tilt {}", it.tilt())
        }
        Position::Yali(it) => format!("{mover} to move; tilt {}", it.tilt()),
        Position::Yavalath(it) => {
            let outs = Seat::all(it.seats()).filter(|&seat| it.is_out(seat));
            let outs: String = outs
                .map(|seat| format!("; {} is out", name(seat)))
                .collect();
            format!(
                "{mover} to move{}{outs}",
                if it.can_swap() { " or swap" } else { "" }
            )
        }
    }
}

/// One place, three columns wide.
fn place(piece: Option<char>, is_last: bool) -> String {
    let style = match piece {
        _ if !output::wants_colour(&std::io::stdout()) => Style::new(),
        Some('W' | 'S') => AnsiColor::Yellow.on_default().bold(),
        Some('R') => AnsiColor::Red.on_default().bold(),
        Some(_) => AnsiColor::Cyan.on_default().bold(),
        None => Style::new().dimmed(),
    };
    let (open, close) = if is_last { ('[', ']') } else { (' ', ' ') };
    format!("{open}{style}{}{style:#}{close}", piece.unwrap_or('.'))
}

fn hexagon(position: &yavalath::Position, last: Option<Move>) -> String {
    let board = position.board();
    let widest = 2 * board.side() - 1;
    let numbers: String = (1..=board.side()).map(|it| format!("{it:>4}")).collect();
    let mut text = format!("{}{numbers}\n", "  ".repeat(widest - board.side()) + " ");
    for (row, length) in board.row_lengths().enumerate() {
        text += &format!(
            "{}{} ",
            "  ".repeat(widest - length),
            char::from(b'a' + row as u8)
        );
        let places = (0..length)
            .filter_map(|it| board.cell(row, it))
            .map(|cell| {
                let letter = position
                    .owner(cell)
                    .and_then(|seat| position.colour(seat).to_string().chars().next());
                place(letter, last == Some(yavalath::Move::Place(cell).into()))
            });
        let mut line = places.collect::<Vec<_>>().join(" ");
        if row < board.side() - 1 {
            line += &format!("  {}", length + 1);
        }
        text += line.trim_end();
        text.push('\n');
    }
    text
}

fn field(position: &yali::Position, last: Option<Move>) -> String {
    let mut text = "    w     a  b  c  d     e\n".to_owned();
    for row in (0..position.options().rows()).rev() {
        let places = (0..6)
            .filter_map(|column| yali::Hole::new(column, row))
            .map(|hole| {
                let is_last =
                    matches!(last, Some(Move::Yali(yali::Move::Marble(_, to))) if to == hole);
                let piece = place(
                    position.owner(hole).map(|seat| ['S', 'N'][seat.index()]),
                    is_last,
                );
                if matches!(hole.column(), 0 | 4) {
                    piece + " | "
                } else {
                    piece
                }
            });
        text += format!("{:>2} {}", row + 1, places.collect::<String>()).trim_end();
        text.push('\n');
    }
    text
}
