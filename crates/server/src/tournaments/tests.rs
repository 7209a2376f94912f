//! Whole tournaments, with no store and no waiting.

use fastrand::Rng;
use yavali_play::table::TimeControl;
use yavali_play::time::{Millis, SECOND};
use yavali_play::{PlayerId, TableId};
use yavali_rules::Ranks;

use super::round::Settlement;
use super::terms::{Format, Terms};
use super::tournament::{Attendance, LONGEST_WAIT, Now, Progress, Stage, Tournament};

const PAUSE: Millis = 30 * SECOND;

fn at(time: Millis) -> Now {
    Now {
        site: time,
        wall: time,
        lots: 1,
    }
}

fn open(format: Format, variant: &str, players: i64) -> Tournament {
    let terms = Terms {
        name: "Club night".into(),
        format,
        variant: variant.parse().unwrap(),
        clock: TimeControl::default(),
        rated: false,
        private: false,
        pause: 30,
        league: false,
        openings: false,
    };
    let mut tournament = Tournament {
        id: String::new(),
        organiser: PlayerId(0),
        terms,
        created: 0,
        version: 0,
        progress: Progress {
            planned: 5,
            ..Progress::default()
        },
    };
    (0..players).for_each(|id| tournament.join(PlayerId(id)).unwrap());
    tournament
}

fn running(format: Format, players: i64) -> Tournament {
    let mut tournament = open(format, "yavalath", players);
    tournament.start(at(0)).unwrap();
    tournament.advance(at(0));
    tournament
}

fn tables(tournament: &Tournament) -> Vec<TableId> {
    tournament
        .progress
        .in_play()
        .map(|(id, _)| id.clone())
        .collect()
}

/// The first seats win.
fn finish_round(tournament: &mut Tournament, time: Millis) {
    for id in tables(tournament) {
        let ranks = Ranks::new(&[1, 2]).unwrap();
        tournament.progress.record(&id, Settlement::Played(ranks));
    }
    tournament.advance(at(time));
}

#[test]
fn the_next_round_starts_after_the_pause_or_when_the_organiser_says() {
    let mut tournament = running(Format::RoundRobin, 4);
    tournament.start(at(1)).unwrap();
    finish_round(&mut tournament, 5);
    tournament.advance(at(5 + PAUSE - 1));
    assert_eq!(tournament.progress.begun, 1);
    tournament.advance(at(5 + PAUSE));
    assert_eq!(
        (tournament.progress.begun, tables(&tournament).len()),
        (2, 2)
    );

    finish_round(&mut tournament, 2 * PAUSE);
    tournament.start(at(2 * PAUSE)).unwrap();
    tournament.advance(at(2 * PAUSE));
    assert_eq!(tournament.progress.begun, 3);
    finish_round(&mut tournament, 2 * PAUSE);
    assert_eq!(tournament.progress.stage, Stage::Over);
}

#[test]
fn a_set_time_starts_a_tournament_that_has_its_players() {
    for (players, stage) in [(1, Stage::Open), (2, Stage::Running)] {
        let mut tournament = open(Format::Swiss, "yali", players);
        tournament.progress.starts = Some(100);
        tournament.advance(at(99));
        assert_eq!(tournament.progress.stage, Stage::Open);
        tournament.advance(at(100));
        assert_eq!(
            (tournament.progress.stage, tournament.progress.starts),
            (stage, None)
        );
    }
}

#[test]
fn a_tournament_that_is_never_started_is_cancelled() {
    let mut tournament = open(Format::Swiss, "yali", 4);
    tournament.advance(at(LONGEST_WAIT));
    assert_eq!(tournament.progress.stage, Stage::Cancelled);
}

#[test]
fn only_a_swiss_takes_latecomers_and_only_while_it_has_room() {
    let late =
        |mut tournament: Tournament| tournament.join(PlayerId(-1)).map_err(|it| it.to_string());
    assert_eq!(late(running(Format::Swiss, 4)), Ok(()));
    assert!(
        late(running(Format::RoundRobin, 4))
            .unwrap_err()
            .contains("after its start")
    );
    assert!(
        late(open(Format::RoundRobin, "yali", 32))
            .unwrap_err()
            .contains("full")
    );
    assert!(
        late(running(Format::Swiss, 128))
            .unwrap_err()
            .contains("full")
    );
}

#[test]
fn a_swiss_ends_when_too_few_are_left() {
    let mut tournament = running(Format::Swiss, 2);
    tournament
        .progress
        .withdraw(PlayerId(0), Attendance::Withdrawn);
    finish_round(&mut tournament, 0);
    tournament.advance(at(PAUSE));
    let Progress { stage, planned, .. } = tournament.progress;
    assert_eq!((stage, planned), (Stage::Over, 1));
}

#[test]
fn ending_early_lets_the_round_in_play_finish() {
    let mut tournament = running(Format::DoubleRoundRobin, 4);
    tournament.progress.end();
    tournament.advance(at(1));
    assert_eq!(tournament.progress.stage, Stage::Running);
    finish_round(&mut tournament, 2);
    let Progress { stage, rounds, .. } = tournament.progress;
    assert_eq!((stage, rounds.len()), (Stage::Over, 1));
}

