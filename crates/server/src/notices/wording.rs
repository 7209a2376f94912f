//! What each kind of notice says: a title, and a line under it.

use yavali_play::PlayerId;
use yavali_play::games::{VariantDescription, eliminated};
use yavali_play::table::{FORMER_PLAYER, SeatKind, Snapshot, Termination, TimeControl, shown_name};
use yavali_play::time::{DAY, HOUR, Millis, SECOND};
use yavali_play::{t, words};
use yavali_rules::{Game, Seat};

const MINUTE: Millis = 60 * SECOND;
const MOVES_TOLD: usize = 6;

type Words = (String, String);

pub(super) fn turn(snapshot: &Snapshot, player: PlayerId, now: Millis) -> Words {
    let (moves, game) = (last_moves(snapshot, player), game(snapshot));
    (
        t!("notice-turn", opponents = opponents(snapshot, player)),
        match time_left(snapshot, now) {
            Some(time) => t!("notice-moves-time", moves = moves, game = game, time = time),
            None => t!("notice-moves", moves = moves, game = game),
        },
    )
}

pub(super) fn time(snapshot: &Snapshot, player: PlayerId, now: Millis) -> Words {
    let time = time_left(snapshot, now).unwrap_or_default();
    let (opponents, moves) = (opponents(snapshot, player), last_moves(snapshot, player));
    (
        t!("notice-time", time = time, opponents = opponents),
        t!("notice-moves", moves = moves, game = game(snapshot)),
    )
}

pub(super) fn challenge(snapshot: &Snapshot) -> Words {
    let setup = snapshot.table.setup();
    let host = setup.host.and_then(|it| snapshot.people.name(it));
    let name = shown_name(host.unwrap_or(FORMER_PLAYER));
    let title = match setup.rematch_of {
        Some(_) => t!("notice-rematch", name = name),
        None => t!("notice-challenge", name = name),
    };
    (title, terms(snapshot))
}

pub(super) fn round(snapshot: &Snapshot, player: PlayerId, event: &str, games: usize) -> Words {
    let terms = terms(snapshot);
    if games > 1 {
        return (t!("notice-league", event = event, games = games), terms);
    }
    let id = match snapshot.table.player_to_move() == Some(player) {
        true => "notice-round-your-move",
        false => "notice-round-their-move",
    };
    let line = t!(id, opponents = opponents(snapshot, player), terms = terms);
    (t!("notice-round", event = event), line)
}

pub(super) fn result(snapshot: &Snapshot, player: PlayerId) -> Words {
    let table = &snapshot.table;
    let own = table.seats_of(player).next();
    let termination = table.ending().map(|it| it.termination);
    let title = match (table.ranks().zip(own), termination) {
        (Some((ranks, seat)), _) => match (ranks.of(seat), table.occupants().len()) {
            (1, _) if ranks.winner().is_some() => "notice-won",
            (1, _) => "notice-drew",
            (_, 2) => "notice-lost",
            (2, _) => "notice-second",
            _ => "notice-third",
        },
        (None, Some(Termination::Declined)) => "notice-declined",
        (None, Some(Termination::Expired)) => "notice-expired",
        (None, _) => "notice-called-off",
    };
    let cause = table.fallen().and_then(|seat| {
        let (yours, theirs) = match termination? {
            Termination::Resignation => ("notice-you-resigned", "notice-resigned"),
            Termination::Time => ("notice-you-ran-out", "notice-ran-out"),
            Termination::NoShow => ("notice-you-never-moved", "notice-never-moved"),
            _ => return None,
        };
        let id = if Some(seat) == own { yours } else { theirs };
        Some(t!(id, name = name(snapshot, seat)))
    });
    let holder = own.map(|seat| snapshot.people.holder(table.occupant(seat)));
    let rating = holder.and_then(|it| it.rating.zip(it.rating_change));
    let rating = rating.map(|(before, change)| {
        t!(
            "notice-rating",
            rating = before + change,
            change = format!("{change:+}")
        )
    });
    let line = [cause, Some(terms(snapshot)), rating].into_iter().flatten();
    (
        t!(title, opponents = opponents(snapshot, player)),
        sentences(line),
    )
}

