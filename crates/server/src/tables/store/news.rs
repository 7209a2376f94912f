//! Whose lists a commit changes, beyond those to or from whom the turn passes.

use yavali_play::table::Event;

use super::append::Commit;
use crate::tables::topics::TURN;

impl Commit {
    /// Lists show boards, unread chat and holidays, so those are news to everyone at the table.
    pub(crate) fn telling_players(mut self) -> Self {
        let shows = |event: &Event| {
            matches!(
                event,
                Event::Moved(_)
                    | Event::TookBack { .. }
                    | Event::Said { .. }
                    | Event::Holiday { .. }
            )
        };
        if self.header.is_none() && self.entry.events.iter().any(shows) {
            for topic in self.table.people().iter().map(|it| TURN.of(it.0)) {
                if !self.topics.contains(&topic) {
                    self.topics.push(topic);
                }
            }
        }
        self
    }
}
