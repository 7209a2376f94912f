//! Runs tournaments: reads results off the tables, stores the next state, and makes its tables.
//!
//! Any server may do this at any time. Only one of them can store a given version, and a round's
//! tables are named in it, so a round starts once however many try, and whichever of them dies.

use futures_util::future::try_join_all;
use yavali_play::study::level_opening;
use yavali_play::table::{Command, Ending, Occupant, Setup, Start, Table, Termination};
use yavali_play::{Ground, PlayerId, TableId};
use yavali_rules::{Game as _, Ranks};

use super::Director;
use super::round::Game;
use super::round::Settlement;
use super::tournament::{Attendance, Now, Tournament};
use crate::platform::{Failure, Result, wall_time};
use crate::tables::EVENT;

fn now(director: &Director) -> Now {
    Now {
        site: director.site.clock.now(),
        wall: wall_time(),
        lots: fastrand::u64(..),
    }
}

/// Attends to every tournament that needs it.
pub(crate) async fn sweep(director: &Director) -> sqlx::Result<()> {
    for id in director.store.due_tournaments(now(director)).await? {
        // The cause of a failure is logged where it arises, and the next sweep tries again.
        let _ = change(director, &id, |_, _| Ok(())).await;
    }
    Ok(())
}

/// Brings a tournament up to date around `action`, and answers once that is on disk.
pub(super) async fn change(
    director: &Director,
    id: &str,
    action: impl Fn(&mut Tournament, Now) -> Result<()>,
) -> Result<Tournament> {
    loop {
        let before = director.store.tournament(id).await?;
        let mut tournament = before.clone();
        let unfinished = director.store.unfinished_tables(&before.id).await?;
        for (id, game) in before.progress.in_play() {
            if !unfinished.contains(id) {
                match director.tables.get(id.as_str()).await {
                    Ok(snapshot) => take_result(&mut tournament, id, game, &snapshot.table),
                    Err(Failure::Refused {
                        ground: Ground::Unknown,
                        ..
                    }) => {}
                    Err(error) => return Err(error),
                }
            }
        }
        let people = director.store.tournament_people(&before).await?;
        for gone in before
            .progress
            .entrants
            .iter()
            .filter(|it| !people.contains_key(&it.id))
        {
            tournament.progress.withdraw(gone.id, Attendance::Withdrawn);
        }
        let now = now(director);
        action(&mut tournament, now)?;
        tournament.advance(now);
        if tournament.lacks_openings() {
            let search = move |_: &_| with_openings(tournament, now.lots);
            tournament = director.site.thinkers.analyse(search).await?;
        }

        let changed = tournament != before;
        tournament.version += i64::from(changed);
        if changed
            && !director
                .store
                .save_tournament(Some(&before), &tournament)
                .await?
        {
            continue;
        }
        let opened = open_tables(director, &tournament, &unfinished).await;
        if changed {
            director.site.db.announce(&[EVENT.of(&before.id)]).await;
        }
        return opened.map(|()| tournament);
    }
}

/// Each new opening takes a search.
fn with_openings(mut tournament: Tournament, lots: u64) -> Tournament {
    let (variant, mut random) = (tournament.terms.variant, fastrand::Rng::with_seed(lots));
    tournament.give_openings(|| {
        let moves = level_opening(variant, random.u64(..));
        moves.iter().map(ToString::to_string).collect()
    });
    tournament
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
        (Some(ranks), _) => Settlement::Played(ranks),
        (None, Some(by)) => {
            let at_fault = table.seats().filter(|&it| it == by || table.is_out(it));
            Settlement::Forfeited(at_fault.collect())
        }
        // It is nobody's fault, so those still in it draw.
        (None, None) => {
            Settlement::Played(Ranks::by_key(game.players.len(), |it| table.is_out(it)))
        }
    };
    progress.record(id, outcome);
    // A league has no later rounds to spare the others, and its player may be busy in the rest.
    if let (Termination::NoShow, Some(seat), false) =
        (termination, aborted_by, tournament.terms.league)
    {
        let absentee = progress.entrants[game.players[seat.index()]].id;
        progress.withdraw(absentee, Attendance::NoShow);
    }
}

async fn open_tables(director: &Director, tournament: &Tournament, made: &[TableId]) -> Result<()> {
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
            start: terms.openings.then(|| Start {
                position: None,
                moves: progress.opening_at(id).to_vec(),
            }),
            ..Setup::default()
        };
        director.tables.create(id.clone(), setup)
    });
    try_join_all(Vec::from_iter(creations)).await.map(drop)
}

/// Ends a withdrawn player's games if they have not moved in them, so that nobody waits for their
/// flag. Such a game is aborted, and so never rated.
pub(super) async fn release_opponents(
    director: &Director,
    tournament: &Tournament,
    player: PlayerId,
) -> Result<()> {
    let number = tournament.progress.number_of(player);
    let own = (tournament.progress.in_play())
        .filter(|(_, game)| number.is_some_and(|it| game.players.contains(&it)));
    let releases = Vec::from_iter(own.map(|(id, _)| release(director, id, player)));
    try_join_all(releases).await.map(drop)
}

async fn release(director: &Director, id: &TableId, player: PlayerId) -> Result<()> {
    let table = &director.tables.get(id.as_str()).await?.table;
    if table.seats_of(player).any(|seat| table.has_moved(seat)) {
        return Ok(());
    }
    match director
        .tables
        .execute(id.as_str(), Command::Resign { player, seat: None })
        .await
    {
        // A refusal means that the game has just ended anyway.
        Ok(_) | Err(Failure::Refused { .. }) => Ok(()),
        Err(failure) => Err(failure),
    }
}
