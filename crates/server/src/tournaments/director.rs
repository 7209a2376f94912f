//! Runs tournaments: reads results off the tables, stores the next state, and makes its tables.
//!
//! Any server may do this at any time. Only one of them can store a given version, and a round's
//! tables are named in it, so a round starts once however many try, and whichever of them dies.

use axum::http::StatusCode;
use futures_util::future::try_join_all;
use yavali_rules::{Game as _, Ranks};

use super::round::{Game, Outcome};
use super::tournament::{Attendance, Now, Tournament};
use crate::app::App;
use crate::error::ApiResult;
use crate::ids::{PlayerId, TableId};
use crate::signals::Topic;
use crate::table::{Command, Ending, Occupant, Setup, Table, Termination};
use crate::time::wall_time;

fn now(app: &App) -> Now {
    Now {
        site: app.clock.now(),
        wall: wall_time(),
        lots: fastrand::u64(..),
    }
}

/// Attends to every tournament that needs it.
pub(crate) async fn sweep(app: &App) -> sqlx::Result<()> {
    for id in app.store.due_tournaments(now(app)).await? {
        // The cause of a failure is logged where it arises, and the next sweep tries again.
        let _ = change(app, &id, |_, _| Ok(())).await;
    }
    Ok(())
}

/// Brings a tournament up to date around `action`, and answers once that is on disk.
pub(super) async fn change(
    app: &App,
    id: &str,
    action: impl Fn(&mut Tournament, Now) -> ApiResult<()>,
) -> ApiResult<Tournament> {
    loop {
        let before = app.store.tournament(id).await?;
        let mut tournament = before.clone();
        let unfinished = app.store.unfinished_tables(&before.id).await?;
        for (id, game) in before.progress.in_play() {
            if !unfinished.contains(id) {
                match app.tables.get(id.as_str()).await {
                    Ok(snapshot) => take_result(&mut tournament, id, game, &snapshot.table),
                    Err(error) if error.status == StatusCode::NOT_FOUND => {}
                    Err(error) => return Err(error),
                }
            }
        }
        let people = app.store.tournament_people(&before).await?;
        for gone in before
            .progress
            .entrants
            .iter()
            .filter(|it| !people.contains_key(&it.id))
        {
            tournament.progress.withdraw(gone.id, Attendance::Withdrawn);
        }
        let now = now(app);
        action(&mut tournament, now)?;
        tournament.advance(now);

        let changed = tournament != before;
        tournament.version += i64::from(changed);
        if changed
            && !app
                .store
                .save_tournament(Some(&before), &tournament)
                .await?
        {
            continue;
        }
        let opened = open_tables(app, &tournament, &unfinished).await;
        if changed {
            app.store.announce(&[Topic::Event(before.id)]).await;
        }
        return opened.map(|()| tournament);
    }
}

fn take_result(tournament: &mut Tournament, id: &TableId, game: &Game, table: &Table) {
    let Some(Ending {
        termination,
        ranks,
        aborted_by,
    }) = table.ending()
    else {
        return;
    };
    let progress = &mut tournament.progress;
    // An aborted table has no ranks, but its board may: two of three left before the third moved.
    let outcome = match (ranks.or(table.history().position().ranks()), aborted_by) {
        (Some(ranks), _) => Outcome::Played(ranks),
        (None, Some(by)) => {
            let at_fault = table.seats().filter(|&it| it == by || table.is_out(it));
            Outcome::Forfeited(at_fault.collect())
        }
        // It is nobody's fault, so those still in it draw.
        (None, None) => Outcome::Played(Ranks::by_key(game.players.len(), |it| table.is_out(it))),
    };
    progress.record(id, outcome);
    if let (Termination::NoShow, Some(seat)) = (termination, aborted_by) {
        let absentee = progress.entrants[game.players[seat.index()]].id;
        progress.withdraw(absentee, Attendance::NoShow);
    }
}

async fn open_tables(app: &App, tournament: &Tournament, made: &[TableId]) -> ApiResult<()> {
    let Tournament {
        terms, progress, ..
    } = tournament;
    let missing = progress.in_play().filter(|(id, _)| !made.contains(id));
    let creations = missing.map(|(id, game)| {
        let players = game.players.iter().map(|&it| progress.entrants[it].id);
        let setup = Setup {
            variant: terms.variant,
            seats: players.map(Occupant::Player).collect(),
            rated: terms.rated,
            private: terms.private,
            clock: Some(terms.clock),
            event: Some(tournament.id.clone()),
            ..Setup::default()
        };
        app.tables.create(id.clone(), setup)
    });
    try_join_all(Vec::from_iter(creations)).await.map(drop)
}

/// Ends a withdrawn player's game if they have not moved in it, so that nobody waits for their
/// flag. Such a game is aborted, and so never rated.
pub(super) async fn release_opponents(
    app: &App,
    tournament: &Tournament,
    player: PlayerId,
) -> ApiResult<()> {
    let number = tournament.progress.number_of(player);
    let Some((id, _)) = (tournament.progress.in_play())
        .find(|(_, game)| number.is_some_and(|it| game.players.contains(&it)))
    else {
        return Ok(());
    };
    let table = &app.tables.get(id.as_str()).await?.table;
    if table.seats_of(player).any(|seat| table.has_moved(seat)) {
        return Ok(());
    }
    match app
        .tables
        .execute(id.as_str(), Command::Resign { player, seat: None })
        .await
    {
        // A refusal means that the game has just ended anyway.
        Err(error) if error.status.is_server_error() => Err(error),
        _ => Ok(()),
    }
}
