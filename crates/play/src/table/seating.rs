//! Before and after the game: joining, leaving, declining and the rematch.

use yavali_rules::Seat;

use super::command::Ruling;
use super::{Event, Occupant, Refusal, Setup, Status, Table, Termination, Transition};
use crate::{PlayerId, TableId};

impl Transition {
    pub(super) fn join(&mut self, player: PlayerId, guest: bool, wanted: Option<Seat>) -> Ruling {
        let table = &self.table;
        if table.is_seated(player) {
            // Anyone but the host is only repeating a join whose answer was lost.
            let seated_by_setup = table.setup.seats.contains(&Occupant::Player(player));
            return if seated_by_setup {
                Err(Refusal::AlreadySeated)
            } else {
                Ok(())
            };
        }
        let free = if table.is_invited(player) {
            Occupant::Invited(player)
        } else {
            Occupant::Open
        };
        let seat = table
            .seats()
            .find(|&seat| table.occupant(seat) == free && wanted.is_none_or(|it| it == seat))
            .filter(|_| table.status() == Status::Waiting)
            .ok_or(Refusal::SeatTaken)?;
        if guest && table.setup.rated {
            return Err(Refusal::AccountNeeded);
        }
        table.check_log_room()?;
        self.emit(Event::Joined { seat, player });
        self.start_if_full();
        Ok(())
    }

    pub(super) fn start_if_full(&mut self) {
        if self
            .table
            .occupants
            .iter()
            .all(|occupant| occupant.is_present())
        {
            self.emit(Event::Started);
        }
    }

    pub(super) fn decline(&mut self, player: PlayerId) -> Ruling {
        if !self.table.is_invited(player) {
            return Err(Refusal::NotInvited);
        }
        if self.table.status() == Status::Waiting {
            self.emit(Event::Aborted {
                termination: Termination::Declined,
                by: None,
            });
        }
        Ok(())
    }

    /// Before the start, whoever took an open seat frees it; anyone else calls the table off.
    pub(super) fn leave(&mut self, player: PlayerId) -> Ruling {
        let setup = &self.table.setup;
        if setup.host != Some(player) {
            let seat = self.table.seat_of(player)?;
            if setup.seats[seat.index()] == Occupant::Open {
                self.emit(Event::Left { seat });
                return Ok(());
            }
        }
        self.emit(Event::Aborted {
            termination: Termination::Cancelled,
            by: None,
        });
        Ok(())
    }

    pub(super) fn rematch(
        &mut self,
        player: PlayerId,
        id: &TableId,
        replacing: Option<&TableId>,
    ) -> Ruling {
        self.table.rematch_setup(player)?;
        if self.table.rematch().is_none_or(|it| Some(it) == replacing) {
            self.table.check_log_room()?;
            self.emit(Event::Rematch(id.clone()));
        }
        Ok(())
    }

    pub(super) fn settle_rematch(&mut self, id: &TableId, has_begun: bool) {
        if self.table.rematch_is_open && self.table.rematch() == Some(id) {
            self.emit(if has_begun {
                Event::RematchBegun
            } else {
                Event::RematchWithdrawn
            });
        }
    }
}

impl Table {
    /// The same game with everyone a seat further on, and the others invited by `asker`.
    pub fn rematch_setup(&self, asker: PlayerId) -> Result<Setup, Refusal> {
        self.seat_of(asker)?;
        if !self.status().has_ended() {
            return Err(Refusal::NotEnded);
        }
        let invite = |&occupant: &Occupant| match occupant.person() {
            Some(player) if player != asker => Occupant::Invited(player),
            _ => occupant,
        };
        let mut seats: Vec<_> = self.occupants.iter().map(invite).collect();
        // One person cannot be invited twice, so their second seat is left open.
        for index in 1..seats.len() {
            if matches!(seats[index], Occupant::Invited(_))
                && seats[..index].contains(&seats[index])
            {
                seats[index] = Occupant::Open;
            }
        }
        seats.rotate_left(1);
        Ok(Setup {
            seats,
            host: Some(asker),
            draw: None,
            event: None,
            ..self.setup.clone()
        })
    }
}
