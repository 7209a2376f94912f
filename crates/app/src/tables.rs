//! Tables, each kept as its log.

use std::sync::atomic::AtomicBool;

use serde::Deserialize;
use yavali_play::table::{
    Command, Entry, Event, NewTable, OfferKind, People, Person, Refusal, SeatHolder, SeatKind,
    Setup, Snapshot, Table, Transition,
};
use yavali_play::time::{Millis, Moment};
use yavali_play::{PlayerId, TableId};
use yavali_rules::Seat;

use crate::exchange::{Answer, Call, Halt, Result};

/// The one person there is.
pub(crate) const PLAYER: PlayerId = PlayerId(1);
pub(crate) const NAME: &str = "Player";
/// Under it, each table's id, with the time of its end if it has one.
pub(crate) const INDEX: &str = "index/";

type Log = Vec<(Millis, Vec<Event>)>;

pub(crate) fn key(id: &str) -> String {
    format!("table/{id}")
}

fn snapshot(id: &str, table: Table) -> Snapshot {
    let person = Person {
        id: PLAYER,
        blocked: Vec::new(),
        online: false,
        holder: SeatHolder::new(SeatKind::Guest, Some(NAME.into())),
    };
    Snapshot::new(TableId::new(id.into()), table.into(), People(vec![person]))
}

impl Call<'_> {
    /// A table as it stands now.
    pub(crate) fn table(&mut self, id: &str) -> Result<Snapshot> {
        self.execute(id, &Command::Tick)
    }

    fn execute(&mut self, id: &str, command: &Command) -> Result<Snapshot> {
        let log: Log = self
            .shelf
            .get(&key(id))?
            .ok_or_else(|| Halt::unknown(yavali_play::t!("refusal-no-such-table")))?;
        let entries = Vec::from_iter(log.iter().cloned().map(|(at, events)| Entry { at, events }));
        let table = Table::replay(&entries).map_err(|cause| Halt::invalid("storage", cause))?;
        let (step, ruling) = table.decide(command, (self.now)());
        let after = match step {
            Some(step) => self.append(id, log, step),
            None => snapshot(id, table),
        };
        Ok(ruling.map(|()| after)?)
    }

    fn append(
        &mut self,
        id: &str,
        mut log: Log,
        Transition { table, entry }: Transition,
    ) -> Snapshot {
        match table.ranks() {
            None if table.status().has_ended() => self.shelf.remove(&format!("{INDEX}{id}")),
            ranks => self
                .shelf
                .put(&format!("{INDEX}{id}"), &ranks.map(|_| entry.at)),
        }
        log.push((entry.at, entry.events));
        self.shelf.put(&key(id), &log);
        snapshot(id, table)
    }

    fn create(&mut self, setup: Setup) -> Result {
        if setup.rated
            || !setup
                .seats
                .iter()
                .all(|it| it.is_computer() || it.person() == Some(PLAYER))
        {
            return Err(Refusal::NoOthers.into());
        }
        let created = (self.now)();
        let step = Table::create(Setup { created, ..setup }, created)?;
        let made = self.append(&self.fresh_id(), Log::new(), step);
        Ok(self.show(&made))
    }

    pub(crate) fn show(&self, snapshot: &Snapshot) -> Answer {
        let now = Moment {
            time: (self.now)(),
            runs: true,
        };
        Answer::new("application/json", snapshot.json(Some(PLAYER), now))
    }
}

pub(crate) fn create(call: &mut Call) -> Result {
    let setup = call
        .json::<NewTable>()?
        .setup(PLAYER, |_| None, call.seed)?;
    call.create(setup)
}

/// What any action at a table may say.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Details {
    ply: usize,
    r#move: String,
    takebacks: Option<u32>,
    seat: Option<Seat>,
}

pub(crate) fn act(call: &mut Call, id: &str, action: &str) -> Result {
    let (
        Details {
            ply,
            r#move: text,
            takebacks,
            seat,
        },
        player,
    ) = (call.json()?, PLAYER);
    let command = match action {
        "moves" => Command::Move {
            player,
            ply,
            text,
            takebacks,
        },
        "resign" => Command::Resign { player, seat },
        "takeback" => Command::Offer {
            player,
            kind: OfferKind::Takeback,
        },
        "draw" => Command::Offer {
            player,
            kind: OfferKind::Draw,
        },
        "rematch" => {
            let setup = call.table(id)?.rematch_setup(player)?;
            return call.create(setup);
        }
        // A site's computers move unasked. Here, the page that watches the table asks.
        "think" => {
            let table = call.table(id)?.table;
            table
                .think((call.now)(), call.seed, &AtomicBool::new(false))
                .unwrap_or(Command::Tick)
        }
        _ => return Err(Refusal::NoOthers.into()),
    };
    let after = call.execute(id, &command)?;
    Ok(call.show(&after))
}

pub(crate) fn hint(call: &mut Call, id: &str) -> Result {
    let table = call.table(id)?.table;
    table.check_hint(PLAYER)?;
    Ok(Answer::json(&table.hint(&AtomicBool::new(false))?))
}
