//! A table at one moment, with the names and the company that go with it.

use std::sync::{Arc, OnceLock};

use serde_json::value::{RawValue, to_raw_value};
use yavali_rules::record::Record;

use super::{Company, People, Refusal, Setup, Table};
use crate::games::Scene;
use crate::words::Text;
use crate::{PlayerId, TableId};

#[derive(Clone)]
pub struct Snapshot {
    pub id: TableId,
    pub table: Arc<Table>,
    pub people: People,
    pub company: Company,
    board: Arc<OnceLock<Board>>,
}

/// The costly part of a table's JSON, made once for all who watch.
pub(super) struct Board {
    pub(super) position: Box<RawValue>,
    pub(super) scene: Box<RawValue>,
}

impl Snapshot {
    pub fn new(id: TableId, table: Arc<Table>, people: People) -> Self {
        Self {
            id,
            table,
            people,
            company: Company::default(),
            board: Arc::default(),
        }
    }

    pub fn set_table(&mut self, table: Arc<Table>) {
        (self.table, self.board) = (table, Arc::default());
    }

    pub(super) fn board(&self) -> &Board {
        self.board.get_or_init(|| {
            let history = self.table.history();
            let mut summary = history.summary();
            if self.table.status().has_ended() {
                summary.to_move = None;
                summary.legal.clear();
            }
            if let Some(ranks) = self.table.ranks() {
                summary = summary.ended(ranks);
            }
            Board {
                position: to_raw_value(&summary).expect("a summary is plain data"),
                scene: to_raw_value(&Scene::of(history)).expect("a scene is plain data"),
            }
        })
    }

    pub fn rematch_setup(&self, asker: PlayerId) -> Result<Setup, Refusal> {
        let setup = self.table.rematch_setup(asker)?;
        let mut people = setup.seats.iter().filter_map(|seat| seat.person());
        if people.any(|player| self.people.is_gone(player)) {
            return Err(Refusal::Impossible(Text("refusal-player-game-left")));
        }
        Ok(Setup {
            rematch_of: Some(self.id.clone()),
            ..setup
        })
    }

    pub fn record(&self) -> Record {
        let Self {
            id, table, people, ..
        } = self;
        let setup = table.setup();
        let mut record = Record::new(table.history());
        let holders = table
            .seats()
            .map(|seat| (seat, people.holder(table.occupant(seat))));
        for (seat, holder) in holders {
            let mut name = holder.name.unwrap_or("?".into());
            let person = table.occupant(seat).person();
            if person.is_some_and(|person| table.seats_of(person).count() > 1) {
                name += &format!(" (seat {seat})");
            }
            record = record.with_tag(&format!("Player{seat}"), name);
            if let Some(rating) = holder.rating.filter(|_| setup.rated) {
                record = record.with_tag(&format!("Rating{seat}"), rating);
            }
        }
        if let Ok(created) = jiff::Timestamp::from_millisecond(setup.created) {
            record = record.with_tag("Date", created.strftime("%F"));
        }
        record = record.with_tag("Table", id);
        if setup.given_moves() > 0 {
            record = record.with_tag("GivenMoves", setup.given_moves());
        }
        if let Some(ending) = table.ending() {
            record = record.with_tag("Termination", ending.termination.name());
        }
        match table.ranks() {
            Some(ranks) => record.with_ranks(ranks),
            None => record,
        }
    }
}
