//! What a Yavalath position tells.

use yavali_rules::yavalath::{AXES, Bitboard, Board, Move, Position, SYMMETRIES};
use yavali_rules::{Game, Move as AnyMove, Seat};

use crate::games::description::Wording;
use crate::games::facts::pieces;
use crate::games::scene::{DecidingLine, names};
use crate::games::{Colour, Description, Facts, Scene, Threat};
use crate::t;

impl Facts for Position {
    fn game(&self) -> &'static Description {
        &super::GAME
    }

    fn wording(&self) -> Wording {
        let (options, board) = (self.options(), self.board());
        let is_long = board == Board::FiveNotFour;
        let (goal, won) = match is_long {
            true => ("games-yavalath-goal-five", "games-yavalath-won-five"),
            false => ("games-yavalath-goal-four", "games-yavalath-won-four"),
        };
        let words = [
            (board == Board::Compact, "games-yavalath-option-compact"),
            (is_long, "games-yavalath-option-five"),
            (options.seats() == 3, "games-yavalath-option-three"),
            (options.swap(), "games-yavalath-option-swap"),
            (options.must_block(), "games-yavalath-option-block"),
        ];
        let chosen = words.into_iter().filter(|&(is_on, _)| is_on);
        Wording {
            options: chosen.map(|(_, id)| t!(id)).collect(),
            goal: t!(goal),
            warning: is_long.then(|| t!("games-yavalath-warning")),
            won: t!(won),
            drawn: t!("games-yavalath-drawn"),
        }
    }

    fn scene(&self, last: Option<AnyMove>) -> Scene {
        let (board, seats) = (self.board(), Seat::all(self.seats()));
        let stones = |seat| {
            let cells = board.cells_in(self.stones(seat));
            cells.map(move |cell| (cell.to_string(), Facts::colour(self, seat)))
        };
        let losing = self.to_move().map_or(0, |it| self.losing_cells(it));
        let forced = Some(self.legal_cells()).filter(|&cells| cells != self.empty());
        Scene {
            size: board.side(),
            pieces: seats.clone().flat_map(stones).collect(),
            losing: names(board.cells_in(losing)),
            forced: names(board.cells_in(forced.unwrap_or(0))),
            lines: seats.flat_map(|seat| lines(self, seat)).collect(),
            reason: match last {
                _ if self.can_swap() => Some("may-swap"),
                Some(AnyMove::Yavalath(Move::Swap)) => Some("swapped"),
                _ => forced.map(|_| "must-block"),
            },
            ..Scene::default()
        }
    }

    fn route(&self, mv: AnyMove) -> Vec<String> {
        match mv {
            AnyMove::Yavalath(Move::Place(cell)) => names([cell]),
            _ => Vec::new(),
        }
    }

    fn images(&self) -> Vec<String> {
        (0..SYMMETRIES).map(|it| pieces(self.image(it))).collect()
    }

    fn first_image(&self) -> yavali_rules::Position {
        let stones =
            |it: &Self| [Seat::FIRST, Seat::SECOND, Seat::THIRD].map(|seat| it.stones(seat));
        let images = (0..SYMMETRIES).map(|symmetry| self.image(symmetry));
        images.min_by_key(stones).unwrap_or(*self).into()
    }

    fn colour(&self, seat: Seat) -> Colour {
        self.game().sides[Position::colour(self, seat) as usize].colour
    }

    fn is_eliminated(&self, seat: Seat) -> bool {
        self.seats() == 3 && self.is_out(seat)
    }

    fn threats(&self) -> Vec<Threat> {
        let playing =
            Seat::all(self.seats()).filter(|&seat| self.to_move().is_some() && !self.is_out(seat));
        let of_seat = |seat: Seat| {
            let cells = self.board().cells_in(self.winning_cells(seat));
            cells.map(move |cell| Threat {
                cell: cell.to_string(),
                seat: seat.number(),
            })
        };
        playing.flat_map(of_seat).collect()
    }
}

/// Splits a seat's deciding stones into straight lines; one stone can complete several.
fn lines(position: &Position, seat: Seat) -> Vec<DecidingLine> {
    let board = position.board();
    let stones = position.deciding_line(seat);
    let wins = !position.is_out(seat);
    let length = board.winning_length() - usize::from(!wins);
    let mut lines = Vec::new();
    for axis in AXES {
        for first in board.cells_in(stones & !(stones << axis)) {
            let next = |&bit: &Bitboard| Some(bit << axis & stones).filter(|&next| next != 0);
            let run: Bitboard = std::iter::successors(Some(first.bit()), next).sum();
            if run.count_ones() as usize >= length {
                let cells = names(board.cells_in(run));
                lines.push(DecidingLine { cells, wins });
            }
        }
    }
    lines
}
