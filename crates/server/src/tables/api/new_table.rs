//! Making tables: from a form, or as a rematch.

use std::collections::HashMap;

use axum::extract::State;
use yavali_play::table::{Command, NewTable, Refusal, Setup, Status, TableView};

use super::{Shown, TablePath};
use crate::platform::{Failure, Result, random_id};
use crate::tables::Tables;
use crate::web::{Json, Path, Player};

/// Make a table
#[utoipa::path(post, path = "/api/tables", tag = "tables", security(("token" = [])),
    request_body = NewTable, responses((status = OK, body = TableView)))]
pub(crate) async fn create_table(
    State(tables): State<Tables>,
    host: Player,
    Json(new): Json<NewTable>,
) -> Result<Shown> {
    let mut challenged = HashMap::new();
    for name in Vec::from_iter(new.challenged()?) {
        let account = tables.accounts.account(name).await?;
        challenged.extend(account.map(|account| (name, account.id)));
    }
    let setup = new.setup(
        host.id,
        |name| challenged.get(name).copied(),
        fastrand::u64(..),
    )?;
    if setup.rated && host.guest && setup.start.is_none() {
        return Err(Refusal::AccountNeeded.into());
    }
    check_start(&tables, &host, &setup).await?;
    check_room(&tables, &host).await?;
    Ok(tables.show(&*tables.create(random_id(), setup).await?, Some(host.id)))
}

/// A computer's move from a given position would be advice for a game in which it is on the board.
async fn check_start(tables: &Tables, host: &Player, setup: &Setup) -> Result<()> {
    if setup.start.is_none() || !setup.seats.iter().any(|it| it.is_computer()) {
        return Ok(());
    }
    let position = *setup.opening()?.position();
    tables.check_fair_play(Some(host.id), &[position]).await
}

async fn check_room(tables: &Tables, player: &Player) -> Result<()> {
    tables.site.check_guest(player.guest)?;
    tables.site.check_capacity()?;
    tables.store.check_table_quota(player.id).await
}

/// Ask for a rematch, or accept one
///
/// Answers the new table, where everyone has moved on a seat.
#[utoipa::path(post, path = "/api/tables/{id}/rematch", tag = "tables", security(("token" = [])),
    params(TablePath), responses((status = OK, body = TableView)))]
pub(crate) async fn rematch(
    State(tables): State<Tables>,
    Path(TablePath { id }): Path<TablePath>,
    player: Player,
) -> Result<Shown> {
    let old = tables.get(&id).await?;
    let setup = old.rematch_setup(player.id)?;
    check_start(&tables, &player, &setup).await?;
    check_room(&tables, &player).await?;
    // The log names the next table before it is made, so two who ask at once get the same one.
    let mut replacing = None;
    loop {
        let ask = Command::Rematch {
            player: player.id,
            id: random_id(),
            replacing,
        };
        let named = tables.execute(&id, ask).await?.table.rematch().cloned();
        let named = named.ok_or_else(|| Failure::bug("a rematch was not named"))?;
        let mut new = tables.create(named.clone(), setup.clone()).await?;
        if new.table.status().has_ended() {
            replacing = Some(named);
            continue;
        }
        if new.table.status() == Status::Waiting && new.table.is_invited(player.id) {
            let join = Command::Join {
                player: player.id,
                guest: player.guest,
                seat: None,
            };
            new = tables.execute(named.as_str(), join).await?;
        }
        return Ok(tables.show(&new, Some(player.id)));
    }
}
