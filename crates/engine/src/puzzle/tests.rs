use rustc_hash::{FxHashMap, FxHashSet};
use yavali_rules::yavalath::{Board, SYMMETRIES};
use yavali_rules::{Game, History, Move, Position, Seat, Variant};

use super::prover::{Prover, counts};
use super::*;

/// Tries every legal move, and knows nothing of either game.
struct Plain {
    attacker: Seat,
    seen: FxHashMap<(Position, u8), bool>,
}

impl Plain {
    fn new(attacker: Seat) -> Self {
        Self {
            attacker,
            seen: FxHashMap::default(),
        }
    }

    fn wins(&mut self, position: &Position, moves: u8) -> bool {
        if let Some(ranks) = position.ranks() {
            return ranks.winner() == Some(self.attacker);
        }
        if let Some(&wins) = self.seen.get(&(*position, moves)) {
            return wins;
        }
        let attacking = position.to_move() == Some(self.attacker);
        let mut options: Vec<_> = (position.legal_moves().into_iter())
            .filter_map(|mv| {
                Some((
                    position.after(mv),
                    moves.checked_sub((attacking && counts(mv)).into())?,
                ))
            })
            .collect();
        // Moves that end the game cost nothing to try.
        options.sort_by_key(|(next, _)| next.to_move().is_some());
        let wins = options
            .iter()
            .any(|(next, left)| self.wins(next, *left) == attacking)
            == attacking;
        self.seen.insert((*position, moves), wins);
        wins
    }
}

fn length(puzzle: &Puzzle) -> u8 {
    let (Goal::Win(length) | Goal::Defend(length)) = puzzle.task.goal;
    length
}

fn sample(seed: u64, count: usize, keep: impl Fn(&Puzzle) -> bool) -> Vec<&'static Puzzle> {
    let mut puzzles: Vec<_> = Puzzle::all().iter().filter(|it| keep(it)).collect();
    fastrand::Rng::with_seed(seed).shuffle(&mut puzzles);
    assert!(
        puzzles.len() >= count,
        "only {} such puzzles",
        puzzles.len()
    );
    puzzles.truncate(count);
    puzzles
}

fn is_yali(puzzle: &Puzzle) -> bool {
    matches!(puzzle.task.setup.variant(), Variant::Yali(_))
}

fn is_trio(puzzle: &Puzzle) -> bool {
    puzzle.task.setup.variant().seats() == 3
}

fn empty_cells(puzzle: &Puzzle) -> usize {
    puzzle.task.setup.position().legal_moves().len()
}

#[test]
fn the_set_has_every_board_and_theme_and_no_twins() {
    let all = Puzzle::all();
    assert!(all.len() >= 3000);
    sample(0, 350, is_yali);
    sample(0, 100, is_trio);
    for board in Board::ALL {
        sample(
            0,
            200,
            |it| matches!(it.task.setup.variant(), Variant::Yavalath(options) if options.board() == board),
        );
    }
    for theme in Theme::ALL {
        sample(0, 10, |it| it.themes.contains(theme));
    }
    assert_eq!(
        all.iter().map(Puzzle::id).collect::<FxHashSet<_>>().len(),
        all.len()
    );
    let mut images = FxHashSet::default();
    for puzzle in all {
        assert_eq!(file::parse(&puzzle.to_string()).as_ref(), Some(puzzle));
        if let Position::Yavalath(position) = puzzle.task.setup.position() {
            assert!(!images.contains(position), "{puzzle}");
            images.extend((0..SYMMETRIES).map(|symmetry| position.image(symmetry)));
        }
    }
}

#[test]
fn themes_are_up_to_date_and_none_is_on_over_half_of_a_games_puzzles() {
    let (yali, yavalath): (Vec<_>, _) = Puzzle::all().iter().partition(|it| is_yali(it));
    for puzzles in [yali, yavalath] {
        for theme in Theme::ALL {
            let count = puzzles
                .iter()
                .filter(|it| it.themes.contains(theme))
                .count();
            assert!(2 * count <= puzzles.len(), "{theme} is on {count}");
        }
        for puzzle in puzzles {
            assert_eq!(
                puzzle.themes,
                Theme::of(puzzle.task.goal, &puzzle.line()),
                "{puzzle}"
            );
        }
    }
}

