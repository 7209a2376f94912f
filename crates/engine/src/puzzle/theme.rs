//! The tactics that a solution uses.

use std::fmt;

use yavali_rules::yavalath::{AXES, Bitboard};
use yavali_rules::{Game, History, Move, Position, Seat, yali, yavalath};

use super::Goal;
use super::prover::rows_gained;

/// A kind of tactic, drawn narrowly enough to tell puzzles apart. It
/// is shown by its name in files and addresses, such as `forcing-trap`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Theme {
    /// By the winner's second move, the only block makes a losing line.
    ForcingTrap,
    /// The first move turns stone, empty, stone into a threat.
    Gap,
    /// The winner gets two winning cells at once.
    DoubleThreat,
    /// The deciding line runs through three stones that all touch.
    Triangle,
    /// One of the winner's moves threatens nothing.
    QuietMove,
    /// Every move but one loses by force.
    OnlyDefence,
    /// One of the winner's field moves has two jumps or more.
    JumpChain,
    /// The first forward move keeps the turn, where a longer one would give it up.
    KeepingTheTurn,
    /// The first move is sideways.
    Sidestep,
    /// The winner's first or second move that is not sideways is an edge move.
    EdgeMove,
    /// The winner makes three threats or more in a row.
    ThreatRun,
    /// A block threatens in turn, so the winner must block too.
    CounterThreat,
    /// The loser ends with no cell but those that make a losing line.
    NoSafeCell,
    /// The win holds against two opponents.
    ThreePlayers,
}

impl Theme {
    /// Every theme: Yavalath's, then YALi's.
    pub const ALL: &[Self] = &[
        Self::ForcingTrap,
        Self::Gap,
        Self::DoubleThreat,
        Self::Triangle,
        Self::QuietMove,
        Self::OnlyDefence,
        Self::ThreatRun,
        Self::CounterThreat,
        Self::NoSafeCell,
        Self::ThreePlayers,
        Self::JumpChain,
        Self::KeepingTheTurn,
        Self::Sidestep,
        Self::EdgeMove,
    ];

    /// The theme that is shown by this name.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL
            .iter()
            .copied()
            .find(|theme| theme.to_string() == name)
    }

    /// The themes of a solution, which `line` holds from the solver's first move to the end.
    pub(super) fn of(goal: Goal, line: &History) -> Vec<Self> {
        let winner = line.start().to_move().expect("a line has moves");
        let (mut stones, mut marbles) = (Vec::new(), Vec::new());
        for step in line.steps() {
            match step {
                (Position::Yavalath(before), Move::Yavalath(mv)) => stones.push((before, mv)),
                (Position::Yali(before), Move::Yali(mv)) => marbles.push((before, mv)),
                _ => unreachable!("a game's moves are its own"),
            }
        }
        let shown = |theme: &Self| match (goal, line.position()) {
            (Goal::Defend(_), _) => *theme == Self::OnlyDefence,
            (_, Position::Yavalath(end)) => theme.is_in_stones(&stones, end, winner),
            (_, Position::Yali(_)) => theme.is_in_marbles(&marbles, winner),
        };
        Self::ALL.iter().copied().filter(shown).collect()
    }

    fn is_in_stones(
        self,
        steps: &[(yavalath::Position, yavalath::Move)],
        end: &yavalath::Position,
        winner: Seat,
    ) -> bool {
        let own = || steps.iter().filter(|it| it.0.to_move() == Some(winner));
        // What each of the winner's moves threatens, but one that ends the game.
        let threats: Vec<_> = (own().map(|&(before, mv)| before.after(mv)))
            .filter(|it| it.to_move().is_some())
            .map(|it| it.winning_cells(winner))
            .collect();
        let (start, first) = steps[0];
        let (last, _) = steps[steps.len() - 1];
        let falls = last.to_move().is_some_and(|seat| end.is_out(seat));
        let is_pressed = last.winning_cells(winner) != 0;
        match (self, first) {
            (Self::ForcingTrap, _) => falls && is_pressed && threats.len() <= 2,
            (Self::NoSafeCell, _) => falls && !is_pressed,
            (Self::DoubleThreat, _) => threats.iter().any(|it| it.count_ones() > 1),
            (Self::QuietMove, _) => threats.contains(&0),
            (Self::ThreatRun, _) => threats.windows(3).any(|run| !run.contains(&0)),
            (Self::CounterThreat, _) => own().any(|(before, _)| {
                before.winning_cells(before.next_in(winner)) != 0
                    && before.winning_cells(winner) == 0
            }),
            (Self::ThreePlayers, _) => end.seats() == 3,
            (Self::Gap, yavalath::Move::Place(cell)) => AXES.iter().any(|&step| {
                let stones = start.stones(winner);
                let made = start.after(first).winning_cells(winner);
                let gaps = made & stones << step & stones >> step;
                (2..4).any(|steps| {
                    (gaps << (steps * step) | gaps >> (steps * step)) & cell.bit() != 0
                })
            }),
            (Self::Triangle, _) => Seat::all(end.seats())
                .any(|seat| end.deciding_line(seat) & triangles(end.stones(seat)) != 0),
            _ => false,
        }
    }

    fn is_in_marbles(self, steps: &[(yali::Position, yali::Move)], winner: Seat) -> bool {
        let is_own = |position: &yali::Position| position.to_move() == Some(winner);
        let mut forward = (steps.iter()).filter(|(before, mv)| is_own(before) && mv.is_forward());
        match self {
            Self::JumpChain => forward.any(|&(before, mv)| {
                matches!(mv, yali::Move::Marble(from, to) if before.route(from, to).len() > 2)
            }),
            Self::KeepingTheTurn => forward.next().is_some_and(|&(before, mv)| {
                let gives_it_up = |longer: yali::Move| {
                    rows_gained(longer.into()) > rows_gained(mv.into())
                        && !is_own(&before.after(longer))
                };
                is_own(&before.after(mv)) && before.legal_moves().into_iter().any(gives_it_up)
            }),
            Self::Sidestep => steps[0].1.is_sideways(),
            Self::EdgeMove => (steps.iter())
                .filter(|(before, mv)| is_own(before) && !mv.is_sideways())
                .take(2)
                .any(|(before, mv)| before.edge_move_due() && *mv != yali::Move::Skip),
            _ => false,
        }
    }
}

/// The stones that stand in a cluster of three that all touch.
fn triangles(stones: Bitboard) -> Bitboard {
    let [right, down_left, down_right] = AXES;
    [right, down_left].into_iter().fold(0, |cells, side| {
        let corners = stones & stones >> side & stones >> down_right;
        cells | corners | corners << side | corners << down_right
    })
}

impl fmt::Display for Theme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::ForcingTrap => "forcing-trap",
            Self::Gap => "gap",
            Self::DoubleThreat => "double-threat",
            Self::Triangle => "triangle",
            Self::QuietMove => "quiet-move",
            Self::OnlyDefence => "only-defence",
            Self::JumpChain => "jump-chain",
            Self::KeepingTheTurn => "keeping-the-turn",
            Self::Sidestep => "sidestep",
            Self::EdgeMove => "edge-move",
            Self::ThreatRun => "threat-run",
            Self::CounterThreat => "counter-threat",
            Self::NoSafeCell => "no-safe-cell",
            Self::ThreePlayers => "three-players",
        })
    }
}
