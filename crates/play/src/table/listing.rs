//! Tables in lists.

use serde::Serialize;
use utoipa::ToSchema;
use yavali_rules::{Ranks, Seat, Variant};

use super::{Occupant, SeatHolder, Snapshot, Status, Termination, TimeControl};
use crate::games::Scene;
use crate::time::Millis;
use crate::{PlayerId, TableId};

/// A table in a list.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Listing {
    pub id: TableId,
    /// The table's own.
    pub version: i64,
    #[schema(value_type = String)]
    pub variant: Variant,
    pub status: Status,
    pub rated: bool,
    pub private: bool,
    #[schema(required)]
    pub clock: Option<TimeControl>,
    pub seats: Vec<SeatHolder>,
    /// By seat: whether the player has any page of the site open.
    pub online: Vec<bool>,
    #[schema(required, value_type = Option<Vec<u8>>)]
    pub ranks: Option<Ranks>,
    #[schema(required)]
    pub termination: Option<Termination>,
    pub plies: i64,
    /// Unix milliseconds.
    pub created: i64,
    #[schema(required)]
    pub ended: Option<i64>,
    /// The viewer's seats; in a player's past games, that player's.
    #[schema(value_type = Vec<u8>)]
    pub you: Vec<Seat>,
    pub your_move: bool,
    /// Milliseconds on the clock of the person to move, at the time of sending.
    #[schema(required)]
    pub time_left: Option<i64>,
    /// Milliseconds for which that clock will stand, since they are on holiday.
    #[schema(required)]
    pub holiday: Option<i64>,
    /// Messages that the viewer has not seen. Only one's own lists count them.
    pub unread: i64,
    #[serde(skip)]
    pub occupants: Vec<Occupant>,
    #[serde(skip)]
    pub turn: Option<PlayerId>,
    #[serde(skip)]
    pub due: Option<Millis>,
}

impl Listing {
    /// For a keeper who has whole tables at hand, and knows of nobody who is online or away.
    pub fn of(
        Snapshot {
            id, table, people, ..
        }: &Snapshot,
        ended: Option<Millis>,
        now: Millis,
    ) -> Self {
        let (setup, occupants) = (table.setup(), table.occupants());
        let flag = table.deadline().filter(|_| setup.clock.is_some());
        Self {
            id: id.clone(),
            version: table.version(),
            variant: setup.variant,
            status: table.status(),
            rated: setup.rated,
            private: setup.private,
            clock: setup.clock,
            seats: occupants.iter().map(|&it| people.holder(it)).collect(),
            online: vec![false; occupants.len()],
            ranks: table.ranks(),
            termination: table.ending().map(|it| it.termination),
            plies: table.ply() as i64,
            created: setup.created,
            ended,
            you: Vec::new(),
            your_move: false,
            time_left: flag.map(|flag| (flag - now).max(0)),
            holiday: None,
            unread: 0,
            occupants: occupants.into(),
            turn: table.player_to_move(),
            due: table.deadline(),
        }
    }

    pub fn show_to(&mut self, viewer: PlayerId) {
        let seats = Seat::all(self.occupants.len());
        self.you = seats
            .filter(|it| self.occupants[it.index()] == Occupant::Player(viewer))
            .collect();
        self.your_move = self.turn == Some(viewer);
    }
}

#[derive(Debug, Serialize, ToSchema)]
pub struct OwnTables {
    /// Unfinished tables; first those where it is the player's move, the most urgent first.
    pub tables: Vec<Listing>,
    pub challenges: Vec<Listing>,
}

/// Finished games, newest first.
#[derive(Debug, Default, Serialize, ToSchema)]
pub struct GamePage {
    pub games: Vec<Listing>,
    /// Pass this as `before` to get the next page.
    #[schema(required)]
    pub next: Option<String>,
}

/// A table's position.
#[derive(Serialize, ToSchema)]
pub struct TableBoard {
    pub id: TableId,
    pub version: i64,
    pub scene: Scene,
}
