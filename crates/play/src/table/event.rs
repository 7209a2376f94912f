//! What has happened at a table, and how each event changes it. The JSON form is stored, so it
//! may only grow.

use serde::{Deserialize, Serialize};
use yavali_rules::{Game, MoveError, Ranks, Seat};

use super::{
    Clock, Ending, Holiday, Message, Occupant, Offer, OfferKind, Played, Setup, Table, Termination,
};
use crate::games::eliminated;
use crate::time::Millis;
use crate::{PlayerId, TableId};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    Created(Box<Setup>),
    Joined {
        seat: Seat,
        player: PlayerId,
    },
    Left {
        seat: Seat,
    },
    Started,
    /// In the game's notation, `out:SEAT` included.
    Moved(String),
    Offered {
        kind: OfferKind,
        by: Seat,
    },
    Agreed {
        seat: Seat,
    },
    OfferRefused,
    OfferWithdrawn,
    TookBack {
        to_ply: usize,
    },
    Ended {
        termination: Termination,
        ranks: Ranks,
    },
    Aborted {
        termination: Termination,
        by: Option<Seat>,
    },
    Said {
        player: PlayerId,
        text: String,
    },
    /// The message of the entry with this number is no longer shown.
    Struck {
        number: i64,
    },
    Rematch(TableId),
    RematchBegun,
    RematchWithdrawn,
    /// The clock of the computer to move runs from this time.
    Thought {
        from: Millis,
    },
    HandedOver {
        from: PlayerId,
        to: PlayerId,
    },
    /// A seat's clock stands for this span. It replaces the end of any holiday before it.
    Holiday {
        seat: Seat,
        from: Millis,
        until: Millis,
    },
}

/// The events of one command: the unit that is stored, numbered and published.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub at: Millis,
    pub events: Vec<Event>,
}

/// A log that this state machine did not write.
#[derive(Debug, thiserror::Error)]
pub enum BrokenLog {
    #[error("the log has an event that does not fit its table")]
    Misfit,
    #[error("the log has a bad move: {0}")]
    Move(#[from] MoveError),
}

impl Table {
    /// The table that a whole log describes.
    pub fn replay(log: &[Entry]) -> Result<Self, BrokenLog> {
        let first = log.first().and_then(|entry| entry.events.first());
        let Some(Event::Created(setup)) = first else {
            return Err(BrokenLog::Misfit);
        };
        setup.check().map_err(|_| BrokenLog::Misfit)?;
        Self::empty(Setup::clone(setup)).followed_by(log)
    }

    /// The table after further entries of its log.
    pub fn followed_by(mut self, entries: &[Entry]) -> Result<Self, BrokenLog> {
        for entry in entries {
            self.version += 1;
            entry
                .events
                .iter()
                .try_for_each(|event| self.apply(event, entry.at))?;
        }
        Ok(self)
    }

    pub(super) fn empty(setup: Setup) -> Self {
        let given = Played {
            mover: None,
            clock: None,
        };
        Self {
            version: 0,
            occupants: setup.seats.clone(),
            started: false,
            ending: None,
            history: setup.opening().expect("the setup was checked"),
            plies: vec![given; setup.given_moves()],
            has_moved: [false; 3],
            dropped_out: [None; 3],
            takebacks: 0,
            clock: setup.clock.map(Clock::new),
            since: 0,
            holiday_ends: [0; 3],
            offer: None,
            refused: None,
            chat: Vec::new(),
            rematch: None,
            rematch_is_open: false,
            setup,
        }
    }

