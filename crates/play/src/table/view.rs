//! A table as the API shows it.

use serde::Serialize;
use serde_json::value::RawValue;
use utoipa::ToSchema;
use yavali_rules::{Ranks, Seat, Variant};

use super::{Message, Offer, OfferKind, Status, Termination, TimeControl};
use super::{SeatHolder, Snapshot, Start};
use crate::games::Scene;
use crate::time::{Millis, Moment};
use crate::{PlayerId, TableId};

const CHAT_SHOWN: usize = 100;

/// The whole table.
#[derive(Serialize, ToSchema)]
#[schema(as = Table)]
pub struct TableView<'a> {
    #[schema(value_type = TableId)]
    id: &'a TableId,
    /// Grows with every change but those of names and of who is connected.
    version: i64,
    /// The viewer's seats; none for a spectator.
    #[schema(value_type = Vec<u8>)]
    you: Vec<Seat>,
    /// Whether the viewer is challenged to this table.
    invited: bool,
    /// Whether the viewer made this table.
    host: bool,
    status: Status,
    #[schema(value_type = String)]
    variant: Variant,
    /// Where the game began, unless at the usual start. `position.moves` begins with its moves.
    #[schema(required, value_type = Option<Start>)]
    start: Option<&'a Start>,
    rated: bool,
    private: bool,
    /// Whether the seats are drawn at the start.
    shuffle: bool,
    /// Unix milliseconds.
    created: i64,
    seats: Vec<SeatView>,
    /// Places by seat, once the game is over.
    #[schema(required, value_type = Option<Vec<u8>>)]
    ranks: Option<Ranks>,
    /// Victory points by seat, once a game of three is over.
    #[schema(required, value_type = Option<Vec<u8>>)]
    points: Option<[u8; 3]>,
    #[schema(required)]
    termination: Option<Termination>,
    /// The seat whose resignation, flag or losing move ended the game.
    #[schema(required, value_type = Option<u8>)]
    fallen: Option<Seat>,
    can: Permissions,
    takebacks: u32,
    #[schema(value_type = PositionSchema)]
    position: &'a RawValue,
    #[schema(value_type = Scene)]
    scene: &'a RawValue,
    #[schema(required)]
    clock: Option<ClockView>,
    #[schema(required, value_type = Option<Offer>)]
    offer: Option<&'a Offer>,
    /// The latest messages.
    chat: Vec<ChatLine<'a>>,
    spectators: usize,
    /// The table of the rematch, once someone has asked for one.
    #[schema(required, value_type = Option<TableId>)]
    rematch: Option<&'a TableId>,
    /// Whether that table is waiting for its players.
    rematch_open: bool,
    /// The id of the tournament that the table belongs to.
    #[schema(required)]
    event: Option<&'a str>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = TableSeat)]
struct SeatView {
    #[serde(flatten)]
    holder: SeatHolder,
    connected: bool,
    /// Eliminated from a game of three.
    out: bool,
    /// Why: `line`, `resignation` or `time`.
    #[schema(required)]
    out_by: Option<Termination>,
    /// Milliseconds until the player's holiday ends, at the time of sending. Their clock stands
    /// until then, even as the `running` one.
    #[schema(required)]
    holiday: Option<i64>,
}

/// What the viewer could ask for now.
#[derive(Default, Serialize, ToSchema)]
#[schema(as = TablePermissions)]
struct Permissions {
    takeback: bool,
    draw: bool,
    rematch: bool,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Clock)]
struct ClockView {
    initial: u32,
    increment: u32,
    #[schema(required)]
    days: Option<u32>,
    /// Milliseconds by seat, at the time of sending.
    #[schema(value_type = Vec<i64>)]
    remaining: Vec<Millis>,
    #[schema(required, value_type = Option<u8>)]
    running: Option<Seat>,
}

#[derive(Serialize, ToSchema)]
struct ChatLine<'a> {
    name: &'a str,
    #[schema(required, value_type = Option<u8>)]
    seat: Option<Seat>,
    text: &'a str,
}