fn sentences(all: impl Iterator<Item = String>) -> String {
    let join = |first, second| t!("notice-sentences", first = first, second = second);
    all.reduce(join).unwrap_or_default()
}

fn name(snapshot: &Snapshot, seat: Seat) -> String {
    let holder = snapshot.people.holder(snapshot.table.occupant(seat));
    match (holder.kind, holder.level, holder.name) {
        (SeatKind::Computer, Some(level), _) => t!("notice-computer", level = level),
        (SeatKind::Computer, None, _) => t!("notice-classic-computer"),
        (.., Some(name)) => shown_name(&name),
        (.., None) => t!("notice-open-seat"),
    }
}

fn is_own(snapshot: &Snapshot, player: PlayerId, seat: Seat) -> bool {
    snapshot.table.occupant(seat).person() == Some(player)
}

fn opponents(snapshot: &Snapshot, player: PlayerId) -> String {
    let others = (snapshot.table.seats()).filter(|&seat| !is_own(snapshot, player, seat));
    let mut names = Vec::from_iter(others.map(|seat| name(snapshot, seat)));
    names.dedup();
    words::list(names)
}

/// What the others have played since `player` last did.
fn last_moves(snapshot: &Snapshot, player: PlayerId) -> String {
    let steps = snapshot.table.history().steps();
    let played = steps.filter(|&(_, mv)| eliminated(mv).is_none());
    let played = Vec::from_iter(played.filter_map(|(it, mv)| Some((it.to_move()?, mv))));
    if played.is_empty() {
        return t!("notice-begun");
    }
    let others = (played.iter().rev()).take_while(|(seat, _)| !is_own(snapshot, player, *seat));
    let since = &played[played.len() - others.take(MOVES_TOLD).count()..];
    if since.is_empty() {
        return t!("notice-again");
    }
    let turns = since.chunk_by(|a, b| a.0 == b.0).map(|turn| {
        let moves = Vec::from_iter(turn.iter().map(|(_, mv)| mv.to_string()));
        t!(
            "notice-played",
            name = name(snapshot, turn[0].0),
            moves = words::series(moves)
        )
    });
    sentences(turns)
}

fn game(snapshot: &Snapshot) -> String {
    VariantDescription::of(snapshot.table.setup().variant).title()
}

fn terms(snapshot: &Snapshot) -> String {
    let setup = snapshot.table.setup();
    let id = if setup.rated {
        "notice-rated"
    } else {
        "notice-casual"
    };
    t!(id, game = game(snapshot), clock = clock(setup.clock))
}

fn clock(clock: Option<TimeControl>) -> String {
    let Some(clock) = clock else {
        return t!("notice-no-clock");
    };
    let start = match clock.initial {
        seconds if seconds % 60 == 0 => t!("notice-clock-minutes", count = seconds / 60),
        seconds => t!("notice-seconds", count = seconds),
    };
    match (clock.days, clock.increment) {
        (Some(days), _) => t!("notice-clock-days", count = days),
        (None, 0) => start,
        (None, seconds) => t!("notice-clock-increment", start = start, seconds = seconds),
    }
}

fn time_left(snapshot: &Snapshot, now: Millis) -> Option<String> {
    let table = &snapshot.table;
    Some(span(table.clock(now)?.remaining(table.to_move()?)))
}

/// Rounds down, except for the moments that the notice has spent in the outbox.
fn span(time: Millis) -> String {
    let units = [
        (DAY, 10 * MINUTE, "notice-days"),
        (HOUR, MINUTE, "notice-hours"),
        (MINUTE, 5 * SECOND, "notice-minutes"),
    ];
    let counted = units.into_iter().find_map(|(unit, slack, id)| {
        let count = (time + slack) / unit;
        (count >= 2).then(|| t!(id, count = count))
    });
    counted.unwrap_or_else(|| t!("notice-seconds", count = time / SECOND))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_span_never_promises_time_that_is_not_there() {
        for (time, words) in [
            (3 * DAY - 3 * SECOND, "3 days"),
            (3 * DAY - HOUR, "2 days"),
            (DAY - 3 * SECOND, "24 hours"),
            (6 * HOUR - 2 * MINUTE, "5 hours"),
            (HOUR, "60 minutes"),
            (59 * SECOND, "59 s"),
        ] {
            assert_eq!(span(time), words);
        }
    }
}
