//! Draws and takebacks, which need everyone still in the game. Undo is a takeback with nobody
//! else to ask.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use yavali_rules::{Game, Ranks, Seat};

use super::command::Ruling;
use super::{Event, Occupant, Refusal, Status, Table, Termination, Transition};
use crate::PlayerId;
use crate::words::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum OfferKind {
    Draw,
    Takeback,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct Offer {
    pub kind: OfferKind,
    #[schema(value_type = u8)]
    pub by: Seat,
    /// The seats that want it, `by` included.
    #[schema(value_type = Vec<u8>)]
    pub agreed: Vec<Seat>,
}

impl Transition {
    pub(super) fn offer(&mut self, player: PlayerId, kind: OfferKind) -> Ruling {
        let table = &self.table;
        table.seat_of(player)?;
        table.check_log_room()?;
        if kind == OfferKind::Takeback && table.may_undo(player) {
            let to_ply = table.takeback_point(player)?;
            self.emit(Event::TookBack { to_ply });
            return Ok(());
        }
        let own = table.seats_in_play(player)?;
        table.check_offer(player, kind)?;
        match &table.offer {
            Some(offer) if offer.kind == kind => {}
            _ => self.emit(Event::Offered { kind, by: own[0] }),
        }
        for seat in own {
            if !self.table.has_agreed(seat) {
                self.emit(Event::Agreed { seat });
            }
        }
        self.settle_offer();
        Ok(())
    }

    fn settle_offer(&mut self) {
        let table = &self.table;
        let is_content = |seat| {
            table.has_agreed(seat) || table.is_out(seat) || table.occupant(seat).is_computer()
        };
        let Some(offer) = table
            .offer
            .as_ref()
            .filter(|_| table.seats().all(is_content))
        else {
            return;
        };
        match offer.kind {
            OfferKind::Draw => {
                let ranks = Ranks::by_key(table.occupants.len(), |seat| table.is_out(seat));
                self.finish(ranks, Termination::Agreement, None);
            }
            OfferKind::Takeback => {
                let asker = table.occupant(offer.by).person();
                let point = asker.and_then(|asker| table.takeback_point(asker).ok());
                self.emit(Event::TookBack {
                    to_ply: point.expect("any move ends a takeback offer"),
                });
            }
        }
    }

    pub(super) fn refuse_offer(&mut self, player: PlayerId) -> Ruling {
        self.table.seat_of(player)?;
        let own = self.table.seats_in_play(player)?;
        match &self.table.offer {
            Some(offer) if own.contains(&offer.by) => self.emit(Event::OfferWithdrawn),
            Some(_) => self.emit(Event::OfferRefused),
            None => {}
        }
        Ok(())
    }
}

impl Table {
    /// Whether a player could make an offer now, or agree to it.
    pub fn allows_offer(&self, player: PlayerId, kind: OfferKind) -> bool {
        let ruling = match kind {
            OfferKind::Takeback if self.may_undo(player) => self.takeback_point(player).map(drop),
            _ => self.check_offer(player, kind),
        };
        ruling.and(self.check_log_room()).is_ok()
    }

    /// Someone alone at a table may undo at will, even the move that ended the game.
    fn may_undo(&self, player: PlayerId) -> bool {
        let alone = self.is_solo() && self.is_seated(player);
        let ended_on_the_board =
            self.ranks().is_some() && self.history.position().ranks().is_some();
        alone && (self.status() == Status::Playing || ended_on_the_board)
    }

    fn has_agreed(&self, seat: Seat) -> bool {
        self.offer
            .as_ref()
            .is_some_and(|offer| offer.agreed.contains(&seat))
    }

    /// Never empty.
    fn seats_in_play(&self, player: PlayerId) -> Result<Vec<Seat>, Refusal> {
        self.to_move().ok_or(Refusal::NotPlaying)?;
        let seats: Vec<_> = self
            .seats_of(player)
            .filter(|&seat| !self.is_out(seat))
            .collect();
        if seats.is_empty() {
            Err(Refusal::Eliminated)
        } else {
            Ok(seats)
        }
    }

    fn check_offer(&self, player: PlayerId, kind: OfferKind) -> Ruling {
        let own = self.seats_in_play(player)?;
        if kind == OfferKind::Draw && !self.is_scored() {
            return Err(Refusal::Impossible(Text("refusal-draw-can-offered")));
        }
        match &self.offer {
            Some(offer) if offer.kind == kind => Ok(()),
            Some(offer) if !own.contains(&offer.by) => {
                Err(Refusal::Impossible(Text("refusal-answer-open-offer")))
            }
            _ => self.check_new_offer(player, kind, own[0]),
        }
    }

    fn check_new_offer(&self, player: PlayerId, kind: OfferKind, by: Seat) -> Ruling {
        if self.refused == Some((kind, by)) {
            return Err(Refusal::Impossible(Text("refusal-was-just-refused")));
        }
        let computer_is_in = |seat| self.occupant(seat).is_computer() && !self.is_out(seat);
        match kind {
            OfferKind::Takeback => self.takeback_point(player).map(drop),
            OfferKind::Draw if self.seats().any(computer_is_in) => {
                Err(Refusal::Impossible(Text("refusal-computer-plays-takes")))
            }
            OfferKind::Draw => Ok(()),
        }
    }

    /// The ply of a player's last move.
    fn takeback_point(&self, player: PlayerId) -> Result<usize, Refusal> {
        let plies = self.plies.iter().enumerate();
        for (index, ply) in plies.skip(self.setup.given_moves()).rev() {
            let seat = ply
                .mover
                .ok_or(Refusal::Impossible(Text("refusal-resignation-fallen-flag")))?;
            if self.occupant(seat) == Occupant::Player(player) {
                return Ok(index);
            }
        }
        Err(Refusal::Impossible(Text("refusal-no-move-take")))
    }
}