/// What `yavali show --json` prints.
#[derive(ToSchema)]
#[schema(as = Position)]
#[expect(
    dead_code,
    reason = "describes `Summary`, whose crate knows nothing of OpenAPI"
)]
struct PositionSchema {
    variant: String,
    moves: Vec<String>,
    #[schema(required)]
    to_move: Option<u8>,
    legal: Vec<String>,
    #[schema(required)]
    ranks: Option<Vec<u8>>,
    #[schema(required)]
    points: Option<Vec<u8>>,
    /// YALi only.
    #[schema(nullable = false)]
    tilt: Option<i16>,
}

impl Snapshot {
    pub fn view(&self, viewer: Option<PlayerId>, now: Moment) -> TableView<'_> {
        let (table, setup, board) = (&*self.table, self.table.setup(), self.board());
        TableView {
            id: &self.id,
            version: table.version(),
            you: viewer
                .into_iter()
                .flat_map(|viewer| table.seats_of(viewer))
                .collect(),
            invited: viewer.is_some_and(|viewer| table.is_invited(viewer)),
            host: viewer.is_some() && viewer == setup.host,
            status: table.status(),
            variant: setup.variant,
            start: setup.start.as_ref(),
            rated: setup.rated,
            private: setup.private,
            shuffle: setup.draw.is_some(),
            created: setup.created,
            seats: table.seats().map(|seat| self.seat(seat, now)).collect(),
            ranks: table.ranks(),
            points: table.ranks().and_then(Ranks::points),
            termination: table.ending().map(|ending| ending.termination),
            fallen: table.fallen(),
            can: viewer.map(|it| self.permissions(it)).unwrap_or_default(),
            takebacks: table.takebacks(),
            position: &board.position,
            scene: &board.scene,
            clock: self.clock_view(now),
            offer: table.offer(),
            chat: self.chat(viewer),
            spectators: self.company.spectators,
            rematch: table.rematch(),
            rematch_open: table.rematch_is_open(),
            event: setup.event.as_deref(),
        }
    }

    pub fn json(&self, viewer: Option<PlayerId>, now: Moment) -> String {
        let board = self.board();
        let mut json =
            Vec::with_capacity(board.position.get().len() + board.scene.get().len() + 1024);
        serde_json::to_writer(&mut json, &self.view(viewer, now)).expect("a table is plain data");
        String::from_utf8(json).expect("JSON is UTF-8")
    }

    fn seat(&self, seat: Seat, now: Moment) -> SeatView {
        let occupant = self.table.occupant(seat);
        let is_here = |player| self.company.players.contains(&player);
        SeatView {
            holder: self.people.holder(occupant),
            connected: occupant.is_computer() || occupant.person().is_some_and(is_here),
            out: self.table.is_out(seat),
            out_by: self.table.out_by(seat),
            holiday: Some(self.table.holiday_end(seat) - now.time)
                .filter(|&left| left > 0 && self.table.heeds_holidays()),
        }
    }

    fn permissions(&self, viewer: PlayerId) -> Permissions {
        Permissions {
            takeback: self.table.allows_offer(viewer, OfferKind::Takeback),
            draw: self.table.allows_offer(viewer, OfferKind::Draw),
            rematch: self.rematch_setup(viewer).is_ok(),
        }
    }

    fn clock_view(&self, now: Moment) -> Option<ClockView> {
        let clock = self.table.clock(now.time)?;
        let TimeControl {
            initial,
            increment,
            days,
        } = clock.control;
        let remaining = self
            .table
            .seats()
            .map(|seat| clock.remaining(seat))
            .collect();
        Some(ClockView {
            initial,
            increment,
            days,
            remaining,
            running: self.table.on_the_clock().filter(|_| now.runs),
        })
    }

    fn chat(&self, viewer: Option<PlayerId>) -> Vec<ChatLine<'_>> {
        let chat = self.table.chat();
        let lines = chat[chat.len().saturating_sub(CHAT_SHOWN)..]
            .iter()
            .filter(|it| !viewer.is_some_and(|viewer| self.people.blocks(viewer, it.player)))
            .filter_map(|Message { player, text, .. }| {
                Some(ChatLine {
                    name: self.people.name(*player)?,
                    seat: self.table.seats_of(*player).next(),
                    text,
                })
            });
        lines.collect()
    }
}