/// Players' results are stored by id.
#[test]
fn the_first_releases_puzzles_keep_their_ids() {
    let ids = Puzzle::all()[..1270]
        .iter()
        .map(|it| u64::from_str_radix(it.id(), 16).unwrap());
    assert_eq!(ids.sum::<u64>(), 2_778_272_582_851);
}

#[test]
fn fewer_levels_solve_longer_wins() {
    let [short, long] = [2, 6].map(|moves| {
        let puzzles = sample(6, 10, |it| it.task.goal == Goal::Win(moves));
        puzzles.iter().map(|it| it.regraded().rating).sum::<u16>()
    });
    assert!(short < long, "{short} {long}");
}

#[test]
fn no_opponent_can_be_made_to_resign() {
    let task = &sample(7, 1, is_trio)[0].task;
    let mv = task
        .setup
        .position()
        .parse_move(&format!("out:{}", task.solver().other()));
    assert!(matches!(
        task.attempt(&[mv.unwrap()]),
        Err(AttemptError::NotOnTheBoard(_))
    ));
}

#[test]
fn a_plain_search_proves_a_sample_again() {
    let yavalath = sample(1, 30, |it| !is_yali(it) && !is_trio(it) && length(it) <= 3);
    let trios = sample(1, 10, |it| is_trio(it) && length(it) == 2);
    let longer = sample(1, 3, |it| {
        !is_yali(it) && length(it) == 4 && empty_cells(it) < 25
    });
    let yali = sample(1, 10, |it| is_yali(it) && length(it) <= 3);
    for puzzle in [yavalath, trios, longer, yali].concat() {
        let (position, solver) = (puzzle.task.setup.position(), puzzle.task.solver());
        match puzzle.task.goal {
            Goal::Win(length) => {
                let mut plain = Plain::new(solver);
                assert!(
                    plain.wins(position, length) && !plain.wins(position, length - 1),
                    "{puzzle}"
                );
            }
            Goal::Defend(length) => {
                let mut plain = Plain::new(solver.other());
                for mv in position.legal_moves() {
                    assert_eq!(
                        plain.wins(&position.after(mv), length),
                        mv != puzzle.solution[0],
                        "{puzzle}"
                    );
                }
            }
        }
    }
}

#[test]
fn exactly_the_moves_that_win_within_two_more_are_accepted() {
    let is_short = |it: &Puzzle| it.task.goal == Goal::Win(2);
    let mut slower_wins = 0;
    for puzzle in [
        sample(2, 12, |it| {
            is_short(it) && !is_yali(it) && !is_trio(it) && empty_cells(it) < 27
        }),
        sample(2, 5, |it| {
            is_short(it) && is_trio(it) && empty_cells(it) < 11
        }),
        sample(2, 3, |it| is_short(it) && is_yali(it)),
    ]
    .concat()
    {
        let position = puzzle.task.setup.position();
        let mut plain = Plain::new(puzzle.task.solver());
        for mv in position.legal_moves() {
            let mut wins_within =
                |moves: u8| plain.wins(&position.after(mv), moves - u8::from(counts(mv)));
            let accepted = puzzle.task.attempt(&[mv]).unwrap().progress != Progress::Failed;
            assert_eq!(accepted, wins_within(4), "{mv} in {puzzle}");
            slower_wins += usize::from(accepted && !wins_within(2));
        }
    }
    assert!(
        slower_wins > 0,
        "the sample tests nothing about slower wins"
    );
}

