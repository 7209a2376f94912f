//! What each kind of notice says: a title, and a line under it.

use yavali_play::PlayerId;
use yavali_play::games::{VariantDescription, eliminated};
use yavali_play::table::{FORMER_PLAYER, Snapshot, Termination, TimeControl};
use yavali_play::time::{DAY, HOUR, Millis, SECOND};
use yavali_rules::{Game, Seat};

const MINUTE: Millis = 60 * SECOND;
const MOVES_TOLD: usize = 6;

type Words = (String, String);

pub(super) fn turn(snapshot: &Snapshot, player: PlayerId, now: Millis) -> Words {
    let left = time_left(snapshot, now).map_or(String::new(), |it| format!(", {it} left"));
    (
        format!("Your move against {}", opponents(snapshot, player)),
        format!("{} {}{left}.", last_moves(snapshot, player), game(snapshot)),
    )
}

pub(super) fn time(snapshot: &Snapshot, player: PlayerId, now: Millis) -> Words {
    let left = time_left(snapshot, now).unwrap_or_default();
    (
        format!(
            "{left} left to move against {}",
            opponents(snapshot, player)
        ),
        format!("{} {}.", last_moves(snapshot, player), game(snapshot)),
    )
}

pub(super) fn challenge(snapshot: &Snapshot) -> Words {
    let setup = snapshot.table.setup();
    let host = setup.host.and_then(|it| snapshot.people.name(it));
    let deed = match setup.rematch_of {
        Some(_) => "offers a rematch",
        None => "challenges you",
    };
    (
        format!("{} {deed}", host.unwrap_or(FORMER_PLAYER)),
        terms(snapshot),
    )
}

pub(super) fn round(snapshot: &Snapshot, player: PlayerId, event: &str, games: usize) -> Words {
    if games > 1 {
        let title = format!("{event}: your {games} games have begun");
        return (title, terms(snapshot));
    }
    let first = match snapshot.table.player_to_move() == Some(player) {
        true => ", and it is your move",
        false => "",
    };
    let opponents = opponents(snapshot, player);
    (
        format!("{event}: a round has begun"),
        format!("You play {opponents}{first}. {}", terms(snapshot)),
    )
}

pub(super) fn result(snapshot: &Snapshot, player: PlayerId) -> Words {
    let table = &snapshot.table;
    let (own, opponents) = (table.seats_of(player).next(), opponents(snapshot, player));
    let termination = table.ending().map(|it| it.termination);
    let title = match (table.ranks().zip(own), termination) {
        (Some((ranks, seat)), _) => match (ranks.of(seat), table.occupants().len()) {
            (1, _) if ranks.winner().is_some() => format!("You won against {opponents}"),
            (1, _) => format!("You drew with {opponents}"),
            (_, 2) => format!("You lost to {opponents}"),
            (2, _) => format!("You came second against {opponents}"),
            _ => format!("You came third against {opponents}"),
        },
        (None, Some(Termination::Declined)) => "Your challenge was declined".into(),
        (None, Some(Termination::Expired)) => "Nobody joined your table in time".into(),
        (None, _) => format!("Your game with {opponents} was called off"),
    };
    let fallen = table.fallen().map(|seat| match Some(seat) == own {
        true => "You".into(),
        false => name(snapshot, seat),
    });
    let cause = match (fallen, termination) {
        (Some(who), Some(Termination::Resignation)) => format!("{who} resigned. "),
        (Some(who), Some(Termination::Time)) => format!("{who} ran out of time. "),
        (Some(who), Some(Termination::NoShow)) => format!("{who} never moved. "),
        _ => String::new(),
    };
    let holder = own.map(|seat| snapshot.people.holder(table.occupant(seat)));
    let rating = match holder.and_then(|it| it.rating.zip(it.rating_change)) {
        Some((before, change)) => format!(" Your rating is {} ({change:+}).", before + change),
        None => String::new(),
    };
    (title, format!("{cause}{}{rating}", terms(snapshot)))
}

fn name(snapshot: &Snapshot, seat: Seat) -> String {
    let holder = snapshot.people.holder(snapshot.table.occupant(seat));
    holder.name.unwrap_or_else(|| "an open seat".into())
}

fn is_own(snapshot: &Snapshot, player: PlayerId, seat: Seat) -> bool {
    snapshot.table.occupant(seat).person() == Some(player)
}

fn opponents(snapshot: &Snapshot, player: PlayerId) -> String {
    let others = (snapshot.table.seats()).filter(|&seat| !is_own(snapshot, player, seat));
    let mut names = Vec::from_iter(others.map(|seat| name(snapshot, seat)));
    names.dedup();
    names.join(" and ")
}

/// What the others have played since `player` last did.
fn last_moves(snapshot: &Snapshot, player: PlayerId) -> String {
    let steps = snapshot.table.history().steps();
    let played = steps.filter(|&(_, mv)| eliminated(mv).is_none());
    let played = Vec::from_iter(played.filter_map(|(it, mv)| Some((it.to_move()?, mv))));
    if played.is_empty() {
        return "The game has begun.".into();
    }
    let others = (played.iter().rev()).take_while(|(seat, _)| !is_own(snapshot, player, *seat));
    let since = &played[played.len() - others.take(MOVES_TOLD).count()..];
    if since.is_empty() {
        return "You move again.".into();
    }
    let sentences = since.chunk_by(|a, b| a.0 == b.0).map(|turn| {
        let moves = Vec::from_iter(turn.iter().map(|(_, mv)| mv.to_string()));
        format!("{} played {}.", name(snapshot, turn[0].0), moves.join(", "))
    });
    Vec::from_iter(sentences).join(" ")
}

fn game(snapshot: &Snapshot) -> String {
    VariantDescription::of(snapshot.table.setup().variant).title()
}

fn terms(snapshot: &Snapshot) -> String {
    let setup = snapshot.table.setup();
    let stakes = if setup.rated { "rated" } else { "casual" };
    format!("{}, {stakes}, {}.", game(snapshot), clock(setup.clock))
}

fn clock(clock: Option<TimeControl>) -> String {
    let Some(clock) = clock else {
        return "no clock".into();
    };
    let start = match clock.initial {
        seconds if seconds % 60 == 0 => format!("{} min", seconds / 60),
        seconds => format!("{seconds} s"),
    };
    match (clock.days, clock.increment) {
        (Some(1), _) => "1 day a move".into(),
        (Some(days), _) => format!("{days} days a move"),
        (None, 0) => start,
        (None, increment) => format!("{start} + {increment} s"),
    }
}

fn time_left(snapshot: &Snapshot, now: Millis) -> Option<String> {
    let table = &snapshot.table;
    Some(span(table.clock(now)?.remaining(table.to_move()?)))
}

/// Rounds down, except for the moments that the notice has spent in the outbox.
fn span(time: Millis) -> String {
    let units = [
        (DAY, 10 * MINUTE, "days"),
        (HOUR, MINUTE, "hours"),
        (MINUTE, 5 * SECOND, "minutes"),
    ];
    let counted = units.into_iter().find_map(|(unit, slack, name)| {
        let count = (time + slack) / unit;
        (count >= 2).then(|| format!("{count} {name}"))
    });
    counted.unwrap_or_else(|| format!("{} s", time / SECOND))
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
