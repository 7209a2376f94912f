//! Who is at a table. Logs hold only ids, so that a guest who signs up is renamed in every game,
//! and a deleted name is gone from all.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Computer, Occupant};
use crate::{PlayerId, t};

pub const FORMER_PLAYER: &str = "Former player";

/// Guests and former players have English names in the database.
pub fn shown_name(name: &str) -> String {
    match name.strip_prefix("Guest ") {
        Some(number) => t!("notice-guest", number = number),
        None if name == FORMER_PLAYER => t!("notice-former-player"),
        None => name.into(),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum SeatKind {
    Open,
    Invited,
    Guest,
    Account,
    Computer,
}

/// Who is in a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct SeatHolder {
    pub kind: SeatKind,
    #[schema(required)]
    pub name: Option<String>,
    /// A computer's level.
    #[schema(required)]
    pub level: Option<u8>,
    pub bot: bool,
    /// An account's rating: before the game if the game was rated, and otherwise now.
    #[schema(required)]
    pub rating: Option<i64>,
    #[schema(required)]
    pub rating_change: Option<i64>,
}

impl SeatHolder {
    pub fn new(kind: SeatKind, name: Option<String>) -> Self {
        Self {
            kind,
            name,
            level: None,
            bot: false,
            rating: None,
            rating_change: None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    pub id: PlayerId,
    /// Those at this table whom they have blocked.
    pub blocked: Vec<PlayerId>,
    /// On any page of the site, when this was read.
    pub online: bool,
    pub holder: SeatHolder,
}

/// The people of one table, but for those whose accounts are closed or deleted.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct People(pub Vec<Person>);

impl People {
    fn find(&self, player: PlayerId) -> Option<&Person> {
        self.0.iter().find(|person| person.id == player)
    }

    /// `None` for someone who is gone.
    pub fn name(&self, player: PlayerId) -> Option<&str> {
        self.find(player)?.holder.name.as_deref()
    }

    /// Whether someone's account is closed or deleted.
    pub fn is_gone(&self, player: PlayerId) -> bool {
        self.find(player).is_none()
    }

    pub fn blocks(&self, player: PlayerId, other: PlayerId) -> bool {
        self.find(player)
            .is_some_and(|it| it.blocked.contains(&other))
    }

    /// Whether a player has blocked anyone here.
    pub fn is_shunned_by(&self, player: PlayerId) -> bool {
        self.find(player).is_some_and(|it| !it.blocked.is_empty())
    }

    pub fn is_online(&self, player: PlayerId) -> bool {
        self.find(player).is_some_and(|person| person.online)
    }

    pub fn holder(&self, occupant: Occupant) -> SeatHolder {
        let person = |player| match self.find(player) {
            Some(person) => person.holder.clone(),
            None => SeatHolder::new(SeatKind::Guest, Some(FORMER_PLAYER.into())),
        };
        match occupant {
            Occupant::Open => SeatHolder::new(SeatKind::Open, None),
            Occupant::Invited(player) => SeatHolder {
                kind: SeatKind::Invited,
                ..person(player)
            },
            Occupant::Player(player) => person(player),
            Occupant::Computer(computer) => SeatHolder {
                level: if let Computer::Level(level) = computer {
                    Some(level)
                } else {
                    None
                },
                ..SeatHolder::new(SeatKind::Computer, Some(computer.name()))
            },
        }
    }
}

/// Who is connected.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Company {
    /// The seated and invited players who have a socket open.
    pub players: Vec<PlayerId>,
    pub spectators: usize,
}

impl Company {
    pub fn with(mut self, other: &Self) -> Self {
        self.players.extend(&other.players);
        self.spectators += other.spectators;
        self
    }
}