#[test]
fn whoever_comes_and_goes_a_tournament_ends_and_seats_only_those_present() {
    for seed in 0..150 {
        let mut rng = Rng::with_seed(seed);
        let formats = [Format::RoundRobin, Format::DoubleRoundRobin, Format::Swiss];
        let variant = rng.choice(["yavalath", "yavalath:3p"]).unwrap();
        let mut tournament = open(rng.choice(formats).unwrap(), variant, rng.i64(3..10));
        let seats = tournament.terms.variant.seats();
        tournament.start(at(0)).unwrap();
        for step in 0.. {
            assert!(step < 2000, "seed {seed} does not end");
            let begun = tournament.progress.begun;
            tournament.advance(at(step * PAUSE / 2));
            let progress = &tournament.progress;
            if progress.begun > begun {
                let mut seated = progress.in_play().flat_map(|(_, game)| &game.players);
                assert!(seated.all(|&it| progress.entrants[it].attendance == Attendance::Present));
            }
            let stored = serde_json::to_string(progress).unwrap();
            assert_eq!(
                serde_json::from_str::<Progress>(&stored).unwrap(),
                *progress
            );
            if progress.stage == Stage::Over {
                break;
            }
            let (player, luck) = (PlayerId(rng.i64(0..12)), [rng.u8(..), rng.u8(..), 99]);
            match (rng.u8(..6), rng.choice(tables(&tournament))) {
                (0, _) => tournament.progress.withdraw(player, Attendance::Withdrawn),
                (1, _) => drop(tournament.join(player)),
                (_, Some(id)) => {
                    let ranks = Ranks::by_key(seats, |seat| luck[seat.index()]);
                    tournament.progress.record(&id, Settlement::Played(ranks));
                }
                _ => {}
            }
        }
        let games = tournament.progress.rounds.iter().flat_map(|it| &it.games);
        assert!(
            games.into_iter().all(|game| game.outcome.is_some()),
            "seed {seed}"
        );
        let standings = tournament.standings();
        assert!(
            standings.is_sorted_by_key(|it| (it.place, -it.points)),
            "seed {seed}"
        );
    }
}

#[test]
fn stored_progress_keeps_its_meaning() {
    let stored = r#"{"stage":"running","entrants":[{"id":7,"attendance":"present"},
        {"id":8,"attendance":"no-show"}],"rounds":[
        {"games":[{"players":[0,1],"table":"aaaaaaaaaaaa","outcome":{"played":[1,1]}}],"byes":[]},
        {"games":[{"players":[1,0],"table":null,"outcome":{"forfeited":[1]}}],"byes":[]}],
        "begun":2,"planned":3,"starts":null,"due":5}"#;
    let mut tournament = open(Format::Swiss, "yali", 0);
    tournament.progress = serde_json::from_str(stored).unwrap();
    let points = tournament.standings().into_iter().map(|it| it.points);
    assert_eq!(Vec::from_iter(points), [1.5, 0.5]);
}

#[test]
fn a_tournament_keeps_the_scoring_with_which_it_started() {
    let points_of_a_win = |stage: &str, rounds: &str, begun: usize| {
        let entrants = [1, 2, 3].map(|id| format!(r#"{{"id":{id},"attendance":"present"}}"#));
        let stored = format!(
            r#"{{"stage":"{stage}","entrants":[{}],"rounds":[{rounds}],
            "begun":{begun},"planned":1,"starts":null,"due":null}}"#,
            entrants.join(",")
        );
        let mut tournament = open(Format::Swiss, "yavalath:3p", 0);
        tournament.progress = serde_json::from_str(&stored).unwrap();
        tournament.start(at(0)).unwrap();
        tournament.advance(at(0));
        let win = Settlement::Played(Ranks::new(&[2, 1, 2]).unwrap());
        let table = tables(&tournament).remove(0);
        tournament.progress.record(&table, win);
        let stored = serde_json::to_string(&tournament.progress).unwrap();
        tournament.progress = serde_json::from_str(&stored).unwrap();
        Vec::from_iter(tournament.standings().into_iter().map(|it| it.points))
    };
    let round =
        r#"{"games":[{"players":[0,1,2],"table":"aaaaaaaaaaaa","outcome":null}],"byes":[]}"#;
    assert_eq!(points_of_a_win("running", round, 1), [2.0, 1.0, 1.0]);
    assert_eq!(points_of_a_win("open", "", 0), [2.0, 0.0, 0.0]);
}

#[test]
fn a_league_starts_every_round_at_once_and_ends_with_its_last_game() {
    let mut tournament = open(Format::DoubleRoundRobin, "yavalath", 5);
    tournament.terms.league = true;
    tournament.start(at(0)).unwrap();
    tournament.advance(at(0));
    let all = tables(&tournament);
    assert_eq!(all.len(), 20);
    for id in all.iter().rev() {
        assert_eq!(tournament.progress.stage, Stage::Running);
        let ranks = Ranks::new(&[1, 2]).unwrap();
        tournament.progress.record(id, Settlement::Played(ranks));
        tournament.advance(at(1));
    }
    assert_eq!(tournament.progress.stage, Stage::Over);
    assert!(tournament.standings().iter().all(|it| it.points == 4.0));
}