#[test]
fn the_prover_agrees_with_a_plain_search_on_crowded_boards() {
    let mut random = fastrand::Rng::with_seed(3);
    let mut answers = [0; 2];
    for variant in [
        "yavalath",
        "yavalath:compact",
        "yavalath:five-not-four",
        "yavalath:compact,3p",
        "yavalath:compact,3p,must-block",
    ]
    .repeat(40)
    {
        let mut position = variant.parse::<Variant>().unwrap().start();
        // Players who avoid every line run out of safe cells, which the prover must not prune.
        let room = if position.seats() == 2 { 12 } else { 8 };
        while matches!(position, Position::Yavalath(it) if it.empty().count_ones() > room) {
            let nexts = position
                .legal_moves()
                .into_iter()
                .map(|mv| position.after(mv));
            let open: Vec<_> = nexts.filter(|it| it.to_move().is_some()).collect();
            let Some(next) = random.choice(open) else {
                break;
            };
            position = next;
        }
        for attacker in Seat::all(position.seats()) {
            let (mut prover, mut plain) = (Prover::new(attacker, u64::MAX), Plain::new(attacker));
            for moves in 0..=4 {
                let wins = plain.wins(&position, moves);
                assert_eq!(
                    prover.wins(&position, moves),
                    Ok(wins),
                    "{position} in {moves}"
                );
                answers[usize::from(wins)] += 1;
            }
        }
    }
    assert!(answers.iter().all(|&count| count > 100), "{answers:?}");
}

#[test]
fn following_the_hints_plays_the_stored_solution() {
    for puzzle in sample(4, 60, |it| matches!(it.task.goal, Goal::Win(_))) {
        let mut own: Vec<Move> = Vec::new();
        let mut attempt = puzzle.task.attempt(&own).unwrap();
        while let Some(hint) = attempt.hint {
            own.push(hint);
            attempt = puzzle.task.attempt(&own).unwrap();
        }
        assert_eq!(attempt.progress, Progress::Solved, "{puzzle}");
        assert_eq!(
            attempt.history.position().ranks().unwrap().winner(),
            Some(puzzle.task.solver())
        );
        assert!(own.iter().filter(|&&mv| counts(mv)).count() <= length(puzzle).into());
        own.push(own[0]);
        assert!(matches!(
            puzzle.task.attempt(&own),
            Err(AttemptError::Ended(_))
        ));
    }
}

#[test]
fn only_the_defence_is_accepted() {
    for puzzle in sample(5, 5, |it| matches!(it.task.goal, Goal::Defend(_))) {
        for mv in puzzle.task.setup.position().legal_moves() {
            let expected = if mv == puzzle.solution[0] {
                Progress::Solved
            } else {
                Progress::Failed
            };
            assert_eq!(puzzle.task.attempt(&[mv]).unwrap().progress, expected);
        }
    }
}

#[test]
fn themes_follow_from_the_line() {
    use Theme::*;
    for (position, line, themes) in [
        ("5/6/7/3b4/3w1w3/4b3/7/6/5", "e3 e5", vec![ForcingTrap, Gap]),
        (
            "b3b/6/7/8/1ww6/8/2w4/1w4/b3b",
            "e5 e4 f4",
            vec![DoubleThreat],
        ),
        (
            "5/6/2bb3/3b4/9/3w4/3w3/6/w4",
            "d3 e4",
            vec![ForcingTrap, Triangle],
        ),
    ] {
        let mut game =
            History::from_position(Position::parse(Variant::default(), position).unwrap());
        for text in line.split(' ') {
            game.play_text(text).unwrap();
        }
        assert_eq!(Theme::of(Goal::Win(2), &game), themes, "{position}");
    }
}

#[test]
fn mining_gives_puzzles_that_the_judge_accepts() {
    for variant in [
        "yavalath:compact",
        "yavalath:compact,3p,must-block",
        "yali:rows=6",
    ] {
        let puzzles: Vec<_> = mine(variant.parse().unwrap(), 1).take(2).collect();
        assert_eq!(puzzles.len(), 2);
        for puzzle in puzzles {
            assert_ne!(
                puzzle.task.attempt(&puzzle.solution[..1]).unwrap().progress,
                Progress::Failed
            );
        }
    }
    assert!(mine("yavalath:swap".parse().unwrap(), 1).next().is_none());
}
