//! What a board needs in order to draw a position, so that the browser needs no rules.

use std::collections::BTreeMap;

use serde::Serialize;
use utoipa::ToSchema;
use yavali_rules::{Game, History, Move, Position, Ranks, Seat};

use super::{eliminated, facts};

/// A stone's colour, or a marble's side.
pub type Colour = &'static str;

/// A position, ready to be drawn and played on.
#[derive(Clone, Debug, Default, PartialEq, Serialize, ToSchema)]
pub struct Scene {
    pub variant: String,
    pub game: &'static str,
    /// The side of a Yavalath board, or the rows of a YALi board.
    pub size: usize,
    /// The position in its one-line form.
    pub position: String,
    /// How many moves led here.
    pub ply: usize,
    /// Who made each of them, as the first letter of their colour at the time.
    pub movers: String,
    /// The colour on each occupied cell.
    #[schema(value_type = BTreeMap<String, String>)]
    pub pieces: BTreeMap<String, Colour>,
    /// The colour that each seat plays now.
    #[schema(value_type = Vec<String>)]
    pub colours: Vec<Colour>,
    #[schema(required)]
    pub to_move: Option<u8>,
    /// What there is to say of this turn. Yavalath: `may-swap`, `swapped` or `must-block`. YALi:
    /// `edge-move`, `no-forward-move`, `sideways`, `passed`, `level` or `lean`.
    #[schema(required)]
    pub reason: Option<&'static str>,
    /// The eliminated seats of a three-player game.
    pub out: Vec<u8>,
    #[schema(value_type = Vec<String>)]
    pub legal: Vec<Move>,
    /// For each legal chain of jumps, the holes that it lands on between its ends.
    pub routes: BTreeMap<String, Vec<String>>,
    /// Whether YALi's mover has an edge move to make or skip.
    pub edge_move: bool,
    /// The cells where the mover's stone would make a losing line.
    pub losing: Vec<String>,
    /// The only cells that the mover may take, where a rule leaves fewer than all empty ones.
    pub forced: Vec<String>,
    /// The marbles that won the race.
    pub home: Vec<String>,
    /// The lines that won the game or put a player out.
    pub lines: Vec<DecidingLine>,
    #[schema(required)]
    pub last: Option<LastMove>,
    /// The moves before the last that came since the seat to move had its turn, oldest first.
    pub earlier: Vec<LastMove>,
    #[schema(required)]
    pub tilt: Option<i16>,
    #[schema(required)]
    pub ranks: Option<Vec<u32>>,
    #[schema(required)]
    pub points: Option<Vec<u32>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct DecidingLine {
    /// From one end to the other.
    pub cells: Vec<String>,
    pub wins: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct LastMove {
    #[serde(rename = "move")]
    pub text: String,
    pub seat: u8,
    /// The cells that it touched, in order.
    pub route: Vec<String>,
}

impl Scene {
    /// The end of a game so far.
    pub fn of(history: &History) -> Self {
        let position = history.position();
        let widen = |numbers: &[u8]| numbers.iter().copied().map(u32::from).collect();
        let ranks = position.ranks();
        let (facts, seats) = (facts(position), Seat::all(position.seats()));
        let own = facts.scene(history.moves().last().copied());
        let out = seats.clone().filter(|&seat| facts.is_eliminated(seat));
        let steps = Vec::from_iter(history.steps());
        let shown = |(before, mv): &(Position, Move)| LastMove::new(before, *mv);
        let is_news = |(before, mv): &&(Position, Move)| {
            position
                .to_move()
                .is_some_and(|seat| mover(before, *mv) != Some(seat))
        };
        let news = steps.iter().rev().take_while(is_news).skip(1);
        let mut earlier = Vec::from_iter(news.filter_map(shown));
        earlier.reverse();
        Self {
            game: facts.game().id,
            colours: seats.map(|seat| facts.colour(seat)).collect(),
            out: out.map(Seat::number).collect(),
            reason: position.to_move().and(own.reason),
            variant: history.variant().to_string(),
            position: position.to_string(),
            ply: history.moves().len(),
            movers: steps.iter().copied().filter_map(mover_letter).collect(),
            to_move: position.to_move().map(Seat::number),
            legal: position.legal_moves().to_vec(),
            last: steps.last().and_then(shown),
            earlier,
            ranks: ranks.map(|ranks| widen(ranks.as_slice())),
            points: ranks.and_then(Ranks::points).map(|points| widen(&points)),
            ..own
        }
    }
}

impl LastMove {
    pub fn new(before: &Position, mv: Move) -> Option<Self> {
        Some(Self {
            text: mv.to_string(),
            seat: mover(before, mv)?.number(),
            route: facts(before).route(mv),
        })
    }
}

/// An `out:SEAT` belongs to that seat, whoever was to move.
fn mover(before: &Position, mv: Move) -> Option<Seat> {
    eliminated(mv).or(before.to_move())
}

fn mover_letter((before, mv): (Position, Move)) -> Option<char> {
    facts(&before).colour(mover(&before, mv)?).chars().next()
}

pub(super) fn names(items: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}
