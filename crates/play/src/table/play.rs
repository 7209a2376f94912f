//! The game itself: moves, resignations, flags and the result.

use yavali_rules::{Game, Move, Ranks, Seat};

use super::command::Ruling;
use super::{Event, Occupant, Refusal, Status, Table, Termination, Transition};
use crate::PlayerId;
use crate::causes;
use crate::games::{self, eliminated};
use crate::t;
use crate::time::Millis;

impl Transition {
    /// The order of these checks is part of the API.
    pub(super) fn player_move(
        &mut self,
        player: PlayerId,
        ply: usize,
        text: &str,
        takebacks: Option<u32>,
    ) -> Ruling {
        let table = &self.table;
        table.seat_of(player)?;
        if takebacks.is_some_and(|takebacks| takebacks != table.takebacks) {
            return Err(Refusal::StaleTakebacks);
        }
        if ply != table.ply() {
            let repeated = table.has_played(player, ply, text);
            return if repeated {
                Ok(())
            } else {
                Err(Refusal::WrongPly(table.ply()))
            };
        }
        let seat = table.to_move().ok_or(Refusal::NobodysTurn)?;
        if table.occupant(seat) != Occupant::Player(player) {
            return Err(Refusal::NotYourTurn);
        }
        let mv = table.history.position().parse_move(text);
        self.play(mv.map_err(|cause| Refusal::Illegal(causes::of_move(&cause)))?)
    }

    pub(super) fn computer_move(
        &mut self,
        ply: usize,
        takebacks: u32,
        mv: Move,
        began: Millis,
    ) -> Ruling {
        if (ply, takebacks) != (self.table.ply(), self.table.takebacks) {
            return Err(Refusal::WrongPly(self.table.ply()));
        }
        let seat = self.table.computer_to_move().and(self.table.to_move());
        let seat = seat.ok_or(Refusal::NotYourTurn)?;
        if let Some(clock) = self.table.clock {
            let from = began.max(self.table.since);
            self.emit(Event::Thought { from });
            if self.entry.at - from >= clock.remaining(seat) {
                self.drop_out(seat, Termination::Time);
                return Ok(());
            }
        }
        self.play(mv)
    }

    pub(super) fn play(&mut self, mv: Move) -> Ruling {
        if eliminated(mv).is_some() {
            return Err(Refusal::Illegal(t!(
                "refusal-not-move-play",
                text = mv.to_string()
            )));
        }
        let position = self.table.history.position();
        position
            .check(mv)
            .map_err(|cause| Refusal::Illegal(causes::of_move(&cause)))?;
        self.emit(Event::Moved(mv.to_string()));
        if let Some(ranks) = self.table.history.position().ranks() {
            let game = games::of(self.table.setup.variant);
            let termination = ranks.winner().map_or(game.drawn_by, |_| game.won_by);
            self.finish(ranks, termination, None);
        }
        Ok(())
    }

    /// Someone with several seats resigns the one named, or else the one to move.
    pub(super) fn resign(&mut self, player: PlayerId, named: Option<Seat>) -> Ruling {
        let table = &self.table;
        if named.is_some_and(|named| table.seats_of(player).all(|seat| seat != named)) {
            return Err(table.seat_of(player).err().unwrap_or(Refusal::WrongSeat));
        }
        if table.status() == Status::Waiting {
            return self.leave(player);
        }
        table.seat_of(player)?;
        let to_move = table.to_move().ok_or(Refusal::NotPlaying)?;
        let seat = table
            .seats_of(player)
            .filter(|&seat| !table.is_out(seat) && named.is_none_or(|named| named == seat))
            .min_by_key(|&seat| seat != to_move)
            .ok_or(Refusal::Eliminated)?;
        self.drop_out(seat, Termination::Resignation);
        Ok(())
    }

    pub(super) fn meet_deadline(&mut self) {
        if self
            .table
            .deadline()
            .is_some_and(|deadline| deadline <= self.entry.at)
        {
            match self.table.to_move() {
                Some(seat) => self.drop_out(seat, Termination::Time),
                None => self.emit(Event::Aborted {
                    termination: Termination::Expired,
                    by: None,
                }),
            }
        }
    }

    fn drop_out(&mut self, seat: Seat, termination: Termination) {
        let (table, seats) = (&self.table, self.table.occupants.len());
        let has_begun = table.has_moves() || termination == Termination::Resignation;
        let others_play_on = table.has_moved(seat) || table.is_solo() && has_begun;
        if seats == 2 || !others_play_on {
            return self.finish(
                Ranks::by_key(seats, |it| it == seat),
                termination,
                Some(seat),
            );
        }
        self.emit(Event::Moved(format!("out:{seat}")));
        if let Some(ranks) = self.table.history.position().ranks() {
            self.finish(ranks, termination, Some(seat));
        }
    }

    pub(super) fn finish(&mut self, ranks: Ranks, termination: Termination, by: Option<Seat>) {
        self.emit(match termination {
            _ if self.table.is_scored() => Event::Ended { termination, ranks },
            Termination::Time => Event::Aborted {
                termination: Termination::NoShow,
                by,
            },
            _ => Event::Aborted {
                termination: Termination::Cancelled,
                by,
            },
        });
    }
}

impl Table {
    /// Whether the game would have a result if it ended now. Nobody wins from, or loses to, another
    /// person who never moved, unless a given position left them no turn.
    pub(super) fn is_scored(&self) -> bool {
        let is_decided = self.setup.start.is_some() && self.history.position().ranks().is_some();
        self.seats().all(|seat| self.has_moved(seat))
            || self.is_solo() && self.has_moves()
            || is_decided
    }

    /// Whether one person has every seat that no computer has.
    pub(super) fn is_solo(&self) -> bool {
        let mut people = self.occupants.iter().filter(|it| !it.is_computer());
        let first = people.next();
        first.is_some_and(|first| people.all(|it| it == first))
    }

    /// Why a seat is eliminated from a game of three.
    pub fn out_by(&self, seat: Seat) -> Option<Termination> {
        let on_the_board = games::of(self.setup.variant).won_by;
        self.is_out(seat)
            .then(|| self.dropped_out[seat.index()].unwrap_or(on_the_board))
    }

    /// The seat whose resignation, flag or losing move ended the game.
    pub fn fallen(&self) -> Option<Seat> {
        let ending = self.ending?;
        let Some(ranks) = ending.ranks else {
            return ending.aborted_by;
        };
        let winner = ranks.winner()?;
        match ending.termination {
            Termination::Resignation | Termination::Time => {
                self.seats().find(|&it| ranks.of(it) == 2)
            }
            _ => self.plies.last()?.mover.filter(|&mover| mover != winner),
        }
    }

    fn has_played(&self, player: PlayerId, ply: usize, text: &str) -> bool {
        let mover = self.plies.get(ply).and_then(|ply| ply.mover);
        mover.is_some_and(|seat| self.occupant(seat) == Occupant::Player(player))
            && (self.history.steps().nth(ply))
                .is_some_and(|(position, played)| position.parse_move(text) == Ok(played))
    }
}
