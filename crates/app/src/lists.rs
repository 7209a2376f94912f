//! The person's tables, in lists.

use std::cmp::Reverse;

use serde::Deserialize;
use yavali_play::games::Scene;
use yavali_play::table::{GamePage, Listing, OwnTables, Snapshot, TableBoard};
use yavali_play::time::Millis;

use crate::exchange::{Answer, Call, Result};
use crate::tables::{INDEX, PLAYER, key};

const GAMES_PER_PAGE: usize = 50;

/// A table's id, and when it ended.
type Entry = (String, Option<Millis>);

impl Call<'_> {
    fn index(&self, ended: bool) -> Result<Vec<Entry>> {
        let mut index: Vec<Entry> = self.shelf.all(INDEX)?;
        index.retain(|it| it.1.is_some() == ended);
        index.sort_by_key(|it| Reverse(it.1));
        Ok(index)
    }

    fn tables<'a>(&mut self, ids: impl Iterator<Item = &'a str> + Clone) -> Result<Vec<Snapshot>> {
        self.shelf.need(ids.clone().map(key))?;
        ids.map(|id| self.table(id)).collect()
    }

    fn listings(&mut self, entries: &[Entry]) -> Result<Vec<Listing>> {
        let tables = self.tables(entries.iter().map(|it| &*it.0))?;
        let listings = tables.iter().zip(entries).map(|(table, &(_, ended))| {
            let mut listing = Listing::of(table, ended, (self.now)());
            listing.show_to(PLAYER);
            listing
        });
        Ok(listings.collect())
    }
}

pub(crate) fn has_games(call: &Call) -> Result<bool> {
    Ok(!call.shelf.all::<Option<Millis>>(INDEX)?.is_empty())
}

pub(crate) fn unfinished(call: &mut Call) -> Result {
    let mut tables = call.listings(&call.index(false)?)?;
    tables.retain(|it| !it.status.has_ended());
    tables.sort_by_key(|it| (!it.your_move, Reverse(it.created)));
    Ok(Answer::json(&OwnTables {
        tables,
        challenges: Vec::new(),
    }))
}

pub(crate) fn finished(call: &mut Call) -> Result {
    #[derive(Deserialize)]
    struct Place {
        before: Option<usize>,
    }
    let (skipped, index) = (
        call.query::<Place>()?.before.unwrap_or(0),
        call.index(true)?,
    );
    let page = Vec::from_iter(index.iter().skip(skipped).take(GAMES_PER_PAGE).cloned());
    let shown = skipped + page.len();
    let next = (shown < index.len()).then(|| shown.to_string());
    Ok(Answer::json(&GamePage {
        games: call.listings(&page)?,
        next,
    }))
}

/// Unfinished games too, since no other copy of them exists.
pub(crate) fn records(call: &mut Call) -> Result {
    let index = [call.index(true)?, call.index(false)?].concat();
    let tables = call.tables(index.iter().map(|it| &*it.0))?;
    let text = String::from_iter(tables.iter().map(|it| format!("{}\n", it.record())));
    Ok(Answer::new("text/plain", text))
}

pub(crate) fn boards(call: &mut Call) -> Result {
    #[derive(Deserialize)]
    struct Wanted {
        tables: String,
    }
    let tables = call.tables(call.query::<Wanted>()?.tables.split(','))?;
    let board = |Snapshot { id, table, .. }: Snapshot| TableBoard {
        id,
        version: table.version(),
        scene: Scene::of(table.history()),
    };
    Ok(Answer::json(&Vec::from_iter(tables.into_iter().map(board))))
}
