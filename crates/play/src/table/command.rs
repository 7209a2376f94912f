//! What can be asked of a table, and the one door through which it is asked.

use yavali_rules::{Move, Seat};

use super::{Entry, Event, Holiday, OfferKind, Plan, Refusal, Setup, Table};
use crate::t;
use crate::text::one_line;
use crate::time::Millis;
use crate::{PlayerId, TableId};

const CHAT_CHARACTERS: usize = 500;
const CHAT_MESSAGES: usize = 500;
/// Past this length of log, a table takes only what leads to its end.
const LOG_ENTRIES: i64 = 5000;

#[derive(Clone, Debug)]
pub enum Command {
    /// Only lets the time pass.
    Tick,
    Join {
        player: PlayerId,
        guest: bool,
        seat: Option<Seat>,
    },
    Decline {
        player: PlayerId,
    },
    Move {
        player: PlayerId,
        ply: usize,
        text: String,
        takebacks: Option<u32>,
    },
    ComputerMove {
        ply: usize,
        takebacks: u32,
        mv: Move,
        /// When the thinking began. The wait before that is the site's, and costs no time.
        began: Millis,
    },
    Resign {
        player: PlayerId,
        seat: Option<Seat>,
    },
    /// Makes an offer, or agrees to the same offer of another.
    Offer {
        player: PlayerId,
        kind: OfferKind,
    },
    RefuseOffer {
        player: PlayerId,
    },
    Say {
        player: PlayerId,
        text: String,
    },
    /// Takes a message out of the chat, for a moderator.
    Strike {
        number: i64,
    },
    /// Names the next table, unless one other than `replacing` is named already.
    Rematch {
        player: PlayerId,
        id: TableId,
        replacing: Option<TableId>,
    },
    /// The next table waits no more: it has begun, or is called off.
    SettleRematch {
        id: TableId,
        has_begun: bool,
    },
    /// Gives a guest's place to the account that they signed in to, unless that has one already.
    HandOver {
        from: PlayerId,
        to: PlayerId,
    },
}

/// What a table's players have arranged away from it. Whoever keeps that hands it in.
#[derive(Debug, Default)]
pub struct Orders {
    pub holidays: Vec<(PlayerId, Holiday)>,
    pub plans: Vec<Plan>,
}

/// A table after a command. A refused command can still have events: a flag that fell first.
#[derive(Debug)]
pub struct Transition {
    pub table: Table,
    pub entry: Entry,
}

pub(super) type Ruling = Result<(), Refusal>;

impl Table {
    pub fn create(setup: Setup, now: Millis) -> Result<Transition, Refusal> {
        setup.check()?;
        let mut step = Transition::new(Self::empty(setup.clone()), now);
        step.emit(Event::Created(Box::new(setup)));
        step.start_if_full();
        Ok(step)
    }

    /// Gives the step to store, if anything changed, and the answer for whoever asked.
    pub fn decide(&self, command: &Command, now: Millis) -> (Option<Transition>, Ruling) {
        self.decide_under(&Orders::default(), command, now)
    }

    /// Like [`Self::decide`], with holidays taken first and planned moves played last.
    pub fn decide_under(
        &self,
        orders: &Orders,
        command: &Command,
        now: Millis,
    ) -> (Option<Transition>, Ruling) {
        let mut step = Transition::new(self.clone(), now);
        step.observe(&orders.holidays);
        step.meet_deadline();
        let ruling = step.obey(command);
        step.follow(&orders.plans);
        (
            Some(step).filter(|step| !step.entry.events.is_empty()),
            ruling,
        )
    }

    /// The first seat of a player.
    pub(super) fn seat_of(&self, player: PlayerId) -> Result<Seat, Refusal> {
        self.seats_of(player).next().ok_or(Refusal::NoSeat)
    }

    pub(super) fn check_log_room(&self) -> Ruling {
        if self.version > LOG_ENTRIES {
            let problem = t!("refusal-after-actions-table", log_entries = LOG_ENTRIES);
            return Err(Refusal::Exhausted(problem));
        }
        Ok(())
    }
}

// Each handler makes all its checks before its first event.
impl Transition {
    fn new(mut table: Table, at: Millis) -> Self {
        table.version += 1;
        Self {
            table,
            entry: Entry {
                at,
                events: Vec::new(),
            },
        }
    }

    pub(super) fn emit(&mut self, event: Event) {
        self.table
            .apply(&event, self.entry.at)
            .expect("an event is checked before it is emitted");
        self.entry.events.push(event);
    }

    fn obey(&mut self, command: &Command) -> Ruling {
        match *command {
            Command::Tick => Ok(()),
            Command::Join {
                player,
                guest,
                seat,
            } => self.join(player, guest, seat),
            Command::Decline { player } => self.decline(player),
            Command::Move {
                player,
                ply,
                ref text,
                takebacks,
            } => self.player_move(player, ply, text, takebacks),
            Command::ComputerMove {
                ply,
                takebacks,
                mv,
                began,
            } => self.computer_move(ply, takebacks, mv, began),
            Command::Resign { player, seat } => self.resign(player, seat),
            Command::Offer { player, kind } => self.offer(player, kind),
            Command::RefuseOffer { player } => self.refuse_offer(player),
            Command::Say { player, ref text } => self.say(player, text),
            Command::Strike { number } => {
                if self.table.chat.iter().any(|it| it.number == number) {
                    self.emit(Event::Struck { number });
                }
                Ok(())
            }
            Command::Rematch {
                player,
                ref id,
                ref replacing,
            } => self.rematch(player, id, replacing.as_ref()),
            Command::SettleRematch { ref id, has_begun } => {
                self.settle_rematch(id, has_begun);
                Ok(())
            }
            Command::HandOver { from, to } => {
                let people = self.table.people();
                if people.contains(&from) && !people.contains(&to) {
                    self.emit(Event::HandedOver { from, to });
                }
                Ok(())
            }
        }
    }

    fn say(&mut self, player: PlayerId, typed: &str) -> Ruling {
        self.table.seat_of(player)?;
        let text = one_line(typed);
        if !(1..=CHAT_CHARACTERS).contains(&text.chars().count()) {
            return Err(Refusal::BadText(t!(
                "refusal-message-1-characters",
                chat_characters = CHAT_CHARACTERS
            )));
        }
        if self.table.chat.len() >= CHAT_MESSAGES {
            return Err(Refusal::Exhausted(t!(
                "refusal-table-holds-messages",
                chat_messages = CHAT_MESSAGES
            )));
        }
        self.emit(Event::Said { player, text });
        Ok(())
    }
}