    pub(super) fn apply(&mut self, event: &Event, at: Millis) -> Result<(), BrokenLog> {
        match *event {
            Event::Created(_) => self.since = at,
            Event::Joined { seat, player } => *self.occupant_mut(seat)? = Occupant::Player(player),
            Event::Left { seat } => *self.occupant_mut(seat)? = Occupant::Open,
            Event::Started => {
                if let Some(draw) = &self.setup.draw {
                    let drawn = draw.iter().map(|&from| self.occupants.get(from).copied());
                    self.occupants = drawn.collect::<Option<_>>().ok_or(BrokenLog::Misfit)?;
                }
                (self.started, self.since) = (true, at);
            }
            Event::Moved(ref text) => self.apply_move(text, at)?,
            Event::Offered { kind, by } => {
                self.offer = Some(Offer {
                    kind,
                    by,
                    agreed: vec![by],
                })
            }
            Event::Agreed { seat } => self
                .offer
                .as_mut()
                .ok_or(BrokenLog::Misfit)?
                .agreed
                .push(seat),
            Event::OfferRefused => self.refused = self.offer.take().map(|it| (it.kind, it.by)),
            Event::OfferWithdrawn => self.offer = None,
            Event::TookBack { to_ply } => {
                self.clock = self.plies.get(to_ply).ok_or(BrokenLog::Misfit)?.clock;
                self.plies.truncate(to_ply);
                self.history.truncate(to_ply);
                self.takebacks += 1;
                (self.since, self.ending, self.offer, self.refused) = (at, None, None, None);
            }
            Event::Ended { termination, ranks } => {
                self.end(
                    Ending {
                        termination,
                        ranks: Some(ranks),
                        aborted_by: None,
                    },
                    at,
                );
            }
            Event::Aborted { termination, by } => {
                self.end(
                    Ending {
                        termination,
                        ranks: None,
                        aborted_by: by,
                    },
                    at,
                );
            }
            Event::Said { player, ref text } => self.chat.push(Message {
                number: self.version,
                player,
                text: text.clone(),
            }),
            Event::Struck { number } => self.chat.retain(|it| it.number != number),
            Event::Rematch(ref id) => {
                (self.rematch, self.rematch_is_open) = (Some(id.clone()), !self.is_solo())
            }
            Event::RematchBegun => self.rematch_is_open = false,
            Event::RematchWithdrawn => (self.rematch, self.rematch_is_open) = (None, false),
            Event::Thought { from } => self.since = from,
            Event::HandedOver { from, to } => self.hand_over(from, to),
            Event::Holiday { seat, from, until } => {
                self.apply_holiday(seat, Holiday { from, until })?
            }
        }
        Ok(())
    }

    fn hand_over(&mut self, from: PlayerId, to: PlayerId) {
        let seats = self.occupants.iter_mut().chain(&mut self.setup.seats);
        let seated = seats.filter_map(|occupant| match occupant {
            Occupant::Player(player) | Occupant::Invited(player) => Some(player),
            Occupant::Open | Occupant::Computer(_) => None,
        });
        let speakers = self.chat.iter_mut().map(|it| &mut it.player);
        let everyone = seated.chain(speakers).chain(&mut self.setup.host);
        everyone.filter(|it| **it == from).for_each(|it| *it = to);
    }

    fn occupant_mut(&mut self, seat: Seat) -> Result<&mut Occupant, BrokenLog> {
        self.occupants
            .get_mut(seat.index())
            .ok_or(BrokenLog::Misfit)
    }

    fn apply_move(&mut self, text: &str, at: Millis) -> Result<(), BrokenLog> {
        let seat = self.to_move().ok_or(BrokenLog::Misfit)?;
        let mut clock = self.charged(Some(seat), at);
        // A flag falls before any command is heard, so the time tells it from a resignation.
        let has_flagged = match clock {
            Some(clock) => clock.remaining(seat) <= 0,
            None => self.deadline().is_some_and(|deadline| deadline <= at),
        };
        let dropped = eliminated(self.history.play_text(text)?);
        if let Some(dropped) = dropped {
            self.dropped_out[dropped.index()] = Some(match has_flagged && dropped == seat {
                true => Termination::Time,
                false => Termination::Resignation,
            });
        }
        let mover = dropped.is_none().then_some(seat);
        if mover.is_some() {
            let ends_turn = self
                .history
                .position()
                .to_move()
                .is_some_and(|next| next != seat);
            clock = clock.map(|clock| clock.after_move(seat, ends_turn));
            self.has_moved[seat.index()] = true;
        }
        self.plies.push(Played {
            mover,
            clock: self.clock,
        });
        (self.clock, self.since, self.refused) = (clock, at, None);

        // A draw offer stands while those who want it move; any other move answers it.
        let stands = |offer: &Offer| {
            offer.kind == OfferKind::Draw && mover.is_some() && offer.agreed.contains(&seat)
        };
        self.offer = self
            .offer
            .take()
            .filter(|offer| stands(offer) && !self.is_out(seat));
        Ok(())
    }

    fn end(&mut self, ending: Ending, at: Millis) {
        self.clock = match ending.termination {
            Termination::Time | Termination::NoShow => self.charged(self.to_move(), at),
            _ => self.clock(at),
        };
        (self.ending, self.offer) = (Some(ending), None);
    }
}
