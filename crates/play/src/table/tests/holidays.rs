use super::*;

const DAYS: Millis = DAY / SECOND;

/// Three days a move, with Ada to move.
fn days_game() -> Bench {
    let mut bench = Bench::new(Setup {
        clock: Some(TimeControl {
            days: Some(3),
            ..TimeControl::default()
        }),
        ..setup("yavalath")
    });
    bench.play("e5 a1");
    bench
}

fn away(player: PlayerId, from: i64, until: i64) -> Vec<(PlayerId, Holiday)> {
    let (from, until) = (from * DAY, until * DAY);
    vec![(player, Holiday { from, until })]
}

#[test]
fn a_clock_stands_for_the_holiday_and_then_runs_on() {
    let mut bench = days_game();
    bench.wait(DAYS);
    bench.orders.holidays = away(ADA, 1, 11);
    bench.wait(5 * DAYS);
    assert_eq!(bench.seconds(), [2 * DAYS, 3 * DAYS]);
    assert_eq!(bench.table.deadline(), Some(13 * DAY));
    let version = bench.table.version();
    bench.wait(6 * DAYS);
    assert_eq!((bench.seconds()[0], bench.table.version()), (DAYS, version));
    bench.wait(DAYS);
    assert_eq!(bench.result(), "time 2 1");
    assert_eq!(Table::replay(&bench.log).unwrap(), bench.table);
}

#[test]
fn only_the_absent_players_clock_stands() {
    let mut bench = days_game();
    bench.orders.holidays = away(BOB, 0, 10);
    bench.wait(DAYS);
    assert_eq!(bench.table.deadline(), Some(3 * DAY));
    bench.play("i1");
    assert_eq!(bench.table.deadline(), Some(13 * DAY));
    bench.orders.holidays = away(BOB, 0, 2);
    bench.wait(DAYS);
    assert_eq!(bench.table.deadline(), Some(5 * DAY));
}

#[test]
fn a_holiday_saves_no_live_clock_and_no_fallen_flag() {
    let mut late = days_game();
    late.orders.holidays = away(ADA, 3, 10);
    late.wait(3 * DAYS);
    assert_eq!(late.result(), "time 2 1");

    let mut live = timed("yavalath", 60, 0);
    live.play("e5 a1");
    live.orders.holidays = away(ADA, 0, 10);
    live.wait(60);
    assert_eq!(live.result(), "time 2 1");
}

#[test]
fn a_year_has_thirty_days_of_which_each_begun_one_counts() {
    let mut holidays = Holidays::default();
    assert!(holidays.take(31, 0).is_err() && holidays.take(0, 0).is_err());
    for now in [0, SECOND] {
        holidays.take(20, now).unwrap();
    }
    let view = holidays.view(DAY);
    assert_eq!((view.ends_in, view.days_left), (Some(19 * DAY), 10));
    holidays.end(DAY + SECOND);
    let view = holidays.view(2 * DAY);
    assert_eq!((view.ends_in, view.days_left), (None, 28));

    assert!(holidays.take(29, 100 * DAY).is_err());
    holidays.take(28, 100 * DAY).unwrap();
    assert!(holidays.take(1, 366 * DAY).is_err());
    assert_eq!(holidays.view(367 * DAY).days_left, 2);
}

#[test]
fn a_guest_brings_no_more_days_than_the_account_has() {
    let (mut account, mut guest) = (Holidays::default(), Holidays::default());
    account.take(25, 0).unwrap();
    guest.take(30, 50 * DAY).unwrap();
    account.absorb(&guest, 50 * DAY);
    let view = account.view(50 * DAY);
    assert_eq!((view.ends_in, view.days_left), (Some(5 * DAY), 0));
}
