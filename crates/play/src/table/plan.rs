//! Conditional moves: "if e4, then e5". They are a secret, so no log holds them. They are handed
//! in with each command, and only the moves that they lead to become events.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use yavali_rules::{Game, Position, Seat};

use super::{Occupant, Refusal, Table, Transition};
use crate::PlayerId;
use crate::causes;
use crate::games::eliminated;
use crate::t;

const LINES: usize = 64;
const MOVES_IN_A_LINE: usize = 40;

/// Conditional moves, as a player asks for them.
#[derive(Deserialize, ToSchema)]
pub struct NewPlan {
    /// How many moves have been played so far.
    pub ply: usize,
    /// The table's `takebacks` as last seen.
    pub takebacks: Option<u32>,
    /// Each holds everyone's moves in order, from another's move to one of the caller's.
    #[schema(example = json!([["e4", "e5"], ["d3", "d4", "c3", "c2"]]))]
    pub lines: Vec<Vec<String>>,
}

/// Lines that were legal at `ply`. Stored as JSON, and never changed: the table's moves since
/// then say how far each has come.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    /// A seat, so that the plan stays with a guest who signs in.
    pub seat: Seat,
    ply: usize,
    takebacks: u32,
    lines: Vec<Vec<String>>,
}

/// The conditional moves that can still come about.
#[derive(Debug, Serialize, ToSchema)]
#[schema(as = Plan)]
pub struct PlanView {
    /// The table's ply, at which every line begins.
    pub ply: usize,
    pub lines: Vec<Vec<String>>,
    /// Who makes each of those moves.
    #[schema(value_type = Vec<Vec<u8>>)]
    pub seats: Vec<Vec<Seat>>,
}

impl Plan {
    /// What is left of each line that the game has followed.
    fn ahead<'a>(&'a self, table: &Table) -> Vec<&'a [String]> {
        let holds = self.takebacks == table.takebacks && table.to_move().is_some();
        let Some(played) = table.history.moves().get(self.ply..).filter(|_| holds) else {
            return Vec::new();
        };
        let played = Vec::from_iter(played.iter().map(ToString::to_string));
        let rests = self.lines.iter().filter_map(|it| it.strip_prefix(&*played));
        rests.filter(|rest| !rest.is_empty()).collect()
    }

    /// Whether it can never lead to another move. A table that lags behind it says no.
    pub fn is_spent(&self, table: &Table) -> bool {
        let has_caught_up = (table.takebacks, table.ply()) >= (self.takebacks, self.ply);
        has_caught_up && self.ahead(table).is_empty()
    }
}

impl Table {
    /// Checks a player's lines, and writes their moves in the game's own notation.
    pub fn plan(&self, player: PlayerId, new: &NewPlan) -> Result<Plan, Refusal> {
        let seat = self.seat_of(player)?;
        if new.takebacks.is_some_and(|it| it != self.takebacks) {
            return Err(Refusal::StaleTakebacks);
        }
        if new.ply != self.ply() {
            return Err(Refusal::WrongPly(self.ply()));
        }
        if new.lines.len() > LINES {
            let problem = t!("refusal-plan-holds-most", lines = LINES);
            return Err(Refusal::BadPlan(problem));
        }
        let mut lines: Vec<Vec<String>> = Vec::new();
        for (typed, number) in new.lines.iter().zip(1..) {
            self.to_move().ok_or(Refusal::NotPlaying)?;
            let line = self.planned_line(player, typed, number, &lines)?;
            if !lines.contains(&line) {
                lines.push(line);
            }
        }
        Ok(Plan {
            seat,
            ply: self.ply(),
            takebacks: self.takebacks,
            lines,
        })
    }

    fn planned_line(
        &self,
        player: PlayerId,
        typed: &[String],
        number: usize,
        earlier: &[Vec<String>],
    ) -> Result<Vec<String>, Refusal> {
        let bad = |problem: String| Err(Refusal::BadPlan(problem));
        if typed.len() > MOVES_IN_A_LINE {
            return bad(t!(
                "refusal-line-more-than",
                number = number,
                most = MOVES_IN_A_LINE
            ));
        }
        let (mut history, mut line) = (self.history.clone(), Vec::new());
        let mut is_own = false;
        for (index, text) in typed.iter().enumerate() {
            is_own = self.moves_in(history.position(), player);
            if is_own && index == 0 {
                return bad(t!("refusal-line-begins-own", number = number));
            }
            let illegal = |cause: String| {
                Refusal::Illegal(t!(
                    "refusal-line-move",
                    number = number,
                    cause = cause,
                    index = index + 1
                ))
            };
            let mv = (history.play_text(text)).map_err(|cause| illegal(causes::of_move(&cause)))?;
            if eliminated(mv).is_some() {
                return Err(illegal(t!(
                    "refusal-is-not-a-move-to-play",
                    text = mv.to_string()
                )));
            }
            let text = mv.to_string();
            let mut answers = earlier
                .iter()
                .filter_map(|it| it.strip_prefix(&*line)?.first());
            if let Some(other) = answers.find(|&other| is_own && *other != text) {
                return bad(t!(
                    "refusal-line-plays-where",
                    number = number,
                    text = text,
                    other = other
                ));
            }
            line.push(text);
        }
        match is_own {
            true => Ok(line),
            false => bad(t!("refusal-line-does-not", number = number)),
        }
    }

    fn moves_in(&self, position: &Position, player: PlayerId) -> bool {
        (position.to_move()).is_some_and(|seat| self.occupant(seat) == Occupant::Player(player))
    }

    /// A player's own among the table's `plans`.
    pub fn plan_view(&self, player: PlayerId, plans: &[Plan]) -> Result<PlanView, Refusal> {
        let seat = self.seat_of(player)?;
        let own = plans.iter().find(|plan| plan.seat == seat);
        let lines = own.map(|plan| plan.ahead(self)).unwrap_or_default();
        let movers = |line: &&[String]| {
            let step = |position: &mut Position, text: &String| {
                let seat = position.to_move()?;
                *position = position.after(position.parse_move(text).ok()?);
                Some(seat)
            };
            line.iter().scan(*self.history.position(), step).collect()
        };
        Ok(PlanView {
            ply: self.ply(),
            seats: lines.iter().map(movers).collect(),
            lines: lines.into_iter().map(<[_]>::to_vec).collect(),
        })
    }
}

impl Transition {
    /// Moves for as long as whoever is to move has planned to.
    pub(super) fn follow(&mut self, plans: &[Plan]) {
        let next = |table: &Table| {
            let mover = table.occupant(table.to_move()?);
            let plan = plans.iter().find(|it| table.occupant(it.seat) == mover)?;
            let text = plan.ahead(table).first()?.first()?;
            table.history.position().parse_move(text).ok()
        };
        while next(&self.table).is_some_and(|mv| self.play(mv).is_ok()) {}
    }
}
