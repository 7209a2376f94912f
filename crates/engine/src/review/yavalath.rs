//! What a Yavalath board shows about a mistake.

use yavali_rules::yavalath::{self, Bitboard, Position};
use yavali_rules::{Game, History, Move, Seat};

use super::reason::listed;
use crate::games::yavalath::threatening_cells;

fn own(mv: Move) -> yavalath::Move {
    match mv {
        Move::Yavalath(mv) => mv,
        Move::Yali(_) => unreachable!("a game's moves are its own"),
    }
}

fn losing_length(position: &Position) -> &'static str {
    if position.board().winning_length() == 4 {
        "three"
    } else {
        "four"
    }
}

fn cells(position: &Position, set: Bitboard) -> String {
    listed(position.board().cells_in(set))
}

/// A fault that takes no search to see.
pub(super) fn oversight(position: &Position, mv: Move) -> Option<String> {
    let (mover, after) = (position.to_move()?, position.after(own(mv)));
    let (next, first) = (position.next_in(mover), |set| {
        position.board().cells_in(set).next()
    });
    if after.is_out(mover) {
        let effect = if after.to_move().is_some() {
            "puts you out"
        } else {
            "loses"
        };
        Some(format!(
            "makes {} in a line, which {effect}",
            losing_length(position)
        ))
    } else if let Some(cell) = first(position.winning_cells(mover)) {
        Some(format!("misses the win at {cell}"))
    } else {
        let cell = first(after.winning_cells(next))?;
        Some(format!(
            "does not block at {cell}, where {} wins",
            after.colour(next)
        ))
    }
}

/// A line with more moves than this is too long to follow in a sentence.
const SPELLED_OUT: usize = 7;

/// How a proven line ends, if it is a trap, a double threat or a shortage of safe cells.
pub(super) fn tactic(line: &History, winner: Seat, is_own: bool) -> Option<String> {
    let mut is_forcing = true;
    line.steps().zip(1..).find_map(|((before, mv), plies)| {
        let yavali_rules::Position::Yavalath(position) = before.after(mv) else {
            return None;
        };
        let loser = position.to_move().filter(|&seat| seat != winner)?;
        let who = if is_own {
            position.colour(loser).to_string()
        } else {
            "you".to_owned()
        };
        let Some((name, ending)) = ending(&position, loser, &who) else {
            is_forcing &= position.winning_cells(winner) != 0;
            return None;
        };
        let moves: Vec<_> = line.moves()[..plies].iter().map(Move::to_string).collect();
        Some(match (is_forcing, plies) {
            (true, ..=SPELLED_OUT) => format!("a {name}: after {} {ending}", moves.join(" ")),
            (true, _) => format!(
                "a run of {} threats from {}, which ends in a {name}",
                plies.div_ceil(2),
                moves[0]
            ),
            (false, _) => format!(
                "a forced win, which begins with {} and can end in a {name}",
                moves[0]
            ),
        })
    })
}

/// The name of the mover's plight, and what it is, if no move helps.
fn ending(position: &Position, loser: Seat, who: &str) -> Option<(&'static str, String)> {
    let (threats, losing) = (
        position.winning_cells(loser.other()),
        position.losing_cells(loser),
    );
    let (blocks, length) = (cells(position, threats), losing_length(position));
    if position.winning_cells(loser) != 0 {
        None
    } else if threats.count_ones() > 1 {
        Some((
            "double threat",
            format!("{who} can block only one of {blocks}"),
        ))
    } else if threats & losing != 0 {
        Some((
            "forcing trap",
            format!("{who} must block at {blocks}, which makes {length}"),
        ))
    } else {
        (losing == position.empty()).then(|| {
            (
                "forcing trap",
                format!("every empty cell makes {length} for {who}"),
            )
        })
    }
}

/// The likeliest harm of a move, where nothing is proven.
pub(super) fn drawback(position: &Position, line: &[Move], better: Move) -> String {
    let mover = position.to_move().expect("a move was played here");
    let (mv, after) = (own(line[0]), position.after(own(line[0])));
    let opponent = after.to_move().unwrap_or(position.next_in(mover));
    let name = after.colour(opponent);
    let attacks = |it: &Position, seat| {
        (threatening_cells(it.stones(seat), it.empty(), it.board()) & !it.losing_cells(seat))
            .count_ones()
    };
    let instead = position.after(own(better));
    let (threats, poisoned) = (
        after.winning_cells(mover),
        after.losing_cells(mover) & !position.losing_cells(mover),
    );
    let far_threats = after.winning_cells(after.next_in(opponent))
        & !instead.winning_cells(after.next_in(opponent));
    if mv == yavalath::Move::Swap {
        "takes over a weak first stone".to_owned()
    } else if own(better) == yavalath::Move::Swap {
        "leaves a strong first stone to the opponent, which a swap would take over".to_owned()
    } else if threats != 0 {
        format!(
            "spends a threat for nothing: the block at {} helps the blocker more",
            cells(position, threats)
        )
    } else if position.seats() == 3 && far_threats != 0 {
        format!(
            "leaves the threat at {} for {name} to stop",
            cells(position, far_threats)
        )
    } else if poisoned != 0 {
        format!(
            "costs you safe cells: {} would now make {}",
            cells(position, poisoned),
            losing_length(position)
        )
    } else if attacks(&instead, opponent) < attacks(&after, opponent) {
        let (left, fewer) = (attacks(&after, opponent), attacks(&instead, opponent));
        format!("leaves {name} {left} ways to threaten a win, where {better} leaves {fewer}")
    } else if attacks(&instead, mover) > attacks(&after, mover) {
        let (made, more) = (attacks(&after, mover), attacks(&instead, mover));
        format!(
            "builds too little: {better} gives you {more} ways to threaten a win, against {made}"
        )
    } else if let Some(reply) = line.get(1) {
        format!("gives {name} time for {reply}")
    } else {
        format!("leaves {better} open")
    }
}
