//! What changes at tables.

use crate::platform::Subject;

/// The lists of open and running tables. It has no key.
pub(super) const LOBBY: Subject = Subject("lobby");
/// A table's log.
pub(super) const LOG: Subject = Subject("table");
/// Who is connected to a table.
pub(super) const COMPANY: Subject = Subject("company");
/// A player's name, or that they have gone.
pub(super) const NAME: Subject = Subject("name");
/// The conditional moves at a table.
pub(super) const PLANS: Subject = Subject("plans");
/// A move, a message or a holiday at one of a player's tables, which are otherwise the same.
pub(super) const TURN: Subject = Subject("turn");
/// A player's tables or challenges.
pub(crate) const OWN_TABLES: Subject = Subject("player");
/// An event, such as a tournament. It changes when one of its tables begins or ends.
pub(crate) const EVENT: Subject = Subject("event");
